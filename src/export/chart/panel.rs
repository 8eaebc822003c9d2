//! One plot on a page: its axes, and the lines and dots in it.

use std::ops::Range;

use plotters::{
    coord::{
        cartesian::Cartesian2d,
        ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter},
    },
    prelude::*,
};

use super::page::{Drawn, LINE_WIDTH, PageArea, palette};
use crate::render::Axis;

/// The most steps along an axis of numbers.
pub const AXIS_STEPS: u32 = 7;
/// About how many characters of names fit along an axis.
pub const AXIS_ROOM: usize = 44;
/// Every panel leaves room for labels of so many characters, which lines up those that are stacked.
const LEAST_LABEL: usize = 6;

pub type ChartPanel<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>;

/// An empty plot with its grid, and each axis with its title.
pub fn panel<'a, 'b>(
    area: &'a PageArea<'b>,
    (x_title, x): (&str, Axis),
    (y_title, y): (&str, Axis),
) -> Drawn<ChartPanel<'a, 'b>> {
    let longest_label = y.marks.iter().map(|(_, label)| label.chars().count()).fold(LEAST_LABEL, usize::max);
    let palette = palette();
    let mut panel = ChartBuilder::on(area)
        .margin(24)
        .margin_left(36)
        .margin_right(60)
        .x_label_area_size(90)
        .y_label_area_size(62 + 15 * longest_label as u32)
        .build_cartesian_2d(x, y)?;
    panel
        .configure_mesh()
        .bold_line_style(palette.control.stroke_width(2))
        .axis_style(palette.muted.stroke_width(2))
        .set_all_tick_mark_size(8)
        .label_style(("sans-serif", 28).into_font().color(&palette.muted))
        .axis_desc_style(("sans-serif", 30).into_font().color(&palette.text))
        .x_desc(x_title)
        .y_desc(y_title)
        .draw()?;
    Ok(panel)
}

pub fn line(panel: &mut ChartPanel, points: &[(f64, f64)], colour: RGBColor) -> Drawn {
    panel.draw_series([PathElement::new(points, colour.stroke_width(LINE_WIDTH))]).map(drop)
}

pub fn dot(panel: &mut ChartPanel, at: (f64, f64), colour: RGBColor) -> Drawn {
    panel.draw_series([Circle::new(at, 8, colour.filled())]).map(drop)
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        from + (share * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let labelled = !hint.weight().allow_light_points();
        self.marks.iter().filter(|_| labelled).map(|&(place, _)| place).collect()
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.label_at(*value)
    }
}
