//! Sets of the squares that touch one square, and distances.

use crate::{
    grid::Size,
    sim::{Dice, Position},
};

/// In reading order.
const STEPS: [(i64, i64); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

const NORTH: u8 = 0b0000_0111;
const SOUTH: u8 = 0b1110_0000;
const WEST: u8 = 0b0010_1001;
const EAST: u8 = 0b1001_0100;

/// Rule 2: distances are Euclidean. Their squares are whole numbers, and compare alike.
#[inline]
pub fn squared_distance(from: Position, to: Position) -> i64 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}

/// Whether two squares are at most `radius` apart.
pub fn is_within(radius: u32, from: Position, to: Position) -> bool {
    squared_distance(from, to) <= i64::from(radius).pow(2)
}

/// Some of the eight squares round one.
#[derive(Clone, Copy, Debug)]
pub struct Neighbours {
    centre: Position,
    /// A bit for each of [`STEPS`].
    set: u8,
}

impl Neighbours {
    /// Rule 1: all that are on the board, for nothing wraps.
    #[inline]
    pub fn of(centre: Position, board: Size) -> Self {
        let wall = |reached: bool, side: u8| if reached { side } else { 0 };
        let walls = wall(centre.y == 0, NORTH)
            | wall(centre.y + 1 == i64::from(board.height), SOUTH)
            | wall(centre.x == 0, WEST)
            | wall(centre.x + 1 == i64::from(board.width), EAST);
        Self { centre, set: !walls }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.set == 0
    }

    /// Those that are `wanted`.
    #[inline]
    pub fn those(self, wanted: impl Fn(Position) -> bool) -> Self {
        let bit = |step: usize| u8::from(self.has(step) && wanted(self.square(step))) << step;
        Self { set: (0..STEPS.len()).fold(0, |set, step| set | bit(step)), ..self }
    }

    /// The least rank that any has, and all that have it. A square with no rank is left out.
    #[inline]
    pub fn least<R: Ord + Copy>(self, rank: impl Fn(Position) -> Option<R>) -> Option<(R, Self)> {
        let ranks: [Option<R>; 8] =
            std::array::from_fn(|step| self.has(step).then(|| rank(self.square(step))).flatten());
        let least = ranks.into_iter().flatten().min()?;
        let set = (0..STEPS.len()).fold(0, |set, step| set | u8::from(ranks[step] == Some(least)) << step);
        Some((least, Self { set, ..self }))
    }

    /// One at random. Nothing is thrown when there are none.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Option<Position> {
        let skipped = (!self.is_empty()).then(|| dice.below(self.set.count_ones() as usize))?;
        let rest = (0..skipped).fold(self.set, |rest, _| rest & (rest - 1));
        Some(self.square(rest.trailing_zeros() as usize))
    }

    #[inline]
    fn has(self, step: usize) -> bool {
        self.set >> step & 1 == 1
    }

    #[inline]
    fn square(self, step: usize) -> Position {
        let (east, south) = STEPS[step];
        Position::new(self.centre.x + east, self.centre.y + south)
    }
}
