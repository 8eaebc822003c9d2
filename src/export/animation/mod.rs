//! Replaying a run as an animated GIF. Frames are written as they are painted, so memory follows one picture.

mod colour_table;
mod encoder;

use std::io::Write;

use num_traits::{ToPrimitive, Zero};

use self::encoder::GifEncoder;
use crate::{
    grid::Rect,
    lab::{Error, Run},
    render::{Look, Movie},
    sim::{Count, Stop},
};

const MOST_FRAMES: u32 = 200;
/// The longest side, in pixels.
const SIDE: u32 = 600;
/// A small world gets no more pixels than this to a square, to keep the file small.
const LARGEST_SQUARE: i128 = 20;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// A GIF of more than `LOOPING_FRAMES` pauses on its last frame. A shorter one may show a period, and loops evenly.
const LAST_DELAY: u16 = 120;
const LOOPING_FRAMES: usize = 64;

/// A GIF in the making.
pub struct Animation {
    replay: Run,
    movie: Movie,
    encoder: GifEncoder,
    /// The tick of each frame.
    ticks: Vec<Count>,
    /// The part of the world that the frames show.
    rect: Rect,
    /// 2 if the world's extent can change, since a first pass over the frames then has to find `rect`.
    passes: usize,
    /// How many frames have been visited, over all passes.
    visited: usize,
}

impl Animation {
    pub fn new(run: &Run, look: Look) -> Result<Self, Error> {
        let (mut replay, movie) = (run.replay()?, Movie::new(run.simulation().settings(), look));
        // Cells have ages only in a world that is watched.
        if movie.painter.shows_ages() {
            replay.watch(None);
        }
        let (ticks, rect) = (frame_ticks(replay.tick(), run.tick()), run.simulation().extent());
        let passes = if rect == run.simulation().board() && run.edit_ticks().len() == 0 { 1 } else { 2 };
        Ok(Self { replay, movie, encoder: GifEncoder::new(), ticks, rect, passes, visited: 0 })
    }

    /// Visits the next frame, unless a stop comes first. Returns whether the file is complete.
    pub fn step(&mut self, stop: &Stop, out: &mut dyn Write) -> Result<bool, Error> {
        let frames = self.ticks.len();
        let (pass, frame) = (self.visited / frames + 1, self.visited % frames);
        self.replay.seek(&self.ticks[frame], stop)?;
        let (world, is_last) = (self.replay.simulation(), frame + 1 == frames);
        if *world.tick() != self.ticks[frame] {
            return Ok(false);
        }
        self.visited += 1;
        if pass < self.passes {
            self.rect = self.rect.union(world.extent());
            return Ok(false);
        }
        let side = self.rect.width().max(self.rect.height()).saturating_mul(LARGEST_SQUARE).min(SIDE.into());
        let delay = if is_last && frames > LOOPING_FRAMES { LAST_DELAY } else { FRAME_DELAY };
        self.movie.show(world, self.rect, side as u32);
        self.encoder.add(&self.movie.picture(1.0), delay, out)?;
        if is_last {
            self.encoder.finish(out)?;
        }
        Ok(is_last)
    }

    pub fn progress(&self) -> f32 {
        self.visited as f32 / (self.passes * self.ticks.len()) as f32
    }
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
}
