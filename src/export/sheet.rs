//! CSV: a run's census, and a sweep's rows.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
    path::Path,
};

use num_traits::ToPrimitive;

use crate::{
    lab::{Error, Row, Sweep, write_atomically},
    sim::{About, Count},
};

/// Writes rows of CSV, through a buffer of its own.
pub struct Sheet<W: Write> {
    writer: csv::Writer<W>,
    decimal_comma: bool,
    /// Reused, since a fast run writes a million cells a second.
    cell: String,
}

impl<W: Write> Sheet<W> {
    pub fn new(out: W, decimal_comma: bool) -> Self {
        let writer = csv::WriterBuilder::new().delimiter(delimiter(decimal_comma)).from_writer(out);
        Self { writer, decimal_comma, cell: String::new() }
    }

    pub fn census_header(&mut self, model: &About) -> io::Result<()> {
        self.put("tick")?;
        model.species.iter().try_for_each(|species| self.put(species.column))?;
        self.end_row()
    }

    pub fn census_row(&mut self, tick: &Count, census: &[Count]) -> io::Result<()> {
        [tick].into_iter().chain(census).try_for_each(|count| self.count(count))?;
        self.end_row()
    }

    pub fn sweep_header(&mut self, sweep: &Sweep) -> io::Result<()> {
        let columns = || sweep.scenario().model().species.iter().map(|species| species.column);
        self.put("run")?;
        self.put("seed")?;
        for axis in sweep.axes() {
            // `tuna` is both a setting and a series, and spreadsheets want each name once.
            let prefix = if columns().any(|column| column == axis.key) { "initial_" } else { "" };
            self.put(format_args!("{prefix}{}", axis.key))?;
        }
        self.put("tick")?;
        columns().try_for_each(|column| self.put(column))?;
        columns().try_for_each(|column| self.put(format_args!("mean_{column}")))?;
        self.put("settled_at")?;
        self.put("settled")?;
        self.end_row()
    }

    pub fn sweep_row(&mut self, sweep: &Sweep, row: &Row) -> io::Result<()> {
        self.put(row.run)?;
        self.put(sweep.seed(row.run))?;
        sweep.values(row.run / sweep.runs()).try_for_each(|(_, value)| self.value(value))?;
        self.put(sweep.last_tick())?;
        row.census.iter().try_for_each(|count| self.count(count))?;
        row.means.iter().try_for_each(|mean| self.value(&format!("{mean:.*}", Row::DECIMALS)))?;
        match &row.settled {
            Some((tick, how)) => self.count(tick).and_then(|()| self.value(&how.replace(',', "")))?,
            None => self.put("").and_then(|()| self.put(""))?,
        }
        self.end_row()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    pub fn into_inner(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    fn count(&mut self, count: &Count) -> io::Result<()> {
        match count.to_u64() {
            Some(small) => self.put(small),
            None => self.put(count),
        }
    }

    /// A number in the sheet's notation, or a text that no spreadsheet will take for a formula.
    fn value(&mut self, text: &str) -> io::Result<()> {
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            self.put(format_args!("'{text}"))
        } else if self.decimal_comma {
            self.put(text.replace('.', ","))
        } else {
            self.put(text)
        }
    }

    fn put(&mut self, cell: impl Display) -> io::Result<()> {
        self.cell.clear();
        write!(self.cell, "{cell}").map_err(io::Error::other)?;
        self.writer.write_field(&self.cell).map_err(unwrapped)
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(unwrapped)
    }
}

/// Writes the rows of a sweep as a whole file.
pub fn sweep_csv(path: &Path, sweep: &Sweep, rows: &[Row], decimal_comma: bool) -> Result<(), Error> {
    write_atomically(path, |out| {
        let mut sheet = Sheet::new(out, decimal_comma);
        sheet.sweep_header(sweep)?;
        rows.iter().try_for_each(|row| sheet.sweep_row(sweep, row))?;
        Ok(sheet.flush()?)
    })
}

/// Reads back the results in a line that [`Sheet::sweep_row`] wrote, and the seed that it names.
pub fn read_sweep_row(sweep: &Sweep, line: &[u8], decimal_comma: bool) -> Option<(Row, u64)> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter(decimal_comma)).from_reader(line);
    let record = reader.records().next()?.ok()?;
    let cells: Vec<&str> = record.iter().collect();
    let [run, seed, rest @ .., settled_at, how] = &cells[..] else { return None };
    let series = sweep.scenario().model().species.len();
    let (census, means) =
        rest.get(sweep.axes().len() + 1..).filter(|cells| cells.len() == 2 * series)?.split_at(series);
    let row = Row {
        run: run.parse().ok()?,
        census: census.iter().map(|count| count.parse().ok()).collect::<Option<_>>()?,
        means: means.iter().map(|mean| mean.replace(',', ".").parse().ok()).collect::<Option<_>>()?,
        settled: settled_at.parse().ok().map(|tick| (tick, (*how).to_owned())),
    };
    Some((row, seed.parse().ok()?))
}

fn delimiter(decimal_comma: bool) -> u8 {
    if decimal_comma { b';' } else { b',' }
}

/// The crate's own conversion hides the error's kind, and with it a closed pipe.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(decimal_comma: bool, values: &[&str]) -> String {
        let mut sheet = Sheet::new(Vec::new(), decimal_comma);
        values.iter().for_each(|value| sheet.value(value).unwrap());
        sheet.end_row().unwrap();
        String::from_utf8(sheet.into_inner().unwrap()).unwrap()
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(line(false, &["=1+1", "@A1", "B3/S23:T4,5", "0.5"]), "'=1+1,'@A1,\"B3/S23:T4,5\",0.5\n");
    }

    #[test]
    fn decimal_commas_come_with_semicolons() {
        assert_eq!(line(true, &["0.5", "12.5%", "torus"]), "0,5;12,5%;torus\n");
    }
}
