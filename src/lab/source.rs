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
    models::life::{
        pattern::{self, ReadOptions, library},
        search::Soup,
    },
    sim::memory,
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
    NotAnArchive,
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
    open_under(source, None)
}

/// The same for a source that is going to be run under this rule, so that its own needn't be understood.
pub fn open_under(source: &str, rule: Option<&str>) -> Result<Opened, Error> {
    let (path, options) = (Path::new(source), ReadOptions { rule, ..ReadOptions::default() });
    if source == "-" {
        return open_standard_input(options).map_err(|error| error.at(Place::StandardInput));
    } else if path.exists() && !path.is_dir() {
        return open_file(path, options);
    }
    let is_path = path.is_dir() || source.contains(['/', '\\', '.']) && Soup::named(source).is_none();
    open_built_in(source).or_else(|error| if is_path { open_file(path, options) } else { Err(error) })
}

/// The file that a path names. A path may go on into an archive, as in `guns.zip/p30.rle`.
pub fn file_of(path: &Path) -> &Path {
    path.ancestors().find(|part| part.exists()).filter(|part| !part.is_dir()).unwrap_or(path)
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

/// Opens a preset, a library pattern, a soup or an apgcode, whatever files there are. `None` if it is none of them.
pub fn open_name(name: &str) -> Option<Result<Scenario, Error>> {
    let at_name = |error: Error| error.at(Place::Name { name });
    let (source, scenario) = if let Some((name, scenario)) = presets::preset(name) {
        (name, Ok(scenario))
    } else if let Some(entry) = library::find(name) {
        let scenario = Scenario::from_pattern(entry.pattern.clone(), &entry.title);
        (entry.name, scenario.map(|scenario| Scenario { about: entry.about.clone(), ..scenario }))
    } else if let Some(soup) = Soup::named(name) {
        let soup = soup.map_err(Error::refused);
        (name, soup.and_then(|soup| Scenario::from_pattern(soup.pattern(), name)).map_err(at_name))
    } else if pattern::apgcode::is_code(name) {
        (name, read_pattern(name.as_bytes(), name, ReadOptions::default()).map_err(at_name))
    } else {
        return None;
    };
    Some(scenario.map(|scenario| originating(scenario, source)))
}

/// Opens a save, a scenario, a lesson or a pattern file.
pub fn open_path(path: &Path) -> Result<Opened, Error> {
    open_file(path, ReadOptions::default())
}

fn open_file(path: &Path, options: ReadOptions) -> Result<Opened, Error> {
    let file = file_of(path);
    let bytes = read_file(file).map_err(|error| error.in_file(file))?;
    // A pipe can't be read a second time, so no command line repeats it.
    let absolute = std::path::absolute(path).ok().filter(|_| file.is_file());
    let folder = std::path::absolute(file).ok().and_then(|file| Some(file.parent()?.to_owned()));
    let opened = open_bytes(path, file, &bytes, ReadOptions { folder: folder.as_deref(), ..options })?;
    Ok(match (opened, absolute.as_deref().and_then(Path::to_str)) {
        (Opened::Scenario(scenario), Some(source)) => Opened::Scenario(originating(scenario, source)),
        (opened, _) => opened,
    })
}

/// The same for a `file` that has been read. `path` is that, or goes on into it.
pub fn open_bytes(path: &Path, file: &Path, bytes: &[u8], options: ReadOptions) -> Result<Opened, Error> {
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let entry = path.strip_prefix(file).unwrap_or(path).to_string_lossy().replace('\\', "/");
    if !entry.is_empty() && !pattern::is_archive(bytes) {
        return Err(Error::refused(SourceError::NotAnArchive).in_file(file));
    }
    let options = ReadOptions { entry: Some(&*entry).filter(|entry| !entry.is_empty()), ..options };
    let opened =
        check_length(bytes.len() as u64).and_then(|()| interpret(bytes, &title, &extension, options));
    opened.map_err(|error| error.in_file(file))
}

fn open_standard_input(options: ReadOptions) -> Result<Opened, Error> {
    if io::stdin().is_terminal() {
        eprintln!("{}", Message::label("source-paste-prompt".to_owned(), ""));
    }
    interpret(&read_all(io::stdin().lock(), 0)?, "Standard input", "", options)
}

fn originating(mut scenario: Scenario, source: &str) -> Scenario {
    scenario.origin = Some(Origin { source: source.to_owned(), settings: scenario.settings.clone() });
    scenario
}

/// The content decides. The extension only picks the complaint about a file that is broken.
fn interpret(bytes: &[u8], title: &str, extension: &str, options: ReadOptions) -> Result<Opened, Error> {
    if bytes.is_empty() {
        Err(Error::refused(SourceError::Empty))
    } else if Saved::is_save(bytes) {
        Saved::from_bytes(bytes).map(Opened::Save)
    } else if scenario::is_scenario(bytes) && !pattern::is_archive(bytes) {
        interpret_toml(bytes, title)
    } else {
        read_pattern(bytes, title, options).map(Opened::Scenario).or_else(|error| match extension {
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

fn read_pattern(bytes: &[u8], title: &str, options: ReadOptions) -> Result<Scenario, Error> {
    let pattern = pattern::read_with(bytes, options)?;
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
    let mut bytes = memory::reserve(expected as usize + 1).unwrap_or_default();
    source.take(SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

fn check_length(length: u64) -> Result<(), Error> {
    match length {
        ..=SOURCE_BYTES => Ok(()),
        _ => Err(Error::refused(SourceError::TooLarge { megabytes: SOURCE_BYTES / 1_000_000 })),
    }
}
