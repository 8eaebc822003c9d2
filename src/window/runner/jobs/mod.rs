//! Long work, done a slice at a time.

mod advance;
mod files;
mod identify;
mod job;
mod sweep;

pub use advance::{AdvanceJob, Purpose};
pub use files::{ExportJob, OpenJob, RecentWorldsJob};
pub use identify::IdentifyJob;
pub use job::Job;
pub use sweep::SweepJob;
