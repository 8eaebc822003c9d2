//! What the user has chosen in the overlay, and what panels and keys can request.

use std::sync::Arc;

use bevy_egui::egui::Vec2;
use num_traits::One;

use super::{
    Camera,
    plots::{PlotFormat, PlotKind},
};
use crate::{
    grid::{Point, Rect},
    lab::{Appearance, Hunt},
    models::life::pattern::{Blocks, Pattern, library},
    sim::Count,
    window::runner::{Command, LessonCommand, Snapshot, Speed},
};

/// Steps a second, from the slowest to as fast as possible.
pub const SPEEDS: [f32; 11] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1000.0, f32::INFINITY];

/// What a panel or a key asks for, beyond changing [`Controls`].
#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Show(Dialog),
    /// Asks where to write a file that has been made.
    Save(MadeFile),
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
    Turn(StampTurn),
    SelectAll,
    Copy {
        cut: bool,
    },
    ClearInside,
    ClearOutside,
    /// Fills the selection at random, or else the board, or on the plane what is in view.
    Fill,
    /// Puts shapes on random free places.
    Scatter(Vec<Blocks>),
    Restart,
    Welcome,
    /// Opens a plot large.
    Enlarge(PlotKind),
    /// Enters or leaves presentation mode.
    Present,
    Escape,
    Quit,
}

