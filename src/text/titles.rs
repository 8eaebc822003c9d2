//! The titles and descriptions of presets and library patterns, which their own files give in English, and the
//! names of the values of settings.

use super::catalogue::translation;
use crate::{
    lab,
    models::life::pattern::library::{self, LibraryEntry},
};

/// The words for one of the values that a setting can be chosen from.
pub fn choice(value: &str) -> String {
    translation(&format!("choice-{}", value.replace('_', "-"))).unwrap_or_else(|| value.to_owned())
}

/// A world's title, translated if it is that of a preset or a library pattern.
pub fn preset_title(title: &str) -> String {
    let preset = lab::presets().into_iter().find(|preset| preset.title == title);
    preset
        .and_then(|preset| translation(&format!("preset-{}", preset.name)))
        .or_else(|| library::all().iter().find(|entry| entry.title == title).map(LibraryEntry::local_title))
        .unwrap_or_else(|| title.to_owned())
}

/// The same for its description.
pub fn preset_about(about: &str) -> String {
    let preset = lab::presets().into_iter().find(|preset| preset.about == about);
    preset
        .and_then(|preset| translation(&format!("preset-{}.about", preset.name)))
        .or_else(|| library::all().iter().find(|entry| entry.about == about).map(LibraryEntry::local_about))
        .unwrap_or_else(|| about.to_owned())
}

impl LibraryEntry {
    pub fn local_title(&self) -> String {
        translation(&format!("pattern-{}", self.name)).unwrap_or_else(|| self.title.clone())
    }

    pub fn local_about(&self) -> String {
        translation(&format!("pattern-{}.about", self.name)).unwrap_or_else(|| self.about.clone())
    }

    /// Who found it, and when.
    pub fn local_discoverer(&self) -> Option<String> {
        translation(&format!("discoverer.{}", self.name)).or_else(|| self.discoverer.clone())
    }

    /// What fits under its picture in the palette.
    pub fn short_title(&self) -> String {
        translation(&format!("shape-name.{}", self.name)).unwrap_or_else(|| self.local_title())
    }
}
