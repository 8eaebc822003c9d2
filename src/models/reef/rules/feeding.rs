//! Feed: rule 6.

use super::prelude::*;

/// Rule 6: one that eats plankton and stands on some eats it. No two share a square, so no order matters.
pub fn graze(
    settings: Res<ReefSettings>,
    mut plankton: ResMut<Plankton>,
    mut tallies: ResMut<ReefTallies>,
    mut journal: ResMut<Journal>,
    mut creatures: Query<(&Position, &SpeciesId, &mut Energy)>,
) {
    let mut meals = 0;
    for (&at, &species, mut energy) in &mut creatures {
        if settings[species].eats.plankton && plankton.lies_on(at) {
            plankton.set(at, false);
            energy.gain(settings[species].meal);
            tallies[species].meals[ON_PLANKTON] += 1;
            journal.mark(Happening::Ate, at);
            meals += 1;
        }
    }
    journal.report(6, ReefEvent::Grazed { meals });
}
