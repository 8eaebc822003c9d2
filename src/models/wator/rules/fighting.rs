//! The Fight stage, in which Wa-Tor has nothing to do.

use super::prelude::*;

/// Rule 1: a square holds one fish at most, so no two are left to fight over it.
pub fn no_fights(mut journal: ResMut<Journal>) {
    journal.report(1, TurnEvent::NoFights);
}
