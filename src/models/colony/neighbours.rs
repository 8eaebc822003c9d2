//! Sets of the squares that touch one square, and distances.

use std::ops::{BitAnd, Sub};

use crate::{
    grid::{NEIGHBOURS, Size},
    sim::{Dice, Position},
};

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
    board: Size,
    /// A bit for each of [`NEIGHBOURS`].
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
        Self { centre, board, set: !walls }
    }

    #[inline]
    pub fn any(self) -> bool {
        self.set != 0
    }

    /// These, or if there are none the others.
    #[inline]
    pub fn or_else(self, others: impl FnOnce() -> Self) -> Self {
        if self.any() { self } else { others() }
    }

    /// Those that pass a cheap test. It is put to eight squares of the board, whichever are in the set,
    /// which is faster than branching.
    #[inline(always)]
    pub fn those(self, wanted: impl Fn(Position) -> bool) -> Self {
        let line =
            |centre: i64, side: u32| [(centre - 1).max(0), centre, (centre + 1).min(i64::from(side) - 1)];
        let (columns, rows) = (line(self.centre.x, self.board.width), line(self.centre.y, self.board.height));
        let mut passed = 0;
        for (step, (east, south)) in NEIGHBOURS.into_iter().enumerate() {
            let square = Position::new(columns[(east + 1) as usize], rows[(south + 1) as usize]);
            passed |= u8::from(wanted(square)) << step;
        }
        Self { set: self.set & passed, ..self }
    }

    /// Those that pass a test that is dear, or that only they can be put to.
    #[inline]
    pub fn filter(self, wanted: impl Fn(Position) -> bool) -> Self {
        Self {
            set: self.steps().fold(0, |set, step| set | u8::from(wanted(self.square(step))) << step),
            ..self
        }
    }

    /// Those that tie for the nearest to `target`.
    pub fn nearest(self, target: Position) -> Self {
        let least = self.steps().map(|step| squared_distance(self.square(step), target)).min();
        self.those(|square| Some(squared_distance(square, target)) == least)
    }

    /// One at random. Nothing is thrown when there are none.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Option<Position> {
        let rank = self.any().then(|| dice.below(self.set.count_ones() as usize))?;
        self.steps().nth(rank).map(|step| self.square(step))
    }

    #[inline]
    fn steps(self) -> impl Iterator<Item = usize> {
        let mut rest = self.set;
        std::iter::from_fn(move || {
            let step = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(step)
        })
    }

    #[inline]
    fn square(self, step: usize) -> Position {
        let (east, south) = NEIGHBOURS[step];
        Position::new(self.centre.x + east, self.centre.y + south)
    }
}

/// Those in both of two sets round the same square.
impl BitAnd for Neighbours {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { set: self.set & other.set, ..self }
    }
}

/// Those in the first of two sets round the same square, and not in the second.
impl Sub for Neighbours {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { set: self.set & !other.set, ..self }
    }
}
