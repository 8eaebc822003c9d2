//! Circuits of adders, for rules that only count neighbours.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A vector in which each bit is a cell.
pub trait BitVector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V> + Not<Output = V>> BitVector
    for V
{
}

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct BitSum<V> {
    pub ones: V,
    pub twos: V,
}

impl<V: BitVector> BitSum<V> {
    #[inline(always)]
    pub fn of(a: V, b: V, c: V) -> Self {
        let odd = a ^ b;
        Self { ones: odd ^ c, twos: a & b | odd & c }
    }
}

/// A rule that knows only a cell and the total of the 3×3 square around it.
pub trait Circuit<V: BitVector> {
    /// The next state of `cell`, from the three-cell sums of its square's rows, in any order.
    ///
    /// Two rows of cells share two rows of sums. Passed as `shared`, the work on them is done once.
    fn next(&self, cell: V, shared: [BitSum<V>; 2], third: BitSum<V>) -> V;
}

/// B3/S23: a cell lives if its square holds three, or four with itself.
pub struct Conway;

impl<V: BitVector> Circuit<V> for Conway {
    #[inline(always)]
    fn next(&self, cell: V, [a, b]: [BitSum<V>; 2], c: BitSum<V>) -> V {
        // The shortest circuit that a search found. It never forms the total.
        let (outer_ones, shared_twos) = (a.ones ^ c.ones, a.twos ^ b.twos);
        let odd = outer_ones ^ b.ones;
        let mixed_ones = outer_ones | (a.ones ^ b.ones);
        // These two leave the totals 0, 3, 4, 7 and 8, and then the totals 3 and 4.
        let wrong_remainder = mixed_ones ^ (shared_twos ^ c.twos);
        let middling = (mixed_ones | (shared_twos ^ b.ones)) ^ (a.twos & b.twos);
        (odd | cell) & middling & !wrong_remainder
    }
}

/// Any B/S rule, as a polynomial over GF(2) in the cell and the bits of its square's total.
#[derive(Clone, Copy, Debug)]
pub struct Polynomial<V> {
    /// Bits 0 to 3 of an index say which of the cell, the ones, the twos and the fours are in the term. The
    /// last three are for totals of eight and nine, which have no twos or fours.
    terms: [V; 19],
}

impl Polynomial<bool> {
    /// The rule whose births and survivals have a bit for each count of neighbours.
    pub fn new(births: u16, survivals: u16) -> Self {
        // Bit 0 of an input is the cell, and the rest the total.
        let lives = |input: usize| [births, survivals << 1][input & 1] >> (input >> 1) & 1 == 1;
        let coefficient = |term: usize| {
            (0..=term).filter(|input| input & !term == 0).fold(false, |parity, input| parity ^ lives(input))
        };
        let mut terms = std::array::from_fn(coefficient);
        // Nine is possible only with the cell, so the term for the ones can stand for both.
        terms[18] ^= coefficient(19);
        Self { terms }
    }

    /// The same rule for vectors, given one with every bit clear.
    #[inline(always)]
    pub fn spread<V: BitVector>(&self, zero: V) -> Polynomial<V> {
        let mut terms = [zero; 19];
        for (term, &present) in terms.iter_mut().zip(&self.terms) {
            *term = if present { !zero } else { zero };
        }
        Polynomial { terms }
    }
}

impl<V: BitVector> Polynomial<V> {
    /// The four terms from `first`, which differ in the cell and the ones.
    #[inline(always)]
    fn group(&self, first: usize, cell: V, ones: V) -> V {
        let terms = &self.terms[first..first + 4];
        terms[0] ^ terms[1] & cell ^ (terms[2] ^ terms[3] & cell) & ones
    }
}

impl<V: BitVector> Circuit<V> for Polynomial<V> {
    #[inline(always)]
    fn next(&self, cell: V, [a, b]: [BitSum<V>; 2], c: BitSum<V>) -> V {
        let (low, high) = (BitSum::of(a.ones, b.ones, c.ones), BitSum::of(a.twos, b.twos, c.twos));
        let carry = low.twos & high.ones;
        let (ones, twos, fours, eights) =
            (low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry);
        self.group(0, cell, ones)
            ^ self.group(4, cell, ones) & twos
            ^ (self.group(8, cell, ones) ^ self.group(12, cell, ones) & twos) & fours
            ^ (self.terms[16] ^ self.terms[17] & cell ^ self.terms[18] & ones) & eights
    }
}
