//! The start of a colony: rules 4, 25 and 28. Both engines are founded by these.

use super::{board::is_within, breeding::newborn, prelude::*};
use crate::{
    grid::{Point, Rect},
    models::colony::engines::{contents, contents_mut},
    sim::{Urn, positions, share},
};

/// For each colour, `0.5 + 0.33 sin θ` and `0.5 - 0.33 cos θ` in billionths, where θ goes round in fifths of
/// a turn. They are written out because platforms round sines differently.
const HOMES: [(i128, i128); 5] = [
    (500_000_000, 170_000_000),
    (813_848_650, 398_024_392),
    (693_969_133, 766_975_608),
    (306_030_867, 766_975_608),
    (186_151_350, 398_024_392),
];

/// Fills an empty area as though it were the board, with its share of the founders.
pub fn populate(In(area): In<Area>, world: &mut World) {
    let settings = *world.resource::<ColonySettings>();
    place_founders(world, area.0, &settings);
    scatter_food(world, area, &settings);
}

/// Rule 4: founders get a random birth order, and a random vacant square each.
fn place_founders(world: &mut World, rect: Rect, settings: &ColonySettings) {
    let founders = |(colour, count)| std::iter::repeat_n(colour, share(count, rect, settings.size));
    let mut birth_order: Vec<SpeciesId> =
        COLOURS.into_iter().zip(settings.founders).flat_map(founders).collect();
    world.resource_mut::<Dice>().shuffle(&mut birth_order);

    let mut anywhere: Urn = positions(rect).collect();
    let mut homelands = HOMES.map(|home| homeland(home, rect, settings.cluster));
    for colour in birth_order {
        let homeland = &mut homelands[usize::from(colour.0)];
        if let Some(at) = draw_vacant(world, homeland).or_else(|| draw_vacant(world, &mut anywhere)) {
            add_founder(world, colour, at);
        }
    }
}

/// Rule 25: each square may start with food.
fn scatter_food(world: &mut World, area: Area, settings: &ColonySettings) {
    for at in area.squares() {
        if world.resource_mut::<Dice>().happens(settings.food) {
            contents_mut(world).set_food(at, settings.food_amount);
        }
    }
}

/// Rule 28: the squares at most `cluster` from a colour's home, or none if `cluster` is 0.
fn homeland((east, south): (i128, i128), rect: Rect, cluster: u32) -> Urn {
    let offset = Point::new(rect.width() * east / 1_000_000_000, rect.height() * south / 1_000_000_000);
    let home = rect.corner() + offset;
    let near = positions(Rect::at(home).grown(cluster.into()).intersection(rect));
    let home = Position::new(home.x as i64, home.y as i64);
    near.filter(|&at| cluster > 0 && is_within(cluster, home, at)).collect()
}

/// A square may be in several urns, so one that is drawn may have been taken.
fn draw_vacant(world: &mut World, urn: &mut Urn) -> Option<Position> {
    loop {
        let at = urn.draw(&mut world.resource_mut::<Dice>())?;
        if contents(world).count_at(at) == 0 {
            return Some(at);
        }
    }
}

/// Puts a new organism that has no parents on a square that has room.
pub fn add_founder(world: &mut World, colour: SpeciesId, at: Position) {
    let (settings, mut tallies) = (*world.resource::<ColonySettings>(), *world.resource::<ColonyTallies>());
    let founder = newborn(colour, at, &settings, &mut tallies, &mut world.resource_mut::<Dice>());
    *world.resource_mut::<ColonyTallies>() = tallies;
    contents_mut(world).place(founder);
}
