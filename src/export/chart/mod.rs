//! The figures of runs and sweeps, and any figure as an SVG for print: dark on white, with a title, named axes
//! and a legend.

mod census;
mod labels;
mod page;
mod panel;
mod svg;
mod sweep;

pub use census::{CensusChart, run_svg, series_by_habit};
pub use labels::edit_labels;
pub use svg::figure_svg;
pub use sweep::{SweepChart, check_sweep_chart};
