//! The Die stage: sharks starve.

use super::prelude::*;

/// Rule 9: a shark with no energy left starves.
pub fn starve(
    batch: Res<Batch>,
    sharks: Query<(&Energy, &Position, &Serial), With<Shark>>,
    mut tallies: ResMut<SeaTallies>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    for turn in batch.turns() {
        match sharks.get(turn.fish) {
            Ok((energy, &position, &serial)) if energy.is_spent() => {
                commands.entity(turn.fish).despawn();
                tallies.starvations += 1;
                journal.died(serial, position, FishDeath::Starved);
                journal.report(9, TurnEvent::Starved);
            }
            _ => journal.report(9, TurnEvent::Survived),
        }
    }
}
