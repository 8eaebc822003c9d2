//! The outcomes of a run that can be charted, and how each is read from a row.

use num_traits::Zero;
use serde::Serialize;

use super::{plan::Sweep, run::Row};
use crate::sim::{Habit, Message, Suggestion, approximate, reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "Outcome")]
pub enum Outcome {
    /// Over all the ticks of a run.
    Mean,
    Final,
    /// The value at each tick that has a row.
    Course,
    /// 100 if a species has no members at the end, and otherwise 0, so that its mean is a percentage.
    Extinction,
    ExtinctionTime,
    Period,
    Settled,
}

#[derive(Serialize)]
#[serde(tag = "OutcomeError")]
pub enum OutcomeError<'a> {
    Unknown { typed: &'a str, known: Vec<&'a str>, nearest: Suggestion },
    OfTheWorld { outcome: &'a str },
    UnknownColumn { typed: &'a str, outcome: &'a str, known: Vec<&'a str>, nearest: Suggestion },
}

impl Outcome {
    pub const ALL: [Self; 7] = [
        Self::Mean,
        Self::Final,
        Self::Course,
        Self::Extinction,
        Self::ExtinctionTime,
        Self::Period,
        Self::Settled,
    ];

    /// Its name on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mean => "mean",
            Self::Final => "final",
            Self::Course => "course",
            Self::Extinction => "extinction",
            Self::ExtinctionTime => "extinction-time",
            Self::Period => "period",
            Self::Settled => "settled",
        }
    }

    /// Whether only the rows of a [detailed](Sweep::is_detailed) sweep hold it.
    pub fn needs_details(self) -> bool {
        matches!(self, Self::ExtinctionTime | Self::Period)
    }

    /// One for each of a sweep's columns that has this outcome, or one for the whole world.
    pub fn measures(self, sweep: &Sweep) -> Vec<Measure> {
        let has_it = |&index: &usize| match self {
            Self::Extinction | Self::ExtinctionTime => {
                sweep.species().get(index).is_some_and(|species| species.habit != Habit::Ground)
            }
            _ => true,
        };
        if matches!(self, Self::Period | Self::Settled) {
            return vec![Measure { outcome: self, column: None }];
        }
        (0..sweep.columns().len())
            .filter(has_it)
            .map(|index| Measure { outcome: self, column: Some(index) })
            .collect()
    }
}

/// An outcome, and the place of the column that it is about, if about one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    pub outcome: Outcome,
    pub column: Option<usize>,
}

impl Measure {
    /// Reads `OUTCOME` or `OUTCOME:COLUMN`.
    pub fn parse(text: &str, sweep: &Sweep) -> Result<Self, Message> {
        let (typed, column) =
            text.split_once(':').map_or((text, None), |(typed, column)| (typed, Some(column.trim())));
        let (wanted, known) = (typed.trim().to_lowercase().replace('_', "-"), Outcome::ALL.map(Outcome::key));
        let Some(outcome) = Outcome::ALL.into_iter().find(|outcome| outcome.key() == wanted) else {
            let nearest = Suggestion::among(&wanted, known);
            return Err(Message::of(OutcomeError::Unknown { typed, known: known.into(), nearest }));
        };
        let Some(typed) = column else { return Ok(Self { outcome, column: None }) };
        let columns: Vec<_> = outcome.measures(sweep).iter().filter_map(|measure| measure.column).collect();
        let known: Vec<_> = columns.iter().map(|&index| sweep.columns()[index].key.as_str()).collect();
        match known.iter().position(|key| key.to_lowercase() == typed.to_lowercase()) {
            Some(place) => Ok(Self { outcome, column: Some(columns[place]) }),
            None if known.is_empty() => Err(Message::of(OutcomeError::OfTheWorld { outcome: outcome.key() })),
            None => {
                let nearest = Suggestion::among(typed, known.clone());
                Err(Message::of(OutcomeError::UnknownColumn {
                    typed,
                    outcome: outcome.key(),
                    known,
                    nearest,
                }))
            }
        }
    }

    /// Missing if, say, the species never died out. Without a column, only an outcome of the world has one.
    pub fn value(self, sweep: &Sweep, row: &Row) -> Option<f64> {
        match self.outcome {
            Outcome::Mean => row.means[self.column?],
            Outcome::Final | Outcome::Course => {
                reading(sweep.species(), self.column?, |column| approximate(&row.figures[column]))
            }
            Outcome::Extinction => Some(if row.figures[self.column?].is_zero() { 100.0 } else { 0.0 }),
            Outcome::ExtinctionTime => row.extinct_at.get(self.column?)?.as_ref().map(approximate),
            Outcome::Period => row.period,
            Outcome::Settled => row.settled_at().map(approximate),
        }
    }
}
