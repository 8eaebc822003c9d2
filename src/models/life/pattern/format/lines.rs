//! Text as numbered lines, whatever ends them, and the small parsers that all formats share.

use crate::{
    grid::Point,
    models::life::pattern::{PatternError, PatternWarning},
};

/// A line without its indentation, its quoting, a forum's code tags or trailing spaces.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// How many bytes were taken off the front.
    pub indent: usize,
}

/// The lines not yet read.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    read: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // DOS ends a file with Ctrl+Z, and some transfers pad it with zeros.
        Self { rest: text.trim_end_matches(['\x1a', '\0']), read: 0 }
    }

    /// The lines from line `number` on.
    pub fn starting_at(&self, number: usize) -> Self {
        let mut lines = self.clone();
        lines.by_ref().take(number - 1).for_each(drop);
        lines
    }

    /// The text from the next line on.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The number of lines that have been read to their end.
    pub fn last_read(&self) -> usize {
        self.read
    }

    /// Passes over so many bytes of [`Self::rest`]. The next line is what remains of the one they end in.
    pub fn pass(&mut self, bytes: usize) {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        self.read += match memchr::memchr_iter(b'\n', passed.as_bytes()).count() {
            0 => passed.matches('\r').count(),
            feeds => feeds,
        };
    }

    /// Checks that `first` and the lines after it are prose, and not cells that would be lost.
    /// Returns a warning if they hold any words.
    pub fn end_in_prose(
        self,
        first: Line,
        alphabet: &'static str,
    ) -> Result<Option<PatternWarning>, PatternError> {
        if first.resembles(alphabet) {
            return Err(first.unexpected(alphabet));
        }
        let mut words = first.text.contains(char::is_alphabetic);
        for line in self.filter(|line| !line.text.is_empty()) {
            if line.is_made_of(alphabet) {
                return Err(first.error(PatternError::Interrupted { resumed: line.number }));
            }
            words |= line.text.contains(char::is_alphabetic);
        }
        Ok(words.then_some(PatternWarning::TextIgnored { line: first.number }))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let length =
            self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(self.rest.len());
        let (whole, end) = self.rest.split_at(length);
        // Converting line ends twice leaves two returns before the feed.
        self.rest =
            ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|mark| end.strip_prefix(mark)).unwrap_or(end);
        self.read += 1;
        let mut text = whole.trim_start_matches([' ', '\t', '\x0c', '>']);
        text = strip_prefix(text, "[code]").unwrap_or(text).trim_start();
        let indent = whole.len() - text.len();
        // Copying a forum's code box can glue its caption to the first line.
        text = strip_prefix(text, "Code: Select all").unwrap_or(text).trim();
        Some(Line {
            number: self.read,
            text: text.strip_suffix("[/code]").unwrap_or(text).trim_end(),
            indent,
        })
    }
}

impl Line<'_> {
    /// An error that is caused by this line.
    pub fn error(self, cause: impl Into<PatternError>) -> PatternError {
        cause.into().on_line(self.number)
    }

    pub fn is_made_of(self, alphabet: &str) -> bool {
        is_made_of(self.text, alphabet)
    }

    /// Whether the line is more likely cells with a slip in them than prose.
    pub fn resembles(self, alphabet: &str) -> bool {
        let symbols = || self.text.chars().filter(|symbol| !symbol.is_whitespace());
        let mut foreign = symbols().filter(|&symbol| !alphabet.contains(symbol));
        let known = symbols().count() - foreign.clone().count();
        let first = foreign.next();
        let one_kind = foreign.all(|other| Some(other) == first);
        let mut words = self.text.split_whitespace();
        match (words.next(), words.count()) {
            (None, _) => false,
            _ if known * 3 > symbols().count() * 2 => true,
            (_, 0) => one_kind && (known > 0 || first.is_some_and(char::is_alphabetic)),
            (Some(word), more) => more == 1 && is_made_of(word, alphabet),
        }
    }

    /// The error for a line that should be made of `alphabet`.
    pub fn unexpected(self, alphabet: &'static str) -> PatternError {
        let symbol = self.text.chars().find(|&symbol| !alphabet.contains(symbol)).unwrap_or(' ');
        self.error(PatternError::unexpected(symbol, alphabet))
    }
}

pub fn is_made_of(text: &str, alphabet: &str) -> bool {
    let mut allowed = [false; 256];
    alphabet.bytes().for_each(|symbol| allowed[usize::from(symbol)] = true);
    text.bytes().all(|symbol| allowed[usize::from(symbol)])
}

/// What follows `prefix`, in either case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The value of `key = value` or `key: value`, in any case and spacing.
pub fn value_of<'a>(text: &'a str, key: &str, separator: char) -> Option<&'a str> {
    Some(strip_prefix(text, key)?.trim_start().strip_prefix(separator)?.trim())
}

/// Every `key = value`. A value may hold commas and spaces: it ends where the next key starts.
pub fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut pieces = text.split('=');
    let mut key = pieces.next().map(|lead| split_key(lead).1);
    let mut pieces = pieces.peekable();
    std::iter::from_fn(move || {
        let piece = pieces.next()?;
        // An `=` with nothing after it but more of them pads a value, and starts none.
        while pieces.next_if(|piece| piece.is_empty()).is_some() {}
        let (value, next) = if pieces.peek().is_some() { split_key(piece) } else { (piece, "") };
        Some((key.replace(next)?, value.trim().trim_end_matches([',', ';']).trim_end()))
    })
}

/// Takes the last word off.
fn split_key(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic()).len())
}

/// Reads two whole numbers, such as `-3 10`.
pub fn point(text: &str) -> Option<Point> {
    let mut numbers = text.split([' ', '\t', ',']).filter(|number| !number.is_empty()).map(str::parse);
    let point = Point::new(numbers.next()?.ok()?, numbers.next()?.ok()?);
    numbers.next().is_none().then_some(point)
}
