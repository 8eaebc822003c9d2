//! Reads two-state runs a vector of bytes at a time, with no branch on what they say.
//!
//! In a soup the runs are short and unpredictable, so a branch for each would cost more than all the rest.
//! Here a letter stands for one cell, a digit `n` before it for `n - 1` more of the same, and a line end for none.
//! So each byte becomes a piece of at most eight cells, and neighbouring pieces are joined in pairs, three times.

use fearless_simd::{Level, dispatch, i8x32, mask8x32, prelude::*, u8x32, u16x16, u32x8, u64x4};

use crate::models::life::pattern::{PatternError, format::block_writer::BlockWriter};

/// The bytes that are read at once.
const LANES: usize = 32;

/// For each length of a piece, that many live cells. The list is there once for each half of a vector.
const LIVE_CELLS: [[u8; 16]; 2] = [[0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0]; 2];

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

/// Draws plain bytes up to the first that is [`irregular`], or near the end, and returns the rest.
#[inline]
pub fn draw<'a>(mut text: &'a [u8], writer: &mut BlockWriter) -> Result<&'a [u8], PatternError> {
    // In a sparse pattern most counts have several digits.
    if text.first_chunk().is_none_or(|start: &[u8; 2]| !start.iter().any(u8::is_ascii_lowercase)) {
        return Ok(text);
    }
    dispatch!(Level::new(), simd => {
        let (mut row, mut bytes) = (RowBuffer::default(), [0; RowBuffer::BYTES]);
        while let Some(window) = text.first_chunk::<{ LANES + 1 }>() {
            let (here, next) = (u8x32::from_slice(simd, &window[..LANES]), u8x32::from_slice(simd, &window[1..]));
            let irregular = irregular(here, next).to_bitmask();
            if irregular != 0 {
                let regular = irregular.trailing_zeros() as u8;
                let is_regular = u8x32::from_fn(simd, |lane| lane as u8).simd_lt(regular);
                row.append(&mut bytes, decode(is_regular.select(here, u8x32::splat(simd, b'\n')), next));
                text = &text[regular.into()..];
                break;
            }
            row.append(&mut bytes, decode(here, next));
            text = &text[LANES..];
            if row.is_full() {
                std::mem::take(&mut row).draw(&bytes, writer)?;
            }
        }
        row.draw(&bytes, writer).map(|()| text)
    })
}

#[inline(always)]
fn is_letter<S: Simd>(plain: u8x32<S>) -> mask8x32<S> {
    plain.bitcast::<i8x32<S>>().simd_gt(b'9' as i8)
}

/// Where a row ends, or a count is anything but one digit from 1 to 9 just before its letter.
/// `next` is the same bytes, one on.
#[inline(always)]
fn irregular<S: Simd>(here: u8x32<S>, next: u8x32<S>) -> mask8x32<S> {
    let is_digit_or_letter = here.bitcast::<i8x32<S>>().simd_gt(b'$' as i8);
    here.simd_eq(b'$') | here.simd_eq(b'0') | is_digit_or_letter & !(is_letter(here) | is_letter(next))
}

/// For each eight regular bytes: their cells from bit 0, and how many those are, which is at most 36.
#[inline(always)]
fn decode<S: Simd>(here: u8x32<S>, next: u8x32<S>) -> (u64x4<S>, u64x4<S>) {
    let splat = |byte| u8x32::splat(here.simd, byte);
    let lengths = is_letter(here).select(splat(1), here.saturating_sub(splat(b'1')));
    let live = u8x32::from_slice(here.simd, LIVE_CELLS.as_flattened()).swizzle_dyn_within_blocks(lengths);
    let cells = is_letter(here).select(here, next).simd_eq(b'o').select(live, splat(0));

    // Few processors can shift each 16-bit lane by its own amount, so the first join multiplies.
    let (cells, live): (u16x16<S>, u16x16<S>) = (cells.bitcast(), live.bitcast());
    let (cells, lengths) =
        ((cells & 0xff) + (cells >> 8) * ((live & 0xff) + 1), lengths.pairwise_widening_add());
    let (cells, shifts): (u32x8<S>, u32x8<S>) = (cells.bitcast(), lengths.bitcast());
    let (cells, lengths) =
        (cells & 0xffff | (cells >> 16) << (shifts & 0xffff), lengths.pairwise_widening_add());
    let (cells, shifts): (u64x4<S>, u64x4<S>) = (cells.bitcast(), lengths.bitcast());
    (cells & 0xffff_ffff | (cells >> 32) << (shifts & 0xffff_ffff), lengths.pairwise_widening_add())
}

/// The end of some cells that are being gathered as bits, to be drawn by whole words.
#[derive(Default)]
struct RowBuffer {
    length: usize,
    /// The cells of the last byte, which isn't full.
    last: u64,
}

impl RowBuffer {
    /// A word can be written at any byte that a `u8` can name.
    const BYTES: usize = 256 + 8;

    /// Whether another vector might not fit. Two bytes are at most nine cells.
    fn is_full(&self) -> bool {
        self.length + 5 * LANES >= 256 * 8
    }

    #[inline(always)]
    fn append<S: Simd>(&mut self, bytes: &mut [u8; Self::BYTES], (cells, lengths): (u64x4<S>, u64x4<S>)) {
        for (cells, length) in (*cells).into_iter().zip(*lengths) {
            let (byte, bit) = (usize::from((self.length / 8) as u8), self.length % 8);
            let word = self.last | cells << bit;
            bytes[byte..byte + 8].copy_from_slice(&word.to_le_bytes());
            self.last = word >> ((bit + length as usize) / 8 * 8);
            self.length += length as usize;
        }
    }

    #[inline(always)]
    fn draw(self, bytes: &[u8; Self::BYTES], writer: &mut BlockWriter) -> Result<(), PatternError> {
        let (words, whole) = (bytes.as_chunks().0, self.length / 64);
        for &word in &words[..whole] {
            writer.draw(u64::from_le_bytes(word), 64)?;
        }
        let rest = (self.length % 64) as u32;
        writer.draw(u64::from_le_bytes(words[whole]) & !(u64::MAX << rest), rest)
    }
}
