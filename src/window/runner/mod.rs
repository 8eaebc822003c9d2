//! The runner owns the runs. It takes [`Command`]s, and gives [`Snapshot`]s and [`Notification`]s.
//!
//! It works only inside [`Runner::pump`], and reaches files and the clipboard only through a [`Platform`].

mod autosave;
mod building;
mod clipboard;
mod command;
mod editing;
mod folders;
mod jobs;
mod lessons;
mod notification;
mod observer;
mod output;
mod platform;
mod playback;
mod preferences;
mod pump;
mod scene;
mod selection;
mod session;
mod showcase;
mod snapshot;
mod twin;

pub use command::{Brush, Command, Interrupts, Source, Speed, Viewport};
pub use folders::{Listing, name_of};
pub use lessons::{LessonCommand, LessonEntry};
use notification::RunnerMessage;
pub use notification::{Notification, Preview, RecentWorld, Severity};
pub use output::Output;
pub use platform::{Folders, Platform, StoredFile};
pub use preferences::Preferences;
pub use pump::{Runner, panic_message};
pub use scene::{Map, Scene};
pub use selection::{Placing, Reshape};
use session::{Session, tab_of};
pub use showcase::{SHOWCASE_SQUARES, ShowcaseStyle};
pub use snapshot::{Followed, Forecast, Identified, JobKind, Snapshot, TwinSnapshot};
