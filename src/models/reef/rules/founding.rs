//! The start of a reef: rules 1 and 3. Both engines are founded by these.

use super::{breeding::varied, prelude::*};
use crate::{
    grid::Rect,
    models::reef::engines::{contents, contents_mut},
    sim::{Chance, share},
};

/// Fills an empty area as though it were the board, with its share of the founders.
pub fn populate(In(area): In<Area>, world: &mut World) {
    world.resource_scope(|world, mut plankton: Mut<Plankton>| {
        // Rule 1: each square has plankton with chance one half.
        let mut dice = world.resource_mut::<Dice>();
        area.squares().zip(dice.tosses(Chance::HALF)).for_each(|(at, is_there)| plankton.set(at, is_there));
    });

    let (settings, rect) = (world.resource::<ReefSettings>().clone(), area.0);
    let founders = (0..).zip(&settings.species).flat_map(|(id, species)| {
        std::iter::repeat_n(SpeciesId(id), share(species.start, rect, settings.size))
    });
    for species in founders {
        let at = vacant_square(world, rect);
        add_founder(world, species, at);
    }
}

/// Rule 3: founders start on distinct random squares.
fn vacant_square(world: &mut World, rect: Rect) -> Position {
    loop {
        let mut dice = world.resource_mut::<Dice>();
        let [x, y] = [rect.width(), rect.height()].map(|side| dice.below(side as usize) as i64);
        let at = Position::new(rect.left as i64 + x, rect.top as i64 + y);
        if contents(world).is_vacant(at) {
            return at;
        }
    }
}

/// Rule 3: a founder has a random energy, and its species' genes give or take the `spread`.
pub fn add_founder(world: &mut World, species: SpeciesId, position: Position) {
    let SpeciesSettings { breeds_at, speed, shade, spread, .. } = world.resource::<ReefSettings>()[species];
    let mut dice = world.resource_mut::<Dice>();
    let energy = Energy(1 + dice.below(breeds_at as usize) as u32);
    let speed = varied(speed, spread, SPEEDS, &mut dice);
    let shade = varied(shade, spread, SHADES, &mut dice);

    let serial = world.resource_mut::<ReefTallies>().enrol(species);
    let itself = serial.0 as u32;
    contents_mut(world).place(Animal {
        serial,
        position,
        species,
        energy,
        age: Age(0),
        speed: SpeedGene(speed),
        shade: ShadeGene(shade),
        ancestry: Ancestry { generation: 0, founder: itself, parent: itself, parent_genes: [speed, shade] },
        fate: Fate::Free,
    });
}