impl Request {
    /// Whether it is about the world behind the welcome page. Opening another leaves the page once that succeeds.
    pub fn leaves_welcome(&self) -> bool {
        use Command::{Cancel, Lesson, ListRecentWorlds, Open, Paste};
        !matches!(
            self,
            Self::Show(_)
                | Self::Escape
                | Self::Quit
                | Self::Command(Open(_) | Lesson(_) | ListRecentWorlds | Cancel | Paste)
        )
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<LessonCommand> for Request {
    fn from(command: LessonCommand) -> Self {
        Command::Lesson(command).into()
    }
}

impl From<Dialog> for Request {
    fn from(dialog: Dialog) -> Self {
        Self::Show(dialog)
    }
}

/// The requests made during a frame.
#[derive(Debug, Default)]
pub struct Requests(pub Vec<Request>);

impl Requests {
    pub fn ask(&mut self, request: impl Into<Request>) {
        self.0.push(request.into());
    }

    pub fn ask_if(&mut self, condition: bool, request: impl Into<Request>) {
        self.0.extend(condition.then(|| request.into()));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Report,
    /// The report, before quitting.
    Closing,
    Library,
    Comments,
    Identify,
    Experiment,
    Plot,
    Recent,
    AutosaveFolder,
    Open,
    /// With the extension to suggest.
    Write(&'static str),
    WriteDocument(Document),
}

#[derive(Clone, Debug)]
pub struct MadeFile {
    /// The name to suggest.
    pub name: String,
    pub extension: &'static str,
    pub bytes: Arc<[u8]>,
}

/// A file that the overlay makes once it has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// A row for each of the experiment's runs.
    Runs,
    Plot(PlotKind, PlotFormat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StampTurn {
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
    Stamp(Stamp),
}

/// Cells that are about to be placed, with their top-left corner at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub title: String,
    pub cells: Arc<Blocks>,
    pub bounds: Rect,
}

impl Stamp {
    pub fn new(title: &str, cells: &Blocks) -> Self {
        let cells = cells.normalised();
        Self { title: title.to_owned(), bounds: cells.bounds().unwrap_or_default(), cells: Arc::new(cells) }
    }

    pub fn of(entry: &library::LibraryEntry) -> Self {
        Self::new(&entry.title, &entry.pattern.cells.to_blocks().unwrap_or_default())
    }

    pub fn turned(&self, turn: StampTurn) -> Self {
        let cells = match turn {
            StampTurn::FlipX => self.cells.flipped_x(),
            StampTurn::FlipY => self.cells.flipped_y(),
            StampTurn::Clockwise => self.cells.turned(),
            StampTurn::Anticlockwise => self.cells.turned().flipped_x().flipped_y(),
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
    /// The one that is shown large, or presented.
    pub large_plot: PlotKind,
    /// Whether a reef's left panel is the species editor.
    pub edits_species: bool,
    /// `None` shows them if they vary.
    pub shows_genes: Option<bool>,
    pub lights_relatives: bool,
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
            large_plot: PlotKind::Population,
            edits_species: false,
            shows_genes: None,
            lights_relatives: false,
        }
    }
}

impl Controls {
    /// Only Life can leap: the other worlds' big steps stay short enough to wait for.
    pub fn most_exponent(snapshot: &Snapshot) -> u32 {
        if snapshot.patterns().is_some() { 200 } else { 16 }
    }

    pub fn big_step(&self) -> Count {
        Count::one() << self.exponent
    }

    pub fn playing_speed(&self, snapshot: &Snapshot) -> Speed {
        let exponent = if self.plays_big_steps && snapshot.patterns().is_some() { self.exponent } else { 0 };
        let is_hunting = snapshot.hunt.is_some_and(|hunt| hunt.ticks_left > 0 && !hunt.is_replay);
        let steps_per_second = if is_hunting { Hunt::TICKS_PER_SECOND as f32 } else { SPEEDS[self.speed] };
        Speed { steps_per_second, exponent, stop_when_settled: self.stop_when_settled }
    }

    /// Drops whatever doesn't apply to the world now in view.
    pub fn adapt_to(&mut self, snapshot: &Snapshot) {
        self.species = self.species.min((snapshot.settings.drawing().kinds.len() - 1) as u8);
        self.exponent = self.exponent.min(Self::most_exponent(snapshot));
        if matches!(self.tool, Tool::Stamp(_)) && snapshot.patterns().is_none() {
            self.tool = Tool::Draw;
        }
    }
}

/// How one tab's world is being looked at.
#[derive(Clone, Debug)]
pub struct TabView {
    /// The model's place in the list.
    pub index: usize,
    pub camera: Camera,
    /// The camera as it was before slow motion zoomed in.
    overview: Option<Camera>,
    pub appearance: Appearance,
    pub selection: Option<Rect>,
    /// The places of the object that was picked in Identify's list.
    pub highlights: Vec<Rect>,
    /// These two tell this world from another, since a restart keeps both.
    pattern: Arc<Pattern>,
    board: Rect,
}

impl TabView {
    pub fn new(snapshot: &Snapshot) -> Self {
        Self {
            index: snapshot.tab,
            camera: Camera::new(snapshot.board, snapshot.extent),
            overview: None,
            appearance: snapshot.scenario.appearance,
            selection: None,
            highlights: Vec::new(),
            pattern: snapshot.scenario.pattern.clone(),
            board: snapshot.board,
        }
    }

    /// Keeps a followed creature in sight. In slow motion, zooms in to it or to the one whose turn it is.
    pub fn follow(&mut self, before: &Snapshot, now: &Snapshot) {
        if now.stage.is_none() {
            self.camera = self.overview.take().unwrap_or(self.camera);
        }
        let has_moved_on = now.tick != before.tick || now.stage != before.stage;
        match now.focus().filter(|_| has_moved_on) {
            Some(at) if now.stage.is_some() && self.overview.is_none() => {
                self.overview = Some(self.camera);
                self.camera.close_up(at);
            }
            Some(at) => self.camera.reveal(at),
            None => {}
        }
    }

    /// Starts afresh for another world, and fits a board that changed size.
    pub fn adapt_to(&mut self, snapshot: &Snapshot) {
        if snapshot.identified.is_none() {
            self.highlights.clear();
        }
        if !Arc::ptr_eq(&self.pattern, &snapshot.scenario.pattern) {
            *self = Self::new(snapshot);
        } else if self.board != snapshot.board {
            *self = Self { appearance: self.appearance, ..Self::new(snapshot) };
        }
    }
}
