//! Who holds the cells, the entities or an accelerator, and handing them from one to the other.

use bevy_ecs::prelude::*;

use super::{
    entities::{self, Survey},
    fast::{self, Choice, Engine, EngineError},
    laws::Laws,
    outlook::Outlook,
};
use crate::{
    grid::{Point, Rect},
    limits::ENTITY_CELLS,
    models::life::pattern::{Blocks, Cells},
    sim::{Audience, Clock, Count, Journal, ModelError, grouped},
};

/// Under `auto`, a player's world leaves the entities above this many cells...
const EVERYDAY_CELLS: u64 = 24_000;
/// ...and comes back at this many, so that one near the line doesn't change hands every tick.
const RETURNING_CELLS: u64 = 20_000;
/// An advance of more than this many cells times ticks is a leap.
const EVERYDAY_WORK: u64 = 200_000;
/// Entities keep well inside the range of blocks, so that no step can carry them out of it.
const ENTITY_RANGE: Rect = Blocks::RANGE.grown(-(1 << 60));

/// Present when it holds the cells, and there are no cell entities.
#[derive(Resource)]
pub struct Accelerator(Box<dyn Engine>);

impl From<EngineError> for ModelError {
    fn from(error: EngineError) -> Self {
        Self(error.to_string())
    }
}

/// Sets an empty world up with its first cells.
pub fn install(world: &mut World, laws: Laws, cells: &Cells) -> Result<(), ModelError> {
    let choice = laws.accelerator;
    world.insert_resource(laws);
    world.init_resource::<Survey>();
    world.init_resource::<Outlook>();
    match choice {
        Some(choice) => hand_to_accelerator(world, choice, cells),
        None => hand_to_entities(world, cells),
    }
}

fn hand_to_accelerator(world: &mut World, choice: Choice, cells: &Cells) -> Result<(), ModelError> {
    let setup = world.resource::<Laws>().setup(world.resource::<Clock>().tick());
    let engine = fast::accelerator(choice, &setup, cells)?;
    entities::despawn_where(world, |_| true);
    world.insert_resource(Accelerator(engine));
    Ok(())
}

fn hand_to_entities(world: &mut World, cells: &Cells) -> Result<(), ModelError> {
    check_room(&cells.population(), cells.bounds())?;
    let blocks = cells.to_blocks().ok_or_else(too_far)?;
    entities::spawn(world, Point::ORIGIN, &blocks);
    world.remove_resource::<Accelerator>();
    Ok(())
}

fn check_room(population: &Count, bounds: Option<Rect>) -> Result<(), ModelError> {
    if *population > ENTITY_CELLS.into() {
        let (most, population) = (grouped(ENTITY_CELLS), grouped(population));
        return Err(ModelError(format!(
            "the entities engine holds {most} cells, not {population}; set `engine` to `auto`"
        )));
    }
    if bounds.is_some_and(|bounds| bounds.intersection(ENTITY_RANGE) != bounds) {
        Err(too_far())
    } else {
        Ok(())
    }
}

fn too_far() -> ModelError {
    ModelError("the cells lie too far out for the entities engine; set `engine` to `auto`".to_owned())
}

/// Under `auto`, a watched world of everyday size plays as entities, and all else is accelerated.
pub fn choose_engine(world: &mut World) {
    let accelerated = world.contains_resource::<Accelerator>();
    let watched = world.resource::<Journal>().audience() != Audience::Nobody;
    if accelerated && !watched {
        return;
    }
    let population = population(world);
    let is_leap = || (&population + 100u32) * world.resource::<Clock>().due() > EVERYDAY_WORK.into();
    let outcome = match world.resource::<Laws>().accelerator {
        None => check_room(&population, None),
        Some(choice) if !accelerated && (population > EVERYDAY_CELLS.into() || is_leap()) => {
            hand_to_accelerator(world, choice, &cells(world))
        }
        Some(_) if accelerated && !is_leap() => return prefer_entities(world),
        Some(_) => Ok(()),
    };
    if let Err(error) = outcome {
        world.resource_mut::<Clock>().fail(error);
    }
}

