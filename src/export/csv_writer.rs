//! Writing CSV: a run's census, and a sweep's rows.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
    path::Path,
};

use num_traits::{ToPrimitive, Zero};

use crate::{
    lab::{Error, Row, Sweep, VariedSetting, write_atomically},
    sim::{Census, Column, Count, Record, approximate},
};

/// Writes rows of CSV, through a buffer of its own.
pub struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    decimal_comma: bool,
    /// Reused, since a fast run writes a million cells a second.
    cell: String,
    /// Those of the census that has been begun.
    columns: Vec<Column>,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, decimal_comma: bool) -> Self {
        let delimiter = if decimal_comma { b';' } else { b',' };
        let writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
        Self { writer, decimal_comma, cell: String::new(), columns: Vec::new() }
    }

    /// The header, and the rows so far.
    pub fn begin_census(
        &mut self,
        record: &Record,
        mut rows: impl Iterator<Item = (Count, Census)>,
    ) -> io::Result<()> {
        self.put("tick")?;
        self.columns = record.columns();
        record.columns().iter().try_for_each(|column| self.text(&column.key))?;
        self.end_row()?;
        rows.try_for_each(|(tick, census)| self.census_row(&tick, &census))
    }

    pub fn census_row(&mut self, tick: &Count, census: &[Count]) -> io::Result<()> {
        self.count(tick)?;
        for (index, figure) in census.iter().enumerate() {
            match self.columns[index] {
                Column { is_mean: false, .. } => self.count(figure)?,
                Column { species, .. } if census[species].is_zero() => self.put("")?,
                _ => self.value(&format!("{:.2}", approximate(figure) / 100.0))?,
            }
        }
        self.end_row()
    }

    pub fn sweep_header(&mut self, sweep: &Sweep) -> io::Result<()> {
        sweep_columns(sweep).iter().try_for_each(|column| self.text(column))?;
        self.end_row()
    }

    pub fn sweep_row(&mut self, sweep: &Sweep, row: &Row) -> io::Result<()> {
        sweep_inputs(sweep, row.run).iter().try_for_each(|cell| self.value(cell))?;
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

    /// A number with the chosen decimal mark, or a setting's value.
    fn value(&mut self, text: &str) -> io::Result<()> {
        if self.decimal_comma { self.text(&text.replace('.', ",")) } else { self.text(text) }
    }

    /// A text that no spreadsheet will take for a formula.
    fn text(&mut self, text: &str) -> io::Result<()> {
        let mark = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
        self.put(format_args!("{mark}{text}"))
    }

    fn put(&mut self, cell: impl Display) -> io::Result<()> {
        self.cell.clear();
        write!(self.cell, "{cell}").map_err(io::Error::other)?;
        self.writer.write_field(&self.cell).map_err(io_error)
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
    }
}

/// Writes the rows of a sweep as a whole file.
pub fn sweep_csv(path: &Path, sweep: &Sweep, rows: &[Row], decimal_comma: bool) -> Result<(), Error> {
    write_atomically(path, |out| {
        let mut csv = CsvWriter::new(out, decimal_comma);
        csv.sweep_header(sweep)?;
        rows.iter().try_for_each(|row| csv.sweep_row(sweep, row))?;
        Ok(csv.flush()?)
    })
}

/// The header of a sweep's rows.
pub fn sweep_columns(sweep: &Sweep) -> Vec<String> {
    let series: Vec<_> =
        sweep.scenario().settings.species().iter().map(|species| species.key.to_owned()).collect();
    let mut columns = vec!["run".to_owned(), "seed".to_owned()];
    for VariedSetting { key, .. } in sweep.varied() {
        // `tuna` is both a setting and a series, and spreadsheets want each name once.
        columns.push(if series.contains(key) { format!("initial_{key}") } else { key.clone() });
    }
    columns.push("tick".to_owned());
    columns.extend(series.iter().cloned());
    columns.extend(series.iter().map(|column| format!("mean_{column}")));
    columns.extend(["settled_at".to_owned(), "settled".to_owned()]);
    columns
}

/// The cells of a row that are known before its run: the run, the seed, the varied settings and the tick.
pub fn sweep_inputs(sweep: &Sweep, run: usize) -> Vec<String> {
    let mut cells = vec![run.to_string(), sweep.seed(run).to_string()];
    cells.extend(sweep.values(sweep.combination_of(run)).map(|(_, value)| value.to_owned()));
    cells.push(sweep.last_tick().to_string());
    cells
}

/// The crate's own conversion hides the error's kind, and with it a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(decimal_comma: bool, values: &[&str]) -> String {
        let mut csv = CsvWriter::new(Vec::new(), decimal_comma);
        values.iter().for_each(|value| csv.value(value).unwrap());
        csv.end_row().unwrap();
        String::from_utf8(csv.into_inner().unwrap()).unwrap()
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
