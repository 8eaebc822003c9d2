//! Rules that ask only which of the eight neighbours are alive.

use std::fmt;

use super::{Neighbourhood, RuleFile, Transition, hensel, map};

/// A two-state or Generations rule, such as `B3/S23`, `B2-a/S12`, `B2/S34H`, `W110` or `345/2/4`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LifeLike {
    neighbourhood: Neighbourhood,
    states: u16,
    /// As the rule string has it.
    written: Transition,
    /// From even and from odd generations. Neither gives birth in empty space.
    steps: Box<[Transition; 2]>,
}

impl LifeLike {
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

    /// What a rule file of two states does.
    pub fn of_file(file: &RuleFile) -> Self {
        let lives = |alive: bool, set: u8| {
            file.next(alive.into(), std::array::from_fn(|place| set >> place & 1)) == 1
        };
        let is_row = file.neighbourhood == Neighbourhood::Row;
        Self::new(
            if is_row { Neighbourhood::Moore } else { file.neighbourhood },
            2,
            Transition::from_fn(lives),
        )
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

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// The numbers of live neighbours with which, as the rule is written, some dead or live cell comes out alive.
    pub fn counts_that_live(&self, alive: bool) -> Vec<u32> {
        let arrangements = || (0..=u8::MAX).map(|neighbours| neighbours & self.neighbourhood.mask());
        let lives = |&count: &u32| {
            arrangements().any(|set| set.count_ones() == count && self.written.lives(alive, set))
        };
        (0..=8).filter(lives).collect()
    }

    /// Whether a dead or live cell with so many live neighbours comes out alive, as the rule is written. It is
    /// `None` if that depends on their arrangement.
    pub fn lives_with(&self, alive: bool, count: u32) -> Option<bool> {
        let arrangements =
            (0..=u8::MAX).filter(|set| (set & self.neighbourhood.mask()).count_ones() == count);
        let mut outcomes = arrangements.map(|set| self.written.lives(alive, set));
        outcomes.next().filter(|&first| outcomes.all(|lives| lives == first))
    }

    /// The same rule but for that outcome.
    pub fn with_count(&self, alive: bool, count: u32, lives: bool) -> Self {
        let written = Transition::from_fn(|is_alive, set| {
            let is_changed = is_alive == alive && (set & self.neighbourhood.mask()).count_ones() == count;
            if is_changed { lives } else { self.written.lives(is_alive, set) }
        });
        Self::new(self.neighbourhood, self.states, written)
    }

    /// Golly reads a hexagonal `MAP` from the bottom row up, unless it has marks or more states. This gives the rule
    /// that its table then stands for, and also the reverse.
    pub(super) fn in_plain_order(&self) -> Self {
        if self.neighbourhood != Neighbourhood::Hexagonal || self.states > 2 {
            return self.clone();
        }
        let exchanged = |set: u8| set << 6 | set & 0b0011_1100 | set >> 6;
        Self::new(
            self.neighbourhood,
            2,
            Transition::from_fn(|alive, set| self.written.lives(alive, exchanged(set))),
        )
    }

    /// Whether its birth and survival lists describe it, so that a turned or flipped pattern does the same.
    pub fn has_lists(&self) -> bool {
        [false, true].into_iter().all(|alive| match self.neighbourhood {
            Neighbourhood::Moore if self.written.counts().is_some() => true,
            Neighbourhood::Moore => hensel::is_isotropic(|set| self.written.lives(alive, set)),
            other => (0..=other.mask().count_ones()).all(|count| self.lives_with(alive, count).is_some()),
        })
    }

    /// Its number, if it is one of Wolfram's.
    pub fn wolfram_number(&self) -> Option<u8> {
        map::wolfram_number(&self.written).filter(|_| self.states == 2 && !self.has_lists())
    }

    /// The birth list for dead cells, or the survival list for live ones.
    fn list(&self, alive: bool) -> String {
        hensel::spell(self.neighbourhood, |neighbours| self.written.lives(alive, neighbours))
    }
}

impl Default for LifeLike {
    /// Conway's rule.
    fn default() -> Self {
        let conway = |alive, neighbours: u8| matches!((alive, neighbours.count_ones()), (_, 3) | (true, 2));
        Self::new(Neighbourhood::Moore, 2, Transition::from_fn(conway))
    }
}

impl fmt::Display for LifeLike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_lists() {
            let (birth, survival, suffix) = (self.list(false), self.list(true), self.neighbourhood.suffix());
            return match self.states {
                2 => write!(f, "B{birth}/S{survival}{suffix}"),
                states => write!(f, "{survival}/{birth}/{states}{suffix}"),
            };
        }
        let table = map::spell(self.neighbourhood, &self.written);
        match (self.wolfram_number(), self.states) {
            (Some(number), _) => write!(f, "W{number}"),
            (_, 2) => write!(f, "MAP{table}"),
            (_, states) => write!(f, "MAP{table}/{states}"),
        }
    }
}
