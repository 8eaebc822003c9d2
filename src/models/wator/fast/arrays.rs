//! A sea as two arrays in reading order.
//!
//! `kinds` has a byte for each square, and is all that a fish reads of its neighbours, so it stays in the cache
//! far longer than `records`, which has the rest of each fish.

use bevy_ecs::prelude::*;

use crate::{
    grid::Size,
    models::wator::components::{Fish, SHARK, TUNA},
    sim::{Age, Energy, Gestation, Position, Serial, SpeciesId, memory},
};

// What a square holds. With four neighbours' bytes shifted by 0 to 3 and combined, the low four bits are the
// directions that lead to water and the high four those that lead to tuna.
pub(super) const HOLDS_WATER: u8 = 0x01;
pub(super) const HOLDS_TUNA: u8 = 0x10;
pub(super) const HOLDS_SHARK: u8 = 0x00;

/// A fish in 20 bytes.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(super) struct FishRecord {
    pub serial: u64,
    pub age: u32,
    pub gestation: u32,
    /// Means nothing for a tuna.
    pub energy: u32,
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
            let FishRecord { serial, age, gestation, energy } = self.records[square];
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
        self.records[square] =
            FishRecord { serial: fish.serial.0, age: fish.age.0, gestation: fish.gestation.0, energy };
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
            squares.position(|(record, &kind)| { record.serial } == wanted && kind != HOLDS_WATER)?;
        let width = self.size.width as usize;
        Some(Position::new((square % width) as i64, (square / width) as i64))
    }

    #[inline]
    fn index(&self, at: Position) -> usize {
        at.y as usize * self.size.width as usize + at.x as usize
    }
}
