//! A dense board, and reading and painting it a tile at a time.

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

use super::{
    buffers::{BANDS, Buffers, DenseLayout},
    kernel,
};
use crate::{
    grid::Rect,
    models::life::fast::tiles::{
        lattice::{Lattice, TilePlace},
        patch::{Patch, SIDE},
    },
};

/// Some rows as they were a generation ago.
pub struct RowSample {
    start: usize,
    bytes: Vec<u8>,
}

pub struct Dense {
    pub(super) level: Level,
    lattice: Lattice,
    pub(super) layout: DenseLayout,
    pub(super) buffers: Buffers,
    /// Known if the last step counted and nothing has been painted since.
    pub(super) population: Option<u64>,
}

impl Dense {
    /// An empty board, if it is bounded, big enough for bands to pay, and fits in `memory`.
    pub fn new(level: Level, lattice: Lattice, memory: usize) -> Option<Self> {
        let size = lattice.board.size().filter(|size| size.width >= 32 && size.height >= 64)?;
        let layout =
            Some(DenseLayout::new(size, lattice.board.edges)).filter(|layout| layout.bytes() < memory / 2)?;
        Some(Self { level, lattice, layout, buffers: Buffers::new(layout.bytes())?, population: None })
    }

    pub fn bytes(&self) -> usize {
        2 * self.layout.bytes()
    }

    /// Keeps a tile's height of every band, to compare after the next step. Each `turn` takes other rows.
    pub fn sample(&self, turn: u64) -> RowSample {
        let DenseLayout { rows, stride, .. } = self.layout;
        let height = SIDE.min(rows);
        let start = (1 + (turn % (rows / height) as u64) as usize * height) * stride;
        RowSample { start, bytes: self.buffers.past()[start..][..height * stride].to_vec() }
    }

    /// The share of sampled tiles, in hundredths, that differ from two generations ago.
    pub fn activity(&self, sample: &RowSample) -> usize {
        let DenseLayout { width, stride, .. } = self.layout;
        let mut changes = vec![0; stride];
        for (old, new) in
            sample.bytes.chunks(stride).zip(self.buffers.present()[sample.start..].chunks(stride))
        {
            changes.iter_mut().zip(old.iter().zip(new)).for_each(|(change, (old, new))| *change |= old ^ new);
        }
        let tiles =
            changes[1..=width].chunks(SIDE).map(|tile| tile.iter().fold(0, |any, change| any | change));
        100 * tiles.map(|bands: u8| bands.count_ones() as usize).sum::<usize>()
            / (BANDS * width.div_ceil(SIDE))
    }

    pub fn population(&self) -> u64 {
        let DenseLayout { rows, stride, .. } = self.layout;
        let runs = self.buffers.present()[stride..][..rows * stride].chunks(self.layout.run * stride);
        self.population
            .unwrap_or_else(|| runs.map(|run| kernel::population(self.level, &self.layout, run)).sum())
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(TilePlace, &[Patch])) {
        for place in self.lattice.places(rect) {
            let patch = dispatch!(self.level, simd => self.gather(simd, place));
            if !patch.is_empty() {
                show(place, &[patch]);
            }
        }
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, place: TilePlace) -> Patch {
        let (width, height) = self.lattice.extent(place);
        let (bytes, mut patch) = (&self.buffers.present()[1 + place.column as usize * SIDE..], Patch::EMPTY);
        for (y, (row, band)) in self.layout.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let cells = u8x32::from_slice(simd, &bytes[row..row + SIDE]) & band;
            *patch.row_mut(y) = !cells.simd_eq(0).to_bitmask() as u32 & !0 >> (SIDE - width);
        }
        patch
    }

    /// Makes the `cells` of the tile at `place` alive or dead.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, alive: bool) {
        self.population = None;
        dispatch!(self.level, simd => self.scatter(simd, place, cells, alive));
    }

    #[inline(always)]
    fn scatter<S: Simd>(&mut self, simd: S, place: TilePlace, cells: &Patch, alive: bool) {
        let (layout, bytes) = (self.layout, self.buffers.present_mut());
        let (left, height) = (place.column as usize * SIDE, self.lattice.extent(place).1);
        for (y, (row, band)) in layout.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let run = &mut bytes[row + 1 + left..][..SIDE];
            let old = u8x32::from_slice(simd, run);
            let new = if alive { old | band } else { old & !band };
            mask8x32::from_bitmask(simd, cells.row(y).into()).select(new, old).store_slice(run);
            if left == 0 || left + SIDE >= layout.width {
                layout.join_ends(&mut bytes[row..]);
            }
        }
    }
}
