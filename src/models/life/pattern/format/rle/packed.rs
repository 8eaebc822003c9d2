//! Reads two-state runs eight bytes to a word, with no branch on what they say.
//!
//! In a soup the runs are short and unpredictable, so a branch for each would cost more than all the rest.
//! Here each byte of a word is a lane. A letter stands for one cell, and a digit `n` before it for `n - 1`
//! more of the same. Summing those lengths gives each lane's first cell, a bit is toggled there if the state
//! changes, and a running XOR of the toggles gives the cells. Words are independent, so they are vectorised.

use fearless_simd::{Level, dispatch};

use crate::models::life::pattern::{PatternError, format::block_writer::BlockWriter};

/// 1 in every lane.
const LANES: u64 = u64::MAX / 255;

/// The words that are read at once.
const BATCH: usize = 16;

/// A batch, and the byte after it.
type BatchBytes = [u8; 8 * BATCH + 1];

/// How many bytes at the start of `text` are plain: digits, `b`, `o`, `$` or line ends.
pub fn plain_length(text: &[u8]) -> usize {
    let is_plain = |byte: u8| {
        byte.is_ascii_digit()
            | (byte == b'b')
            | (byte == b'o')
            | (byte == b'$')
            | (byte == b'\n')
            | (byte == b'\r')
    };
    let mut length = 0;
    dispatch!(Level::new(), _ => {
        for chunk in text.as_chunks::<128>().0 {
            // Every byte of a chunk is tested, so that the test is vectorised.
            if !chunk.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
                break;
            }
            length += chunk.len();
        }
    });
    length + text[length..].iter().take_while(|&&byte| is_plain(byte)).count()
}

/// Draws plain bytes up to the first word that is [`irregular`], or near the end, and returns the rest.
#[inline]
pub fn draw<'a>(mut text: &'a [u8], writer: &mut BlockWriter) -> Result<&'a [u8], PatternError> {
    // A sparse pattern has few regular words, and would waste most of every batch.
    if text.first_chunk().is_none_or(|window| irregular(word(window, 0), word(window, 1)) != 0) {
        return Ok(text);
    }
    dispatch!(Level::new(), _ => {
        while let Some(window) = text.first_chunk() {
            let (mut cells, mut lengths) = ([0; BATCH], [0; BATCH]);
            for index in 0..BATCH {
                (cells[index], lengths[index]) = decode(word(window, 8 * index), word(window, 8 * index + 1));
            }
            for (index, (cells, length)) in cells.into_iter().zip(lengths).enumerate() {
                if length >= 64 {
                    return Ok(&text[8 * index..]);
                }
                writer.draw(cells, length as u32)?;
            }
            text = &text[8 * BATCH..];
        }
        Ok(text)
    })
}

#[inline(always)]
fn word(window: &BatchBytes, start: usize) -> u64 {
    u64::from_le_bytes(*window[start..].first_chunk().expect("a word lies within its window"))
}

/// Not 0 if a row ends `here`, or a count is anything but one digit from 1 to 9 just before its letter.
/// `next` is the same bytes, one on.
#[inline(always)]
fn irregular(here: u64, next: u64) -> u64 {
    // Among plain bytes, bit 6 marks letters and bit 4 digits; only `$` has bit 5 without either.
    let (letter, digit) = (here >> 6, here >> 4);
    let dollar = here >> 5 & !(letter | digit);
    let usable = next >> 6 & ((here & (LANES * 15)) + LANES * 15) >> 4;
    (dollar | (digit & !usable)) & LANES
}

/// A word's cells from bit 0, and their number, which is 64 or more if the word is [`irregular`].
#[inline(always)]
fn decode(here: u64, next: u64) -> (u64, u64) {
    let (letter, digit) = (here >> 6 & LANES, here >> 4 & LANES);
    // `o` is odd and `b` even.
    let alive = (letter & here) | (digit & next);
    let mut ends = (letter + (here & ((digit << 4) - digit))).wrapping_sub(digit);
    for shift in [8, 16, 32] {
        ends = ends.wrapping_add(ends << shift);
    }
    let changes = alive ^ alive << 8;
    let mut cells = alive & 1;
    for lane in 1..8 {
        cells ^= (changes >> (8 * lane) & 1) << (ends >> (8 * (lane - 1)) & 63);
    }
    for shift in [1, 2, 4, 8, 16, 32] {
        cells ^= cells << shift;
    }
    let length = ends >> 56;
    (cells & !(u64::MAX << (length & 63)), length | u64::from(irregular(here, next) != 0) << 6)
}
