//! What sets the colours apart: rules 16 to 24.

use super::prelude::*;
use crate::sim::Chance;

/// Rules 17 and 18: white is born immune to a random other colour, and blue disguised as one.
pub fn inborn_trait(colour: SpeciesId, settings: &ColonySettings, dice: &mut Dice) -> InbornTrait {
    let mut other_colour = || SpeciesId((colour.0 + 1 + dice.below(4) as u8) % 5);
    match colour {
        WHITE if settings.traits.combat => InbornTrait::Immunity(other_colour()),
        BLUE if settings.traits.combat => InbornTrait::Disguise(other_colour()),
        _ => InbornTrait::None,
    }
}

/// Rule 19: black comes back from one death in four.
pub fn revives(colour: SpeciesId, settings: &ColonySettings, dice: &mut Dice) -> bool {
    colour == BLACK && settings.traits.combat && dice.happens(Chance::new(0.25))
}

/// Rules 20 and 24: red deals 1 more damage for each set of traits.
pub fn damage(colour: SpeciesId, settings: &ColonySettings) -> u32 {
    if colour == RED { 1 + sets_in_play(settings) } else { 1 }
}

/// Rules 20 and 24: green is born with 3 more energy for each set of traits.
pub fn starting_energy(colour: SpeciesId, settings: &ColonySettings) -> Energy {
    let bonus = if colour == GREEN { 3 * sets_in_play(settings) } else { 0 };
    Energy(settings.energy + bonus)
}

/// Rule 21: white lives twice as long.
pub fn lifespan(colour: SpeciesId, settings: &ColonySettings) -> u32 {
    if colour == WHITE && settings.traits.attributes { 2 * settings.lifespan } else { settings.lifespan }
}

/// Rule 22: blue moves twice.
pub fn steps(colour: SpeciesId, settings: &ColonySettings) -> u32 {
    if colour == BLUE && settings.traits.attributes { 2 } else { 1 }
}

/// Rule 23: black has twins.
pub fn children(colour: SpeciesId, settings: &ColonySettings) -> u32 {
    if colour == BLACK && settings.traits.attributes { 2 } else { 1 }
}

fn sets_in_play(settings: &ColonySettings) -> u32 {
    u32::from(settings.traits.combat) + u32::from(settings.traits.attributes)
}