/// Under `auto`, hands a world of everyday size to the entities.
pub fn prefer_entities(world: &mut World) {
    let is_auto = matches!(world.resource::<Laws>().accelerator, Some(Choice::Auto));
    let is_everyday = |engine: &dyn Engine| {
        let population = engine.population();
        population <= RETURNING_CELLS.into() && check_room(&population, engine.bounds()).is_ok()
    };
    if let Some(cells) =
        accelerator(world).filter(|&engine| is_auto && is_everyday(engine)).map(Engine::cells)
    {
        // Should the entities refuse them, the accelerator still has the cells.
        hand_to_entities(world, &cells).ok();
    }
}

/// Whether the tick is the entities' to run.
pub fn entities_are_due(accelerator: Option<Res<Accelerator>>, clock: Res<Clock>) -> bool {
    accelerator.is_none() && clock.is_mid_tick()
}

/// An accelerator runs all the ticks that are due at once.
pub fn accelerate(
    accelerator: Option<ResMut<Accelerator>>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    let Some(mut accelerator) = accelerator else { return };
    let advanced = accelerator.0.advance(clock.due(), clock.stop());
    journal.explain(|| format!("The {} engine computes births and deaths in one go.", accelerator.0.name()));
    clock.finish_ticks(&advanced.generations);
    if let Some(error) = advanced.error {
        clock.fail(error.into());
    }
}

pub fn accelerator(world: &World) -> Option<&dyn Engine> {
    world.get_resource::<Accelerator>().map(|accelerator| &*accelerator.0)
}

pub fn population(world: &World) -> Count {
    accelerator(world).map_or_else(|| entities::population(world).into(), Engine::population)
}

pub fn bounds(world: &World) -> Option<Rect> {
    accelerator(world).map_or_else(|| cells(world).bounds(), Engine::bounds)
}

pub fn cells(world: &World) -> Cells {
    accelerator(world).map_or_else(
        || Cells::Blocks(entities::gather(world, Rect::EVERYWHERE, Point::ORIGIN)),
        Engine::cells,
    )
}

/// See [`Engine::copy`].
pub fn copy(world: &World, rect: Rect) -> Result<Blocks, ModelError> {
    if rect.width().max(rect.height()) > Blocks::RANGE.right {
        return Err(ModelError("a selection can be at most 2^62 cells across; select less".to_owned()));
    }
    accelerator(world)
        .map_or_else(|| Ok(entities::gather(world, rect, rect.corner())), |engine| Ok(engine.copy(rect)?))
}

/// See [`Engine::clear`].
pub fn clear(world: &mut World, rect: Rect) -> Result<(), ModelError> {
    match world.get_resource_mut::<Accelerator>() {
        _ if rect.is_empty() => {}
        Some(mut accelerator) => accelerator.0.clear(rect)?,
        None => entities::despawn_where(world, |point| rect.contains(point)),
    }
    Ok(())
}

/// See [`Engine::stamp`].
pub fn stamp(world: &mut World, at: Point, stamped: &Blocks) -> Result<(), ModelError> {
    if !world.contains_resource::<Accelerator>() {
        let population = entities::population(world) + stamped.population();
        let room = check_room(&population.into(), stamped.bounds().map(|bounds| bounds.moved(at)));
        match world.resource::<Laws>().accelerator {
            Some(choice) if room.is_err() || population > EVERYDAY_CELLS => {
                hand_to_accelerator(world, choice, &cells(world))?;
            }
            _ => room?,
        }
    }
    match world.get_resource_mut::<Accelerator>() {
        Some(mut accelerator) => accelerator.0.stamp(at, stamped)?,
        None => entities::spawn(world, at, stamped),
    }
    Ok(())
}
