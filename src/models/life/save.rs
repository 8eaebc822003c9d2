//! Starting a world, and saving and loading its cells. `pattern` has their stored form.

use std::{borrow::Cow, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    components::Neighbourhoods,
    engines,
    outlook::Outlook,
    pattern::{Blocks, Cells, Pattern},
    settings::LifeSettings,
    soup,
};
use crate::{
    grid::Point,
    sim::{Checks, Dice, ModelError, Storage, decode, encode},
};

pub const STORAGE: Storage = Storage { start, save: |world| encode(&engines::cells(world)), load };

/// Left in a new world, the cells that it starts with.
#[derive(Resource, Default)]
pub struct FirstCells(pub Arc<Pattern>);

/// Rule 4: the first cells lie over a random fill, if `density` asks for one.
fn start(world: &mut World) -> Result<(), ModelError> {
    let FirstCells(pattern) = world.remove_resource().unwrap_or_default();
    let settings = world.resource::<LifeSettings>().clone();
    let mut cells = admitted(&settings, &pattern.cells);
    if settings.is_random() {
        let soup = soup::fill(settings.starting_area(), settings.density, &mut world.resource_mut::<Dice>())?;
        cells = Cow::Owned(soup::overlay(soup, &cells)?);
    }
    install(world, &cells)
}

/// A pattern that overhangs the board moves to its middle, so that as little as possible is lost.
fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let (settings, mut cells) = (world.resource::<LifeSettings>(), decode::<Cells>(bytes)?);
    if !settings.board.is_plane()
        && let Some(bounds) = cells.bounds()
        && bounds.intersection(settings.board.rect()) != bounds
    {
        cells = cells.moved(Point::ORIGIN - bounds.centre());
    }
    let cells = admitted(settings, &cells);
    install(world, &cells)
}

/// The cells that are on the board and in a state that the rule has.
fn admitted<'a>(settings: &LifeSettings, cells: &'a Cells) -> Cow<'a, Cells> {
    let has = |state: u8| u16::from(state) < settings.rule.states();
    match cells {
        Cells::Blocks(blocks) if !blocks.dying().all(|(_, _, state)| has(state)) => {
            let known: Blocks = blocks.iter().filter(|&(_, _, state)| has(state)).collect();
            Cow::Owned(Cells::Blocks(known.cropped(settings.board.rect())))
        }
        _ => cells.cropped(settings.board),
    }
}

fn install(world: &mut World, cells: &Cells) -> Result<(), ModelError> {
    world.init_resource::<Neighbourhoods>();
    world.init_resource::<Outlook>();
    engines::install(world, cells)
}
