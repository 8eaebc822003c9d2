//! Refusing a model that was put together wrongly, before anyone runs it.

use std::collections::HashSet;

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::Model;
use crate::sim::{Kind, Message, Stage};

/// What is wrong with a model that a program adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "DefinitionError")]
pub enum DefinitionError {
    BadName,
    NameTaken,
    BadKey { key: String },
    KeyTaken { key: String },
    NoSize,
    SpeciesCount { most: u8 },
    BadDefault { key: &'static str, problem: Message },
    SavesOnlyItsOwn,
    UnorderedSystems { cause: String },
    BadWords { line: usize, cause: String },
}

impl Model {
    /// `reserved` are the keys and columns that files already use for something else.
    pub(crate) fn validate(&self, reserved: &[&str]) -> Result<(), DefinitionError> {
        let is_plain = |word: &str, joiner: char| {
            word.starts_with(|first: char| first.is_ascii_lowercase())
                && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == joiner)
        };
        if !is_plain(self.name, '-') {
            return Err(DefinitionError::BadName);
        }
        let settings: Vec<&str> = self.settings.iter().map(|setting| setting.key).collect();
        for keys in [settings, self.species.iter().map(|species| species.key).collect()] {
            let mut taken: HashSet<&str> = reserved.iter().copied().collect();
            for key in keys {
                if !is_plain(key, '_') {
                    return Err(DefinitionError::BadKey { key: key.to_owned() });
                } else if !taken.insert(key) {
                    return Err(DefinitionError::KeyTaken { key: key.to_owned() });
                }
            }
        }
        if !self.settings.iter().any(|setting| matches!(setting.kind, Kind::Size { .. })) {
            return Err(DefinitionError::NoSize);
        } else if !(1..=u8::MAX.into()).contains(&(self.species.len() + self.most_own_species())) {
            return Err(DefinitionError::SpeciesCount { most: u8::MAX });
        } else if self.storage.is_some() && self.extras.saves_anything() {
            return Err(DefinitionError::SavesOnlyItsOwn);
        }
        for setting in &self.settings {
            let outcome = setting.kind.parse(&setting.default.to_string());
            outcome.map_err(|problem| DefinitionError::BadDefault { key: setting.key, problem })?;
        }
        let (mut schedule, mut world) = (self.schedule(&Stage::ALL), World::new());
        let built = schedule.initialize(&mut world).map(|_| ());
        built.map_err(|error| DefinitionError::UnorderedSystems {
            cause: error.to_string(schedule.graph(), &world),
        })
    }
}
