//! The values of settings in the player's language.

use super::{
    catalogue::{say, tr},
    language::figure,
    titles::choice,
};
use crate::{
    lab::Difference,
    sim::{Amount, Settings, Value},
};

pub fn value(value: &Value) -> String {
    match value {
        Value::Choice(chosen) => choice(chosen),
        Value::Text(text) if &**text == "none" => choice(text),
        Value::Size(None) => choice("unbounded"),
        Value::Probability(_) | Value::Amount(Amount::Share(_)) => figure(&value.to_string()),
        _ => value.to_string(),
    }
}

/// What sets one of two runs apart, with its value.
pub fn difference(difference: &Difference, settings: &Settings) -> String {
    match difference {
        Difference::Seed(seed) => format!("{} {seed}", tr!("seed")),
        Difference::Setting { key, value: text } => {
            let setting = settings.declaration(key).ok();
            let worded = setting
                .and_then(|setting| Some((say(&setting.label), value(&setting.kind.parse(text).ok()?))));
            worded.map_or_else(|| format!("{key} {text}"), |(label, value)| format!("{label} {value}"))
        }
    }
}
