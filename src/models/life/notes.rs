//! What Help says of the rule and the board in force, where they aren't Conway's on a plain one.

use serde::Serialize;

use super::pattern::{LifeLike, Marks, Rule};
use crate::grid::{Edges, Surface};

/// The most characters of a rule file's own description that are shown.
const LONGEST_ABOUT: usize = 900;

#[derive(Serialize)]
#[serde(tag = "LifeNote")]
#[rustfmt::skip]
pub enum LifeNote {
    ExpectedRule,
    WallsOnPlane,

    // Rule 1.
    Neighbours { neighbours: u32 },
    States { states: u16, neighbours: u32 },
    /// `outline` is the letter of the rule string.
    Range { range: u32, neighbours: u32, outline: char },

    // Rule 2.
    /// `letters` is 1 if it tells arrangements of neighbours apart.
    OtherRule { rule: String, birth: Vec<u32>, survival: Vec<u32>, letters: u8, dying_states: u16, b0: u8 },
    Wolfram { number: u8 },
    Map,
    History { plain: Box<LifeNote> },
    Super { history: Box<LifeNote> },
    Larger { birth: String, survival: String, itself: u8, dying_states: u16 },
    File { name: String, about: String },

    // Rule 3.
    Shifted,
    Klein,
    CrossSurface,
    Sphere,
}

pub fn numbered_rule(number: u8, rule: &Rule, board: Surface) -> Option<LifeNote> {
    let neighbours = rule.neighbourhood().mask().count_ones();
    Some(match (number, rule, board.edges) {
        (1, Rule::File(file), _) => LifeNote::States { states: file.states, neighbours },
        (1, Rule::Larger(rule), _) => LifeNote::Range {
            range: rule.range,
            neighbours: rule.squares() - 1,
            outline: rule.outline_letter(),
        },
        (1, ..) if neighbours != 8 => LifeNote::Neighbours { neighbours },
        (2, ..) if *rule != Rule::default() => births_and_deaths(rule),
        (3, _, Edges::Shifted { .. }) => LifeNote::Shifted,
        (3, _, Edges::Klein { .. }) => LifeNote::Klein,
        (3, _, Edges::CrossSurface) => LifeNote::CrossSurface,
        (3, _, Edges::Sphere) => LifeNote::Sphere,
        _ => return None,
    })
}

fn births_and_deaths(rule: &Rule) -> LifeNote {
    match rule {
        Rule::LifeLike(rule) => life_like(rule),
        Rule::Marked(rule, Marks::History) => LifeNote::History { plain: life_like(rule).into() },
        Rule::Marked(rule, Marks::Super) => {
            LifeNote::Super { history: LifeNote::History { plain: life_like(rule).into() }.into() }
        }
        Rule::Larger(rule) => {
            let or_dash = |list: String| if list.is_empty() { "–".to_owned() } else { list };
            let [survival, birth] = rule.spelled_lists("–", ", ").map(or_dash);
            LifeNote::Larger {
                birth,
                survival,
                itself: rule.counts_itself.into(),
                dying_states: rule.states - 2,
            }
        }
        Rule::File(file) => {
            let about = file.about.join(" ");
            let cut = about.char_indices().nth(LONGEST_ABOUT).map(|(end, _)| about[..end].to_owned() + "…");
            LifeNote::File { name: file.name.clone(), about: cut.unwrap_or(about) }
        }
    }
}

fn life_like(rule: &LifeLike) -> LifeNote {
    if !rule.has_lists() {
        return rule.wolfram_number().map_or(LifeNote::Map, |number| LifeNote::Wolfram { number });
    }
    LifeNote::OtherRule {
        rule: rule.to_string(),
        birth: rule.counts_that_live(false),
        survival: rule.counts_that_live(true),
        letters: rule.to_string().contains(char::is_lowercase).into(),
        dying_states: rule.states() - 2,
        b0: rule.has_b0().into(),
    }
}
