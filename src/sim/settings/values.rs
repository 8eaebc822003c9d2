//! A value for each of a model's settings, as front ends read and change them.

use serde::Serialize;

use super::{Checks, Form, ModelSettings, Setting, Value};
use crate::{
    grid::Size,
    sim::{Message, Model, SettingError, Suggestion},
};

#[derive(Serialize)]
#[serde(tag = "KeyError")]
enum KeyError {
    Unknown { model: Message, name: &'static str, nearest: Suggestion },
}

/// A model, and a value within range for each of its settings.
#[derive(Clone)]
pub struct Settings {
    model: &'static Model,
    values: Vec<Value>,
}

impl Settings {
    /// The defaults.
    pub fn new(model: &'static Model) -> Self {
        Self { model, values: model.settings.iter().map(|setting| setting.default.clone()).collect() }
    }

    /// The defaults, changed by each key and value in turn.
    pub fn with<'a>(
        model: &'static Model,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        let mut settings = Self::new(model);
        changes.into_iter().try_for_each(|(key, text)| settings.set(key, text))?;
        Ok(settings)
    }

    pub fn model(&self) -> &'static Model {
        self.model
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.model.settings.iter().zip(&self.values)
    }

    /// The declaration of a key as a user typed it: in any case, with `-` for `_`.
    pub fn declaration(&self, key: &str) -> Result<&'static Setting, SettingError> {
        let wanted = key.trim().to_lowercase().replace('-', "_");
        let declared = self.model.settings.iter().find(|setting| setting.key == wanted);
        declared.ok_or_else(|| self.unknown_key(key, []))
    }

    /// The error for a key that is neither a setting nor one of `others`.
    pub fn unknown_key<'a>(&self, key: &str, others: impl IntoIterator<Item = &'a str>) -> SettingError {
        let keys = others.into_iter().chain(self.model.settings.iter().map(|setting| setting.key));
        let nearest = Suggestion::among(&key.trim().replace('-', "_"), keys);
        SettingError::new(
            key,
            KeyError::Unknown { model: self.model.title.clone(), name: self.model.name, nearest },
        )
    }

    /// Changes a setting to what a user typed, and any others that depend on it.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), SettingError> {
        let setting = self.declaration(key)?;
        let value = setting.kind.parse(text).map_err(|problem| SettingError::new(setting.key, problem))?;
        self.put(setting.key, value);
        for (key, value) in self.checks().consequences(setting.key) {
            self.put(key, value);
        }
        Ok(())
    }

    /// The value of a declared setting.
    pub fn get(&self, key: &str) -> &Value {
        &self.values[self.index(key)]
    }

    /// The `size`, unless it is unbounded.
    pub fn size(&self) -> Option<Size> {
        if let Value::Size(size) = self.get("size") { *size } else { None }
    }

    /// The values as the model's own struct, if that is `S`.
    pub fn typed<S: ModelSettings>(&self) -> Option<S> {
        self.model.has_settings::<S>().then(|| Form::read(&self.values))
    }

    /// What the model has to say of these values.
    pub fn checks(&self) -> Box<dyn Checks> {
        (self.model.read_checks)(&self.values)
    }

    pub(in crate::sim) fn values(&self) -> &[Value] {
        &self.values
    }

    fn put(&mut self, key: &str, value: Value) {
        let index = self.index(key);
        self.values[index] = value;
    }

    fn index(&self, key: &str) -> usize {
        self.iter().position(|(setting, _)| setting.key == key).expect("the key is a declared one")
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.model.name == other.model.name && self.values == other.values
    }
}

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.iter().map(|(setting, value)| (setting.key, value))).finish()
    }
}
