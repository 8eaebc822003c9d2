//! What a model supplies. Everything above this layer is written once, against it.

use bevy_ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};

use super::{
    Card, Census, Edit, Frame, Record, Report, Serial, Setting, SettingError, Settings, Settled, Stage,
};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::Cells,
};

/// The systems of one stage, in their order.
pub type Systems = ScheduleConfigs<ScheduleSystem>;

/// The rules of a world. A model holds no state: that is all in the [`World`], beside the
/// [`Clock`](super::Clock), [`Dice`](super::Dice) and [`Journal`](super::Journal) that every world has.
///
/// Methods that only look throw no dice, and may be called between two stages. The others are called
/// between ticks.
pub trait Model: Sync {
    fn about(&self) -> &'static About;

    /// The systems of a stage. Slow motion builds them again, so they keep nothing in a `Local`.
    fn systems(&self, stage: Stage) -> Option<Systems>;

    /// Refuses settings that are each in range but can't start a world together.
    fn check(&self, _settings: &Settings) -> Result<(), SettingError> {
        Ok(())
    }

    /// Brings other settings into line with the one just changed.
    fn reconcile(&self, _settings: &mut Settings, _changed: &str) {}

    /// Advice on settings that will run, but probably not as hoped.
    fn hint(&self, _settings: &Settings) -> Option<String> {
        None
    }

    /// Whether the seed matters to a run that isn't edited.
    fn is_random(&self, _settings: &Settings) -> bool {
        true
    }

    /// Fills an empty world as the settings say. `cells` are for a model that [takes them](About::has_patterns).
    fn found(&self, world: &mut World, settings: &Settings, cells: &Cells) -> Result<(), ModelError>;

    /// The model's whole state, in a form that every later version must go on reading.
    fn snapshot(&self, world: &World) -> Vec<u8>;

    /// Fills an empty world from a snapshot, which may be damaged, or from before a live setting changed.
    fn restore(&self, world: &mut World, settings: &Settings, snapshot: &[u8]) -> Result<(), ModelError>;

    /// Called when a player starts to watch, for a model that plays differently without one.
    fn welcome_player(&self, _world: &mut World) {}

    /// Applies any edit but [`Edit::Set`]. After an error the world is as it was.
    fn edit(&self, world: &mut World, edit: &Edit) -> Result<(), ModelError>;

    fn census(&self, world: &World) -> Census;

    /// Whether the world has come to rest. The world is lent mutably for caching only.
    fn settled(&self, world: &mut World) -> Option<Settled>;

    /// The squares of the board. An unbounded side spans [`Rect::EVERYWHERE`].
    fn board(&self, world: &World) -> Rect;

    /// What a picture of the whole world has to show.
    fn extent(&self, world: &World) -> Rect {
        self.board(world)
    }

    /// Fills in the ground of a blank frame, and its creatures if they are asked for, at a cost that
    /// follows the view and not the world.
    fn draw(&self, world: &World, frame: &mut Frame);

    /// A card for each thing on a square of the board.
    fn inspect(&self, world: &World, at: Point) -> Vec<Card>;

    /// Where a creature is, if it lives.
    fn find(&self, world: &World, serial: Serial) -> Option<Point>;

    /// The closing report, given the census up to now.
    fn report(&self, world: &World, record: &Record) -> Report;

    /// The engine in use, for a model that has several.
    fn engine(&self, _world: &World) -> Option<&'static str> {
        None
    }

    /// The cells of a model that [has patterns](About::has_patterns): all of them where they lie, or
    /// those of a rectangle with its corner at the origin.
    fn cells(&self, _world: &World, _within: Option<Rect>) -> Result<Cells, ModelError> {
        Err(ModelError(format!("{} has no pattern of cells; only Life does", self.about().title)))
    }
}

/// What there is to say of a model without running it.
#[derive(Debug)]
pub struct About {
    /// As scenarios and the command line spell it. Its main preset has the same name.
    pub name: &'static str,
    pub title: &'static str,
    /// The rules, in a few plain lines.
    pub rules: &'static [&'static str],
    /// Every model has a `size`.
    pub settings: &'static [Setting],
    pub species: &'static [Species],
    pub actions: &'static [Action],
    /// The colour of an empty square.
    pub ground: Shades,
    /// Whether its world is a pattern of cells, which can be stamped, copied and leapt through.
    pub has_patterns: bool,
    /// Whether its two species are plotted against each other.
    pub has_phase_portrait: bool,
}

/// Something that is counted, drawn and painted with the brush.
#[derive(Debug)]
pub struct Species {
    /// Its census column.
    pub column: &'static str,
    pub name: &'static str,
    /// The stem of a file in `assets/sprites`.
    pub sprite: &'static str,
    pub body: Shades,
    /// The colour of the sprite's outline and markings.
    pub accent: Shades,
    pub habit: Habit,
}

/// How a species is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Fills its square, and can be coloured by age.
    Tile,
    /// Faces where it goes.
    Swimmer,
    /// Grows with age.
    Round,
    /// Lies on the ground and piles up, so it is plotted on an axis of its own.
    Ground,
}

/// A button that acts on the running world.
#[derive(Debug)]
pub struct Action {
    pub label: &'static str,
    pub meaning: &'static str,
}

/// sRGB, as `0xRRGGBB`.
pub type Colour = u32;

/// A colour for each theme.
#[derive(Clone, Copy, Debug)]
pub struct Shades {
    pub dark: Colour,
    pub light: Colour,
}

/// Why a world can't do what it was asked: the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ModelError(pub String);

impl ModelError {
    pub fn damaged(what: impl std::fmt::Display) -> Self {
        Self(format!("the saved world is damaged: {what}"))
    }
}

impl From<SettingError> for ModelError {
    fn from(error: SettingError) -> Self {
        Self(error.to_string())
    }
}
