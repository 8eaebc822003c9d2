//! The start of a colony: its founders and its first food.

use bevy_ecs::prelude::*;

use super::{
    food::Food,
    land::Land,
    neighbours::is_within,
    organism::{self, Colour},
    rules::Rules,
};
use crate::{
    grid::{Point, Rect},
    sim::{Dice, Position, Urn, positions, share},
};

/// Rule 28: for each colour, `0.5 + 0.33 sin θ` and `0.5 - 0.33 cos θ` in billionths, where θ goes round
/// in fifths of a turn. They are written out because platforms round sines differently.
const HOMES: [(i128, i128); 5] = [
    (500_000_000, 170_000_000),
    (813_848_650, 398_024_392),
    (693_969_133, 766_975_608),
    (306_030_867, 766_975_608),
    (186_151_350, 398_024_392),
];

/// Founds an empty rectangle as though it were the board, with its share of the founders.
pub fn populate(world: &mut World, rect: Rect) {
    let rules = *world.resource::<Rules>();
    let mut anywhere: Urn = positions(rect).collect();
    let mut homelands = Colour::ALL.map(|colour| homeland(colour, rect, rules.cluster));
    for colour in birth_order(world, &rules, rect) {
        let homeland = &mut homelands[colour as usize];
        if let Some(at) = draw_vacant(world, homeland).or_else(|| draw_vacant(world, &mut anywhere)) {
            organism::add(world, colour, at);
        }
    }
    // Rule 25: initial food.
    for at in positions(rect) {
        if world.resource_mut::<Dice>().happens(rules.food) {
            world.resource_mut::<Food>().add(at, rules.food_amount);
        }
    }
}

/// Rule 4: founders are shuffled into a birth order.
fn birth_order(world: &mut World, rules: &Rules, rect: Rect) -> Vec<Colour> {
    let board = world.resource::<Land>().size();
    let founders = |colour| std::iter::repeat_n(colour, share(rules.founders[colour as usize], rect, board));
    let mut order: Vec<Colour> = Colour::ALL.into_iter().flat_map(founders).collect();
    world.resource_mut::<Dice>().shuffle(&mut order);
    order
}

/// Rule 28: the squares at most `cluster` from a colour's home, or none if there is no clustering.
fn homeland(colour: Colour, rect: Rect, cluster: u32) -> Urn {
    let (east, south) = HOMES[colour as usize];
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
        if world.resource::<Land>().is_vacant(at) {
            return Some(at);
        }
    }
}
