//! Opening whatever a user names: a preset, a lesson, a library pattern, an apgcode, a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
    sync::Arc,
};

use serde::Serialize;

use super::{
    Error, Origin, Place, Saved, Scenario,
    lesson::{self, Lesson},
    presets, scenario,
};
use crate::{
    limits::SOURCE_BYTES,
    models::life::pattern::{self, library},
    sim::{Message, Suggestion, decode_text},
};

/// Why a source can't be opened.
#[derive(Serialize)]
#[serde(tag = "SourceError")]
pub enum SourceError<'a> {
    Unknown { source: &'a str, nearest: Suggestion },
    Empty,
    Folder,
    TooLarge { megabytes: u64 },
    NotASave,
}

/// What a source turned out to be.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each file that is opened")]
pub enum Opened {
    Scenario(Scenario),
    Save(Saved),
    Lesson(Arc<Lesson>),
}

impl Opened {
    /// For a front end that plays no lessons, and takes the first world of one.
    pub fn without_lesson(self) -> Self {
        if let Self::Lesson(lesson) = self { Self::Scenario(lesson.scenario(0).clone()) } else { self }
    }
}

/// Opens a `SOURCE` of the command line. A file that exists wins over a name.
pub fn open(source: &str) -> Result<Opened, Error> {
    let path = Path::new(source);
    if source == "-" {
        return open_standard_input().map_err(|error| error.at(Place::StandardInput));
    } else if path.exists() && !path.is_dir() {
        return open_path(path);
    }
    let is_path = path.is_dir() || source.contains(['/', '\\', '.']);
    open_built_in(source).or_else(|error| if is_path { open_path(path) } else { Err(error) })
}

/// Opens a lesson, a preset, a library pattern or an apgcode, and never a file.
pub fn open_built_in(source: &str) -> Result<Opened, Error> {
    if let Some(lesson) = lesson::find(source) {
        return Ok(Opened::Lesson(lesson));
    }
    let unknown = || {
        let lessons = lesson::built_in().iter().map(|lesson| lesson.id.as_str());
        let presets = presets().into_iter().map(|preset| preset.name).chain(lessons);
        let nearest = Suggestion::among(source, presets.chain(library::all().iter().map(|entry| entry.name)));
        Err(Error::refused(SourceError::Unknown { source, nearest }))
    };
    open_name(source).unwrap_or_else(unknown).map(Opened::Scenario)
}

/// Opens a preset, a library pattern or an apgcode, whatever files there are. `None` if it is none of them.
pub fn open_name(name: &str) -> Option<Result<Scenario, Error>> {
    if let Some((name, scenario)) = presets::preset(name) {
        Some(Ok(originating(scenario, name)))
    } else if let Some(entry) = library::find(name) {
        let scenario = Scenario::from_pattern(entry.pattern.clone(), &entry.title);
        Some(
            scenario
                .map(|scenario| originating(Scenario { about: entry.about.clone(), ..scenario }, entry.name)),
        )
    } else if pattern::apgcode::is_code(name) {
        let scenario = read_pattern(name.as_bytes(), name).map_err(|error| error.at(Place::Name { name }));
        Some(scenario.map(|scenario| originating(scenario, name)))
    } else {
        None
    }
}

/// Opens a save, a scenario, a lesson or a pattern file.
pub fn open_path(path: &Path) -> Result<Opened, Error> {
    let opened = open_bytes(path, &read_file(path).map_err(|error| error.in_file(path))?)?;
    // A pipe can't be read a second time, so no command line repeats it.
    let absolute = std::path::absolute(path).ok().filter(|path| path.is_file());
    Ok(match (opened, absolute.as_deref().and_then(Path::to_str)) {
        (Opened::Scenario(scenario), Some(source)) => Opened::Scenario(originating(scenario, source)),
        (opened, _) => opened,
    })
}

/// The same for a file that has been read.
pub fn open_bytes(path: &Path, bytes: &[u8]) -> Result<Opened, Error> {
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let opened = check_length(bytes.len() as u64).and_then(|()| interpret(bytes, &title, &extension));
    opened.map_err(|error| error.in_file(path))
}

fn open_standard_input() -> Result<Opened, Error> {
    if io::stdin().is_terminal() {
        eprintln!("{}", Message::label("source-paste-prompt".to_owned(), ""));
    }
    interpret(&read_all(io::stdin().lock(), 0)?, "Standard input", "")
}

fn originating(mut scenario: Scenario, source: &str) -> Scenario {
    scenario.origin = Some(Origin { source: source.to_owned(), settings: scenario.settings.clone() });
    scenario
}

/// The content decides. The extension only picks the complaint about a file that is broken.
fn interpret(bytes: &[u8], title: &str, extension: &str) -> Result<Opened, Error> {
    if bytes.is_empty() {
        Err(Error::refused(SourceError::Empty))
    } else if Saved::is_save(bytes) {
        Saved::from_bytes(bytes).map(Opened::Save)
    } else if scenario::is_scenario(bytes) {
        interpret_toml(bytes, title)
    } else {
        read_pattern(bytes, title).map(Opened::Scenario).or_else(|error| match extension {
            "biotope" => Saved::from_bytes(bytes).map(Opened::Save),
            "toml" => interpret_toml(bytes, title),
            _ => Err(error),
        })
    }
}

fn interpret_toml(bytes: &[u8], title: &str) -> Result<Opened, Error> {
    if lesson::is_lesson(bytes) {
        let (text, replaced) = decode_text(bytes);
        Ok(Opened::Lesson(Lesson::read(title, &text)?.warning_of(replaced).into()))
    } else {
        Scenario::from_toml(bytes, title).map(Opened::Scenario)
    }
}

fn read_pattern(bytes: &[u8], title: &str) -> Result<Scenario, Error> {
    let pattern = pattern::read(bytes)?;
    let title = pattern.name.clone().unwrap_or_else(|| title.to_owned());
    Scenario::from_pattern(pattern, &title)
}

fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Error::refused(SourceError::Folder));
    }
    read_all(File::open(path)?, metadata.len())
}

/// `expected` is the length where it is known, and 0 for a stream.
fn read_all(source: impl Read, expected: u64) -> Result<Vec<u8>, Error> {
    check_length(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

fn check_length(length: u64) -> Result<(), Error> {
    match length {
        ..=SOURCE_BYTES => Ok(()),
        _ => Err(Error::refused(SourceError::TooLarge { megabytes: SOURCE_BYTES / 1_000_000 })),
    }
}
