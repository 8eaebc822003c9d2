//! The two ways of holding tiles, and copying their cells to and from [`Blocks`] and into a raster.

use fearless_simd::{Level, dispatch};

use super::{
    dense::Dense,
    lattice::{Lattice, TilePlace},
    patch::{self, Patch, SIDE},
    sparse::Sparse,
};
use crate::{
    grid::{Point, Rect, View},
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

    /// Kills the `cells` of the tile at `place`. Only the first of several calls on tiles that hold cells can fail.
    pub fn clear(&mut self, place: TilePlace, cells: &Patch) -> Result<(), EngineError> {
        match self {
            Self::Sparse(sparse) => return sparse.paint(place, cells, 0),
            Self::Dense(dense) => dense.paint(place, cells, false),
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
    for (x, y, state) in cells.higher() {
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

/// See [`LifeEngine::draw`](crate::models::life::fast::LifeEngine::draw).
pub fn draw(level: Level, storage: &TileStorage, lattice: &Lattice, view: View, raster: &mut [u8]) {
    let (rect, width) = (view.rect(), view.width as usize);
    let mut counts = vec![0; if view.shrink == 0 { 0 } else { view.texels() }];
    storage.read(rect, |place, layers| {
        let square = lattice.rect(place);
        let mut cells = Patch::occupied(layers);
        if square.intersection(rect) != square {
            let inside = Patch::covering(rect.moved(Point::ORIGIN - square.corner()));
            cells = cells.merge(&inside, |cells, inside| cells & inside);
        }
        let corner = square.corner() - view.corner;
        if view.shrink == 0 {
            for (x, y) in cells.cells() {
                let texel = (corner.y + y as i128) as usize * width + (corner.x + x as i128) as usize;
                raster[texel] = patch::state(layers, x, y);
            }
        } else if view.shrink < SIDE.ilog2() {
            dispatch!(level, _ => count_by_texel(&cells, corner, view, &mut counts));
        } else {
            let (x, y) = (corner.x.max(0) >> view.shrink, corner.y.max(0) >> view.shrink);
            let count = &mut counts[y as usize * width + x as usize];
            *count = count.saturating_add(dispatch!(level, _ => cells.population()));
        }
    });
    // Past this, any count is less than one 255th.
    let area_bits = (2 * view.shrink).min(48);
    for (texel, &count) in raster.iter_mut().zip(&counts) {
        *texel = ((u64::from(count) * 255 + (1 << area_bits) - 1) >> area_bits).min(255) as u8;
    }
}

/// Counts cells, all in view, into texels smaller than their patch. `corner` is measured from the view's.
#[inline(always)]
fn count_by_texel(cells: &Patch, corner: Point, view: View, counts: &mut [u32]) {
    let (left, top, side) = (corner.x as i64, corner.y as i64, 1 << view.shrink);
    for y in 0..SIDE {
        let first = ((top + y as i64) >> view.shrink) * i64::from(view.width) + (left >> view.shrink);
        let mut row = u64::from(cells.row(y)) << (left & (side - 1));
        while row != 0 {
            let texel = row.trailing_zeros() >> view.shrink;
            let under = ((1 << side) - 1) << (texel << view.shrink);
            counts[(first + i64::from(texel)) as usize] += (row & under).count_ones();
            row &= !under;
        }
    }
}
