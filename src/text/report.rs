//! A report as plain text.

use std::fmt;

use super::catalogue::{fact, say};
use crate::sim::{Message, Report, grouped};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LABEL: usize = 24;
        const BAR: u64 = 20;
        let values = self.table.rows.iter().flat_map(|(_, values)| values);
        let width = values.map(String::len).max().unwrap_or(0).max(6) + 2;
        let line = |label: &str, cells: &mut dyn Iterator<Item = String>| {
            cells.fold(format!("{label:LABEL$}"), |line, cell| format!("{line}{cell:>width$}"))
        };

        for (label, value) in self.facts.iter().map(fact) {
            writeln!(f, "{label:LABEL$}{value}")?;
        }
        if !self.table.rows.is_empty() {
            writeln!(f, "\n{}", line("", &mut self.table.columns.iter().map(ToString::to_string)))?;
        }
        for (label, values) in &self.table.rows {
            writeln!(f, "{}", line(&say(label), &mut values.iter().cloned()))?;
        }
        if let Some(ages) = &self.ages {
            let tallest = ages.bins.iter().map(|bin| bin.iter().sum()).max().unwrap_or(0u64).max(1);
            writeln!(f, "\n{}", Message::label("report-ages".to_owned(), ""))?;
            for (index, bin) in ages.bins.iter().enumerate() {
                let bar = "#".repeat((bin.iter().sum::<u64>() * BAR).div_ceil(tallest) as usize);
                let counts = line(&format!("  {}", ages.label(index)), &mut bin.iter().map(grouped));
                writeln!(f, "{}", format!("{counts}  {bar}").trim_end())?;
            }
        }
        Ok(())
    }
}
