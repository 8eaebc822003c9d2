//! The figures of one tick: a count for each species, and then the means of what is measured in them.

use serde::Serialize;

use super::{Message, Species};

/// The columns of a CSV that are neither settings nor species.
pub const OTHER_COLUMNS: [&str; 4] = ["tick", "run", "settled_at", "settled"];

/// One figure of each tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its header in a CSV, such as `tuna` or `tuna_speed`.
    pub key: String,
    pub name: Message,
    /// The place of its species, which is also the column of that species' count.
    pub species: usize,
    /// A mean is kept in hundredths, and is missing while its species has no members.
    pub is_mean: bool,
}

#[derive(Serialize)]
#[serde(tag = "MeanName")]
struct MeanName<'a> {
    species: &'a Message,
    measure: Message,
}

impl Column {
    /// The columns of a world of these species.
    pub fn all(species: &[Species]) -> Vec<Self> {
        let mut columns = Vec::new();
        for (place, Species { key, name, .. }) in species.iter().enumerate() {
            columns.push(Self { key: (*key).to_owned(), name: name.clone(), species: place, is_mean: false });
        }
        for (place, Species { key, name, measures, .. }) in species.iter().enumerate() {
            columns.extend(measures.iter().map(|measure| Self {
                key: format!("{key}_{measure}"),
                name: Message::of(MeanName {
                    species: name,
                    measure: Message::label(format!("measure-{measure}"), measure),
                }),
                species: place,
                is_mean: true,
            }));
        }
        columns
    }
}

/// For each column, its species and which of that one's figures it is: 0 for the count, then each measure.
pub(super) fn layout(species: &[Species]) -> impl Iterator<Item = (usize, usize)> {
    let means = species
        .iter()
        .enumerate()
        .flat_map(|(place, one)| (1..=one.measures.len()).map(move |figure| (place, figure)));
    (0..species.len()).map(|place| (place, 0)).chain(means)
}

/// What a column says, given each column's figure as it is kept.
pub fn reading(species: &[Species], column: usize, figure: impl Fn(usize) -> f64) -> Option<f64> {
    match layout(species).nth(column)? {
        (_, 0) => Some(figure(column)),
        (place, _) => (figure(place) > 0.0).then(|| figure(column) / 100.0),
    }
}

/// The mean of so many whole numbers as a column keeps it: in hundredths, rounded to the nearest.
pub fn hundredths(sum: u64, count: u64) -> u64 {
    (200 * sum + count).checked_div(2 * count).unwrap_or(0)
}
