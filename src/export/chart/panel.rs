//! One plot on a page: its axes, and what is drawn between them.

use std::ops::Range;

use plotters::{
    coord::{
        cartesian::Cartesian2d,
        ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter},
    },
    element::DashedPathElement,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::page::{Drawn, LINE_WIDTH, PageArea, font, palette, rgb};
use crate::render::{Axis, Heat, Layer, Marks, Plot, heat_colour, heat_text_colour, number_label};

/// Every panel leaves room for labels of so many characters, which lines up those that are stacked.
const LEAST_LABEL: usize = 6;
const CAPTION_HEIGHT: u32 = 36;
/// Of the key to a heat map's colours.
const KEY_WIDTH: u32 = 150;
const KEY_STEPS: i32 = 64;

type Panel<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>;

pub fn draw_plot(area: &PageArea, plot: &Plot) -> Drawn {
    let width = area.dim_in_pixel().0;
    let (caption, below) = area.split_vertically(if plot.caption.is_empty() { 0 } else { CAPTION_HEIGHT });
    if !plot.caption.is_empty() {
        caption.draw_text(
            &plot.caption,
            &font(34, palette().text, HPos::Center),
            (width as i32 / 2 - 30, 20),
        )?;
    }
    let (left, key) = below.split_horizontally(width - if plot.heat.is_some() { KEY_WIDTH } else { 0 });
    let mut panel = empty_panel(&left, plot)?;
    if let Some(heat) = &plot.heat {
        draw_heat(&mut panel, heat)?;
        draw_key(&key, heat)?;
    }
    draw_edits(&mut panel, plot)?;
    plot.layers.iter().try_for_each(|layer| draw_layer(&mut panel, layer))
}

/// The grid, and each axis with its title.
fn empty_panel<'a, 'b>(area: &'a PageArea<'b>, plot: &Plot) -> Drawn<Panel<'a, 'b>> {
    let ((x_title, x), (y_title, y)) = (plot.x.clone(), plot.y.clone());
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

fn draw_layer(panel: &mut Panel, Layer { colour, marks, .. }: &Layer) -> Drawn {
    let colour = rgb(*colour).mix((f64::from(colour[3]) / 2.55).round() / 100.0);
    let path = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| (x, y)).collect::<Vec<_>>();
    let dots =
        |points, radius| path(points).into_iter().map(move |at| Circle::new(at, radius, colour.filled()));
    let stroke = colour.stroke_width(LINE_WIDTH);
    match marks {
        Marks::Line(points) => panel.draw_series([PathElement::new(path(points), stroke)]),
        Marks::DashedLine(points) => {
            panel.draw_series([DashedPathElement::new(path(points), 14, 10, stroke)])
        }
        Marks::Dots(points) => panel.draw_series(dots(points, 8)),
        Marks::SmallDots(points) => panel.draw_series(dots(points, 5)),
        Marks::Band(band) => {
            let (highs, lows) =
                (band.iter().map(|&[x, _, high]| (x, high)), band.iter().map(|&[x, low, _]| (x, low)));
            panel.draw_series([Polygon::new(highs.chain(lows.rev()).collect::<Vec<_>>(), colour)])
        }
        Marks::Bars { width, tops } => {
            panel.draw_series(tops.iter().map(|&[x, y]| {
                Rectangle::new([(x - width / 2.0, y), (x + width / 2.0, 0.0)], colour.filled())
            }))
        }
    }
    .map(drop)
}

fn draw_edits(panel: &mut Panel, plot: &Plot) -> Drawn {
    let (Axis { low, high, .. }, ink) = (plot.y.1.clone(), palette().muted);
    let upright = ("sans-serif", 24).into_font().transform(FontTransform::Rotate90).color(&ink);
    for (tick, label) in &plot.edits {
        panel.draw_series([PathElement::new([(*tick, low), (*tick, high)], ink.stroke_width(2))])?;
        let text = Text::new(label.clone(), (8, 8), upright.pos(Pos::new(HPos::Left, VPos::Bottom)));
        panel.draw_series((!label.is_empty()).then(|| EmptyElement::at((*tick, high)) + text))?;
    }
    Ok(())
}

fn draw_heat(panel: &mut Panel, heat: &Heat) -> Drawn {
    for (middle, value, share) in heat.shares() {
        let corners = heat.corners(middle).map(Into::into);
        panel.draw_series([Rectangle::new(corners, rgb(heat_colour(share)).filled())])?;
        if heat.is_numbered {
            let font = font(26, rgb(heat_text_colour(share)), HPos::Center);
            panel.draw_series([Text::new(number_label(value), middle.into(), font)])?;
        }
    }
    Ok(())
}

fn draw_key(area: &PageArea, heat: &Heat) -> Drawn {
    let (top, bottom) = (24, area.dim_in_pixel().1 as i32 - 114);
    let level = |step: i32| bottom - (bottom - top) * step / KEY_STEPS;
    for step in 0..KEY_STEPS {
        let colour = rgb(heat_colour(f64::from(step) / f64::from(KEY_STEPS - 1)));
        area.draw(&Rectangle::new([(0, level(KEY_STEPS)), (26, level(step))], colour.filled()))?;
    }
    let (font, [least, greatest]) = (font(26, palette().muted, HPos::Left), heat.range());
    area.draw_text(&number_label(greatest), &font, (36, top + 10))?;
    area.draw_text(&number_label(least), &font, (36, bottom - 10))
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
