//! Life one cell at a time, short enough to check by eye.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Blocks, Neighbours, Rule};
use crate::grid::{NEIGHBOURS, Point, Rect, Surface};

pub struct PlainLife {
    rule: Rule,
    board: Surface,
    odd: bool,
    /// The states of the cells that are not dead.
    pub cells: FxHashMap<Point, u8>,
}

impl PlainLife {
    pub fn new(rule: &Rule, board: Surface, odd: bool, cells: &Blocks) -> Self {
        let mut oracle = Self { rule: rule.clone(), board, odd, cells: FxHashMap::default() };
        oracle.stamp(Point::ORIGIN, cells);
        oracle
    }

    pub fn advance(&mut self, generations: u64) {
        (0..generations).for_each(|_| self.step());
    }

    fn step(&mut self) {
        let Self { rule, board, odd, cells } = &*self;
        let far: Vec<_> = if let Rule::Larger(rule) = rule { rule.offsets().collect() } else { Vec::new() };
        let beside = |at: Point, (dx, dy): (i64, i64)| board.locate(at + Point::new(dx.into(), dy.into()));
        let state = |at: Option<Point>| at.and_then(|at| cells.get(&at)).copied().unwrap_or(0);
        let next = |at: Point| {
            let in_range = far.iter().filter(|&&offset| state(beside(at, offset)) == 1).count() as u32;
            let neighbours =
                Neighbours { states: NEIGHBOURS.map(|offset| state(beside(at, offset))), in_range };
            (at, rule.next(state(Some(at)), &neighbours, *odd))
        };
        let mut squares: FxHashSet<_> = cells.keys().copied().collect();
        for &at in cells.keys() {
            squares.extend(far.iter().chain(&NEIGHBOURS).filter_map(|&offset| beside(at, offset)));
        }
        if rule.fills_empty_space() {
            squares.extend(board.rect().points());
        }
        self.cells = squares.into_iter().map(next).filter(|&(_, state)| state != 0).collect();
        self.odd ^= true;
    }

    pub fn population(&self) -> usize {
        self.cells.values().filter(|&&state| self.rule.counts(state)).count()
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
