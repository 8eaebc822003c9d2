//! The kinds of value that a setting can have, and how they are written.

use std::{fmt, sync::Arc};

use num_traits::ToPrimitive;
use serde::Serialize;

use crate::{
    grid::Size,
    sim::{Count, Message, Suggestion, parse_count},
};

/// The type and range of a setting.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `WxH`, within limits on each side and on the area; or `unbounded`, where that is allowed.
    Size {
        side: u32,
        area: u64,
        unbounded: bool,
    },
    Whole {
        min: u32,
        max: u32,
    },
    /// From 0 to 1.
    Probability,
    /// A count, or a share of the squares.
    Amount,
    Choice(&'static [&'static str]),
    /// A text that the model reads itself.
    Text(&'static Syntax),
}

/// How a [`Kind::Text`] is read.
#[derive(Debug)]
pub struct Syntax {
    /// Gives the canonical form of what a user typed, or the error.
    pub parse: fn(&str) -> Result<String, Message>,
    /// What is expected, as [`Kind::expected`].
    pub expected: fn() -> Message,
    /// Names and texts for a menu.
    pub examples: &'static [(&'static str, &'static str)],
}

/// What a setting takes. Its words follow "is not".
#[derive(Serialize)]
#[serde(tag = "Expected")]
enum Expected {
    Size,
    SizeOrUnbounded,
    Whole { min: u32, max: u32 },
    Probability,
    Amount,
    Choice { choices: &'static [&'static str] },
}

