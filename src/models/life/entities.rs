//! The everyday engine: each cell is an entity, born in Breed and despawned in Die.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::laws::Laws;
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    models::life::pattern::Blocks,
    sim::{Age, Clock, Happening, Journal, Position, Serial},
};

pub const DEAD: u8 = 0;
pub const ALIVE: u8 = 1;

/// A cell that is [`ALIVE`] or, under a Generations rule, in one of the dying states above that.
#[derive(Component, Clone, Copy, Debug)]
#[require(Age)]
pub struct Cell(pub u8);

/// Every square that holds or touches a cell, as it was before anyone was born or died.
#[derive(Resource, Default)]
pub struct Survey(FxHashMap<Position, Square>);

#[derive(Clone, Copy, Default)]
struct Square {
    state: u8,
    /// A bit for each live neighbour, in the order of [`NEIGHBOURS`].
    neighbours: u8,
}

/// Cells neither move, feed nor fight.
pub fn stay(mut journal: ResMut<Journal>) {
    journal.explain(|| "Cells neither move, feed nor fight.".to_owned());
}

/// Each live cell tells the eight squares around it that it is there.
pub fn count_neighbours(laws: Res<Laws>, cells: Query<(&Position, &Cell)>, mut survey: ResMut<Survey>) {
    survey.0.clear();
    for (&position, &Cell(state)) in &cells {
        survey.0.entry(position).or_default().state = state;
        if state != ALIVE {
            continue;
        }
        for (direction, (dx, dy)) in NEIGHBOURS.into_iter().enumerate() {
            let observer = Position::new(position.x - dx, position.y - dy);
            if let Some(observer) = laws.board.locate(observer.into()).and_then(Position::of) {
                survey.0.entry(observer).or_default().neighbours |= 1 << direction;
            }
        }
    }
}

/// An empty square with the right neighbours, three in Conway's rule, gets a cell.
pub fn be_born(
    laws: Res<Laws>,
    clock: Res<Clock>,
    survey: Res<Survey>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let odd = clock.tick().bit(0);
    let is_birth =
        |square: &Square| square.state == DEAD && laws.rule.next(DEAD, square.neighbours, odd) == ALIVE;
    let births: Vec<_> =
        survey.0.iter().filter(|(_, square)| is_birth(square)).map(|(&at, _)| (at, Cell(ALIVE))).collect();
    births.iter().for_each(|&(at, _)| journal.mark(Happening::Born, at));
    journal.explain(|| {
        format!("Empty squares with the right number of neighbours get a cell: {} born.", births.len())
    });
    commands.spawn_batch(births);
}

/// A cell without the right neighbours, two or three in Conway's rule, dies. The others grow older.
pub fn die(
    laws: Res<Laws>,
    survey: Res<Survey>,
    mut cells: Query<(Entity, &Position, &mut Cell, &mut Age)>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let odd = clock.tick().bit(0);
    let mut deaths = 0;
    for (entity, &position, mut cell, mut age) in &mut cells {
        let Square { state, neighbours } = survey.0[&position];
        let is_newborn = state == DEAD;
        if is_newborn {
            continue;
        }
        cell.0 = laws.rule.next(state, neighbours, odd);
        age.grow();
        if cell.0 == DEAD {
            journal.died(
                serial(position.into()),
                position,
                cause_of_death(state, neighbours & laws.rule.neighbourhood_mask()),
            );
            commands.entity(entity).despawn();
            deaths += 1;
        }
    }
    journal.explain(|| format!("Cells with too few or too many neighbours die: {deaths} gone."));
    clock.finish_tick();
}

fn cause_of_death(state: u8, neighbours: u8) -> &'static str {
    match (state, neighbours.count_ones()) {
        (ALIVE, 0 | 1) => "died of loneliness",
        (ALIVE, 2 | 3) => "had the wrong neighbours for this rule",
        (ALIVE, _) => "died of overcrowding",
        _ => "faded away",
    }
}

/// A cell never moves, so its square names it.
pub fn serial(at: Point) -> Serial {
    Serial((at.x as u64) << 32 | u64::from(at.y as u32))
}

pub fn for_each(world: &World, mut visit: impl FnMut(Position, Cell, Age)) {
    if let Some(mut cells) = world.try_query::<(&Position, &Cell, &Age)>() {
        cells.iter(world).for_each(|(&position, &cell, &age)| visit(position, cell, age));
    }
}

pub fn population(world: &World) -> u64 {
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

pub fn despawn_where(world: &mut World, is_doomed: impl Fn(Point) -> bool) {
    let mut cells = world.query_filtered::<(Entity, &Position), With<Cell>>();
    let doomed: Vec<_> =
        cells.iter(world).filter(|&(_, &at)| is_doomed(at.into())).map(|(entity, _)| entity).collect();
    for entity in doomed {
        world.despawn(entity);
    }
}

/// Spawns cells with their origin at `at`, in place of any on the same squares.
pub fn spawn(world: &mut World, at: Point, cells: &Blocks) {
    despawn_where(world, |point| Position::of(point - at).is_some_and(|own| cells.get(own.x, own.y) != DEAD));
    let placed = |(x, y, state)| Some((Position::of(at + Position::new(x, y).into())?, Cell(state)));
    world.spawn_batch(cells.iter().filter_map(placed));
}
