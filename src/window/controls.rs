//! What the user has in hand and has chosen, and what the user can ask for.

use std::sync::Arc;

use bevy_egui::egui::Vec2;
use num_traits::One;

use super::{
    camera::Camera,
    worker::{Bulletin, Order, Speed},
};
use crate::{
    grid::{Point, Rect},
    lab::Staging,
    models::life::pattern::{Blocks, Pattern, library},
    sim::Count,
};

/// Steps a second, from the slowest to as fast as possible.
pub const SPEEDS: [Option<f32>; 11] = [
    Some(0.5),
    Some(1.0),
    Some(2.0),
    Some(4.0),
    Some(8.0),
    Some(15.0),
    Some(30.0),
    Some(60.0),
    Some(200.0),
    Some(1000.0),
    None,
];

/// What a panel or a key asks for, beyond changing [`Controls`].
#[derive(Clone, Debug)]
pub enum Command {
    Order(Order),
    Show(Dialog),
    Tell(String),
    BigStep,
    Faster,
    Slower,
    Fit,
    Zoom(f64),
    /// In shares of the canvas.
    Pan(Vec2),
    /// Brings a part of the world into view, and outlines these places in it.
    Highlight(Vec<Rect>),
    Turn(Turn),
    SelectAll,
    Copy {
        cut: bool,
    },
    /// Pastes from the system's clipboard.
    Paste,
    ClearInside,
    ClearOutside,
    /// Fills the selection at random, or else the board, or on the plane what is in view.
    Fill,
    /// Puts shapes on random free places.
    Scatter(Vec<Blocks>),
    Restart,
    Escape,
    Quit,
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

/// The commands gathered during a frame.
#[derive(Debug, Default)]
pub struct Requests(pub Vec<Command>);

impl Requests {
    pub fn ask(&mut self, command: impl Into<Command>) {
        self.0.push(command.into());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Report,
    Library,
    Comments,
    Identify,
    Experiment,
    Open,
    /// With the extension to suggest.
    Write(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipX,
    FlipY,
    Clockwise,
    Anticlockwise,
}

/// What the left button does on the canvas.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Draw,
    Erase,
    Select,
    Follow,
    Pan,
    Stamp(Shape),
}

/// Cells that are about to be placed, with their top-left corner at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub title: String,
    pub cells: Arc<Blocks>,
    pub bounds: Rect,
}

impl Shape {
    pub fn new(title: &str, cells: &Blocks) -> Self {
        let cells = cells.normalised();
        Self { title: title.to_owned(), bounds: cells.bounds().unwrap_or_default(), cells: Arc::new(cells) }
    }

    pub fn of(entry: &library::LibraryEntry) -> Self {
        Self::new(&entry.title, &entry.pattern.cells.to_blocks().unwrap_or_default())
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let cells = match turn {
            Turn::FlipX => self.cells.flipped_x(),
            Turn::FlipY => self.cells.flipped_y(),
            Turn::Clockwise => self.cells.turned(),
            Turn::Anticlockwise => self.cells.turned().flipped_x().flipped_y(),
        };
        Self::new(&self.title, &cells)
    }

    /// Where its corner goes when it is held over a square by its middle.
    pub fn corner_over(&self, square: Point) -> Point {
        square - self.bounds.centre()
    }
}

#[derive(Clone, Debug)]
pub struct Controls {
    pub tool: Tool,
    pub species: u8,
    /// In squares.
    pub brush_width: u8,
    /// Whether the eraser takes only the chosen species.
    pub erases_one_species: bool,
    /// The share of cells that a random fill makes alive.
    pub density: f64,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// A big step is 2 to this power ticks.
    pub exponent: u32,
    pub plays_big_steps: bool,
    pub stop_when_settled: bool,
    /// The number typed for "run for" and "go to".
    pub ticks: String,
    pub plots_whole_run: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            tool: Tool::Draw,
            species: 0,
            brush_width: 1,
            erases_one_species: false,
            density: 0.5,
            speed: 4,
            exponent: 6,
            plays_big_steps: false,
            stop_when_settled: false,
            ticks: "1000".to_owned(),
            plots_whole_run: false,
        }
    }
}

impl Controls {
    /// Only Life can leap: the other worlds' big steps stay short enough to wait for.
    pub fn most_exponent(bulletin: &Bulletin) -> u32 {
        if bulletin.about().has_patterns { 200 } else { 16 }
    }

    pub fn big_step(&self) -> Count {
        Count::one() << self.exponent
    }

    pub fn playing_speed(&self, bulletin: &Bulletin) -> Speed {
        let exponent = if self.plays_big_steps && bulletin.about().has_patterns { self.exponent } else { 0 };
        Speed { steps_per_second: SPEEDS[self.speed], exponent, stop_when_settled: self.stop_when_settled }
    }

    /// Drops whatever doesn't apply to the world now in view.
    pub fn adapt_to(&mut self, bulletin: &Bulletin) {
        self.species = self.species.min(bulletin.about().species.len() as u8 - 1);
        self.exponent = self.exponent.min(Self::most_exponent(bulletin));
        if matches!(self.tool, Tool::Stamp(_)) && !bulletin.about().has_patterns {
            self.tool = Tool::Draw;
        }
    }
}

/// How one tab's world is being looked at.
#[derive(Clone, Debug)]
pub struct Viewing {
    pub camera: Camera,
    pub staging: Staging,
    pub selection: Option<Rect>,
    /// Places that were picked out in the list of objects.
    pub highlights: Vec<Rect>,
    /// What tells this world from another: a restart keeps both.
    pattern: Arc<Pattern>,
    board: Rect,
}

impl Viewing {
    pub fn new(bulletin: &Bulletin) -> Self {
        Self {
            camera: Camera::new(bulletin.board, bulletin.extent),
            staging: bulletin.scenario.staging,
            selection: None,
            highlights: Vec::new(),
            pattern: bulletin.scenario.pattern.clone(),
            board: bulletin.board,
        }
    }

    /// Starts afresh for another world, and fits a board that changed size.
    pub fn keep_up_with(&mut self, bulletin: &Bulletin) {
        if !Arc::ptr_eq(&self.pattern, &bulletin.scenario.pattern) {
            *self = Self::new(bulletin);
        } else if self.board != bulletin.board {
            *self = Self { staging: self.staging, ..Self::new(bulletin) };
        }
    }
}
