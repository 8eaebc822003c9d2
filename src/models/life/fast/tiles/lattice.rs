//! How a board is cut into tiles.

use super::patch::SIDE;
use crate::{
    grid::{Edges, Point, Rect, Surface},
    models::life::fast::EngineError,
    models::life::pattern::Blocks,
};

const SHIFT: u32 = SIDE.ilog2();

/// Where a tile lies, counted in tiles from the top-left corner of the board, or from the origin on an
/// unbounded side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TilePlace {
    pub column: i64,
    pub row: i64,
}

/// The tiles of a board. On a bounded side the last one may be cut short.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub board: Surface,
    /// The top-left cell of the tile at column 0 and row 0.
    pub origin: Point,
    /// The squares that may hold a cell.
    room: Rect,
}

impl Lattice {
    pub fn new(board: Surface) -> Self {
        let rect = board.rect();
        let origin = Point::new(board.width.map_or(0, |_| rect.left), board.height.map_or(0, |_| rect.top));
        Self { board, origin, room: rect.intersection(Blocks::RANGE) }
    }

    /// The whole square of a tile, even if it is cut short.
    pub fn rect(&self, place: TilePlace) -> Rect {
        let offset = Point::new(i128::from(place.column) << SHIFT, i128::from(place.row) << SHIFT);
        Rect::new(self.origin + offset, SIDE as i128, SIDE as i128)
    }

    /// The squares of all the tiles that meet `rect`.
    pub fn whole_tiles(&self, rect: Rect) -> Rect {
        let span = self.span(rect);
        let corner = TilePlace { column: span.left as i64, row: span.top as i64 };
        Rect::new(self.rect(corner).corner(), span.width() << SHIFT, span.height() << SHIFT)
    }

    /// The place of the tile that holds `point`.
    pub fn place(&self, point: Point) -> Result<TilePlace, EngineError> {
        let Point { x, y } = point - self.origin;
        if self.room.contains(point) {
            Ok(TilePlace { column: (x >> SHIFT) as i64, row: (y >> SHIFT) as i64 })
        } else {
            Err(EngineError::TooFarForTiles)
        }
    }

    /// The tiles that meet `rect`, as a rectangle of columns and rows.
    pub fn span(&self, rect: Rect) -> Rect {
        let rect = rect.intersection(self.room);
        if rect.is_empty() {
            return Rect::default();
        }
        let (first, last) =
            (rect.corner() - self.origin, Point::new(rect.right - 1, rect.bottom - 1) - self.origin);
        Rect {
            left: first.x >> SHIFT,
            top: first.y >> SHIFT,
            right: (last.x >> SHIFT) + 1,
            bottom: (last.y >> SHIFT) + 1,
        }
    }

    /// The places of the tiles that meet `rect`, in reading order.
    pub fn places(&self, rect: Rect) -> impl Iterator<Item = TilePlace> + use<> {
        self.span(rect).points().map(|point| TilePlace { column: point.x as i64, row: point.y as i64 })
    }

    /// The place one step away, which is none past a wall.
    #[inline]
    pub fn neighbour(&self, place: TilePlace, (dx, dy): (i64, i64)) -> Option<TilePlace> {
        let along = |index: i64, side: Option<u32>| {
            let Some(side) = side else { return Some(index) };
            let count = i64::from(side.div_ceil(SIDE as u32));
            match self.board.edges {
                _ if (0..count).contains(&index) => Some(index),
                Edges::Torus => Some(if index < 0 { count - 1 } else { 0 }),
                _ => None,
            }
        };
        Some(TilePlace {
            column: along(place.column + dx, self.board.width)?,
            row: along(place.row + dy, self.board.height)?,
        })
    }

    /// Whether any tile [is ragged](Self::is_ragged).
    #[inline]
    pub fn has_ragged(&self) -> bool {
        [self.board.width, self.board.height]
            .into_iter()
            .flatten()
            .any(|side| !side.is_multiple_of(SIDE as u32))
    }

    /// Whether the board cuts short the tile at `place`, or the one to its west or north.
    #[inline]
    pub fn is_ragged(&self, place: TilePlace) -> bool {
        let along = |index: i64, side: Option<u32>| {
            side.is_some_and(|side| {
                let at_an_end =
                    index == i64::from(side >> SHIFT) || index == 0 && self.board.edges == Edges::Torus;
                at_an_end && !side.is_multiple_of(SIDE as u32)
            })
        };
        along(place.column, self.board.width) || along(place.row, self.board.height)
    }

    /// Whether the tile at `place` is within [`Blocks::RANGE`].
    #[inline]
    pub fn is_in_range(place: TilePlace) -> bool {
        let range = (Blocks::RANGE.left >> SHIFT) as i64..(Blocks::RANGE.right >> SHIFT) as i64;
        range.contains(&place.column) && range.contains(&place.row)
    }

    /// How many columns and rows of a tile are on the board.
    #[inline]
    pub fn extent(&self, place: TilePlace) -> (usize, usize) {
        let along = |index: i64, side: Option<u32>| {
            side.map_or(SIDE, |side| (i64::from(side) - (index << SHIFT)).min(SIDE as i64) as usize)
        };
        (along(place.column, self.board.width), along(place.row, self.board.height))
    }
}
