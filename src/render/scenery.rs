//! What lies under the creatures: a dish, the sea, soil or a reef.
//!
//! Each is two grey pictures from `assets/scenery`, one stretched over the board and one repeated. Their greys
//! are added, and looked up in the colours of the place.

use image::{GrayImage, Rgba, RgbaImage, imageops};
use include_dir::{Dir, include_dir};

use super::{
    ink::{WHOLE, amount},
    palette::{BLACK, Look, WHITE, gradient, mix, opaque},
    shade::water_colour,
};
use crate::{
    grid::{Rect, View},
    sim::{Frame, Place, Water},
};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenery");

/// The grey that changes nothing when it is added.
const NEUTRAL: u32 = 128;
/// With fewer pixels than this to a square, the repeated picture is left out.
const DETAIL_PIXELS: f32 = 8.0;
/// How many shades lighter than its water a reef's sunbeams are, and how many darker its corals.
const REEF_RELIEF: u8 = 13;

/// The darkest, the middle and the lightest colour of a place. `shade` is that of a reef's water.
pub fn colours(place: Place, look: Look, shade: u8) -> [Rgba<u8>; 3] {
    let stops = match (place, look.light) {
        _ if look.plain => return [WHITE; 3],
        (Place::Reef, _) => {
            return [shade.saturating_sub(REEF_RELIEF), shade, shade + REEF_RELIEF].map(water_colour);
        }
        (Place::ColouredDish(colour), _) => {
            return [mix(opaque(colour), BLACK, 60), opaque(colour), mix(opaque(colour), WHITE, 36)];
        }
        (Place::Dish, false) => [0x02060C, 0x0A1722, 0x1F4654],
        (Place::Dish, true) => [0xC9D8CF, 0xFBF8EA, 0xFFFFFF],
        (Place::Sea, false) => [0x03101F, 0x0B4470, 0x36A3BA],
        (Place::Sea, true) => [0x0F5C9E, 0x39A9DB, 0xC6F7F0],
        (Place::Soil, false) => [0x261A10, 0x57402B, 0x94744E],
        (Place::Soil, true) => [0x8A6238, 0xCFAA72, 0xF4E0B0],
    };
    stops.map(opaque)
}

/// The part of a place that is painted, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    view: View,
    board: Rect,
    water: Option<Water>,
    /// Pixels to a texel's side.
    side: f32,
}

impl Crop {
    pub fn of(frame: &Frame, side: f32) -> Self {
        Self { view: frame.view, board: frame.board, water: frame.water, side }
    }

    /// For each column or row of pixels, how many squares its middle is from the view's corner.
    fn squares(self, texels: u32) -> impl Iterator<Item = f64> {
        let step = 2f64.powi(self.view.shrink as i32) / f64::from(self.side);
        (0..(texels as f32 * self.side).round() as u32).map(move |pixel| (f64::from(pixel) + 0.5) * step)
    }
}

pub struct Scenery {
    place: Place,
    look: Look,
    whole: GrayImage,
    detail: GrayImage,
    /// The squares to a side of the repeated picture.
    detail_squares: i128,
}

impl Scenery {
    pub fn new(place: Place, look: Look) -> Self {
        let (whole, detail, detail_squares) = match place {
            Place::Dish | Place::ColouredDish(_) => ("dish", "dish-detail", 1),
            Place::Sea => ("sea", "sea-detail", 20),
            Place::Soil => ("soil", "soil-detail", 14),
            Place::Reef => ("reef", "sea-detail", 20),
        };
        let [whole, detail] = [whole, detail].map(|name| {
            let file = PICTURES.get_file(format!("{name}.png")).expect("every place has its pictures");
            image::load_from_memory(file.contents()).expect("embedded pictures are valid").into_luma8()
        });
        Self { place, look, whole, detail, detail_squares }
    }

