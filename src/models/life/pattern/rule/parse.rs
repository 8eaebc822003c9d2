//! Reading rule strings, and naming the families that aren't supported.

use std::str::FromStr;

use super::{Neighbourhood, Rule, RuleError, RuleFamily, Transition, hensel};
use crate::{
    grid::{Edges, Surface},
    limits::{self, LIFE_SIDE},
    sim::Suggestion,
};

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

    /// Reads a rule string that may end in a board, such as `B3/S23:T40,30`.
    pub fn parse_with_board(text: &str) -> Result<(Self, Option<Surface>), RuleError> {
        match text.split_once(':') {
            Some((name, suffix)) => Ok((rule(name)?, Some(board(suffix)?))),
            None => Ok((rule(text)?, None)),
        }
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

fn rule(text: &str) -> Result<Rule, RuleError> {
    let text = text.trim();
    if text.len() > limits::RULE_BYTES {
        return Err(RuleError::TooLong { most: limits::RULE_BYTES });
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
    notation(text).map_err(|error| match family(text) {
        Some(family) => family.into(),
        None if error != RuleError::LettersOffMoore && is_name(text) => RuleError::UnknownName {
            name: text.chars().take(60).flat_map(char::escape_debug).collect(),
            nearest: nearest_name(text),
        },
        None => error,
    })
}

fn nearest_name(text: &str) -> Suggestion {
    let names: Vec<_> = Rule::NAMED.iter().map(|(name, _)| name.to_lowercase()).collect();
    Suggestion::among(text, names.iter().map(String::as_str))
}

/// The family of a string in another program's notation.
fn family(text: &str) -> Option<RuleFamily> {
    let lower = text.to_ascii_lowercase();
    let has_suffix = |suffix: &&str| {
        lower.strip_suffix(suffix).is_some_and(|lists| {
            lists.contains(char::is_numeric) && !is_name(lists) && lists.contains(['/', 's'])
        })
    };
    Some(match lower.as_bytes() {
        _ if text.contains('|') => RuleFamily::Alternating,
        [b'r', b'0'..=b'9', ..] if text.contains(',') => RuleFamily::LargerThanLife,
        [b'0'..=b'9', ..] if text.matches(',').count() == 4 => RuleFamily::LargerThanLife,
        [b'm', ..] if text.matches([',', ';']).count() >= 15 => RuleFamily::Margolus,
        [b'w', number @ ..] if !number.is_empty() && number.iter().all(u8::is_ascii_digit) => {
            RuleFamily::Wolfram
        }
        _ if text.starts_with("MAP") => RuleFamily::Map,
        _ if lower.ends_with("history") => RuleFamily::History,
        _ if lower.ends_with("super") => RuleFamily::Super,
        _ if has_suffix(&"ht") => RuleFamily::Tripod,
        _ if ["l", "le", "lv", "li", "lo"].iter().any(has_suffix) => RuleFamily::Triangular,
        _ => return None,
    })
}

/// Whether a string is more likely a name than birth and survival lists with a slip in them.
fn is_name(text: &str) -> bool {
    const HENSEL_LETTERS: &str = "aceijknqrtwyz";
    let lower = text.to_lowercase();
    let is_word =
        |letters: &str| letters.len() > 2 && letters.matches(|c| !HENSEL_LETTERS.contains(c)).count() > 1;
    let has_lists = text.contains('/') || matches!(lower.as_bytes(), [b'b' | b's' | b'g', b'0'..=b'9', ..]);
    lower
        .split(|c: char| !c.is_alphabetic())
        .any(|letters| is_word(letters) || !has_lists && !letters.is_empty())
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
        return Err(RuleError::Lists);
    }
    let birth = hensel::read(birth.strip_prefix('b').unwrap_or(birth), neighbourhood)?;
    let survival = hensel::read(survival.strip_prefix('s').unwrap_or(survival), neighbourhood)?;
    let states = states.map_or(Ok(2), |states| {
        let number = states.strip_prefix(['c', 'g']).unwrap_or(states);
        number.parse().ok().filter(|states| (2..=256).contains(states)).ok_or(RuleError::States)
    })?;
    if birth[0] && states > 2 {
        return Err(RuleFamily::GenerationsWithB0.into());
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
            let (states, lists) = whole.split_at(whole.find(['b', 's']).ok_or(RuleError::Lists)?);
            if !states.is_empty() && !states.starts_with('g') {
                return Err(RuleError::Lists);
            }
            let (first, second) =
                lists.split_at(lists[1..].find(['b', 's']).map_or(lists.len(), |at| at + 1));
            Ok((first, second, (!states.is_empty()).then_some(states)))
        }
        _ => Err(RuleError::Lists),
    }
}

/// Reads what follows the colon.
fn board(text: &str) -> Result<Surface, RuleError> {
    let text = text.trim();
    let edges = match text.bytes().next().map(|letter| letter.to_ascii_uppercase()) {
        Some(b'T') if text.contains(['+', '-']) => return Err(RuleFamily::ShiftedTorus.into()),
        Some(b'T') => Edges::Torus,
        Some(b'P') => Edges::Walls,
        Some(b'K') => return Err(RuleFamily::KleinBottle.into()),
        Some(b'C') => return Err(RuleFamily::CrossSurface.into()),
        Some(b'S') => return Err(RuleFamily::Sphere.into()),
        _ => return Err(RuleError::Board { most: LIFE_SIDE }),
    };
    let side = |digits: &str| match digits.trim().parse() {
        Ok(0) => Ok(None),
        Ok(side @ ..=LIFE_SIDE) => Ok(Some(side)),
        _ => Err(RuleError::Board { most: LIFE_SIDE }),
    };
    let sides = &text[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let board = Surface { width: side(width)?, height: side(height)?, edges };
    Ok(if board.is_plane() { Surface::PLANE } else { board })
}
