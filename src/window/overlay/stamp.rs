//! The cells in hand, which follow the pointer until they are placed.

use std::sync::Arc;

use crate::{
    grid::{Point, Rect, Surface},
    models::life::pattern::{Blocks, PasteMode, library},
    window::runner::{Placing, Reshape, Snapshot},
};

/// Its cells have their top-left corner at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub title: String,
    pub cells: Arc<Blocks>,
    pub bounds: Rect,
    /// Its square that is under the pointer.
    grip: Point,
}

impl Stamp {
    pub fn new(title: &str, cells: &Blocks) -> Self {
        let cells = cells.normalised();
        let bounds = cells.bounds().unwrap_or_default();
        Self { title: title.to_owned(), bounds, grip: bounds.centre(), cells: Arc::new(cells) }
    }

    pub fn of(entry: &library::LibraryEntry) -> Self {
        Self::new(&entry.title, &entry.pattern.cells.to_blocks().unwrap_or_default())
    }

    /// Cells that would die out, or that can't run alone, aren't advanced.
    pub fn reshape(&mut self, reshape: Reshape, snapshot: &Snapshot) {
        match reshape {
            Reshape::Move(by) => self.grip = self.grip - by,
            Reshape::Turn(turn) => *self = Self::new(&self.title, &turn.cells(&self.cells, self.bounds)),
            Reshape::Advance => {
                let next = snapshot
                    .patterns()
                    .map(|life| life.advanced((*self.cells).clone(), Surface::PLANE, &snapshot.tick));
                if let Some(Ok(next)) = next
                    && let Some(bounds) = next.bounds()
                {
                    *self = Self { grip: self.grip - bounds.corner(), ..Self::new(&self.title, &next) };
                }
            }
            Reshape::AdvanceOutside | Reshape::Shrink => {}
        }
    }

    /// How it lands when the pointer is on a square.
    pub fn over(&self, square: Point, mode: PasteMode) -> Placing {
        Placing { cells: self.cells.clone(), rect: self.bounds.moved(square - self.grip), mode }
    }
}
