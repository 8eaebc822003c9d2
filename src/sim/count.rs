//! Numbers of any size, as people write and read them.

use std::fmt;

use num_bigint::BigUint;
use num_traits::{Pow, ToPrimitive};
use serde::Serialize;

/// A tick or a population. A leap in Life takes both past 64 bits.
pub type Count = BigUint;

/// The most bits that a typed count may have.
const COUNT_BITS: u64 = 8192;

/// Why a text is not a count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "CountError")]
pub enum CountError {
    NotWhole { text: String },
    TooLarge { text: String, bits: u64 },
}

/// Reads a count written as `1000`, `1,000`, `1e6`, `2.5e3` or `2^40`.
pub fn parse_count(text: &str) -> Result<Count, CountError> {
    let text = text.trim();
    let wrong = || CountError::NotWhole { text: text.to_owned() };
    let too_large = || CountError::TooLarge { text: text.to_owned(), bits: COUNT_BITS };
    let digits = |part: &str| {
        let groups: Vec<&str> = part.split([',', '_']).collect();
        let plain = groups.concat();
        let sound = plain.bytes().all(|byte| byte.is_ascii_digit())
            && groups[1..].iter().all(|group| group.len() == 3);
        plain.parse::<Count>().ok().filter(|_| sound).ok_or_else(wrong)
    };
    let exponent =
        |part: &str| digits(part)?.to_u64().filter(|&power| power <= COUNT_BITS).ok_or_else(too_large);

    let count = if let Some((base, power)) = text.split_once('^') {
        let (base, power) = (digits(base)?, exponent(power)?);
        if base.bits().saturating_sub(1) * power > COUNT_BITS {
            return Err(too_large());
        }
        base.pow(power)
    } else if let Some((mantissa, power)) = text.split_once(['e', 'E']) {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let power = exponent(power.strip_prefix('+').unwrap_or(power))?;
        let power = power.checked_sub(fraction.len() as u64).ok_or_else(wrong)?;
        digits(&format!("{whole}{fraction}"))? * Count::from(10u32).pow(power)
    } else {
        digits(text)?
    };
    if count > Count::from(1u32) << COUNT_BITS { Err(too_large()) } else { Ok(count) }
}

/// A count for people: `1,234,567`, and past 15 digits `1.235e18`.
pub fn grouped(count: impl fmt::Display) -> String {
    let digits = count.to_string();
    if digits.len() > 15 {
        return format!("{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1);
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count for plotting, kept small enough to add and scale.
pub fn approximate(count: &Count) -> f64 {
    count.to_f64().unwrap_or(f64::MAX).min(1e300)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_in_every_notation() {
        for (text, count) in
            [("0", 0u64), ("1,000", 1000), ("1e6", 1_000_000), ("2.5E3", 2500), (" 2^40 ", 1 << 40)]
        {
            assert_eq!(parse_count(text), Ok(count.into()), "{text}");
        }
    }

    #[test]
    fn what_is_not_a_whole_number_is_refused() {
        for text in ["", "-1", "1.5", "1,5", "1.55e1", "ten", "2^", "1e-3", "9^99999999999", "1e8000"] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([grouped(12), grouped(1234567), grouped(1u64 << 60)], ["12", "1,234,567", "1.152e18"]);
    }
}
