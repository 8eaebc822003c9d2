//! The well-known patterns that come with Biotope.
//!
//! Each is an RLE file in `assets/patterns/`, in the folder of its category. `#N` gives its title, `#O` its
//! discoverer and `#C` a line about it.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::Serialize;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "Category")]
pub enum Category {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Puffer,
    Methuselah,
    /// Needs a rule other than Conway's.
    OtherRule,
}

impl Category {
    pub const ALL: [Self; 7] = [
        Self::StillLife,
        Self::Oscillator,
        Self::Spaceship,
        Self::Gun,
        Self::Puffer,
        Self::Methuselah,
        Self::OtherRule,
    ];

    /// In the order of [`Self::ALL`].
    const FOLDERS: [&str; 7] =
        ["still-lifes", "oscillators", "spaceships", "guns", "puffers", "methuselahs", "other-rules"];
}

/// A pattern of the library.
#[derive(Debug)]
pub struct LibraryEntry {
    /// What the command line calls it, such as `gosper-gun`.
    pub name: &'static str,
    pub title: String,
    pub category: Category,
    pub discoverer: Option<String>,
    /// One line.
    pub about: String,
    /// With the top-left corner of its cells at the origin.
    pub pattern: Pattern,
}

/// Every pattern, by category and then from the fewest cells to the most.
pub fn all() -> &'static [LibraryEntry] {
    static ENTRIES: LazyLock<Vec<LibraryEntry>> = LazyLock::new(|| {
        let mut entries: Vec<_> = files().map(entry).collect();
        entries
            .sort_by_cached_key(|entry| (entry.category as u8, entry.pattern.cells.population(), entry.name));
        entries
    });
    &ENTRIES
}

/// The pattern of this name, in any case. Asking for any other name reads no file.
pub fn find(name: &str) -> Option<&'static LibraryEntry> {
    let (_, name, _) = files().find(|(_, stem, _)| stem.eq_ignore_ascii_case(name))?;
    all().iter().find(|entry| entry.name == name)
}

fn files() -> impl Iterator<Item = (Category, &'static str, &'static File<'static>)> {
    Category::ALL.into_iter().zip(Category::FOLDERS).flat_map(|(category, folder)| {
        let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(move |file| {
            Some((category, file.path().file_name()?.to_str()?.strip_suffix(".rle")?, file))
        })
    })
}

fn entry((category, name, file): (Category, &'static str, &File)) -> LibraryEntry {
    let pattern = read(file.contents()).expect("the tests read every file of the library");
    let title = pattern.name.clone().unwrap_or_else(|| name.into());
    LibraryEntry {
        name,
        title,
        category,
        discoverer: pattern.author.clone(),
        about: pattern.comments.join(" "),
        pattern,
    }
}
