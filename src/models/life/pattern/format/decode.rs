//! From a file's bytes to its text, through gzip and whichever encoding it was saved in.

use std::{borrow::Cow, io::Read};

use flate2::read::MultiGzDecoder;

use crate::{limits, models::life::pattern::PatternError};

const GZIP: &[u8] = b"\x1f\x8b";

/// What Windows puts at bytes 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// The text, which is only copied if it isn't plain ASCII.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, PatternError> {
    if bytes.len() > limits::PATTERN_BYTES {
        return Err(too_long("the file"));
    } else if !bytes.starts_with(GZIP) {
        return characters(bytes);
    }
    let mut inner = Vec::new();
    MultiGzDecoder::new(bytes).take(limits::PATTERN_BYTES as u64 + 1).read_to_end(&mut inner).map_err(
        |error| {
            PatternError::whole(format!(
                "the gzip data is damaged or cut short ({error}); fetch the file again"
            ))
        },
    )?;
    if inner.len() > limits::PATTERN_BYTES {
        return Err(too_long("the file, once gunzipped,"));
    }
    Ok(Cow::Owned(characters(&inner)?.into_owned()))
}

fn too_long(what: &str) -> PatternError {
    let limit = limits::PATTERN_BYTES / 1_000_000;
    PatternError::whole(format!(
        "{what} is past the limit of {limit} MB; macrocell holds large patterns in less"
    ))
}

fn characters(bytes: &[u8]) -> Result<Cow<'_, str>, PatternError> {
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            return Err(PatternError::whole(
                "zip archives aren't supported; unpack it and open a pattern inside",
            ));
        }
        [0x1f, 0x8b, ..] => return Err(PatternError::whole("the file is gzipped twice; gunzip it once")),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => tidied(utf16(bytes, u16::from_le_bytes))?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..] => tidied(utf16(bytes, u16::from_be_bytes))?,
        _ => match std::str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => Cow::Borrowed(text),
            _ => tidied(utf8_or_latin1(bytes))?,
        },
    };
    if text.trim_end_matches('\0').bytes().take(1024).any(|byte| byte == 0) {
        return Err(PatternError::whole("this is no pattern: it has zero bytes, so it isn't text"));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> impl Iterator<Item = char> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
}

fn utf8_or_latin1(bytes: &[u8]) -> impl Iterator<Item = char> {
    let latin1 = |&byte: &u8| match byte {
        0x80..0xa0 => {
            WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        _ => byte.into(),
    };
    bytes.utf8_chunks().flat_map(move |chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(latin1)))
}

/// Undoes what web pages and word processors do to plain text.
fn tidied(characters: impl Iterator<Item = char>) -> Result<Cow<'static, str>, PatternError> {
    let mut text = String::new();
    for character in characters {
        match character {
            '\u{feff}' | '\u{200b}' | '\u{ad}' => {}
            '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{2212}' => text.push('-'),
            _ if character.is_whitespace() && !character.is_ascii() => text.push(' '),
            _ => text.push(character),
        }
        if text.len() > limits::PATTERN_BYTES {
            return Err(too_long("the file's text"));
        }
    }
    Ok(Cow::Owned(text))
}
