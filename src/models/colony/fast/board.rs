//! The squares as arrays, row by row, with a wall one square thick round them.
//!
//! A square doesn't list its organisms, since such lists would need renumbering after every death. It holds
//! the sums of their colours and energies instead, which is all that a neighbour asks of a lone organism.

use super::{
    food_search::FoodSearch,
    neighbourhood::{HAS_FOOD, NeighbourSummaries, ONE, TWO},
};
use crate::{
    grid::{NEIGHBOURS, Size},
    models::colony::components::{Health, InbornTrait},
    sim::{
        Dice, Position, SpeciesId,
        memory::{self, prefetch},
    },
};

#[derive(Clone, Copy)]
pub struct PackedOrganism {
    pub serial: u64,
    /// An index into the arrays of [`PackedBoard`].
    pub square: u32,
    pub energy: u32,
    pub age: u32,
    pub colour: SpeciesId,
    pub inborn: InbornTrait,
    pub health: Health,
}

/// What a square holds beyond its summary.
#[derive(Clone, Copy, Default)]
pub struct SquareDetails {
    pub food: u32,
    /// It wraps, so it is exact once only one organism is left.
    pub energy_sum: u32,
    /// Between feeding and fighting, where two colours meet: the younger's index among the organisms.
    pub younger: u32,
}

pub struct PackedBoard {
    /// A byte for each square, as `neighbourhood.rs` describes, and a spare one that reading by words needs.
    pub summaries: Vec<u8>,
    pub details: Vec<SquareDetails>,
    pub total_food: u64,
    row_length: u32,
    /// How far along the arrays each neighbour is.
    offsets: [isize; 8],
    food_search: FoodSearch,
}

impl PackedBoard {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let mut summaries = vec![TWO; (width + 2) * (height + 2) + 1];
        (1..=height).for_each(|row| summaries[row * (width + 2) + 1..][..width].fill(0));
        Self {
            details: memory::filled(SquareDetails::default(), summaries.len()),
            summaries,
            total_food: 0,
            row_length: size.width + 2,
            offsets: NEIGHBOURS.map(|(east, south)| (south * i64::from(size.width + 2) + east) as isize),
            food_search: FoodSearch::new(size),
        }
    }

    #[inline]
    pub fn square(&self, at: Position) -> usize {
        ((at.y + 1) * i64::from(self.row_length) + at.x + 1) as usize
    }

    #[inline]
    pub fn position(&self, square: usize) -> Position {
        let (column, row) = (square as u32 % self.row_length, square as u32 / self.row_length);
        Position::new(i64::from(column) - 1, i64::from(row) - 1)
    }

    #[inline]
    pub fn neighbour(&self, square: usize, direction: usize) -> usize {
        square.wrapping_add_signed(self.offsets[direction])
    }

    #[inline]
    pub fn around(&self, square: usize) -> NeighbourSummaries {
        NeighbourSummaries::of(square, &self.summaries, self.row_length as usize)
    }

    /// Starts to bring a square and those above and below it into the cache.
    #[inline]
    pub fn prefetch_around(&self, square: u32) {
        for square in [square - self.row_length, square, square + self.row_length] {
            prefetch(&self.summaries, square as usize);
            prefetch(&self.details, square as usize);
        }
    }

    #[inline]
    pub fn enter(&mut self, organism: &PackedOrganism) {
        let square = organism.square as usize;
        self.summaries[square] += ONE + organism.colour.0;
        self.details[square].energy_sum = self.details[square].energy_sum.wrapping_add(organism.energy);
    }

    #[inline]
    pub fn leave(&mut self, organism: &PackedOrganism) {
        let square = organism.square as usize;
        self.summaries[square] -= ONE + organism.colour.0;
        self.details[square].energy_sum = self.details[square].energy_sum.wrapping_sub(organism.energy);
    }

    #[inline]
    pub fn set_food(&mut self, square: usize, units: u32) {
        let before = std::mem::replace(&mut self.details[square].food, units);
        self.total_food = self.total_food - u64::from(before) + u64::from(units);
        if (before == 0) != (units == 0) {
            self.summaries[square] ^= HAS_FOOD;
            self.food_search.toggle(self.position(square));
        }
    }

    /// The square with food that is nearest `from`, or a random one of those that tie.
    pub fn nearest_food(&mut self, from: Position, dice: &mut Dice) -> Option<Position> {
        if self.total_food == 0 {
            return None;
        }
        let row_length = i64::from(self.row_length);
        let has_food = |at: Position| {
            let summary = self.summaries.get(((at.y + 1) * row_length + at.x + 1) as usize);
            (0..row_length - 2).contains(&at.x) && summary.is_some_and(|summary| summary & HAS_FOOD != 0)
        };
        dice.pick(self.food_search.nearest(from, has_food))
    }
}
