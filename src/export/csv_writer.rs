//! Writing CSV: its cells, and a run's census.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
};

use num_traits::{ToPrimitive, Zero};

use crate::sim::{Census, Column, Count, Record, approximate};

/// A spreadsheet takes a cell that starts with one of these for a formula.
pub const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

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
        let columns = std::mem::take(&mut self.columns);
        let written = (0..census.len()).try_for_each(|index| self.figure(&columns[index], index, census));
        self.columns = columns;
        written.and_then(|()| self.end_row())
    }

    pub fn header(&mut self, names: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        names.into_iter().try_for_each(|name| self.text(name.as_ref()))?;
        self.end_row()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    pub fn into_inner(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// The cell of a column, which has this place among the figures of a tick.
    pub(super) fn figure(&mut self, column: &Column, place: usize, figures: &[Count]) -> io::Result<()> {
        match *column {
            Column { is_mean: false, .. } => self.count(&figures[place]),
            Column { species, .. } if figures[species].is_zero() => self.put(""),
            _ => self.value(&format!("{:.2}", approximate(&figures[place]) / 100.0)),
        }
    }

    pub fn count(&mut self, count: &Count) -> io::Result<()> {
        match count.to_u64() {
            Some(small) => self.put(small),
            None => self.put(count),
        }
    }

    /// A number with the chosen decimal mark, or a setting's value.
    pub fn value(&mut self, text: &str) -> io::Result<()> {
        if self.decimal_comma { self.text(&text.replace('.', ",")) } else { self.text(text) }
    }

    /// A text that no spreadsheet will take for a formula.
    pub fn text(&mut self, text: &str) -> io::Result<()> {
        let mark = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
        self.put(format_args!("{mark}{text}"))
    }

    fn put(&mut self, cell: impl Display) -> io::Result<()> {
        self.cell.clear();
        write!(self.cell, "{cell}").map_err(io::Error::other)?;
        self.writer.write_field(&self.cell).map_err(io_error)
    }

    pub fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
    }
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
