//! The names that are suggested for files.

use crate::{sim::grouped, window::runner::Snapshot};

const LONGEST_STEM: usize = 60;

/// The words of a title in lower case, with hyphens between them.
pub fn file_stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect()
}

/// The pattern's name, or else the model's, and the tick.
pub fn world_stem(snapshot: &Snapshot) -> String {
    let name = snapshot.scenario.pattern.name.as_deref().filter(|_| !snapshot.has_lost_credits);
    let stem = name.map(file_stem).filter(|stem| !stem.is_empty());
    let tick = grouped(&snapshot.tick).replace([',', '.'], "");
    format!("{}-{tick}", stem.as_deref().unwrap_or(snapshot.model().name))
}
