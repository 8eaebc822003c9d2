//! What the rules report to whoever is watching.

use serde::Serialize;

/// What happened to the fish whose turn it is, for slow motion.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "TurnEvent")]
pub enum TurnEvent {
    NoFishPicked,
    TunaSwam,
    TunaStayed,
    SharkExhausted,
    SharkCaughtTuna,
    SharkSwam,
    SharkStayed,
    TunaNeedsNoFood,
    NothingToEat,
    Ate { energy: u32 },
    NoFights,
    TooWeakToGestate,
    CountedDown { left: u32 },
    GaveBirth,
    MissedBirth,
    Aged { age: u32 },
    Survived,
    Starved,
}

/// How a fish died, for the player who follows it.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "FishDeath")]
pub enum FishDeath {
    Eaten,
    Starved,
}
