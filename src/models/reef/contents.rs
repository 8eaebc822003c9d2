//! What saving, drawing and editing ask of a reef's animals, whichever engine holds them.

use std::borrow::Cow;

use super::{components::Animal, genes::GeneCounts};
use crate::sim::Position;

/// Every position given is on the board.
pub trait ReefContents {
    /// By species.
    fn gene_counts(&self) -> Cow<'_, [GeneCounts]>;

    /// Everyone, in the order that the next tick shuffles.
    fn animals(&self) -> Box<dyn Iterator<Item = Animal> + '_>;

    fn animal_at(&self, at: Position) -> Option<Animal>;

    fn is_vacant(&self, at: Position) -> bool;

    /// Adds an animal on a vacant square, after all the others.
    fn place(&mut self, animal: Animal);

    /// Takes away the animal on a square that has one.
    fn remove(&mut self, at: Position);
}
