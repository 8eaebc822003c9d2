//! Edits, the same on every engine.

use bevy_ecs::prelude::*;

use super::{
    engines, error::LifeError, outlook::Outlook, pattern::Blocks, placement, settings::LifeSettings, soup,
};
use crate::{
    grid::{Point, Rect},
    sim::{Chance, Dice, Edit, ModelError, Simulation},
};

/// The edits that only Life has.
#[derive(Clone, Debug, PartialEq)]
pub enum PatternEdit {
    /// Writes cells with their origin at `at`, whatever is there.
    Stamp { at: Point, cells: Blocks },
    /// Puts every shape on a random free place, or none if one has no room.
    Scatter { shapes: Vec<Blocks>, within: Rect },
}

impl PatternEdit {
    /// As [`Simulation::edit`].
    pub fn apply(&self, life: &mut Simulation) -> Result<(), ModelError> {
        life.edit_with(|world| {
            let board = world.get_resource::<LifeSettings>().ok_or(LifeError::OnlyLife)?.board.rect();
            world.insert_resource(Outlook::default());
            match self {
                Self::Stamp { at, cells } => placement::stamp(world, *at, cells),
                Self::Scatter { shapes, within } => {
                    placement::scatter(world, shapes, within.intersection(board))
                }
            }
        })
    }
}

pub fn apply(world: &mut World, edit: &Edit) -> Result<(), ModelError> {
    world.insert_resource(Outlook::default());
    let board = world.resource::<LifeSettings>().board.rect();
    let on_board =
        |squares: &[Point]| squares.iter().copied().filter(|&at| board.contains(at)).collect::<Vec<_>>();
    match edit {
        Edit::Add { species, squares } => {
            let squares = on_board(squares);
            let Some(&first) = squares.first() else { return Ok(()) };
            let near = squares.iter().map(|&at| at - first).filter(|&at| Blocks::RANGE.contains(at));
            engines::stamp(world, first, &near.map(|at| (at.x as i64, at.y as i64, species + 1)).collect())
        }
        Edit::Remove { squares, .. } => {
            on_board(squares).into_iter().try_for_each(|at| engines::clear(world, Rect::at(at)))
        }
        Edit::Clear(rect) => engines::clear(world, rect.intersection(board)),
        Edit::Keep(rect) => {
            let around = board.around(rect.intersection(board));
            around.into_iter().try_for_each(|part| engines::clear(world, part.intersection(board)))
        }
        Edit::Fill { rect, density } => fill(world, rect.intersection(board), *density),
        Edit::Act(_) | Edit::Set { .. } => unreachable!("the simulation applies these itself"),
    }
}

fn fill(world: &mut World, rect: Rect, density: Chance) -> Result<(), ModelError> {
    let soup = soup::fill(rect.at_origin(), density, &mut world.resource_mut::<Dice>())?;
    let before = engines::copy(world, rect)?;
    engines::clear(world, rect)?;
    engines::stamp(world, rect.corner(), &soup)
        .or_else(|error| engines::stamp(world, rect.corner(), &before).and(Err(error)))
}
