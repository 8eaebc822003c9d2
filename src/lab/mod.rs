//! Experiments on any model: scenarios, runs with their history, saves and sweeps.

mod command;
mod disk;
mod edit;
mod error;
#[cfg(fuzzing)]
pub mod fuzzing;
mod hunt;
mod launch;
pub mod lesson;
mod link;
mod models;
mod presets;
mod run;
mod save;
mod scenario;
mod source;
mod sweep;

pub use disk::{
    AtomicFile, check_writable, open_locked, remove_temporary_files, unwritable, write_atomically,
};
pub use edit::AnyEdit;
pub use error::{Error, Place};
pub use hunt::Hunt;
pub use launch::{Launch, Opener};
pub use link::{Link, Linked};
pub use models::{add_model, model, models};
pub use presets::{presets, showcase};
pub use run::{Difference, Pace, Recipe, Run, Saved};
pub use scenario::{Appearance, Origin, Scenario};
#[cfg(target_family = "wasm")]
pub use source::open_bytes;
pub use source::{Opened, SourceError, file_of, open, open_built_in, open_name, open_path, open_under};
pub use sweep::{Estimate, Measure, Outcome, Recheck, Row, Summary, Sweep, SweepRun, VariedSetting};
