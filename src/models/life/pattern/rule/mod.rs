//! Rules of the Life family: what becomes of a cell, given its eight neighbours.

mod hensel;
mod parse;
#[cfg(test)]
mod tests;
mod transition;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use parse::{RuleError, is_life_history};
pub use transition::Transition;

use crate::grid::{Board, Edges};

/// Which of the eight neighbours count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Neighbourhood {
    Moore,
    /// All but north-east and south-west.
    Hexagonal,
    /// The four that share an edge.
    VonNeumann,
}

impl Neighbourhood {
    const fn mask(self) -> u8 {
        match self {
            Self::Moore => 0b1111_1111,
            Self::Hexagonal => 0b1101_1011,
            Self::VonNeumann => 0b0101_1010,
        }
    }

    const fn suffix(self) -> &'static str {
        match self {
            Self::Moore => "",
            Self::Hexagonal => "H",
            Self::VonNeumann => "V",
        }
    }
}

/// A two-state or Generations rule, such as `B3/S23`, `B2-a/S12`, `B2/S34H` or `345/2/4`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rule {
    neighbourhood: Neighbourhood,
    states: u16,
    /// As the rule string has it.
    written: Transition,
    /// From even and from odd generations. Neither gives birth in empty space.
    steps: Box<[Transition; 2]>,
}

impl Rule {
    /// Well-known rules as `(name, rule string)`. The names are rule strings too.
    pub const NAMED: &[(&str, &str)] = &[
        ("Life", "B3/S23"),
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Seeds", "B2/S"),
        ("Life without Death", "B3/S012345678"),
        ("Diamoeba", "B35678/S5678"),
        ("2x2", "B36/S125"),
        ("Morley", "B368/S245"),
        ("Maze", "B3/S12345"),
        ("Mazectric", "B3/S1234"),
        ("Replicator", "B1357/S1357"),
        ("Anneal", "B4678/S35678"),
        ("Coral", "B3/S45678"),
        ("34 Life", "B34/S34"),
        ("LongLife", "B345/S5"),
        ("Serviettes", "B234/S"),
        ("AntiLife", "B0123478/S01234678"),
        ("Just Friends", "B2-a/S12"),
        ("tlife", "B3/S2-i34q"),
        ("Brian's Brain", "/2/3"),
        ("Star Wars", "345/2/4"),
        ("Frogs", "12/34/3"),
        ("Fireworks", "2/13/21"),
    ];

    /// With B0 the background comes alive, so a stored cell is one that differs from the background.
    fn new(neighbourhood: Neighbourhood, states: u16, written: Transition) -> Self {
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

    /// Reads a rule string that may end in a board, such as `B3/S23:T40,30`.
    pub fn parse_with_board(text: &str) -> Result<(Self, Option<Board>), RuleError> {
        match text.split_once(':') {
            Some((rule, board)) => Ok((parse::rule(rule)?, Some(parse::board(board)?))),
            None => Ok((parse::rule(text)?, None)),
        }
    }

    /// The rule string, ending in the board unless that is the plane.
    pub fn to_string_with_board(&self, board: Board) -> String {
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

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match Self::parse_with_board(text)? {
            (rule, None) => Ok(rule),
            (_, Some(_)) => Err(RuleError::UnwantedBoard),
        }
    }
}

impl TryFrom<String> for Rule {
    type Error = RuleError;

    fn try_from(text: String) -> Result<Self, RuleError> {
        text.parse()
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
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
