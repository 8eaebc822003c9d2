//! The keys and values of a TOML table, each of which knows its line.

use serde::Serialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::error::ScenarioError;
use crate::{
    lab::{Error, Place},
    models::life::pattern,
    sim::{SettingError, line_number},
};

pub fn line_at(text: &str, offset: usize) -> Place<'static> {
    Place::Line { line: line_number(text, offset) }
}

/// A table whose keys can be written in any case, in the file's order.
pub struct Fields<'a>(pub Vec<Field<'a>>);

#[derive(Clone)]
pub struct Field<'a> {
    pub key: String,
    pub value: &'a Spanned<DeValue<'a>>,
    /// The whole file, for counting lines.
    pub file: &'a str,
}

impl<'a> Fields<'a> {
    pub fn new(file: &'a str, table: &'a DeTable<'a>) -> Result<Self, Error> {
        let normal = |key: &str| pattern::printable(key).to_lowercase().replace('-', "_");
        let mut fields: Vec<_> =
            table.iter().map(|(key, value)| Field { key: normal(key.get_ref()), value, file }).collect();
        fields.sort_by_key(|field| field.value.span().start);
        let mut seen = std::collections::HashSet::new();
        match fields.iter().find(|field| !seen.insert(field.key.clone())) {
            Some(field) => Err(field.fault(ScenarioError::Twice)),
            None => Ok(Self(fields)),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.key == key)
    }
}

impl Field<'_> {
    pub fn fault(&self, problem: impl Serialize) -> Error {
        Error::from(SettingError::new(&self.key, problem)).at(line_at(self.file, self.value.span().start))
    }

    /// The value as a user would type it on the command line.
    pub fn text(&self) -> Result<String, Error> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string())),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(flag) => Ok(flag.to_string()),
            other => Err(self.fault(ScenarioError::WrongType { found: other.type_str() })),
        }
    }

    pub fn parsed<T: std::str::FromStr, E: Serialize>(&self, error: fn(String) -> E) -> Result<T, Error> {
        let text = self.text()?;
        text.trim().to_lowercase().parse().map_err(|_| self.fault(error(text)))
    }
}
