//! What the models share: the five stages, the components, the dice, what a model is, and the forms in which
//! a world is set up, edited and looked at.

mod bytes;
mod census;
mod clock;
mod columns;
mod components;
mod count;
mod defaults;
mod dice;
mod edit;
mod editing;
mod error;
mod files;
mod frame;
mod journal;
mod looking;
pub mod memory;
mod message;
mod model;
mod occupants;
mod record;
mod report;
mod schedule;
mod settings;
mod simulation;
mod slow_motion;
mod species;
mod squares;
mod stop;
#[cfg(test)]
pub mod testing;

pub use bytes::{check_saved, decode, encode};
pub use census::{Census, Settled};
pub use clock::Clock;
pub use columns::{Column, OTHER_COLUMNS, hundredths, reading};
pub use components::{Age, Energy, Gestation, Position, Serial, SpeciesId};
pub use count::{Count, CountError, approximate, grouped, parse_count};
pub use dice::{Chance, Dice, split_off};
pub use edit::Edit;
pub use error::{Damage, ModelError, SettingError};
pub use files::{IoError, TextWarning, decode_text, plain_symbol};
pub use frame::{Card, Creature, Frame, Genes, Seat, Texel, Water, level};
pub use journal::{Audience, Event, Happening, Journal, Mark};
pub use message::{Message, Suggestion, as_text};
pub use model::{Accelerator, DefinitionError, Editing, Engine, Inspection, Model, Storage};
pub use occupants::Occupants;
pub use record::Record;
pub use report::{Histogram, Report, Table};
pub use schedule::Stage;
pub use settings::{Amount, Checks, Form, Kind, ModelSettings, Setting, Settings, Syntax, Value};
pub use settings::{SPECIES_KEY, former_places, join_names, split_names};
pub use simulation::{Simulation, State};
pub use slow_motion::StageOutcome;
pub use species::{Habit, Shades, Species, lasting};
pub use squares::{Area, Squares, Urn, positions, share};
pub use stop::Stop;
