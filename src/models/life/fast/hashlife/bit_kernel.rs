//! The base case for leaves of bits: the middle of four leaves, up to eight generations on.
//!
//! The 32×32 cells fill four vectors of eight rows. Vector `k` holds the rows `k`, `k + 4`, `k + 8` and so
//! on, so the rows above and below are mostly other vectors, and only the first and last need turning by a
//! lane. What wraps round is wrong, but errors spread a cell a generation and never reach the middle.

use fearless_simd::{Level, dispatch, prelude::*, u16x8, u32x4, u32x8};

use super::{
    node::{HashNode, Quarters},
    store::NodeStore,
};
use crate::models::life::{
    fast::logic::{BitSum, Circuit, Conway, Counting, Logic, SquareCircuit, Triple, with_square_circuit},
    pattern::LifeLike,
};

/// The rough cost of a run besides the rule's logic, in nanoseconds: gathering leaves, and finding the result.
const RUN_COST: u64 = 30;

type Rows32<S> = [u32x8<S>; 4];

/// A rule, made ready for the instructions that the processor has.
pub struct BitKernel {
    instructions: Level,
    logic: Logic,
    generation_cost: u64,
}

impl BitKernel {
    pub fn new(rule: &LifeLike, instructions: Level) -> Self {
        let logic = Logic::new(rule, false);
        Self { instructions, generation_cost: logic.cost(), logic }
    }

    /// The rough cost of a run, in nanoseconds.
    pub fn cost(&self, generations: u32) -> u64 {
        RUN_COST + self.generation_cost * u64::from(generations)
    }

    /// Fills `middles` with the future of each of `squares`, whose quarters are leaves.
    pub fn run(&self, store: &NodeStore, squares: &[Quarters], generations: u32, middles: &mut [HashNode]) {
        let (level, task) = (self.instructions, KernelRun { store, squares, generations, middles });
        match &self.logic {
            Logic::Counting(Counting::Conway) => dispatch!(level, simd => task.count(simd, &Conway)),
            Logic::Counting(Counting::Any(polynomial)) => {
                dispatch!(level, simd => task.count(simd, &polynomial.spread(u32x8::splat(simd, 0))));
            }
            logic => with_square_circuit!(level, logic, simd, circuit => task.choose(simd, circuit)),
        }
    }
}

struct KernelRun<'a> {
    store: &'a NodeStore,
    squares: &'a [Quarters],
    generations: u32,
    middles: &'a mut [HashNode],
}

impl KernelRun<'_> {
    #[inline(always)]
    fn count<S: Simd>(self, simd: S, circuit: &impl Circuit<u32x8<S>>) {
        for (&leaves, future) in self.squares.iter().zip(self.middles) {
            let mut cells = join(simd, self.store, leaves);
            for _ in 0..self.generations {
                let [a, b, c, d] =
                    [row_sum(cells[0]), row_sum(cells[1]), row_sum(cells[2]), row_sum(cells[3])];
                let above = BitSum { ones: rows_above(d.ones), twos: rows_above(d.twos) };
                let below = BitSum { ones: rows_below(a.ones), twos: rows_below(a.twos) };
                cells = [
                    circuit.next(cells[0], [a, b], above),
                    circuit.next(cells[1], [a, b], c),
                    circuit.next(cells[2], [c, d], b),
                    circuit.next(cells[3], [c, d], below),
                ];
            }
            *future = middle(cells);
        }
    }

    #[inline(always)]
    fn choose<S: Simd>(self, simd: S, mut circuit: impl SquareCircuit<S>) {
        for (&leaves, future) in self.squares.iter().zip(self.middles) {
            let mut cells = join(simd, self.store, leaves);
            for _ in 0..self.generations {
                let [a, b, c, d] = cells;
                let (above, below) = (triple(rows_above(d)), triple(rows_below(a)));
                cells = circuit.next(simd, &[above, triple(a), triple(b), triple(c), triple(d), below]);
            }
            *future = middle(cells);
        }
    }
}

#[inline(always)]
fn triple<S: Simd>(rows: u32x8<S>) -> Triple<S> {
    [rows << 1, rows, rows >> 1]
}

/// Each cell's sum with those to its left and right.
#[inline(always)]
fn row_sum<S: Simd>(rows: u32x8<S>) -> BitSum<u32x8<S>> {
    BitSum::of(rows << 1, rows >> 1, rows)
}

/// Turns the last vector into the rows above the first.
#[inline(always)]
fn rows_above<S: Simd>(last: u32x8<S>) -> u32x8<S> {
    last.slide::<7>(last)
}

/// Turns the first vector into the rows below the last.
#[inline(always)]
fn rows_below<S: Simd>(first: u32x8<S>) -> u32x8<S> {
    first.slide::<1>(first)
}

#[inline(always)]
fn join<S: Simd>(simd: S, store: &NodeStore, [a, b, c, d]: Quarters) -> Rows32<S> {
    let (north, south) = (side_by_side(simd, &store[a], &store[b]), side_by_side(simd, &store[c], &store[d]));
    [
        north[0].combine(south[0]),
        north[1].combine(south[1]),
        north[2].combine(south[2]),
        north[3].combine(south[3]),
    ]
}

#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &HashNode, east: &HashNode) -> [u32x4<S>; 4] {
    let (west, east) = (halves(simd, west), halves(simd, east));
    [
        west.0.zip_low(east.0).bitcast(),
        west.0.zip_high(east.0).bitcast(),
        west.1.zip_low(east.1).bitcast(),
        west.1.zip_high(east.1).bitcast(),
    ]
}

#[inline(always)]
fn halves<S: Simd>(simd: S, leaf: &HashNode) -> (u16x8<S>, u16x8<S>) {
    let (low, high) = u32x8::simd_from(simd, leaf.words()).split();
    (low.bitcast(), high.bitcast())
}

#[inline(always)]
fn middle<S: Simd>([a, b, c, d]: Rows32<S>) -> HashNode {
    let low: u32x4<S> = inner_rows(a).unzip_low(inner_rows(b)).bitcast();
    let high: u32x4<S> = inner_rows(c).unzip_low(inner_rows(d)).bitcast();
    HashNode::from_words(*low.combine(high))
}

/// The middle four lanes, with their middle cells in the even elements.
#[inline(always)]
fn inner_rows<S: Simd>(rows: u32x8<S>) -> u16x8<S> {
    let (north, south) = (rows >> 8).split();
    north.slide::<2>(south).bitcast()
}
