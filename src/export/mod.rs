//! CSV, pictures, animations and charts.

mod animation;
mod chart;
mod csv_reader;
mod csv_writer;
mod error;
mod format;
mod hand_in;
mod soups;
pub mod spreadsheet;
mod sweep_rows;
mod write;

pub use animation::GifOptions;
pub use chart::{CensusChart, SweepChart, check_sweep_chart, edit_labels, figure_svg, series_by_habit};
pub use csv_reader::SweepCsv;
pub use csv_writer::CsvWriter;
pub use format::{ExportFormat, find_extension};
pub use hand_in::hand_in;
pub use soups::{OBJECT_COLUMNS, write_soup_census};
pub use write::{Export, Options, check, png, write};
