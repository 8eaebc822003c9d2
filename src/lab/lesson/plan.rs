//! What a lesson file holds. A challenge is a lesson of one step, which is won or lost.

use std::{ops::RangeInclusive, sync::Arc};

use super::{condition::Condition, quantity::Quantity, tools::Tools};
use crate::{
    lab::Scenario,
    models::life::pattern::PatternWarning,
    sim::{Message, Settings, TextWarning},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson,
    Challenge,
}

#[derive(Debug)]
pub struct Lesson {
    /// What progress is stored under: a built-in lesson's name, or else a checksum of the text.
    pub id: String,
    pub title: Message,
    pub about: Option<Message>,
    /// At least one. The first has a world.
    pub steps: Vec<Step>,
    pub challenge: Option<Challenge>,
    pub(super) text: String,
}

#[derive(Debug, Default)]
pub struct Step {
    /// The world that it starts, with its seed. `None` goes on from where the step before ended.
    pub world: Option<Scenario>,
    pub text: Option<Message>,
    pub question: Option<Question>,
    /// What to do, or a challenge's goal.
    pub task: Option<Message>,
    pub hint: Option<Message>,
    pub tools: Tools,
    /// Until this holds, the world doesn't run.
    pub ready: Option<Condition>,
    /// The step ends when this holds or so many ticks have passed, whichever is first.
    pub check: Option<Condition>,
    pub ticks: Option<u32>,
    /// Ticks a second.
    pub speed: Option<u32>,
    pub measure: Vec<Quantity>,
    pub explanation: Option<Message>,
}

#[derive(Debug)]
pub struct Question {
    pub text: Message,
    pub reply: Reply,
}

/// How a question is answered, and marked.
#[derive(Debug)]
pub enum Reply {
    /// The right one is `answer`, or else the first whose condition holds when the step ends.
    Choice {
        choices: Vec<Message>,
        answer: Option<usize>,
        conditions: Vec<Condition>,
    },
    /// A guess at what a quantity will be when the step ends.
    Estimate {
        quantity: Quantity,
        range: RangeInclusive<f64>,
    },
    Words,
}

/// It is won when its step's check holds, and lost when `lose` does or the step's ticks run out.
#[derive(Debug)]
pub struct Challenge {
    pub lose: Option<Condition>,
    pub score: Quantity,
    pub is_lowest_best: bool,
    /// A score to aim for.
    pub par: Option<f64>,
}

impl Lesson {
    /// The file that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Has its first world warn of how the file's bytes were read.
    pub fn warning_of(mut self, warning: Option<TextWarning>) -> Self {
        if let Some(world) = &mut self.steps[0].world {
            Arc::make_mut(&mut world.pattern).warnings.extend(warning.map(PatternWarning::Text));
        }
        self
    }

    /// The names of what a step measures.
    pub fn labels(&self, step: usize) -> Vec<Message> {
        self.steps[step].measure.iter().map(|quantity| quantity.label(self.settings(step))).collect()
    }

    pub fn kind(&self) -> Kind {
        if self.challenge.is_some() { Kind::Challenge } else { Kind::Lesson }
    }

    /// The world that a step is played in, as it began.
    pub fn scenario(&self, step: usize) -> &Scenario {
        self.steps[..=step]
            .iter()
            .rev()
            .find_map(|step| step.world.as_ref())
            .expect("the first step has a world")
    }

    pub fn settings(&self, step: usize) -> &Settings {
        &self.scenario(step).settings
    }
}

impl Step {
    /// Whether the world has a part in it. One that hasn't is over once its question is answered.
    pub fn is_played(&self) -> bool {
        self.check.is_some() || self.ticks.is_some()
    }
}

impl Challenge {
    pub fn is_better(&self, score: f64, than: f64) -> bool {
        if self.is_lowest_best { score < than } else { score > than }
    }

    pub fn meets_par(&self, score: f64) -> bool {
        self.par.is_some_and(|par| !self.is_better(par, score))
    }
}
