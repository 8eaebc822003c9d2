//! The squares of a bounded board: an array of them, an area of them, and drawing them at random.

use std::ops::{Index, IndexMut};

use super::{Dice, Position};
use crate::grid::{Rect, Size};

/// One value for each square of a board whose top-left square is the origin.
#[derive(Clone, Debug)]
pub struct Squares<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Squares<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area() as usize] }
    }
}

impl<T> Squares<T> {
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        (0..self.size.width.into()).contains(&at.x) && (0..self.size.height.into()).contains(&at.y)
    }

    #[inline]
    fn offset(&self, at: Position) -> usize {
        at.y as usize * self.size.width as usize + at.x as usize
    }
}

/// For squares that are known to be on the board.
impl<T> Index<Position> for Squares<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Position) -> &T {
        &self.values[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Squares<T> {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.values[offset]
    }
}

/// The squares of a part of a bounded board, in reading order.
pub fn positions(rect: Rect) -> impl Iterator<Item = Position> {
    let (columns, rows) = (rect.left as i64..rect.right as i64, rect.top as i64..rect.bottom as i64);
    rows.flat_map(move |y| columns.clone().map(move |x| Position::new(x, y)))
}

/// A rectangle of squares on the board.
#[derive(Clone, Copy, Debug)]
pub struct Area(pub(crate) Rect);

impl Area {
    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Position> {
        positions(self.0)
    }
}

impl From<Size> for Area {
    /// The whole of a board.
    fn from(size: Size) -> Self {
        Self(size.into())
    }
}

/// The part of `count` that falls to `rect`, when it is spread evenly over a board.
pub fn share(count: u64, rect: Rect, board: Size) -> usize {
    (count.min(board.area()) * rect.area() as u64 / board.area()) as usize
}

/// Squares of a habitat, to be drawn at random and not put back.
pub struct Urn(Vec<[u16; 2]>);
const _: () = assert!(crate::limits::HABITAT_SIDE <= 1 << u16::BITS);

impl Urn {
    #[inline]
    pub fn draw(&mut self, dice: &mut Dice) -> Option<Position> {
        let [x, y] = (!self.0.is_empty()).then(|| self.0.swap_remove(dice.below(self.0.len())))?;
        Some(Position::new(x.into(), y.into()))
    }

    /// So many squares, or all that are left.
    pub fn draw_up_to(&mut self, count: usize, dice: &mut Dice) -> impl Iterator<Item = Position> + use<> {
        let drawn: Self = (0..count).map_while(|_| self.draw(dice)).collect();
        drawn.0.into_iter().map(|[x, y]| Position::new(x.into(), y.into()))
    }
}

impl FromIterator<Position> for Urn {
    fn from_iter<I: IntoIterator<Item = Position>>(squares: I) -> Self {
        Self(squares.into_iter().map(|at| [at.x as u16, at.y as u16]).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_lies_past_an_edge() {
        let squares = Squares::new(Size::new(3, 2), ());
        let on_board = positions(Rect::from(squares.size()).grown(1)).filter(|&at| squares.contains(at));
        assert!(on_board.eq(positions(squares.size().into())));
    }

    #[test]
    fn an_urn_gives_each_square_once() {
        let board = Rect::from(Size::new(5, 4));
        let (mut urn, mut dice) = (positions(board).collect::<Urn>(), Dice::new(1));
        let mut drawn: Vec<Position> = std::iter::from_fn(|| urn.draw(&mut dice)).collect();
        assert!(!positions(board).eq(drawn.iter().copied()));
        drawn.sort_by_key(|at| (at.y, at.x));
        assert!(positions(board).eq(drawn));
    }

    #[test]
    fn squares_drawn_together_are_those_drawn_singly() {
        let urn = || positions(Size::new(65_536, 2).into()).collect::<Urn>();
        let (mut singly, mut together, mut dice, mut same_dice) = (urn(), urn(), Dice::new(1), Dice::new(1));
        for count in [0, 7, usize::MAX] {
            let drawn: Vec<_> = std::iter::from_fn(|| singly.draw(&mut dice)).take(count).collect();
            assert!(together.draw_up_to(count, &mut same_dice).eq(drawn));
        }
    }
}
