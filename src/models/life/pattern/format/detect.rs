//! Telling which format a text is in, and where the pattern starts among any prose.

use super::{
    apgcode,
    lif::{self, Version},
    lines::{Line, Lines, strip_prefix},
    plaintext, rle,
};
use crate::models::life::pattern::PatternError;

/// A pattern's format and its place in the text.
pub enum Found<'a> {
    /// With the number of the header's line, or else of the first line of runs.
    Rle(usize),
    /// With the number of the first row's line.
    Plaintext(usize),
    /// With the lines from the first `#` on.
    Lif(Lines<'a>, Version),
    /// With the lines from `[M2]` on.
    Macrocell(Lines<'a>),
    Apgcode {
        line: Line<'a>,
        code: &'a str,
        rule: Option<&'a str>,
    },
}

pub fn format<'a>(lines: &Lines<'a>) -> Result<Found<'a>, PatternError> {
    for attempt in [announced, bare_runs, picture, code] {
        if let Some(found) = attempt(lines.clone())? {
            return Ok(found);
        }
    }
    const FORMATS: &str = "Biotope reads RLE, plaintext, Life 1.05 and 1.06, macrocell and apgcodes";
    Err(match content(lines.clone()).next() {
        Some(line) if lif::point(line.text).is_some() => {
            line.fault("if these are the coordinates of cells, put `#Life 1.06` on the first line")
        }
        Some(line) => line.fault(format!("this is no pattern; {FORMATS}")),
        None if lines.rest().trim().is_empty() => {
            PatternError::whole(format!("the file is empty; {FORMATS}"))
        }
        None => PatternError::at(lines.clone().count(), "the file ends after its comments, with no cells"),
    })
}

/// The lines that are neither blank nor comments.
fn content(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    lines.filter(|line| !line.text.is_empty() && !line.text.starts_with(['#', '!']))
}