#[derive(Serialize)]
#[serde(tag = "ValueError")]
enum ValueError<'a> {
    Unexpected { text: &'a str, expected: Message, nearest: Suggestion },
    NoSquares { text: &'a str },
    SideTooLong { text: &'a str, most: u32 },
    TooManySquares { text: &'a str, area: u64, most: u64 },
}

/// A setting's value. It prints in the form that [`Kind::parse`] reads.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `None` is unbounded.
    Size(Option<Size>),
    Whole(u32),
    Probability(f64),
    Amount(Amount),
    Choice(&'static str),
    /// Lines after the first define what that names, and aren't printed.
    Text(Arc<str>),
}

impl Value {
    /// The text that a file keeps, which [`Kind::parse`] reads alike on any machine.
    pub fn stored(&self) -> String {
        if let Self::Text(text) = self { text.to_string() } else { self.to_string() }
    }
}

/// How many of something a world starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Count(u64),
    /// Millionths of the squares.
    Share(u32),
}

impl Amount {
    /// The count on a board of so many squares, rounded down so that shares that add up to all of them fit.
    pub fn of(self, squares: u64) -> u64 {
        match self {
            Self::Count(count) => count,
            Self::Share(millionths) => squares * u64::from(millionths) / 1_000_000,
        }
    }
}

impl Kind {
    /// Reads a value as a user typed it. The error gives the cause and what is expected.
    pub fn parse(self, text: &str) -> Result<Value, Message> {
        let text = text.trim();
        let lower = text.to_lowercase();
        let mut nearest = Suggestion::Nothing;
        let value = match self {
            Self::Size { unbounded: true, .. } if lower == "unbounded" => Some(Value::Size(None)),
            Self::Size { side, area, .. } => {
                parse_size(&lower, side, area).map_err(Message::of)?.map(|size| Value::Size(Some(size)))
            }
            Self::Whole { min, max } => parse_whole(text)
                .and_then(|number| u32::try_from(number).ok())
                .filter(|number| (min..=max).contains(number))
                .map(Value::Whole),
            Self::Probability => parse_share(text).map(Value::Probability),
            Self::Amount if text.ends_with('%') => {
                parse_share(text).map(|share| Value::Amount(Amount::Share((share * 1e6).round() as u32)))
            }
            Self::Amount => parse_whole(text).map(|count| Value::Amount(Amount::Count(count))),
            Self::Choice(choices) => {
                let plain = |name: &str| name.replace(['_', ' '], "-").replace("color", "colour");
                nearest = Suggestion::among(&plain(&lower), choices.iter().copied());
                choices.iter().copied().find(|choice| plain(choice) == plain(&lower)).map(Value::Choice)
            }
            Self::Text(syntax) => Some(Value::Text((syntax.parse)(text)?.into())),
        };
        value.ok_or_else(|| Message::of(ValueError::Unexpected { text, expected: self.expected(), nearest }))
    }

    /// What a setting of this kind takes, such as "a probability from 0 to 1".
    pub fn expected(self) -> Message {
        Message::of(match self {
            Self::Size { unbounded: true, .. } => Expected::SizeOrUnbounded,
            Self::Size { .. } => Expected::Size,
            Self::Whole { min, max } => Expected::Whole { min, max },
            Self::Probability => Expected::Probability,
            Self::Amount => Expected::Amount,
            Self::Choice(choices) => Expected::Choice { choices },
            Self::Text(syntax) => return (syntax.expected)(),
        })
    }
}

fn parse_whole(text: &str) -> Option<u64> {
    parse_count(text.strip_suffix(".0").unwrap_or(text)).ok()?.to_u64()
}

/// Reads `0.25`, `0,25` or `25%`.
fn parse_share(text: &str) -> Option<f64> {
    let text = text.replace(',', ".");
    let share: f64 = match text.strip_suffix('%') {
        Some(percent) => format!("{}e-2", percent.trim()).parse().ok()?,
        None => text.parse().ok()?,
    };
    (0.0..=1.0).contains(&share).then_some(share.abs())
}

/// `Ok(None)` is text that is no size at all.
fn parse_size(text: &str, most_side: u32, most_area: u64) -> Result<Option<Size>, ValueError<'_>> {
    let Some((width, height)) = text.split_once(['x', '×', '*']) else { return Ok(None) };
    let (Ok(width), Ok(height)) = (parse_count(width), parse_count(height)) else { return Ok(None) };
    let side = |side: Count| match side.to_u32() {
        Some(0) => Err(ValueError::NoSquares { text }),
        Some(side) if side <= most_side => Ok(side),
        _ => Err(ValueError::SideTooLong { text, most: most_side }),
    };
    let size = Size::new(side(width)?, side(height)?);
    if size.area() > most_area {
        return Err(ValueError::TooManySquares { text, area: size.area(), most: most_area });
    }
    Ok(Some(size))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(None) => write!(f, "unbounded"),
            Self::Size(Some(size)) => size.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Probability(probability) => probability.fmt(f),
            Self::Amount(Amount::Count(count)) => count.fmt(f),
            Self::Amount(Amount::Share(millionths)) => write!(f, "{}%", f64::from(*millionths) / 1e4),
            Self::Choice(choice) => choice.fmt(f),
            Self::Text(text) => text.lines().next().unwrap_or_default().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Kind = Kind::Size { side: 1000, area: 10_000, unbounded: false };
    const ORDER: Kind = Kind::Choice(&["random", "tuna-first"]);

    #[test]
    fn values_are_read_as_people_type_them() {
        for (kind, typed, canonical) in [
            (SIZE, " 100 X 80 ", "100x80"),
            (Kind::Whole { min: 1, max: 5000 }, "1e3", "1000"),
            (Kind::Probability, "7%", "0.07"),
            (Kind::Probability, "0,5", "0.5"),
            (Kind::Amount, "12.5 %", "12.5%"),
            (Kind::Amount, "200", "200"),
            (ORDER, "Tuna_First", "tuna-first"),
        ] {
            let value = kind.parse(typed).unwrap();
            assert_eq!(value.to_string(), canonical);
            assert_eq!(kind.parse(canonical), Ok(value));
        }
    }

    #[test]
    fn a_refusal_says_what_is_expected() {
        for (kind, typed, expected) in [
            (SIZE, "0x5", "at least 1"),
            (SIZE, "99999999999x1", "at most 1,000"),
            (SIZE, "200x200", "40,000 squares"),
            (SIZE, "unbounded", "such as 100x80"),
            (Kind::Whole { min: 1, max: 9 }, "0", "from 1 to 9"),
            (Kind::Probability, "NaN", "from 0 to 1"),
            (Kind::Amount, "0.3", "a share"),
            (ORDER, "randon", "did you mean `random`?"),
        ] {
            let problem = kind.parse(typed).unwrap_err().to_string();
            assert!(problem.contains(expected), "{problem}");
        }
    }
}
