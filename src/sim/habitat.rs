//! What is alike in the models whose creatures stand on a bounded board: editing and size.

use bevy_ecs::prelude::*;

use super::{Edit, Kind, Model, ModelError, Position, Setting, Settings, positions};
use crate::{
    grid::{Point, Rect, Size},
    limits::{HABITAT_SIDE, HABITAT_SQUARES},
};

/// A model that is edited one square at a time. Every square and rectangle given is on the board, and
/// every species is one of the model's.
pub trait Habitat: Model {
    /// Puts one of a species on a square, if there is room.
    fn add(&self, world: &mut World, species: u8, at: Position);

    /// Takes a species, or everything, off a square.
    fn remove(&self, world: &mut World, species: Option<u8>, at: Position);

    /// Founds an empty rectangle with its share of what the settings give the whole board.
    fn populate(&self, world: &mut World, rect: Rect);

    /// Performs one of the model's actions.
    fn act(&self, _world: &mut World, _action: u8) -> Result<(), ModelError> {
        Err(ModelError(format!("{} has no such action", self.about().title)))
    }

    /// Does the work of [`Model::edit`].
    fn apply(&self, world: &mut World, edit: &Edit) -> Result<(), ModelError> {
        let (about, board) = (self.about(), self.board(world));
        let clear = |world: &mut World, rect: Rect| {
            positions(rect).for_each(|at| self.remove(world, None, at));
        };
        match *edit {
            Edit::Add { species, .. } | Edit::Remove { species: Some(species), .. }
                if usize::from(species) >= about.species.len() =>
            {
                return Err(ModelError(format!("{} has no species number {species}", about.title)));
            }
            Edit::Add { species, ref squares } => {
                within(board, squares).for_each(|at| self.add(world, species, at));
            }
            Edit::Remove { species, ref squares } => {
                within(board, squares).for_each(|at| self.remove(world, species, at));
            }
            Edit::Clear(rect) => clear(world, clipped(board, rect)),
            Edit::Keep(rect) => positions(board)
                .filter(|&at| !rect.contains(at.into()))
                .for_each(|at| self.remove(world, None, at)),
            Edit::Fill { rect, .. } => {
                clear(world, clipped(board, rect));
                self.populate(world, clipped(board, rect));
            }
            Edit::Act(action) => return self.act(world, action),
            Edit::Stamp { .. } | Edit::Scatter { .. } => {
                return Err(ModelError(format!("shapes belong to Life; in {}, use the brush", about.title)));
            }
            Edit::Set { .. } => unreachable!("a setting is changed by restoring a snapshot"),
        }
        Ok(())
    }
}

fn within(board: Rect, squares: &[Point]) -> impl Iterator<Item = Position> {
    squares.iter().filter(move |&&point| board.contains(point)).filter_map(|&point| Position::of(point))
}

fn clipped(board: Rect, rect: Rect) -> Rect {
    Some(rect.intersection(board)).filter(|rect| !rect.is_empty()).unwrap_or_default()
}

/// The part of `count` that falls to `rect`, when it is spread evenly over a board.
pub fn share(count: u64, rect: Rect, board: Size) -> usize {
    (count.min(board.area()) * rect.area() as u64 / board.area()) as usize
}

impl Setting {
    /// The `size` of a [`Habitat`].
    pub const fn habitat_size(meaning: &'static str, default: &'static str) -> Self {
        let kind = Kind::Size { side: HABITAT_SIDE, area: HABITAT_SQUARES, unbounded: false };
        Self { key: "size", label: "Size", meaning, kind, default, live: false }
    }
}

impl Settings {
    /// The `size` of a [`Habitat`].
    pub fn habitat_size(&self) -> Size {
        self.size().expect("a habitat is bounded")
    }
}
