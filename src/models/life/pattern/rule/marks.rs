//! History and Super: states that mark the cells of a two-state rule. The odd ones are alive.
//!
//! | States | Meaning |
//! |---|---|
//! | 1 and 2, 9 and 10, 11 and 12 | A live cell, and the trail that it leaves |
//! | 3 and 4, 7 and 8 | A marked square, alive and dead. What crosses the second kind leaves no trail. |
//! | 5 | A cell that hasn't died since the start. It leaves a marked square. |
//! | 6 | A barrier, which kills the live cells beside it |
//! | 13, 15 and so on to 25 | Live cells of seven colours, which leave no trail |
//! | 14, 16 and so on to 24 | Labels, which vanish or change when something touches them |

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// States 0 to 6.
    History,
    Super,
}

/// A set of states, a bit for each.
type States = u32;

const fn set(states: &[u8]) -> States {
    match states {
        [] => 0,
        [first, rest @ ..] => 1 << *first | set(rest),
    }
}

const TRAILING: States = set(&[9, 11]);
const TRACELESS: States = set(&[13, 15, 17, 19, 21, 23, 25]);
const LIVE: States = set(&[1, 3, 5, 7]) | TRAILING | TRACELESS;

impl Marks {
    pub const ALL: [Self; 2] = [Self::History, Self::Super];
    pub const BARRIER: u8 = 6;

    pub const fn suffix(self) -> &'static str {
        match self {
            Self::History => "History",
            Self::Super => "Super",
        }
    }

    pub const fn states(self) -> u16 {
        match self {
            Self::History => 7,
            Self::Super => 26,
        }
    }

    /// A cell's next state, given whether the two-state rule lets it live, and its neighbours' states.
    pub fn next(state: u8, lives: bool, neighbours: impl Iterator<Item = u8>) -> u8 {
        let around: States = neighbours.fold(0, |all, neighbour| all | 1 << neighbour);
        let touches = |states: States| around & states != 0;
        let at_barrier = touches(set(&[Self::BARRIER]));
        match state {
            Self::BARRIER => state,
            7 | 8 | 13.. if at_barrier => 0,
            _ if state % 2 == 1 && lives && !at_barrier => state,
            5 => 4,
            1 | 3 | 7 | 9 | 11 => state + 1,
            _ if state % 2 == 1 => 0,
            4 | 8 if lives => state - 1,
            _ if lives => newborn(around & LIVE),
            14 => 0,
            16 if touches(LIVE | set(&[14])) => 14,
            18 if touches(set(&[22])) => 22,
            20 if touches(set(&[18])) => 18,
            22 if touches(set(&[20])) => 20,
            24 if touches(LIVE | set(&[14, 18])) => 18,
            _ => state,
        }
    }
}

/// A newborn takes its parents' colour if they agree, apart from those that only stand on a marked square.
fn newborn(parents: States) -> u8 {
    let agreed = |colours: States, marked: u8| {
        let others = parents & !set(&[marked]);
        (others.is_power_of_two() && others & colours != 0).then(|| others.ilog2() as u8)
    };
    let leaves_no_trail = parents != 0 && parents & !(TRACELESS | set(&[7])) == 0;
    agreed(TRACELESS, 3).or(agreed(TRAILING, 7)).unwrap_or(if leaves_no_trail { 13 } else { 1 })
}
