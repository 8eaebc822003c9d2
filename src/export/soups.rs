//! The census of a soup search, as CSV.

use std::io::{self, Write};

use super::csv_writer::CsvWriter;
use crate::{
    models::life::search::{SoupCensus, Soups},
    text::{Language, in_language, object_name},
};

pub fn write_soup_census(
    soups: &Soups,
    census: &SoupCensus,
    decimal_comma: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, decimal_comma);
    csv.header(["apgcode", "name", "count", "soup"])?;
    for (apgcode, tally) in census.objects() {
        csv.text(apgcode)?;
        csv.text(&in_language(Language::English, || object_name(apgcode)).unwrap_or_default())?;
        csv.count(&tally.count.into())?;
        csv.text(&soups.soup(tally.first_soup).to_string())?;
        csv.end_row()?;
    }
    csv.flush()
}
