//! What every reader and writer of files shares: decoding text, and the system's errors.

use std::{borrow::Cow, io};

use serde::Serialize;

/// Something that a user should know of a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "TextWarning")]
pub enum TextWarning {
    BytesReplaced,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark. Bytes that are neither become U+FFFD, with a warning.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, Option<TextWarning>) {
    let (text, _, replaced) = encoding_rs::UTF_8.decode(bytes);
    (text, replaced.then_some(TextWarning::BytesReplaced))
}

/// The ASCII for a space or a minus sign of web pages and word processors, and `None` for their invisible marks.
pub fn plain_symbol(symbol: char) -> Option<char> {
    match symbol {
        '\u{feff}' | '\u{200b}' | '\u{ad}' => None,
        '\u{2212}' => Some('-'),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    }
}

/// The lines of a text, whether they end in a feed, a return or both.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The line that a byte is on, counted from 1.
pub fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Why the system could not read or write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "IoError")]
pub enum IoError {
    NotFound,
    PermissionDenied,
    ReadOnly,
    DiskFull,
    QuotaExceeded,
    FileTooLarge,
    BrokenPipe,
    /// The system's own words, without its error number.
    Other {
        words: String,
    },
}

impl From<io::Error> for IoError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            io::ErrorKind::PermissionDenied => Self::PermissionDenied,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull => Self::DiskFull,
            io::ErrorKind::QuotaExceeded => Self::QuotaExceeded,
            io::ErrorKind::FileTooLarge => Self::FileTooLarge,
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => {
                let text = error.to_string();
                Self::Other { words: text.split(" (os error").next().unwrap_or_default().to_lowercase() }
            }
        }
    }
}
