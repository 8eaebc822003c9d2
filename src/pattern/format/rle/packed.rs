//! Reads eight bytes of two-state runs at once, with no branch on what they say.
//!
//! In a soup the runs are short and unpredictable, so a branch for each would cost more than all the rest.
//! Here each byte of a word is a lane. A letter stands for one cell, and a digit `n` before it for `n - 1`
//! more of the same. A product sums those lengths into each lane's first cell, a bit is toggled there if
//! the state changes, and a running XOR of the toggles gives the cells.

/// 1 in every lane.
const LANES: u64 = u64::MAX / 255;

/// Whether [`cells`] can be given this byte.
pub fn is_plain(byte: u8) -> bool {
    byte.is_ascii_digit()
        | (byte == b'b')
        | (byte == b'o')
        | (byte == b'$')
        | (byte == b'\n')
        | (byte == b'\r')
}

/// The cells of the first eight of nine plain bytes, from bit 0, and their number.
///
/// `None` if a row ends there, or a count is anything but one digit from 1 to 9 just before its letter.
#[inline]
pub fn cells(bytes: &[u8; 9]) -> Option<(u64, u32)> {
    let ([here @ .., _], [_, next @ ..]) = (*bytes, *bytes);
    let (here, next) = (u64::from_le_bytes(here), u64::from_le_bytes(next));
    // Among plain bytes, bit 6 marks letters and bit 4 digits; only `$` has bit 5 without either.
    let (letter, digit) = (here >> 6 & LANES, here >> 4 & LANES);
    let dollar = here >> 5 & LANES & !(letter | digit);
    let count = here & (digit * 15);
    let usable = next >> 6 & (count + LANES * 15) >> 4;
    if dollar | (digit & !usable) != 0 {
        return None;
    }
    // `o` is odd and `b` even.
    let alive = (letter & here) | (digit & next);
    let ends = (letter + count - digit).wrapping_mul(LANES);
    let length = (ends >> 56) as u32;
    // There are at most 36 cells, so lanes that change nothing can toggle bit 63.
    let toggles = (ends << 8) | (((alive ^ alive << 8) ^ LANES) * 63);
    let mut cells = toggles.to_le_bytes().iter().fold(0_u64, |cells, &at| cells ^ 1 << (at & 63));
    for shift in [1, 2, 4, 8, 16, 32] {
        cells ^= cells << shift;
    }
    Some((cells & ((1 << length) - 1), length))
}
