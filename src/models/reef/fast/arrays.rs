//! A whole reef as arrays, and looking at it and editing it between ticks.
//!
//! A square takes 4 bytes and an animal 32 more, so even a full reef takes 36 bytes a square.

use std::{borrow::Cow, sync::OnceLock};

use bevy_ecs::prelude::*;
use fixedbitset::FixedBitSet;

use super::grid::{Tenant, Torus};
use crate::{
    models::reef::{
        components::{Ancestry, Animal, Fate, ShadeGene, SpeedGene},
        contents::ReefContents,
        genes::GeneCounts,
        settings::ReefSettings,
    },
    sim::{Age, Energy, Position, Serial, SpeciesId, memory},
};

/// The `serial_high` of an animal that an edit removed.
const REMOVED: u16 = u16::MAX;

/// All of an animal that is not on its square.
#[derive(Clone, Copy)]
pub(super) struct PackedAnimal {
    pub square: u32,
    pub energy: u32,
    pub age: u32,
    pub serial_low: u32,
    pub serial_high: u16,
    pub parent_genes: [u8; 2],
    pub generation: u32,
    pub founder: u32,
    pub parent: u32,
}

const _: () = assert!(size_of::<PackedAnimal>() + size_of::<Tenant>() == 36);

#[derive(Resource)]
pub struct ReefArrays {
    pub(super) torus: Torus,
    pub(super) squares: Vec<Tenant>,
    /// In the order of acting. One that an edit removed stays until the next tick.
    pub(super) animals: Vec<PackedAnimal>,
    /// Within a tick, the places of the animals that have prey, and of those with the energy to breed.
    pub(super) hunters: FixedBitSet,
    pub(super) breeders: FixedBitSet,
    /// By species.
    pub(super) gene_counts: Vec<GeneCounts>,
    /// For each square that has an animal, its place. No tick needs it, so the first look after one builds it.
    by_square: OnceLock<Vec<u32>>,
}

impl ReefArrays {
    pub fn new(settings: &ReefSettings) -> Self {
        let area = settings.size.area() as usize;
        let torus = Torus::new(settings.size);
        Self {
            squares: torus.empty_squares(),
            torus,
            hunters: FixedBitSet::new(),
            breeders: FixedBitSet::new(),
            animals: memory::reserve(area).unwrap_or_default(),
            gene_counts: vec![GeneCounts::NONE; settings.species.len()],
            by_square: OnceLock::new(),
        }
    }

    /// Drops the index of squares, and the animals that edits removed by it.
    pub(super) fn drop_index(&mut self) {
        if self.by_square.take().is_some() {
            self.animals.retain(|animal| animal.serial_high != REMOVED);
        }
    }

    /// The place of the animal on a square that has one.
    fn place_of(&self, square: usize) -> usize {
        let by_square = self.by_square.get_or_init(|| {
            let mut by_square = vec![0; self.squares.len()];
            (0..).zip(&self.animals).for_each(|(place, animal)| by_square[animal.square as usize] = place);
            by_square
        });
        by_square[square] as usize
    }

    fn unpack(&self, packed: &PackedAnimal) -> Animal {
        let PackedAnimal { square, generation, founder, parent, parent_genes, .. } = *packed;
        let tenant = self.squares[square as usize];
        Animal {
            serial: Serial(u64::from(packed.serial_high) << 32 | u64::from(packed.serial_low)),
            position: self.torus.position(square as usize),
            species: SpeciesId(tenant.species() as u8),
            energy: Energy(packed.energy),
            age: Age(packed.age),
            speed: SpeedGene(tenant.genes[0]),
            shade: ShadeGene(tenant.genes[1]),
            ancestry: Ancestry { generation, founder, parent, parent_genes },
            fate: Fate::Free,
        }
    }
}

impl ReefContents for ReefArrays {
    fn gene_counts(&self) -> Cow<'_, [GeneCounts]> {
        Cow::Borrowed(&self.gene_counts)
    }

    fn animals(&self) -> Box<dyn Iterator<Item = Animal> + '_> {
        let living = self.animals.iter().filter(|animal| animal.serial_high != REMOVED);
        Box::new(living.map(|animal| self.unpack(animal)))
    }

    fn animal_at(&self, at: Position) -> Option<Animal> {
        (!self.is_vacant(at)).then(|| self.unpack(&self.animals[self.place_of(self.torus.square(at))]))
    }

    fn is_vacant(&self, at: Position) -> bool {
        self.squares[self.torus.square(at)].kind == 0
    }

    fn place(
        &mut self,
        Animal { serial, position, species, energy, age, speed, shade, ancestry, .. }: Animal,
    ) {
        let (square, genes) = (self.torus.square(position), [speed.0, shade.0]);
        if let Some(by_square) = self.by_square.get_mut() {
            by_square[square] = self.animals.len() as u32;
        }
        self.squares[square].move_in(species.0 + 1, genes);
        self.gene_counts[usize::from(species.0)].add(genes);
        self.animals.push(PackedAnimal {
            square: square as u32,
            energy: energy.0,
            age: age.0,
            serial_low: serial.0 as u32,
            serial_high: (serial.0 >> 32) as u16,
            parent_genes: ancestry.parent_genes,
            generation: ancestry.generation,
            founder: ancestry.founder,
            parent: ancestry.parent,
        });
    }

    fn remove(&mut self, at: Position) {
        let square = self.torus.square(at);
        let place = self.place_of(square);
        self.animals[place].serial_high = REMOVED;
        let tenant = self.squares[square];
        self.squares[square].kind = 0;
        self.gene_counts[tenant.species()].subtract(tenant.genes);
    }
}
