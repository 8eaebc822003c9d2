//! What the runner can be asked to do.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use image::RgbaImage;

use super::{LessonCommand, Placing, Preferences, Reshape, ShowcaseStyle};
use crate::{
    export,
    grid::{Point, Rect},
    lab::{AnyEdit, Difference, Link, Scenario, Sweep},
    models::life::{identify::ShipMotion, pattern::Credits, search::Soups},
    render::Look,
    sim::{Count, Edit, Serial, Stop},
};

/// The first five take effect at once. The rest wait their turn.
#[derive(Clone, Debug)]
pub enum Command {
    Viewport(Viewport),
    /// Chooses the square to inspect.
    Inspect(Option<Point>),
    Speed(Speed),
    /// Drops the steps that are queued, and every job but those in the background.
    Cancel,
    /// Cancels, autosaves, and answers with [`Notification::Quit`](super::Notification::Quit).
    Quit,

    /// Plays if paused, and pauses if playing.
    Toggle,
    Pause,
    Step,
    StepStage,
    Back,
    /// Advances so many ticks, as a big step.
    Leap(Count),
    /// Advances so many ticks, and then shows the report.
    RunFor(Count),
    GoTo(Count),
    /// Follows a creature on a square, or none.
    Follow(Option<Point>),

    /// Starts a second run beside the one in view, or ends it.
    Compare(Option<Difference>),

    Edit(AnyEdit),
    /// Several that are undone as one.
    Edits(Vec<Edit>),
    Place(Placing),
    /// Works out what the world would be so many ticks after that, or stops showing it.
    Forecast(Option<(Placing, u32)>),
    Reshape(Rect, Reshape),
    SetCredits(Credits),
    /// Puts so many founders of a reef's species on random squares.
    Release {
        species: u8,
        count: u64,
    },
    /// Takes a fish in a hunt.
    Catch(Serial),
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
    /// Starts again with the settings in force, and with what was drawn before the first tick.
    Restart {
        seed: u64,
    },
    Undo,
    Redo,
    Copy {
        rect: Option<Rect>,
        cut: bool,
    },
    Paste,
    /// The same, but under the present rule whichever the pasted text names.
    PasteCells,
    /// Copies the command line that repeats the run.
    CopyCommandLine,
    /// Copies a link to the run or the lesson.
    Share,
    CopyText(String),
    CopyPicture(RgbaImage),

    /// Shows the world of a model, by its place in the list.
    Tab(usize),
    Open(Source),
    /// Opens the next or the previous of the files in the last one's folder that pass a filter.
    OpenNeighbour {
        is_next: bool,
        filter: String,
    },
    ListFolder(PathBuf),
    /// Pictures these files, and no longer any others.
    Thumbnails(Vec<PathBuf>),
    /// Has a browser ask for a file. The page answers with [`Self::Open`].
    PickFile,
    Lesson(LessonCommand),
    /// Writes the format that the extension names.
    Export(PathBuf, export::Options),
    /// Writes a file that the overlay has made.
    Write(PathBuf, Arc<[u8]>),
    /// Says what the cells of a rectangle, or all of them, are or become within so many generations.
    Identify {
        within: Option<Rect>,
        limit: u64,
    },
    /// Finds how the cells of a rectangle, or all of them, move.
    Track(Option<Rect>),
    /// Starts a search of so many soups, or stops the one that is running.
    Search(Option<(Soups, u64)>),
    /// Starts a sweep, or stops the one that is running.
    Sweep(Option<Arc<Sweep>>),
    ListRecentWorlds,
    /// Starts or stops the pictures of the welcome page.
    Showcase(Option<ShowcaseStyle>),
    /// Autosaves now, and from now on, to this folder.
    AutosaveTo(PathBuf),
    StorePreferences(Preferences),
    #[cfg(test)]
    Panic,
}

impl Command {
    pub fn moves_in_time(&self) -> bool {
        use Command::{Back, GoTo, Leap, RunFor, Step, StepStage, Toggle};
        matches!(self, Toggle | Step | StepStage | Back | Leap(_) | RunFor(_) | GoTo(_))
    }

    /// Whether it can ask for much more memory than the world has now.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn may_take_memory(&self) -> bool {
        use Command::{Compare, Edit, Export, Identify, Leap, Open, Paste, RunFor, Set, Sweep, Toggle};
        matches!(self, Toggle | Leap(_) | RunFor(_) | Compare(_) | Edit(_) | Set { .. } | Paste | Open(_))
            || matches!(self, Export(..) | Identify { .. } | Sweep(_) | Self::PasteCells | Self::Place(_))
    }
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A preset or a library pattern.
    Name(&'static str),
    /// A path, or anything else that the command line takes.
    Typed(String),
    /// With its seed.
    Scenario(Box<Scenario>, u64),
    Autosave(PathBuf),
    Link(Link),
}

impl Source {
    pub fn path(path: &Path) -> Self {
        Self::Typed(path.to_string_lossy().into_owned())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Adds a species. In Life, a stroke that starts on a cell of that state erases.
    Draw(u8),
    /// Removes a species, or everything.
    Erase(Option<u8>),
}

/// Which part of the world snapshots show, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub rect: Rect,
    /// A texel is to cover `2^shrink` squares a side.
    pub shrink: u32,
    /// Screen pixels to a square's side.
    pub pixels: f32,
    pub look: Look,
    /// With more creatures than this in view, they are painted into the ground and not listed.
    pub most_sprites: usize,
    pub wants_report: bool,
    /// How `rect` moves, and the tick at which it is where it says.
    pub tracking: Option<(ShipMotion, f64)>,
}

impl Viewport {
    pub fn at_tick(self, tick: f64) -> Self {
        let Some((motion, since)) = self.tracking else { return self };
        let [east, south] =
            motion.over(tick - since).map(|squares| squares.clamp(-1e36, 1e36).round() as i128);
        Self { rect: self.rect.moved(Point::new(east, south)), tracking: None, ..self }
    }
}

/// How the world plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed {
    /// Infinity is as fast as possible.
    pub steps_per_second: f32,
    /// Each step is 2 to this power ticks.
    pub exponent: u32,
    pub stop_when_settled: bool,
}

impl Default for Speed {
    fn default() -> Self {
        Self { steps_per_second: f32::INFINITY, exponent: 0, stop_when_settled: false }
    }
}

/// Flags with which another thread can end a long slice of work early. The runner lowers them.
#[derive(Clone, Default)]
pub struct Interrupts {
    /// A command has been sent. The work goes on afterwards.
    pub command_waiting: Stop,
    /// [`Command::Cancel`] or [`Command::Quit`] is about to be sent.
    pub cancel: Stop,
}
