//! The closing report of a run.

use super::Message;

/// What a run came to. It prints as plain text, and the overlay lays it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Each has a label and a value: see [`Message`].
    pub facts: Vec<Message>,
    pub table: Table,
    pub ages: Option<Histogram>,
}

/// Labelled rows of figures, with a column for each of the model's first species.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The species' names, which the simulation fills in.
    pub columns: Vec<Message>,
    pub rows: Vec<(Message, Vec<String>)>,
}

/// The living by age.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram {
    /// The ages that each bin spans, starting from 0.
    pub bin_width: u32,
    /// For each bin, a count for each column of the table.
    pub bins: Vec<Vec<u64>>,
}

impl Histogram {
    pub fn label(&self, bin: usize) -> String {
        let first = bin as u64 * u64::from(self.bin_width);
        if self.bin_width == 1 {
            first.to_string()
        } else {
            format!("{first}-{}", first + u64::from(self.bin_width) - 1)
        }
    }
}
