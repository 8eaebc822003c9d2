//! The well-known patterns that come with Biotope.
//!
//! Each is an RLE file in `assets/patterns/`, in the folder of its kind. `#N` gives its title, `#O` its
//! discoverer and `#C` a line about it.

#[cfg(test)]
mod tests;

use std::{fmt, sync::LazyLock};

use include_dir::{Dir, File, include_dir};

use super::{Pattern, read};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

/// The shapes of the palette. The first six make the zoo.
pub const SHAPES: [&str; 11] = [
    "block",
    "boat",
    "blinker",
    "toad",
    "glider",
    "spaceship",
    "galaxy",
    "gosper-gun",
    "diehard",
    "acorn",
    "r-pentomino",
];

/// The zoo is one each of the first so many [`SHAPES`].
pub const ZOO: usize = 6;

/// How a pattern behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Puffer,
    Methuselah,
    /// Needs a rule other than Conway's.
    OtherRule,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::StillLife,
        Self::Oscillator,
        Self::Spaceship,
        Self::Gun,
        Self::Puffer,
        Self::Methuselah,
        Self::OtherRule,
    ];

    /// The folder of this kind's files, and the heading over them.
    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::StillLife => ("still-lifes", "Still lifes"),
            Self::Oscillator => ("oscillators", "Oscillators"),
            Self::Spaceship => ("spaceships", "Spaceships"),
            Self::Gun => ("guns", "Guns"),
            Self::Puffer => ("puffers", "Puffers"),
            Self::Methuselah => ("methuselahs", "Methuselahs"),
            Self::OtherRule => ("other-rules", "Other rules"),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().1)
    }
}

/// A pattern of the library.
#[derive(Debug)]
pub struct Entry {
    /// What the command line calls it, such as `gosper-gun`.
    pub name: &'static str,
    pub title: String,
    pub kind: Kind,
    pub discoverer: Option<String>,
    /// One line.
    pub about: String,
    /// With the top-left corner of its cells at the origin.
    pub pattern: Pattern,
}

/// Every pattern, by kind and then from the fewest cells to the most.
pub fn all() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries: Vec<_> = files().map(entry).collect();
        entries.sort_by_cached_key(|entry| (entry.kind as u8, entry.pattern.cells.population(), entry.name));
        entries
    });
    &ENTRIES
}

/// The pattern of this name, in any case. Asking for any other name reads no file.
pub fn find(name: &str) -> Option<&'static Entry> {
    let (_, name, _) = files().find(|(_, stem, _)| stem.eq_ignore_ascii_case(name))?;
    all().iter().find(|entry| entry.name == name)
}

fn files() -> impl Iterator<Item = (Kind, &'static str, &'static File<'static>)> {
    Kind::ALL.into_iter().flat_map(|kind| {
        let files = FILES.get_dir(kind.names().0).into_iter().flat_map(Dir::files);
        files.filter_map(move |file| {
            Some((kind, file.path().file_name()?.to_str()?.strip_suffix(".rle")?, file))
        })
    })
}

fn entry((kind, name, file): (Kind, &'static str, &File)) -> Entry {
    let pattern = read(file.contents()).expect("the tests read every file of the library");
    let title = pattern.name.clone().unwrap_or_else(|| name.into());
    Entry {
        name,
        title,
        kind,
        discoverer: pattern.author.clone(),
        about: pattern.comments.join(" "),
        pattern,
    }
}
