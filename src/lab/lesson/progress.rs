//! What a pupil has done in a lesson, in the form in which it is stored.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{Lesson, Reply, quantity::StepStart};
use crate::{
    lab::{Error, Run, Saved},
    sim::{Damage, ModelError},
};

/// An estimate is close if it is off by no more than this share of the range that it was chosen from.
const CLOSE: f64 = 0.1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How often the lesson has been started over.
    pub round: u32,
    pub pupil: String,
    /// One for each step that has been begun. The last is the present step's.
    pub answers: Vec<Answer>,
    pub is_finished: bool,
    /// Of a challenge.
    pub best: Option<f64>,
    pub(super) start: StepStart,
    /// As it was left.
    pub(super) world: Option<StoredWorld>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub prediction: Option<Prediction>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prediction {
    Choice(usize),
    Estimate(f64),
    Words(String),
}

/// How a step ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// What would have been the right prediction, if the step says.
    pub truth: Option<Prediction>,
    /// One for each quantity that the step measures.
    pub readings: Vec<Option<f64>>,
    pub world: StoredWorld,
}

/// A save, in base 64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredWorld(Arc<str>);

/// What a list of lessons says of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    New,
    Begun { done: usize, steps: usize },
    Finished,
    Best(f64),
}

impl StoredWorld {
    pub(super) fn of(run: &mut Run) -> Result<Self, Error> {
        let saved = Saved { checkpoints: Vec::new(), ..run.saved()? };
        Ok(Self(BASE64_STANDARD.encode(saved.to_bytes()?).into()))
    }

    pub fn saved(&self) -> Result<Saved, Error> {
        Saved::from_bytes(
            &BASE64_STANDARD.decode(&*self.0).map_err(|_| ModelError::damaged(Damage::Unreadable))?,
        )
    }

    pub fn run(&self) -> Result<Run, Error> {
        Ok(Run::resume(self.saved()?)?)
    }
}

impl Answer {
    /// Whether the prediction came true. `None` if the step isn't over, or isn't marked.
    pub fn is_right(&self, reply: &Reply) -> Option<bool> {
        let (prediction, truth) = (self.prediction.as_ref()?, self.outcome.as_ref()?.truth.as_ref()?);
        Some(match (prediction, truth, reply) {
            (Prediction::Estimate(guess), Prediction::Estimate(truth), Reply::Estimate { range, .. }) => {
                (guess - truth).abs() <= CLOSE * (range.end() - range.start())
            }
            _ => prediction == truth,
        })
    }
}

impl Progress {
    pub fn from_json(bytes: &[u8], lesson: &Lesson) -> Result<Self, Error> {
        let is_sound = |progress: &Self| {
            let ended = progress.answers.iter().take_while(|answer| answer.outcome.is_some()).count();
            (ended..=lesson.steps.len().min(ended + 1)).contains(&progress.answers.len())
        };
        let progress = serde_json::from_slice(bytes).ok().filter(is_sound);
        Ok(progress.ok_or(ModelError::damaged(Damage::Unreadable))?)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("progress is plain data")
    }

    pub fn standing(&self, lesson: &Lesson) -> Standing {
        let done = self.answers.iter().filter(|answer| answer.outcome.is_some()).count();
        match self.best {
            Some(best) => Standing::Best(best),
            None if self.is_finished => Standing::Finished,
            None if self.marks() == 0 => Standing::New,
            None => Standing::Begun { done, steps: lesson.steps.len() },
        }
    }

    /// How many predictions came true, and how many were marked.
    pub fn tally(&self, lesson: &Lesson) -> (usize, usize) {
        let pairs = self.answers.iter().zip(&lesson.steps);
        let marks: Vec<_> =
            pairs.filter_map(|(answer, step)| answer.is_right(&step.question.as_ref()?.reply)).collect();
        (marks.iter().filter(|&&is_right| is_right).count(), marks.len())
    }

    /// What to store in place of `stored`, which another window may have written: whichever has come further, with
    /// the better score.
    pub fn merged(self, stored: Self, lesson: &Lesson) -> Self {
        let is_better = |a: f64, b: f64| lesson.challenge.as_ref().is_some_and(|rules| rules.is_better(a, b));
        let best =
            self.best.into_iter().chain(stored.best).reduce(|a, b| if is_better(a, b) { a } else { b });
        let rank = |progress: &Self| (progress.round, progress.marks(), progress.is_finished);
        Self { best, ..if rank(&stored) > rank(&self) { stored } else { self } }
    }

    /// How many predictions and outcomes it has.
    fn marks(&self) -> usize {
        let count = |answer: &Answer| {
            usize::from(answer.prediction.is_some()) + usize::from(answer.outcome.is_some())
        };
        self.answers.iter().map(count).sum()
    }
}
