//! Telling which format a text is in, and where the pattern starts among any prose.

use super::{
    apgcode,
    lif::LifVersion,
    lines::{Line, Lines, is_made_of, point, strip_prefix},
    picture, rle,
};
use crate::models::life::pattern::PatternError;

/// A format, and which line its pattern starts at.
pub enum Detected<'a> {
    /// At the header, or else the first runs.
    Rle,
    /// At the first row, which is written in this alphabet.
    Plaintext(&'static str),
    /// At the first `#` line.
    Lif(LifVersion),
    /// At `[M2]`.
    Macrocell,
    /// At `#MCell`.
    MCell,
    Apgcode {
        code: &'a str,
        rule: Option<&'a str>,
    },
}

/// The number of the starting line and the format, unless the text is in some other format.
type Attempt<'a> = Result<Option<(usize, Detected<'a>)>, PatternError>;

pub fn format<'a>(lines: &Lines<'a>) -> Result<(usize, Detected<'a>), PatternError> {
    for attempt in [announced, bare_runs, rows, code] {
        if let Some(detected) = attempt(lines.clone())? {
            return Ok(detected);
        }
    }
    Err(match content(lines.clone()).next() {
        Some(line) if point(line.text).is_some() => line.error(PatternError::BareCoordinates),
        Some(line) => line.error(PatternError::NoPattern),
        None if lines.rest().trim().is_empty() => PatternError::Empty,
        None => PatternError::OnlyComments.on_line(lines.clone().count()),
    })
}

/// The commands that would add cells, among those of a `[[ … ]]` script for `LifeViewer`.
pub fn viewer_commands(text: &str) -> impl Iterator<Item = &'static str> {
    let scripts =
        memchr::memchr(b'[', text.as_bytes()).map_or("", |start| &text[start..]).split("[[").skip(1);
    let words = scripts.flat_map(|script| script.split("]]").take(1).flat_map(str::split_whitespace));
    ["PASTE", "RANDOMIZE"]
        .into_iter()
        .filter(move |command| words.clone().any(|word| word.eq_ignore_ascii_case(command)))
}

/// The lines that are neither blank nor comments.
fn content(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    lines.filter(|line| !line.text.is_empty() && !line.text.starts_with(['#', '!']))
}

/// A format that names itself, or has a header.
fn announced(mut lines: Lines<'_>) -> Attempt<'_> {
    while let Some(line) = lines.next() {
        let starts = |mark| strip_prefix(line.text, mark).is_some();
        let life = strip_prefix(line.text, "#Life")
            .map(str::trim_start)
            .filter(|version| version.starts_with("1.0"));
        if let Some(version) = life {
            // Some programs put this line on RLE too.
            let header = content(lines).next().filter(|line| rle::find_header(line.text).is_some());
            let version = if version.starts_with("1.06") { LifVersion::Pairs } else { LifVersion::Pictures };
            return Ok(Some(
                header.map_or((line.number, Detected::Lif(version)), |header| (header.number, Detected::Rle)),
            ));
        } else if starts("[M2]") {
            return Ok(Some((line.number, Detected::Macrocell)));
        } else if starts("#MCell") {
            return Ok(Some((line.number, Detected::MCell)));
        } else if is_script(line.text) {
            return Err(line.error(PatternError::Script));
        } else if starts("n_states") || starts("num_states") {
            return Err(line.error(PatternError::RuleTable));
        } else if rle::find_header(line.text).is_some() {
            return Ok(Some((line.number, Detected::Rle)));
        }
    }
    Ok(None)
}

/// Whether a line belongs to a script for Golly, which may quote patterns but is not one.
fn is_script(text: &str) -> bool {
    let imports = ["import golly", "from golly ", "from glife"].iter().any(|start| text.starts_with(start));
    imports || (text.starts_with("local ") && (text.contains("golly()") || text.contains("gplus")))
}

/// RLE with no header: lines of runs that between them have a live cell, and a count or an end.
fn bare_runs(lines: Lines<'_>) -> Attempt<'_> {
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
                    check_separate(before, first, is_runs).map(|()| Some((first.number, Detected::Rle)))
                }
            };
        } else if ended {
            (start, lives, punctuated) = (None, false, false);
        }
    }
    Ok(None)
}

/// Plaintext, or Life 1.05 without its first line.
fn rows(lines: Lines<'_>) -> Attempt<'_> {
    let alphabet = picture::alphabet(lines.clone());
    let is_comment = |line: &Line| {
        line.text.starts_with(['#', '!']) && !line.is_made_of(alphabet)
            || picture::offset(line.text).is_some()
    };
    let content = lines.clone().filter(|line| !line.text.is_empty() && !is_comment(line));
    let before = content.clone().take_while(|line| !line.is_made_of(alphabet)).last();
    let mut rows = content.filter(|line| line.is_made_of(alphabet));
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
                is_likely && text.contains(['O', 'o', '*', 'X']) && is_made_of(text, alphabet)
            };
            check_separate(before, first, is_row)?;
            let places = |line: Line| {
                line.text
                    .strip_prefix("#P")
                    .is_some_and(|corner| corner.is_empty() || point(corner).is_some())
            };
            if !lines.clone().take(first.number).any(places) {
                return Ok(Some((first.number, Detected::Plaintext(alphabet))));
            }
            Ok(Some((before.map_or(1, |prose| prose.number + 1), Detected::Lif(LifVersion::Pictures))))
        }
    }
}

/// Refuses prose just above the `first` cells that begins or ends with more of them, which would be lost.
fn check_separate(
    prose: Option<Line>,
    first: Line,
    is_cells: impl Fn(&str) -> bool,
) -> Result<(), PatternError> {
    let Some(prose) = prose.filter(|prose| prose.number + 1 == first.number) else { return Ok(()) };
    let mut words = prose.text.split_whitespace();
    match [words.next(), words.next_back()].into_iter().flatten().find(|word| is_cells(word)) {
        Some(_) => Err(prose.error(PatternError::CellsAmongText)),
        None => Ok(()),
    }
}

/// An apgcode, if the text has only one.
fn code(lines: Lines<'_>) -> Attempt<'_> {
    let mut codes = content(lines).flat_map(|line| apgcode::find(line.text).map(move |code| (line, code)));
    let Some((line, (code, rule))) = codes.next() else { return Ok(None) };
    match codes.find(|&(_, other)| other != (code, rule)) {
        Some((line, _)) => Err(line.error(PatternError::SeveralApgcodes)),
        None => Ok(Some((line.number, Detected::Apgcode { code, rule }))),
    }
}
