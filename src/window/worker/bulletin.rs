//! What the worker tells the window.

use std::{path::PathBuf, sync::Arc};

use crate::{
    grid::{Point, Rect, View},
    lab::Scenario,
    models::life::identify::Identity,
    models::life::pattern::Blocks,
    render::Look,
    sim::{
        About, Card, Census, Count, Creature, Mark, Record, Report, SettingError, Settings, Settled, Stage,
    },
};

/// What the window wants to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    pub rect: Rect,
    /// A texel is to cover `2^shrink` squares a side.
    pub shrink: u32,
    /// Screen pixels to a square's side, rounded.
    pub pixels: u32,
    pub look: Look,
    /// With more creatures than this in view, none is listed.
    pub most_sprites: usize,
    pub wants_report: bool,
}

/// The state of the world in view. Only the latest one matters.
#[derive(Clone, Debug)]
pub struct Bulletin {
    /// The model's place in the list.
    pub tab: usize,
    pub scenario: Arc<Scenario>,
    pub seed: u64,
    /// The settings in force, which edits may have changed from the scenario's.
    pub settings: Settings,
    pub board: Rect,
    pub extent: Rect,
    pub scene: Arc<Scene>,

    pub tick: Count,
    pub last_tick: Count,
    pub census: Census,
    pub record: Record,
    pub forsaken: Option<Record>,
    pub edit_ticks: Vec<f64>,
    /// `None` when the world is too large to be asked while it runs.
    pub settled: Option<Option<Settled>>,
    pub engine: Option<&'static str>,
    pub report: Option<Arc<Report>>,

    /// In slow motion, the stage that has just run and the rule that fired.
    pub stage: Option<(Stage, String)>,
    pub inspected: Option<(Point, Vec<Card>)>,
    pub followed: Option<Followed>,

    pub running: bool,
    /// How far a long advance has got, from 0 to 1.
    pub progress: Option<f32>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the last launch left autosaves that haven't been taken up.
    pub can_resume: bool,
}

impl Bulletin {
    pub fn about(&self) -> &'static About {
        self.scenario.model()
    }
}

/// A frame, painted as far as the worker can take it.
#[derive(Debug, Default)]
pub struct Scene {
    pub view: View,
    /// Covers the view. It shows the creatures too, unless they are listed.
    pub ground: image::RgbaImage,
    pub creatures: Vec<Creature>,
    pub marks: Vec<Mark>,
    /// The seconds that creatures should take to get here from the last scene.
    pub glide: f32,
}

#[derive(Clone, Debug)]
pub enum Followed {
    Alive(Point, Card),
    /// What it was, and how it ended.
    Gone(Card, String),
}

/// Something that happened once. None of these is dropped.
#[derive(Clone, Debug)]
pub enum News {
    Done(String),
    Warning(String),
    Error(String),
    /// Work has begun that may take a while, or has ended.
    Busy(Option<&'static str>),
    /// A setting was refused, and the world stays as it was.
    Refused(SettingError),
    /// A change of setting would drop so many cells.
    WouldDrop {
        key: &'static str,
        value: String,
        cells: Count,
    },
    /// A file was read or written.
    Filed,
    /// A file belongs among the recent ones.
    Used(PathBuf),
    /// A run came to its end.
    Ended,
    Copied(String),
    Pasted(Blocks),
    /// What the cells were found to be, the tick at which they were taken, and where their origin lay.
    Identified {
        identity: Arc<Identity>,
        tick: Count,
        origin: Point,
    },
    /// There are autosaves, described so.
    Resumable(String),
    /// The simulation panicked with this message, and is back at its last good state.
    Failed(String),
}
