//! Splitting a pseudo-object into the most pieces that each behave the same alone.
//!
//! Cells that touch, or are parent and child, are in one piece. Otherwise pieces can only affect each other
//! by crowding a dead cell that one of them would bring to life, and are joined only where that happens.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{clusters::Cluster, sandbox::Shift};
use crate::{
    grid::NEIGHBOURS,
    models::life::pattern::{Blocks, LifeLike},
};

/// The most ways of joining pieces that are weighed before the rest are joined as they come.
const CHOICES: u32 = 64;

/// The cells of the first phase, piece by piece. After the last phase comes the first, moved by `shift`.
pub fn split(phases: &[Blocks], shift: Shift, rule: &LifeLike) -> Vec<Cluster> {
    let mut numbers = 0..;
    let numbered: Vec<BTreeMap<(i64, i64), usize>> =
        phases.iter().map(|phase| phase.iter().map(|(x, y, _)| (x, y)).zip(&mut numbers).collect()).collect();
    let mut pieces = Pieces((0..numbers.start).collect());
    let mut neighbourhoods = Vec::new();
    for (phase, cells) in numbered.iter().enumerate() {
        let next = |(x, y): (i64, i64)| match numbered.get(phase + 1) {
            Some(next) => next.get(&(x, y)),
            None => numbered[0].get(&(x - shift.0, y - shift.1)),
        };
        // Every cell with each square that it is a neighbour of, and with its own square as no neighbour.
        let mut around = Vec::with_capacity(9 * cells.len());
        for (&(x, y), &cell) in cells {
            let counted =
                NEIGHBOURS.iter().enumerate().filter(|(bit, _)| rule.neighbourhood().mask() >> bit & 1 == 1);
            around.extend(counted.map(|(bit, (dx, dy))| ((x - dx, y - dy), (cell, 1 << bit))));
            around.push(((x, y), (cell, 0)));
        }
        around.sort_unstable_by_key(|&(place, _)| place);
        for square in around.chunk_by(|a, b| a.0 == b.0) {
            let place = square[0].0;
            let neighbours = square.iter().map(|&(_, neighbour)| neighbour);
            match cells.get(&place).or(next(place)) {
                Some(&own) => {
                    let related = neighbours.map(|(cell, _)| cell).chain(next(place).copied());
                    related.for_each(|cell| pieces.join(own, cell));
                }
                None if square.len() > 1 => neighbourhoods.push(neighbours.collect()),
                None => {}
            }
        }
    }
    neighbourhoods.retain(|neighbours| pieces.by_piece(neighbours).len() > 1);
    let mut pieces = PieceSearch { neighbourhoods, rule, choices: CHOICES }.finest(pieces);
    let mut grouped = BTreeMap::<_, Cluster>::new();
    for (&(x, y), &cell) in numbered.iter().take(1).flatten() {
        grouped.entry(pieces.of(cell)).or_default().push((x, y, 1));
    }
    grouped.into_values().collect()
}

/// The neighbours of a square, each as a cell or a piece with its bits among the eight.
type NeighbourCells = SmallVec<[(usize, u8); 8]>;

/// Disjoint sets of cells: each cell points towards the one that stands for its piece.
#[derive(Clone)]
struct Pieces(Vec<usize>);

impl Pieces {
    fn of(&mut self, mut cell: usize) -> usize {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.of(a), self.of(b));
        self.0[a.max(b)] = a.min(b);
    }

    fn count(&self) -> usize {
        self.0.iter().enumerate().filter(|&(cell, &parent)| cell == parent).count()
    }

    /// A square's neighbours by piece, given those by cell.
    fn by_piece(&mut self, neighbours: &NeighbourCells) -> NeighbourCells {
        let mut by_piece = NeighbourCells::new();
        for &(cell, bit) in neighbours {
            let piece = self.of(cell);
            match by_piece.binary_search_by_key(&piece, |&(piece, _)| piece) {
                Ok(at) => by_piece[at].1 |= bit,
                Err(at) => by_piece.insert(at, (piece, bit)),
            }
        }
        by_piece
    }
}

struct PieceSearch<'a> {
    /// Around the squares that stay dead.
    neighbourhoods: Vec<NeighbourCells>,
    rule: &'a LifeLike,
    choices: u32,
}

impl PieceSearch<'_> {
    /// Joins as few pieces as leave none giving a birth that the whole doesn't.
    fn finest(&mut self, mut pieces: Pieces) -> Pieces {
        loop {
            let (mut joined, mut choice) = (false, None);
            for neighbours in &self.neighbourhoods {
                let mut others = pieces.by_piece(neighbours);
                let gives_birth = |&(_, bits): &(usize, u8)| self.rule.transition(false).lives(false, bits);
                let Some(at) = others.iter().position(gives_birth) else { continue };
                let (parent, _) = others.remove(at);
                if others.len() == 1 || self.choices == 0 {
                    pieces.join(parent, others[0].0);
                    joined = true;
                } else {
                    choice = Some((parent, others));
                }
            }
            if joined {
                continue;
            }
            let Some((parent, others)) = choice else { return pieces };
            self.choices -= 1;
            let outcomes = others.into_iter().map(|(other, _)| {
                let mut trial = pieces.clone();
                trial.join(parent, other);
                self.finest(trial)
            });
            return outcomes.max_by_key(Pieces::count).unwrap_or(pieces);
        }
    }
}
