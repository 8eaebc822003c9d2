//! A chart's page: its colours, texts and legend.

use image::Rgba;
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use crate::render::{Figure, Palette};

/// Plotters rounds to whole units, so a page is laid out in units this much finer than its pixels.
const UNITS_PER_PIXEL: u32 = 2;
const MARGIN: i32 = 40;
/// The middle of the legend's first line, and the distance to the next.
const LEGEND_TOP: i32 = 166;
const LEGEND_LINE: i32 = 44;
const MOST_TITLE_CHARACTERS: usize = 70;
pub const LINE_WIDTH: u32 = 3;

pub type PageArea<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// The SVG of a figure's heading, and under it an area of so many units that `draw` fills.
pub fn page_svg(
    figure: &Figure,
    (width, height): (u32, u32),
    draw: impl FnOnce(&PageArea) -> Drawn,
) -> String {
    let places = legend_places(figure, width as i32);
    let heading_height = places.last().map_or(LEGEND_TOP, |&(_, y)| y) as u32 + 24;
    let height = height + heading_height;
    let mut svg = String::new();
    let compose = |root: PageArea| {
        root.fill(&palette().well)?;
        let (heading, body) = root.split_vertically(heading_height);
        draw_heading(figure, &heading, &places)?;
        draw(&body)?;
        root.present()
    };
    compose(SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area())
        .expect("writing to memory can't fail");
    let shown = format!(
        r#"width="{}" height="{}" stroke-linejoin="round""#,
        width / UNITS_PER_PIXEL,
        height / UNITS_PER_PIXEL
    );
    // Plotters escapes markup, but passes on the characters that XML forbids.
    svg.retain(|symbol| symbol == '\n' || !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}'));
    svg.replacen(&format!(r#"width="{width}" height="{height}""#), &shown, 1)
}

/// Where each entry of the legend starts, in as many lines as they need.
fn legend_places(figure: &Figure, width: i32) -> Vec<(i32, i32)> {
    let (mut x, mut y) = (MARGIN, LEGEND_TOP);
    let place = |(name, _): &(String, _)| {
        // Characters past the Latin, Greek and Cyrillic ones are about twice as wide.
        let length = 100 + name.chars().map(|symbol| if symbol < '\u{1100}' { 14 } else { 30 }).sum::<i32>();
        if x + length > width {
            (x, y) = (MARGIN, y + LEGEND_LINE);
        }
        x += length;
        (x - length, y)
    };
    figure.legend.iter().map(place).collect()
}

fn draw_heading(figure: &Figure, area: &PageArea, legend_places: &[(i32, i32)]) -> Drawn {
    let Palette { text, muted, .. } = palette();
    let mut symbols = figure.title.chars();
    let mut title: String = symbols.by_ref().take(MOST_TITLE_CHARACTERS).collect();
    title.extend(symbols.next().map(|_| '…'));
    let bold = ("sans-serif", 48, FontStyle::Bold).into_font().color(&text);
    area.draw_text(&title, &bold.pos(Pos::new(HPos::Left, VPos::Center)), (MARGIN, 52))?;
    area.draw_text(&figure.subtitle, &font(30, muted, HPos::Left), (MARGIN, 106))?;
    for ((name, colour), &(x, y)) in figure.legend.iter().zip(legend_places) {
        area.draw(&PathElement::new([(x, y), (x + 44, y)], rgb(*colour).stroke_width(LINE_WIDTH)))?;
        area.draw_text(name, &font(30, text, HPos::Left), (x + 56, y))?;
    }
    Ok(())
}

pub fn palette() -> Palette<RGBColor> {
    Palette::converted(true, rgb)
}

pub fn rgb(Rgba([red, green, blue, _]): Rgba<u8>) -> RGBColor {
    RGBColor(red, green, blue)
}

pub fn font(size: u32, colour: RGBColor, side: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(side, VPos::Center))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_legend_wraps_within_the_page() {
        let legend = (0..30).map(|index| (format!("Species {index}"), Rgba([0; 4]))).collect();
        let places = legend_places(&Figure { legend, ..Figure::default() }, 1600);
        assert!(places.iter().all(|&(x, _)| x + 200 < 1600));
        assert!(places.is_sorted_by(|a, b| (a.1, a.0) < (b.1, b.0)));
    }
}
