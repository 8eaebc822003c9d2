//! Reading rule strings, and naming the families that aren't supported.

use super::{Neighbourhood, Rule, Transition, hensel};
use crate::{
    grid::{Board, Edges},
    limits::{self, LIFE_SIDE},
};

/// What is wrong with a rule string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("the rule is longer than the limit of {} bytes", limits::RULE_BYTES)]
    TooLong,
    #[error("the rule is empty; write one such as B3/S23")]
    Empty,
    #[error(
        "a rule has one birth list and one survival list, as in B3/S23, and perhaps a number of states, as in B2/S/C3"
    )]
    Shape,
    #[error("unexpected `{}` in the rule; write one such as B3/S23", .0.escape_debug())]
    Unexpected(char),
    #[error("a cell has at most {most} neighbours under this rule, so the count can't be {count}")]
    Count { count: u32, most: u32 },
    #[error("`{count}{letter}` is no arrangement of neighbours; the letters of {count} are {known}")]
    Letter { count: u32, letter: char, known: String },
    #[error("Hensel letters with hexagonal or von Neumann neighbours aren't supported")]
    LettersOffMoore,
    #[error("the number of states must be from 2 to 256, as in B2/S/C3")]
    States,
    #[error(
        "`C` could be a Hensel letter or the number of states; write `c` for the one or `/C` for the other"
    )]
    AmbiguousStates,
    #[error(
        "`{0}` is no rule that Biotope knows, and rule tables aren't supported; write a rule such as B3/S23 or a name such as HighLife"
    )]
    UnknownName(String),
    #[error("{0} aren't supported")]
    Unsupported(&'static str),
    #[error(
        "a board is written `:T40,30` for a torus or `:P40,30` for walls, with sides up to {LIFE_SIDE} and 0 for unbounded"
    )]
    Board,
    #[error("the board is set apart from the rule here; leave out the part from `:` on")]
    UnwantedBoard,
}

