//! The base case: the middle of four leaves, up to eight generations on.
//!
//! The 32×32 cells fill four vectors of eight rows. Vector `k` holds the rows `k`, `k + 4`, `k + 8` and so
//! on, so the rows above and below are mostly other vectors, and only the first and last need turning by a
//! lane. What wraps round is wrong, but errors spread a cell a generation and never reach the middle.

use fearless_simd::{Level, dispatch, prelude::*, u16x8, u32x4, u32x8};

use super::{circuit::Circuit, node::Node};
use crate::pattern::{NEIGHBOURS, Transition};

/// The most generations that four leaves decide.
pub const GENERATIONS: u32 = 8;

type Square<S> = [u32x8<S>; 4];

/// A rule, made ready for the instructions that the processor has.
pub struct Kernel {
    instructions: Level,
    logic: Logic,
}

enum Logic {
    Conway,
    /// From the four bits of a 3×3 sum, then the cell.
    Counting(Circuit),
    /// From the eight neighbours, then the cell.
    General(Circuit),
}

impl Kernel {
    pub fn new(transition: &Transition, instructions: Level) -> Self {
        let logic = match transition.counts() {
            Some((0b1000, 0b1100)) => Logic::Conway,
            Some((birth, survival)) => Logic::Counting(Circuit::new(5, |input| {
                let (alive, sum) = (input >> 4, input & 15);
                let neighbours = sum.checked_sub(alive).filter(|&count| count <= 8)?;
                Some([birth, survival][alive] >> neighbours & 1 == 1)
            })),
            None => Logic::General(Circuit::new(9, |input| Some(transition.lives(input > 255, input as u8)))),
        };
        Self { instructions, logic }
    }

    /// The rough cost of a full run, in nanoseconds.
    pub fn cost(&self) -> u64 {
        match &self.logic {
            Logic::Conway => 60,
            Logic::Counting(circuit) | Logic::General(circuit) => 60 + 10 * circuit.len() as u64,
        }
    }

    #[inline]
    pub fn run(&self, leaves: [&Node; 4], generations: u32) -> Node {
        match &self.logic {
            Logic::Conway => dispatch!(self.instructions, simd => conway(simd, leaves, generations)),
            Logic::Counting(circuit) => {
                dispatch!(self.instructions, simd => counting(simd, circuit, leaves, generations))
            }
            Logic::General(circuit) => {
                dispatch!(self.instructions, simd => general(simd, circuit, leaves, generations))
            }
        }
    }
}

#[inline(always)]
fn conway<S: Simd>(simd: S, leaves: [&Node; 4], generations: u32) -> Node {
    let mut cells = join(simd, leaves);
    for _ in 0..generations {
        let (ones, twos) = row_sums(cells);
        for (row, a, b, c) in [(0, 1, 2, 0), (1, 1, 2, 3), (2, 3, 4, 2), (3, 3, 4, 5)] {
            let (low, high) = (add(ones[a], ones[b], ones[c]), add(twos[a], twos[b], twos[c]));
            cells[row] = (low.0 | cells[row]) & (high.1 ^ (low.1 | low.0)) & !(low.1 ^ high.0 ^ low.0);
        }
    }
    middle(cells)
}

#[inline(always)]
fn counting<S: Simd>(simd: S, circuit: &Circuit, leaves: [&Node; 4], generations: u32) -> Node {
    let mut cells = join(simd, leaves);
    let mut wires = Circuit::wires(simd);
    for _ in 0..generations {
        let (ones, twos) = row_sums(cells);
        let mut inputs = [cells; 5];
        for row in 0..4 {
            let (one, carry) = add(ones[row], ones[row + 1], ones[row + 2]);
            let (two, four) = add(twos[row], twos[row + 1], twos[row + 2]);
            inputs[0][row] = one;
            inputs[1][row] = two ^ carry;
            inputs[2][row] = four ^ (two & carry);
            inputs[3][row] = four & two & carry;
        }
        cells = circuit.run(&inputs, &mut wires);
    }
    middle(cells)
}

#[inline(always)]
fn general<S: Simd>(simd: S, circuit: &Circuit, leaves: [&Node; 4], generations: u32) -> Node {
    let mut cells = join(simd, leaves);
    let mut wires = Circuit::wires(simd);
    for _ in 0..generations {
        let rows = bordered(cells);
        let mut inputs = [cells; 9];
        for (input, (dx, dy)) in inputs.iter_mut().zip(NEIGHBOURS) {
            for (vector, &row) in input.iter_mut().zip(&rows[(dy + 1) as usize..]) {
                *vector = match dx {
                    -1 => row << 1,
                    0 => row,
                    _ => row >> 1,
                };
            }
        }
        cells = circuit.run(&inputs, &mut wires);
    }
    middle(cells)
}

/// The two bits of a sum of three.
#[inline(always)]
fn add<S: Simd>(a: u32x8<S>, b: u32x8<S>, c: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// The two bits of each cell's sum with those to its left and right, [`bordered`].
#[inline(always)]
fn row_sums<S: Simd>(cells: Square<S>) -> ([u32x8<S>; 6], [u32x8<S>; 6]) {
    let (mut ones, mut twos) = (cells, cells);
    for row in 0..4 {
        (ones[row], twos[row]) = add(cells[row] << 1, cells[row] >> 1, cells[row]);
    }
    (bordered(ones), bordered(twos))
}

/// The four vectors, between the rows above the first and the rows below the last.
#[inline(always)]
fn bordered<S: Simd>([a, b, c, d]: Square<S>) -> [u32x8<S>; 6] {
    [d.slide::<7>(d), a, b, c, d, a.slide::<1>(a)]
}

#[inline(always)]
fn join<S: Simd>(simd: S, [north_west, north_east, south_west, south_east]: [&Node; 4]) -> Square<S> {
    let (north, south) = (abreast(simd, north_west, north_east), abreast(simd, south_west, south_east));
    [north[0].combine(south[0]), north[1].combine(south[1]), north[2].combine(south[2]), north[3].combine(south[3])]
}

#[inline(always)]
fn abreast<S: Simd>(simd: S, west: &Node, east: &Node) -> [u32x4<S>; 4] {
    let (west, east) = (halves(simd, west), halves(simd, east));
    [
        west.0.zip_low(east.0).bitcast(),
        west.0.zip_high(east.0).bitcast(),
        west.1.zip_low(east.1).bitcast(),
        west.1.zip_high(east.1).bitcast(),
    ]
}

#[inline(always)]
fn halves<S: Simd>(simd: S, leaf: &Node) -> (u16x8<S>, u16x8<S>) {
    let (low, high) = u32x8::simd_from(simd, leaf.words()).split();
    (low.bitcast(), high.bitcast())
}

#[inline(always)]
fn middle<S: Simd>([a, b, c, d]: Square<S>) -> Node {
    let low: u32x4<S> = inner_rows(a).unzip_low(inner_rows(b)).bitcast();
    let high: u32x4<S> = inner_rows(c).unzip_low(inner_rows(d)).bitcast();
    Node::from_words(*low.combine(high))
}

/// The middle four lanes, with their middle cells in the even elements.
#[inline(always)]
fn inner_rows<S: Simd>(rows: u32x8<S>) -> u16x8<S> {
    let (north, south) = (rows >> 8).split();
    north.slide::<2>(south).bitcast()
}
