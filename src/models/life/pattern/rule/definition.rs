//! A rule: what becomes of a cell, given its eight neighbours.

use std::fmt;

use super::{Neighbourhood, Transition, hensel};
use crate::grid::{Edges, Surface};

/// A two-state or Generations rule, such as `B3/S23`, `B2-a/S12`, `B2/S34H` or `345/2/4`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    neighbourhood: Neighbourhood,
    states: u16,
    /// As the rule string has it.
    written: Transition,
    /// From even and from odd generations. Neither gives birth in empty space.
    steps: Box<[Transition; 2]>,
}

impl Rule {
    /// With B0 the background comes alive, so a stored cell is one that differs from the background.
    pub(super) fn new(neighbourhood: Neighbourhood, states: u16, written: Transition) -> Self {
        let lives = |alive: bool, neighbours: u8| written.lives(alive, neighbours);
        let steps = match (lives(false, 0), lives(true, u8::MAX)) {
            (false, _) => [written; 2],
            (true, true) => [Transition::from_fn(|alive, neighbours| !lives(!alive, !neighbours)); 2],
            (true, false) => [
                Transition::from_fn(|alive, neighbours| !lives(alive, neighbours)),
                Transition::from_fn(|alive, neighbours| lives(!alive, !neighbours)),
            ],
        };
        Self { neighbourhood, states, written, steps: Box::new(steps) }
    }

    /// The rule string, ending in the board unless that is the plane.
    pub fn to_string_with_board(&self, board: Surface) -> String {
        let surface = match board.edges {
            _ if board.is_plane() => return self.to_string(),
            Edges::Torus => 'T',
            Edges::Walls => 'P',
        };
        format!("{self}:{surface}{},{}", board.width.unwrap_or(0), board.height.unwrap_or(0))
    }

    /// The number of states, from 2 to 256.
    pub fn states(&self) -> u16 {
        self.states
    }

    /// The step that leads on from an even or an odd generation. It never gives birth in empty space.
    pub fn transition(&self, odd: bool) -> &Transition {
        &self.steps[usize::from(odd)]
    }

    /// Whether even and odd generations take different steps.
    pub fn alternates(&self) -> bool {
        self.steps[0] != self.steps[1]
    }

    /// Whether the rule, as written, gives birth in empty space.
    pub fn has_b0(&self) -> bool {
        self.written.lives(false, 0)
    }

    /// Whether the background comes alive and dies by turns, so that a world can only repeat at an even period.
    pub fn flashes(&self) -> bool {
        self.has_b0() && !self.written.lives(true, u8::MAX)
    }

    /// A cell's next state. `neighbours` has a bit for each of [`NEIGHBOURS`](crate::grid::NEIGHBOURS) that is in state 1.
    #[inline]
    pub fn next(&self, state: u8, neighbours: u8, odd: bool) -> u8 {
        if state <= 1 && self.transition(odd).lives(state == 1, neighbours) {
            1
        } else if state == 0 || u16::from(state) + 1 >= self.states {
            0
        } else {
            state + 1
        }
    }

    /// A bit for each of [`NEIGHBOURS`](crate::grid::NEIGHBOURS) that counts.
    pub fn neighbourhood_mask(&self) -> u8 {
        self.neighbourhood.mask()
    }

    /// The numbers of live neighbours with which, as the rule is written, some dead or live cell comes out alive.
    pub fn counts_that_live(&self, alive: bool) -> Vec<u32> {
        let arrangements = || (0..=u8::MAX).map(|neighbours| neighbours & self.neighbourhood_mask());
        let lives = |&count: &u32| {
            arrangements().any(|set| set.count_ones() == count && self.written.lives(alive, set))
        };
        (0..=8).filter(lives).collect()
    }

    /// Whether a dead or live cell with so many live neighbours comes out alive, as the rule is written. It is
    /// `None` if that depends on their arrangement.
    pub fn lives_with(&self, alive: bool, count: u32) -> Option<bool> {
        let arrangements =
            (0..=u8::MAX).filter(|set| (set & self.neighbourhood_mask()).count_ones() == count);
        let mut outcomes = arrangements.map(|set| self.written.lives(alive, set));
        outcomes.next().filter(|&first| outcomes.all(|lives| lives == first))
    }

    /// The same rule but for that outcome.
    pub fn with_count(&self, alive: bool, count: u32, lives: bool) -> Self {
        let written = Transition::from_fn(|is_alive, set| {
            let is_changed = is_alive == alive && (set & self.neighbourhood_mask()).count_ones() == count;
            if is_changed { lives } else { self.written.lives(is_alive, set) }
        });
        Self::new(self.neighbourhood, self.states, written)
    }

    pub fn is_hexagonal(&self) -> bool {
        self.neighbourhood == Neighbourhood::Hexagonal
    }

    /// The birth list for dead cells, or the survival list for live ones.
    fn list(&self, alive: bool) -> String {
        hensel::spell(self.neighbourhood, |neighbours| self.written.lives(alive, neighbours))
    }
}

impl Default for Rule {
    /// Conway's rule.
    fn default() -> Self {
        let conway = |alive, neighbours: u8| matches!((alive, neighbours.count_ones()), (_, 3) | (true, 2));
        Self::new(Neighbourhood::Moore, 2, Transition::from_fn(conway))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (birth, survival, suffix) = (self.list(false), self.list(true), self.neighbourhood.suffix());
        match self.states {
            2 => write!(f, "B{birth}/S{survival}{suffix}"),
            states => write!(f, "{survival}/{birth}/{states}{suffix}"),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
