//! Laying out a figure's plots on a page.

use super::{page::page_svg, panel::draw_plot};
use crate::render::Figure;

/// The room that a plot has on the page: with others above and below, with others beside, and as a heat map.
const WIDE: (u32, u32) = (1600, 760);
const NARROW: (u32, u32) = (1100, 700);
const MAP: (u32, u32) = (1100, 860);
const MOST_STACKED: usize = 3;

pub fn figure_svg(figure: &Figure) -> String {
    let count = figure.plots.len().max(1);
    let (columns, (width, height)) = match count {
        _ if figure.plots.iter().all(|plot| plot.heat.is_some()) => (count.min(2), MAP),
        ..=MOST_STACKED => (1, WIDE),
        _ => (2, NARROW),
    };
    let rows = count.div_ceil(columns);
    page_svg(figure, (width * columns as u32, height * rows as u32), |area| {
        area.split_evenly((rows, columns))
            .iter()
            .zip(&figure.plots)
            .try_for_each(|(area, plot)| draw_plot(area, plot))
    })
}
