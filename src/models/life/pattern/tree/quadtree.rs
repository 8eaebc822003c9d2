//! Reading and editing a quadtree, however its nodes are stored. An edit makes new nodes and changes no old one.
//!
//! The tree's coordinates count from [`CENTRE`].

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::{
    grid::{Point, Rect},
    limits,
    models::life::pattern::Blocks,
};

/// A node's number, counted from 1. Number 0 is an empty square of any level.
pub type NodeId = u32;

/// The top-left cell of the root's south-east quarter.
pub const CENTRE: Point = Point::new(0, 1);

/// The level of a 64×64 block. A root is above it, so that its blocks line up with the centre.
pub const BLOCK_LEVEL: u32 = 6;

/// Larger squares are cut to this level's side, which is far past all that can be viewed.
const REACH_LEVEL: u32 = 123;

/// A square past the reach is taken to start here, and to be as wide as any other of its level.
const BEYOND: i128 = 1 << (REACH_LEVEL + 1);

/// The node that holds a whole world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub id: NodeId,
    pub level: u32,
}

impl Root {
    pub const EMPTY: Self = Self { id: 0, level: BLOCK_LEVEL + 1 };

    pub fn square(self) -> PlacedNode {
        let half = 1 << (self.level - 1).min(REACH_LEVEL);
        PlacedNode {
            id: self.id,
            level: self.level,
            rect: Rect { left: -half, top: -half, right: half, bottom: half },
        }
    }
}

/// A node in its place.
#[derive(Clone, Copy)]
pub struct PlacedNode {
    pub id: NodeId,
    pub level: u32,
    pub rect: Rect,
}

impl PlacedNode {
    /// The node `id` as this one's quarter: north-west, north-east, south-west or south-east.
    pub fn quarter(&self, corner: usize, id: NodeId) -> Self {
        let half = |from: i128, to: i128, far: bool| match (from, to, far) {
            // A square that was cut keeps its side in the near half, and its far half is past the reach.
            (0, _, true) if self.level > REACH_LEVEL => (BEYOND, BEYOND + to),
            (_, 0, false) if self.level > REACH_LEVEL => (from - BEYOND, -BEYOND),
            _ if self.level > REACH_LEVEL && from != -to => (from, to),
            (.., true) => (from.midpoint(to), to),
            (.., false) => (from, from.midpoint(to)),
        };
        let (left, right) = half(self.rect.left, self.rect.right, corner % 2 == 1);
        let (top, bottom) = half(self.rect.top, self.rect.bottom, corner / 2 == 1);
        Self { id, level: self.level - 1, rect: Rect { left, top, right, bottom } }
    }

    /// Kills the cells of this square's `rows` that are inside `rect`, or those outside it. The two must meet.
    fn erase(&self, rows: &mut [u64], rect: Rect, inside: bool) {
        let cut = rect.intersection(self.rect).moved(-self.rect.corner());
        let columns = ((1_u128 << cut.right) - (1 << cut.left)) as u64;
        for (y, row) in (0..).zip(rows) {
            let within = if (cut.top..cut.bottom).contains(&y) { columns } else { 0 };
            *row &= if inside { !within } else { within };
        }
    }

    pub fn meets(&self, rect: &Rect) -> bool {
        !self.rect.intersection(*rect).is_empty()
    }
}

/// A rectangle of the world in the tree's coordinates. A side at the edge of the viewable goes on for ever.
pub(super) fn in_tree(rect: Rect) -> Rect {
    let place = |edge: i128, centre: i128| {
        if edge.abs() >= Rect::EVERYWHERE.right { edge.signum() * 2 * BEYOND } else { edge - centre }
    };
    let Point { x, y } = CENTRE;
    Rect {
        left: place(rect.left, x),
        top: place(rect.top, y),
        right: place(rect.right, x),
        bottom: place(rect.bottom, y),
    }
}

/// A shared quadtree centred on [`CENTRE`], however it is stored. Node 0 is the only empty one.
pub trait Quadtree: Sized {
    /// At most 4.
    fn leaf_level(&self) -> u32;

    /// A branch's parts: north-west, north-east, south-west, south-east.
    fn quarters(&self, id: NodeId) -> [NodeId; 4];

    /// A leaf's rows from the top, with the leftmost cell in bit 0.
    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64>;

