//! A rule, compiled for the kernels.

use super::{adders::Polynomial, diagram::Diagram};
use crate::models::life::pattern::Rule;

/// How the live cells of one generation follow from those of the last.
#[derive(Clone, Debug)]
pub enum Logic {
    Counting(Counting),
    /// Hensel, von Neumann and hexagonal rules.
    Diagram(Diagram),
}

/// Logic that only counts the eight neighbours.
#[derive(Clone, Copy, Debug)]
pub enum Counting {
    /// Never with dying states.
    Conway,
    Any(Polynomial<bool>),
}

impl Logic {
    /// The logic that leads from an even or an odd generation.
    pub fn new(rule: &Rule, odd: bool) -> Self {
        let transition = rule.transition(odd);
        match transition.counts() {
            Some((0b1000, 0b1100)) if rule.states() == 2 => Self::Counting(Counting::Conway),
            Some((births, survivals)) => Self::Counting(Counting::Any(Polynomial::new(births, survivals))),
            None => Self::Diagram(Diagram::new(transition)),
        }
    }

    /// Roughly how many nanoseconds the logic for one tile takes.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Counting(Counting::Conway) => 8,
            Self::Counting(Counting::Any(_)) => 20,
            Self::Diagram(diagram) => 10 + 2 * diagram.decisions.len() as u64,
        }
    }
}
