//! Life's frames.

use bevy_ecs::prelude::*;

use super::{
    components::{Cell, DEAD, serial},
    engines, entities,
    fast::LifeEngine,
    pattern::Rule,
    settings::LifeSettings,
};
use crate::{
    grid::{Point, View},
    sim::{Age, Creature, Frame, Seat, Texel},
};

/// Accelerators keep no ages, so their cells are drawn as of this one.
const UNKNOWN_AGE: Age = Age(3);
/// A shrunk view of no more cells than this shows their states. A larger one shows only how many they are.
const MOST_TOLD_APART: u128 = 1 << 23;

pub fn draw(world: &World, frame: &mut Frame) {
    let (view, rule) = (frame.view, &world.resource::<LifeSettings>().rule);
    let Some(engine) = engines::accelerator(world) else {
        return entities::for_each(world, |position, Cell(state), age| {
            if let Some(index) = view.texel(position.into()) {
                show(frame, rule, index, state, age);
            }
        });
    };
    let shows_states = view.shrink == 0 || rule.states() > 2 && view.rect().area() <= MOST_TOLD_APART;
    if !shows_states {
        for (index, share) in occupied(engine, view) {
            // Even one cell in a vast square has to be seen.
            frame.ground[index] =
                Texel { species: 0, strength: share.saturating_add(135), maturity: 128, shade: None };
        }
        return;
    }
    let unshrunk = View::covering(view.rect(), 0);
    for (index, state) in occupied(engine, unshrunk) {
        let (x, y) = (index % unshrunk.width as usize, index / unshrunk.width as usize);
        show(frame, rule, (y >> view.shrink) * view.width as usize + (x >> view.shrink), state, UNKNOWN_AGE);
    }
}

/// The index and the value of each texel that an engine draws something in.
fn occupied(engine: &dyn LifeEngine, view: View) -> impl Iterator<Item = (usize, u8)> {
    let mut raster = vec![DEAD; view.texels()];
    engine.draw(view, &mut raster);
    raster.into_iter().enumerate().filter(|&(_, value)| value != DEAD)
}

/// Where cells share a texel, a live one shows before a mark, and then the lowest state.
#[inline]
fn show(frame: &mut Frame, rule: &Rule, index: usize, state: u8, Age(age): Age) {
    let (view, species, maturity) = (frame.view, state - 1, (255 - 255 * 3 / (age.min(1000) + 3)) as u8);
    let rank = |state: u8| (!rule.counts(state), state);
    if let Some(creatures) = &mut frame.creatures {
        let at = view.corner
            + Point::new((index % view.width as usize) as i128, (index / view.width as usize) as i128);
        creatures.push(Creature {
            serial: serial(at),
            at,
            species,
            vigour: 255,
            maturity,
            seat: Seat::Alone,
            genes: None,
        });
    } else if frame.ground[index].strength == 0 || rank(state) < rank(frame.ground[index].species + 1) {
        frame.ground[index] = Texel { species, strength: 255, maturity, shade: None };
    }
}