    /// Sets a node's cells in the first of `rows`, from bit `left` on.
    fn paint(&self, id: NodeId, level: u32, left: usize, rows: &mut [u64]) {
        if id != 0 && level == self.leaf_level() {
            rows.iter_mut().zip(self.rows(id)).for_each(|(row, cells)| *row |= cells << left);
        } else if id != 0 {
            let half = 1 << (level - 1);
            for (corner, quarter) in self.quarters(id).into_iter().enumerate() {
                self.paint(quarter, level - 1, left + corner % 2 * half, &mut rows[corner / 2 * half..]);
            }
        }
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`], if that leaves anything.
    fn bounds_of(&self, root: Root) -> Option<Rect> {
        if root.id == 0 {
            return None;
        }
        let edge = |vertical: bool, far: bool| {
            let centre = if vertical { CENTRE.y } else { CENTRE.x };
            let edge = outermost(self, root, vertical, far) + centre + u8::from(far);
            edge.clamp(Rect::EVERYWHERE.left.into(), Rect::EVERYWHERE.right.into()).to_i128()
        };
        let (left, right) = (edge(false, false)?, edge(false, true)?);
        let bounds = Rect { left, right, top: edge(true, false)?, bottom: edge(true, true)? };
        (!bounds.is_empty()).then_some(bounds)
    }

    /// How many 64×64 squares hold cells, saturating, and how many of those are different.
    fn count_blocks(&self, root: Root) -> (u64, u64) {
        let mut layer = FxHashMap::from_iter([(root.id, 1_u64)]);
        for _ in BLOCK_LEVEL..root.level {
            for (id, times) in std::mem::take(&mut layer) {
                for quarter in self.quarters(id).into_iter().filter(|&quarter| quarter != 0) {
                    let total = layer.entry(quarter).or_default();
                    *total = total.saturating_add(times);
                }
            }
        }
        (layer.values().copied().fold(0, u64::saturating_add), layer.len() as u64)
    }

    /// The squares of `level` that hold cells and meet `rect`, which is in the tree's coordinates.
    fn squares(&self, root: Root, rect: Rect, level: u32) -> impl Iterator<Item = PlacedNode> {
        let mut pending = vec![root.square()];
        std::iter::from_fn(move || {
            loop {
                let square = pending.pop()?;
                if square.id == 0 || !square.meets(&rect) {
                    continue;
                } else if square.level <= level && square.level < root.level {
                    return Some(square);
                }
                let quarters = self.quarters(square.id).into_iter().enumerate().filter(|part| part.1 != 0);
                pending.extend(quarters.map(|(corner, id)| square.quarter(corner, id)));
            }
        })
    }

    /// The cells of `rect` with `origin` moved to (0, 0), unless they pass [`Blocks::RANGE`] or fill more than
    /// [`limits::FLATTENED_BLOCKS`].
    fn copy(&self, root: Root, rect: Rect, origin: Point) -> Option<Blocks> {
        let (rect, origin) = (in_tree(rect), origin - CENTRE);
        let squares = || self.squares(root, rect, BLOCK_LEVEL);
        if squares().nth(limits::FLATTENED_BLOCKS as usize).is_some() {
            return None;
        }
        let mut blocks = Blocks::default();
        for square in squares() {
            let place = square.rect.moved(-origin);
            if !Blocks::RANGE.encloses(place) {
                return None;
            }
            let mut block = [0; 64];
            self.paint(square.id, square.level, 0, &mut block);
            square.erase(&mut block, rect, false);
            blocks.add_block_at(place.corner(), &block);
        }
        Some(blocks)
    }
}

/// The first (or, if `far`, the last) row or column that holds a cell, counted from the centre.
fn outermost<T: Quadtree>(
    tree: &T,
    Root { id: root, level: top }: Root,
    vertical: bool,
    far: bool,
) -> BigInt {
    let halves = if vertical { [[0, 1], [2, 3]] } else { [[0, 2], [1, 3]] };
    let (mut front, mut line) = (vec![root], BigUint::ZERO);
    for level in (tree.leaf_level()..top).rev() {
        for half in [far, !far] {
            let parts = |&id: &NodeId| halves[usize::from(half)].map(|corner| tree.quarters(id)[corner]);
            let mut next: Vec<_> = front.iter().flat_map(parts).filter(|&id| id != 0).collect();
            if !next.is_empty() {
                next.sort_unstable();
                next.dedup();
                front = next;
                line.set_bit(level.into(), half);
                break;
            }
        }
    }
    let rows = front.iter().flat_map(|&leaf| tree.rows(leaf).enumerate());
    let lines = rows.fold(0, |all, (y, row)| all | if vertical { u64::from(row != 0) << y } else { row });
    BigInt::from(line + if far { lines.ilog2() } else { lines.trailing_zeros() })
        - (BigInt::from(1) << (top - 1))
}

/// A quadtree that takes new nodes, and gives equal ones one number.
pub trait WritableQuadtree: Quadtree {
    type Error;

    /// The leaf that starts at bit `left` of the first of `rows`.
    fn add_leaf(&mut self, rows: &[u64], left: usize) -> Result<NodeId, Self::Error>;

    fn add_branch(&mut self, level: u32, quarters: [NodeId; 4]) -> Result<NodeId, Self::Error>;

    /// A leaf with only those of its cells that `rows` has.
    fn mask_leaf(&mut self, leaf: NodeId, rows: &[u64]) -> Result<NodeId, Self::Error>;

    /// The node for the square that starts at bit `left` of the first of `rows`.
    fn add_rows(&mut self, rows: &[u64], left: usize, level: u32) -> Result<NodeId, Self::Error> {
        if level == self.leaf_level() {
            return self.add_leaf(rows, left);
        }
        let (half, mut quarters) = (1 << (level - 1), [0; 4]);
        for (corner, id) in quarters.iter_mut().enumerate() {
            *id = self.add_rows(&rows[corner / 2 * half..], left + corner % 2 * half, level - 1)?;
        }
        self.add_branch(level, quarters)
    }

    /// The same cells in a square of at least `level`. The root must be a branch.
    fn widen(&mut self, mut root: Root, level: u32) -> Result<Root, Self::Error> {
        while root.level < level {
            let mut quarters = self.quarters(root.id);
            for (corner, quarter) in quarters.iter_mut().enumerate() {
                let mut around = [0; 4];
                around[3 - corner] = *quarter;
                *quarter = self.add_branch(root.level, around)?;
            }
            root = Root { id: self.add_branch(root.level + 1, quarters)?, level: root.level + 1 };
        }
        Ok(root)
    }

    /// The world without the cells that are inside `rect`, or without those outside it.
    fn erase(&mut self, root: Root, rect: Rect, inside: bool) -> Result<Root, Self::Error> {
        let mut eraser = Eraser { tree: self, rect: in_tree(rect), inside, done: FxHashMap::default() };
        Ok(Root { id: eraser.erase(&root.square())?, ..root })
    }
}

/// Kills the cells inside a rectangle, or those outside it.
struct Eraser<'a, T> {
    tree: &'a mut T,
    rect: Rect,
    inside: bool,
    /// By node, and the sides that cut it: a side cuts every node of one level at the same offset.
    done: FxHashMap<(NodeId, [bool; 4]), NodeId>,
}

impl<T: WritableQuadtree> Eraser<'_, T> {
    fn erase(&mut self, square: &PlacedNode) -> Result<NodeId, T::Error> {
        let (rect, own) = (&self.rect, &square.rect);
        let cuts =
            [rect.left > own.left, rect.top > own.top, rect.right < own.right, rect.bottom < own.bottom];
        if square.id == 0 || !square.meets(rect) {
            return Ok(if self.inside { square.id } else { 0 });
        } else if cuts == [false; 4] {
            return Ok(if self.inside { 0 } else { square.id });
        } else if let Some(&id) = self.done.get(&(square.id, cuts)) {
            return Ok(id);
        }
        let id = if square.level == self.tree.leaf_level() {
            self.erase_leaf(square)?
        } else {
            let mut quarters = self.tree.quarters(square.id);
            for (corner, id) in quarters.iter_mut().enumerate() {
                *id = self.erase(&square.quarter(corner, *id))?;
            }
            self.tree.add_branch(square.level, quarters)?
        };
        self.done.insert((square.id, cuts), id);
        Ok(id)
    }

    #[inline(never)]
    fn erase_leaf(&mut self, square: &PlacedNode) -> Result<NodeId, T::Error> {
        let mut rows = [0; 16];
        self.tree.paint(square.id, square.level, 0, &mut rows);
        square.erase(&mut rows, self.rect, self.inside);
        self.tree.mask_leaf(square.id, &rows)
    }
}
