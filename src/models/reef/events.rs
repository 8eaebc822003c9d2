//! The reef's events, errors and hints. Their words are in `assets/text/en/reef.ftl`.

use serde::Serialize;

/// What a rule did in one stage.
#[derive(Serialize)]
#[serde(tag = "ReefEvent")]
pub enum ReefEvent {
    Moved { steps: u64 },
    Grazed { meals: u64 },
    Hunted { unnoticed: u64, escaped: u64, caught: u64 },
    Bred { births: u64, mutants: u64 },
    Died { caught: u64, starved: u64, old: u64, fished: u64 },
}

/// What an animal died of. Where several apply, the first of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ReefDeath")]
pub enum ReefDeath {
    Caught,
    Starved,
    OldAge,
    Fished,
}

#[derive(Serialize)]
#[serde(tag = "ReefError")]
pub enum ReefError<'a> {
    FoundersDoNotFit { founders: u64, squares: u64, width: u32, height: u32 },
    NotAColour { text: &'a str, names: Vec<&'a str> },
    NotAShade { text: &'a str },
}

/// Settings under which little will happen.
#[derive(Serialize)]
#[serde(tag = "ReefHint")]
pub enum ReefHint<'a> {
    NoFounders,
    EatsNothing { name: &'a str },
}