/// A format that names itself, or has a header.
fn announced(mut lines: Lines<'_>) -> Result<Option<Found<'_>>, PatternError> {
    loop {
        let from_here = lines.clone();
        let Some(line) = lines.next() else { return Ok(None) };
        let starts = |mark| strip_prefix(line.text, mark).is_some();
        let life = strip_prefix(line.text, "#Life")
            .map(str::trim_start)
            .filter(|version| version.starts_with("1.0"));
        if let Some(version) = life {
            // Some programs put this line on RLE too.
            let header = content(lines).next().filter(|line| rle::find_header(line.text).is_some());
            let version = if version.starts_with("1.06") { Version::Pairs } else { Version::Pictures };
            return Ok(Some(
                header.map_or(Found::Lif(from_here, version), |header| Found::Rle(header.number)),
            ));
        } else if starts("[M2]") {
            return Ok(Some(Found::Macrocell(from_here)));
        } else if starts("#MCell") {
            return Err(line.fault("MCell files (.mcl) aren't supported; Golly can save one as RLE"));
        } else if is_script(line.text) {
            return Err(
                line.fault("Python and Lua scripts aren't supported; run it in Golly and save the pattern")
            );
        } else if line.text.starts_with("@RULE") || starts("n_states") {
            return Err(line.fault("rule tables aren't supported"));
        } else if rle::find_header(line.text).is_some() {
            return Ok(Some(Found::Rle(line.number)));
        }
    }
}

/// Whether a line belongs to a script for Golly, whose patterns are only its ingredients.
fn is_script(text: &str) -> bool {
    let imports = ["import golly", "from golly ", "from glife"].iter().any(|start| text.starts_with(start));
    imports || (text.starts_with("local ") && (text.contains("golly()") || text.contains("gplus")))
}

/// RLE with no header: lines of runs that between them have a live cell, and a count or an end.
fn bare_runs(lines: Lines<'_>) -> Result<Option<Found<'_>>, PatternError> {
    let (mut before, mut start): (Option<Line>, _) = (None, None);
    let (mut lives, mut punctuated) = (false, false);
    for line in lines.filter(|line| !line.text.is_empty() && !line.text.starts_with('#')) {
        let comment = line.text.starts_with('!') && (start.is_none() || line.text.len() > 1);
        if comment || !rle::is_runs(line.text) {
            (before, start, lives, punctuated) = (Some(line).filter(|_| !comment), None, false, false);
            continue;
        }
        let first: Line = *start.get_or_insert(line);
        let (runs, ended) = line.text.split_once('!').map_or((line.text, false), |(runs, _)| (runs, true));
        lives |= runs.contains(|symbol: char| symbol.is_ascii_alphabetic() && symbol != 'b')
            || (ended && runs.contains('b'));
        punctuated |= ended || runs.contains(|symbol: char| symbol == '$' || symbol.is_ascii_digit());
        if lives && punctuated {
            return match before
                .filter(|before| before.resembles(rle::ALPHABET) || before.text.matches('$').count() > 1)
            {
                Some(before) => Err(before.unexpected(rle::ALPHABET)),
                None => {
                    let is_runs = |word: &str| word.contains('$') && word.contains('o') && rle::is_runs(word);
                    stands_apart(before, first, is_runs).map(|()| Some(Found::Rle(first.number)))
                }
            };
        } else if ended {
            (start, lives, punctuated) = (None, false, false);
        }
    }
    Ok(None)
}

/// Plaintext, or Life 1.05 without its first line.
fn picture(lines: Lines<'_>) -> Result<Option<Found<'_>>, PatternError> {
    let alphabet = plaintext::ALPHABET;
    let before = content(lines.clone()).take_while(|line| !line.is_made_of(alphabet)).last();
    let mut rows = content(lines.clone()).filter(|line| line.is_made_of(alphabet));
    let first = rows.next();
    let commented = lines.clone().any(|line| line.text.starts_with('!'));
    match (before.filter(|before| before.resembles(alphabet)), first) {
        (Some(damaged), first) if first.is_some() || commented => Err(damaged.unexpected(alphabet)),
        (_, None) => Ok(None),
        // Dots alone among prose are an ellipsis.
        (_, Some(first))
            if before.is_some() && !commented && first.is_made_of(".") && rows.next().is_none() =>
        {
            Ok(None)
        }
        (_, Some(first)) => {
            let is_row = |text: &str| {
                let is_likely = text.contains('.') || text.len() == first.text.len();
                is_likely && text.contains(['O', 'o', '*']) && Line { text, ..first }.is_made_of(alphabet)
            };
            stands_apart(before, first, is_row)?;
            let places = |line: Line| {
                line.text
                    .strip_prefix("#P")
                    .is_some_and(|corner| corner.is_empty() || lif::point(corner).is_some())
            };
            if !lines.clone().take(first.number).any(places) {
                return Ok(Some(Found::Plaintext(first.number)));
            }
            let mut lines = lines;
            lines.by_ref().take(before.map_or(0, |prose| prose.number)).for_each(drop);
            Ok(Some(Found::Lif(lines, Version::Pictures)))
        }
    }
}

/// Refuses prose just above the `first` cells that begins or ends with more of them, which would be lost.
fn stands_apart(
    prose: Option<Line>,
    first: Line,
    is_cells: impl Fn(&str) -> bool,
) -> Result<(), PatternError> {
    let Some(prose) = prose.filter(|prose| prose.number + 1 == first.number) else { return Ok(()) };
    let mut words = prose.text.split_whitespace();
    match [words.next(), words.next_back()].into_iter().flatten().find(|word| is_cells(word)) {
        Some(_) => Err(prose.fault("cells and text share this line; give the cells a line of their own")),
        None => Ok(()),
    }
}

/// An apgcode, if the text has only one.
fn code(lines: Lines<'_>) -> Result<Option<Found<'_>>, PatternError> {
    let mut codes = content(lines).flat_map(|line| apgcode::find(line.text).map(move |code| (line, code)));
    let Some((line, (code, rule))) = codes.next() else { return Ok(None) };
    match codes.find(|&(_, other)| other != (code, rule)) {
        Some((line, _)) => Err(line.fault("there is more than one apgcode; keep the one to open")),
        None => Ok(Some(Found::Apgcode { line, code, rule })),
    }
}
