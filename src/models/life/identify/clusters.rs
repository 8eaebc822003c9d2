//! Grouping cells that lie near each other.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    grid::{Point, Rect, Surface},
    models::life::pattern::{Blocks, Rule},
};

/// Cells as `(x, y, state)`.
pub type Cluster = Vec<(i64, i64, u8)>;

/// What counts as near: cells are put in squares of side `2^grain`, and squares within `reach` are joined.
#[derive(Clone, Copy)]
pub struct Nearness {
    pub grain: u32,
    pub reach: i64,
}

impl Nearness {
    /// Cells any further apart share no neighbour, so can't affect each other's next generation. A long range is
    /// rounded up.
    pub fn influence(rule: &Rule) -> Self {
        let grain = rule.range().ilog2().saturating_sub(2);
        Self { grain, reach: (2 * rule.range()).div_ceil(1 << grain).into() }
    }
}

/// The clusters, in the order of their first cells.
///
/// On a torus, which needs a grain of 0, one that lies across an edge is laid out whole, reaching past it.
pub fn clusters(cells: &Blocks, Nearness { grain, reach }: Nearness, board: Surface) -> Vec<Cluster> {
    let mut squares = FxHashMap::<(i64, i64), SmallVec<[_; 1]>>::default();
    cells.iter().for_each(|cell @ (x, y, _)| squares.entry((x >> grain, y >> grain)).or_default().push(cell));
    let mut clusters = Vec::new();
    for (x, y, _) in cells.iter() {
        let Some(mut cluster) = squares.remove(&(x >> grain, y >> grain)).map(SmallVec::into_vec) else {
            continue;
        };
        let mut frontier = vec![(x >> grain, y >> grain)];
        while let Some((x, y)) = frontier.pop() {
            for near in (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y))) {
                let Some(place) = locate(near, board) else { continue };
                if let Some(found) = squares.remove(&place) {
                    let (east, south) = (near.0 - place.0, near.1 - place.1);
                    cluster.extend(found.into_iter().map(|(x, y, state)| (x + east, y + south, state)));
                    frontier.push(near);
                }
            }
        }
        clusters.push(cluster);
    }
    clusters
}

/// [`Surface::locate`], in the coordinates of blocks.
#[inline]
pub fn locate((x, y): (i64, i64), board: Surface) -> Option<(i64, i64)> {
    if board.is_plane() {
        return Some((x, y));
    }
    board.locate(Point::new(x.into(), y.into())).map(|place| (place.x as i64, place.y as i64))
}

pub fn bounds(cells: &[(i64, i64, u8)]) -> Rect {
    let squares = cells.iter().map(|&(x, y, _)| Rect::at(Point::new(x.into(), y.into())));
    squares.reduce(Rect::union).unwrap_or_default()
}

/// The cells in order, with the corner of their bounds at the origin: the same wherever they lie.
pub fn shape(cells: &[(i64, i64, u8)]) -> Cluster {
    let Point { x: left, y: top } = bounds(cells).corner();
    let mut shape: Cluster =
        cells.iter().map(|&(x, y, state)| (x - left as i64, y - top as i64, state)).collect();
    shape.sort_unstable();
    shape
}
