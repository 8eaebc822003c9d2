//! Die: rule 9.

use super::prelude::*;

/// Rule 9: each pays its upkeep and its speed, and ages. The caught, the spent, the old and the fished die.
pub fn die(
    mut commands: Commands,
    settings: Res<ReefSettings>,
    order: Res<ActingOrder>,
    mut tallies: ResMut<ReefTallies>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut creatures: Query<(Entity, &Serial, &Position, &SpeciesId, &SpeedGene, &Fate, &mut Energy, &mut Age)>,
) {
    let (mut in_order, mut deaths) = (creatures.iter_many_mut(&order.acting), [0; 4]);
    while let Some((creature, &serial, &at, &species, speed, &fate, mut energy, mut age)) =
        in_order.fetch_next()
    {
        let SpeciesSettings { upkeep, lifespan, fishing, .. } = settings[species];
        energy.lose(upkeep + u32::from(speed.0));
        age.grow();
        let cause = if fate == Fate::Caught {
            ReefDeath::Caught
        } else if energy.is_spent() {
            ReefDeath::Starved
        } else if lifespan > 0 && age.0 >= lifespan {
            ReefDeath::OldAge
        } else if dice.happens(fishing) {
            ReefDeath::Fished
        } else {
            continue;
        };
        commands.entity(creature).despawn();
        tallies[species].deaths[cause as usize] += 1;
        deaths[cause as usize] += 1;
        journal.died(serial, at, cause);
    }
    let [caught, starved, old, fished] = deaths;
    journal.report(9, ReefEvent::Died { caught, starved, old, fished });
}

/// Rule 9: each bare square may grow plankton.
pub fn regrow_plankton(settings: Res<ReefSettings>, mut plankton: ResMut<Plankton>, mut dice: ResMut<Dice>) {
    for (at, grows) in Area::from(settings.size).squares().zip(dice.tosses(settings.regrow)) {
        if grows {
            plankton.set(at, true);
        }
    }
}
