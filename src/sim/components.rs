//! The components that creatures of every model are made of.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::Point;

/// The square that a creature is on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub x: i64,
    pub y: i64,
}

impl Position {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The position of `point`, unless it is too far out for an entity.
    pub fn of(point: Point) -> Option<Self> {
        Some(Self::new(point.x.try_into().ok()?, point.y.try_into().ok()?))
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self::new(position.x.into(), position.y.into())
    }
}

/// What a creature lives on. It dies with none left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Energy(pub u32);

impl Energy {
    pub fn gain(&mut self, amount: u32) {
        self.0 = self.0.saturating_add(amount);
    }

    pub fn lose(&mut self, amount: u32) {
        self.0 = self.0.saturating_sub(amount);
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// How long a creature has lived: in ticks, or for a fish in its own turns.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Age(pub u32);

impl Age {
    pub fn grow(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

/// The turns left until a creature next has young.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gestation(pub u32);

/// Tells a creature from all others for its whole life, which an entity id doesn't: ids are reused,
/// and change when a world is restored.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u64);

/// Writing to a component without stamping it as changed. No system looks for changes, and the stamps
/// lie in an array of their own, so on a large board each costs a trip to memory.
pub trait Quietly: DetectChangesMut {
    #[inline]
    fn quietly(&mut self) -> &mut Self::Inner {
        self.bypass_change_detection()
    }
}

impl<T> Quietly for Mut<'_, T> {}
