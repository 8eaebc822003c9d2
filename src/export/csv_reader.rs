//! Reading a sweep's CSV, as Biotope wrote it or as a spreadsheet saved it again.

use std::str::FromStr;

use csv::{ReaderBuilder, StringRecord, Trim};
use serde::Serialize;

use super::csv_writer::sweep_columns;
use crate::{
    lab::{Error, Row, Sweep},
    sim::{Count, Message},
};

/// The separators that spreadsheets write.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The most characters of a cell that an error shows.
const SHOWN_CHARACTERS: usize = 40;

#[derive(Serialize)]
#[serde(tag = "SweepCsvError")]
enum SweepCsvError {
    OtherColumns { columns: String },
    OtherValue { line: usize, column: String, cell: String, expected: String },
    ExtraRow { line: usize },
    ExtraCell { line: usize, cell: String },
    NotANumber { line: usize, column: String, cell: String },
}

impl From<SweepCsvError> for Error {
    fn from(error: SweepCsvError) -> Self {
        Self::refused(Message::of(error))
    }
}

/// A text that has a sweep's header, or nothing yet.
pub struct SweepCsv<'a> {
    /// Without a last line that has no line end, since a crash may have cut that short.
    whole_lines: &'a str,
    delimiter: u8,
    columns: Vec<String>,
}

impl<'a> SweepCsv<'a> {
    pub fn new(text: &'a str, sweep: &Sweep) -> Result<Self, Error> {
        let columns = sweep_columns(sweep);
        let has_header = |&delimiter: &u8| {
            let Some((_, first)) = records(text, delimiter).next() else { return true };
            let names: Vec<_> = first.iter().filter(|name| !name.is_empty()).collect();
            let (found, expected) = (names.join(",").to_lowercase(), columns.join(",").to_lowercase());
            let is_cut_short = !text.contains(['\n', '\r']) && expected.starts_with(&found);
            is_cut_short || found == expected && names.len() == columns.len()
        };
        let Some(delimiter) = DELIMITERS.into_iter().find(has_header) else {
            return Err(SweepCsvError::OtherColumns { columns: columns.join(",") }.into());
        };
        Ok(Self {
            whole_lines: &text[..text.rfind(['\n', '\r']).map_or(0, |end| end + 1)],
            delimiter,
            columns,
        })
    }

    /// The seed of run 0, as the first row implies it.
    pub fn base_seed(&self) -> Result<Option<u64>, Error> {
        let Some(mut cells) = self.lines().next() else { return Ok(None) };
        let (run, seed): (u64, u64) = (cells.whole()?, cells.whole()?);
        Ok(Some(seed.wrapping_sub(run)))
    }

    /// The rows, which must be those of the first of `runs`, with the sweep's seeds, varied settings and tick.
    pub fn rows(
        &self,
        sweep: &Sweep,
        mut runs: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Result<Row, Error>> {
        self.lines().map(move |cells| {
            let run = runs.next().ok_or_else(|| SweepCsvError::ExtraRow { line: cells.line() })?;
            Ok(cells.row(sweep, run)?)
        })
    }

    fn lines(&self) -> impl Iterator<Item = LineReader<'_>> {
        let reader = |(text, record)| LineReader { text, record, columns: &self.columns, read: 0 };
        records(self.whole_lines, self.delimiter).skip(1).map(reader)
    }
}

/// The records that aren't empty, each with the text up to its end.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    let mut records = builder.from_reader(text.as_bytes()).into_records();
    std::iter::from_fn(move || {
        let record = records.next()?.expect("any valid UTF-8 reads as flexible CSV");
        Some((&text[..records.reader().position().byte() as usize], record))
    })
    .filter(|(_, record)| !record.as_slice().is_empty())
}

/// Reads the cells of one line, from the left.
struct LineReader<'a> {
    /// The file up to the end of this line.
    text: &'a str,
    record: StringRecord,
    columns: &'a [String],
    read: usize,
}

