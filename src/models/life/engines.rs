//! Choosing between the entities and an accelerator, and reading and editing the cells in either.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    entities,
    error::LifeError,
    fast::{self, Choice, LifeEngine},
    pattern::{Blocks, Cells, Rule},
    settings::LifeSettings,
};
use crate::{
    grid::{Point, Rect},
    limits::ENTITY_CELLS,
    sim::{self, Audience, Clock, Count, Journal, ModelError},
};

/// Under `auto`, a player's world leaves the entities above this many cells...
const EVERYDAY_CELLS: u64 = 24_000;
/// ...and comes back at this many, so that one near the line isn't handed over every tick.
const RETURNING_CELLS: u64 = 20_000;
/// An advance of more than this many cells times ticks is a leap.
const EVERYDAY_WORK: u64 = 200_000;
/// Under a rule of long range, the entities hold no more cells than are as much work as this many.
const LONGEST_ENTITY_TICK: u64 = 16 * ENTITY_CELLS;
/// Entities keep well inside the range of blocks, so that no step can carry them out of it.
const ENTITY_RANGE: Rect = Blocks::RANGE.grown(-(1 << 60));

/// Present when it holds the cells, and there are no cell entities.
#[derive(Resource)]
pub struct FastEngine(Box<dyn LifeEngine>);

#[derive(Serialize)]
#[serde(tag = "EngineEvent")]
enum EngineEvent {
    WholeTick { engine: &'static str },
}

/// The accelerator that the settings ask for, unless a program has changed the rules.
pub fn choice(world: &World) -> Option<Choice> {
    world.resource::<LifeSettings>().accelerator.filter(|_| !has_changed_rules(world))
}

pub fn has_changed_rules(world: &World) -> bool {
    matches!(world.resource(), sim::Accelerator::None)
}

/// Gives an empty world its cells.
pub fn install(world: &mut World, cells: &Cells) -> Result<(), ModelError> {
    world.resource::<LifeSettings>().check_board()?;
    match choice(world) {
        Some(choice) => hand_to_accelerator(world, choice, cells),
        None => hand_to_entities(world, cells),
    }
}

fn hand_to_accelerator(world: &mut World, choice: Choice, cells: &Cells) -> Result<(), ModelError> {
    let setup = world.resource::<LifeSettings>().setup(world.resource::<Clock>().tick());
    let engine = fast::accelerator(choice, &setup, cells)?;
    entities::despawn_where(world, |_| true);
    world.insert_resource(FastEngine(engine));
    Ok(())
}

fn hand_to_entities(world: &mut World, cells: &Cells) -> Result<(), ModelError> {
    check_room(world, &cells.population(), cells.bounds())?;
    let blocks = cells.to_blocks().ok_or(LifeError::TooFarForEntities)?;
    entities::spawn(world, Point::ORIGIN, &blocks);
    world.remove_resource::<FastEngine>();
    Ok(())
}

/// How many cells, as entities, are as much work as so many that look only at their eight neighbours.
fn equal_work(world: &World, cells: u64) -> u64 {
    let LifeSettings { rule: Rule::Larger(rule), board, .. } = world.resource::<LifeSettings>() else {
        return cells;
    };
    let empty_squares = if rule.has_b0() { board.rect().area().min(u64::MAX.into()) as u64 } else { 0 };
    (8 * cells).saturating_sub(empty_squares) / (8 + u64::from(rule.squares()))
}

fn check_room(world: &World, population: &Count, bounds: Option<Rect>) -> Result<(), ModelError> {
    let most = equal_work(world, LONGEST_ENTITY_TICK).min(ENTITY_CELLS);
    if *population > most.into() || most == 0 {
        return Err(LifeError::TooManyEntities { most, population: population.to_string() }.into());
    }
    if bounds.is_some_and(|bounds| !ENTITY_RANGE.encloses(bounds)) {
        Err(LifeError::TooFarForEntities.into())
    } else {
        Ok(())
    }
}

/// Under `auto`, a watched world of everyday size plays as entities, and all else is accelerated.
pub fn choose_engine(world: &mut World) {
    let accelerated = world.contains_resource::<FastEngine>();
    let watched = world.resource::<Journal>().audience() != Audience::Nobody;
    if accelerated && !watched {
        return;
    }
    let population = accelerator(world).map_or_else(|| entities::count(world).into(), LifeEngine::population);
    let is_leap =
        || (&population + 100u32) * world.resource::<Clock>().due() > equal_work(world, EVERYDAY_WORK).into();
    let outcome = match choice(world) {
        None => check_room(world, &population, None),
        Some(choice)
            if !accelerated
                && (population > equal_work(world, EVERYDAY_CELLS).into()
                    || !watched
                    || is_leap()
                    || !wants_entities(world)) =>
        {
            hand_to_accelerator(world, choice, &cells(world))
        }
        Some(_) if accelerated && !is_leap() => return prefer_entities(world),
        Some(_) => Ok(()),
    };
    if let Err(error) = outcome {
        world.resource_mut::<Clock>().fail(error);
    }
}

/// Under `auto`, and in slow motion under any engine.
fn wants_entities(world: &World) -> bool {
    choice(world) == Some(Choice::Auto) || world.resource::<Journal>().audience() == Audience::SlowMotion
}

/// Hands a world of everyday size to the entities, where they are wanted.
pub fn prefer_entities(world: &mut World) {
    let is_everyday = |engine: &dyn LifeEngine| {
        let most = equal_work(world, RETURNING_CELLS);
        most > 0 && engine.holds_at_most(most) && check_room(world, &Count::ZERO, engine.bounds()).is_ok()
    };
    if let Some(cells) = accelerator(world)
        .filter(|&engine| wants_entities(world) && is_everyday(engine))
        .map(LifeEngine::cells)
    {
        // Should the entities refuse them, the accelerator still has the cells.
        hand_to_entities(world, &cells).ok();
    }
}

/// An accelerator runs all the ticks that are due at once.
pub fn accelerate(
    accelerator: Option<ResMut<FastEngine>>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    let Some(mut accelerator) = accelerator.filter(|_| clock.is_mid_tick()) else { return };
    let advanced = accelerator.0.advance(clock.due(), clock.stop());
    journal.report(2, EngineEvent::WholeTick { engine: accelerator.0.name() });
    clock.finish_ticks(&advanced.generations);
    if let Some(error) = advanced.error {
        clock.fail(error);
    }
}

pub fn accelerator(world: &World) -> Option<&dyn LifeEngine> {
    world.get_resource::<FastEngine>().map(|accelerator| &*accelerator.0)
}

pub fn accelerator_name(world: &World) -> Option<&'static str> {
    accelerator(world).map(LifeEngine::name)
}

