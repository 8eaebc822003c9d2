//! Declaring a model's settings, and reading them into its own struct.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{
    Amount, Kind, Syntax, Value,
    names::{NAMES, SPECIES_KEY, split_names},
};
use crate::{
    grid::Size,
    limits::{HABITAT_SIDE, HABITAT_SQUARES},
    sim::{Chance, Drawing, Message, SettingError, Species},
};

/// A model's settings as a struct, which its systems read as a resource.
pub trait ModelSettings: Resource + Sized {
    /// Asks `form` for each field, with its key, default and range. It must ask for the same ones every time,
    /// and [`Form::size`] must be among them.
    fn declare(form: &mut Form) -> Self;

    /// For a model that asks for [`Form::species`]: how each is counted and drawn, in that order and under its name.
    fn own_species(&self) -> Vec<Species> {
        Vec::new()
    }
}

/// What a built-in model has to say of its settings taken together.
pub trait Checks {
    /// Refuses settings that are each in range but can't start a world together.
    fn check(&self) -> Result<(), SettingError> {
        Ok(())
    }

    /// Advice on settings that will run, but probably not as hoped.
    fn hint(&self) -> Option<Message> {
        None
    }

    /// Whether the seed matters to a run that isn't edited.
    fn is_random(&self) -> bool {
        true
    }

    /// Whether a setting makes any difference, given the others.
    fn is_in_effect(&self, _key: &str) -> bool {
        true
    }

    /// Other words for a numbered rule, where the settings make its usual ones wrong.
    fn rule_text(&self, _number: u8) -> Option<Message> {
        None
    }

    /// How the world is drawn, if not as the model's species in the model's place.
    fn drawing(&self) -> Option<Drawing> {
        None
    }

    /// New values for the settings that depend on the one just changed.
    fn consequences(&self, _changed: &str) -> Vec<(&'static str, Value)> {
        Vec::new()
    }
}

impl Checks for () {}

/// The declaration of one setting.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: &'static str,
    /// Its name in the overlay.
    pub label: Message,
    pub meaning: Message,
    pub kind: Kind,
    pub default: Value,
    /// Whether it can change in a running world. The others only shape the start.
    pub live: bool,
    /// Whether it is the list of a scenario's own species, or belongs to one of them.
    pub is_of_species: bool,
}

/// Takes the declaration of each setting, and gives back its value. See [`ModelSettings`].
pub struct Form<'a> {
    mode: FormMode<'a>,
    next_is_live: bool,
}

enum FormMode<'a> {
    /// Collecting the declarations of the model of this name. Each setting has its default.
    Declaring(&'a str, &'a mut Vec<Setting>),
    /// Handing out values, in the order of their declarations.
    Reading(std::slice::Iter<'a, Value>),
}

