//! The squares of the arrays, which hold all that a neighbour can see of a creature.

use crate::{
    grid::Size,
    sim::{
        Dice, Position, memory,
        side_choice::{FACES, chosen_side},
    },
};

/// Added to [`Tenant::kind`] when it is caught.
pub const CAUGHT: u8 = 16;

/// A square, and who is on it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Tenant {
    /// Speed and shade. They mean nothing on an empty square.
    pub genes: [u8; 2],
    /// 0 for nobody, or else one more than its species' id.
    pub kind: u8,
    /// The sides on which the square is at the board's edge.
    edges: u8,
}

impl Tenant {
    /// The id of its species. The mask takes off [`CAUGHT`], and spares a check of bounds.
    #[inline]
    pub fn species(self) -> usize {
        usize::from(self.kind.wrapping_sub(1) & 7)
    }

    #[inline]
    pub fn move_in(&mut self, kind: u8, genes: [u8; 2]) {
        (self.kind, self.genes) = (kind, genes);
    }
}

/// The board's shape. A square is named by its place in reading order.
pub struct Torus {
    size: Size,
    /// By a square's edges, how far on its neighbours to the north, east, south and west are, and then 0 for staying.
    steps: [[i32; 8]; 16],
}

impl Torus {
    pub fn new(size: Size) -> Self {
        let (width, area) = (size.width as i32, size.area() as i32);
        let (inside, round) = ([-width, 1, width, -1], [area - width, 1 - width, width - area, width - 1]);
        let step = |edges: usize, side: usize| {
            let steps = if edges >> side & 1 == 1 { round } else { inside };
            steps.get(side).copied().unwrap_or(0)
        };
        Self { size, steps: std::array::from_fn(|edges| std::array::from_fn(|side| step(edges, side))) }
    }

    /// Every square, with nobody on it.
    pub fn empty_squares(&self) -> Vec<Tenant> {
        let (width, area) = (self.size.width as usize, self.size.area() as usize);
        let mut squares = memory::filled(Tenant::default(), area);
        squares[..width].iter_mut().for_each(|north| north.edges |= 1);
        squares[width - 1..].iter_mut().step_by(width).for_each(|east| east.edges |= 2);
        squares[area - width..].iter_mut().for_each(|south| south.edges |= 4);
        squares.iter_mut().step_by(width).for_each(|west| west.edges |= 8);
        squares
    }

    #[inline]
    pub fn square(&self, at: Position) -> usize {
        at.y as usize * self.size.width as usize + at.x as usize
    }

    #[inline]
    pub fn position(&self, square: usize) -> Position {
        Position::new((square as u32 % self.size.width).into(), (square as u32 / self.size.width).into())
    }

    /// A bit for each side of a square on which the neighbour's kind is wanted.
    #[inline(always)]
    pub fn sides(&self, squares: &[Tenant], square: usize, is_wanted: impl Fn(u8) -> bool) -> usize {
        let bit =
            |side: usize| usize::from(is_wanted(squares[self.beside(squares, square, side)].kind)) << side;
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    /// The neighbour that a face chooses among `sides`, or the square itself if it chooses none.
    #[inline(always)]
    pub fn chosen(&self, squares: &[Tenant], square: usize, sides: usize, face: usize) -> usize {
        self.beside(squares, square, chosen_side(sides, face))
    }

    /// A random one of the neighbours whose kind has its bit in `kinds`.
    #[inline(always)]
    pub fn pick(&self, squares: &[Tenant], square: usize, kinds: u32, dice: &mut Dice) -> Option<usize> {
        let sides = self.sides(squares, square, |kind| kinds.wrapping_shr(kind.into()) & 1 == 1);
        (sides != 0).then(|| self.chosen(squares, square, sides, dice.below(FACES)))
    }

    #[inline(always)]
    fn beside(&self, squares: &[Tenant], square: usize, side: usize) -> usize {
        square.wrapping_add_signed(self.steps[usize::from(squares[square].edges & 15)][side & 7] as isize)
    }

    /// Starts to bring a square and its neighbours into the cache.
    #[inline]
    pub fn prefetch_around(&self, squares: &[Tenant], square: usize) {
        let width = self.size.width as usize;
        for square in [square.wrapping_sub(width), square, square + width] {
            memory::prefetch(squares, square);
        }
    }
}