pub fn population(world: &World) -> Count {
    accelerator(world).map_or_else(|| entities::population(world).into(), LifeEngine::population)
}

pub fn bounds(world: &World) -> Option<Rect> {
    accelerator(world).map_or_else(|| cells(world).bounds(), LifeEngine::bounds)
}

pub fn cells(world: &World) -> Cells {
    accelerator(world).map_or_else(
        || Cells::Blocks(entities::gather(world, Rect::EVERYWHERE, Point::ORIGIN)),
        LifeEngine::cells,
    )
}

/// See [`LifeEngine::copy`].
pub fn copy(world: &World, rect: Rect) -> Result<Blocks, ModelError> {
    if rect.longer_side() > Blocks::RANGE.right {
        return Err(LifeError::SelectionTooLarge.into());
    }
    accelerator(world)
        .map_or_else(|| Ok(entities::gather(world, rect, rect.corner())), |engine| Ok(engine.copy(rect)?))
}

/// See [`LifeEngine::clear`].
pub fn clear(world: &mut World, rect: Rect) -> Result<(), ModelError> {
    match world.get_resource_mut::<FastEngine>() {
        _ if rect.is_empty() => {}
        Some(mut accelerator) => accelerator.0.clear(rect)?,
        None => entities::despawn_where(world, |point| rect.contains(point)),
    }
    Ok(())
}

/// See [`LifeEngine::stamp`].
pub fn stamp(world: &mut World, at: Point, stamped: &Blocks) -> Result<(), ModelError> {
    if !world.contains_resource::<FastEngine>() {
        let population = entities::count(world) + stamped.population();
        let room = check_room(world, &population.into(), stamped.bounds().map(|bounds| bounds.moved(at)));
        match choice(world) {
            Some(choice) if room.is_err() || population > equal_work(world, EVERYDAY_CELLS) => {
                hand_to_accelerator(world, choice, &cells(world))?;
            }
            _ => room?,
        }
    }
    match world.get_resource_mut::<FastEngine>() {
        Some(mut accelerator) => accelerator.0.stamp(at, stamped)?,
        None => entities::spawn(world, at, stamped),
    }
    Ok(())
}
