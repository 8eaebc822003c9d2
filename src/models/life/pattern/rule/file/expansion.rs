//! Spelling a line of a table out: once for each value of its bound variables, and once for each symmetry.

use std::rc::Rc;

use crate::models::life::pattern::rule::Neighbourhood;

/// A set of states, by its place in the table's list of them. A single state's place is its own number.
pub type SetId = u32;

/// One entry of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Set(SetId),
    /// One of the line's bound variables, which stands for the same state wherever it appears.
    Bound(usize),
}

pub struct TableLine {
    pub number: usize,
    /// The cell, its neighbours, and last what it becomes.
    pub entries: Vec<Entry>,
    /// The states of each bound variable. The first runs through them fastest.
    pub bound: Vec<Rc<[u8]>>,
}

#[derive(Clone, Copy)]
pub enum Symmetry {
    /// So many turns of the ring of neighbours, each perhaps with its mirror image.
    Turns { turns: usize, reflects: bool },
    /// Any order of the neighbours.
    Permute,
}

impl Symmetry {
    /// Those that a neighbourhood has, by name.
    pub fn all(neighbourhood: Neighbourhood) -> Vec<(&'static str, Self)> {
        let own: &[(&str, usize, bool)] = match neighbourhood {
            Neighbourhood::Moore => &[
                ("rotate4", 4, false),
                ("rotate8", 8, false),
                ("reflect_horizontal", 1, true),
                ("rotate4reflect", 4, true),
                ("rotate8reflect", 8, true),
            ],
            Neighbourhood::VonNeumann => {
                &[("rotate4", 4, false), ("reflect_horizontal", 1, true), ("rotate4reflect", 4, true)]
            }
            Neighbourhood::Hexagonal => &[
                ("rotate2", 2, false),
                ("rotate3", 3, false),
                ("rotate6", 6, false),
                ("rotate6reflect", 6, true),
            ],
            Neighbourhood::Row => &[("reflect", 2, false)],
        };
        let turned = [("none", 1, false)].iter().chain(own);
        let turned = turned.map(|&(name, turns, reflects)| (name, Self::Turns { turns, reflects }));
        turned.chain([("permute", Self::Permute)]).collect()
    }

    /// Visits each different arrangement of a ring of neighbours.
    fn arrange(self, ring: &mut [SetId], mut visit: impl FnMut(&[SetId])) {
        let Self::Turns { turns, reflects } = self else {
            ring.sort_unstable();
            visit(ring);
            while next_permutation(ring) {
                visit(ring);
            }
            return;
        };
        let mut seen = Vec::new();
        for _ in 0..=usize::from(reflects) {
            for _ in 0..turns {
                if !seen.chunks(ring.len()).any(|earlier| earlier == ring) {
                    seen.extend_from_slice(ring);
                    visit(ring);
                }
                ring.rotate_left(ring.len() / turns);
            }
            ring[1..].reverse();
        }
    }
}

impl TableLine {
    /// The most transitions that it comes to, saturating.
    pub fn count(&self, symmetry: Symmetry) -> u64 {
        let mut ring = self.entries[1..self.entries.len() - 1].to_vec();
        let factorial = |items: usize| (1..=items as u64).product::<u64>();
        ring.sort_unstable();
        let orders = ring
            .chunk_by(PartialEq::eq)
            .fold(factorial(ring.len()), |orders, same| orders / factorial(same.len()));
        let arrangements = match symmetry {
            Symmetry::Turns { turns, reflects } => orders.min((turns as u64) << u8::from(reflects)),
            Symmetry::Permute => orders,
        };
        self.bound.iter().fold(arrangements, |count, states| count.saturating_mul(states.len() as u64))
    }

    /// Visits each transition as the cell, its neighbours and what it becomes.
    pub fn expand(&self, symmetry: Symmetry, mut visit: impl FnMut(SetId, &[SetId], u8)) {
        for mut choice in 0..self.bound.iter().map(|states| states.len()).product() {
            let mut pick = |states: &Rc<[u8]>| {
                let state = states[choice % states.len()];
                choice /= states.len();
                SetId::from(state)
            };
            let values: Vec<_> = self.bound.iter().map(&mut pick).collect();
            let value = |entry: &Entry| match *entry {
                Entry::Set(set) => set,
                Entry::Bound(variable) => values[variable],
            };
            if let [cell, ring @ .., output] = &mut self.entries.iter().map(value).collect::<Vec<_>>()[..] {
                symmetry.arrange(ring, |ring| visit(*cell, ring, *output as u8));
            }
        }
    }
}

/// Puts items in the order that comes next in a dictionary, unless they are in the last.
fn next_permutation(items: &mut [SetId]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = items.iter().rposition(|&item| item > items[pivot]).expect("the next item is larger");
    items.swap(pivot, larger);
    items[pivot + 1..].reverse();
    true
}
