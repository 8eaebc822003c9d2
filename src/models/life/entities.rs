//! Reading and editing the cells while they are entities.

use bevy_ecs::prelude::*;

use super::{
    components::{Cell, DEAD},
    pattern::Blocks,
    settings::LifeSettings,
};
use crate::{
    grid::{Point, Rect},
    sim::{Age, Position},
};

pub fn for_each(world: &World, mut visit: impl FnMut(Position, Cell, Age)) {
    if let Some(mut cells) = world.try_query::<(&Position, &Cell, &Age)>() {
        cells.iter(world).for_each(|(&position, &cell, &age)| visit(position, cell, age));
    }
}

/// Those that are alive, or dying. Marks don't count.
pub fn population(world: &World) -> u64 {
    let (rule, mut population) = (&world.resource::<LifeSettings>().rule, 0);
    if !rule.is_marked() {
        return count(world);
    }
    for_each(world, |_, Cell(state), _| population += u64::from(rule.counts(state)));
    population
}

pub fn count(world: &World) -> u64 {
    world.try_query::<&Cell>().map_or(0, |mut cells| cells.iter(world).len() as u64)
}

/// The cells of `rect`, with `origin` moved to the origin.
pub fn gather(world: &World, rect: Rect, origin: Point) -> Blocks {
    let mut blocks = Blocks::default();
    for_each(world, |position, Cell(state), _| {
        if rect.contains(position.into()) {
            let at = Point::from(position) - origin;
            blocks.set(at.x as i64, at.y as i64, state);
        }
    });
    blocks
}

pub fn despawn_where(world: &mut World, is_unwanted: impl Fn(Point) -> bool) {
    let mut cells = world.query_filtered::<(Entity, &Position), With<Cell>>();
    let unwanted: Vec<_> =
        cells.iter(world).filter(|&(_, &at)| is_unwanted(at.into())).map(|(entity, _)| entity).collect();
    for entity in unwanted {
        world.despawn(entity);
    }
}

/// Spawns cells with their origin at `at`, in place of any on the same squares.
pub fn spawn(world: &mut World, at: Point, cells: &Blocks) {
    despawn_where(world, |point| Position::of(point - at).is_some_and(|own| cells.get(own.x, own.y) != DEAD));
    let placed = |(x, y, state)| Some((Position::of(at + Position::new(x, y).into())?, Cell(state)));
    world.spawn_batch(cells.iter().filter_map(placed));
}
