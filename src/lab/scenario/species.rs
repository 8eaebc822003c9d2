//! Reading a scenario's `[[species]]` tables.

use serde::Serialize;
use toml::de::DeValue;

use super::fields::{Field, Fields, line_at};
use crate::{
    lab::{Error, models::SCENARIO_KEYS},
    sim::{SPECIES_KEY, Settings, Suggestion, join_names},
};

const NAME_KEY: &str = "name";

#[derive(Serialize)]
#[serde(tag = "SpeciesTableError")]
enum SpeciesTableError {
    Missing,
    NotTables,
    NoName,
    UnknownKey { keys: Vec<&'static str>, nearest: Suggestion },
    OfTheWorld,
    NotNames,
}

/// The settings, with the file's species in place of their own.
pub fn read(file: &Fields, settings: &Settings) -> Result<Settings, Error> {
    let list = file.get(SPECIES_KEY).ok_or_else(|| Error::refused(SpeciesTableError::Missing))?;
    let tables = tables(list)?;

    // The list grows by one name at a time, so that a refusal has the line of the name at fault.
    let (mut settings, mut names) = (settings.clone(), Vec::new());
    for name in tables.iter().filter_map(|table| table.get(NAME_KEY)) {
        names.push(name.text()?);
        settings = settings.with_new_species(&names).map_err(|problem| name.fault(problem))?;
    }

    let mut given = Vec::new();
    for (table, species) in tables.iter().zip(settings.own_species().to_vec()) {
        for field in table.0.iter().filter(|field| field.key != NAME_KEY) {
            let (key, text) = key_and_text(field, species.key, &settings)?;
            settings.set(&key, &text).map_err(|error| field.fault(error.problem))?;
            given.push((key, field));
        }
    }
    settings.checks().check().map_err(|error| {
        let field = given.iter().find(|(key, _)| *key == error.key);
        field.map_or(list, |&(_, field)| field).fault(error.problem)
    })?;
    Ok(settings)
}

/// There is at least one, and each has a name.
fn tables<'a>(list: &Field<'a>) -> Result<Vec<Fields<'a>>, Error> {
    let malformed = || list.fault(SpeciesTableError::NotTables);
    let tables = list.value.get_ref().as_array().filter(|tables| !tables.is_empty()).ok_or_else(malformed)?;
    let read = |table: &'a toml::Spanned<DeValue<'a>>| {
        let fields = Fields::new(list.file, table.get_ref().as_table().ok_or_else(malformed)?)?;
        match fields.get(NAME_KEY) {
            Some(_) => Ok(fields),
            None => Err(Error::refused(SpeciesTableError::NoName).at(line_at(list.file, table.span().start))),
        }
    };
    tables.iter().map(read).collect()
}

/// A line of a species' table, as it would be set on the command line.
fn key_and_text(field: &Field, species: &str, settings: &Settings) -> Result<(String, String), Error> {
    let (model, key) = (settings.model(), field.key.replace("color", "colour"));
    let Some(setting) = model.species_settings.iter().find(|setting| setting.key == key) else {
        if SCENARIO_KEYS.contains(&key.as_str()) || model.settings.iter().any(|setting| setting.key == key) {
            return Err(field.fault(SpeciesTableError::OfTheWorld));
        }
        let keys: Vec<_> = model.species_settings.iter().map(|setting| setting.key).collect();
        let nearest = Suggestion::among(&key, keys.clone());
        return Err(field.fault(SpeciesTableError::UnknownKey { keys, nearest }));
    };
    let text = match field.value.get_ref().as_array().filter(|_| setting.kind.is_names()) {
        Some(items) => {
            let names: Option<Vec<_>> = items.iter().map(|item| item.get_ref().as_str()).collect();
            join_names(names.ok_or_else(|| field.fault(SpeciesTableError::NotNames))?)
        }
        None => field.text()?,
    };
    Ok((format!("{species}.{key}"), text))
}
