//! Reading and writing the cells of a dense board.

use fearless_simd::{dispatch, mask8x32, prelude::*, u8x32};

use super::{Dense, layout::DenseLayout};
use crate::{
    grid::{Point, Rect},
    models::life::fast::tiles::lattice::TilePlace,
    models::life::fast::tiles::patch::{Patch, SIDE},
    models::life::pattern::Blocks,
};

impl Dense {
    /// The smallest rectangle that holds every cell.
    pub fn bounds(&self) -> Option<Rect> {
        let DenseLayout { width, rows, .. } = self.slabs.layout;
        let (mut columns, mut top, mut bottom) = (vec![0_u8; width], usize::MAX, 0);
        dispatch!(self.level, _ => for y in 0..rows {
            let mut bands = 0;
            for (column, &cells) in columns.iter_mut().zip(&self.slabs.row(y)[1..]) {
                (*column, bands) = (*column | cells, bands | cells);
            }
            if bands != 0 {
                top = top.min(bands.trailing_zeros() as usize * rows + y);
                bottom = bottom.max(bands.ilog2() as usize * rows + y + 1);
            }
        });
        let left = columns.iter().position(|&cells| cells != 0)?;
        let right = columns.iter().rposition(|&cells| cells != 0)? + 1;
        let [left, top, right, bottom] = [left, top, right, bottom].map(|side| side as i128);
        Some(Rect { left, top, right, bottom }.moved(self.rect.corner()))
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(TilePlace, &[Patch])) {
        for place in self.lattice.places(rect.intersection(self.rect)) {
            let patch = dispatch!(self.level, simd => self.gather(simd, place));
            if !patch.is_empty() {
                show(place, &[patch]);
            }
        }
    }

    /// The column and row of a tile's corner, counted from that of `rect`.
    #[inline(always)]
    fn corner_of(&self, place: TilePlace) -> (usize, usize) {
        let Point { x, y } = self.lattice.rect(place).corner() - self.rect.corner();
        (x as usize, y as usize)
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, place: TilePlace) -> Patch {
        let ((left, top), (width, height)) = (self.corner_of(place), self.lattice.extent(place));
        let (bytes, mut patch) = (&self.slabs.bytes()[1 + left..], Patch::EMPTY);
        let rows = self.slabs.layout.rows_from(top, self.slabs.lowered);
        for (y, (row, band)) in rows.take(height).enumerate() {
            let cells = u8x32::from_slice(simd, &bytes[row..row + SIDE]) & band;
            *patch.row_mut(y) = !cells.simd_eq(0).to_bitmask() as u32 & !0 >> (SIDE - width);
        }
        patch
    }

    /// Makes the `cells` of the tile at `place`, which is in `rect`, alive or dead.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, alive: bool) {
        (self.population, self.clearance) = (None, 0);
        dispatch!(self.level, simd => self.scatter(simd, place, cells, alive));
    }

    #[inline(always)]
    fn scatter<S: Simd>(&mut self, simd: S, place: TilePlace, cells: &Patch, alive: bool) {
        let ((left, top), (_, height)) = (self.corner_of(place), self.lattice.extent(place));
        let (layout, lowered, bytes) = (self.slabs.layout, self.slabs.lowered, self.slabs.bytes_mut());
        for (y, (row, band)) in layout.rows_from(top, lowered).take(height).enumerate() {
            set_band(simd, &mut bytes[row + 1 + left..][..SIDE], cells.row(y), band, alive);
            if left == 0 || left + SIDE >= layout.width {
                layout.join_ends(&mut bytes[row..]);
            }
        }
    }

    /// Adds live cells, with their origin moved to `at`. They must all be in `rect`.
    ///
    /// It goes along each row of cells, since the bytes of a block's rows lie too far apart to be fetched ahead.
    pub fn stamp(&mut self, at: Point, cells: &Blocks) {
        (self.population, self.clearance) = (None, 0);
        let corner = |column, row| at + Blocks::corner(column, row) - self.rect.corner();
        let blocks: Vec<_> =
            cells.blocks().map(|(column, row, block)| (corner(column, row), block)).collect();
        let (layout, lowered, bytes) = (self.slabs.layout, self.slabs.lowered, self.slabs.bytes_mut());
        for abreast in blocks.chunk_by(|(west, _), (east, _)| west.y == east.y) {
            let top = abreast[0].0.y;
            let lines = (-top).max(0) as usize..(self.rect.height() - top).min(64) as usize;
            dispatch!(self.level, simd => {
                for (y, (row, band)) in lines.zip(layout.rows_from(top.max(0) as usize, lowered)) {
                    let row = &mut bytes[row..][..layout.stride];
                    for &(Point { x, .. }, block) in abreast {
                        let (left, word) = ((x as isize).max(0) as usize, block[y] >> (-x as isize).max(0));
                        let (west, east) = row[1 + left..][..2 * SIDE].split_at_mut(SIDE);
                        set_band(simd, west, word as u32, band, true);
                        set_band(simd, east, (word >> SIDE) as u32, band, true);
                    }
                    layout.join_ends(row);
                }
            });
        }
    }
}

/// Makes some of 32 `cells` in one band alive or dead.
#[inline(always)]
fn set_band<S: Simd>(simd: S, bytes: &mut [u8], cells: u32, band: u8, alive: bool) {
    let old = u8x32::from_slice(simd, bytes);
    let new = if alive { old | band } else { old & !band };
    mask8x32::from_bitmask(simd, cells.into()).select(new, old).store_slice(bytes);
}
