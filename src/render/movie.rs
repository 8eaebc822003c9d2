//! Pictures of one world, tick after tick, in which creatures face the way that they went.

use image::RgbaImage;

use super::{
    actors::{Moment, Tracker},
    painter::{Painter, Still},
    palette::Look,
};
use crate::{
    grid::Rect,
    sim::{Settings, Simulation},
};

/// How long a tick is taken to last, for the beat of tails.
const TICK_SECONDS: f32 = 0.4;

pub struct Movie {
    pub painter: Painter,
    tracker: Tracker,
    still: Still,
    ticks_shown: u16,
}

impl Movie {
    pub fn new(settings: &Settings, look: Look) -> Self {
        let painter = Painter::new(settings, look);
        Self { painter, tracker: Tracker::default(), still: Still::default(), ticks_shown: 0 }
    }

    /// Goes on to the world as it now is. The arguments are those of [`Painter::picture`].
    pub fn show(&mut self, simulation: &Simulation, rect: Rect, longest: u32) {
        if !self.painter.suits(simulation.settings()) || *simulation.tick() == 0u32.into() {
            *self = Self::new(simulation.settings(), self.painter.skins.look);
        }
        self.still = self.painter.still(simulation, rect, longest, &mut self.tracker);
        self.ticks_shown = self.ticks_shown.wrapping_add(1);
    }

    /// The picture at a share of the way from the tick before.
    pub fn picture(&self, progress: f32) -> RgbaImage {
        let seconds = (f32::from(self.ticks_shown) + progress) * TICK_SECONDS;
        self.painter.finish(&self.still, Moment { progress, seconds })
    }
}
