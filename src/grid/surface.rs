//! The surface that Life is played on.

use super::{Point, Rect, Size};

/// What lies past the end of a bounded side. All but the first two need both sides bounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edges {
    /// The opposite end.
    #[default]
    Torus,
    /// Squares that stay dead.
    Walls,
    /// As a torus, but what leaves by the bottom comes back further `east`, and what leaves by the right further
    /// `south`. One of the two is 0.
    Shifted { east: i32, south: i32 },
    /// As a torus, but mirrored across the top and bottom, or else across the left and right.
    Klein { twists_sides: bool, is_shifted: bool },
    /// Mirrored across both pairs of edges.
    CrossSurface,
    /// The top is joined to the left, and the bottom to the right. The board is square.
    Sphere,
}

impl Edges {
    /// Whether it is a torus or has walls.
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Torus | Self::Walls)
    }
}

/// A bounded board, the plane, or a band that is bounded one way only.
///
/// A side of `n` squares runs from `-(n / 2)`, so a board is centred on the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// `None` is unbounded. Never zero.
    pub width: Option<u32>,
    /// `None` is unbounded. Never zero.
    pub height: Option<u32>,
    pub edges: Edges,
}

impl Surface {
    pub const PLANE: Self = Self { width: None, height: None, edges: Edges::Torus };

    pub const fn bounded(size: Size, edges: Edges) -> Self {
        Self { width: Some(size.width), height: Some(size.height), edges }
    }

    pub const fn is_plane(self) -> bool {
        self.width.is_none() && self.height.is_none()
    }

    /// The size, if both sides are bounded.
    pub fn size(self) -> Option<Size> {
        Some(Size::new(self.width?, self.height?))
    }

    /// The squares of the board; an unbounded side spans [`Rect::EVERYWHERE`].
    pub fn rect(self) -> Rect {
        let span = |side: Option<u32>| match side.map(i128::from) {
            Some(side) => (-(side / 2), side - side / 2),
            None => (Rect::EVERYWHERE.left, Rect::EVERYWHERE.right),
        };
        let ((left, right), (top, bottom)) = (span(self.width), span(self.height));
        Rect { left, top, right, bottom }
    }

    /// The square that `point` stands for: itself, the one that a join leads to, or none past a wall.
    pub fn locate(self, point: Point) -> Option<Point> {
        let rect = self.rect();
        let ((across, x), (down, y)) = (laps(point.x, self.width), laps(point.y, self.height));
        let mirrored =
            |laps: i128, value: i128, ends: i128| if laps & 1 == 1 { ends - 1 - value } else { value };
        let (x, y) = match self.edges {
            _ if (across, down) == (0, 0) => return Some(point),
            Edges::Walls => return None,
            Edges::Torus => (x, y),
            Edges::Shifted { east, south } => {
                let shift = |laps: i128, by: i32| laps.checked_mul(by.into());
                (x + shift(down, east)? % rect.width(), y + shift(across, south)? % rect.height())
            }
            Edges::Klein { twists_sides: false, is_shifted } => {
                (mirrored(down, x, rect.left + rect.right - i128::from(is_shifted)), y)
            }
            Edges::Klein { twists_sides: true, is_shifted } => {
                (x, mirrored(across, y, rect.top + rect.bottom - i128::from(is_shifted)))
            }
            Edges::CrossSurface => {
                (mirrored(down, x, rect.left + rect.right), mirrored(across, y, rect.top + rect.bottom))
            }
            Edges::Sphere => {
                let (x, y) =
                    (mirrored(across, x, rect.left + rect.right), mirrored(down, y, rect.top + rect.bottom));
                if across == 0 || down == 0 { (y, x) } else { (x, y) }
            }
        };
        Some(Point::new(laps(x, self.width).1, laps(y, self.height).1))
    }

    /// The squares just outside the board that stand for a square on it. Only one at an edge has any.
    pub fn images(self, point: Point) -> impl Iterator<Item = Point> {
        let is_at_edge = !self.is_plane() && !self.rect().grown(-1).contains(point);
        let candidates = is_at_edge.then(|| self.rim_squares_for(point)).into_iter().flatten();
        candidates.filter(move |&image| self.locate(image) == Some(point))
    }

