//! The numbers that a lesson can read off a world.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::error::LessonError;
use crate::{
    grid::Rect,
    lab::Run,
    models::life::Patterns,
    sim::{Habit, Kind, Message, Settings, Settled, Suggestion, Value, approximate},
};

const WORDS: [(&str, Quantity); 4] = [
    ("tick", Quantity::Tick),
    ("edits", Quantity::Edits),
    ("period", Quantity::Period),
    ("inside", Quantity::Inside),
];

const STATISTICS: [(&str, Statistic); 4] = [
    ("first", Statistic::First),
    ("mean", Statistic::Mean),
    ("lowest", Statistic::Lowest),
    ("highest", Statistic::Highest),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    /// Counted from the world's first tick.
    Tick,
    /// The budget that this step has spent.
    Edits,
    /// The ticks after which the world repeats: 1 if it is still, and 0 if it hasn't settled.
    Period,
    /// The creatures in the step's area.
    Inside,
    /// One of [`Settings::columns`].
    Column(Statistic, usize),
    /// Life's cells in one state from 1 on.
    State(u8),
    /// A setting that is a number.
    Setting(&'static str),
}

/// What is taken of a column, over the ticks of the step so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    Now,
    First,
    Mean,
    Lowest,
    Highest,
}

#[derive(Serialize)]
#[serde(tag = "QuantityLabel")]
enum QuantityLabel {
    Tick,
    Edits,
    Period,
    Inside,
    First { name: Message },
    Mean { name: Message },
    Lowest { name: Message },
    Highest { name: Message },
}

/// The world as a step found it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepStart {
    /// As [`Quantity::Tick`].
    pub tick: u64,
    /// How many edits the run had.
    pub edits: usize,
    /// An edit replaces its tick's row of the record, so these are kept apart.
    readings: Vec<Option<f64>>,
}

impl StepStart {
    pub fn of(run: &Run) -> Self {
        Self { tick: elapsed(run), edits: run.edits().len(), readings: run.simulation().readings() }
    }
}

/// The ticks since a run began.
pub fn elapsed(run: &Run) -> u64 {
    approximate(&(run.tick() - &run.scenario().pattern.generation)) as u64
}

/// A world in the course of a step.
pub struct Observation<'a> {
    pub run: &'a Run,
    pub start: &'a StepStart,
    pub area: Option<Rect>,
    pub spent: u32,
    pub settled: Option<Settled>,
}

impl Quantity {
    /// Reads a name such as `tick`, `sharks` or `mean tuna`, in any case.
    pub fn parse(text: &str, settings: &Settings) -> Result<Self, LessonError> {
        let (name, columns) = (text.trim().to_lowercase(), settings.columns());
        let column = |name: &str| columns.iter().position(|column| column.key.to_lowercase() == name.trim());
        let statistic = |(word, statistic): (&str, Statistic)| {
            Some(Self::Column(statistic, column(name.strip_prefix(word)?.strip_prefix(' ')?)?))
        };
        let setting = settings.declaration(&name).ok();
        let setting =
            setting.filter(|setting| matches!(setting.kind, Kind::Whole { .. } | Kind::Probability));
        let found = (column(&name).map(|index| Self::Column(Statistic::Now, index)))
            .or(WORDS.into_iter().find(|(word, _)| *word == name).map(|(_, quantity)| quantity))
            .or_else(|| {
                (1..)
                    .zip(&*settings.drawing().kinds)
                    .find(|(_, kind)| kind.key == name)
                    .map(|(state, _)| Self::State(state as u8))
            })
            .or_else(|| STATISTICS.into_iter().find_map(statistic))
            .or(setting.map(|setting| Self::Setting(setting.key)));
        found.ok_or_else(|| {
            let keys = columns.iter().map(|column| column.key.clone());
            let names: Vec<_> = keys.chain(WORDS.map(|(word, _)| word.to_owned())).collect();
            let known =
                names.iter().map(String::as_str).chain(settings.iter().map(|(setting, _)| setting.key));
            let nearest = Suggestion::among(name.rsplit(' ').next().unwrap_or_default(), known);
            LessonError::UnknownQuantity { text: text.trim().to_owned(), names, nearest }
        })
    }

    pub fn is_mean(self) -> bool {
        matches!(self, Self::Column(Statistic::Mean, _))
    }

    pub fn label(self, settings: &Settings) -> Message {
        Message::of(match self {
            Self::Tick => QuantityLabel::Tick,
            Self::Edits => QuantityLabel::Edits,
            Self::Period => QuantityLabel::Period,
            Self::Inside => QuantityLabel::Inside,
            Self::State(state) => {
                let kind = settings.drawing().kinds.get(usize::from(state) - 1);
                return kind.map(|kind| kind.name.clone()).unwrap_or_default();
            }
            Self::Setting(key) => return settings.label(key),
            Self::Column(statistic, index) => {
                let name =
                    settings.columns().get(index).map(|column| column.name.clone()).unwrap_or_default();
                match statistic {
                    Statistic::Now => return name,
                    Statistic::First => QuantityLabel::First { name },
                    Statistic::Mean => QuantityLabel::Mean { name },
                    Statistic::Lowest => QuantityLabel::Lowest { name },
                    Statistic::Highest => QuantityLabel::Highest { name },
                }
            }
        })
    }

    /// `None` if there is nothing to measure, such as the genes of a species that has died out.
    pub fn read(self, world: &Observation) -> Option<f64> {
        let simulation = world.run.simulation();
        match self {
            Self::Tick => Some(elapsed(world.run) as f64),
            Self::Edits => Some(world.spent.into()),
            Self::Period => Some(match world.settled {
                Some(Settled::Dead | Settled::Stable) => 1.0,
                Some(Settled::Oscillating { period }) => period.into(),
                Some(Settled::Gone { .. }) | None => 0.0,
            }),
            Self::Inside => {
                let species = &simulation.settings().drawing().kinds;
                let cards = world.area?.points().flat_map(|at| simulation.inspect(at));
                let kinds = cards.filter_map(|card| species.get(usize::from(card.species?)));
                Some(kinds.filter(|species| species.habit != Habit::Ground).count() as f64)
            }
            Self::State(state) => {
                let cells = Patterns::of(simulation.settings())?.cells(simulation, None).ok()?;
                Some(cells.to_blocks()?.iter().filter(|cell| cell.2 == state).count() as f64)
            }
            Self::Setting(key) => match *simulation.settings().get(key) {
                Value::Whole(number) => Some(number.into()),
                Value::Probability(chance) => Some(chance),
                _ => None,
            },
            Self::Column(statistic, index) => {
                let values = || world.rows().filter_map(|row| world.run.record().reading(row, index));
                match statistic {
                    Statistic::Now => *simulation.readings().get(index)?,
                    Statistic::First => *world.start.readings.get(index)?,
                    Statistic::Mean => {
                        Some(values().reduce(|sum, value| sum + value)? / values().count() as f64)
                    }
                    Statistic::Lowest => values().reduce(f64::min),
                    Statistic::Highest => values().reduce(f64::max),
                }
            }
        }
    }
}

impl Observation<'_> {
    /// The rows of the record from the step's first tick to the present.
    fn rows(&self) -> Range<usize> {
        let (record, first) = (self.run.record(), &self.run.scenario().pattern.generation + self.start.tick);
        record.row_at(&first)..record.rows_through(self.run.tick())
    }
}
