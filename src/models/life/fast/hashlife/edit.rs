//! Adding and removing cells. An edit makes new nodes along its edges and changes no old one.

use rustc_hash::FxHashMap;

use super::{
    node::{EMPTY, LEAF_LEVEL, Node},
    root::Root,
    square::{PlacedNode, in_tree},
    store::{Full, NodeStore},
};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::{Block, Blocks, NodeId, Quadtree, Tree},
};

/// A block, and its top-left cell in the tree's coordinates.
type PlacedBlock<'a> = (Point, &'a Block);

impl NodeStore {
    /// The world that `tree` holds.
    pub fn import(&mut self, tree: &Tree) -> Result<Root, Full> {
        let mut ids = vec![EMPTY];
        for (id, node) in (1..).zip(tree.nodes()) {
            ids.push(match node.level() {
                ..LEAF_LEVEL => EMPTY,
                LEAF_LEVEL => {
                    let mut rows = [0; 16];
                    tree.paint(id, LEAF_LEVEL, 0, &mut rows);
                    self.leaf(Node::from_rows(rows.map(|row| row as u16)))?
                }
                _ => self.branch(tree.quarters(id).map(|quarter| ids[quarter as usize]))?,
            });
        }
        let (root, level) = tree.root();
        Ok(Root { id: ids[root as usize], level })
    }

    /// The world with the live cells of `blocks` added, their origin at `at`.
    pub fn stamp(&mut self, root: Root, at: Point, blocks: &Blocks) -> Result<Root, Full> {
        let pieces: Vec<PlacedBlock> = blocks
            .blocks()
            .map(|(column, row, block)| (Blocks::corner(column, row) + at - Tree::CENTRE, block))
            .collect();
        let reach = pieces.iter().map(|(corner, _)| corner.x.abs().max(corner.y.abs()) + 64).max();
        let root = root.widened(reach.map_or(0, |reach| reach.ilog2() + 2), self)?;
        Ok(Root { id: self.add_pieces(&root.square(), &pieces)?, ..root })
    }

    /// The world without the cells of `rect`.
    pub fn clear(&mut self, root: Root, rect: Rect) -> Result<Root, Full> {
        Eraser { store: self, rect: in_tree(rect), inside: true, done: FxHashMap::default() }.apply(root)
    }

    /// The world with only the cells of `rect`.
    pub fn crop(&mut self, root: Root, rect: Rect) -> Result<Root, Full> {
        Eraser { store: self, rect: in_tree(rect), inside: false, done: FxHashMap::default() }.apply(root)
    }

    fn add_pieces(&mut self, square: &PlacedNode, pieces: &[PlacedBlock]) -> Result<NodeId, Full> {
        if pieces.is_empty() {
            return Ok(square.id);
        } else if square.level == Tree::BLOCK_LEVEL {
            return self.add_block(square, pieces);
        }
        let mut quarters = self[square.id].quarters;
        for (corner, id) in quarters.iter_mut().enumerate() {
            let quarter = square.quarter(corner, *id);
            let within: Vec<_> =
                pieces.iter().filter(|piece| quarter.meets(&Rect::new(piece.0, 64, 64))).copied().collect();
            *id = self.add_pieces(&quarter, &within)?;
        }
        self.branch(quarters)
    }

    /// Kept out of line, so that its rows aren't in every frame of the recursion.
    #[inline(never)]
    fn add_block(&mut self, square: &PlacedNode, pieces: &[PlacedBlock]) -> Result<NodeId, Full> {
        let mut rows = self.block(square);
        for &(corner, block) in pieces {
            let Point { x, y } = corner - square.rect.corner();
            for (row, &cells) in rows[y.max(0) as usize..].iter_mut().zip(&block[(-y).max(0) as usize..]) {
                *row |= if x >= 0 { cells << x } else { cells >> -x };
            }
        }
        self.add_rows(&rows, 0, square.level)
    }

    /// The node for the square that starts at bit `left` of the first of `rows`.
    fn add_rows(&mut self, rows: &[u64], left: usize, level: u32) -> Result<NodeId, Full> {
        if level == LEAF_LEVEL {
            return self.leaf(Node::from_rows(std::array::from_fn(|y| (rows[y] >> left) as u16)));
        }
        let (half, mut quarters) = (1 << (level - 1), [EMPTY; 4]);
        for (corner, id) in quarters.iter_mut().enumerate() {
            *id = self.add_rows(&rows[corner / 2 * half..], left + corner % 2 * half, level - 1)?;
        }
        self.branch(quarters)
    }
}

/// Kills the cells inside a rectangle, or those outside it.
struct Eraser<'a> {
    store: &'a mut NodeStore,
    rect: Rect,
    inside: bool,
    /// By node, and the sides that cut it: a side cuts every node of one level at the same offset.
    done: FxHashMap<(NodeId, [bool; 4]), NodeId>,
}

impl Eraser<'_> {
    fn apply(mut self, root: Root) -> Result<Root, Full> {
        Ok(Root { id: self.erase(&root.square())?, ..root })
    }

    fn erase(&mut self, square: &PlacedNode) -> Result<NodeId, Full> {
        let (rect, own) = (&self.rect, &square.rect);
        let cuts =
            [rect.left > own.left, rect.top > own.top, rect.right < own.right, rect.bottom < own.bottom];
        if square.id == EMPTY || !square.meets(rect) {
            return Ok(if self.inside { square.id } else { EMPTY });
        } else if cuts == [false; 4] {
            return Ok(if self.inside { EMPTY } else { square.id });
        } else if let Some(&id) = self.done.get(&(square.id, cuts)) {
            return Ok(id);
        }
        let id = if square.level == LEAF_LEVEL {
            self.erase_leaf(square)?
        } else {
            let mut quarters = self.store[square.id].quarters;
            for (corner, id) in quarters.iter_mut().enumerate() {
                *id = self.erase(&square.quarter(corner, *id))?;
            }
            self.store.branch(quarters)?
        };
        self.done.insert((square.id, cuts), id);
        Ok(id)
    }

    #[inline(never)]
    fn erase_leaf(&mut self, square: &PlacedNode) -> Result<NodeId, Full> {
        let cut = self.rect.intersection(square.rect).moved(Point::ORIGIN - square.rect.corner());
        let mut rows = self.store[square.id].rows();
        for (y, row) in (0..).zip(&mut rows) {
            let within =
                if (cut.top..cut.bottom).contains(&y) { (1_u32 << cut.right) - (1 << cut.left) } else { 0 };
            *row &= if self.inside { !within } else { within } as u16;
        }
        self.store.leaf(Node::from_rows(rows))
    }
}
