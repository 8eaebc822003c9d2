//! The food on the ground, and the search for the nearest.
//!
//! Scanning the board for every hungry organism would be quadratic. So a pyramid stands over the
//! squares, each block of which knows which of its four quarters hold any food. A search goes down it,
//! nearest quarter first, and passes over blocks that are bare or further off than the best so far.

use bevy_ecs::prelude::*;

use super::neighbours::squared_distance;
use crate::{
    grid::Size,
    sim::{Dice, Position, Squares},
};

#[derive(Resource)]
pub struct Food {
    units: Squares<u32>,
    total: u64,
    /// From blocks of 2×2 squares up to one block for the whole board. Each has a bit for each quarter.
    pyramid: Vec<Squares<u8>>,
}

/// A search under way.
struct Nearest {
    from: Position,
    squared_distance: i64,
    squares: Vec<Position>,
}

impl Food {
    /// A bare board.
    pub fn new(size: Size) -> Self {
        let levels = size.width.max(size.height).max(2).next_power_of_two().ilog2();
        let blocks = |side: u32| Size::new(size.width.div_ceil(side), size.height.div_ceil(side));
        let pyramid = (1..=levels).map(|level| Squares::new(blocks(1 << level), 0)).collect();
        Self { units: Squares::new(size, 0), total: 0, pyramid }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    #[inline]
    pub fn units(&self, at: Position) -> u32 {
        self.units[at]
    }

    #[inline]
    pub fn lies_on(&self, at: Position) -> bool {
        self.units[at] > 0
    }

    /// Readies a square on which food may soon be left.
    #[inline]
    pub fn prefetch(&self, at: Position) {
        self.units.prefetch(at);
    }

    /// Adds as much as a square can count.
    #[inline]
    pub fn add(&mut self, at: Position, units: u32) {
        self.put(at, self.units[at].saturating_add(units));
    }

    /// Takes one unit, if there is one.
    #[inline]
    pub fn take(&mut self, at: Position) -> bool {
        self.units[at].checked_sub(1).map(|left| self.put(at, left)).is_some()
    }

    #[inline]
    pub fn put(&mut self, at: Position, units: u32) {
        let before = std::mem::replace(&mut self.units[at], units);
        self.total = self.total - u64::from(before) + u64::from(units);
        if (before == 0) != (units == 0) {
            self.flip(at);
        }
    }

    /// The square with food that is nearest `from`, or a random one of those that tie.
    pub fn nearest(&self, from: Position, dice: &mut Dice) -> Option<Position> {
        let mut nearest = Nearest { from, squared_distance: i64::MAX, squares: Vec::new() };
        self.search(self.pyramid.len() - 1, Position::default(), &mut nearest);
        // The way that the search went must not decide the run.
        nearest.squares.sort_unstable_by_key(|at| (at.y, at.x));
        dice.pick(&nearest.squares)
    }

    /// Tells the pyramid that a square has gained its first unit or lost its last.
    fn flip(&mut self, mut at: Position) {
        for level in &mut self.pyramid {
            let quarter = 1 << (at.x & 1 | (at.y & 1) << 1);
            at = Position::new(at.x >> 1, at.y >> 1);
            level[at] ^= quarter;
            if level[at] & !quarter != 0 {
                break;
            }
        }
    }

    fn search(&self, level: usize, block: Position, nearest: &mut Nearest) {
        let (from, stocked) = (nearest.from, self.pyramid[level][block]);
        let facing = i64::from(from.x >> level > 2 * block.x) | i64::from(from.y >> level > 2 * block.y) << 1;
        for quarter in (0..4).map(|turn| turn ^ facing).filter(|quarter| stocked >> quarter & 1 == 1) {
            let part = Position::new(2 * block.x + (quarter & 1), 2 * block.y + (quarter >> 1));
            let closest = |from: i64, part: i64| from.clamp(part << level, ((part + 1) << level) - 1);
            let reach =
                squared_distance(from, Position::new(closest(from.x, part.x), closest(from.y, part.y)));
            if reach > nearest.squared_distance {
                continue;
            }
            if level > 0 {
                self.search(level - 1, part, nearest);
                continue;
            }
            if reach < nearest.squared_distance {
                nearest.squared_distance = reach;
                nearest.squares.clear();
            }
            nearest.squares.push(part);
        }
    }
}
