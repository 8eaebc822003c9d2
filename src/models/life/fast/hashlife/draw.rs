//! Drawing a view from the counts of the nodes that are a texel wide.

use rustc_hash::FxHashSet;

use super::{
    node::{EMPTY, LeafKind},
    store::NodeStore,
};
use crate::{
    grid::{Point, Rect, View},
    models::life::pattern::tree::{CENTRE, NodeId, PlacedNode, Quadtree, Root, StateQuadtree},
};

impl NodeStore {
    pub fn draw(&self, root: Root, view: View, raster: &mut [u8]) {
        if view.shrink == 0 && self.kind != LeafKind::Bits {
            let texel = |(at, state)| Some((view.texel(at)?, state));
            self.cells(root, view.rect()).filter_map(texel).for_each(|(index, state)| raster[index] = state);
        } else if view.shrink < self.leaf_level() {
            self.draw_cells(root, view, raster);
        } else {
            self.draw_nodes(root, view, raster);
        }
    }

    fn draw_cells(&self, root: Root, view: View, raster: &mut [u8]) {
        let rect = view.rect().moved(Point::ORIGIN - CENTRE);
        let (side, width) = (1 << view.shrink, view.width as usize);
        for leaf in self.squares(root, rect, self.leaf_level()) {
            let offset = leaf.rect.corner() - rect.corner();
            let (left, top) = (offset.x as i64, offset.y as i64);
            let cut = rect.intersection(leaf.rect).moved(Point::ORIGIN - leaf.rect.corner());
            let columns = (1 << cut.right) - (1 << cut.left);
            for (y, row) in (0..cut.bottom as i64).zip(self.rows(leaf.id)).skip(cut.top as usize) {
                let texels = &mut raster[((top + y) >> view.shrink) as usize * width..];
                let mut cells = row as u32 & columns;
                while cells != 0 {
                    let x = cells.trailing_zeros() >> view.shrink << view.shrink;
                    let covered = cells & ((1 << side) - 1) << x;
                    texels[((left + i64::from(x)) >> view.shrink) as usize] += covered.count_ones() as u8;
                    cells ^= covered;
                }
            }
        }
        if view.shrink > 0 {
            for texel in raster {
                *texel = (u32::from(*texel) * 255).div_ceil(side * side) as u8;
            }
        }
    }

    /// A node lies one row south of its texel, so its last row counts towards the texel above its own.
    fn draw_nodes(&self, root: Root, view: View, raster: &mut [u8]) {
        let mut shade = |square: &PlacedNode, corner: Point, share: f64| {
            if let Some(texel) = view.texel(corner) {
                let share = share * 0.25_f64.powi((view.shrink - square.level) as i32);
                raster[texel] = raster[texel].max((share * 255.0).ceil().max(1.0) as u8);
            }
        };
        for square in self.squares(root, view.rect(), view.shrink) {
            shade(&square, square.rect.corner(), self.count(square.id, square.level).share(square.level));
        }
        // The view's first row has no texel above it to count towards.
        let first_row = Rect::new(view.corner - CENTRE, view.rect().width(), 1);
        let mut dead = FxHashSet::default();
        for square in
            self.squares(root, first_row, view.shrink).filter(|square| square.rect.bottom == view.corner.y)
        {
            if self.last_row_lives(square.id, square.level, &mut dead) {
                shade(&square, Point::new(square.rect.left, view.corner.y), 0.0);
            }
        }
    }

    fn last_row_lives(&self, id: NodeId, level: u32, dead: &mut FxHashSet<NodeId>) -> bool {
        if id == EMPTY || dead.contains(&id) {
            return false;
        }
        let lives = if level == self.leaf_level() {
            self.rows(id).last() != Some(0)
        } else {
            self[id].quarters[2..].iter().any(|&quarter| self.last_row_lives(quarter, level - 1, dead))
        };
        if !lives {
            dead.insert(id);
        }
        lives
    }
}
