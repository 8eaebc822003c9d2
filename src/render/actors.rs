//! Where each creature's sprite goes, which way it faces, and how it gets there from the frame before.

use std::f32::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use super::{
    shade::visibility,
    skins::{Skin, Skins},
    sprites::WIDEST_STROKE,
};
use crate::{
    grid::Point,
    sim::{Creature, Frame, Habit, Seat, Serial},
};

/// With fewer pixels than this to a square, a creature has no features to see. Fish are then drawn as
/// shoals: scattered, and turned by a current.
pub const FEATURE_PIXELS: f32 = 10.0;
/// A creature that has gone further than this many squares jumps, as across the edge of a torus.
const LONGEST_GLIDE: i128 = 3;
/// How steeply a fish climbs and dives, in radians.
const STEEPEST: f32 = 0.5;
const STROKES_PER_SECOND: f32 = 1.8;
const BREATHS_PER_SECOND: f32 = 0.7;

/// How a sprite lies on its square. Lengths are in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// From the square's centre to the sprite's.
    pub offset: [f32; 2],
    /// Its length and height.
    pub size: [f32; 2],
    /// Nose down, in radians.
    pub tilt: f32,
    pub faces_west: bool,
    /// Tail down, up to [`WIDEST_STROKE`].
    pub stroke: i8,
    pub opacity: f32,
}

impl Pose {
    /// The small, clear pose that a sprite fades in from and out to.
    fn vanished(self) -> Self {
        Self { size: self.size.map(|length| length * 0.4), opacity: 0.0, ..self }
    }
}

/// When an actor is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The share of the way from the frame before.
    pub progress: f32,
    /// How long its world has played.
    pub seconds: f32,
}

impl Moment {
    pub const REST: Self = Self { progress: 1.0, seconds: 0.0 };
}

/// A creature as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    pub serial: Serial,
    pub skin: Skin,
    pub at: Point,
    habit: Habit,
    /// In the frame before, and in this one.
    poses: [Pose; 2],
    /// Where it is in its stroke or its breath, from 0 to 1, so that no two move in time.
    phase: f32,
}

impl Actor {
    pub fn at_rest(&self) -> Pose {
        self.poses[1]
    }

    /// Its offsets as it sets out and as it arrives.
    pub fn offsets(&self) -> [[f32; 2]; 2] {
        self.poses.map(|pose| pose.offset)
    }

    /// Whether it moves while it stays on its square.
    pub fn stirs(&self) -> bool {
        self.habit != Habit::Tile
    }

    pub fn pose(&self, Moment { progress, seconds }: Moment) -> Pose {
        let ([before, after], eased) = (self.poses, progress * progress * (3.0 - 2.0 * progress));
        let between = |before: f32, after: f32| after + (before - after) * (1.0 - eased);
        let mut pose = Pose {
            offset: [0, 1].map(|axis| between(before.offset[axis], after.offset[axis])),
            size: [0, 1].map(|axis| between(before.size[axis], after.size[axis])),
            tilt: between(before.tilt, after.tilt),
            opacity: between(before.opacity, after.opacity),
            ..after
        };
        let wave = |per_second: f32| ((self.phase + seconds * per_second) * TAU).sin();
        match self.habit {
            Habit::Swimmer => {
                pose.stroke = (wave(STROKES_PER_SECOND) * f32::from(WIDEST_STROKE)).round() as i8;
            }
            Habit::Round => {
                let breath = 0.04 * wave(BREATHS_PER_SECOND);
                pose.size = [pose.size[0] * (1.0 + breath), pose.size[1] * (1.0 - breath)];
                let stride =
                    (after.offset[0] - before.offset[0]).abs() + (after.offset[1] - before.offset[1]).abs();
                pose.offset[1] -= 0.2 * stride.min(1.0) * (progress * PI).sin();
            }
            Habit::Tile | Habit::Ground => {}
        }
        pose
    }
}

/// Remembers the creatures of the last frame.
#[derive(Default)]
pub struct Tracker {
    /// With the way that each has been seen to go: whether west, and at what tilt.
    seen: FxHashMap<Serial, (Actor, Option<(bool, f32)>)>,
}

