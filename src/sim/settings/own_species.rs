//! The species that a scenario invents, and the `NAME.KEY` settings that come and go with them.
//!
//! The setting `species` lists their names. Each one's settings follow it, a species at a time.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use serde::Serialize;

use super::{
    Kind, Setting, Value,
    names::{
        NameError, SPECIES_KEY, check_species_names, former_places, is_same_name, join_names, split_names,
    },
};
use crate::sim::{Column, Message, Model, OTHER_COLUMNS, Species, Suggestion, lasting};

/// The keys in which a new species starts unlike the others.
const LOOKS: [&str; 2] = ["sprite", "colour"];
/// The columns of a sweep that a model from outside may still use as keys.
const SWEEP_COLUMNS: [&str; 2] = ["seed", "period"];

pub type Entry = (&'static Setting, Value);

#[derive(Serialize)]
#[serde(tag = "SpeciesSettingLabel")]
struct SpeciesSettingLabel<'a> {
    species: Message,
    label: &'a Message,
}

/// Adds the settings of the species that a model lists by default.
pub fn with_first_species(model: &'static Model, entries: Vec<Entry>) -> Vec<Entry> {
    let Some(list) = list_place(model, &entries) else { return entries };
    let names = entries[list].1.to_string();
    with_list(model, without_species(model, entries), &names).expect("a model's default species are sound")
}

/// Empties the list of species, for [`with_list`] to fill.
pub fn without_species(model: &Model, mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.retain(|(setting, _)| !setting.is_of_species || setting.key == SPECIES_KEY);
    if let Some(list) = list_place(model, &entries) {
        entries[list].1 = Value::Text("".into());
    }
    entries
}

/// Changes the list of species. Those that stay keep their values, less any mention of those that go.
pub fn with_list(model: &'static Model, mut entries: Vec<Entry>, text: &str) -> Result<Vec<Entry>, Message> {
    let list = list_place(model, &entries).expect("the model has species of a scenario's own");
    let (old, new) = (split_names(&entries[list].1.to_string()), split_names(text));
    check_species_names(&new).map_err(Message::of)?;
    let (places, fields) = (former_places(&old, &new), &model.species_settings);
    let new_name = |name: String| match old.iter().position(|former| *former == name) {
        Some(former) => {
            places.iter().position(|&place| place == Some(former)).map(|place| new[place].clone())
        }
        None => Some(name),
    };

    let span = list + 1..list + 1 + old.len() * fields.len();
    let mut tables: Vec<Entry> = Vec::new();
    for (name, place) in new.iter().zip(&places) {
        for (index, (setting, field)) in declarations(model, name).iter().zip(fields).enumerate() {
            let value = match place.map(|place| &entries[span.start + place * fields.len() + index].1) {
                Some(Value::Text(names)) if field.kind.is_names() => {
                    Value::Text(join_names(split_names(names).into_iter().filter_map(new_name)).into())
                }
                Some(value) => value.clone(),
                None => first_value(field, name, entries[span.clone()].iter().chain(&tables)),
            };
            tables.push((setting, value));
        }
    }
    entries[list].1 = Value::Text(join_names(&new).into());
    entries.splice(span, tables);
    Ok(entries)
}

/// A list of names as the species spell them, each once.
pub fn resolve(text: &str, species: &[Species]) -> Result<Value, Message> {
    let (typed, names): (_, Vec<_>) = (split_names(text), species.iter().map(|one| one.key).collect());
    if let Some(name) = typed.iter().find(|name| !names.iter().any(|known| is_same_name(known, name))) {
        let nearest = Suggestion::among(name, names.clone());
        return Err(Message::of(NameError::Unknown { name, names, nearest }));
    }
    let is_listed = |known: &&str| typed.iter().any(|name| is_same_name(known, name));
    Ok(Value::Text(join_names(names.into_iter().filter(is_listed)).into()))
}

/// Refuses names among the first `own` that would give a run or a sweep two columns of one name.
pub fn check_columns(species: &[Species], own: usize) -> Result<(), Message> {
    let mut columns = Column::all(species);
    columns.sort_by_key(|column| (column.species < own, column.species));
    let mut taken: Vec<String> = OTHER_COLUMNS.iter().chain(&SWEEP_COLUMNS).map(|&key| key.into()).collect();
    for Column { key, species: place, .. } in columns {
        for column in [key.clone(), format!("mean_{key}")] {
            if taken.iter().any(|other| is_same_name(other, &column)) {
                return Err(Message::of(NameError::IsAColumn { name: species[place].key, column: &column }));
            }
            taken.push(column);
        }
    }
    Ok(())
}

fn list_place(model: &Model, entries: &[Entry]) -> Option<usize> {
    let place = entries.iter().position(|(setting, _)| setting.key == SPECIES_KEY);
    place.filter(|_| model.most_own_species() > 0)
}

/// A field's default. For a look, the choice that the name suggests, or the first that none of the `others` has.
fn first_value<'a>(field: &Setting, name: &str, others: impl Iterator<Item = &'a Entry> + Clone) -> Value {
    let choices: Vec<Value> = match field.kind {
        _ if !LOOKS.contains(&field.key) => Vec::new(),
        Kind::Choice(choices) => choices.iter().copied().map(Value::Choice).collect(),
        Kind::Text(syntax) => syntax.examples.iter().map(|&(_, text)| Value::Text(text.into())).collect(),
        _ => Vec::new(),
    };
    let is_free = |choice: &Value| others.clone().all(|(_, value)| value != choice);
    let named = choices.iter().find(|choice| name.to_lowercase().starts_with(&choice.to_string()));
    named.or_else(|| choices.iter().find(|choice| is_free(choice))).unwrap_or(&field.default).clone()
}

/// The settings of the species of this name. Like a model's own, they are declared once and last.
fn declarations(model: &'static Model, name: &str) -> &'static [Setting] {
    static DECLARED: Mutex<BTreeMap<[&str; 2], &[Setting]>> = Mutex::new(BTreeMap::new());
    let declare = |field: &Setting| Setting {
        key: lasting(&format!("{name}.{}", field.key)),
        label: Message::of(SpeciesSettingLabel { species: model.species_name(name), label: &field.label }),
        ..field.clone()
    };
    let mut declared = DECLARED.lock().unwrap_or_else(PoisonError::into_inner);
    let all = || &*model.species_settings.iter().map(declare).collect::<Vec<_>>().leak();
    declared.entry([model.name, lasting(name)]).or_insert_with(all)
}
