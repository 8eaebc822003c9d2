//! The `.csv` of a search's shard: its census, and then notes from which it can be resumed or merged.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::arguments::Shard;
use crate::{
    export::{
        CsvWriter, OBJECT_COLUMNS,
        spreadsheet::{header_with, line_number, records, shortened, whole},
    },
    lab::{Error, Place},
    models::life::search::{SoupCensus, Soups, Tally},
    sim::{decode_text, grouped},
};

const NOTE_COLUMNS: [&str; 2] = ["note", "number"];
const UNSETTLED: &str = "never settled";
const LONG_LIVED: &str = "lasts about";
/// Every file ends in these. The last is the sum of the counts, and shows a file that was cut short or edited.
const CLOSING_NOTES: [&str; 5] = ["shard", "shards", "soups in all", "soups done", "objects"];

const OTHER_SEARCH: &str = "give the command that began it, or name another file";
const DAMAGED: &str = "it was cut short or edited; delete it, and run its shard again";

/// `census` is a rough one, of the shard's first soups.
pub fn write(
    soups: &Soups,
    total: u64,
    shard: Shard,
    census: &SoupCensus,
    decimal_comma: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, decimal_comma);
    csv.header(OBJECT_COLUMNS.into_iter().chain(NOTE_COLUMNS))?;
    for (apgcode, tally) in census.objects() {
        csv.object(soups, apgcode, tally)?;
        csv.text("").and_then(|()| csv.text("")).and_then(|()| csv.end_row())?;
    }
    let unsettled = census.unsettled.map(|tally| (UNSETTLED, tally.count, tally.first_soup));
    let long_lived = census.longest_lived.iter().map(|&(lifespan, soup)| (LONG_LIVED, lifespan, soup));
    let first = shard.first as u64;
    let numbers = [first + 1, shard.parts as u64, total, census.soups, census.object_count()];
    // These name the shard's first soup, so that even a file with no objects shows the seed and the rule.
    let closing = CLOSING_NOTES.into_iter().zip(numbers).map(|(note, number)| (note, number, first));
    for (note, number, soup) in unsettled.into_iter().chain(long_lived).chain(closing) {
        let cells = ["", "", "", &soups.soup(soup).to_string(), note, &number.to_string()];
        cells.into_iter().try_for_each(|cell| csv.text(cell))?;
        csv.end_row()?;
    }
    csv.flush()
}

/// What a shard has done so far, which is nothing if it has no file.
pub fn resume(path: &Path, soups: &Soups, total: u64, shard: Shard) -> Result<SoupCensus, Error> {
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        return Ok(SoupCensus::default());
    }
    match read(path, soups, total)? {
        (found, census) if found == shard => Ok(census),
        (found, _) => {
            Err(Error::refused(format!("it is shard {found}, not {shard}; {OTHER_SEARCH}")).in_file(path))
        }
    }
}

/// Which shard a file is, and its rough census. It must be from a search of `total` of these soups.
pub fn read(path: &Path, soups: &Soups, total: u64) -> Result<(Shard, SoupCensus), Error> {
    let read = || {
        let (census, closing) = parse(&decode_text(&fs::read(path)?).0, soups)?;
        check(census, closing, total)
    };
    read().map_err(|error| error.in_file(path))
}

/// The number of each of [`CLOSING_NOTES`].
type Closing = [Option<u64>; CLOSING_NOTES.len()];

fn parse(text: &str, soups: &Soups) -> Result<(SoupCensus, Closing), Error> {
    if text.is_empty() {
        return Err(Error::refused("it is empty; run its shard again"));
    }
    let (delimiter, header) = header_with(text, "apgcode").ok_or_else(|| {
        Error::refused(
            "its first row is not a search's header; remove any rows above that, or name another file",
        )
    })?;
    let place = |column: &str| {
        header.iter().position(|cell| cell.eq_ignore_ascii_case(column)).ok_or_else(|| {
            Error::refused(format!("it has no column `{column}`, so it is not what `search --shard` writes"))
        })
    };
    let places = [place("apgcode")?, place("count")?, place("soup")?, place("note")?, place("number")?];
    let (mut census, mut closing) = (SoupCensus::default(), Closing::default());
    for (so_far, record) in records(text, delimiter).skip(1) {
        let cells = places.map(|place| record.get(place).unwrap_or_default());
        add_row(cells, soups, &mut census, &mut closing)
            .map_err(|cause| Error::refused(cause).at(Place::Line { line: line_number(so_far) }))?;
    }
    Ok((census, closing))
}

fn add_row(
    [apgcode, count, soup, note, number]: [&str; 5],
    soups: &Soups,
    census: &mut SoupCensus,
    closing: &mut Closing,
) -> Result<(), String> {
    let (column, cell) = if apgcode.is_empty() { ("number", number) } else { ("count", count) };
    let number: u64 = whole(cell).ok_or_else(|| {
        format!("`{column}` is `{}`, which is not a whole number written out in full", shortened(cell))
    })?;
    let first_soup = soup.split(':').nth(2).and_then(|number| number.parse().ok()).unwrap_or_default();
    let expected = soups.soup(first_soup).to_string();
    if soup != expected {
        return Err(format!(
            "this is from another search, or was edited: `soup` is `{}` where this command has `{expected}`; \
             {OTHER_SEARCH}",
            shortened(soup)
        ));
    }
    if !apgcode.is_empty() {
        census.add(apgcode, number, first_soup);
    } else if note == UNSETTLED {
        census.unsettled = Some(Tally { count: number, first_soup });
    } else if note == LONG_LIVED {
        census.longest_lived.push((number, first_soup));
    } else {
        let index = CLOSING_NOTES.iter().position(|known| *known == note);
        let index =
            index.ok_or_else(|| format!("`{}` is not a note that a shard writes", shortened(note)))?;
        if closing[index].replace(number).is_some() {
            return Err(format!("this is a second note `{note}`; give each shard in a file of its own"));
        }
    }
    Ok(())
}

fn check(mut census: SoupCensus, closing: Closing, total: u64) -> Result<(Shard, SoupCensus), Error> {
    let refused = |cause: String| Err(Error::refused(cause));
    let [Some(part), Some(parts), Some(in_all), Some(done), Some(objects)] = closing else {
        return refused(format!("it lacks some of its last rows, so {DAMAGED}"));
    };
    if in_all != total {
        let (in_all, total) = (grouped(in_all), grouped(total));
        return refused(format!(
            "this is from another search, of {in_all} soups and not {total}; {OTHER_SEARCH}"
        ));
    } else if objects != census.object_count() {
        let (sum, objects) = (grouped(census.object_count()), grouped(objects));
        return refused(format!("its counts add up to {sum} and not {objects}, so {DAMAGED}"));
    }
    census.soups = done;
    match Shard::numbered(part as usize, parts as usize) {
        Some(shard) if done <= shard.share_of(total) => Ok((shard, census)),
        _ => refused(format!("no shard {part}/{parts} has {} soups, so {DAMAGED}", grouped(done))),
    }
}
