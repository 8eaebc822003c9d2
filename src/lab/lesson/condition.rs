//! Checks against the world, such as `sharks = 0 and tuna > 2 * first tuna`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{
    error::LessonError,
    quantity::{Observation, Quantity},
};
use crate::sim::{Message, SettingError, Settings, Value, approximate, parse_count};

/// Each sign, and the orderings that satisfy it. A sign comes before any that it contains.
const SIGNS: [(&str, &[Ordering]); 10] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("≤", &[Less, Equal]),
    ("≥", &[Greater, Equal]),
    ("≠", &[Less, Greater]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

/// It holds if all the tests of any one list do.
#[derive(Clone, Debug)]
pub struct Condition(Vec<Vec<Test>>);

#[derive(Clone, Debug)]
enum Test {
    Settled,
    Compare(Term, &'static [Ordering], Term),
    /// Whether a setting has a value, or lacks it.
    Setting {
        key: &'static str,
        value: Value,
        is_equal: bool,
    },
}

/// A number, or a quantity times that number.
#[derive(Clone, Copy, Debug)]
struct Term(f64, Option<Quantity>);

impl Condition {
    pub fn parse(text: &str, settings: &Settings) -> Result<Self, Message> {
        let words: Vec<_> = text.split_whitespace().collect();
        let all = |words: &[&str]| {
            let tests = words.split(|word| word.eq_ignore_ascii_case("and"));
            tests.map(|words| Test::parse(&words.join(" "), settings)).collect()
        };
        words.split(|word| word.eq_ignore_ascii_case("or")).map(all).collect::<Result<_, _>>().map(Self)
    }

    pub fn holds(&self, world: &Observation) -> bool {
        self.0.iter().any(|tests| tests.iter().all(|test| test.holds(world)))
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let sides = |test: &Test| if let Test::Compare(a, _, b) = test { [a.1, b.1] } else { [None; 2] };
        self.0.iter().flatten().flat_map(sides).flatten()
    }
}

impl Test {
    fn parse(text: &str, settings: &Settings) -> Result<Self, Message> {
        if text.eq_ignore_ascii_case("settled") {
            return Ok(Self::Settled);
        }
        let sides = SIGNS.into_iter().find_map(|(sign, accepted)| Some((text.split_once(sign)?, accepted)));
        let Some(((left, right), accepted)) = sides.filter(|((a, b), _)| !a.is_empty() && !b.is_empty())
        else {
            return Err(Message::of(LessonError::NotAComparison { text: text.to_owned() }));
        };
        let term = |text| Term::parse(text, settings).map_err(Message::of);
        match (term(left), settings.declaration(left)) {
            (Ok(left), _) => Ok(Self::Compare(left, accepted, term(right)?)),
            (Err(error), Err(_)) => Err(error),
            (Err(_), Ok(setting)) if accepted == [Equal] || accepted == [Less, Greater] => {
                let refused = |problem| Message::of(SettingError::new(setting.key, problem));
                let value = setting.kind.parse(right).map_err(refused)?;
                Ok(Self::Setting { key: setting.key, value, is_equal: accepted == [Equal] })
            }
            (Err(_), Ok(setting)) => Err(Message::of(LessonError::OnlyEqual { key: setting.key })),
        }
    }

    fn holds(&self, world: &Observation) -> bool {
        match self {
            Self::Settled => world.settled.is_some(),
            Self::Compare(left, accepted, right) => {
                let order = left.read(world).zip(right.read(world)).and_then(|(a, b)| a.partial_cmp(&b));
                order.is_some_and(|order| accepted.contains(&order))
            }
            Self::Setting { key, value, is_equal } => {
                (world.run.simulation().settings().get(key) == value) == *is_equal
            }
        }
    }
}

impl Term {
    fn parse(text: &str, settings: &Settings) -> Result<Self, LessonError> {
        let (factor, name) = text.split_once(['*', '×']).unwrap_or(("1", text));
        match (number(text), number(factor), Quantity::parse(name, settings)) {
            (Ok(number), ..) => Ok(Self(number, None)),
            (Err(error), _, Err(_)) if name.trim().starts_with(|symbol: char| symbol.is_ascii_digit()) => {
                Err(error)
            }
            (_, factor, quantity) => Ok(Self(factor?, Some(quantity?))),
        }
    }

    fn read(self, world: &Observation) -> Option<f64> {
        Some(self.0 * self.1.map_or(Some(1.0), |quantity| quantity.read(world))?)
    }
}

/// Reads `0.5`, `1000` or `1,000`.
pub fn number(text: &str) -> Result<f64, LessonError> {
    let text = text.trim();
    // `0,500` is a decimal comma, and must not pass for five hundred.
    let count = parse_count(text).ok().filter(|_| !text.starts_with("0,")).map(|count| approximate(&count));
    let number = count.or(text.parse().ok()).filter(|number| number.is_finite());
    number.ok_or_else(|| LessonError::NotANumber { text: text.to_owned() })
}