impl LineReader<'_> {
    fn row(mut self, sweep: &Sweep, run: usize) -> Result<Row, SweepCsvError> {
        self.expect_whole(run)?;
        self.expect_whole(sweep.seed(run))?;
        sweep.values(sweep.combination_of(run)).try_for_each(|(_, value)| self.expect_value(value))?;
        self.expect_whole(sweep.last_tick())?;
        let series = 0..sweep.scenario().model().species.len();
        let census = series.clone().map(|_| self.whole()).collect::<Result<_, _>>()?;
        let means = series.map(|_| self.number(decimal).map(Row::rounded)).collect::<Result<_, _>>()?;
        let settled_at =
            self.number(|cell| if cell.is_empty() { Some(None) } else { whole::<Count>(cell).map(Some) })?;
        let how = self.next_cell().to_owned();
        if let Some(cell) = self.record.iter().skip(self.read).find(|cell| !cell.is_empty()) {
            return Err(SweepCsvError::ExtraCell { line: self.line(), cell: shortened(cell) });
        }
        Ok(Row { run, census, means, settled: settled_at.map(|tick| (tick, how)) })
    }

    /// Spreadsheets may leave out empty cells at the end of a line, and mark text with an apostrophe.
    fn next_cell(&mut self) -> &str {
        self.read += 1;
        self.record.get(self.read - 1).unwrap_or_default().trim_start_matches('\'')
    }

    fn number<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> Result<T, SweepCsvError> {
        parse(self.next_cell()).ok_or_else(|| {
            let (line, column, cell) = self.last_cell();
            SweepCsvError::NotANumber { line, column, cell }
        })
    }

    fn whole<T: FromStr>(&mut self) -> Result<T, SweepCsvError> {
        self.number(whole)
    }

    fn expect_whole<T: FromStr + PartialEq + ToString>(&mut self, expected: T) -> Result<(), SweepCsvError> {
        if self.whole::<T>()? == expected { Ok(()) } else { Err(self.other_value(expected.to_string())) }
    }

    /// A spreadsheet may write `12.5%` as `12,50%` or as `0.125`.
    fn expect_value(&mut self, expected: &str) -> Result<(), SweepCsvError> {
        let cell = self.next_cell();
        let is_same = cell.eq_ignore_ascii_case(expected)
            || decimal(cell).is_some_and(|number| Some(number) == decimal(expected));
        if is_same { Ok(()) } else { Err(self.other_value(expected.to_owned())) }
    }

    fn other_value(&self, expected: String) -> SweepCsvError {
        let (line, column, cell) = self.last_cell();
        SweepCsvError::OtherValue { line, column, cell, expected }
    }

    /// The line, column and text of the cell that was read last.
    fn last_cell(&self) -> (usize, String, String) {
        let cell = self.record.get(self.read - 1).unwrap_or_default();
        (self.line(), self.columns[self.read - 1].clone(), shortened(cell))
    }

    fn line(&self) -> usize {
        self.text.replace("\r\n", "\n").split_terminator(['\n', '\r']).count()
    }
}

/// Reads `130`, or `130.0` or `130,00`. Three zeros may be thousands, and `1.3E+19` has lost digits.
fn whole<T: FromStr>(cell: &str) -> Option<T> {
    let (digits, zeros) = cell.split_once(['.', ',']).unwrap_or((cell, "0"));
    digits.parse().ok().filter(|_| matches!(zeros, "0" | "00"))
}

/// Reads `0.125`, `0,125` or `12.5%`.
fn decimal(cell: &str) -> Option<f64> {
    let number: f64 = cell.replace(',', ".").replace(" %", "%").replace('%', "e-2").parse().ok()?;
    number.is_finite().then_some(number)
}

fn shortened(cell: &str) -> String {
    cell.chars().take(SHOWN_CHARACTERS).collect()
}
