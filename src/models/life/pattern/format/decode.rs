//! From a file's bytes to its text.

use std::{borrow::Cow, io::Read};

use flate2::read::MultiGzDecoder;

use crate::{
    limits::PATTERN_BYTES,
    models::life::pattern::PatternError,
    sim::{TextWarning, decode_text, plain_symbol},
};

const GZIP: &[u8] = b"\x1f\x8b";

/// The line breaks of Unicode, which word processors use.
const SEPARATORS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// The bytes, gunzipped if they are gzip.
pub fn gunzipped(bytes: &[u8]) -> Result<Cow<'_, [u8]>, PatternError> {
    let mut inner = Cow::Borrowed(bytes);
    if bytes.starts_with(GZIP) {
        inner = Cow::Owned(Vec::new());
        let mut decoder = MultiGzDecoder::new(bytes).take(PATTERN_BYTES as u64 + 1);
        decoder.read_to_end(inner.to_mut()).map_err(|_| PatternError::DamagedGzip)?;
    }
    match inner {
        _ if inner.len() > PATTERN_BYTES => {
            Err(PatternError::TooLong { megabytes: PATTERN_BYTES / 1_000_000 })
        }
        _ if inner.starts_with(GZIP) => Err(PatternError::GzippedTwice),
        _ => Ok(inner),
    }
}

/// The text, which is only copied if it isn't ASCII.
pub fn text(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<TextWarning>), PatternError> {
    let (text, warning) = decode_text(bytes);
    if text.trim_end_matches('\0').bytes().take(1024).any(|byte| byte == 0) {
        return Err(PatternError::NotText);
    }
    Ok((if text.is_ascii() { text } else { with_plain_spacing(&text).into() }, warning))
}

/// Replaces the spaces, minus signs and line breaks of web pages and word processors by ASCII ones.
fn with_plain_spacing(text: &str) -> String {
    // Where lines end in the usual way, a separator inside a title or a comment doesn't end it.
    let has_line_ends = text.trim().contains(['\n', '\r']);
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let is_comment = has_line_ends
            && line.trim_start_matches(|c: char| c.is_whitespace() || c == '>').starts_with(['#', '!']);
        let ends_line = |symbol| SEPARATORS.contains(&symbol) && !is_comment;
        plain.extend(
            line.chars().map(|symbol| if ends_line(symbol) { '\n' } else { symbol }).filter_map(plain_symbol),
        );
    }
    plain
}
