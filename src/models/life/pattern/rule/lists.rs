//! Reading a Life-like rule that is spelled out, most often as birth and survival lists.

use super::{LifeLike, Neighbourhood, RuleError, RuleFamily, Transition, hensel, map};

pub fn read(text: &str) -> Result<LifeLike, RuleError> {
    let compact = text.split_whitespace().collect::<String>();
    match compact.split_at_checked(1) {
        Some(("W" | "w", number))
            if !number.is_empty() && number.bytes().all(|digit| digit.is_ascii_digit()) =>
        {
            let number = number
                .parse()
                .ok()
                .filter(|number: &u8| number.is_multiple_of(2))
                .ok_or(RuleError::Wolfram)?;
            rule(Neighbourhood::Moore, map::wolfram(number), None)
        }
        _ if compact.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("map")) => {
            let (neighbourhood, transition, states) = map::read(&compact[3..])?;
            rule(neighbourhood, transition, states)
        }
        _ => lists(&compact),
    }
}

fn rule(
    neighbourhood: Neighbourhood,
    transition: Transition,
    states: Option<&str>,
) -> Result<LifeLike, RuleError> {
    let states = states.map_or(Ok(2), |states| {
        let number = states.strip_prefix(['c', 'g', 'C', 'G']).unwrap_or(states);
        number.parse().ok().filter(|states| (2..=256).contains(states)).ok_or(RuleError::States)
    })?;
    if transition.lives(false, 0) && states > 2 {
        return Err(RuleFamily::GenerationsWithB0.into());
    }
    Ok(LifeLike::new(neighbourhood, states, transition))
}

fn lists(text: &str) -> Result<LifeLike, RuleError> {
    // The letter of a neighbourhood comes last, or before the number of states.
    let before_states = text.rfind(['/', '_']).filter(|_| text.matches(['/', '_']).count() == 2);
    let mut text = text.to_owned();
    let ends = [text.len()].into_iter().chain(before_states);
    let letter = ends.filter(|&end| text[..end].ends_with(['h', 'H', 'v', 'V'])).map(|end| end - 1).next();
    let neighbourhood = match letter.map(|at| text.remove(at)) {
        Some('h' | 'H') => Neighbourhood::Hexagonal,
        Some(_) => Neighbourhood::VonNeumann,
        None => Neighbourhood::Moore,
    };
    let lower = text.to_ascii_lowercase();
    let (first, second, states) = split(&lower)?;
    let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
    if states.is_none() && before_digits.len() < text.len() && before_digits.ends_with('C') {
        return Err(RuleError::AmbiguousStates);
    }
    let (birth, survival) =
        if first.starts_with('b') || second.starts_with('s') { (first, second) } else { (second, first) };
    if birth.starts_with('s') || survival.starts_with('b') {
        return Err(RuleError::Lists);
    }
    let birth = hensel::read(birth.strip_prefix('b').unwrap_or(birth), neighbourhood)?;
    let survival = hensel::read(survival.strip_prefix('s').unwrap_or(survival), neighbourhood)?;
    let lives = |alive, neighbours| (if alive { &survival } else { &birth })[usize::from(neighbours)];
    rule(neighbourhood, Transition::from_fn(lives), states)
}

/// The two lists in the order written, each with its `b` or `s` if it has one, and the number of states.
fn split(text: &str) -> Result<(&str, &str, Option<&str>), RuleError> {
    match *text.splitn(4, ['/', '_']).collect::<Vec<_>>() {
        [first, second] => Ok((first, second, None)),
        [states, first, second] if states.starts_with('g') => Ok((first, second, Some(states))),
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
