//! The words for a lesson's predictions and readings.

use super::{catalogue::tr, decimal, number};
use crate::lab::lesson::{Prediction, Reply};

/// A whole number for a large reading, and about three figures for a small one. A dash for none.
pub fn reading(value: Option<f64>) -> String {
    match value {
        None => "–".to_owned(),
        Some(value) if value < 0.0 => format!("−{}", reading(Some(-value))),
        Some(value) if value >= 100.0 || value.fract() == 0.0 => number(value.round()),
        Some(value) => decimal(value, if value < 1.0 { 3 } else { 1 }),
    }
}

pub fn prediction(prediction: &Prediction, reply: &Reply) -> String {
    match (prediction, reply) {
        (Prediction::Choice(index), Reply::Choice { choices, .. }) => {
            choices.get(*index).map(ToString::to_string).unwrap_or_default()
        }
        (Prediction::Choice(_), _) => String::new(),
        (Prediction::Estimate(guess), _) => reading(Some(*guess)),
        (Prediction::Words(words), _) => words.trim().to_owned(),
    }
}

/// What is said of a prediction that came true, didn't, or isn't marked.
pub fn mark(is_right: Option<bool>, reply: &Reply) -> String {
    match (is_right, reply) {
        (Some(true), Reply::Estimate { .. }) => tr!("lesson-mark.close"),
        (Some(true), _) => tr!("lesson-mark.right"),
        (Some(false), _) => tr!("lesson-mark.surprise"),
        (None, _) => tr!("lesson-mark.noted"),
    }
}
