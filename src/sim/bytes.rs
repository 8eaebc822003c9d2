//! A model's state as bytes.

use serde::{Serialize, de::DeserializeOwned};

use super::{Damage, ModelError};

/// Packs a model's stored form. Fields are stored by their position, without names.
pub fn encode(state: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(state).expect("plain data can always be written to memory")
}

/// Unpacks what [`encode`] packed.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ModelError> {
    decode_first(bytes).map(|(state, _)| state)
}

/// The same, with the bytes that follow it.
pub fn decode_first<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), ModelError> {
    postcard::take_from_bytes(bytes).map_err(|_| ModelError::damaged(Damage::Unreadable))
}

/// Refuses a saved world whose serials could clash, or whose tallies no run could have reached.
pub fn check_saved(
    mut serials: Vec<u64>,
    next_serial: u64,
    tallies: impl IntoIterator<Item = u64>,
) -> Result<(), ModelError> {
    /// Leaves room to go on counting, and to add tallies up.
    const UNREACHABLE: u64 = 1 << 60;
    serials.push(next_serial);
    serials.sort_unstable();
    if serials.last() != Some(&next_serial) || serials.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(ModelError::damaged(Damage::Misnumbered));
    }
    if tallies.into_iter().chain([next_serial]).any(|tally| tally >= UNREACHABLE) {
        return Err(ModelError::damaged(Damage::TalliesOutOfRange));
    }
    Ok(())
}
