//! Fight: rule 7.

use super::{
    prelude::*,
    water::{neighbours, water},
};

/// The chance in a hundred of noticing prey that matches its water exactly.
const LEAST_NOTICE: usize = 30;

/// Rule 7: a free creature picks a free neighbour that it eats, and may notice it and then catch it.
pub fn hunt(
    (settings, order, occupants): (Res<ReefSettings>, Res<ActingOrder>, Res<Occupants>),
    mut tallies: ResMut<ReefTallies>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    creatures: Query<(Entity, &Position, &SpeciesId, &SpeedGene, &ShadeGene)>,
    mut fates: Query<&mut Fate>,
    mut energies: Query<&mut Energy>,
) -> Result {
    let (mut unnoticed, mut escaped, mut caught) = (0, 0, 0);
    for (hunter, &at, &species, speed, _) in creatures.iter_many(&order.acting) {
        let is_free = |creature| matches!(fates.get(creature), Ok(Fate::Free));
        if !is_free(hunter) {
            continue;
        }
        let around = neighbours(at, &occupants).into_iter().flat_map(|square| occupants.at(square));
        // On a torus one square wide, a creature is its own neighbour.
        let choices: Vec<_> = (creatures.iter_many(around))
            .filter(|&(other, _, kind, ..)| settings[species].eats.prey.contains(kind) && other != hunter)
            .filter(|&(other, ..)| is_free(other))
            .collect();
        let Some((prey, &prey_at, prey_species, prey_speed, prey_shade)) = dice.pick(&choices) else {
            continue;
        };

        let contrast = prey_shade.0.abs_diff(water(&settings).shade_at(prey_at.x));
        if dice.below(100) >= LEAST_NOTICE + usize::from(contrast) {
            unnoticed += 1;
        } else if dice.below(usize::from(speed.0 + prey_speed.0)) >= speed.0.into() {
            escaped += 1;
        } else {
            *fates.get_mut(prey)? = Fate::Caught;
            energies.get_mut(hunter)?.gain(settings[species].meal);
            tallies[species].meals[usize::from(prey_species.0)] += 1;
            journal.mark(Happening::Fought, prey_at);
            caught += 1;
        }
    }
    journal.report(7, ReefEvent::Hunted { unnoticed, escaped, caught });
    Ok(())
}
