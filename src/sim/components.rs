//! The components that creatures of every model are made of.

use bevy_ecs::prelude::*;

use crate::grid::{Point, Size};

/// The square that a creature is on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column. It grows to the east.
    pub x: i64,
    /// The row. It grows to the south.
    pub y: i64,
}

impl Position {
    /// The square in column `x` of row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The squares to the north, east, south and west. Some may be off the board.
    pub fn neighbours(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(dx, dy)| Self::new(self.x + dx, self.y + dy))
    }

    /// The square that this one stands for on a board whose opposite edges are joined.
    #[inline]
    pub fn wrapped(self, size: Size) -> Self {
        // Most squares are on the board already, and dividing is slow.
        let wrap =
            |value: i64, side: i64| if (0..side).contains(&value) { value } else { value.rem_euclid(side) };
        Self::new(wrap(self.x, size.width.into()), wrap(self.y, size.height.into()))
    }

    /// The position of `point`, unless it is too far out for an entity.
    pub(crate) fn of(point: Point) -> Option<Self> {
        Some(Self::new(point.x.try_into().ok()?, point.y.try_into().ok()?))
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self::new(position.x.into(), position.y.into())
    }
}

/// Which of its model's species a creature is of, counted from 0 in the order that they were added.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpeciesId(pub u8);

/// What a creature lives on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Energy(pub u32);

impl Energy {
    /// Adds energy, up to `u32::MAX`.
    pub fn gain(&mut self, amount: u32) {
        self.0 = self.0.saturating_add(amount);
    }

    /// Takes energy away, down to 0.
    pub fn lose(&mut self, amount: u32) {
        self.0 = self.0.saturating_sub(amount);
    }

    /// Whether none is left.
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// How long a creature has lived: in ticks, or for a fish in its own turns.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Age(pub u32);

impl Age {
    /// Adds 1.
    pub fn grow(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

/// The turns left until a creature next has young.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gestation(pub u32);

/// A creature's number, which it keeps for life. Elder creatures have lower ones.
///
/// Sort by this, and never by `Entity`: entity ids are reused, and change when a world is saved or rewound.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serial(pub u64);