    /// The squares of the rim that could stand for a square: one on each side, and the corners.
    fn rim_squares_for(self, point: Point) -> [Point; 8] {
        let (rect, Point { x, y }) = (self.rect(), point);
        let mirror = |is_shifted: bool| {
            let ends = Point::new(rect.left + rect.right, rect.top + rect.bottom);
            ends - point - Point::new(1 + i128::from(is_shifted), 1 + i128::from(is_shifted))
        };
        // How far along the top, bottom, left and right it would lie.
        let [top, bottom, left, right] = match self.edges {
            Edges::Torus | Edges::Walls => [x, x, y, y],
            Edges::Shifted { east, south } => {
                let (east, south) = (i128::from(east), i128::from(south));
                [x + east, x - east, y + south, y - south]
            }
            Edges::Klein { twists_sides: false, is_shifted } => {
                [mirror(is_shifted).x, mirror(is_shifted).x, y, y]
            }
            Edges::Klein { twists_sides: true, is_shifted } => {
                [x, x, mirror(is_shifted).y, mirror(is_shifted).y]
            }
            Edges::CrossSurface => [mirror(false).x, mirror(false).x, mirror(false).y, mirror(false).y],
            Edges::Sphere => [y, y, x, x],
        };
        let (across, down) = (|x| laps(x, self.width).1, |y| laps(y, self.height).1);
        let (west, north, east, south) = (rect.left - 1, rect.top - 1, rect.right, rect.bottom);
        let candidates = [
            (across(top), north),
            (across(bottom), south),
            (west, down(left)),
            (east, down(right)),
            (west, north),
            (east, north),
            (west, south),
            (east, south),
        ];
        candidates.map(|(x, y)| Point::new(x, y))
    }

    /// The parts of the board that a rectangle covers, each with the shift that carries it into the rectangle. Only
    /// a plain torus wraps.
    pub fn pieces(self, rect: Rect) -> impl Iterator<Item = (Rect, Point)> {
        let (whole, wraps) = (self.rect(), self.edges == Edges::Torus);
        let shifts = move |side: Option<u32>, from: i128, to: i128| {
            let side = side.filter(|_| wraps);
            let first = laps(from, side).0;
            // Six laps cover a shape and its margins, even on a torus one cell wide.
            (first..=laps(to - 1, side).0.min(first + 6)).map(move |lap| lap * i128::from(side.unwrap_or(0)))
        };
        let row = move |y| shifts(self.width, rect.left, rect.right).map(move |x| Point::new(x, y));
        let piece = move |shift: Point| (rect.moved(-shift).intersection(whole), shift);
        shifts(self.height, rect.top, rect.bottom)
            .flat_map(row)
            .map(piece)
            .filter(|(piece, _)| !piece.is_empty())
    }
}

/// How many whole sides past the board a coordinate is, and what is left of it.
fn laps(value: i128, side: Option<u32>) -> (i128, i128) {
    let Some(side) = side.map(i128::from) else { return (0, value) };
    let offset = value + side / 2;
    // Dividing such wide numbers is slow, and seldom needed.
    let laps = match offset {
        _ if offset < -side || offset >= 2 * side => offset.div_euclid(side),
        ..0 => -1,
        _ => (offset >= side).into(),
    };
    (laps, value - laps * side)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A board of lettered squares, with the ring of squares around it.
    fn picture(width: u32, height: u32, edges: Edges) -> String {
        let board = Surface::bounded(Size::new(width, height), edges);
        let (rect, ring) = (board.rect(), board.rect().grown(1));
        for square in rect.points() {
            let expected = ring.points().filter(|&at| at != square && board.locate(at) == Some(square));
            let found: Vec<_> = board.images(square).collect();
            assert!(expected.inspect(|image| assert!(found.contains(image))).count() == found.len());
        }
        let letter = |at| {
            let index = rect.points().position(|square| board.locate(at) == Some(square));
            index.map_or('.', |index| (b'A' + index as u8) as char)
        };
        let letters: Vec<_> = ring.points().map(letter).collect();
        letters.chunks(width as usize + 2).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_surface_joins_its_edges_in_its_own_way() {
        let klein = |twists_sides, is_shifted| Edges::Klein { twists_sides, is_shifted };
        assert_eq!(picture(3, 2, Edges::Walls), "..... .ABC. .DEF. .....");
        assert_eq!(picture(3, 2, Edges::Torus), "FDEFD CABCA FDEFD CABCA");
        assert_eq!(picture(1, 1, Edges::Torus), "AAA AAA AAA");
        assert_eq!(picture(3, 2, Edges::Shifted { east: 1, south: 0 }), "EFDEF CABCA FDEFD ABCAB");
        assert_eq!(picture(2, 3, Edges::Shifted { east: 0, south: -1 }), "BEFC DABE FCDA BEFC DABE");
        assert_eq!(picture(3, 2, klein(false, false)), "DFEDF CABCA FDEFD ACBAC");
        assert_eq!(picture(3, 2, klein(true, false)), "CDEFA FABCD CDEFA FABCD");
        assert_eq!(picture(4, 2, klein(false, true)), "HGFEHG DABCDA HEFGHE DCBADC");
        assert_eq!(picture(3, 2, Edges::CrossSurface), "AFEDC FABCD CDEFA DCBAF");
        assert_eq!(picture(2, 2, Edges::Sphere), "AACB AABC BCDD CBDD");
    }
}
