//! The unit in which cells are stored, read and written: 32×32 bits.

use std::array;

use crate::{grid::Rect, models::life::pattern::set_bits};

/// The side of a patch, in cells.
pub const SIDE: usize = 32;

/// One bit for each of 32×32 cells, a word a row with the leftmost cell in bit 0.
///
/// Rows are interleaved over four *quarters*: row `y` is lane `y / 4` of quarter `y % 4`. With a
/// quarter in each vector, the rows above and below are nearly always the same lanes of another vector.
///
/// A tile is a stack of patches, its *layers*. The first holds the live cells. Under a Generations rule the
/// others hold, lowest bit first, how long each cell has been dying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Patch(pub [[u32; 8]; 4]);

impl Patch {
    pub const EMPTY: Self = Self([[0; 8]; 4]);

    #[inline(always)]
    pub fn from_rows(mut row: impl FnMut(usize) -> u32) -> Self {
        let mut patch = Self::EMPTY;
        for y in 0..SIDE {
            *patch.row_mut(y) = row(y);
        }
        patch
    }

    /// The cells of `rect`, which is measured from the patch's corner and may reach past it.
    pub fn covering(rect: Rect) -> Self {
        let before = |end: i128| ((1_u64 << end.clamp(0, SIDE as i128)) - 1) as u32;
        let (columns, rows) =
            (before(rect.right) & !before(rect.left), before(rect.bottom) & !before(rect.top));
        Self::from_rows(|y| columns * (rows >> y & 1))
    }

    /// The cells of a tile that are not dead.
    #[inline(always)]
    pub fn occupied(layers: &[Self]) -> Self {
        layers[1..].iter().fold(layers[0], |all, layer| all.merge(layer, |a, b| a | b))
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % 4][y / 4]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % 4][y / 4]
    }

    #[inline(always)]
    pub fn merge(&self, other: &Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|k| array::from_fn(|lane| rows(self.0[k][lane], other.0[k][lane]))))
    }

    /// The columns that hold a cell.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        self.0.as_flattened().iter().fold(0, |all, row| all | row)
    }

    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    #[inline(always)]
    pub fn population(&self) -> u32 {
        (0..SIDE / 2).map(|index| self.word(index).count_ones()).sum()
    }

    /// Two rows at once, in storage order.
    #[inline(always)]
    pub fn word(&self, index: usize) -> u64 {
        let rows = self.0.as_flattened();
        u64::from(rows[2 * index]) | u64::from(rows[2 * index + 1]) << 32
    }

    /// The smallest rectangle that holds every cell, measured from the patch's corner.
    pub fn bounds(&self) -> Option<Rect> {
        let columns = self.columns();
        Some(Rect {
            left: columns.trailing_zeros().into(),
            top: (0..SIDE).find(|&y| self.row(y) != 0)? as i128,
            right: (u32::BITS - columns.leading_zeros()).into(),
            bottom: (0..SIDE).rfind(|&y| self.row(y) != 0)? as i128 + 1,
        })
    }

    /// Every cell, as `(x, y)`.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..SIDE).flat_map(|y| set_bits(self.row(y).into()).map(move |x| (x, y)))
    }
}

/// The layers in a tile under a rule of so many states.
pub fn layer_count(states: u16) -> usize {
    1 + (u16::BITS - (states - 2).leading_zeros()) as usize
}

/// The state of one cell of a tile.
pub fn state(layers: &[Patch], x: usize, y: usize) -> u8 {
    match layers.iter().rfold(0, |bits, layer| bits << 1 | layer.row(y) >> x & 1) {
        bits @ (0 | 1) => bits as u8,
        bits => (bits >> 1) as u8 + 1,
    }
}

/// Gives the `cells` of a tile a new state.
pub fn paint(layers: &mut [Patch], cells: &Patch, state: u8) {
    let bits = if state <= 1 { u32::from(state) } else { u32::from(state - 1) << 1 };
    for (index, layer) in layers.iter_mut().enumerate() {
        let fill = (bits >> index & 1).wrapping_neg();
        *layer = layer.merge(cells, |old, cells| old & !cells | cells & fill);
    }
}
