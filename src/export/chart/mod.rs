//! Charts as SVG, for print: dark on white, with a title, named axes and a legend.

mod census;
mod heat_map;
mod page;
mod panel;
mod sweep;

pub use census::run_svg;
pub use page::ChartLabel;
pub use sweep::{check_sweep_svg, sweep_svg};
