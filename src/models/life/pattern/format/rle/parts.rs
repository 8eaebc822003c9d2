//! Cutting a long text into stretches that stay in a cache, and its runs into parts that threads read side by side.

use memchr::{memchr, memchr_iter, memrchr};
use rayon::prelude::*;

use super::packed::plain_length;

/// A part has at least so many bytes, but for the last.
const PART_BYTES: usize = if cfg!(test) { 256 } else { 1 << 20 };

/// The bytes that stay in a cache while they are checked, read and counted.
const STRETCH_BYTES: usize = if cfg!(test) { 200 } else { 1 << 17 };

/// How many bytes at the start of `text` are plain. For one thread, a long count stops early at the end of a line.
pub fn plain_stretch(text: &[u8]) -> usize {
    let Some(start) = text.get(..STRETCH_BYTES).filter(|_| !is_shared(text)) else {
        return plain_length(text);
    };
    match plain_length(start) {
        STRETCH_BYTES => memrchr(b'\n', start).map_or_else(|| plain_length(text), |end| end + 1),
        length => length,
    }
}

fn is_shared(text: &[u8]) -> bool {
    text.len() >= 2 * PART_BYTES && rayon::current_num_threads() > 1
}

/// The end of the first row, the parts, and the start of the last row. `None` unless threads would gain by it.
pub fn split(text: &[u8]) -> Option<(&[u8], Vec<&[u8]>, &[u8])> {
    if !is_shared(text) {
        return None;
    }
    let (first_row, rest) = text.split_at(memchr(b'$', text)? + 1);
    let (mut rest, last_row) = rest.split_at(memrchr(b'$', rest)? + 1);
    let parts = std::iter::from_fn(|| {
        let least = PART_BYTES.min(rest.len()).checked_sub(1)?;
        rest.split_off(..=least + memchr(b'$', &rest[least..])?)
    });
    Some((first_row, parts.collect(), last_row))
}

/// The rows that end before each part, and then in all. `None` if they are too many to count.
pub fn rows_before(parts: &[&[u8]]) -> Option<Vec<u64>> {
    let rows_in = |part: &&[u8]| {
        memchr_iter(b'$', part).try_fold(0_u64, |rows, end| rows.checked_add(count_before(&part[..end])?))
    };
    let mut before = vec![0_u64];
    for rows in parts.par_iter().map(rows_in).collect::<Vec<_>>() {
        before.push(before.last()?.checked_add(rows?)?);
    }
    Some(before)
}

/// The count that a text ends in, which may be split across lines, or 1 if there is none.
fn count_before(text: &[u8]) -> Option<u64> {
    let start = text.iter().rposition(|byte| b"bo$".contains(byte)).map_or(0, |last| last + 1);
    let mut digits = text[start..].iter().filter(|byte| byte.is_ascii_digit());
    let count =
        digits.try_fold(0_u64, |count, digit| count.checked_mul(10)?.checked_add((digit - b'0').into()));
    count.map(|count| count.max(1))
}
