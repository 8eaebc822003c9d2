//! The closing report of a run.

use std::fmt;

/// What a run came to. It prints as plain text, and the overlay lays it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Single figures, as label and value.
    pub facts: Vec<(&'static str, String)>,
    pub table: Table,
    pub ages: Option<Histogram>,
}

/// Labelled rows, with a column for each of the model's first species.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<&'static str>,
    pub rows: Vec<(&'static str, Vec<String>)>,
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

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LABEL: usize = 24;
        const BAR: u64 = 20;
        let values = self.table.rows.iter().flat_map(|(_, values)| values);
        let width = values.map(String::len).max().unwrap_or(0).max(6) + 2;
        let line = |label: &str, cells: &mut dyn Iterator<Item = String>| {
            cells.fold(format!("{label:LABEL$}"), |line, cell| format!("{line}{cell:>width$}"))
        };

        for (label, value) in &self.facts {
            writeln!(f, "{label:LABEL$}{value}")?;
        }
        if !self.table.rows.is_empty() {
            writeln!(f, "\n{}", line("", &mut self.table.columns.iter().map(ToString::to_string)))?;
        }
        for (label, values) in &self.table.rows {
            writeln!(f, "{}", line(label, &mut values.iter().cloned()))?;
        }
        if let Some(ages) = &self.ages {
            let tallest = ages.bins.iter().map(|bin| bin.iter().sum()).max().unwrap_or(0u64).max(1);
            writeln!(f, "\nAlive by age")?;
            for (index, bin) in ages.bins.iter().enumerate() {
                let bar = "#".repeat((bin.iter().sum::<u64>() * BAR).div_ceil(tallest) as usize);
                let counts = line(&format!("  {}", ages.label(index)), &mut bin.iter().map(super::grouped));
                writeln!(f, "{}", format!("{counts}  {bar}").trim_end())?;
            }
        }
        Ok(())
    }
}
