//! A value for each of a model's settings, as front ends read and change them.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::{
    Checks, Form, ModelSettings, Setting, Value,
    names::{SPECIES_KEY, is_same_name, join_names},
    own_species::{self, Entry},
};
use crate::{
    grid::Size,
    sim::{Column, Drawing, Message, Model, SettingError, Species, Suggestion},
};

#[derive(Serialize)]
#[serde(tag = "KeyError")]
enum KeyError {
    Unknown { model: Message, name: &'static str, nearest: Suggestion },
}

#[derive(Serialize)]
#[serde(tag = "SpeciesKeyError")]
enum SpeciesKeyError<'a> {
    OfASpecies { example: String },
    NoSuchSpecies { name: &'a str, names: Vec<&'a str>, nearest: Suggestion },
}

/// A model, and a value within range for each of its settings.
#[derive(Clone)]
pub struct Settings {
    model: &'static Model,
    declarations: Vec<&'static Setting>,
    values: Vec<Value>,
    species: Arc<[Species]>,
    /// Worked out when it is first asked for.
    drawing: OnceLock<Drawing>,
}

impl Settings {
    /// The defaults.
    pub fn new(model: &'static Model) -> Self {
        let entries: Vec<_> =
            model.settings.iter().map(|setting| (setting, setting.default.clone())).collect();
        Self::from_entries(model, own_species::with_first_species(model, entries))
    }

    fn from_entries(model: &'static Model, entries: Vec<Entry>) -> Self {
        let (declarations, values): (_, Vec<_>) = entries.into_iter().unzip();
        let named = |own: Species| Species { name: model.species_name(own.key), ..own };
        let own = (model.read_own_species)(&values).into_iter().map(named);
        let species = own.chain(model.species.iter().cloned()).collect();
        Self { model, declarations, values, species, drawing: OnceLock::new() }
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

    /// The scenario's own species and then the model's, in the order of the census.
    pub fn species(&self) -> &Arc<[Species]> {
        &self.species
    }

    pub fn drawing(&self) -> &Drawing {
        let usual = || Drawing { kinds: self.species.clone(), place: self.model.place, is_hexagonal: false };
        self.drawing.get_or_init(|| self.checks().drawing().unwrap_or_else(usual))
    }

    /// Those that the scenario has invented.
    pub fn own_species(&self) -> &[Species] {
        &self.species[..self.species.len() - self.model.species.len()]
    }

    /// The figures that each tick has.
    pub fn columns(&self) -> Vec<Column> {
        Column::all(&self.species)
    }

    /// A list of species comes before the settings of those species, so values can be set again in this order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.declarations.iter().copied().zip(&self.values)
    }

    /// The declaration of a key as a user typed it: in any case, with `-` for `_`.
    pub fn declaration(&self, key: &str) -> Result<&'static Setting, SettingError> {
        let (name, field) = key.split_at(key.rfind('.').map_or(0, |dot| dot + 1));
        let wanted = format!("{}{}", name.trim_start(), field.trim().replace('-', "_"));
        let declared = self.declarations.iter().copied().find(|setting| is_same_name(setting.key, &wanted));
        declared.ok_or_else(|| self.unknown_key(key, []))
    }

    /// A setting's name for people, or its key if it is no longer declared.
    pub fn label(&self, key: &str) -> Message {
        self.declaration(key).map_or_else(|_| Message::of(key), |setting| setting.label.clone())
    }

    /// The error for a key that is neither a setting nor one of `others`.
    pub fn unknown_key<'a>(&self, key: &str, others: impl IntoIterator<Item = &'a str>) -> SettingError {
        let typed = key.trim().replace('-', "_");
        let names: Vec<_> = self.own_species().iter().map(|species| species.key).collect();
        let is_unknown = |name: &&str| !names.is_empty() && !names.iter().any(|own| is_same_name(own, name));
        if self.model.species_settings.iter().any(|field| is_same_name(field.key, &typed)) {
            SettingError::new(key, SpeciesKeyError::OfASpecies { example: format!("{}.{typed}", names[0]) })
        } else if let Some(name) = key.trim().rsplit_once('.').map(|(name, _)| name).filter(is_unknown) {
            let nearest = Suggestion::among(name, names.clone());
            SettingError::new(key, SpeciesKeyError::NoSuchSpecies { name, names, nearest })
        } else {
            let keys = others.into_iter().chain(self.declarations.iter().map(|setting| setting.key));
            let nearest = Suggestion::among(&typed, keys);
            let (model, name) = (self.model.title.clone(), self.model.name);
            SettingError::new(key, KeyError::Unknown { model, name, nearest })
        }
    }

    /// Changes a setting to what a user typed, and any others that depend on it.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), SettingError> {
        let setting = self.declaration(key)?;
        let refused = |problem| SettingError::new(setting.key, problem);
        let value = setting.kind.parse(text).map_err(refused)?;
        if setting.is_of_species {
            *self = self.with_species_changed(setting, value).map_err(refused)?;
            return Ok(());
        }
        self.put(setting.key, value);
        for (key, value) in self.checks().consequences(setting.key) {
            self.put(key, value);
        }
        Ok(())
    }

    /// The same world with other species, each of which has its default settings.
    pub fn with_new_species(&self, names: &[String]) -> Result<Self, Message> {
        let entries = own_species::without_species(self.model, self.entries());
        Self::with_list(self.model, entries, &join_names(names))
    }

    fn with_list(model: &'static Model, entries: Vec<Entry>, names: &str) -> Result<Self, Message> {
        let changed = Self::from_entries(model, own_species::with_list(model, entries, names)?);
        own_species::check_columns(&changed.species, changed.own_species().len()).map(|()| changed)
    }

    fn entries(&self) -> Vec<Entry> {
        self.iter().map(|(setting, value)| (setting, value.clone())).collect()
    }

    fn with_species_changed(&self, setting: &Setting, value: Value) -> Result<Self, Message> {
        let mut entries = self.entries();
        entries[self.index(setting.key)].1 = match value.to_string() {
            names if setting.key == SPECIES_KEY => return Self::with_list(self.model, entries, &names),
            names if setting.kind.is_names() => own_species::resolve(&names, &self.species)?,
            _ => value,
        };
        Ok(Self::from_entries(self.model, entries))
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
        (self.values[index], self.drawing) = (value, OnceLock::new());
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
