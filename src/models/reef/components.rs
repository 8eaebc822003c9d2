//! The data of a reef: what an animal is made of, the plankton, the order of acting and the tallies.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;

use crate::{
    grid::Size,
    limits::OWN_SPECIES,
    sim::{Age, Energy, Position, Serial, SpeciesId},
};

/// The components that every creature of the reef has.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animal {
    pub serial: Serial,
    pub position: Position,
    pub species: SpeciesId,
    pub energy: Energy,
    pub age: Age,
    pub speed: SpeedGene,
    pub shade: ShadeGene,
    pub ancestry: Ancestry,
    pub fate: Fate,
}

/// From 1 to 100: the chance in a hundred of moving, and the energy that each tick costs.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeedGene(pub u8);

/// From 0, dark, to 100, light.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShadeGene(pub u8);

/// Where an animal comes from. No rule depends on it.
///
/// It names ancestors by the low half of their serials, which tells apart all that are alive together.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ancestry {
    /// 0 for a founder, whose parent is given as itself.
    pub generation: u32,
    pub founder: u32,
    pub parent: u32,
    /// Its parent's speed and shade.
    pub parent_genes: [u8; 2],
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Free,
    /// It holds its square until the Die stage.
    Caught,
}

/// Every animal's entity, in the order of acting. Those that have been despawned are skipped.
#[derive(Resource, Default)]
pub struct ActingOrder {
    pub acting: Vec<Entity>,
    /// Those born or added since the order was drawn.
    pub waiting: Vec<Entity>,
}

/// A bit for each square, in reading order, 64 to a word. Both engines keep it here.
#[derive(Resource)]
pub struct Plankton {
    width: usize,
    pub words: Vec<u64>,
}

impl Plankton {
    pub fn none(size: Size) -> Self {
        Self { width: size.width as usize, words: vec![0; size.area().div_ceil(64) as usize] }
    }

    pub fn lies_on(&self, at: Position) -> bool {
        let (word, bit) = self.locate(at);
        self.words[word] & bit != 0
    }

    pub fn set(&mut self, at: Position, is_there: bool) {
        let (word, bit) = self.locate(at);
        self.words[word] = if is_there { self.words[word] | bit } else { self.words[word] & !bit };
    }

    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    fn locate(&self, at: Position) -> (usize, u64) {
        let square = at.y as usize * self.width + at.x as usize;
        (square / 64, 1 << (square % 64))
    }
}

/// A number for each thing that can be eaten: each species by its id, and plankton at [`ON_PLANKTON`].
pub type ByFood = [u64; OWN_SPECIES + 1];
pub const ON_PLANKTON: usize = OWN_SPECIES;

/// What has happened so far. Both engines count here.
#[derive(Resource, Debug, Default)]
pub struct ReefTallies {
    next_serial: u64,
    pub by_species: [SpeciesTally; OWN_SPECIES],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SpeciesTally {
    /// Founders included.
    pub born: u64,
    /// In the order of `ReefDeath`.
    pub deaths: [u64; 4],
    /// Since the chronicle last took them.
    pub meals: ByFood,
}

impl ReefTallies {
    pub fn starting_at(next_serial: u64) -> Self {
        Self { next_serial, ..Self::default() }
    }

    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// Counts a birth, and gives the newborn's serial.
    #[inline]
    pub fn enrol(&mut self, species: SpeciesId) -> Serial {
        self[species].born += 1;
        self.next_serial += 1;
        Serial(self.next_serial - 1)
    }
}

impl Index<SpeciesId> for ReefTallies {
    type Output = SpeciesTally;

    fn index(&self, species: SpeciesId) -> &SpeciesTally {
        &self.by_species[usize::from(species.0)]
    }
}

impl IndexMut<SpeciesId> for ReefTallies {
    #[inline]
    fn index_mut(&mut self, species: SpeciesId) -> &mut SpeciesTally {
        &mut self.by_species[usize::from(species.0)]
    }
}
