//! A sea as two arrays in reading order.
//!
//! `kinds` has a byte for each square, and is all that a fish reads of its neighbours, so it stays in the cache
//! far longer than `records`, which has the rest of each fish.

use bevy_ecs::prelude::*;

use crate::{
    grid::Size,
    limits,
    models::wator::components::{Fish, SHARK, TUNA},
    sim::{Age, Energy, Gestation, Position, Serial, SpeciesId, memory},
};

// What a square holds. With four neighbours' bytes shifted by 0 to 3 and combined, the low four bits are the
// directions that lead to water and the high four those that lead to tuna.
pub(super) const HOLDS_WATER: u8 = 0x01;
pub(super) const HOLDS_TUNA: u8 = 0x10;
pub(super) const HOLDS_SHARK: u8 = 0x00;

/// A fish in 16 bytes, so that none lies across two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct FishRecord([u64; 2]);

/// The bits of a gestation, and of an energy.
const SETTING_BITS: u32 = 20;
const _: () = assert!(limits::CREATURE_SETTING < 1 << SETTING_BITS);

/// A record's fields.
#[derive(Clone, Copy)]
pub(super) struct FishFields {
    /// It has 56 bits.
    pub serial: u64,
    pub age: u32,
    pub gestation: u32,
    /// Means nothing for a tuna.
    pub energy: u32,
}

impl FishRecord {
    /// The first word has the age, the gestation and the top of the serial. The second has the rest of it and the energy.
    #[inline(always)]
    pub fn new(FishFields { serial, age, gestation, energy }: FishFields) -> Self {
        let first = u64::from(age)
            | u64::from(gestation) << 32
            | serial >> (64 - SETTING_BITS) << (32 + SETTING_BITS);
        Self([first, serial << SETTING_BITS | u64::from(energy)])
    }

    #[inline(always)]
    pub fn fields(self) -> FishFields {
        let (Self([first, second]), setting) = (self, |word: u64| word as u32 % (1 << SETTING_BITS));
        FishFields {
            serial: first >> (32 + SETTING_BITS) << (64 - SETTING_BITS) | second >> SETTING_BITS,
            age: first as u32,
            gestation: setting(first >> 32),
            energy: setting(second),
        }
    }
}

#[derive(Resource)]
pub struct SeaArrays {
    pub(super) size: Size,
    pub(super) kinds: Vec<u8>,
    /// Means nothing where the square holds water.
    pub(super) records: Vec<FishRecord>,
    /// The tuna, and the sharks.
    pub counts: [u64; 2],
}

impl SeaArrays {
    pub fn new(size: Size) -> Self {
        let area = size.area() as usize;
        Self {
            size,
            kinds: memory::filled(HOLDS_WATER, area),
            records: memory::filled(FishRecord::default(), area),
            counts: [0; 2],
        }
    }

    #[inline]
    pub fn get(&self, at: Position) -> Option<Fish> {
        let square = self.index(at);
        let is_shark = self.kinds[square] == HOLDS_SHARK;
        (self.kinds[square] != HOLDS_WATER).then(|| {
            let FishFields { serial, age, gestation, energy } = self.records[square].fields();
            Fish {
                serial: Serial(serial),
                species: if is_shark { SHARK } else { TUNA },
                age: Age(age),
                gestation: Gestation(gestation),
                energy: is_shark.then_some(Energy(energy)),
            }
        })
    }

    /// Puts a fish on a square that holds water.
    pub fn insert(&mut self, at: Position, fish: Fish) {
        let (square, energy) = (self.index(at), fish.energy.map_or(0, |energy| energy.0));
        self.kinds[square] = if fish.species == SHARK { HOLDS_SHARK } else { HOLDS_TUNA };
        self.records[square] = FishRecord::new(FishFields {
            serial: fish.serial.0,
            age: fish.age.0,
            gestation: fish.gestation.0,
            energy,
        });
        self.counts[usize::from(fish.species.0)] += 1;
    }

    /// Takes the fish off a square, if there is one and its species is `wanted`.
    pub fn remove(&mut self, at: Position, wanted: impl Fn(SpeciesId) -> bool) {
        if let Some(fish) = self.get(at).filter(|fish| wanted(fish.species)) {
            let square = self.index(at);
            self.kinds[square] = HOLDS_WATER;
            self.counts[usize::from(fish.species.0)] -= 1;
        }
    }

    /// Where a fish is, if it lives.
    pub fn find(&self, Serial(wanted): Serial) -> Option<Position> {
        let mut squares = self.records.iter().zip(&self.kinds);
        let square =
            squares.position(|(record, &kind)| record.fields().serial == wanted && kind != HOLDS_WATER)?;
        let width = self.size.width as usize;
        Some(Position::new((square % width) as i64, (square / width) as i64))
    }

    #[inline]
    fn index(&self, at: Position) -> usize {
        at.y as usize * self.size.width as usize + at.x as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_keeps_the_greatest_value_of_each_field() {
        let most = limits::CREATURE_SETTING;
        for fields @ (serial, age, gestation, energy) in [((1 << 56) - 1, 0, most, 0), (0, u32::MAX, 0, most)]
        {
            let kept = FishRecord::new(FishFields { serial, age, gestation, energy }).fields();
            assert_eq!((kept.serial, kept.age, kept.gestation, kept.energy), fields);
        }
    }
}
