//! Counts of any size, as LEB128: seven bits a byte from the lowest, with the top bit set on all but the last.

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::error::SaveDamage;
use crate::sim::Count;

const MORE: u8 = 0x80;
/// Room for any tick that a pattern file and a leap add up to, while printing one stays quick.
const MOST_BYTES: usize = 8192;

/// A run of counts. Held as bytes, a long census takes no more memory than it does in the file.
#[derive(Default, Serialize, Deserialize)]
pub struct Numbers(Vec<u8>);

impl Numbers {
    pub fn of(count: &Count) -> Self {
        let mut numbers = Self::default();
        numbers.push(count);
        numbers
    }

    pub fn push(&mut self, count: &Count) {
        match count.to_u64() {
            Some(small) => {
                let digits = (u64::BITS - small.leading_zeros()).div_ceil(7).max(1);
                self.0.extend((0..digits).map(|digit| (small >> (7 * digit)) as u8 | MORE));
            }
            None => self.0.extend(count.to_radix_le(128).into_iter().map(|digit| digit | MORE)),
        }
        if let Some(last) = self.0.last_mut() {
            *last &= !MORE;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Result<Count, SaveDamage>> {
        self.0.split_inclusive(|byte| byte & MORE == 0).map(|bytes| {
            let digits = bytes.iter().map(|byte| byte & !MORE);
            match bytes.len() {
                ..=9 => Some(digits.rfold(0u64, |number, digit| number << 7 | u64::from(digit)).into()),
                10..=MOST_BYTES => Count::from_radix_le(&digits.collect::<Vec<_>>(), 128),
                _ => None,
            }
            .ok_or(SaveDamage::BadNumber)
        })
    }

    pub fn first(&self) -> Result<Count, SaveDamage> {
        self.iter().next().unwrap_or(Err(SaveDamage::BadNumber))
    }
}
