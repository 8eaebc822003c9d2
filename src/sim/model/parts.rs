//! The parts of a model beside its rules. `sim/defaults` has one of each that works from the shared components.
//!
//! All of a model's state is in its `World`, beside its settings and the `Clock`, `Dice`, `Journal` and
//! [`Engine`] that every world has.

use bevy_ecs::prelude::*;

use crate::{
    grid::{Point, Rect},
    sim::{Card, Census, Edit, Frame, ModelError, Position, Record, Report, Serial, Settled, SpeciesId},
};

/// Making a world, and storing it between ticks.
#[derive(Clone, Copy)]
pub struct Storage {
    /// Prepares a new world, before the model's founding fills it.
    pub start: fn(&mut World) -> Result<(), ModelError>,
    /// The whole state, in a form that every later version must go on reading.
    pub save: fn(&World) -> Vec<u8>,
    /// Fills a new world from saved bytes, which may be damaged, or from before a live setting changed.
    pub load: fn(&mut World, &[u8]) -> Result<(), ModelError>,
}

/// Looking at a world. These throw no dice, and may be called between two stages.
#[derive(Clone, Copy)]
pub struct Inspection {
    /// A figure for each [`Column`](crate::sim::Column). Those that are left off its end are 0.
    pub census: fn(&World) -> Census,
    /// Whether the world has come to rest. The world is lent mutably for caching only.
    pub settled: fn(&mut World) -> Option<Settled>,
    /// The squares of the board, where they are not those of its `size` from the origin.
    pub board: Option<fn(&World) -> Rect>,
    /// What a picture of the whole world has to show, where that is not the board.
    pub extent: Option<fn(&World) -> Rect>,
    /// Fills in a blank frame, at a cost that follows the view and not the world.
    pub draw: fn(&World, &mut Frame),
    /// A card for each thing on a square of the board. One with no title gets the name of its species.
    pub inspect: fn(&World, Point) -> Vec<Card>,
    /// Where a creature is, if it lives.
    pub find: fn(&World, Serial) -> Option<Point>,
    /// The closing report, given the census up to now.
    pub report: fn(&World, &Record) -> Report,
}

/// How a world is edited, between ticks.
#[derive(Clone, Copy)]
pub enum Editing {
    /// One square at a time. Every square is on the board, and every species is one of the model's.
    BySquare {
        /// Puts one of a species on a square, if there is room.
        add: fn(&mut World, SpeciesId, Position),
        /// Takes a species, or everything, off a square.
        remove: fn(&mut World, Option<SpeciesId>, Position),
    },
    /// Applies any edit but `Act` and `Set`. After an error the world is as it was.
    Whole(fn(&mut World, &Edit) -> Result<(), ModelError>),
}

/// A faster way to get the rulebook's results.
#[derive(Resource, Clone, Copy)]
pub enum Accelerator {
    /// The model has none, or its rules have been changed.
    None,
    /// The simulation chooses the [`Engine`], and hands the world over by saving and loading it.
    Arrays {
        /// Runs one tick on the arrays. After an error the world is as it was.
        tick: fn(&mut World) -> Result<(), ModelError>,
        /// Under `auto`, a watched board of up to so many squares plays as entities.
        most_squares_for_entities: u64,
    },
    /// The model's own systems choose an engine, and can finish many ticks in one pass.
    Leaping {
        /// Called when a player starts to watch.
        on_watch: fn(&mut World),
        /// The name of the engine in use, unless the entities are.
        name: fn(&World) -> Option<&'static str>,
    },
}

/// Which form a world's creatures are in, under [`Accelerator::Arrays`]. It is fixed for the life of a `World`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Entities,
    Arrays,
}
