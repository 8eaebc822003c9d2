//! Starting a world, and saving and loading its cells. `pattern` has their stored form.

use std::{borrow::Cow, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    components::Neighbourhoods,
    engines,
    outlook::Outlook,
    pattern::{Cells, Pattern},
    settings::LifeSettings,
    soup,
};
use crate::sim::{Checks, Dice, ModelError, Storage, decode_first, encode};

pub const STORAGE: Storage = Storage { start, save, load };

/// Left in a new world, the cells that it starts with.
#[derive(Resource, Default)]
pub struct FirstCells(pub Arc<Pattern>);

/// Rule 4: the first cells lie over a random fill, if `density` asks for one.
fn start(world: &mut World) -> Result<(), ModelError> {
    let FirstCells(pattern) = world.remove_resource().unwrap_or_default();
    let settings = world.resource::<LifeSettings>().clone();
    let mut cells = admitted(&settings, &pattern.cells, false);
    if settings.is_random() {
        let soup = soup::fill(settings.starting_area(), settings.density, &mut world.resource_mut::<Dice>())?;
        cells = Cow::Owned(soup::overlay(soup, &cells)?);
    }
    install(world, &cells)
}

/// The cells, followed by a 1 if their states are those of History or Super.
fn save(world: &World) -> Vec<u8> {
    let mut bytes = encode(&engines::cells(world));
    bytes.extend(world.resource::<LifeSettings>().rule.is_marked().then_some(1));
    bytes
}

/// A pattern that overhangs the board moves to its middle, so that as little as possible is lost.
fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let settings = world.resource::<LifeSettings>();
    let (mut cells, rest): (Cells, _) = decode_first(bytes)?;
    if !settings.board.is_plane()
        && let Some(bounds) = cells.bounds()
        && !settings.board.rect().encloses(bounds)
    {
        cells = cells.moved(-bounds.centre());
    }
    let cells = admitted(settings, &cells, rest == [1]);
    install(world, &cells)
}

/// The cells that are on the board, in the states that they have under the rule.
fn admitted<'a>(
    LifeSettings { rule, board, .. }: &LifeSettings,
    cells: &'a Cells,
    were_marked: bool,
) -> Cow<'a, Cells> {
    match cells.with_states(|state| rule.adopt(state, were_marked)) {
        Cow::Borrowed(cells) => cells.cropped(*board),
        Cow::Owned(cells) => Cow::Owned(cells.cropped(*board).into_owned()),
    }
}

fn install(world: &mut World, cells: &Cells) -> Result<(), ModelError> {
    world.init_resource::<Neighbourhoods>();
    world.init_resource::<Outlook>();
    engines::install(world, cells)
}
