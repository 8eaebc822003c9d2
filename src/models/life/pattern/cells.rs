//! A pattern: its cells, in whichever form suits their size, and what its file says about them.

use std::borrow::Cow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::{Blocks, PatternWarning, Rule, Tree, tree::Quadtree};
use crate::grid::{Point, Rect, Surface};

/// Cells, and all that a file says about them.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub name: Option<String>,
    pub author: Option<String>,
    /// A line each.
    pub comments: Vec<String>,
    /// `None` when the file names no rule.
    pub rule: Option<Rule>,
    /// `None` when the rule string names no board. Every cell is on the board.
    pub board: Option<Surface>,
    pub generation: BigUint,
    pub cells: Cells,
    /// Whether the file fixed where the cells lie.
    pub positioned: bool,
    /// What the user should be told about how the file was read.
    pub warnings: Vec<PatternWarning>,
}

/// What a pattern's file says for people to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits {
    pub name: String,
    pub author: String,
    /// A line each.
    pub comments: String,
}

impl Pattern {
    pub fn credits(&self) -> Credits {
        let [name, author] = [&self.name, &self.author].map(|text| text.clone().unwrap_or_default());
        Credits { name, author, comments: self.comments.join("\n") }
    }

    /// The rule string with its board. Conway's stands in for a missing rule.
    pub fn rule_string(&self) -> String {
        self.rule.clone().unwrap_or_default().to_string_with_board(self.board.unwrap_or(Surface::PLANE))
    }
}

/// The cells of a pattern or a world.
#[derive(Clone, Debug)]
pub enum Cells {
    /// A bitmap, for patterns whose cells can be listed.
    Blocks(Blocks),
    /// A quadtree, for patterns that are vast or far away.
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

    /// The highest state that a cell has, and at least 1.
    pub fn last_state(&self) -> u8 {
        match self {
            Self::Blocks(blocks) => blocks.higher().fold(1, |last, (_, _, state)| last.max(state)),
            Self::Tree(tree) => tree.last_state(),
        }
    }

    /// The same cells, each in another state. States 0 and 1 must stay. They are borrowed if all stay.
    pub fn with_states(&self, change: impl Fn(u8) -> u8) -> Cow<'_, Self> {
        match self {
            _ if (2..=self.last_state()).all(|state| change(state) == state) => Cow::Borrowed(self),
            Self::Blocks(blocks) => {
                Cow::Owned(Self::Blocks(blocks.iter().map(|(x, y, state)| (x, y, change(state))).collect()))
            }
            Self::Tree(tree) => Cow::Owned(Self::Tree(tree.with_states(change))),
        }
    }

    /// How many 64×64 squares hold cells, saturating.
    pub fn block_count(&self) -> u64 {
        match self {
            Self::Blocks(blocks) if blocks.higher().len() == 0 => blocks.blocks().len() as u64,
            Self::Blocks(blocks) => {
                let higher = blocks.higher().map(|(x, y, _)| (x >> 6, y >> 6));
                higher
                    .chain(blocks.blocks().map(|(column, row, _)| (column, row)))
                    .collect::<FxHashSet<_>>()
                    .len() as u64
            }
            Self::Tree(tree) => tree.count_blocks(tree.root()).0,
        }
    }

    /// The cells as blocks, unless they are too many or too far away.
    pub fn to_blocks(&self) -> Option<Cow<'_, Blocks>> {
        match self {
            Self::Blocks(blocks) => Some(Cow::Borrowed(blocks)),
            Self::Tree(tree) => tree.to_blocks().map(Cow::Owned),
        }
    }

    /// The cells as blocks, measured from their own corner if they are far away, and the origin of those blocks.
    pub fn brought_near(&self) -> Option<(Cow<'_, Blocks>, Point)> {
        self.to_blocks().map(|blocks| (blocks, Point::ORIGIN)).or_else(|| {
            let corner = self.bounds()?.corner();
            Some((Cow::Owned(self.moved(-corner).to_blocks()?.into_owned()), corner))
        })
    }

    /// Blocks must stay within [`Blocks::RANGE`].
    pub fn moved(&self, by: Point) -> Self {
        match self {
            Self::Blocks(blocks) => Self::Blocks(blocks.moved(by.x as i64, by.y as i64)),
            Self::Tree(tree) => Self::Tree(tree.moved(&by.x.into(), &by.y.into())),
        }
    }

    /// The cells that are on a board. They are borrowed if that is plainly all of them.
    pub fn cropped(&self, board: Surface) -> Cow<'_, Self> {
        let is_within = |bounds: Rect| board.rect().encloses(bounds);
        match self {
            _ if board.is_plane() => Cow::Borrowed(self),
            Self::Blocks(blocks) if blocks.bounds().is_none_or(is_within) => Cow::Borrowed(self),
            Self::Blocks(blocks) => Cow::Owned(Self::Blocks(blocks.cropped(board.rect()))),
            // A tree may have cells too far out for its bounds to show.
            Self::Tree(tree) => Cow::Owned(Self::Tree(tree.cropped(board.rect()))),
        }
    }

    /// How many of the cells are not on a board.
    pub fn off(&self, board: Surface) -> BigUint {
        match self.cropped(board) {
            Cow::Borrowed(_) => BigUint::ZERO,
            Cow::Owned(kept) => self.population() - kept.population(),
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
