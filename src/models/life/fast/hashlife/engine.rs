//! HashLife as a [`LifeEngine`].

use num_bigint::BigUint;

use super::{HashLife, node::LeafKind};
use crate::{
    grid::{Point, Rect, View},
    models::life::fast::{Advanced, EngineError, LifeEngine},
    models::life::pattern::tree::{Quadtree, StateQuadtree, WritableQuadtree},
    models::life::pattern::{Blocks, Cells},
    sim::Stop,
};

/// With more cells than this, a 64×64 square is smaller as a block than as a tree.
const CROWDED_BLOCK: u32 = 64;

impl LifeEngine for HashLife {
    fn name(&self) -> &'static str {
        "hashlife"
    }

    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced {
        let (mut remaining, mut error) = (generations.clone(), None);
        while remaining != BigUint::ZERO && error.is_none() {
            match self.leap(&remaining, u64::MAX, stop) {
                Ok(Some(span)) => remaining -= span,
                Ok(None) => break,
                Err(failure) => error = Some(failure),
            }
        }
        Advanced { generations: generations - remaining, error }
    }

    fn population(&self) -> BigUint {
        self.store.population(self.root.id, self.root.level)
    }

    fn holds_at_most(&self, cells: u64) -> bool {
        match self.store.kind {
            LeafKind::States { counted: 1 } => self.store.holds_at_most(self.root, Rect::EVERYWHERE, cells),
            _ => self.population() <= cells.into(),
        }
    }

    fn bounds(&self) -> Option<Rect> {
        self.store.bounds_of(self.root)
    }

    fn cells(&self) -> Cells {
        let (blocks, different) = self.store.count_blocks(self.root);
        let is_chaotic = different > blocks / 2 && self.population() / CROWDED_BLOCK > blocks.into();
        let flat = is_chaotic.then(|| self.cells_for_tiles().ok()).flatten();
        flat.unwrap_or_else(|| Cells::Tree(self.store.to_tree(self.root)))
    }

    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError> {
        self.store.to_blocks(self.root, rect, rect.corner()).ok_or(EngineError::TooLargeToCopy)
    }

    fn clear(&mut self, rect: Rect) -> Result<(), EngineError> {
        self.edit(|store, root| store.erase(root, rect, true))
    }

    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError> {
        self.edit(|store, root| store.stamp(root, at, cells))
    }

    fn draw(&self, view: View, raster: &mut [u8]) {
        self.store.draw(self.root, view, raster);
    }
}