    pub fn paint(&self, crop: Crop) -> RgbaImage {
        let Crop { view, board, water, side } = crop;
        let stretched = |texels: u32, from_edge: i128, length: i128| {
            let last = f64::from(self.whole.width() - 1);
            let place = |squares: f64| ((from_edge as f64 + squares) / length as f64 * last).clamp(0.0, last);
            crop.squares(texels).map(|squares| Tap::at(place(squares), self.whole.width())).collect()
        };
        let mut whole = Sampler::new(
            &self.whole,
            stretched(view.width, view.corner.x - board.left, board.width()),
            stretched(view.height, view.corner.y - board.top, board.height()),
        );

        let pixels = ((side * self.detail_squares as f32) as u32).min(self.detail.width());
        let detail = if side >= DETAIL_PIXELS {
            imageops::thumbnail(&self.detail, pixels, pixels)
        } else {
            GrayImage::from_pixel(1, 1, [NEUTRAL as u8].into())
        };
        let repeated = |texels: u32, start: i128| {
            let (start, period) = (start.rem_euclid(self.detail_squares) as f64, self.detail_squares as f64);
            let place =
                |squares: f64| (((start + squares) / period).fract() + 1.0) * f64::from(detail.width());
            crop.squares(texels).map(|squares| Tap::at(place(squares) - 0.5, detail.width())).collect()
        };
        let mut detail =
            Sampler::new(&detail, repeated(view.width, view.corner.x), repeated(view.height, view.corner.y));

        let shades = water.map_or([0; 2], |water| [water.west, water.east]);
        let [west, east] = shades.map(|shade| {
            let stops = colours(self.place, self.look, shade);
            std::array::from_fn::<_, 256, _>(|grey| gradient(&stops, grey as f64 / 255.0).0)
        });
        let border = water.map_or(0.0, |water| (i128::from(water.east_from) - view.corner.x) as f64);
        let tables: Vec<_> =
            crop.squares(view.width).map(|x| if x < border { &west } else { &east }).collect();

        let mut picture = RgbaImage::new(tables.len() as u32, whole.rows.len() as u32);
        for (y, row) in picture.as_chunks_mut::<4>().0.chunks_mut(tables.len().max(1)).enumerate() {
            let greys = whole.row(y).zip(detail.row(y)).map(|(whole, detail)| whole + detail);
            for ((pixel, table), grey) in row.iter_mut().zip(&tables).zip(greys) {
                *pixel = table[grey.saturating_sub(NEUTRAL).min(255) as usize];
            }
        }
        picture
    }
}

/// A place between two columns or rows of a picture that wraps around.
#[derive(Clone, Copy)]
pub struct Tap {
    pub before: usize,
    pub after: usize,
    /// How far it is towards `after`, in 256ths.
    pub amount: u32,
}

impl Tap {
    pub fn at(place: f64, length: u32) -> Self {
        let (before, length) = (place as usize, length as usize);
        Self { before: before % length, after: (before + 1) % length, amount: amount(place.fract() as f32) }
    }
}

/// Reads a grey picture at a grid of places, a row at a time. That is several times as fast as pixel by pixel.
struct Sampler<'a> {
    picture: &'a GrayImage,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// The two rows of the picture around the row in hand, mixed.
    line: Vec<u32>,
}

impl<'a> Sampler<'a> {
    fn new(picture: &'a GrayImage, columns: Vec<Tap>, rows: Vec<Tap>) -> Self {
        Self { picture, columns, rows, line: Vec::new() }
    }

    fn row(&mut self, y: usize) -> impl Iterator<Item = u32> {
        let (Tap { before, after, amount }, width) = (self.rows[y], self.picture.width() as usize);
        let [above, below] = [before, after].map(|row| &self.picture.as_raw()[row * width..][..width]);
        let mixed = |(&above, &below)| u32::from(above) * (WHOLE - amount) + u32::from(below) * amount;
        self.line.clear();
        self.line.extend(above.iter().zip(below).map(mixed));
        let line = &self.line[..];
        let mixed = |tap: &Tap| line[tap.before] * (WHOLE - tap.amount) + line[tap.after] * tap.amount;
        self.columns.iter().map(move |tap| (mixed(tap) + (1 << 15)) >> 16)
    }
}
