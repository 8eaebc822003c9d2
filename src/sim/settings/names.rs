//! Lists of species' names, as a setting's value.
//!
//! Names have commas between them. One that holds a comma or a quote is quoted as in a CSV.

use serde::Serialize;

use super::{Kind, Syntax};
use crate::{
    limits::{OWN_SPECIES, SPECIES_NAME_LENGTH},
    sim::{Message, Suggestion, plain_symbol},
};

/// The key of the list of a scenario's own species.
pub const SPECIES_KEY: &str = "species";

pub static NAMES: Syntax = Syntax {
    parse: |text| Ok(join_names(split_names(text))),
    expected: || Message::label("expected-names".to_owned(), ""),
    examples: &[],
};

#[derive(Serialize)]
#[serde(tag = "NameError")]
pub enum NameError<'a> {
    NoSpecies,
    TooMany { most: usize },
    Empty,
    TooLong { most: usize },
    Unprintable,
    Twice { name: &'a str },
    IsAColumn { name: &'a str, column: &'a str },
    Unknown { name: &'a str, names: Vec<&'a str>, nearest: Suggestion },
}

impl Kind {
    /// Whether its value is a list of species' names.
    pub fn is_names(self) -> bool {
        matches!(self, Self::Text(syntax) if std::ptr::eq(syntax, &NAMES))
    }
}

pub fn split_names(text: &str) -> Vec<String> {
    let (mut names, mut name, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut symbols = text.chars().filter_map(plain_symbol).peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' if is_quoted && symbols.next_if_eq(&'"').is_some() => name.push('"'),
            '"' if is_quoted || name.trim().is_empty() => is_quoted = !is_quoted,
            ',' if !is_quoted => names.push(std::mem::take(&mut name).trim().to_owned()),
            _ => name.push(symbol),
        }
    }
    if !text.trim().is_empty() {
        names.push(name.trim().to_owned());
    }
    names
}

pub fn join_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let written = |name: &str| match name.trim().is_empty() || name.contains([',', '"']) {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.to_owned(),
    };
    names.into_iter().map(|name| written(name.as_ref())).collect::<Vec<_>>().join(",")
}

/// Whether two names differ in letter case at most.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Refuses a list that can't be a scenario's species.
pub fn check_species_names(names: &[String]) -> Result<(), NameError<'_>> {
    if names.is_empty() {
        return Err(NameError::NoSpecies);
    } else if names.len() > OWN_SPECIES {
        return Err(NameError::TooMany { most: OWN_SPECIES });
    }
    for (place, name) in names.iter().enumerate() {
        if name.is_empty() {
            return Err(NameError::Empty);
        } else if name.chars().count() > SPECIES_NAME_LENGTH {
            return Err(NameError::TooLong { most: SPECIES_NAME_LENGTH });
        } else if name.contains(char::is_control) {
            return Err(NameError::Unprintable);
        } else if names[..place].iter().any(|earlier| is_same_name(earlier, name)) {
            return Err(NameError::Twice { name });
        }
    }
    Ok(())
}

/// For each of the `new` names, the place that its species had among the `old`.
///
/// In a list of the same length, a new name in the place of one that is gone renames that species.
pub fn former_places(old: &[impl AsRef<str>], new: &[impl AsRef<str>]) -> Vec<Option<usize>> {
    let place_of = |name: &str| old.iter().position(|former| is_same_name(former.as_ref(), name));
    let kept: Vec<_> = new.iter().map(|name| place_of(name.as_ref())).collect();
    let renamed = |place| Some(place).filter(|_| old.len() == new.len() && !kept.contains(&Some(place)));
    kept.iter().enumerate().map(|(place, former)| former.or_else(|| renamed(place))).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sim::testing::for_cases;

    #[test]
    fn any_names_are_read_back_from_their_list() {
        for_cases(256, prop::collection::vec("[a\",.= é]{0,5}", 0..4), |names| {
            let names: Vec<_> = names.iter().map(|name| name.trim()).collect();
            assert_eq!(split_names(&join_names(&names)), names);
        });
    }

    #[test]
    fn a_species_is_known_by_its_name_or_else_by_its_place() {
        let old = ["tuna", "sharks", "orcas"];
        assert_eq!(former_places(&old, &["Orcas", "tuna"]), [Some(2), Some(0)]);
        assert_eq!(former_places(&old, &["tuna", "rays", "orcas"]), [Some(0), Some(1), Some(2)]);
        assert_eq!(former_places(&old, &["sharks", "rays", "orcas"]), [Some(1), None, Some(2)]);
        assert_eq!(former_places(&old, &["tuna", "rays"]), [Some(0), None]);
    }
}
