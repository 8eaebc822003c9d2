//! Drawing tiles into a raster.

use fearless_simd::{Level, dispatch};

use super::{
    lattice::Lattice,
    patch::{self, Patch, SIDE},
    storage::TileStorage,
};
use crate::grid::{Point, View};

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
