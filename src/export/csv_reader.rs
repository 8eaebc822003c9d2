//! Reading a sweep's CSV, as Biotope wrote it or as a spreadsheet saved it again.

use std::str::FromStr;

use csv::{ReaderBuilder, StringRecord, Trim};
use serde::Serialize;

use super::csv_writer::{sweep_columns, sweep_inputs};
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
        let Some(line) = self.lines().next() else { return Ok(None) };
        Ok(Some(line.parse::<u64>(1, whole)?.wrapping_sub(line.parse(0, whole)?)))
    }

    /// The rows, which must be those of the first of `runs`, with the sweep's seeds, varied settings and tick.
    pub fn rows(
        &self,
        sweep: &Sweep,
        mut runs: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Result<Row, Error>> {
        self.lines().map(move |line| {
            let run = runs.next().ok_or_else(|| SweepCsvError::ExtraRow { line: line.number() })?;
            Ok(line.row(sweep, run)?)
        })
    }

    fn lines(&self) -> impl Iterator<Item = CsvLine<'_>> {
        let line = |(text, record)| CsvLine { text, record, columns: &self.columns };
        records(self.whole_lines, self.delimiter).skip(1).map(line)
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

struct CsvLine<'a> {
    /// The file up to the end of this line.
    text: &'a str,
    record: StringRecord,
    columns: &'a [(String, usize)],
}

impl CsvLine<'_> {
    fn row(&self, sweep: &Sweep, run: usize) -> Result<Row, SweepCsvError> {
        let inputs = sweep_inputs(sweep, run);
        if let Some(index) = (0..inputs.len()).find(|&index| !is_same(self.cell(index), &inputs[index])) {
            let (line, column, cell) = self.describe(index);
            return Err(SweepCsvError::OtherValue { line, column, cell, expected: inputs[index].clone() });
        }
        let has_column = |place: usize| self.columns.iter().any(|column| column.1 == place);
        let mut cells = self.record.iter().enumerate();
        if let Some((_, cell)) = cells.find(|&(place, cell)| !cell.is_empty() && !has_column(place)) {
            return Err(SweepCsvError::ExtraCell { line: self.number(), cell: shortened(cell) });
        }
        let series = sweep.scenario().settings.species().len();
        let [census, means, settled] = [0, 1, 2].map(|group| inputs.len() + group * series);
        let how = self.cell(settled + 1).split_whitespace().collect::<Vec<_>>().join(" ");
        let mean = |cell: &str| decimal(cell).map(Row::rounded);
        Ok(Row {
            run,
            census: (census..means).map(|index| self.parse(index, whole)).collect::<Result<_, _>>()?,
            means: (means..settled).map(|index| self.parse(index, mean)).collect::<Result<_, _>>()?,
            settled: if self.cell(settled).is_empty() {
                None
            } else {
                Some((self.parse(settled, whole)?, how))
            },
        })
    }

    /// By its place in the sweep's columns. Spreadsheets may leave out empty cells at the end of a line, and
    /// mark text with an apostrophe.
    fn cell(&self, index: usize) -> &str {
        self.record.get(self.columns[index].1).unwrap_or_default().trim_start_matches('\'')
    }

    fn parse<T>(&self, index: usize, parse: fn(&str) -> Option<T>) -> Result<T, SweepCsvError> {
        parse(self.cell(index)).ok_or_else(|| {
            let (line, column, cell) = self.describe(index);
            SweepCsvError::NotANumber { line, column, cell }
        })
    }

    /// A cell's line, column and text.
    fn describe(&self, index: usize) -> (usize, String, String) {
        (self.number(), self.columns[index].0.clone(), shortened(self.cell(index)))
    }

    fn number(&self) -> usize {
        self.text.replace("\r\n", "\n").split_terminator(['\n', '\r']).count()
    }
}

/// A spreadsheet may write `1000` as `1,000`, and `12.5%` as `12,50%` or as `0.125`.
fn is_same(cell: &str, expected: &str) -> bool {
    match (expected.parse::<Count>(), decimal(expected)) {
        (Ok(count), _) => whole(cell) == Some(count),
        (_, Some(number)) => decimal(cell) == Some(number),
        _ => cell.eq_ignore_ascii_case(expected),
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
