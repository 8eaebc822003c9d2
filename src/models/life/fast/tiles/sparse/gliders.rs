//! Gliders that have left everything else behind, whose cells follow from the time alone.

use rustc_hash::FxHashMap;

use crate::{
    grid::{Point, Rect},
    models::life::fast::tiles::lattice::TilePlace,
    models::life::fast::tiles::patch::{Patch, SIDE},
    models::life::pattern::LifeLike,
};

/// The cells of a glider that flies south-east, from a corner that moves one square after the last phase.
const PHASES: [[(i128, i128); 5]; 4] = [
    [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)],
    [(0, 1), (2, 1), (1, 2), (2, 2), (1, 3)],
    [(2, 1), (0, 2), (2, 2), (1, 3), (2, 3)],
    [(1, 1), (2, 2), (3, 2), (1, 3), (2, 3)],
];

/// The empty squares around a glider that keep it clear of another on its heading, in any phase.
const CLEARANCE: i128 = 4;

/// The generations for which [`GliderGroup::fence`] holds.
pub const FENCE_GENERATIONS: u64 = 8;

/// Whether a rule agrees with Conway's on every count that a glider meets.
pub fn fly_under(rule: &LifeLike) -> bool {
    let agrees =
        |(births, survivals): (u16, u16)| births & 0b11_1111 == 0b1000 && survivals & 0b1_1110 == 0b1100;
    rule.states() == 2 && !rule.alternates() && rule.transition(false).counts().is_some_and(agrees)
}

/// One of the four diagonals. The *progress* of a square is `x + y` in the mirror that makes it south-east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagonal {
    west: bool,
    north: bool,
}

impl Diagonal {
    pub const ALL: [Self; 4] = [
        Self { west: false, north: false },
        Self { west: true, north: false },
        Self { west: false, north: true },
        Self { west: true, north: true },
    ];

    /// Reflects about the corner of a tile, so that tiles fall on tiles.
    fn mirror(self, Point { x, y }: Point) -> Point {
        Point::new(x ^ -i128::from(self.west), y ^ -i128::from(self.north))
    }

    /// The progress of a tile, in tiles.
    #[inline]
    pub fn rank(self, TilePlace { column, row }: TilePlace) -> i64 {
        (column ^ -i64::from(self.west)) + (row ^ -i64::from(self.north))
    }
}

/// A glider as it would have been at time 0, in its heading's mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glider {
    corner: Point,
    phase: u64,
}

impl Glider {
    /// The glider on `heading` that `cell` is part of at `time`, if there is one with no other cell near it.
    pub fn at(
        cell: Point,
        heading: Diagonal,
        time: u64,
        cells_in: impl Fn(Rect) -> Vec<Point>,
    ) -> Option<Self> {
        let near = cells_in(Rect::at(cell).grown(2));
        let bounds = near.iter().copied().map(Rect::at).reduce(Rect::union)?;
        let mut cells: [Point; 5] = near.try_into().ok()?;
        cells = cells.map(|cell| heading.mirror(cell));
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        let (phase, corner) = (0..).zip(PHASES).find_map(|(phase, shape): (u64, _)| {
            let corner = cells[0] - Point::new(shape[0].0, shape[0].1);
            (shape.map(|(x, y)| corner + Point::new(x, y)) == cells).then_some((phase, corner))
        })?;
        let phase = phase.wrapping_sub(time) % 4;
        let flown = i128::from((time + phase) / 4);
        (cells_in(bounds.grown(CLEARANCE)).len() == 5)
            .then_some(Self { corner: corner - Point::new(flown, flown), phase })
    }

    fn cells(self, heading: Diagonal, time: u64) -> [Point; 5] {
        let age = time + self.phase;
        let flown = i128::from(age / 4);
        PHASES[age as usize % 4].map(|(x, y)| heading.mirror(self.corner + Point::new(x + flown, y + flown)))
    }
}

/// Gliders on one heading, which can never meet each other.
///
/// Gliders on other headings make no progress along this one, so they can never catch a group up either.
pub struct GliderGroup {
    pub heading: Diagonal,
    gliders: Vec<Glider>,
    /// The least progress of any of them at time 0.
    rear: Option<i128>,
}

impl GliderGroup {
    pub fn new(heading: Diagonal) -> Self {
        Self { heading, gliders: Vec::new(), rear: None }
    }

    pub fn len(&self) -> usize {
        self.gliders.len()
    }

    pub fn add(&mut self, glider: Glider) {
        self.gliders.push(glider);
        self.rear = self.rear.into_iter().chain([glider.corner.x + glider.corner.y]).min();
    }

    /// The least rank at which a tile's cells might touch the group, or share a tile with it, within
    /// [`FENCE_GENERATIONS`] generations of `time`.
    #[inline]
    pub fn fence(&self, time: u64) -> Option<i64> {
        // The group's tiles may rank one lower than its cells, and cells may spread into a tile two ranks
        // higher.
        Some((self.rear? + i128::from(time / 4 * 2)).div_euclid(SIDE as i128) as i64 - 3)
    }

    /// The place of a cell of each glider.
    pub fn places(&self, time: u64) -> impl Iterator<Item = TilePlace> {
        self.gliders.iter().map(move |glider| place_of(glider.cells(self.heading, time)[0]))
    }

    /// The tiles that hold the group.
    pub fn tiles(&self, time: u64) -> FxHashMap<TilePlace, Patch> {
        let mut tiles = FxHashMap::default();
        for cell in self.gliders.iter().flat_map(|glider| glider.cells(self.heading, time)) {
            let patch = tiles.entry(place_of(cell)).or_insert(Patch::EMPTY);
            *patch.row_mut(cell.y as usize % SIDE) |= 1 << (cell.x as usize % SIDE);
        }
        tiles
    }
}

fn place_of(Point { x, y }: Point) -> TilePlace {
    TilePlace { column: (x >> SIDE.ilog2()) as i64, row: (y >> SIDE.ilog2()) as i64 }
}
