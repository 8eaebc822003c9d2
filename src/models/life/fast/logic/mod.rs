//! Rules as logic that works on every bit of a vector at once, for the kernels of both engines.
//!
//! A rule that only counts neighbours becomes a circuit of adders. Any other takes the cheapest of three forms: such
//! a circuit with exceptions, a decision diagram, or a table, whose cost is the same for every rule.

mod counting;
mod diagram;
mod exceptions;
mod square;
mod table;

pub use self::{
    counting::{BitSum, BitVector, Circuit, Conway, Polynomial},
    diagram::Diagram,
    exceptions::Exceptions,
    square::{SquareCircuit, Triple},
    table::Table,
};
use crate::models::life::pattern::LifeLike;

/// Roughly the nanoseconds that a [`Table`] takes for a tile.
const TABLE_COST: u64 = 60;

/// How the live cells of one generation follow from those of the last.
#[derive(Clone, Debug)]
pub enum Logic {
    Counting(Counting),
    Nearly(Counting, Exceptions),
    Diagram(Diagram),
    Table(Box<Table>),
}

/// Logic that only counts the eight neighbours.
#[derive(Clone, Copy, Debug)]
pub enum Counting {
    /// Never with dying states.
    Conway,
    Any(Polynomial<bool>),
}

impl Counting {
    fn new(counts @ (births, survivals): (u16, u16), states: u16) -> Self {
        if counts == (0b1000, 0b1100) && states == 2 {
            Self::Conway
        } else {
            Self::Any(Polynomial::new(births, survivals))
        }
    }

    fn cost(&self) -> u64 {
        if matches!(self, Self::Conway) { 8 } else { 20 }
    }
}

impl Logic {
    /// The logic that leads from an even or an odd generation.
    pub fn new(rule: &LifeLike, odd: bool) -> Self {
        let transition = rule.transition(odd);
        if let Some(counts) = transition.counts() {
            return Self::Counting(Counting::new(counts, rule.states()));
        }
        let (counts, exceptions) = Exceptions::of(transition);
        let nearly = Self::Nearly(Counting::new(counts, rule.states()), exceptions);
        let cheaper = std::cmp::min_by_key(nearly, Self::Diagram(Diagram::new(transition)), Self::cost);
        if cheaper.cost() < TABLE_COST { cheaper } else { Self::Table(Box::new(Table::new(transition))) }
    }

    /// Roughly how many nanoseconds the logic for one tile takes.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Counting(counting) => counting.cost(),
            Self::Nearly(counting, exceptions) => counting.cost() + 12 + 2 * exceptions.count() as u64,
            Self::Diagram(diagram) => 10 + 3 * diagram.decisions() as u64,
            Self::Table(_) => TABLE_COST,
        }
    }
}

/// Runs `body` with the circuit of a logic that is not [`Logic::Counting`], for the best instructions at a `level`.
macro_rules! with_square_circuit {
    ($level:expr, $logic:expr, $simd:ident, $circuit:ident => $body:expr) => {{
        use fearless_simd::{dispatch, u32x8};
        use $crate::models::life::fast::logic::{Conway, Counting, Logic};
        match $logic {
            Logic::Counting(_) => unreachable!("a rule that counts has a faster kernel"),
            Logic::Nearly(Counting::Conway, exceptions) => dispatch!($level, $simd => {
                let $circuit = exceptions.circuit($simd, Conway);
                $body
            }),
            Logic::Nearly(Counting::Any(rule), exceptions) => dispatch!($level, $simd => {
                let $circuit = exceptions.circuit($simd, rule.spread(u32x8::splat($simd, 0)));
                $body
            }),
            Logic::Diagram(diagram) => dispatch!($level, $simd => {
                let $circuit = diagram.circuit($simd);
                $body
            }),
            Logic::Table(table) => dispatch!($level, $simd => {
                let $circuit = &**table;
                $body
            }),
        }
    }};
}
pub(super) use with_square_circuit;

#[cfg(test)]
mod tests;
