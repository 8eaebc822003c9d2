//! The shapes that can be added to a board.

use crate::models::life::pattern::{Blocks, library};

/// A well-known pattern of Life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Four cells in a square, which are stable.
    Block,
    /// Five cells, which are stable.
    Boat,
    /// Three cells in a row, with period 2.
    Blinker,
    /// Six cells, with period 2.
    Toad,
    /// Travels one cell south-east in four generations.
    Glider,
    /// The lightweight spaceship, which travels two cells east in four generations.
    Spaceship,
    /// Kok's galaxy, with period 8.
    Galaxy,
    /// Fires a glider every 30 generations.
    GosperGun,
    /// Seven cells that vanish at generation 130.
    Diehard,
    /// Seven cells that take 5,206 generations to settle.
    Acorn,
    /// Five cells that take 1,103 generations to settle.
    RPentomino,
}

impl Shape {
    /// Every shape. The first six make the zoo.
    pub const ALL: &[Self] = &[
        Self::Block,
        Self::Boat,
        Self::Blinker,
        Self::Toad,
        Self::Glider,
        Self::Spaceship,
        Self::Galaxy,
        Self::GosperGun,
        Self::Diehard,
        Self::Acorn,
        Self::RPentomino,
    ];

    /// With their top-left corner at the origin.
    pub(super) fn cells(self) -> Blocks {
        let cells =
            library::find(library::SHAPES[self as usize]).and_then(|entry| entry.pattern.cells.to_blocks());
        cells.expect("every shape is in the library").into_owned()
    }
}
