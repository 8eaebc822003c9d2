//! A measure over two varied settings, as coloured squares.

use plotters::{prelude::*, style::text_anchor::HPos};

use super::{Area, Drawn, Heading, MUTED, Scale, TEXT, font, page, panel, scale::label, title_of};
use crate::lab::{Axis, Error, Summary};

const MAP: (u32, u32) = (1100, 860);
const CAPTION_HEIGHT: u32 = 36;
const KEY_WIDTH: u32 = 150;
const KEY_STEPS: i32 = 64;
/// Squares show their numbers if the map has no more columns and rows than this.
const MOST_NUMBERED: (usize, usize) = (9, 16);

/// A map of each measure, two abreast. The first varied setting runs along the bottom.
pub fn maps(
    heading: &Heading,
    across: &Axis,
    up: &Axis,
    summary: &Summary,
    measures: &[usize],
) -> Result<String, Error> {
    let columns = measures.len().clamp(1, 2);
    let rows = measures.len().div_ceil(columns).max(1);
    page(heading, (MAP.0 * columns as u32, MAP.1 * rows as u32), |area| {
        let areas = area.split_evenly((rows, columns));
        areas.iter().zip(measures).try_for_each(|(area, &measure)| map(area, across, up, summary, measure))
    })
}

fn map(area: &Area, across: &Axis, up: &Axis, summary: &Summary, measure: usize) -> Drawn {
    let (columns, rows) = (across.values.len(), up.values.len());
    let square = |combination: usize| {
        Some((
            (combination / rows) as f64,
            (combination % rows) as f64,
            summary.cell(combination, measure)?.mean,
        ))
    };
    let squares: Vec<_> = (0..columns * rows).filter_map(square).collect();
    let means = || squares.iter().map(|&(_, _, mean)| mean);
    let (least, most) = (means().reduce(f64::min).unwrap_or(0.0), means().reduce(f64::max).unwrap_or(0.0));
    let share = |mean: f64| if most > least { (mean - least) / (most - least) } else { 0.5 };

    let (caption, below) = area.split_vertically(CAPTION_HEIGHT);
    caption.draw_text(
        &summary.measures()[measure].name,
        &font(34, TEXT, HPos::Center),
        (MAP.0 as i32 / 2 - 30, 20),
    )?;
    let (plot, key) = below.split_horizontally(MAP.0 - KEY_WIDTH);
    let scale = |axis: &Axis| Scale::named((0..).map(f64::from).zip(axis.values.clone()), 0.5);
    let mut panel = panel(&plot, (&title_of(across), scale(across)), (&title_of(up), scale(up)))?;
    let fill = |&(x, y, mean): &(f64, f64, f64)| {
        Rectangle::new([(x - 0.5, y + 0.5), (x + 0.5, y - 0.5)], colour(share(mean)).filled())
    };
    panel.draw_series(squares.iter().map(fill))?;
    if columns <= MOST_NUMBERED.0 && rows <= MOST_NUMBERED.1 {
        let ink = |mean| if share(mean) < 0.6 { WHITE } else { TEXT };
        panel.draw_series(
            squares
                .iter()
                .map(|&(x, y, mean)| Text::new(label(mean), (x, y), font(26, ink(mean), HPos::Center))),
        )?;
    }

    let (top, bottom) = (24, key.dim_in_pixel().1 as i32 - 114);
    let level = |step: i32| bottom - (bottom - top) * step / KEY_STEPS;
    for step in 0..KEY_STEPS {
        let shade = colour(f64::from(step) / f64::from(KEY_STEPS - 1));
        key.draw(&Rectangle::new([(0, level(KEY_STEPS)), (26, level(step))], shade.filled()))?;
    }
    key.draw_text(&label(most), &font(26, MUTED, HPos::Left), (36, top + 10))?;
    key.draw_text(&label(least), &font(26, MUTED, HPos::Left), (36, bottom - 10))
}

/// From dark violet through teal to yellow. It brightens all the way, so it reads without colour too.
fn colour(share: f64) -> RGBColor {
    const STOPS: [[f64; 3]; 5] = [
        [68.0, 1.0, 84.0],
        [59.0, 82.0, 139.0],
        [33.0, 145.0, 140.0],
        [94.0, 201.0, 98.0],
        [253.0, 231.0, 37.0],
    ];
    let place = share * (STOPS.len() - 1) as f64;
    let below = (place as usize).min(STOPS.len() - 2);
    let channel = |index: usize| {
        let (from, to) = (STOPS[below][index], STOPS[below + 1][index]);
        (from + (to - from) * (place - below as f64)).round() as u8
    };
    RGBColor(channel(0), channel(1), channel(2))
}
