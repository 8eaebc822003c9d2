//! A whole colony as arrays, and looking at it and editing it between ticks.

use std::sync::OnceLock;

use bevy_ecs::prelude::*;

use super::{
    board::{PackedBoard, PackedOrganism},
    neighbourhood::{ONE, TWO},
};
use crate::{
    grid::Size,
    models::colony::{components::Organism, contents::BoardContents},
    sim::{Age, Energy, Position, Serial, SpeciesId},
};

/// An empty place in [`ColonyArrays::by_square`]. It sorts after any organism.
const NOBODY: u32 = u32::MAX;

#[derive(Resource)]
pub struct ColonyArrays {
    pub(super) board: PackedBoard,
    /// In birth order. One that an edit removed has no energy, and stays until the next tick.
    pub(super) organisms: Vec<PackedOrganism>,
    /// By colour.
    pub(super) alive: [u64; 5],
    /// The organisms on each square, elder first. No tick needs it, so the first look after one builds it.
    by_square: OnceLock<Vec<[u32; 2]>>,
}

impl ColonyArrays {
    pub fn new(size: Size) -> Self {
        Self {
            board: PackedBoard::new(size),
            organisms: Vec::new(),
            alive: [0; 5],
            by_square: OnceLock::new(),
        }
    }

    /// Drops the index of squares, and the organisms that edits removed by it.
    pub(super) fn drop_index(&mut self) {
        if self.by_square.take().is_some() {
            self.organisms.retain(|organism| organism.energy > 0);
        }
    }

    #[inline]
    pub(super) fn push(&mut self, organism: PackedOrganism) {
        self.board.enter(&organism);
        self.alive[usize::from(organism.colour.0)] += 1;
        self.organisms.push(organism);
    }

    fn index(&self) -> &[[u32; 2]] {
        self.by_square.get_or_init(|| {
            let mut by_square = vec![[NOBODY; 2]; self.board.summaries.len()];
            for (index, organism) in self.organisms.iter().enumerate().rev() {
                let pair = &mut by_square[organism.square as usize];
                *pair = [index as u32, pair[0]];
            }
            by_square
        })
    }

    fn unpack(&self, packed: &PackedOrganism) -> Organism {
        let PackedOrganism { serial, square, energy, age, colour, inborn, health } = *packed;
        let position = self.board.position(square as usize);
        Organism {
            serial: Serial(serial),
            position,
            colour,
            energy: Energy(energy),
            age: Age(age),
            inborn,
            health,
        }
    }
}

impl BoardContents for ColonyArrays {
    fn counts(&self) -> [u64; 6] {
        let [white, blue, black, red, green] = self.alive;
        [white, blue, black, red, green, self.board.total_food]
    }

    fn organisms(&self) -> Box<dyn Iterator<Item = Organism> + '_> {
        Box::new(self.organisms.iter().filter(|packed| packed.energy > 0).map(|packed| self.unpack(packed)))
    }

    fn organisms_at(&self, at: Position) -> [Option<Organism>; 2] {
        self.index()[self.board.square(at)]
            .map(|index| Some(self.unpack(self.organisms.get(index as usize)?)))
    }

    fn count_at(&self, at: Position) -> usize {
        usize::from((self.board.summaries[self.board.square(at)] & (ONE | TWO)) / ONE)
    }

    fn find(&self, serial: Serial) -> Option<Position> {
        let found =
            self.organisms[self.organisms.binary_search_by_key(&serial.0, |packed| packed.serial).ok()?];
        (found.energy > 0).then(|| self.board.position(found.square as usize))
    }

    fn place(&mut self, Organism { serial, position, colour, energy, age, inborn, health }: Organism) {
        let (square, others) = (self.board.square(position), self.count_at(position));
        if let Some(by_square) = self.by_square.get_mut() {
            by_square[square][others] = self.organisms.len() as u32;
        }
        let (serial, square, energy, age) = (serial.0, square as u32, energy.0, age.0);
        self.push(PackedOrganism { serial, square, energy, age, colour, inborn, health });
    }

    fn remove(&mut self, colour: Option<SpeciesId>, at: Position) {
        let square = self.board.square(at);
        let mut pair = self.index()[square];
        for index in pair.iter_mut().filter(|index| **index != NOBODY) {
            let organism = &mut self.organisms[*index as usize];
            if colour.is_none_or(|colour| colour == organism.colour) {
                self.board.leave(organism);
                self.alive[usize::from(organism.colour.0)] -= 1;
                (organism.energy, *index) = (0, NOBODY);
            }
        }
        pair.sort_unstable();
        self.by_square.get_mut().expect("it was built above")[square] = pair;
    }

    fn food_at(&self, at: Position) -> u32 {
        self.board.details[self.board.square(at)].food
    }

    fn set_food(&mut self, at: Position, units: u32) {
        self.board.set_food(self.board.square(at), units);
    }
}
