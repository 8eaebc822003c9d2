//! The records and numbers of a CSV that a spreadsheet may have saved again.

use std::str::FromStr;

use csv::{ReaderBuilder, StringRecord, Trim};

/// The separators that spreadsheets write.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The most characters of a cell that an error shows.
const SHOWN_CHARACTERS: usize = 40;

/// The separator with which the first record has a cell that is `column`, and that record.
pub fn header_with(text: &str, column: &str) -> Option<(u8, StringRecord)> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let (_, first) = records(text, delimiter).next()?;
        first.iter().any(|cell| cell.eq_ignore_ascii_case(column)).then_some((delimiter, first))
    })
}

/// The records, each with the text up to its end, but for empty ones and Excel's `sep=;`.
pub fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    let mut records = builder.from_reader(text.as_bytes()).into_records();
    std::iter::from_fn(move || {
        let record = records.next()?.expect("any valid UTF-8 reads as flexible CSV");
        Some((&text[..records.reader().position().byte() as usize], record))
    })
    .filter(|(_, record)| !matches!(record.as_slice(), "" | "sep="))
}

/// The number of a text's last line.
pub fn line_number(text: &str) -> usize {
    text.replace("\r\n", "\n").split_terminator(['\n', '\r']).count()
}

/// Reads `1300`, `1,300` or `1300.0`, but not `1.3E+19`, which has lost digits.
pub fn whole<T: FromStr>(cell: &str) -> Option<T> {
    let zeros = [".0", ",0", ".00", ",00"].into_iter().find_map(|zeros| cell.strip_suffix(zeros));
    ungrouped(zeros.unwrap_or(cell))?.parse().ok()
}

/// Reads `0.125`, `0,125`, `1,000.5` or `12.5%`. The last point or comma is the decimal mark.
pub fn decimal(cell: &str) -> Option<f64> {
    let (digits, exponent) = cell.strip_suffix('%').map_or((cell, ""), |digits| (digits.trim(), "e-2"));
    let (whole, fraction) = digits.rsplit_once(['.', ',']).unwrap_or((digits, ""));
    format!("{}.{fraction}{exponent}", ungrouped(whole)?).parse().ok()
}

/// Digits without any marks between their thousands.
fn ungrouped(digits: &str) -> Option<String> {
    let groups: Vec<_> = digits.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat())
}

pub fn shortened(cell: &str) -> String {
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
