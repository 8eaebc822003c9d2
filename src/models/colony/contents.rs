//! What saving, drawing and editing ask of a colony, whichever engine holds it.

use super::components::Organism;
use crate::sim::{Position, Serial, SpeciesId};

/// The organisms and the food on the board. Every position given is on the board.
pub trait BoardContents {
    /// The living of each colour, and then the units of food.
    fn counts(&self) -> [u64; 6];

    /// Everyone, in no fixed order.
    fn organisms(&self) -> Box<dyn Iterator<Item = Organism> + '_>;

    /// Those on a square, elder first.
    fn organisms_at(&self, at: Position) -> [Option<Organism>; 2];

    /// How many organisms are on a square.
    fn count_at(&self, at: Position) -> usize;

    fn find(&self, serial: Serial) -> Option<Position>;

    /// Adds an organism that is younger than all the others, on a square that has room.
    fn place(&mut self, organism: Organism);

    /// Takes the organisms of a colour, or of any, off a square.
    fn remove(&mut self, colour: Option<SpeciesId>, at: Position);

    fn food_at(&self, at: Position) -> u32;

    fn set_food(&mut self, at: Position, units: u32);
}
