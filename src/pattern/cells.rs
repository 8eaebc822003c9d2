//! Cells in whichever form suits their size.

use std::borrow::Cow;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Blocks, Tree};
use crate::grid::Rect;

/// The cells of a pattern or a world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cells {
    /// Flat, for what can be listed.
    Blocks(Blocks),
    /// Shared, for what is vast or far away.
    Tree(Tree),
}

impl Cells {
    /// The number of cells that are not dead.
    pub fn population(&self) -> BigUint {
        match self {
            Self::Blocks(blocks) => blocks.population().into(),
            Self::Tree(tree) => tree.population(),
        }
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`].
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Blocks(blocks) => blocks.bounds(),
            Self::Tree(tree) => tree.bounds(),
        }
    }

    /// The cells laid flat, unless they are too many or too far away.
    pub fn to_blocks(&self) -> Option<Cow<'_, Blocks>> {
        match self {
            Self::Blocks(blocks) => Some(Cow::Borrowed(blocks)),
            Self::Tree(tree) => tree.to_blocks().map(Cow::Owned),
        }
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::Blocks(Blocks::default())
    }
}

impl From<Blocks> for Cells {
    fn from(blocks: Blocks) -> Self {
        Self::Blocks(blocks)
    }
}
