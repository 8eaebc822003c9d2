//! A rule as a binary decision diagram, which is short for von Neumann and hexagonal rules.

use fearless_simd::{prelude::*, u32x8};
use rustc_hash::FxHashMap;

use super::square::{self, SquareCircuit, Triple};
use crate::models::life::pattern::Transition;

/// Chooses between two earlier values by one cell of the 3×3 square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Decision {
    /// In reading order, so that 4 is the centre.
    cell: u8,
    if_dead: u8,
    if_alive: u8,
}

/// A list of decisions. Value 0 is dead, value 1 is alive, and each decision makes the next value.
///
/// No function of nine cells needs more than 141 decisions, so a byte can name any value.
#[derive(Clone, Debug)]
pub struct Diagram {
    decisions: Vec<Decision>,
    /// The value that is the cell's next state.
    result: u8,
}

impl Diagram {
    pub fn new(transition: &Transition) -> Self {
        let mut values: Vec<u8> =
            (0..512).map(|square| u8::from(square::lives(transition, square))).collect();
        let (mut decisions, mut known) = (Vec::new(), FxHashMap::default());
        for cell in 0..9 {
            let choose = |&[if_dead, if_alive]: &[u8; 2]| {
                if if_dead == if_alive {
                    return if_dead;
                }
                let decision = Decision { cell, if_dead, if_alive };
                *known.entry(decision).or_insert_with(|| {
                    decisions.push(decision);
                    decisions.len() as u8 + 1
                })
            };
            values = values.as_chunks().0.iter().map(choose).collect();
        }
        Self { decisions, result: values[0] }
    }

    pub fn decisions(&self) -> usize {
        self.decisions.len()
    }

    /// The diagram with room for its values.
    #[inline(always)]
    pub fn circuit<S: Simd>(&self, simd: S) -> impl SquareCircuit<S> {
        let mut values = vec![[u32x8::splat(simd, 0); 4]; self.decisions.len() + 2];
        values[1] = [u32x8::splat(simd, !0); 4];
        DiagramCircuit { diagram: self, values }
    }
}

struct DiagramCircuit<'a, S: Simd> {
    diagram: &'a Diagram,
    values: Vec<[u32x8<S>; 4]>,
}

impl<S: Simd> SquareCircuit<S> for DiagramCircuit<'_, S> {
    #[inline(always)]
    fn next(&mut self, _: S, rows: &[Triple<S>; 6]) -> [u32x8<S>; 4] {
        for (index, decision) in self.diagram.decisions.iter().enumerate() {
            let cells = &rows.as_flattened()[usize::from(decision.cell.min(8))..][..10];
            let mut value = self.values[usize::from(decision.if_dead)];
            let if_alive = self.values[usize::from(decision.if_alive)];
            for k in 0..4 {
                let cell = cells[3 * k];
                value[k] = value[k] & !cell | if_alive[k] & cell;
            }
            self.values[index + 2] = value;
        }
        self.values[usize::from(self.diagram.result)]
    }
}
