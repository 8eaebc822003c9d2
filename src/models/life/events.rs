//! What the rules report.

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "LifeEvent")]
pub enum LifeEvent {
    Born { cells: usize },
    Died { cells: usize },
}

#[derive(Serialize)]
#[serde(tag = "CellDeath")]
pub enum CellDeath {
    /// Every cell that survives has more neighbours.
    Lonely,
    /// Every cell that survives has fewer.
    Crowded,
    WrongNeighbours,
    NoneSurvive,
    Faded,
}
