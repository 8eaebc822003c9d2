//! Fight: rules 10 and 11.

use super::{board::partner, prelude::*, traits};

/// Rule 10: an organism is hurt by another colour on its square, unless rule 17 made it immune to that one.
pub fn fight(
    settings: Res<ColonySettings>,
    occupants: Res<Occupants>,
    mut journal: ResMut<Journal>,
    colours: Query<&SpeciesId>,
    mut organisms: Query<(Entity, &Position, &SpeciesId, &InbornTrait, &mut Energy)>,
) -> Result {
    let mut fights = 0;
    for (organism, &at, &colour, &inborn, mut energy) in &mut organisms {
        let Some(other) = partner(organism, at, &occupants) else { continue };
        let their_colour = *colours.get(other)?;
        if their_colour != colour && inborn != InbornTrait::Immunity(their_colour) {
            energy.lose(traits::damage(their_colour, &settings));
        }
        // Both sides come through this loop, and only one reports the fight.
        if colour < their_colour {
            journal.mark(Happening::Fought, at);
            fights += 1;
        }
    }
    journal.report(10, ColonyEvent::Fought { fights });
    Ok(())
}

/// Rule 11: a fight that leaves just one side with no energy is won and lost. Any other is a draw.
pub fn score_fights(
    occupants: Res<Occupants>,
    mut tallies: ResMut<ColonyTallies>,
    mut journal: ResMut<Journal>,
    organisms: Query<(Entity, &Position, &SpeciesId, &Energy)>,
) -> Result {
    let mut winners = 0;
    for (organism, &at, &colour, energy) in &organisms {
        let Some(other) = partner(organism, at, &occupants) else { continue };
        let (_, _, &their_colour, their_energy) = organisms.get(other)?;
        if their_colour == colour {
            continue;
        }
        match (energy.is_spent(), their_energy.is_spent()) {
            (false, true) => {
                tallies[colour].wins += 1;
                winners += 1;
            }
            (true, false) => tallies[colour].losses += 1,
            _ => tallies[colour].draws += 1,
        }
    }
    if winners > 0 {
        journal.report(11, ColonyEvent::Won { winners });
    }
    Ok(())
}
