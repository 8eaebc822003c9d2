//! Replaying a run as an animated GIF. Frames are written as they are painted, so memory follows one picture.

mod colour_table;
mod encoder;
mod plan;

use std::io::Write;

pub use self::plan::GifOptions;
use self::{encoder::GifEncoder, plan::Plan};
use super::error::ExportError;
use crate::{
    grid::Rect,
    lab::{Error, Run},
    models::life::{
        Patterns,
        identify::{DEFAULT_LIMIT, Identification, Identity},
    },
    render::{Look, Movie},
    sim::{Count, Simulation, Stop},
};

/// The longest side, in pixels.
const SIDE: u32 = 600;
/// A small world gets no more pixels than this to a square, to keep the file small.
const LARGEST_SQUARE: i128 = 20;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// The squares around a pattern that is looped or tracked.
const MARGIN: i128 = 3;

/// A GIF in the making.
pub struct Animation {
    replay: Run,
    movie: Movie,
    encoder: GifEncoder,
    options: GifOptions,
    present: Count,
    /// Goes before the plan, if that needs the pattern's period or speed.
    identification: Option<Identification>,
    plan: Plan,
    /// The part of the world that the frames show, as it lies at the present tick.
    rect: Rect,
    /// 2 if the world's extent can change, since a first pass over the frames then has to find `rect`.
    passes: usize,
    /// How many frames have been visited, over all passes.
    visited: usize,
}

impl Animation {
    pub fn new(run: &Run, look: Look, options: &GifOptions) -> Result<Self, Error> {
        let (world, present) = (run.simulation(), run.tick().clone());
        let mut recipe = run.recipe();
        recipe.edits.retain(|(tick, _)| *tick <= present || !options.is_one_period);
        // Ages would not be the same again after a period.
        let look = Look { by_age: look.by_age && !options.is_one_period, ..look };
        let (mut replay, movie) = (recipe.start()?, Movie::new(world.settings(), look));
        // Cells have ages only in a world that is watched.
        if movie.painter.shows_ages() {
            replay.watch(None);
        }
        let identify = || {
            let life = Patterns::of(world.settings()).ok_or(ExportError::NoPeriod)?;
            let cells = life.cells(world, None)?;
            Identification::new(&cells, &life.rule(), life.board(), DEFAULT_LIMIT, Stop::default())
                .map_err(Error::refused)
        };
        let plain = if options.needs_identity() { &GifOptions::default() } else { options };
        let rect = framing(world, options);
        Ok(Self {
            plan: plain.plan(replay.tick(), &present, &Identity::default())?,
            identification: options.needs_identity().then(identify).transpose()?,
            passes: if rect == world.board() && run.edit_ticks().len() == 0 && !options.needs_identity() {
                1
            } else {
                2
            },
            replay,
            movie,
            encoder: GifEncoder::new(),
            options: options.clone(),
            present,
            rect,
            visited: 0,
        })
    }

    /// Visits the next frame, unless a stop comes first. Returns whether the file is complete.
    pub fn step(&mut self, stop: &Stop, out: &mut dyn Write) -> Result<bool, Error> {
        if let Some(identification) = &mut self.identification {
            if let Some(identity) = identification.step().map_err(Error::refused)? {
                self.plan = self.options.plan(self.replay.tick(), &self.present, &identity)?;
                self.identification = None;
            }
            return Ok(false);
        }
        let frames = self.plan.ticks.len();
        let (pass, frame) = (self.visited / frames + 1, self.visited % frames);
        let tick = &self.plan.ticks[frame];
        self.replay.seek(tick, stop)?;
        let (world, offset, is_last) =
            (self.replay.simulation(), self.plan.offset(tick), frame + 1 == frames);
        if world.tick() != tick {
            return Ok(false);
        }
        self.visited += 1;
        if pass < self.passes {
            let needed = framing(world, &self.options).moved(-offset);
            self.rect = match frame {
                _ if !self.plan.holds_everything => self.rect,
                0 => needed,
                _ => self.rect.union(needed),
            };
            return Ok(false);
        }
        let side = self.rect.longer_side().saturating_mul(LARGEST_SQUARE).min(SIDE.into());
        self.movie.show(world, self.rect.moved(offset), side as u32);
        self.encoder.add(&self.movie.picture(1.0), FRAME_DELAY, out)?;
        if is_last {
            self.encoder.finish(out)?;
        }
        Ok(is_last)
    }

    pub fn progress(&self) -> f32 {
        self.visited as f32 / (self.passes * self.plan.ticks.len()) as f32
    }
}

/// What a frame has to show: the world, or just its pattern if that is looped or tracked.
fn framing(world: &Simulation, options: &GifOptions) -> Rect {
    let life = Patterns::of(world.settings()).filter(|_| options.needs_identity());
    life.and_then(|life| life.bounds(world)).map_or_else(|| world.extent(), |bounds| bounds.grown(MARGIN))
}
