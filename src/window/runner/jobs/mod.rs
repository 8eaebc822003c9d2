//! Long work, done a slice at a time.

mod advance;
mod files;
mod forecast;
mod identify;
mod job;
mod search;
mod sweep;

pub use advance::{AdvanceJob, Purpose};
pub use files::{ExportJob, OpenJob, RecentWorldsJob, ThumbnailsJob};
pub use forecast::ForecastJob;
pub use identify::IdentifyJob;
pub use job::Job;
pub use search::SearchJob;
pub use sweep::SweepJob;
