//! Why a lesson file can't be read, and why a lesson holds the player back.

use serde::Serialize;

use crate::sim::Suggestion;

#[derive(Serialize)]
#[serde(tag = "LessonError")]
pub enum LessonError {
    UnknownKey { keys: Vec<&'static str>, nearest: Suggestion },
    StepsOrChallenge,
    NotATable,
    TooMany { most: usize },
    Missing { key: &'static str },
    Needs { keys: Vec<&'static str> },
    ChoicesAndEstimate,
    EmptyStep,
    NotACount { text: String, least: u32, most: u32 },
    NotANumber { text: String },
    NotAFlag { text: String },
    NotARange { text: String },
    NotAnArea { most: u32 },
    OffTheBoard { left: String, top: String, right: String, bottom: String },
    NotLowestOrHighest { text: String },
    TooFewChoices,
    AnswerCount { choices: usize },
    NotAComparison { text: String },
    UnknownQuantity { text: String, names: Vec<String>, nearest: Suggestion },
    OnlyEqual { key: &'static str },
    UnknownSpecies { name: String, names: Vec<&'static str>, nearest: Suggestion },
    NotVaried { text: String },
    NotLive { key: &'static str },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "Refusal")]
pub enum Refusal {
    PredictFirst,
    NotReady,
    NotAllowed,
    StepIsOver,
    BeforeStep,
    OnlyAtStart,
    OutsideArea,
    BudgetSpent { budget: u32 },
    Decided,
    NoRestart,
}
