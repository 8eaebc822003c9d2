//! The squares of the arrays, which hold all that a neighbour can see of a creature.

use crate::{
    grid::Size,
    sim::{Dice, memory::prefetch},
};

/// Added to [`Tenant::kind`] when it is caught.
pub const CAUGHT: u8 = 16;

/// What is on a square.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Tenant {
    /// 0 for nobody, or else one more than its species' id.
    pub kind: u8,
    /// Speed and shade.
    pub genes: [u8; 2],
}

impl Tenant {
    /// The id of its species. The mask takes off [`CAUGHT`], and spares a check of bounds.
    #[inline]
    pub fn species(self) -> usize {
        usize::from(self.kind.wrapping_sub(1) & 7)
    }
}

/// A column and a row.
pub type Spot = [u16; 2];

/// For each set of sides, with bits for north, east, south and west: its members in order, and then their number.
const MEMBERS: [[u8; 5]; 16] = {
    let (mut table, mut entry) = ([[0; 5]; 16], 0);
    while entry < 16 * 4 {
        let (sides, side) = (entry / 4, entry % 4);
        if sides >> side & 1 == 1 {
            table[sides][table[sides][4] as usize] = side as u8;
            table[sides][4] += 1;
        }
        entry += 1;
    }
    table
};

/// The board's shape.
#[derive(Clone, Copy)]
pub struct Torus {
    width: usize,
    last: Spot,
}

impl Torus {
    pub fn new(size: Size) -> Self {
        Self { width: size.width as usize, last: [size.width, size.height].map(|side| (side - 1) as u16) }
    }

    /// Its place in reading order.
    #[inline]
    pub fn index(self, [x, y]: Spot) -> usize {
        usize::from(y) * self.width + usize::from(x)
    }

    #[inline]
    pub fn around(self, [x, y]: Spot) -> [Spot; 4] {
        let before = |along: u16, last| if along == 0 { last } else { along - 1 };
        let after = |along: u16, last| if along == last { 0 } else { along + 1 };
        let [right, bottom] = self.last;
        [[x, before(y, bottom)], [after(x, right), y], [x, after(y, bottom)], [before(x, right), y]]
    }

    /// A random one of the squares `around` whose kind has its bit in `kinds`.
    #[inline(always)]
    pub fn pick(self, squares: &[Tenant], around: [Spot; 4], kinds: u32, dice: &mut Dice) -> Option<Spot> {
        let bit =
            |side: usize| (kinds.wrapping_shr(squares[self.index(around[side])].kind.into()) & 1) << side;
        let members = MEMBERS[(bit(0) | bit(1) | bit(2) | bit(3)) as usize];
        (members[4] > 0).then(|| around[usize::from(members[dice.below(members[4].into()) & 3] & 3)])
    }

    /// Starts to bring a square and its neighbours into the cache.
    #[inline]
    pub fn prefetch_around(self, squares: &[Tenant], spot: Spot) {
        let index = self.index(spot);
        for index in [index.wrapping_sub(self.width), index, index + self.width] {
            prefetch(squares, index);
        }
    }
}
