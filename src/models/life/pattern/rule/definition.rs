//! A rule of any family: what becomes of a cell, given its neighbours.

use std::{fmt, sync::Arc};

use super::{LargerThanLife, LifeLike, Marks, Neighbourhood, RuleError, RuleFile, board};
use crate::grid::Surface;

#[derive(Clone, PartialEq, Eq)]
pub enum Rule {
    LifeLike(LifeLike),
    /// A two-state rule with History or Super.
    Marked(LifeLike, Marks),
    Larger(LargerThanLife),
    File(Arc<RuleFile>),
}

/// What a rule knows of the cells around one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours {
    /// In the order of [`NEIGHBOURS`](crate::grid::NEIGHBOURS).
    pub states: [u8; 8],
    /// For Larger than Life: how many cells of the neighbourhood are in state 1, the middle one among them.
    pub in_range: u32,
}

impl Neighbours {
    /// A bit for each neighbour whose state is such.
    fn bits(&self, is_alive: impl Fn(u8) -> bool) -> u8 {
        self.states.iter().rfold(0, |bits, &state| bits << 1 | u8::from(is_alive(state)))
    }

    /// The states of those that are in a neighbourhood.
    fn within(&self, neighbourhood: Neighbourhood) -> impl Iterator<Item = u8> {
        (0..8).filter(move |index| neighbourhood.mask() >> index & 1 == 1).map(|index| self.states[index])
    }
}

impl Rule {
    /// A cell's next state, from an even or an odd generation.
    #[inline]
    pub fn next(&self, state: u8, neighbours: &Neighbours, odd: bool) -> u8 {
        match self {
            Self::LifeLike(rule) => rule.next(state, neighbours.bits(|state| state == 1), odd),
            Self::Marked(rule, _) => {
                let lives = rule.next(state % 2, neighbours.bits(|state| state % 2 == 1), odd) == 1;
                Marks::next(state, lives, neighbours.within(rule.neighbourhood()))
            }
            Self::Larger(rule) => rule.next(state, neighbours.in_range),
            Self::File(file) => file.next(state, neighbours.states),
        }
    }

    /// The number of states, from 2 to 256.
    pub fn states(&self) -> u16 {
        match self {
            Self::LifeLike(rule) => rule.states(),
            Self::Marked(_, marks) => marks.states(),
            Self::Larger(rule) => rule.states,
            Self::File(file) => file.states,
        }
    }

    /// Whether a cell in this state counts towards the population. Marks don't.
    #[inline]
    pub fn counts(&self, state: u8) -> bool {
        state & self.counted_bits() != 0
    }

    /// A state counts if it has any of these bits.
    #[inline]
    pub fn counted_bits(&self) -> u8 {
        if self.is_marked() { 1 } else { u8::MAX }
    }

    /// How many of a cell's neighbours are alive.
    pub fn live_neighbours(&self, state: u8, neighbours: &Neighbours) -> u32 {
        let near = neighbours.within(self.neighbourhood());
        match self {
            Self::Larger(_) => neighbours.in_range - u32::from(state == 1),
            Self::LifeLike(_) => near.filter(|&state| state == 1).count() as u32,
            _ => near.filter(|&state| self.counts(state)).count() as u32,
        }
    }

    pub fn is_marked(&self) -> bool {
        matches!(self, Self::Marked(..))
    }

    /// The rule that decides which cells live, if that is a Life-like one.
    pub fn life_like(&self) -> Option<&LifeLike> {
        if let Self::LifeLike(rule) | Self::Marked(rule, _) = self { Some(rule) } else { None }
    }

    /// Which of the nearest eight squares it looks at.
    pub fn neighbourhood(&self) -> Neighbourhood {
        match self {
            Self::LifeLike(rule) | Self::Marked(rule, _) => rule.neighbourhood(),
            Self::Larger(_) => Neighbourhood::Moore,
            Self::File(file) => file.neighbourhood,
        }
    }

    /// How many squares away a cell can matter to another's next state.
    pub fn range(&self) -> u32 {
        if let Self::Larger(rule) = self { rule.range } else { 1 }
    }

    pub fn is_hexagonal(&self) -> bool {
        self.neighbourhood() == Neighbourhood::Hexagonal
    }

    /// See [`LifeLike::alternates`].
    pub fn alternates(&self) -> bool {
        self.life_like().is_some_and(LifeLike::alternates)
    }

    /// See [`LifeLike::flashes`].
    pub fn flashes(&self) -> bool {
        self.life_like().is_some_and(LifeLike::flashes)
    }

    /// Whether cells appear where there are none around. Other rules with B0 hide that by inverting the world.
    pub fn fills_empty_space(&self) -> bool {
        matches!(self, Self::Larger(rule) if rule.has_b0())
    }

    /// The same rule with History, or without its marks if it has any. `None` if it can't have marks.
    pub fn with_history_toggled(&self) -> Option<Self> {
        match self {
            Self::LifeLike(rule) if rule.states() == 2 => Some(Self::Marked(rule.clone(), Marks::History)),
            Self::Marked(rule, _) => Some(Self::LifeLike(rule.clone())),
            _ => None,
        }
    }

    /// What a state of another rule becomes under this one. Cells that were alive under marks stay alive.
    pub fn adopt(&self, state: u8, was_marked: bool) -> u8 {
        let is_known = u16::from(state) < self.states();
        match self {
            Self::LifeLike(_) | Self::Larger(_) if was_marked => state % 2,
            _ if is_known => state,
            _ => u8::from(was_marked) & state,
        }
    }

    /// Refuses a board that the rule can't be played on.
    pub fn check_board(&self, board: Surface) -> Result<(), RuleError> {
        let Self::Larger(rule) = self else { return Ok(()) };
        let least = 2 * rule.range;
        if !board.edges.is_plain()
            || [board.width, board.height].into_iter().flatten().any(|side| side < least)
        {
            Err(RuleError::BoardForLarger { least })
        } else if rule.has_b0() && board.size().is_none() {
            Err(RuleError::LargerWithB0)
        } else {
            Ok(())
        }
    }

    /// The rule string, ending in the board unless that is the plane.
    pub fn to_string_with_board(&self, board: Surface) -> String {
        if board.is_plane() { self.to_string() } else { format!("{self}:{}", board::spell(board)) }
    }

    /// A rule string for it, followed on the next lines by any rule file that it needs.
    pub fn with_definition(&self, string: String) -> String {
        if let Self::File(file) = self { string + "\n" + &file.text } else { string }
    }
}

impl Default for Rule {
    /// Conway's rule.
    fn default() -> Self {
        Self::LifeLike(LifeLike::default())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LifeLike(rule) => rule.in_plain_order().fmt(f),
            Self::Marked(rule, marks) if *rule == LifeLike::default() => write!(f, "Life{}", marks.suffix()),
            Self::Marked(rule, marks) => write!(f, "{rule}{}", marks.suffix()),
            Self::Larger(rule) => rule.fmt(f),
            Self::File(file) => file.name.fmt(f),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
