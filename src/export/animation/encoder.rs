//! Encoding pictures as the frames of a GIF, each of which holds only the pixels that changed.

use std::io::{self, Write};

use image::RgbaImage;

use super::colour_table::{ColourTable, TRANSPARENT};
use crate::grid::{Point, Rect};

pub struct GifEncoder {
    colours: ColourTable,
    /// Made for the first frame. Its buffer is emptied after each.
    encoder: Option<gif::Encoder<Vec<u8>>>,
    /// How many colours the file's own table has. Once there are more, each frame carries a table.
    first_colours: usize,
    /// The last frame.
    shown: Vec<u8>,
}

impl GifEncoder {
    pub fn new() -> Self {
        Self { colours: ColourTable::new(), encoder: None, first_colours: 0, shown: Vec::new() }
    }

    /// Writes a frame that lasts `delay` hundredths of a second. All must be of one size.
    pub fn add(&mut self, picture: &RgbaImage, delay: u16, out: &mut dyn Write) -> io::Result<()> {
        let (next, (width, height)) = (self.colours.index(picture), picture.dimensions());
        let table = self.colours.entries.as_flattened();
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            none => {
                (self.first_colours, self.shown) =
                    (self.colours.entries.len(), vec![TRANSPARENT; next.len()]);
                let encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, table);
                let encoder = none.insert(encoder.map_err(io::Error::other)?);
                encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
                encoder
            }
        };
        let palette = (self.colours.entries.len() > self.first_colours).then(|| table.to_vec());
        let frame = gif::Frame { delay, palette, ..difference(&self.shown, &next, width as usize) };
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)?;
        self.shown = next;
        out.write_all(&std::mem::take(encoder.get_mut()))
    }

    /// Ends the file.
    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let Some(encoder) = self.encoder.take() else { return Ok(()) };
        out.write_all(&encoder.into_inner().map_err(io::Error::other)?)
    }
}

/// The compressed frame that turns one picture into the next.
fn difference(shown: &[u8], next: &[u8], width: usize) -> gif::Frame<'static> {
    let rows = (0..).zip(shown.chunks(width).zip(next.chunks(width)));
    let changed_spans = rows.filter(|(_, (old, new))| old != new).filter_map(|(y, (old, new))| {
        let differs = |&x: &usize| old[x] != new[x];
        let (first, last) = ((0..width).find(differs)?, (0..width).rfind(differs)?);
        Some(Rect::new(Point::new(first as i128, y), (last + 1 - first) as i128, 1))
    });
    let changed = changed_spans.reduce(Rect::union).unwrap_or(Rect::at(Point::ORIGIN));
    let compressed = |see_through: bool| {
        let mut pixels = Vec::with_capacity(changed.area() as usize);
        for y in changed.top as usize..changed.bottom as usize {
            let span = y * width + changed.left as usize..y * width + changed.right as usize;
            let pairs = shown[span.clone()].iter().zip(&next[span]);
            pixels
                .extend(pairs.map(|(&old, &new)| if see_through && old == new { TRANSPARENT } else { new }));
        }
        let mut frame = gif::Frame {
            left: changed.left as u16,
            top: changed.top as u16,
            width: changed.width() as u16,
            height: changed.height() as u16,
            transparent: Some(TRANSPARENT),
            dispose: gif::DisposalMethod::Keep,
            buffer: pixels.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    };
    // Where nearly everything moves, transparent pixels only make the compression worse.
    std::cmp::min_by_key(compressed(true), compressed(false), |frame| frame.buffer.len())
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn a_player_shows_exactly_the_pictures_that_went_in() {
        // Each frame brings a new colour.
        let picture = |frame: u32| {
            let stripe = [200, frame as u8 * 13, 0, 255];
            RgbaImage::from_fn(20, 10, |x, _| Rgba(if x == frame { stripe } else { [1, 2, 3, 255] }))
        };
        let pictures = [0, 7, 7, 19].map(picture);
        let (mut encoder, mut bytes) = (GifEncoder::new(), Vec::new());
        pictures.iter().for_each(|picture| encoder.add(picture, 8, &mut bytes).unwrap());
        encoder.finish(&mut bytes).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let mut screen = [[0; 4]; 200];
        for picture in pictures {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let rect = Rect::new(
                Point::new(frame.left.into(), frame.top.into()),
                frame.width.into(),
                frame.height.into(),
            );
            for (at, &pixel) in
                rect.points().zip(frame.buffer.as_chunks::<4>().0).filter(|(_, pixel)| pixel[3] > 0)
            {
                screen[(at.y * 20 + at.x) as usize] = pixel;
            }
            assert_eq!(screen.as_flattened(), picture.into_raw());
        }
    }
}
