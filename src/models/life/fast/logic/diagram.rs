//! Rules that tell neighbours apart, as binary decision diagrams.

use rustc_hash::FxHashMap;

use crate::models::life::pattern::Transition;

/// Chooses between two earlier values by one cell of the 3×3 square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decision {
    /// In reading order, so that 4 is the centre.
    pub cell: u8,
    pub if_dead: u8,
    pub if_alive: u8,
}

/// A rule as a list of decisions. Value 0 is dead, value 1 is alive, and each decision makes the next value.
///
/// No function of nine cells needs more than 141 decisions, so a byte can name any value.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    pub decisions: Vec<Decision>,
    /// The value that is the cell's next state.
    pub result: u8,
}

impl Diagram {
    pub fn new(transition: &Transition) -> Self {
        let lives =
            |square: u16| transition.lives(square & 0x10 != 0, (square & 0xf | square >> 5 << 4) as u8);
        let mut values: Vec<u8> = (0..512).map(|square| lives(square).into()).collect();
        let (mut decisions, mut known) = (Vec::new(), FxHashMap::default());
        for cell in 0..9 {
            let choose = |&[if_dead, if_alive]: &[u8; 2]| {
                if if_dead == if_alive {
                    return if_dead;
                }
                *known.entry(Decision { cell, if_dead, if_alive }).or_insert_with_key(|&decision| {
                    decisions.push(decision);
                    decisions.len() as u8 + 1
                })
            };
            values = values.as_chunks().0.iter().map(choose).collect();
        }
        Self { decisions, result: values[0] }
    }
}
