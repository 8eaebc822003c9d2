//! Charts as SVG, for print: dark on white, with a title, named axes and a legend.

mod census;
mod heat_map;
mod scale;
mod sweep;

pub use census::of_run;
use plotters::{
    coord::{Shift, cartesian::Cartesian2d},
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use scale::Scale;
pub use sweep::{check_sweep_svg, sweep_svg};

use crate::{
    lab::{Axis, Error, Scenario},
    sim::Species,
};

/// Plotters rounds to whole units, so a page is laid out in units this much finer than its pixels.
const UNITS_PER_PIXEL: u32 = 2;
const HEADING_HEIGHT: u32 = 190;
const MOST_TITLE_CHARACTERS: usize = 70;
const LINE_WIDTH: u32 = 3;
/// Room for so many characters beside every panel lines up those that are stacked.
const LEAST_LABEL: usize = 6;

const TEXT: RGBColor = RGBColor(0x1F, 0x29, 0x37);
const MUTED: RGBColor = RGBColor(0x6B, 0x72, 0x80);
const GRID: RGBColor = RGBColor(0xE5, 0xE7, 0xEB);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Panel<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Scale, Scale>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// What stands above the panels.
struct Heading<'a> {
    title: &'a str,
    subtitle: &'a str,
    legend: &'a [(&'a str, Ink)],
}

/// The colour of a series. One too pale for paper is edged in grey.
#[derive(Clone, Copy)]
struct Ink {
    colour: RGBColor,
    edge: Option<RGBColor>,
}

impl Ink {
    const NEUTRAL: Self = Self { colour: MUTED, edge: None };

    fn of(species: &Species) -> Self {
        let [_, red, green, blue] = species.body.light.to_be_bytes();
        Self { colour: RGBColor(red, green, blue), edge: (red.min(green).min(blue) > 200).then_some(MUTED) }
    }

    fn faint(self) -> Self {
        let RGBColor(red, green, blue) = self.solid();
        let [red, green, blue] = [red, green, blue].map(|part| 170 + part / 3);
        Self { colour: RGBColor(red, green, blue), edge: None }
    }

    /// The styles that draw a line, from the lowest.
    fn strokes(self) -> impl Iterator<Item = ShapeStyle> {
        let edge = self.edge.map(|edge| edge.stroke_width(LINE_WIDTH + 4));
        edge.into_iter().chain([self.colour.stroke_width(LINE_WIDTH)])
    }

    /// A colour that shows by itself.
    fn solid(self) -> RGBColor {
        self.edge.unwrap_or(self.colour)
    }

    fn line(self, panel: &mut Panel, points: &[(f64, f64)]) -> Drawn {
        panel.draw_series(self.strokes().map(|style| PathElement::new(points, style))).map(drop)
    }

    fn dot(self, panel: &mut Panel, at: (f64, f64)) -> Drawn {
        panel
            .draw_series([
                Circle::new(at, 8, self.solid().filled()),
                Circle::new(at, 6, self.colour.filled()),
            ])
            .map(drop)
    }
}

/// A whole picture: the heading, and under it an area of so many units for `draw` to fill.
fn page(
    heading: &Heading,
    (width, height): (u32, u32),
    draw: impl FnOnce(&Area) -> Drawn,
) -> Result<String, Error> {
    let height = height + HEADING_HEIGHT;
    let mut svg = String::new();
    let compose = |root: Area| {
        root.fill(&WHITE)?;
        let (top, body) = root.split_vertically(HEADING_HEIGHT);
        heading.draw(&top)?;
        draw(&body)?;
        root.present()
    };
    compose(SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area())
        .map_err(Error::refused)?;
    let shown = format!(
        r#"width="{}" height="{}" stroke-linejoin="round""#,
        width / UNITS_PER_PIXEL,
        height / UNITS_PER_PIXEL
    );
    Ok(svg.replacen(&format!(r#"width="{width}" height="{height}""#), &shown, 1))
}

impl Heading<'_> {
    fn draw(&self, area: &Area) -> Drawn {
        const LEFT: i32 = 40;
        const LEGEND: i32 = 166;
        let bold = ("sans-serif", 48, FontStyle::Bold).into_font().color(&TEXT);
        area.draw_text(&shortened(self.title), &bold.pos(Pos::new(HPos::Left, VPos::Center)), (LEFT, 52))?;
        area.draw_text(self.subtitle, &font(30, MUTED, HPos::Left), (LEFT, 106))?;
        let mut left = LEFT;
        for &(name, ink) in self.legend {
            ink.strokes().try_for_each(|style| {
                area.draw(&PathElement::new([(left, LEGEND), (left + 44, LEGEND)], style))
            })?;
            area.draw_text(name, &font(30, TEXT, HPos::Left), (left + 56, LEGEND))?;
            left += 100 + 14 * name.len() as i32;
        }
        Ok(())
    }
}

/// The start of a subtitle: the model, unless the title has said it.
fn model_of(scenario: &Scenario) -> String {
    if scenario.title == scenario.model().title {
        String::new()
    } else {
        format!("{}, ", scenario.model().title)
    }
}

fn title_of(axis: &Axis) -> String {
    if axis.label.eq_ignore_ascii_case(axis.key) {
        axis.label.to_owned()
    } else {
        format!("{} ({})", axis.label, axis.key)
    }
}

/// A title that fits, with none of the characters that XML forbids. Plotters escapes the others.
fn shortened(title: &str) -> String {
    let allowed = |symbol: &char| !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let mut symbols = title.chars().filter(allowed);
    let mut shown: String = symbols.by_ref().take(MOST_TITLE_CHARACTERS).collect();
    shown.extend(symbols.next().map(|_| '…'));
    shown
}

fn font(size: u32, colour: RGBColor, side: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(side, VPos::Center))
}

/// An empty plot with its grid, and each axis with its title.
fn panel<'a, 'b>(
    area: &'a Area<'b>,
    (x_title, x): (&str, Scale),
    (y_title, y): (&str, Scale),
) -> Drawn<Panel<'a, 'b>> {
    let mut panel = ChartBuilder::on(area)
        .margin(24)
        .margin_left(36)
        .margin_right(60)
        .x_label_area_size(90)
        .y_label_area_size(62 + 15 * y.longest_label().max(LEAST_LABEL) as u32)
        .build_cartesian_2d(x, y)?;
    panel
        .configure_mesh()
        .bold_line_style(GRID.stroke_width(2))
        .axis_style(MUTED.stroke_width(2))
        .set_all_tick_mark_size(8)
        .label_style(("sans-serif", 28).into_font().color(&MUTED))
        .axis_desc_style(("sans-serif", 30).into_font().color(&TEXT))
        .x_desc(x_title)
        .y_desc(y_title)
        .draw()?;
    Ok(panel)
}
