//! Settings, each declared once for scenario files, the command line, sweeps and the overlay.

mod value;

pub use value::{Amount, Kind, Value};

use super::{Chance, Model};
use crate::{
    grid::{Board, Size},
    models::life::pattern::Rule,
};

/// The declaration of one setting.
#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    /// Its name in the overlay.
    pub label: &'static str,
    pub meaning: &'static str,
    pub kind: Kind,
    pub default: &'static str,
    /// Whether it can change in a running world. The others only shape the start.
    pub live: bool,
}

/// What is wrong with a setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{key}`: {problem}")]
pub struct SettingError {
    pub key: String,
    /// The cause and the way out.
    pub problem: String,
}

impl SettingError {
    pub fn new(key: &str, problem: impl Into<String>) -> Self {
        Self { key: key.to_owned(), problem: problem.into() }
    }
}

/// A model, and a value within range for each of its settings.
///
/// The getters are for the model's own code, and panic on a key that it didn't declare so.
#[derive(Clone)]
pub struct Settings {
    model: &'static dyn Model,
    values: Vec<Value>,
}

impl Settings {
    /// The defaults.
    pub fn new(model: &'static dyn Model) -> Self {
        let default =
            |setting: &Setting| setting.kind.parse(setting.default).expect("a default is within range");
        Self { model, values: model.about().settings.iter().map(default).collect() }
    }

    /// The defaults, changed by each key and value in turn.
    pub fn with<'a>(
        model: &'static dyn Model,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        let mut settings = Self::new(model);
        changes.into_iter().try_for_each(|(key, text)| settings.set(key, text))?;
        Ok(settings)
    }

    pub fn model(&self) -> &'static dyn Model {
        self.model
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.model.about().settings.iter().zip(&self.values)
    }

    /// The declaration of a key as a user typed it: in any case, with `-` for `_`.
    pub fn declaration(&self, key: &str) -> Result<&'static Setting, SettingError> {
        let about = self.model.about();
        let wanted = key.trim().to_lowercase().replace('-', "_");
        about.settings.iter().find(|setting| setting.key == wanted).ok_or_else(|| {
            let nearest = suggestion(&wanted, about.settings.iter().map(|setting| setting.key));
            let (title, name) = (about.title, about.name);
            SettingError::new(
                key,
                format!("{title} has no such setting{nearest} (`biotope list {name}` shows them all)"),
            )
        })
    }

    /// Changes a setting to what a user typed.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), SettingError> {
        let setting = self.declaration(key)?;
        let value = setting.kind.parse(text).map_err(|problem| SettingError::new(setting.key, problem))?;
        self.put(setting.key, value);
        self.model.reconcile(self, setting.key);
        Ok(())
    }

    /// Stores a value that is known to be sound.
    pub fn put(&mut self, key: &str, value: Value) {
        let index = self.index(key);
        self.values[index] = value;
    }

    pub fn get(&self, key: &str) -> &Value {
        &self.values[self.index(key)]
    }

    /// The `size`, unless it is unbounded.
    pub fn size(&self) -> Option<Size> {
        let Value::Size(size) = self.get("size") else { unreachable!("`size` is a size") };
        *size
    }

    pub fn whole(&self, key: &str) -> u32 {
        let Value::Whole(number) = self.get(key) else { unreachable!("`{key}` is a whole number") };
        *number
    }

    pub fn chance(&self, key: &str) -> Chance {
        let Value::Probability(probability) = self.get(key) else { unreachable!("`{key}` is a probability") };
        Chance::new(*probability)
    }

    pub fn amount(&self, key: &str) -> Amount {
        let Value::Amount(amount) = self.get(key) else { unreachable!("`{key}` is an amount") };
        *amount
    }

    pub fn choice(&self, key: &str) -> &'static str {
        let Value::Choice(choice) = self.get(key) else { unreachable!("`{key}` is a choice") };
        choice
    }

    /// The `rule`, and the board that its suffix names.
    pub fn rule(&self) -> (&Rule, Option<Board>) {
        let Value::Rule(rule, board) = self.get("rule") else { unreachable!("`rule` is a rule") };
        (rule, *board)
    }

    fn index(&self, key: &str) -> usize {
        self.iter()
            .position(|(setting, _)| setting.key == key)
            .expect("a model asks only for keys that it declared")
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.model.about().name == other.model.about().name && self.values == other.values
    }
}

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.iter().map(|(setting, value)| (setting.key, value))).finish()
    }
}

/// "; did you mean `name`?" for the name nearest a typo, or nothing if none is near.
pub fn suggestion<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, name), name))
        .filter(|&(likeness, _)| likeness > 0.78)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}