impl Form<'_> {
    /// Marks the next setting as one that only shapes the start, and can't change in a running world.
    pub fn at_start(&mut self) -> &mut Self {
        self.next_is_live = false;
        self
    }

    /// The setting `size`: the columns and rows of the board.
    pub fn size(&mut self, width: u32, height: u32) -> Size {
        let kind = Kind::Size { side: HABITAT_SIDE, area: HABITAT_SQUARES, unbounded: false };
        self.at_start().size_within(kind, Some(Size::new(width, height))).expect("its kind is bounded")
    }

    /// A whole number within a range.
    pub fn whole(&mut self, key: &'static str, default: u32, range: std::ops::RangeInclusive<u32>) -> u32 {
        let kind = Kind::Whole { min: *range.start(), max: *range.end() };
        let Value::Whole(number) = self.field(key, || kind, Value::Whole(default)) else { mismatch(key) };
        number
    }

    /// A probability from 0 to 1.
    pub fn chance(&mut self, key: &'static str, default: f64) -> Chance {
        let value = self.field(key, || Kind::Probability, Value::Probability(default));
        let Value::Probability(probability) = value else { mismatch(key) };
        Chance::new(probability)
    }

    /// One of a few values, each with a name in lower case. `default` is one of the names.
    pub fn choice<T: Copy>(
        &mut self,
        key: &'static str,
        default: &'static str,
        choices: &[(&'static str, T)],
    ) -> T {
        // A model is declared once and lasts as long as the program.
        let kind = || Kind::Choice(choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().leak());
        let Value::Choice(chosen) = self.field(key, kind, Value::Choice(default)) else { mismatch(key) };
        choices.iter().find(|&&(name, _)| name == chosen).unwrap_or(&choices[0]).1
    }

    /// A count, or a share of the squares.
    pub(crate) fn amount(&mut self, key: &'static str, default: Amount) -> Amount {
        let Value::Amount(amount) = self.field(key, || Kind::Amount, Value::Amount(default)) else {
            mismatch(key)
        };
        amount
    }

    /// A text in its canonical form.
    pub(crate) fn text(&mut self, key: &'static str, default: &str, syntax: &'static Syntax) -> Arc<str> {
        let value = self.field(key, || Kind::Text(syntax), Value::Text(default.into()));
        let Value::Text(text) = value else { mismatch(key) };
        text
    }

    /// Some of the world's species, by name. There are none by default.
    pub fn names(&mut self, key: &'static str) -> Vec<String> {
        split_names(&self.text(key, "", &NAMES))
    }

    /// The one to eight species that a scenario invents in `[[species]]` tables, or else the one named `default`.
    ///
    /// `declare` asks for the settings of one, given its name and all the names. They are `SpeciesId(0)` and on,
    /// before any that the model adds itself.
    pub fn species<T>(&mut self, default: &str, declare: impl Fn(&mut Self, &str, &[String]) -> T) -> Vec<T> {
        let names = split_names(&self.at_start().text(SPECIES_KEY, default, &NAMES));
        let FormMode::Declaring(_, declared) = &self.mode else {
            return names.iter().map(|name| declare(self, name, &names)).collect();
        };
        let list = declared.len() - 1;
        declare(self, "", &[]);
        if let FormMode::Declaring(_, declared) = &mut self.mode {
            declared[list..].iter_mut().for_each(|setting| setting.is_of_species = true);
        }
        Vec::new()
    }

    /// The setting `size` with other limits. `None` is unbounded.
    pub(crate) fn size_within(&mut self, kind: Kind, default: Option<Size>) -> Option<Size> {
        let Value::Size(size) = self.field("size", || kind, Value::Size(default)) else { mismatch("size") };
        size
    }

    fn field(&mut self, key: &'static str, kind: impl FnOnce() -> Kind, default: Value) -> Value {
        let live = std::mem::replace(&mut self.next_is_live, true);
        match &mut self.mode {
            FormMode::Reading(values) => values.next().cloned().unwrap_or_else(|| mismatch(key)),
            FormMode::Declaring(model, declared) => {
                declared.push(Setting::new(model, key, kind(), default.clone(), live));
                default
            }
        }
    }

    /// The settings that `S` declares, for the model of this name.
    pub(crate) fn declarations<S: ModelSettings>(model: &str) -> Vec<Setting> {
        let mut declared = Vec::new();
        S::declare(&mut Form { mode: FormMode::Declaring(model, &mut declared), next_is_live: true });
        declared
    }

    /// Fills `S` in from a value for each of its declarations.
    pub(crate) fn read<S: ModelSettings>(values: &[Value]) -> S {
        S::declare(&mut Form { mode: FormMode::Reading(values.iter()), next_is_live: true })
    }
}

fn mismatch(key: &str) -> ! {
    panic!(
        "`ModelSettings::declare` asked for `{key}` out of turn; it must ask for the same settings every time"
    )
}

impl Setting {
    pub fn new(model: &str, key: &'static str, kind: Kind, default: Value, live: bool) -> Self {
        let id = format!("{model}-setting-{key}");
        let (label, meaning) = (Message::label(id.clone(), key), Message::label(format!("{id}.meaning"), ""));
        Self { key, label, meaning, kind, default, live, is_of_species: false }
    }
}
