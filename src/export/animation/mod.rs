//! A run as an animated GIF.
//!
//! All frames share one palette and none is dithered, so what stands still never flickers. Each frame holds
//! only the pixels that changed.

mod palette;

use std::io::{self, Write};

use num_traits::{ToPrimitive, Zero};
use palette::{Colours, Palette, Rgb, TRANSPARENT};

use super::paint::{Look, Painter, Picture};
use crate::{
    grid::{Point, Rect},
    lab::{Error, Run},
    sim::{Count, Simulation, Stop},
};

const MOST_FRAMES: u32 = 200;
/// The longest side, in pixels.
const SIDE: u32 = 600;
/// A small world gets no more pixels than this to a square, since every frame pays for them.
const LARGEST_SQUARE: i128 = 20;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// A longer run rests on its last frame before it starts again. A short one may be a period that loops.
const LAST_DELAY: u16 = 120;
const LOOPING_FRAMES: usize = 64;

/// Replays a run from its first tick to its present one.
pub fn write(run: &mut Run, look: Look, stop: &Stop, out: &mut dyn Write) -> Result<(), Error> {
    let mut replay = Run::resume(run.saved()?)?;
    // An audience keeps the ages of cells, which only matter if they are shown.
    if look.by_age {
        replay.watch(None);
    }
    let ticks = frame_ticks(&run.scenario().pattern.generation, run.tick());
    let mut each_frame = |visit: &mut dyn FnMut(&Simulation)| {
        ticks.iter().try_for_each(|tick| {
            replay.seek(tick, stop)?;
            if stop.is_requested() {
                return Err(Error::refused("it was stopped before its last frame"));
            }
            visit(replay.simulation());
            Ok(())
        })
    };

    let mut rect = run.simulation().extent();
    if rect != run.simulation().board() || run.edit_ticks().len() > 0 {
        each_frame(&mut |simulation| rect = rect.union(simulation.extent()))?;
    }
    let painter = Painter::new(run.simulation().about(), look);
    let side = rect.width().max(rect.height()).saturating_mul(LARGEST_SQUARE).min(SIDE.into()) as u32;
    let mut film = Film::default();
    each_frame(&mut |simulation| film.add(&painter.picture(simulation, rect, side)))?;
    Ok(film.encode(out).map_err(|error| match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })?)
}

/// Evenly spaced ticks, and the last.
fn frame_ticks(first: &Count, last: &Count) -> Vec<Count> {
    let stride = (last - first + (MOST_FRAMES - 1)) / MOST_FRAMES;
    let spaced = if stride.is_zero() {
        0
    } else {
        ((last - first - 1u32) / &stride).to_u32().map_or(0, |index| index + 1)
    };
    (0..spaced).map(|index| first + &stride * index).chain([last.clone()]).collect()
}

/// Frames that wait for their palette, which takes all of them to choose.
#[derive(Default)]
struct Film {
    colours: Colours,
    frames: Vec<Still>,
}

/// A frame with each colour replaced by its place in [`Colours`]: half the memory, and quick to map.
struct Still {
    width: usize,
    height: usize,
    pixels: Vec<u16>,
}

impl Film {
    fn add(&mut self, picture: &Picture) {
        let mut pixels = Vec::with_capacity(picture.rgba.len() / 4);
        for run in
            picture.rgba.as_chunks::<4>().0.chunk_by(|&a, &b| u32::from_ne_bytes(a) == u32::from_ne_bytes(b))
        {
            let colour: Rgb = std::array::from_fn(|channel| run[0][channel]);
            pixels.extend(std::iter::repeat_n(self.colours.count(colour, run.len()), run.len()));
        }
        self.frames.push(Still { width: picture.width as usize, height: picture.height as usize, pixels });
    }

    fn encode(self, out: &mut dyn Write) -> Result<(), gif::EncodingError> {
        let Palette { colours, nearest } = self.colours.palette();
        // Frames differ in size if an edit resized the board. The margin then takes the commonest colour.
        let longest = |side: fn(&Still) -> usize| self.frames.iter().map(side).max().unwrap_or(0).max(1);
        let (width, height) = (longest(|still| still.width), longest(|still| still.height));
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, colours.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;

        let count = self.frames.len();
        let mut shown = vec![TRANSPARENT; width * height];
        for (index, still) in self.frames.into_iter().enumerate() {
            let mut next = vec![TRANSPARENT + 1; width * height];
            let (left, top) = ((width - still.width) / 2, (height - still.height) / 2);
            for (y, row) in still.pixels.chunks(still.width.max(1)).enumerate() {
                let place = &mut next[(top + y) * width + left..];
                place.iter_mut().zip(row).for_each(|(pixel, &colour)| *pixel = nearest[usize::from(colour)]);
            }
            let rests = index + 1 == count && count > LOOPING_FRAMES;
            let delay = if rests { LAST_DELAY } else { FRAME_DELAY };
            encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay, ..difference(&shown, &next, width) })?;
            shown = next;
        }
        encoder.into_inner().map(drop)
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
    // Where nearly everything moves, holes only break up the runs.
    std::cmp::min_by_key(compressed(true), compressed(false), |frame| frame.buffer.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_evenly_spaced_and_end_on_the_last_tick() {
        let ticks = |first: u32, last: u32| -> Vec<u32> {
            frame_ticks(&first.into(), &last.into()).iter().map(|tick| tick.to_u32().unwrap()).collect()
        };
        assert_eq!((ticks(5, 5), ticks(5, 8)), (vec![5], vec![5, 6, 7, 8]));
        assert_eq!(ticks(0, 1000), (0..=1000).step_by(5).collect::<Vec<_>>());
        assert!(ticks(0, 401).ends_with(&[396, 399, 401]));
    }

    #[test]
    fn a_player_shows_exactly_the_pictures_that_went_in() {
        let picture = |frame: u32| {
            Picture::from_fn(20, 10, |x, y| if x == frame { [200, y as u8, 0, 255] } else { [1, 2, 3, 255] })
        };
        let pictures = [0, 7, 7, 19].map(picture);
        let (mut film, mut bytes) = (Film::default(), Vec::new());
        pictures.iter().for_each(|picture| film.add(picture));
        film.encode(&mut bytes).unwrap();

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
            assert_eq!(screen.as_flattened(), picture.rgba);
        }
    }
}
