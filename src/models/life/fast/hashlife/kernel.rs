//! The base case of the recursion: the middle of four leaves, some generations on.

use fearless_simd::Level;

use super::{
    bit_kernel::BitKernel,
    node::{HashNode, LeafKind, Quarters},
    store::NodeStore,
};
use crate::models::life::{
    fast::outcomes::Outcomes,
    pattern::{Rule, tree::StateSquare},
};

/// The rough cost of a run on leaves of states, in nanoseconds, by its generations.
const STATE_COSTS: [u64; 3] = [30, 60, 130];

/// A rule, made ready for the leaves that suit it.
pub enum LeafKernel {
    Bits(BitKernel),
    States(Outcomes),
}

impl LeafKernel {
    pub fn new(rule: &Rule, instructions: Level) -> (Self, LeafKind) {
        match rule {
            Rule::LifeLike(rule) if rule.states() == 2 => {
                (Self::Bits(BitKernel::new(rule, instructions)), LeafKind::Bits)
            }
            _ => {
                (Self::States(Outcomes::new(rule, false)), LeafKind::States { counted: rule.counted_bits() })
            }
        }
    }

    /// The rough cost of a run, in nanoseconds.
    pub fn cost(&self, generations: u32) -> u64 {
        match self {
            Self::Bits(kernel) => kernel.cost(generations),
            Self::States(_) => STATE_COSTS[generations as usize],
        }
    }

    /// Fills `middles` with the future of each of `squares`, whose quarters are leaves.
    pub fn run(
        &mut self,
        store: &NodeStore,
        squares: &[Quarters],
        generations: u32,
        middles: &mut [HashNode],
    ) {
        let outcomes = match self {
            Self::Bits(kernel) => return kernel.run(store, squares, generations, middles),
            Self::States(outcomes) => outcomes,
        };
        for (&leaves, middle) in squares.iter().zip(middles) {
            let mut cells = store.square_of(leaves);
            if generations == 2 {
                cells = step_inside::<1>(&cells, outcomes);
            }
            if generations > 0 {
                cells = step_inside::<2>(&cells, outcomes);
            }
            *middle =
                HashNode::from_states(std::array::from_fn(|y| std::array::from_fn(|x| cells[y + 2][x + 2])));
        }
    }
}

/// The next generation of all but a square's margin.
#[inline(always)]
fn step_inside<const MARGIN: usize>(cells: &StateSquare, outcomes: &mut Outcomes) -> StateSquare {
    let (rows, mut next) = (cells.map(u64::from_le_bytes), StateSquare::default());
    for (y, row) in next.iter_mut().enumerate().take(8 - MARGIN).skip(MARGIN) {
        for (x, cell) in row.iter_mut().enumerate().take(8 - MARGIN).skip(MARGIN) {
            *cell = outcomes.next([y - 1, y, y + 1].map(|y| (rows[y] >> (8 * (x - 1))) as u32));
        }
    }
    next
}
