//! What panels and keys can ask for.

use std::sync::Arc;

use bevy_egui::egui::Vec2;

use super::plots::{PlotFormat, PlotKind};
use crate::{
    grid::Rect,
    models::life::pattern::Blocks,
    window::runner::{Command, LessonCommand, Reshape},
};

/// What a panel or a key asks for, beyond changing [`Controls`](super::Controls).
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
    /// Acts on the cells in hand, or else on the selection.
    Reshape(Reshape),
    FitSelection,
    /// Starts or stops moving the view with the pattern.
    Track,
    /// Opens an empty plane.
    New,
    Paste,
    /// Opens the next file of the folder, or the previous.
    OpenNeighbour {
        is_next: bool,
    },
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
        use Command::{Cancel, Lesson, ListRecentWorlds, Open};
        !matches!(
            self,
            Self::Show(_)
                | Self::Escape
                | Self::Quit
                | Self::Command(Open(_) | Lesson(_) | ListRecentWorlds | Cancel)
                | Self::Paste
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
    Folder,
    Search,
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
