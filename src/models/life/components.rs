//! What a cell is made of, and what the rules know of its neighbours.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::pattern::Neighbours;
use crate::{
    grid::Point,
    sim::{Age, Position, Serial},
};

pub const DEAD: u8 = 0;
pub const ALIVE: u8 = 1;

/// A cell that is [`ALIVE`] or, under a rule with more states, in one of those above that.
#[derive(Component, Clone, Copy, Debug)]
#[require(Age)]
pub struct Cell(pub u8);

/// Every square that holds a cell or is near one, as it was before anyone was born or died.
#[derive(Resource, Default)]
pub struct Neighbourhoods(pub FxHashMap<Position, Surroundings>);

#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// The square's own cell, if it has one.
    pub entity: Option<Entity>,
    pub state: u8,
    pub neighbours: Neighbours,
}

/// A cell never moves, so its serial is made from its square.
pub fn serial(at: Point) -> Serial {
    Serial((at.x as u64) << 32 | u64::from(at.y as u32))
}
