//! The rules that go by a name. `assets/rules/names.txt` lists them.

use crate::sim::Suggestion;

const LIST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/rules/names.txt"));

/// Each name with its rule string.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = LIST.lines().filter_map(|line| line.split_once(" = "));
    lines.flat_map(|(rule, names)| names.split("; ").map(move |name| (name, rule)))
}

/// The rule string of a name, in any case, spacing and punctuation.
pub fn find(name: &str) -> Option<&'static str> {
    let wanted = plain(name);
    all().find(|(known, _)| plain(known) == wanted).map(|(_, rule)| rule)
}

pub fn is_conway(name: &str) -> bool {
    ["life", "conway", "conwayslife", "gameoflife", "conwaysgameoflife"].contains(&&*plain(name))
}

pub fn nearest(typed: &str) -> Suggestion {
    let names: Vec<_> = all().map(|(name, _)| name.to_lowercase()).chain(["wireworld".to_owned()]).collect();
    Suggestion::among(typed, names.iter().map(String::as_str))
}

/// A name without its case, spacing and punctuation.
pub fn plain(name: &str) -> String {
    let name = name.replace('&', "and").replace('×', "x");
    name.chars().filter(|c| c.is_alphanumeric() || *c == '/').flat_map(char::to_lowercase).collect()
}
