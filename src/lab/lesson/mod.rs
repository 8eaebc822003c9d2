//! Lessons and challenges: their files, and a pupil's way through one. `docs/lessons.md` gives the format.

mod attempt;
mod catalogue;
mod condition;
mod error;
mod plan;
mod progress;
mod quantity;
mod read;
#[cfg(test)]
mod tests;
mod tools;
mod values;

pub use attempt::{Attempt, Phase, Verdict};
pub use catalogue::{built_in, find};
pub use error::Refusal;
pub use plan::{Challenge, Kind, Lesson, Question, Reply, Step};
pub use progress::{Answer, Outcome, Prediction, Progress, Standing};
pub use read::is_lesson;
