//! The census of a soup search, as CSV.

use std::io::{self, Write};

use super::csv_writer::CsvWriter;
use crate::{
    models::life::search::{SoupCensus, Soups, Tally},
    text::{Language, in_language, object_name},
};

pub const OBJECT_COLUMNS: [&str; 4] = ["apgcode", "name", "count", "soup"];

pub fn write_soup_census(
    soups: &Soups,
    census: &SoupCensus,
    decimal_comma: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, decimal_comma);
    csv.header(OBJECT_COLUMNS)?;
    for (apgcode, tally) in census.objects() {
        csv.object(soups, apgcode, tally)?;
        csv.end_row()?;
    }
    csv.flush()
}

impl<W: Write> CsvWriter<W> {
    /// The cells of [`OBJECT_COLUMNS`].
    pub fn object(&mut self, soups: &Soups, apgcode: &str, tally: Tally) -> io::Result<()> {
        self.text(apgcode)?;
        self.text(&in_language(Language::English, || object_name(apgcode)).unwrap_or_default())?;
        self.count(&tally.count.into())?;
        self.text(&soups.soup(tally.first_soup).to_string())
    }
}
