//! What the models share: the schedule, the components, the dice, and the forms in which a world is
//! set up, edited and looked at.

mod census;
mod clock;
mod components;
mod count;
mod dice;
mod edit;
mod files;
mod frame;
mod habitat;
mod journal;
pub mod memory;
mod message;
mod model;
mod record;
mod report;
mod schedule;
mod settings;
mod simulation;
mod squares;
mod state;
mod stop;
#[cfg(test)]
pub mod trials;

pub use census::{Census, Settled};
pub use clock::Clock;
pub use components::{Age, Energy, Gestation, Position, Quietly, Serial};
pub use count::{Count, approximate, grouped, parse_count};
pub use dice::{Chance, Dice, split_off};
pub use edit::Edit;
pub use files::{IoError, TextWarning, decode_text, plain_symbol};
pub use frame::{Card, Creature, Frame, Seat, Texel, level};
pub use habitat::{Habitat, share};
pub use journal::{Audience, Happening, Journal, Mark};
pub use message::{Message, Suggestion, as_text};
pub use model::{About, Action, Colour, Habit, Model, ModelError, Shades, Species, Systems};
pub use record::Record;
pub use report::{Histogram, Report, Table};
pub use schedule::Stage;
pub use settings::{Amount, Kind, Setting, SettingError, Settings, Value, suggestion};
pub use simulation::{Simulation, Snapshot};
pub use squares::{Squares, Urn, positions};
pub use state::{check_saved, decode, encode};
pub use stop::Stop;
