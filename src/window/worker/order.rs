//! What the window can ask of the worker.

use std::path::PathBuf;

use super::{Sight, Speed};
use crate::{
    grid::{Point, Rect},
    lab::Scenario,
    render::Look,
    sim::{Count, Edit},
};

#[derive(Clone, Debug)]
pub enum Order {
    /// What to draw from now on.
    Look(Sight),
    /// The square to inspect from now on.
    Point(Option<Point>),
    /// Follows a creature on a square, or none.
    Follow(Option<Point>),

    /// Runs if paused, and pauses if running.
    Toggle,
    /// Pauses, and gives up any long work.
    Halt,
    Speed(Speed),
    Step,
    StepStage,
    Back,
    /// So many ticks on, as a big step.
    Leap(Count),
    /// So many ticks on, as a run that ends in a report.
    RunFor(Count),
    GoTo(Count),

    Edit(Edit),
    /// The next stretch of a brush stroke, or its `first`.
    Stroke {
        brush: Brush,
        squares: Vec<Point>,
        first: bool,
    },
    /// Changes a setting. Until `confirmed`, one that would drop cells is only asked about.
    Set {
        tab: usize,
        key: &'static str,
        value: String,
        confirmed: bool,
    },
    /// Starts again with the settings in force.
    Restart {
        seed: u64,
    },
    Undo,
    Redo,
    Copy {
        rect: Option<Rect>,
        cut: bool,
    },
    Paste(String),

    /// Shows the world of a model, by its place in the list.
    Tab(usize),
    Open(Source),
    /// Writes the format that the extension names.
    Write {
        path: PathBuf,
        look: Look,
        decimal_comma: bool,
    },
    CopyCommand,
    /// Says what the cells of a rectangle, or all of them, are or become within so many generations.
    Identify {
        within: Option<Rect>,
        limit: u64,
    },
    /// Takes up the autosaves.
    Resume,
    Quit,
    #[cfg(test)]
    Panic,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A preset or a library pattern.
    Name(&'static str),
    /// A path, or anything else that the command line takes.
    Typed(String),
    Scenario(Box<Scenario>, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Adds a species. A stroke that starts on a live cell erases.
    Draw(u8),
    /// Removes a species, or everything.
    Erase(Option<u8>),
}
