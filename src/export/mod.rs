//! CSV, pictures and charts.

mod animation;
mod chart;
mod file;
pub mod paint;
mod sheet;

pub use chart::{check_sweep_svg, sweep_svg};
pub use file::{Format, Options, check, write};
pub use sheet::{Sheet, read_sweep_row, sweep_csv};