/// A name without its case, spacing and punctuation.
fn plain_name(name: &str) -> String {
    name.replace('&', "and")
        .chars()
        .filter(|c| c.is_alphanumeric() || *c == '/')
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether a rule string names Conway's rule with annotations, in which the odd states are alive.
pub fn is_life_history(text: &str) -> bool {
    text.split(':').next().is_some_and(|name| plain_name(name) == "lifehistory")
}

pub fn rule(text: &str) -> Result<Rule, RuleError> {
    let text = text.trim();
    if text.len() > limits::RULE_BYTES {
        return Err(RuleError::TooLong);
    }
    let name = plain_name(text);
    if ["life", "conway", "conwayslife", "gameoflife", "conwaysgameoflife", "lifehistory"]
        .contains(&name.as_str())
    {
        return Ok(Rule::default());
    }
    if let Some((_, lists)) = Rule::NAMED.iter().find(|(known, _)| plain_name(known) == name) {
        return notation(lists);
    }
    if text.is_empty() {
        return Err(RuleError::Empty);
    }
    notation(text).map_err(|error| foreign(text).unwrap_or(error))
}

/// The family of a string that isn't ours, if it is more than a slip in our own notation.
fn foreign(text: &str) -> Option<RuleError> {
    let digit = |byte: &u8| byte.is_ascii_digit();
    let family = match text.to_ascii_lowercase().as_bytes() {
        [b'r', range, ..] if digit(range) && text.contains(',') => "Larger than Life rules",
        [range, ..] if digit(range) && text.matches(',').count() == 4 => "Larger than Life rules",
        [b'w', number @ ..] if !number.is_empty() && number.iter().all(digit) => {
            "Wolfram's one-dimensional rules"
        }
        _ if text.starts_with("MAP") => "MAP rules",
        lower if lower.ends_with(b"history") => "History rules other than LifeHistory",
        [b'b' | b's' | b'g', second, ..] if digit(second) => return None,
        [first, ..] if first.is_ascii_alphabetic() && !text.contains('/') => {
            return Some(RuleError::UnknownName(
                text.chars().take(60).flat_map(char::escape_debug).collect(),
            ));
        }
        _ => return None,
    };
    Some(RuleError::Unsupported(family))
}

fn notation(text: &str) -> Result<Rule, RuleError> {
    let compact = text.split_whitespace().collect::<String>();
    let lower = compact.to_ascii_lowercase();
    let (lists, neighbourhood) = match (lower.strip_suffix('h'), lower.strip_suffix('v')) {
        (Some(lists), _) => (lists, Neighbourhood::Hexagonal),
        (_, Some(lists)) => (lists, Neighbourhood::VonNeumann),
        _ => (lower.as_str(), Neighbourhood::Moore),
    };
    let (first, second, states) = split(lists)?;
    let before_digits = compact[..lists.len()].trim_end_matches(|c: char| c.is_ascii_digit());
    if states.is_none() && before_digits.len() < lists.len() && before_digits.ends_with('C') {
        return Err(RuleError::AmbiguousStates);
    }
    let (birth, survival) =
        if first.starts_with('b') || second.starts_with('s') { (first, second) } else { (second, first) };
    if birth.starts_with('s') || survival.starts_with('b') {
        return Err(RuleError::Shape);
    }
    let birth = hensel::read(birth.strip_prefix('b').unwrap_or(birth), neighbourhood)?;
    let survival = hensel::read(survival.strip_prefix('s').unwrap_or(survival), neighbourhood)?;
    let states = states.map_or(Ok(2), |states| {
        let number = states.strip_prefix(['c', 'g']).unwrap_or(states);
        number.parse().ok().filter(|states| (2..=256).contains(states)).ok_or(RuleError::States)
    })?;
    if birth[0] && states > 2 {
        return Err(RuleError::Unsupported("Generations rules with B0"));
    }
    let lives = |alive, neighbours| (if alive { &survival } else { &birth })[usize::from(neighbours)];
    Ok(Rule::new(neighbourhood, states, Transition::from_fn(lives)))
}

/// The two lists in the order written, each with its `b` or `s` if it has one, and the number of states.
fn split(text: &str) -> Result<(&str, &str, Option<&str>), RuleError> {
    match *text.splitn(4, ['/', '_']).collect::<Vec<_>>() {
        [first, second] => Ok((first, second, None)),
        [first, second, states] => Ok((first, second, Some(states))),
        [whole] => {
            // Catagolue puts the states first: `g4b2s345`.
            let (states, lists) = whole.split_at(whole.find(['b', 's']).ok_or(RuleError::Shape)?);
            if !states.is_empty() && !states.starts_with('g') {
                return Err(RuleError::Shape);
            }
            let (first, second) =
                lists.split_at(lists[1..].find(['b', 's']).map_or(lists.len(), |at| at + 1));
            Ok((first, second, (!states.is_empty()).then_some(states)))
        }
        _ => Err(RuleError::Shape),
    }
}

/// Reads what follows the colon.
pub fn board(text: &str) -> Result<Board, RuleError> {
    let text = text.trim();
    let edges = match text.bytes().next().map(|letter| letter.to_ascii_uppercase()) {
        Some(b'T') if text.contains(['+', '-']) => return Err(RuleError::Unsupported("shifted tori")),
        Some(b'T') => Edges::Torus,
        Some(b'P') => Edges::Walls,
        Some(b'K') => return Err(RuleError::Unsupported("Klein bottles (`:K`)")),
        Some(b'C') => return Err(RuleError::Unsupported("cross-surfaces (`:C`)")),
        Some(b'S') => return Err(RuleError::Unsupported("spheres (`:S`)")),
        _ => return Err(RuleError::Board),
    };
    let side = |digits: &str| match digits.trim().parse() {
        Ok(0) => Ok(None),
        Ok(side @ ..=LIFE_SIDE) => Ok(Some(side)),
        _ => Err(RuleError::Board),
    };
    let sides = &text[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let board = Board { width: side(width)?, height: side(height)?, edges };
    Ok(if board.is_plane() { Board::PLANE } else { board })
}
