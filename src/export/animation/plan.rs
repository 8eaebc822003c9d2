//! Which ticks a GIF shows, and how its view moves.

use num_traits::{ToPrimitive, Zero};

use crate::{
    export::error::ExportError,
    grid::{Point, Rect},
    limits::GIF_FRAMES,
    models::life::identify::{Identity, ShipMotion},
    sim::Count,
};

const USUAL_FRAMES: u32 = 201;
/// The ticks that a gun's first ships are given to leave the picture, after they have left the gun.
const LEAVING_TICKS: u64 = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GifOptions {
    /// By default the run's first tick and its present one.
    pub from: Option<Count>,
    pub to: Option<Count>,
    pub most_frames: Option<u32>,
    /// Whether it shows one period of the present pattern instead.
    pub is_one_period: bool,
    /// Whether the view moves with the present pattern. For one period it always does.
    pub tracks: bool,
}

pub struct Plan {
    /// The tick of each frame.
    pub ticks: Vec<Count>,
    pub motion: Option<ShipMotion>,
    /// The tick at which the view hasn't moved.
    present: Count,
    /// Whether the view is to hold all the cells of every frame. It doesn't for the loop of what grows.
    pub holds_everything: bool,
}

impl GifOptions {
    pub fn needs_identity(&self) -> bool {
        self.is_one_period || self.tracks
    }

    /// The most frames that it has.
    pub fn frames(&self) -> u32 {
        self.most_frames.unwrap_or(if self.is_one_period { GIF_FRAMES } else { USUAL_FRAMES })
    }

    /// The first and last ticks, for a run that began at `start`.
    pub fn range(&self, start: &Count, present: &Count) -> Result<[Count; 2], ExportError> {
        let [from, to] = [self.from.as_ref().unwrap_or(start), self.to.as_ref().unwrap_or(present)];
        if !self.is_one_period && !(start..=to).contains(&from) {
            return Err(ExportError::GifRange { start: start.to_string(), to: to.to_string() });
        }
        Ok([from.clone(), to.clone()])
    }

    pub fn plan(&self, start: &Count, present: &Count, identity: &Identity) -> Result<Plan, ExportError> {
        let ticks = if self.is_one_period {
            let period = identity.period.ok_or(ExportError::NoPeriod)?;
            let first = present
                + identity.emits_by.map_or(0, |ticks| (ticks + LEAVING_TICKS).next_multiple_of(period));
            // Frames that divide the period keep the loop even.
            let frames = 1..=period.min(self.frames().into());
            let frames = frames.rev().find(|&frames| period.is_multiple_of(frames)).unwrap_or(1);
            (0..frames).map(|frame| &first + frame * (period / frames)).collect()
        } else if self.tracks && identity.motion.is_none() {
            return Err(ExportError::NoMotion);
        } else {
            let [from, to] = self.range(start, present)?;
            spaced_ticks(&from, &to, self.frames())
        };
        let holds_everything = !self.is_one_period || identity.emits_by.is_none();
        Ok(Plan { ticks, motion: identity.motion, present: present.clone(), holds_everything })
    }
}

impl Plan {
    /// How far the view has moved at a tick.
    pub fn offset(&self, tick: &Count) -> Point {
        let ticks = num_bigint::BigInt::from(tick.clone()) - num_bigint::BigInt::from(self.present.clone());
        let along = |squares: i64, period: u64| {
            let offset = num_integer::Integer::div_floor(&(&ticks * squares), &period.into());
            offset.to_i128().unwrap_or(0).clamp(Rect::EVERYWHERE.left, Rect::EVERYWHERE.right)
        };
        self.motion.map_or(Point::ORIGIN, |ShipMotion { east, south, period }| {
            Point::new(along(east, period), along(south, period))
        })
    }
}

/// Evenly spaced ticks, and the last.
fn spaced_ticks(first: &Count, last: &Count, most: u32) -> Vec<Count> {
    let stride = (last - first + (most - 2)) / (most - 1);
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
            spaced_ticks(&first.into(), &last.into(), 201).iter().map(|tick| tick.to_u32().unwrap()).collect()
        };
        assert_eq!((ticks(5, 5), ticks(5, 8)), (vec![5], vec![5, 6, 7, 8]));
        assert_eq!(ticks(0, 1000), (0..=1000).step_by(5).collect::<Vec<_>>());
        assert!(ticks(0, 401).ends_with(&[396, 399, 401]));
    }
}
