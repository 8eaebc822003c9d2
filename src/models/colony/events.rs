//! The colony's events, errors and hints. Their words are in `assets/text/en/colony.ftl`.

use serde::Serialize;

/// What a rule did in one stage.
#[derive(Serialize)]
#[serde(tag = "ColonyEvent")]
pub enum ColonyEvent {
    Moved { steps: u64 },
    Ate { meals: u64 },
    Fought { fights: u64 },
    Won { winners: u64 },
    Bred { births: u64 },
    Infected { victims: u64 },
    Died { fighting: u64, old: u64, infected: u64 },
    Revived { revivals: u64 },
}

/// What an organism died of. Where several apply, the first of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ColonyDeath")]
pub enum ColonyDeath {
    /// A step never costs an organism its last energy, so only a fight can.
    Fight,
    OldAge,
    Epidemic,
}

#[derive(Serialize)]
#[serde(tag = "ColonyError")]
pub enum ColonyError {
    FoundersDoNotFit { founders: u64, squares: u64, width: u32, height: u32 },
    TooManyFounders { founders: u64, most: u64 },
    Overgrown { most: u64 },
    NobodyToInfect,
}

/// Settings under which little will happen.
#[derive(Serialize)]
#[serde(tag = "ColonyHint")]
pub enum ColonyHint {
    NoFounders,
    TooWeakToMove,
    HarmlessEpidemics,
}
