//! Reading a sweep's CSV, as Biotope wrote it or as a spreadsheet saved it again.

use std::str::FromStr;

use csv::{ReaderBuilder, StringRecord, Trim};
use serde::Serialize;

use super::csv_writer::sweep_columns;
use crate::{
    lab::{Error, Row, Sweep},
    sim::Count,
};

/// The separators that spreadsheets write.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The most characters of a cell that an error shows.
const SHOWN_CHARACTERS: usize = 40;

#[derive(Serialize)]
#[serde(tag = "SweepCsvError")]
enum SweepCsvError {
    NoHeader { columns: String },
    MissingColumn { column: String },
    ExtraColumn { column: String },
    OtherValue { line: usize, column: String, cell: String, expected: String },
    ExtraRow { line: usize },
    ExtraCell { line: usize, cell: String },
    NotANumber { line: usize, column: String, cell: String },
}

impl From<SweepCsvError> for Error {
    fn from(error: SweepCsvError) -> Self {
        Self::refused(error)
    }
}

/// A text that has a sweep's header, or nothing yet.
pub struct SweepCsv<'a> {
    /// Without a last line that has no line end, since a crash may have cut that short.
    whole_lines: &'a str,
    delimiter: u8,
    /// The sweep's columns, each with its place in a line.
    columns: Vec<(String, usize)>,
}

impl<'a> SweepCsv<'a> {
    pub fn new(text: &'a str, sweep: &Sweep) -> Result<Self, Error> {
        let names = sweep_columns(sweep);
        let whole_lines = &text[..text.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
        // An empty file has no rows, and nor has one that was cut short within its header.
        if names.join(",").starts_with(&text.trim().replace(';', ",")) {
            return Ok(Self { whole_lines, delimiter: b',', columns: Vec::new() });
        }
        let header = |delimiter: u8| {
            let (_, first) = records(text, delimiter).next()?;
            first.iter().any(|cell| cell.eq_ignore_ascii_case("seed")).then_some((delimiter, first))
        };
        let no_header = || SweepCsvError::NoHeader { columns: names.join(",") };
        let (delimiter, header) = DELIMITERS.into_iter().find_map(header).ok_or_else(no_header)?;
        let mut unmatched: Vec<_> = header.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
        let mut columns = Vec::new();
        for column in names {
            match unmatched.iter().position(|(_, cell)| cell.eq_ignore_ascii_case(&column)) {
                Some(index) => columns.push((column, unmatched.remove(index).0)),
                None => return Err(SweepCsvError::MissingColumn { column }.into()),
            }
        }
        match unmatched.first() {
            Some((_, cell)) => Err(SweepCsvError::ExtraColumn { column: shortened(cell) }.into()),
            None => Ok(Self { whole_lines, delimiter, columns }),
        }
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

/// The records, each with the text up to its end, but for empty ones and Excel's `sep=;`.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    let mut records = builder.from_reader(text.as_bytes()).into_records();
    std::iter::from_fn(move || {
        let record = records.next()?.expect("any valid UTF-8 reads as flexible CSV");
        Some((&text[..records.reader().position().byte() as usize], record))
    })
    .filter(|(_, record)| !matches!(record.as_slice(), "" | "sep="))
}

/// Reads the cells of one line, in the order of the sweep's columns.
struct LineReader<'a> {
    /// The file up to the end of this line.
    text: &'a str,
    record: StringRecord,
    columns: &'a [(String, usize)],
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
        let how = self.next_cell().split_whitespace().collect::<Vec<_>>().join(" ");
        let has_column = |place: usize| self.columns.iter().any(|column| column.1 == place);
        let mut cells = self.record.iter().enumerate();
        if let Some((_, cell)) = cells.find(|&(place, cell)| !cell.is_empty() && !has_column(place)) {
            return Err(SweepCsvError::ExtraCell { line: self.line(), cell: shortened(cell) });
        }
        Ok(Row { run, census, means, settled: settled_at.map(|tick| (tick, how)) })
    }

    /// Spreadsheets may leave out empty cells at the end of a line, and mark text with an apostrophe.
    fn next_cell(&mut self) -> &str {
        self.read += 1;
        self.record.get(self.columns[self.read - 1].1).unwrap_or_default().trim_start_matches('\'')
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
        let (column, place) = &self.columns[self.read - 1];
        (self.line(), column.clone(), shortened(self.record.get(*place).unwrap_or_default()))
    }

    fn line(&self) -> usize {
        self.text.replace("\r\n", "\n").split_terminator(['\n', '\r']).count()
    }
}

/// Reads `1300`, `1,300` or `1300.0`, but not `1.3E+19`, which has lost digits.
fn whole<T: FromStr>(cell: &str) -> Option<T> {
    let zeros = [".0", ",0", ".00", ",00"].into_iter().find_map(|zeros| cell.strip_suffix(zeros));
    ungrouped(zeros.unwrap_or(cell))?.parse().ok()
}

/// Reads `0.125`, `0,125`, `1,000.5` or `12.5%`. The last point or comma is the decimal mark.
fn decimal(cell: &str) -> Option<f64> {
    let (digits, exponent) = cell.strip_suffix('%').map_or((cell, ""), |digits| (digits.trim(), "e-2"));
    let (whole, fraction) = digits.rsplit_once(['.', ',']).unwrap_or((digits, ""));
    format!("{}.{fraction}{exponent}", ungrouped(whole)?).parse().ok()
}

/// Digits without any marks between their thousands.
fn ungrouped(digits: &str) -> Option<String> {
    let groups: Vec<_> = digits.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat())
}

fn shortened(cell: &str) -> String {
    cell.chars().take(SHOWN_CHARACTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_spreadsheets_write_them() {
        for cell in ["1300", "1,300", "1.300", "1\u{a0}300", "1300.0", "1.300,00"] {
            assert_eq!(whole(cell), Some(1300), "{cell}");
        }
        for cell in ["1234.5", "1234,5000", "1,234.5", "1.234,5", "1 234,5", "123450 %"] {
            assert_eq!(decimal(cell), Some(1234.5), "{cell}");
        }
        assert_eq!(["", "1.5", "1.3E+19", "1,30"].map(whole::<u64>), [None; 4]);
        assert_eq!(["", "NaN", "inf", "1,2,3", "about 1"].map(decimal), [None; 5]);
    }
}
