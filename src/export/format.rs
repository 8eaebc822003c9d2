//! The formats that can be written, and their extensions.

use std::path::Path;

use super::error::ExportError;
use crate::{
    lab::{Error, unwritable},
    models::life::pattern,
    sim::Suggestion,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// Life's cells as they are now.
    Pattern {
        format: pattern::PatternFormat,
        gzip: bool,
    },
    Save,
    Scenario,
    Png,
    Gif,
    Svg,
    Csv,
}

impl ExportFormat {
    const EXTENSIONS: [(&str, Self); 12] = [
        ("rle", Self::Pattern { format: pattern::PatternFormat::Rle, gzip: false }),
        ("cells", Self::Pattern { format: pattern::PatternFormat::Plaintext, gzip: false }),
        ("mc", Self::Pattern { format: pattern::PatternFormat::Macrocell, gzip: false }),
        ("rle.gz", Self::Pattern { format: pattern::PatternFormat::Rle, gzip: true }),
        ("cells.gz", Self::Pattern { format: pattern::PatternFormat::Plaintext, gzip: true }),
        ("mc.gz", Self::Pattern { format: pattern::PatternFormat::Macrocell, gzip: true }),
        ("biotope", Self::Save),
        ("toml", Self::Scenario),
        ("png", Self::Png),
        ("gif", Self::Gif),
        ("svg", Self::Svg),
        ("csv", Self::Csv),
    ];

    /// The format that a path's extension names, in any case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        Self::among(path, &Self::EXTENSIONS.map(|(extension, _)| extension))
    }

    /// The same, where only these extensions are allowed.
    pub fn among(path: &Path, allowed: &[&str]) -> Result<Self, Error> {
        let known = Self::EXTENSIONS.into_iter().filter(|(extension, _)| allowed.contains(extension));
        let (extensions, formats): (Vec<_>, Vec<_>) = known.unzip();
        Ok(formats[find_extension(path, &extensions)?])
    }
}

/// Which of these extensions a path has, in any case.
pub fn find_extension(path: &Path, allowed: &[&str]) -> Result<usize, Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    allowed.iter().position(|extension| name.ends_with(&format!(".{extension}"))).ok_or_else(|| {
        let typed = name.rsplit('.').next().unwrap_or_default();
        let extensions = allowed.iter().map(|extension| format!(".{extension}")).collect();
        let suggestion = Suggestion::among(typed, allowed.iter().copied());
        unwritable(path, ExportError::Extension { extensions, suggestion })
    })
}
