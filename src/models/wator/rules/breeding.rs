//! The Breed stage: fish gestate, give birth and grow older.

use super::prelude::*;

/// Rule 6: gestation counts down by 1. At 0 it starts again, and a fish that has moved leaves a newborn where
/// it was.
pub fn gestate(
    settings: Res<SeaSettings>,
    batch: Res<Batch>,
    mut fish: Query<(&Position, &mut Gestation, Option<&Energy>, Has<Shark>)>,
    mut tallies: ResMut<SeaTallies>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    for turn in batch.turns() {
        let Ok((&position, mut gestation, energy, is_shark)) = fish.get_mut(turn.fish) else { continue };
        if energy.is_some_and(|energy| energy.is_spent()) {
            journal.report(6, TurnEvent::TooWeakToGestate);
            continue;
        }
        if gestation.0 > 1 {
            gestation.0 -= 1;
            journal.report(6, TurnEvent::CountedDown { left: gestation.0 });
            continue;
        }
        *gestation = Gestation(if is_shark { settings.shark_gestation } else { settings.tuna_gestation });
        if position == turn.from {
            journal.report(6, TurnEvent::MissedBirth);
            continue;
        }
        if is_shark {
            commands.spawn((
                Shark,
                turn.from,
                turn.newborn_serial,
                *gestation,
                Energy(settings.shark_energy),
            ));
        } else {
            commands.spawn((Tuna, turn.from, turn.newborn_serial, *gestation));
        }
        tallies.births[usize::from(is_shark)] += 1;
        journal.mark(Happening::Born, turn.from);
        journal.report(6, TurnEvent::GaveBirth);
    }
}

/// Rule 7: age counts a fish's own turns.
pub fn grow_older(batch: Res<Batch>, mut ages: Query<&mut Age>, mut journal: ResMut<Journal>) {
    for turn in batch.turns() {
        let Ok(mut age) = ages.get_mut(turn.fish) else { continue };
        age.grow();
        journal.report(7, TurnEvent::Aged { age: age.0 });
    }
}
