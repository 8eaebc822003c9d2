//! The four directions of the torus, and choosing among them.
//!
//! Sets and tables stand in for branches here, since no processor could predict them.

use std::hint::select_unpredictable;

use crate::{
    grid::Size,
    sim::{Position, split_off},
};

/// Rule 1: north, south, east and west, which on a narrow sea may be the same squares.
#[inline]
pub fn neighbours(Position { x, y }: Position, size: Size) -> [Position; 4] {
    let (width, height) = (i64::from(size.width), i64::from(size.height));
    let before = |value, side| if value == 0 { side - 1 } else { value - 1 };
    let after = |value, side| if value + 1 == side { 0 } else { value + 1 };
    [
        Position::new(x, before(y, height)),
        Position::new(x, after(y, height)),
        Position::new(after(x, width), y),
        Position::new(before(x, width), y),
    ]
}

/// A bit for each of a square's [`neighbours`].
#[derive(Clone, Copy)]
pub struct Directions(usize);

impl Directions {
    /// Those that lead to a `wanted` square.
    #[inline(always)]
    pub fn towards(from: Position, size: Size, wanted: impl Fn(Position) -> bool) -> Self {
        let squares = neighbours(from, size);
        Self((0..4).fold(0, |set, direction| set | usize::from(wanted(squares[direction])) << direction))
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// These, or if there are none the others.
    #[inline]
    pub fn or(self, others: Self) -> Self {
        select_unpredictable(self.any(), self, others)
    }
}

/// A throw of a twelve-sided die, which chooses fairly among one, two, three or four directions.
#[derive(Clone, Copy, Debug)]
pub struct Die(u8);

impl Die {
    const FACES: usize = 12;
    /// Follows the four directions.
    const STAY: u8 = 4;

    /// For each set of directions, the one that each face chooses.
    const CHOICES: [[u8; Self::FACES]; 16] = {
        let mut choices = [[Self::STAY; Self::FACES]; 16];
        let mut entry = Self::FACES;
        while entry < 16 * Self::FACES {
            let (set, face) = (entry / Self::FACES, entry % Self::FACES);
            let (mut rest, mut skipped) = (set, face * set.count_ones() as usize / Self::FACES);
            while skipped > 0 {
                (rest, skipped) = (rest & (rest - 1), skipped - 1);
            }
            choices[set][face] = rest.trailing_zeros() as u8;
            entry += 1;
        }
        choices
    };

    #[inline]
    pub fn from_word(mut word: u64) -> Self {
        Self(split_off(&mut word, Self::FACES as u32) as u8)
    }

    /// The neighbour in one of these directions, or `from` if there are none.
    #[inline(always)]
    pub fn step(self, from: Position, size: Size, directions: Directions) -> Position {
        const STEPS: [[i64; 2]; 5] = [[0, -1], [0, 1], [1, 0], [-1, 0], [0, 0]];
        let [east, south] = STEPS[usize::from(Self::CHOICES[directions.0][usize::from(self.0)])];
        let wrap = |value: i64, side: u32| {
            if (0..side.into()).contains(&value) { value } else { value.rem_euclid(side.into()) }
        };
        Position::new(wrap(from.x + east, size.width), wrap(from.y + south, size.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_die_is_fair_to_every_set_of_directions() {
        let (from, size) = (Position::new(1, 1), Size::new(3, 3));
        for set in 0..16usize {
            let steps: Vec<_> = (0..12).map(|face| Die(face).step(from, size, Directions(set))).collect();
            let chosen = neighbours(from, size).map(|to| steps.iter().filter(|&&step| step == to).count());
            assert_eq!(
                chosen,
                [0, 1, 2, 3].map(|bit| (set >> bit & 1) * 12 / set.count_ones().max(1) as usize)
            );
        }
    }
}
