//! The values that a sweep gives one setting: lists and ranges.

use std::{collections::HashSet, hash::Hash};

use serde::Serialize;

use crate::{
    limits::SWEEP_COMBINATIONS,
    sim::{Kind, Message, SPECIES_KEY, Setting},
};

/// The most digits after a range's decimal point, and before it, where the largest seed has to fit.
const DIGITS: usize = 15;
const WHOLE_DIGITS: usize = 20;

/// What is wrong with the values that a setting is given.
#[derive(Debug, Serialize)]
#[serde(tag = "ValuesError")]
pub enum ValuesError {
    VariedTwice,
    Empty,
    Refused { cause: Message },
    ListedTwice { value: String },
    NotARange { range: String },
    NotASeed { value: String },
    ChangesColumns,
    NoStep { range: String },
    TooMany { most: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariedSetting {
    pub key: String,
    /// Its name for people.
    pub label: Message,
    /// In the order given, each as the setting prints it.
    pub values: Vec<String>,
}

impl VariedSetting {
    /// Reads values and ranges, with commas between them, for a setting that isn't among the `earlier` ones.
    pub(in crate::lab) fn new(setting: &Setting, text: &str, earlier: &[Self]) -> Result<Self, ValuesError> {
        let (key, label) = (setting.key.to_owned(), setting.label.clone());
        if earlier.iter().any(|other| other.key == key) {
            return Err(ValuesError::VariedTwice);
        } else if setting.is_of_species && key == SPECIES_KEY {
            return Err(ValuesError::ChangesColumns);
        }
        Ok(Self { key, label, values: values(setting.kind, text)? })
    }
}

fn values(kind: Kind, text: &str) -> Result<Vec<String>, ValuesError> {
    let refused = |error| ValuesError::Refused { cause: Message::of(error) };
    expanded(text, matches!(kind, Kind::Text(_)), |typed| Ok(kind.parse(typed).map_err(refused)?.to_string()))
}

/// Reads seeds and ranges of them, with commas between.
pub(super) fn seeds(text: &str) -> Result<Vec<u64>, ValuesError> {
    expanded(text, false, |typed| {
        typed.parse().map_err(|_| ValuesError::NotASeed { value: typed.to_owned() })
    })
}

/// The value of each item, or of each step of one that is a range.
fn expanded<T: Clone + Eq + Hash + ToString>(
    text: &str,
    may_be_rules: bool,
    parse: impl Fn(&str) -> Result<T, ValuesError>,
) -> Result<Vec<T>, ValuesError> {
    let (mut values, mut seen) = (Vec::new(), HashSet::new());
    for item in items(text, may_be_rules) {
        let is_dashed =
            item.split_once('-').is_some_and(|(first, last)| units(first).and(units(last)).is_some());
        let typed =
            if (item.contains("..") || is_dashed) && !may_be_rules { range(&item)? } else { vec![item] };
        for typed in typed {
            let value = parse(&typed)?;
            if !seen.insert(value.clone()) {
                return Err(ValuesError::ListedTwice { value: value.to_string() });
            }
            values.push(value);
        }
        if values.len() > SWEEP_COMBINATIONS {
            return Err(ValuesError::TooMany { most: SWEEP_COMBINATIONS });
        }
    }
    if values.is_empty() { Err(ValuesError::Empty) } else { Ok(values) }
}

/// Splits at the commas between values.
fn items(text: &str, may_be_rules: bool) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for piece in text.split(',').map(str::trim).filter(|piece| !piece.is_empty()) {
        match items.last_mut().filter(|rule| may_be_rules && continues_rule(rule, piece)) {
            Some(rule) => *rule += &format!(",{piece}"),
            None => items.push(piece.to_owned()),
        }
    }
    items
}

/// Whether the comma before `piece` is a rule's own, as in `B3/S23:T40,30` and `R2,C2,S5-8,B6-7,NM`.
fn continues_rule(rule: &str, piece: &str) -> bool {
    let is_numbers = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || b"*+-.".contains(&byte));
    if rule.contains(':') {
        return is_numbers(piece);
    }
    let (rule, piece) =
        (rule.to_ascii_lowercase(), piece.split(':').next().unwrap_or(piece).to_ascii_lowercase());
    let is_larger = rule.split(',').next().and_then(|first| first.strip_prefix('r')).is_some_and(is_numbers);
    is_larger
        && (is_numbers(piece.trim_start_matches(['c', 'm', 's', 'b']))
            || piece.len() == 2 && piece.starts_with('n'))
}

