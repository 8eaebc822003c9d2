//! The two ways of holding tiles, and copying cells between them and [`Blocks`], whose squares needn't line up.

use super::{
    dense::Dense,
    lattice::{Lattice, TilePlace},
    patch::{self, Patch, SIDE},
    sparse::Sparse,
};
use crate::{
    grid::{Point, Rect},
    models::life::fast::EngineError,
    models::life::pattern::{Block, Blocks},
};

#[allow(clippy::large_enum_variant, reason = "there is only one, and it is boxed with its engine")]
pub enum TileStorage {
    Sparse(Sparse),
    Dense(Dense),
}

impl TileStorage {
    pub fn population(&self) -> u64 {
        match self {
            Self::Sparse(sparse) => sparse.population(),
            Self::Dense(dense) => dense.population(),
        }
    }

    /// Shows the layers of every tile that meets `rect` and isn't empty, in no particular order.
    pub fn read(&self, rect: Rect, show: impl FnMut(TilePlace, &[Patch])) {
        match self {
            Self::Sparse(sparse) => sparse.read(rect, show),
            Self::Dense(dense) => dense.read(rect, show),
        }
    }

    /// Gives the `cells` of the tile at `place` a new state. Only the first of several paints on tiles that
    /// hold cells can fail.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, state: u8) -> Result<(), EngineError> {
        match self {
            Self::Sparse(sparse) => return sparse.paint(place, cells, state),
            Self::Dense(dense) => dense.paint(place, cells, state == 1),
        }
        Ok(())
    }
}

/// Cuts `cells`, with their origin moved to `at`, into pieces that each have one tile and one state.
pub fn cut(
    lattice: &Lattice,
    at: Point,
    cells: &Blocks,
    mut take: impl FnMut(TilePlace, &Patch, u8) -> Result<(), EngineError>,
) -> Result<(), EngineError> {
    let offset = at - lattice.origin;
    let (dx, dy) = (offset.x.rem_euclid(SIDE as i128) as usize, offset.y.rem_euclid(SIDE as i128) as usize);
    for (column, row, block) in cells.blocks() {
        let corner = at + Point::new(i128::from(column) * 64 - dx as i128, i128::from(row) * 64 - dy as i128);
        let mut rows = [0; 3 * SIDE];
        rows[dy..dy + 64].copy_from_slice(block);
        for top in (0..dy + 64).step_by(SIDE) {
            let rows = &rows[top..top + SIDE];
            for left in (0..dx + 64).step_by(SIDE) {
                let (east, west) = (dx.saturating_sub(left), left.saturating_sub(dx));
                let piece = Patch::from_rows(|y| (rows[y] << east >> west) as u32);
                if !piece.is_empty() {
                    take(lattice.place(corner + Point::new(left as i128, top as i128))?, &piece, 1)?;
                }
            }
        }
    }
    for (x, y, state) in cells.dying() {
        let point = at + Point::new(x.into(), y.into());
        let place = lattice.place(point)?;
        take(place, &Patch::covering(Rect::at(point - lattice.rect(place).corner())), state)?;
    }
    Ok(())
}

/// The cells of `rect`, with `origin` moved to the origin.
pub fn gather(
    storage: &TileStorage,
    lattice: &Lattice,
    rect: Rect,
    origin: Point,
) -> Result<Blocks, EngineError> {
    let mut blocks = Ok(Blocks::default());
    storage.read(rect, |place, layers| {
        let corner = lattice.rect(place).corner();
        let inside = Patch::covering(rect.moved(Point::ORIGIN - corner));
        let cells = Patch::occupied(layers).merge(&inside, |cells, inside| cells & inside);
        let (Ok(gathered), Some(bounds)) = (&mut blocks, cells.bounds()) else { return };
        let (corner, bounds) = (corner - origin, bounds.moved(corner - origin));
        if bounds.intersection(Blocks::RANGE) != bounds {
            blocks = Err(EngineError::TooFarForTiles);
            return;
        }
        let (left, top) = (corner.x as i64, corner.y as i64);
        add_live(gathered, left, top, &cells.merge(&layers[0], |cells, live| cells & live));
        if layers.len() > 1 {
            for (x, y) in cells.merge(&layers[0], |cells, live| cells & !live).cells() {
                gathered.set(left + x as i64, top + y as i64, patch::state(layers, x, y));
            }
        }
    });
    blocks
}

/// Adds a patch whose top-left cell is at `(left, top)`.
fn add_live(blocks: &mut Blocks, left: i64, top: i64, patch: &Patch) {
    let last = SIDE as i64 - 1;
    for row in top >> 6..=(top + last) >> 6 {
        for column in left >> 6..=(left + last) >> 6 {
            let (dx, dy) = (left - column * 64, top - row * 64);
            let mut block: Block = [0; 64];
            for y in dy.max(0)..=(dy + last).min(63) {
                block[y as usize] = u64::from(patch.row((y - dy) as usize)) << dx.max(0) >> (-dx).max(0);
            }
            blocks.add_block(column, row, &block);
        }
    }
}
