//! Breed: rules 12 and 13.

use super::{board::*, prelude::*, traits};
use crate::sim::Clock;

/// Rule 12: in the order of their elders, pairs have a child on a random vacant neighbour.
pub fn breed(
    mut commands: Commands,
    settings: Res<ColonySettings>,
    mut occupants: ResMut<Occupants>,
    mut tallies: ResMut<ColonyTallies>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    organisms: Query<(Entity, &Serial, &Position, &SpeciesId, &InbornTrait)>,
) -> Result {
    let mut births = 0;
    for (organism, serial, &at, &colour, &inborn) in organisms.iter().sort::<&Serial>() {
        let Some(other) = partner(organism, at, &occupants) else { continue };
        let (_, their_serial, _, &their_colour, &their_inborn) = organisms.get(other)?;
        if their_serial < serial {
            continue;
        }
        let Some(child_colour) = child_colour((colour, inborn), (their_colour, their_inborn)) else {
            continue;
        };
        for _ in 0..traits::children(child_colour, &settings) {
            let vacant: Vec<_> =
                neighbours(at, &occupants).filter(|&next| occupants.at(next).is_empty()).collect();
            let Some(square) = dice.pick(&vacant) else { break };
            let child =
                commands.spawn((newborn(child_colour, square, &settings, &mut tallies, &mut dice), Newborn));
            // Rule 13: the square is taken at once, though Bevy spawns the child only after this system.
            occupants.list(child.id(), Some(square));
            journal.mark(Happening::Born, square);
            births += 1;
        }
    }
    journal.report(12, ColonyEvent::Bred { births });
    Ok(())
}

/// Rules 12 and 18: a pair breeds if it is of one colour, or if one is a blue disguised as the other's.
fn child_colour(
    (colour, inborn): (SpeciesId, InbornTrait),
    (their_colour, their_inborn): (SpeciesId, InbornTrait),
) -> Option<SpeciesId> {
    if colour == their_colour {
        Some(colour)
    } else if inborn == InbornTrait::Disguise(their_colour) || their_inborn == InbornTrait::Disguise(colour) {
        Some(BLUE)
    } else {
        None
    }
}

/// Rules 3, 13 and 16: a founder or a child comes last in the birth order, and draws its own traits.
pub fn newborn(
    colour: SpeciesId,
    position: Position,
    settings: &ColonySettings,
    tallies: &mut ColonyTallies,
    dice: &mut Dice,
) -> Organism {
    let serial = Serial(tallies.next_serial);
    tallies.next_serial += 1;
    tallies[colour].born += 1;
    tallies[colour].died_out = false;
    Organism {
        serial,
        position,
        colour,
        energy: traits::starting_energy(colour, settings),
        age: Age(0),
        inborn: traits::inborn_trait(colour, settings, dice),
        health: Health::Well,
    }
}

/// Rule 13: from the next tick on, a child is like any other organism.
pub fn forget_newborns(mut commands: Commands, children: Query<Entity, With<Newborn>>) {
    for child in &children {
        commands.entity(child).remove::<Newborn>();
    }
}

/// Calls a tick off before anything has happened in it, if its births might not fit in memory.
pub fn refuse_overgrowth(settings: Res<ColonySettings>, mut clock: ResMut<Clock>, organisms: Query<&Serial>) {
    if let Err(error) = settings.check_population(organisms.iter().len()) {
        clock.fail(error);
    }
}