/// Counts in whole units of the last decimal place, so that `0.1..0.3:0.1` does reach 0.3. It may count down.
fn range(text: &str) -> Result<Vec<String>, ValuesError> {
    let malformed = || ValuesError::NotARange { range: text.to_owned() };
    let (ends, step) = text.split_once(':').map_or((text, None), |(ends, step)| (ends, Some(step)));
    let (first, last) = ends.split_once("..").ok_or_else(malformed)?;
    let suffix = if ends.contains('%') { "%" } else { "" };
    // The ends give the direction, so the minus of `8..2:-2` adds nothing.
    let unsigned = step.map(|step| step.trim().strip_prefix('-').unwrap_or(step));
    let [first, last, stride] = [first, last, unsigned.unwrap_or("1")]
        .map(|number| units(number.trim().strip_suffix(suffix).unwrap_or(number)).ok_or_else(malformed));
    let (first, last, stride) = (first?, last?, stride?);
    let (span, is_against_step) = (first.abs_diff(last), first < last && unsigned != step);
    if stride == 0 || is_against_step || step.is_none() && span % stride != 0 {
        return Err(ValuesError::NoStep { range: text.to_owned() });
    } else if span / stride >= SWEEP_COMBINATIONS as u128 {
        return Err(ValuesError::TooMany { most: SWEEP_COMBINATIONS });
    }
    let one = 10u128.pow(DIGITS as u32);
    let write = |number: u128| {
        let decimal = format!("{}.{:0DIGITS$}", number / one, number % one);
        format!("{}{suffix}", decimal.trim_end_matches('0').trim_end_matches('.'))
    };
    let number = |index: u128| if last < first { first - index * stride } else { first + index * stride };
    Ok((0..=span / stride).map(number).map(write).collect())
}

/// A decimal number, in units of its last possible place.
fn units(decimal: &str) -> Option<u128> {
    let (whole, fraction) = decimal.trim().split_once('.').unwrap_or((decimal.trim(), ""));
    let fits = whole.len() <= WHOLE_DIGITS && fraction.len() <= DIGITS && whole.len() + fraction.len() > 0;
    format!("{whole}{fraction:0<DIGITS$}").parse().ok().filter(|_| fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Kind = Kind::Whole { min: 1, max: u32::MAX };

    #[test]
    fn ranges_include_both_ends_and_step_exactly() {
        let rule = crate::lab::open_name("life").unwrap().unwrap().settings.declaration("rule").unwrap().kind;
        for (kind, text, expected) in [
            (WHOLE, "2..5", "2 3 4 5"),
            (WHOLE, "7, 10 .. 30 : 10,1", "7 10 20 30 1"),
            (WHOLE, "1..10:4", "1 5 9"),
            (WHOLE, "5..2", "5 4 3 2"),
            (WHOLE, "10..1:4, 21..20:-1", "10 6 2 21 20"),
            (Kind::Probability, "0.3..0:0.1", "0.3 0.2 0.1 0"),
            (Kind::Probability, "0.1..0.5:0.1", "0.1 0.2 0.3 0.4 0.5"),
            (Kind::Probability, "0..1:.25", "0 0.25 0.5 0.75 1"),
            (Kind::Amount, "10%..15%:2.5%", "10% 12.5% 15%"),
            (rule, "HighLife,B3/S23:T40,30,23/3", "B36/S23 B3/S23:T40,30 B3/S23"),
        ] {
            assert_eq!(values(kind, text).unwrap().join(" "), expected);
        }
    }

    #[test]
    fn bad_values_are_refused_with_the_reason() {
        for (kind, text, expected) in [
            (WHOLE, "", "needs values"),
            (WHOLE, "2-8", "not a range"),
            (WHOLE, "2..8:-1", "needs a step"),
            (WHOLE, "1..5:0", "needs a step"),
            (WHOLE, "1..", "not a range"),
            (WHOLE, "0..3", "from 1 to"),
            (WHOLE, "1..4000000000", "at most"),
            (WHOLE, "1..3,2", "twice"),
            (Kind::Probability, "0.1..0.5", "needs a step"),
        ] {
            let problem = Message::of(values(kind, text).unwrap_err()).to_string();
            assert!(problem.contains(expected), "{text}: {problem}");
        }
    }
}
