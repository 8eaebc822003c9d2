//! Dealing a tick's turns in batches.
//!
//! The rules take one turn at a time, and a stage takes many. But a turn touches only its square and
//! the four neighbours, so turns whose five squares don't overlap can be taken in any order, or stage
//! by stage. A batch is the longest run of such turns. Every pick throws exactly one word, whatever it
//! finds, so the run doesn't depend on where batches end.

use bevy_ecs::prelude::*;

use super::{fish::Species, rules::Order, sea::Sea};
use crate::{
    grid::Size,
    sim::{Dice, Position, Squares},
};

/// One fish's turn, on its way through the stages.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub fish: Entity,
    pub species: Species,
    /// The square picked.
    pub from: Position,
    /// Where the fish is after Move.
    pub to: Position,
    pub die: Die,
    pub starved: bool,
}

impl Turn {
    #[inline]
    pub fn has_moved(&self) -> bool {
        self.to != self.from
    }
}

/// A tuna that a shark has landed on.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    pub shark: Entity,
    pub tuna: Entity,
    pub at: Position,
}

/// The turns in one pass through the stages, and what one stage leaves for a later one.
#[derive(Resource, Default)]
pub struct Batch {
    pub turns: Vec<Turn>,
    /// From Move to Feed.
    pub catches: Vec<Catch>,
    /// From Move to Die: the squares of sharks with no energy.
    pub starved: Vec<Position>,
    pub ends_tick: bool,
}

/// A throw of a twelve-sided die, which chooses fairly among one, two, three or four directions.
#[derive(Clone, Copy, Debug)]
pub struct Die(u8);

impl Die {
    const FACES: usize = 12;

    /// For each set of four directions, as bits, the one that each face chooses.
    const CHOICES: [[u8; Self::FACES]; 16] = {
        let mut choices = [[0; Self::FACES]; 16];
        let mut entry = Self::FACES;
        while entry < 16 * Self::FACES {
            let (set, face) = (entry / Self::FACES, entry % Self::FACES);
            let (mut rest, mut skipped) = (set, face * set.count_ones() as usize / Self::FACES);
            while skipped > 0 {
                (rest, skipped) = (rest & (rest - 1), skipped - 1);
            }
            choices[set][face] = rest.trailing_zeros() as u8;
            entry += 1;
        }
        choices
    };

    #[inline]
    fn throw(mut word: u64) -> Self {
        Self(split_off(&mut word, Self::FACES as u32) as u8)
    }

    /// One of the squares that are `wanted`, if any is. A table stands in for branches that no
    /// processor could predict.
    #[inline]
    pub fn choose(self, squares: [Position; 4], wanted: impl Fn(Position) -> bool) -> Option<Position> {
        let set = (0..4).fold(0, |set, direction| set | usize::from(wanted(squares[direction])) << direction);
        (set != 0).then(|| squares[usize::from(Self::CHOICES[set][usize::from(self.0)])])
    }
}

/// Takes a number in `0..bound` from a random word, and leaves the rest of its randomness there.
#[inline]
fn split_off(word: &mut u64, bound: u32) -> i64 {
    let product = u128::from(*word) * u128::from(bound);
    *word = product as u64;
    (product >> 64) as i64
}

/// A square whose turn it is.
#[derive(Clone, Copy)]
struct Pick {
    at: Position,
    die: Die,
    /// Whose turn it is, when turns go to fish and not to squares. An eaten tuna's square holds the
    /// shark for the rest of such a tick, so the species tells whether the fish is still there.
    only: Option<Species>,
}

/// The turns that are left in this tick. There are none between ticks, so saves leave it out.
#[derive(Resource)]
pub struct Dealer {
    /// In the random order.
    picks_left: u64,
    /// In the other orders, the fish yet to act, from last to first.
    roster: Vec<([u32; 2], Species)>,
    /// The pick that overlapped the last batch.
    held: Option<Pick>,
    claims: Claims,
}

impl Dealer {
    pub fn new(size: Size) -> Self {
        let claims = Claims { stamps: Squares::new(size, 0), stamp: 0 };
        Self { picks_left: 0, roster: Vec::new(), held: None, claims }
    }

    /// Fills `batch` with the next turns, `most` at most, and begins a tick if none is under way.
    pub fn deal(&mut self, batch: &mut Batch, most: usize, order: Order, sea: &Sea, dice: &mut Dice) {
        if self.is_spent() {
            self.begin_tick(order, sea, dice);
        }
        self.claims.release_all();
        batch.turns.clear();
        let mut held = self.held.take();
        while batch.turns.len() < most
            && let Some(pick) = held.take().or_else(|| self.pick(sea.size(), dice))
        {
            let Pick { at, die, only } = pick;
            if self.claims.covers(at) {
                self.held = Some(pick);
                break;
            }
            let Some(species) = sea.species_at(at).filter(|&found| only.is_none_or(|only| only == found))
            else {
                continue;
            };
            if !self.claims.claim(at, sea.neighbours(at)) {
                self.held = Some(pick);
                break;
            }
            batch.turns.push(Turn { fish: sea.occupant(at), species, from: at, to: at, die, starved: false });
        }
        batch.ends_tick = self.is_spent();
    }

    fn is_spent(&self) -> bool {
        self.picks_left == 0 && self.roster.is_empty() && self.held.is_none()
    }

    fn begin_tick(&mut self, order: Order, sea: &Sea, dice: &mut Dice) {
        if order == Order::Random {
            self.picks_left = sea.size().area();
            return;
        }
        self.roster.extend(sea.occupied().map(|(at, species)| ([at.x as u32, at.y as u32], species)));
        dice.shuffle(&mut self.roster);
        if order == Order::TunaFirst {
            self.roster.sort_by_key(|&(_, species)| species == Species::Tuna);
        }
    }

    #[inline]
    fn pick(&mut self, size: Size, dice: &mut Dice) -> Option<Pick> {
        if self.picks_left > 0 {
            self.picks_left -= 1;
            let mut word = dice.word();
            let y = split_off(&mut word, size.height);
            let x = split_off(&mut word, size.width);
            return Some(Pick { at: Position::new(x, y), die: Die::throw(word), only: None });
        }
        let ([x, y], species) = self.roster.pop()?;
        Some(Pick {
            at: Position::new(x.into(), y.into()),
            die: Die::throw(dice.word()),
            only: Some(species),
        })
    }
}

/// The squares that the turns of a batch may touch: those that bear the batch's stamp.
struct Claims {
    stamps: Squares<u8>,
    stamp: u8,
}

impl Claims {
    fn release_all(&mut self) {
        if self.stamp == u8::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    #[inline]
    fn covers(&self, at: Position) -> bool {
        self.stamps[at] == self.stamp
    }

    /// Claims an unclaimed square with its neighbours, unless one of those is taken.
    #[inline]
    fn claim(&mut self, at: Position, neighbours: [Position; 4]) -> bool {
        if neighbours.iter().any(|&neighbour| self.covers(neighbour)) {
            return false;
        }
        self.stamps[at] = self.stamp;
        for neighbour in neighbours {
            self.stamps[neighbour] = self.stamp;
        }
        true
    }
}
