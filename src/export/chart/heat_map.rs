//! A measure over two varied settings, as coloured squares.

use plotters::{prelude::*, style::text_anchor::HPos};

use super::{
    page::{Drawn, Page, PageArea, axis_title, font, palette, rgb},
    panel::{AXIS_ROOM, panel},
};
use crate::{
    lab::{Summary, VariedSetting},
    render::{Axis, heat_colour, heat_text_colour, number_label},
    text::say,
};

const MAP: (u32, u32) = (1100, 860);
const CAPTION_HEIGHT: u32 = 36;
const KEY_WIDTH: u32 = 150;
const KEY_STEPS: i32 = 64;
/// Squares show their numbers if the map has no more columns and rows than this.
const MOST_NUMBERED: (usize, usize) = (9, 16);

/// A map of each measure, two to a row. The first varied setting runs along the bottom.
pub fn heat_maps(page: &Page, varied: [&VariedSetting; 2], summary: &Summary, measures: &[usize]) -> String {
    let columns = measures.len().clamp(1, 2);
    let rows = measures.len().div_ceil(columns).max(1);
    page.svg((MAP.0 * columns as u32, MAP.1 * rows as u32), |area| {
        let areas = area.split_evenly((rows, columns));
        areas.iter().zip(measures).try_for_each(|(area, &measure)| draw(area, varied, summary, measure))
    })
}

fn draw(area: &PageArea, [across, up]: [&VariedSetting; 2], summary: &Summary, measure: usize) -> Drawn {
    let (map, columns, rows) = (summary.heat_map(measure), across.values.len(), up.values.len());
    let (caption, below) = area.split_vertically(CAPTION_HEIGHT);
    let name = say(&summary.measures[measure].name);
    caption.draw_text(&name, &font(34, palette().text, HPos::Center), (MAP.0 as i32 / 2 - 30, 20))?;
    let (plot, key) = below.split_horizontally(MAP.0 - KEY_WIDTH);
    let axis = |setting: &VariedSetting| Axis::evenly_named(&setting.values, AXIS_ROOM);
    let mut panel = panel(&plot, (&axis_title(across), axis(across)), (&axis_title(up), axis(up)))?;
    for &(combination, mean) in &map.means {
        let (x, y, share) = ((combination / rows) as f64, (combination % rows) as f64, map.share(mean));
        let corners = [(x - 0.5, y + 0.5), (x + 0.5, y - 0.5)];
        panel.draw_series([Rectangle::new(corners, rgb(heat_colour(share)).filled())])?;
        if columns <= MOST_NUMBERED.0 && rows <= MOST_NUMBERED.1 {
            let font = font(26, rgb(heat_text_colour(share)), HPos::Center);
            panel.draw_series([Text::new(number_label(mean), (x, y), font)])?;
        }
    }

    let (top, bottom) = (24, key.dim_in_pixel().1 as i32 - 114);
    let level = |step: i32| bottom - (bottom - top) * step / KEY_STEPS;
    for step in 0..KEY_STEPS {
        let colour = rgb(heat_colour(f64::from(step) / f64::from(KEY_STEPS - 1)));
        key.draw(&Rectangle::new([(0, level(KEY_STEPS)), (26, level(step))], colour.filled()))?;
    }
    let font = font(26, palette().muted, HPos::Left);
    key.draw_text(&number_label(map.greatest), &font, (36, top + 10))?;
    key.draw_text(&number_label(map.least), &font, (36, bottom - 10))
}
