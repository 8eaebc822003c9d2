//! The Feed stage: sharks eat.

use super::prelude::*;

/// Rule 8: a shark eats the tuna that it has moved onto, which brings its energy back to full.
pub fn eat(
    settings: Res<SeaSettings>,
    batch: Res<Batch>,
    occupants: Res<Occupants>,
    mut sharks: Query<(&Position, &mut Energy), With<Shark>>,
    tuna: Query<(Entity, &Serial), With<Tuna>>,
    mut tallies: ResMut<SeaTallies>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    for turn in batch.turns() {
        let Ok((&position, mut energy)) = sharks.get_mut(turn.fish) else {
            journal.report(8, TurnEvent::TunaNeedsNoFood);
            continue;
        };
        let Some((prey, &serial)) = tuna.iter_many(occupants.at(position)).min_by_key(|&(_, serial)| serial)
        else {
            journal.report(8, TurnEvent::NothingToEat);
            continue;
        };
        commands.entity(prey).despawn();
        *energy = Energy(settings.shark_energy);
        tallies.meals += 1;
        journal.mark(Happening::Ate, position);
        journal.died(serial, position, FishDeath::Eaten);
        journal.report(8, TurnEvent::Ate { energy: energy.0 });
    }
}
