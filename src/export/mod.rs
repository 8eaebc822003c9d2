//! CSV, pictures, animations and charts.

mod animation;
mod chart;
mod csv_reader;
mod csv_writer;
mod error;
mod format;
mod write;

pub use chart::{ChartLabel, check_sweep_svg, sweep_svg};
pub use csv_reader::SweepCsv;
pub use csv_writer::{CsvWriter, sweep_csv};
pub use format::ExportFormat;
pub use write::{Export, Options, check, write};
