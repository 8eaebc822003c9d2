//! A rule as one that only counts, and the few squares in which it does the opposite.

use fearless_simd::{prelude::*, u32x8};

use super::{
    counting::{BitSum, Circuit},
    square::{self, SquareCircuit, Triple},
};
use crate::models::life::pattern::Transition;

/// Squares of 3×3, each as its three rows.
#[derive(Clone, Debug)]
pub struct Exceptions(Vec<[Way; 3]>);

/// One of the eight ways that three cells can be. As an index it needs no check.
#[derive(Clone, Copy, Debug)]
enum Way {
    None,
    West,
    Centre,
    NotEast,
    East,
    NotCentre,
    NotWest,
    All,
}

impl Way {
    /// With the west cell in bit 0.
    const BY_BITS: [Self; 8] = [
        Self::None,
        Self::West,
        Self::Centre,
        Self::NotEast,
        Self::East,
        Self::NotCentre,
        Self::NotWest,
        Self::All,
    ];
}

impl Exceptions {
    /// The births and survivals, with a bit for each count, that have the fewest exceptions, and those exceptions.
    pub fn of(transition: &Transition) -> ((u16, u16), Self) {
        let class = |square: usize| (square >> 4 & 1, (square & !0x10).count_ones() as usize);
        let mut votes = [[0; 9]; 2];
        for square in 0..512 {
            let (alive, count) = class(square);
            votes[alive][count] += if square::lives(transition, square) { 1 } else { -1 };
        }
        let usual =
            votes.map(|votes| votes.iter().rfold(0, |counts, &votes| counts << 1 | u16::from(votes > 0)));
        let is_exception = |&square: &usize| {
            let (alive, count) = class(square);
            square::lives(transition, square) != (usual[alive] >> count & 1 == 1)
        };
        let squares = (0..512)
            .filter(is_exception)
            .map(|square| [0, 3, 6].map(|first| Way::BY_BITS[square >> first & 7]));
        (usual.into(), Self(squares.collect()))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The whole rule, given the circuit of its counts.
    #[inline(always)]
    pub fn circuit<S: Simd>(&self, simd: S, counting: impl Circuit<u32x8<S>>) -> impl SquareCircuit<S> {
        ExceptionCircuit { exceptions: &self.0, counting, matches: [[u32x8::splat(simd, 0); 8]; 8] }
    }
}

struct ExceptionCircuit<'a, S: Simd, C> {
    exceptions: &'a [[Way; 3]],
    counting: C,
    /// For each way and each row: the cells that are the middle of three such. Two spare rows make the size a power of two.
    matches: [[u32x8<S>; 8]; 8],
}

impl<S: Simd, C: Circuit<u32x8<S>>> SquareCircuit<S> for ExceptionCircuit<'_, S, C> {
    #[inline(always)]
    fn next(&mut self, _: S, rows: &[Triple<S>; 6]) -> [u32x8<S>; 4] {
        let mut sums = [BitSum { ones: rows[0][0], twos: rows[0][0] }; 6];
        for (row, &[west, centre, east]) in rows.iter().enumerate() {
            sums[row] = BitSum::of(west, centre, east);
            let pairs = [!(west | centre), west & !centre, !west & centre, west & centre];
            for (way, pair) in pairs.into_iter().enumerate() {
                (self.matches[way][row], self.matches[way + 4][row]) = (pair & !east, pair & east);
            }
        }
        let [above, a, b, c, d, below] = sums;
        let mut next = [
            self.counting.next(rows[1][1], [a, b], above),
            self.counting.next(rows[2][1], [a, b], c),
            self.counting.next(rows[3][1], [c, d], b),
            self.counting.next(rows[4][1], [c, d], below),
        ];
        for &[top, middle, bottom] in self.exceptions {
            let matches = |way: Way| &self.matches[way as usize];
            let (top, middle, bottom) = (matches(top), matches(middle), matches(bottom));
            for row in 0..4 {
                next[row] ^= top[row] & middle[row + 1] & bottom[row + 2];
            }
        }
        next
    }
}
