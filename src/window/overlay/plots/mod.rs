//! Plots: the small live ones of the side panel, and any of them large, as a file or on the clipboard.

mod figure;
mod genes;
mod kind;
mod large;
mod picture;
mod results;
mod side;

pub use figure::show_figure;
pub use kind::{PlotFormat, PlotKind};
pub use large::{choose_plot, plot_data, plot_file, show_large};
pub use results::Results;
pub use side::{named_marks, plot, show};
