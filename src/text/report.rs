//! A report as plain text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{
    catalogue::{fact, say},
    language::{figure, number},
};
use crate::sim::{Message, Report};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BAR: u64 = 20;
        let facts: Vec<_> = self.facts.iter().map(fact).collect();
        let names: Vec<_> = self.table.columns.iter().map(say).collect();
        let rows: Vec<_> = self.table.rows.iter().map(|(label, values)| (say(label), values)).collect();
        let labels = facts.iter().map(|(label, _)| label).chain(rows.iter().map(|(label, _)| label));
        let label_width = labels.map(|label| label.width() + 1).fold(24, usize::max);
        let cells = rows.iter().flat_map(|(_, values)| *values).chain(&names);
        let cell_width = cells.map(|cell| cell.width()).fold(6, usize::max) + 2;
        // Japanese and Korean characters are two columns wide.
        let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
        let line = |label: &str, cells: &mut dyn Iterator<Item = String>| {
            let label = format!("{label}{}", padding(label, label_width));
            cells.fold(label, |line, cell| format!("{line}{}{cell}", padding(&cell, cell_width)))
        };

        for (label, value) in &facts {
            writeln!(f, "{label}{}{value}", padding(label, label_width))?;
        }
        if !rows.is_empty() {
            writeln!(f, "\n{}", line("", &mut names.into_iter()))?;
        }
        for (label, values) in rows {
            writeln!(f, "{}", line(&label, &mut values.iter().map(|value| figure(value))))?;
        }
        if let Some(ages) = &self.ages {
            let tallest = ages.bins.iter().map(|bin| bin.iter().sum()).max().unwrap_or(0u64).max(1);
            writeln!(f, "\n{}", Message::label("report-ages".to_owned(), ""))?;
            for (index, bin) in ages.bins.iter().enumerate() {
                let bar = "#".repeat((bin.iter().sum::<u64>() * BAR).div_ceil(tallest) as usize);
                let counts = line(&format!("  {}", ages.label(index)), &mut bin.iter().map(number));
                writeln!(f, "{}", format!("{counts}  {bar}").trim_end())?;
            }
        }
        Ok(())
    }
}
