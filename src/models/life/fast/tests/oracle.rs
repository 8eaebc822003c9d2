//! Life one cell at a time, short enough to check by eye.

use rustc_hash::FxHashMap;

use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    models::life::fast::Setup,
    models::life::pattern::Blocks,
};

pub struct PlainLife {
    setup: Setup,
    /// The states of the cells that are not dead.
    pub cells: FxHashMap<Point, u8>,
}

impl PlainLife {
    pub fn new(setup: &Setup, cells: &Blocks) -> Self {
        let mut oracle = Self { setup: setup.clone(), cells: FxHashMap::default() };
        oracle.stamp(Point::ORIGIN, cells);
        oracle
    }

    pub fn advance(&mut self, generations: u64) {
        (0..generations).for_each(|_| self.step());
    }

    fn step(&mut self) {
        let Setup { rule, board, odd, .. } = &self.setup;
        let mut neighbours: FxHashMap<Point, u8> = self.cells.keys().map(|&point| (point, 0)).collect();
        for (&point, _) in self.cells.iter().filter(|&(_, &state)| state == 1) {
            for (bit, (dx, dy)) in NEIGHBOURS.into_iter().enumerate() {
                if let Some(watcher) = board.locate(point - Point::new(dx.into(), dy.into())) {
                    *neighbours.entry(watcher).or_default() |= 1 << bit;
                }
            }
        }
        self.cells = neighbours
            .into_iter()
            .map(|(point, around)| {
                (point, rule.next(self.cells.get(&point).copied().unwrap_or(0), around, *odd))
            })
            .filter(|&(_, state)| state != 0)
            .collect();
        self.setup.odd ^= true;
    }

    pub fn stamp(&mut self, at: Point, cells: &Blocks) {
        self.cells.extend(cells.iter().map(|(x, y, state)| (at + Point::new(x.into(), y.into()), state)));
    }

    pub fn clear(&mut self, rect: Rect) {
        self.cells.retain(|&point, _| !rect.contains(point));
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.cells.keys().copied().map(Rect::at).reduce(Rect::union)
    }

    pub fn blocks(&self) -> Blocks {
        self.cells.iter().map(|(point, &state)| (point.x as i64, point.y as i64, state)).collect()
    }

    pub fn copy(&self, rect: Rect) -> Blocks {
        let inside = self.cells.iter().filter(|&(&point, _)| rect.contains(point));
        inside
            .map(|(point, &state)| ((point.x - rect.left) as i64, (point.y - rect.top) as i64, state))
            .collect()
    }
}
