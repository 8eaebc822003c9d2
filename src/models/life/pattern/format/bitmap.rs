//! PNG and BMP pictures, in which every pixel that isn't the background is a live cell.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbaImage};
use rustc_hash::FxHashMap;

use super::block_writer::BlockWriter;
use crate::{
    limits::PICTURE_PIXELS,
    models::life::pattern::{Pattern, PatternError, PatternWarning},
};

/// A pixel as `0xRRGGBB`, or `None` if it is mostly transparent.
type Colour = Option<u32>;
const WHITE: Colour = Some(0xFF_FFFF);

/// A picture of more colours than this is a photograph, and no more of them are tallied.
const MOST_COLOURS: usize = 1 << 16;

pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    // Text may begin with `BM` too, but has no zero bytes.
    let is_binary = bytes.iter().take(18).any(|&byte| byte == 0);
    image::guess_format(bytes)
        .ok()
        .filter(|format| is_binary && matches!(format, ImageFormat::Png | ImageFormat::Bmp))
}

pub fn read(bytes: &[u8], format: ImageFormat) -> Result<Pattern, PatternError> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let damaged = |error: image::ImageError| PatternError::DamagedPicture { cause: error.to_string() };
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if u64::from(width) * u64::from(height) > PICTURE_PIXELS {
        return Err(PatternError::PictureTooLarge {
            size: format!("{width}x{height}"),
            most: PICTURE_PIXELS,
        });
    }
    let picture = reader().decode().map_err(damaged)?.into_rgba8();
    let (background, mut writer) = (background(&picture), BlockWriter::default());
    for row in picture.rows() {
        row.into_iter().try_for_each(|pixel| writer.draw((colour(pixel.0) != background).into(), 1))?;
        writer.end_rows(1)?;
    }
    let unusual = background.filter(|_| background != WHITE);
    let warnings =
        unusual.map(|rgb| PatternWarning::Background { colour: format!("#{rgb:06x}") }).into_iter().collect();
    Ok(Pattern { cells: writer.finish()?.into(), warnings, ..Pattern::default() })
}

fn colour([red, green, blue, alpha]: [u8; 4]) -> Colour {
    (alpha >= 128).then_some(u32::from_be_bytes([0, red, green, blue]))
}

/// What is transparent; or else a colour that covers more than two thirds; or else white; or else the commonest.
/// A picture of one colour is taken to be drawn on white.
fn background(picture: &RgbaImage) -> Colour {
    let (pixels, mut counts) = (picture.as_chunks::<4>().0, FxHashMap::<Colour, u64>::default());
    for run in pixels.chunk_by(PartialEq::eq) {
        if counts.len() < MOST_COLOURS || counts.contains_key(&colour(run[0])) {
            *counts.entry(colour(run[0])).or_default() += run.len() as u64;
        }
    }
    let commonest = counts.iter().map(|(&colour, &count)| (count, colour)).max().unwrap_or_default();
    match commonest {
        _ if counts.contains_key(&None) => None,
        _ if counts.len() == 1 => WHITE,
        (count, colour) if 3 * count > 2 * pixels.len() as u64 || !counts.contains_key(&WHITE) => colour,
        _ => WHITE,
    }
}
