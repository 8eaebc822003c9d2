//! Events, errors and labels on their way to `text`, which chooses the words.
//!
//! Each is a plain enum that derives `Serialize`, tagged with its own name:
//!
//! ```text
//! #[derive(Serialize)]
//! #[serde(tag = "SeaError")]
//! enum SeaError { TooFull { fish: u64 } }
//! ```
//!
//! Its words are then the attribute `.TooFull` of the message `SeaError` in a Fluent file of `assets/text`,
//! where `$fish` is the field. A field may be another such enum. A variant that only wraps one is marked
//! `#[serde(untagged)]`. A fact of a card or a report has two attributes: `.Energy` is its label, and
//! `.Energy-value` its value.

use std::fmt::Display;

use serde::{Serialize, Serializer};

/// Any event, error or label, with its type erased.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Message(serde_json::Value);

impl Message {
    pub fn of(fact: impl Serialize) -> Self {
        Self(serde_json::to_value(fact).expect("a message is plain data"))
    }

    /// The Fluent message `id`, such as the name of a species. If there is none, `fallback` shows.
    pub fn label(id: String, fallback: &str) -> Self {
        Self(serde_json::json!({ "Label": id, "fallback": fallback }))
    }

    pub fn data(&self) -> &serde_json::Value {
        &self.0
    }
}

/// For `#[serde(serialize_with)]`: passes a field as it prints, such as a size, a rule or a count of any length.
pub fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// The name nearest a typo, if any is near.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "Suggestion")]
pub enum Suggestion {
    Nothing,
    Nearest { name: String },
}

impl Suggestion {
    pub fn among<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
        names
            .into_iter()
            .map(|name| (strsim::jaro_winkler(&typed, name), name))
            // That measure is harsh on a short word with two letters swapped.
            .filter(|&(likeness, name)| {
                likeness > 0.78 || name.len() == 3 && strsim::osa_distance(&typed, name) == 1
            })
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Self::Nothing, |(_, name)| Self::Nearest { name: name.to_owned() })
    }
}
