//! Finding the nearest food without scanning the board.
//!
//! Food is usually close, so the squares within [`NEAR`] are tried first, nearest first. For the rest a
//! pyramid of blocks stands over the board, and each block knows which of its four quarters hold any food. A
//! search goes down it, and passes over the blocks that are bare or further off than the best so far.

use std::sync::LazyLock;

use crate::{
    grid::Size,
    sim::{Position, Squares},
};

const NEAR: i64 = 5;

/// The squared length, south and east of each step of at most [`NEAR`], sorted.
static NEAR_STEPS: LazyLock<Vec<(i64, i64, i64)>> = LazyLock::new(|| {
    let steps = (-NEAR..=NEAR).flat_map(|y| (-NEAR..=NEAR).map(move |x| (x * x + y * y, y, x)));
    let mut steps: Vec<_> = steps.filter(|&(length, ..)| length <= NEAR * NEAR).collect();
    steps.sort_unstable();
    steps
});

pub struct FoodSearch {
    /// From blocks of 2×2 squares up to one block for the whole board. Each has a bit for each quarter.
    pyramid: Vec<Squares<u8>>,
    /// The nearest squares of the search under way, and their squared distance.
    ties: Vec<Position>,
    best: i64,
}

impl FoodSearch {
    /// For a board without food.
    pub fn new(size: Size) -> Self {
        let levels = size.width.max(size.height).max(2).next_power_of_two().ilog2();
        let blocks = |side: u32| Size::new(size.width.div_ceil(side), size.height.div_ceil(side));
        let pyramid = (1..=levels).map(|level| Squares::new(blocks(1 << level), 0)).collect();
        Self { pyramid, ties: Vec::new(), best: i64::MAX }
    }

    /// Records that a square has gained its first unit of food or lost its last.
    pub fn toggle(&mut self, mut at: Position) {
        for level in &mut self.pyramid {
            let quarter = 1 << (at.x & 1 | (at.y & 1) << 1);
            at = Position::new(at.x >> 1, at.y >> 1);
            level[at] ^= quarter;
            if level[at] & !quarter != 0 {
                break;
            }
        }
    }

    /// The squares with food that tie for the nearest to `from`, in reading order.
    /// `has_food` is asked of squares off the board too.
    pub fn nearest(&mut self, from: Position, has_food: impl Fn(Position) -> bool) -> &[Position] {
        self.ties.clear();
        self.best = i64::MAX;
        for &(distance, south, east) in NEAR_STEPS.iter() {
            let at = Position::new(from.x + east, from.y + south);
            if distance > self.best {
                break;
            } else if has_food(at) {
                self.best = distance;
                self.ties.push(at);
            }
        }
        if self.ties.is_empty() {
            self.search_block(self.pyramid.len() - 1, Position::default(), from);
            self.ties.sort_unstable_by_key(|at| (at.y, at.x));
        }
        &self.ties
    }

    /// Searches the quarters of a block, beginning with the one nearest `from`.
    fn search_block(&mut self, level: usize, block: Position, from: Position) {
        let stocked = self.pyramid[level][block];
        let first = i64::from(from.x >> level > 2 * block.x) | i64::from(from.y >> level > 2 * block.y) << 1;
        for quarter in (0..4).map(|turn| turn ^ first).filter(|quarter| stocked >> quarter & 1 == 1) {
            let part = Position::new(2 * block.x + (quarter & 1), 2 * block.y + (quarter >> 1));
            let gap = |from: i64, part: i64| from - from.max(part << level).min(((part + 1) << level) - 1);
            let distance = gap(from.x, part.x).pow(2) + gap(from.y, part.y).pow(2);
            if distance > self.best {
                continue;
            } else if level > 0 {
                self.search_block(level - 1, part, from);
                continue;
            } else if distance < self.best {
                self.best = distance;
                self.ties.clear();
            }
            self.ties.push(part);
        }
    }
}