impl Tracker {
    /// The actors of the next frame, at `side` pixels to a square, in the order that they are drawn.
    /// If they are to glide, those that have gone are among them, to fade out.
    pub fn follow(&mut self, frame: &Frame, skins: &Skins, side: f32, glides: bool) -> Vec<Actor> {
        let creatures = frame.creatures.as_deref().unwrap_or_default();
        let mut absent = std::mem::take(&mut self.seen);
        self.seen.reserve(creatures.len());
        let mut actors = Vec::with_capacity(creatures.len());
        for creature in creatures {
            let mut actor = standing(creature, frame, skins, side);
            let (mut heading, [before, after]) = (None, &mut actor.poses);
            *before = after.vanished();
            if let Some((old, old_heading)) = absent.remove(&creature.serial) {
                let (step, was) = (creature.at - old.at, old.at_rest());
                let is_near = step.x.abs().max(step.y.abs()) <= LONGEST_GLIDE;
                let [east, south] =
                    [step.x, step.y].map(|squares| if is_near { squares as f32 } else { 0.0 });
                heading = match (east, south) {
                    (0.0, 0.0) => old_heading.map(|(west, tilt)| (west, if glides { 0.0 } else { tilt })),
                    (0.0, _) => Some((was.faces_west, STEEPEST.copysign(south))),
                    _ => Some((east < 0.0, (south / east.abs()).clamp(-1.0, 1.0) * STEEPEST)),
                };
                if is_near {
                    *before = Pose { offset: [was.offset[0] - east, was.offset[1] - south], ..was };
                }
            }
            match (heading.filter(|_| side >= FEATURE_PIXELS), actor.habit) {
                (Some(heading), Habit::Swimmer) => (after.faces_west, after.tilt) = heading,
                (Some((west, _)), Habit::Round) => after.faces_west = west,
                _ => {}
            }
            self.seen.insert(creature.serial, (actor, heading));
            actors.push(actor);
        }
        let leaving = absent.into_values().filter(|_| glides);
        actors.extend(
            leaving.map(|(old, _)| Actor { poses: [old.at_rest(), old.at_rest().vanished()], ..old }),
        );
        actors.sort_by_key(|actor| actor.skin);
        actors
    }
}

/// A creature that hasn't been seen to move.
fn standing(creature: &Creature, frame: &Frame, skins: &Skins, side: f32) -> Actor {
    let (habit, is_tiny) = (skins.habit(creature.species), side < FEATURE_PIXELS);
    let [grown, vigour] = [creature.maturity, creature.vigour].map(|level| f32::from(level) / 255.0);
    let [across, down, build, phase] = quirks(creature.serial.0);
    let (scatter, length, opacity) = match habit {
        Habit::Tile => (0.0, 1.42, vigour),
        Habit::Swimmer => {
            let length = swimmer_length(skins.mask(creature.species)) * (0.82 + 0.18 * grown + 0.06 * build);
            let opacity = 0.75 + 0.25 * vigour;
            if is_tiny {
                (0.3, 1.12 * length, opacity - 0.12 * (1.0 - build))
            } else {
                (0.26, length, opacity)
            }
        }
        Habit::Round | Habit::Ground if is_tiny => (0.12, 1.1 + 0.2 * grown, 1.0),
        Habit::Round | Habit::Ground => {
            (0.08, 0.88 + 0.3 * grown.sqrt(), 0.75 + 0.25 * (3.0 * vigour).min(1.0))
        }
    };
    let (aside, share) = match creature.seat {
        Seat::Alone => (0.0, 1.0),
        Seat::First => (-0.2, 0.75),
        Seat::Second => (0.2, 0.75),
    };
    let offset = [across, down].map(|quirk| aside + quirk * scatter * share);
    let mut pose = Pose { offset, size: [length * share; 2], opacity, ..Pose::default() };
    if habit == Habit::Swimmer {
        let (sine, cosine) = (current(creature.at) + 0.2 * across).sin_cos();
        (pose.faces_west, pose.tilt) = (cosine < 0.0, sine * if is_tiny { 0.85 } else { 0.25 });
    }
    if let (Some(genes), Some(water)) = (creature.genes, frame.water) {
        // The fast are long and slim, and the slow are plump.
        let slimness = f32::from(genes.speed) / 50.0 - 1.0;
        pose.size = [pose.size[0] * (1.0 + 0.3 * slimness), pose.size[1] * (1.0 - 0.34 * slimness)];
        pose.opacity = visibility(genes.shade, water.shade_at(creature.at.x as i64));
    }
    let skin = skins.skin(creature.species, creature.maturity, creature.genes.map(|genes| genes.shade));
    Actor {
        serial: creature.serial,
        skin,
        at: creature.at,
        habit,
        poses: [pose; 2],
        phase: phase / 2.0 + 0.5,
    }
}

/// In squares. A swimmer fills little of its picture, which may therefore overhang its square.
fn swimmer_length(mask: &str) -> f32 {
    match mask {
        "orca" => 1.75,
        "shark" => 1.6,
        "squid" | "turtle" | "ray" => 1.35,
        _ => 1.18,
    }
}

/// The way that the water flows at a square, in radians. It turns slowly, so neighbours swim together.
fn current(at: Point) -> f32 {
    let (x, y) = (at.x as i32 as f32, at.y as i32 as f32);
    1.9 * ((0.083 * x + 1.3 * (0.061 * y).sin()).sin() + (0.097 * y + 0.031 * x + 3.4).sin())
}

/// Four numbers from -1 to 1 that look random, and are always the same for one key.
pub fn quirks(key: u64) -> [f32; 4] {
    let stirred = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bytes = stirred(stirred(key.wrapping_add(1))).to_be_bytes();
    [0, 1, 2, 3].map(|index| f32::from(bytes[index]) / 127.5 - 1.0)
}
