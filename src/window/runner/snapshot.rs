//! The state of the runner, as the overlay shows it.

use std::sync::Arc;

use image::RgbaImage;

use super::{LessonEntry, Placing, Scene};
use crate::{
    grid::{Point, Rect},
    lab::{Difference, Hunt, Scenario, lesson::Attempt},
    models::{
        life::{Patterns, identify::Identity, pattern::Blocks},
        reef::{FoodWeb, Kinship, Survey},
    },
    sim::{Card, Census, Count, Message, Model, Record, Report, Settings, Settled, StageOutcome},
};

/// The world in view and the work in hand. Only the latest one matters.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The model's place in the list.
    pub tab: usize,
    pub scenario: Arc<Scenario>,
    /// Whether the world was cleared, so that the scenario no longer describes it.
    pub is_cleared: bool,
    pub has_lost_credits: bool,
    /// Changes with every edit, undo and replacement of the world.
    pub revision: u64,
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
    /// The future that the last edit after a rewind replaced.
    pub what_if: Option<Record>,
    /// The latest ticks at which the run was edited, and what was done.
    pub edits: Vec<(f64, Message)>,
    /// `None` when the world is too large to be asked while it runs.
    pub settled: Option<Option<Settled>>,
    /// The accelerator that holds the world, or else how many entities are alive.
    pub accelerator: Option<&'static str>,
    pub entities: Option<usize>,
    pub report: Option<Arc<Report>>,
    /// In a reef, the genes and the meals of each species.
    pub survey: Option<Arc<Survey>>,
    /// Where the followed creature's living relatives are.
    pub relatives: Vec<(Point, Kinship)>,
    pub hunt: Option<Hunt>,
    /// The run that is shown side by side with this one.
    pub twin: Option<TwinSnapshot>,

    /// In slow motion, the stage that has just run and what its rules did.
    pub stage: Option<StageOutcome>,
    pub inspected: Option<(Point, Vec<Card>)>,
    pub followed: Option<Followed>,
    pub identified: Option<Arc<Identified>>,
    pub forecast: Option<Arc<Forecast>>,
    /// A picture of each model, while the welcome page asks for them.
    pub showcase: Arc<[RgbaImage]>,

    /// The lesson or challenge that rules this world, and the list of the built-in ones.
    pub lesson: Option<Attempt>,
    pub lessons: Arc<Vec<LessonEntry>>,

    pub running: bool,
    /// Each job, and how far it has got from 0 to 1 if that is known.
    pub jobs: Vec<(JobKind, Option<f32>)>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_share: bool,
    /// Why the last autosave failed, until one succeeds.
    pub autosave_failure: Option<String>,
}

#[derive(Clone, Debug)]
pub struct TwinSnapshot {
    pub difference: Difference,
    /// Its creatures are painted into its ground.
    pub scene: Arc<Scene>,
    /// Behind the first run's while it catches up.
    pub tick: Count,
    pub census: Census,
    pub record: Record,
}

impl Snapshot {
    pub fn model(&self) -> &'static Model {
        self.scenario.model()
    }

    /// `None` unless the world is Life.
    pub fn patterns(&self) -> Option<Patterns<'_>> {
        Patterns::of(&self.settings)
    }

    pub fn is_life(&self) -> bool {
        self.patterns().is_some()
    }

    /// `None` unless the world is a reef.
    pub fn reef(&self) -> Option<(FoodWeb, &Survey)> {
        FoodWeb::of(&self.settings).zip(self.survey.as_deref())
    }

    pub fn first_tick(&self) -> &Count {
        &self.scenario.pattern.generation
    }

    /// Where the followed creature is, or else the square whose turn it is.
    pub fn focus(&self) -> Option<Point> {
        match self.followed {
            Some(Followed::Alive(at, _)) => Some(at),
            _ => self.stage.as_ref()?.turn,
        }
    }

    pub fn has_job(&self, kind: JobKind) -> bool {
        self.jobs.iter().any(|job| job.0 == kind)
    }

    /// The job that the user is waiting for, and can cancel.
    pub fn foreground_job(&self) -> Option<(JobKind, Option<f32>)> {
        self.jobs.iter().copied().find(|(kind, _)| !kind.is_background())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    /// Steps that were asked for faster than they can be taken.
    Steps,
    Advance,
    /// The replay after a step back, an undo or a redo.
    Rewind,
    Open,
    Export,
    Identify,
    Sweep,
    Search,
    Forecast,
    Thumbnails,
    ListRecentWorlds,
}

impl JobKind {
    /// Whether it outlasts [`Command::Cancel`](super::Command::Cancel).
    pub fn is_background(self) -> bool {
        matches!(
            self,
            Self::Sweep | Self::Search | Self::Forecast | Self::Thumbnails | Self::ListRecentWorlds
        )
    }

    /// Whether queued commands wait for it to finish.
    pub fn blocks_commands(self) -> bool {
        matches!(self, Self::Rewind | Self::Open | Self::Export)
    }
}

#[derive(Clone, Debug)]
pub enum Followed {
    Alive(Point, Card),
    /// What it was, and how it ended.
    Gone(Card, String),
}

/// The cells in view, some ticks after a placing that hasn't been made.
#[derive(Debug)]
pub struct Forecast {
    pub of: Placing,
    /// Where the origin of the cells lies.
    pub corner: Point,
    pub cells: Blocks,
}

/// The answer of Identify.
#[derive(Debug)]
pub struct Identified {
    pub identity: Identity,
    /// When the cells were taken.
    pub tick: Count,
    /// Where the origin of the identity's places lies in the world.
    pub origin: Point,
}

impl Identified {
    /// When the objects are at their places.
    pub fn settled_tick(&self) -> Count {
        &self.tick + self.identity.settles_at.unwrap_or(0)
    }
}
