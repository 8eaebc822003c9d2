//! Dealing a tick's turns in batches.
//!
//! The rules take one turn at a time, and a stage takes many. But a turn touches only its square and
//! the four neighbours, so turns whose five squares don't overlap can be taken in any order, or stage
//! by stage. Picks are drawn in order, and each claims its five squares. One that meets an earlier
//! claim is put off to the next batch, and still makes its own, so turns that do overlap keep their
//! order. Every pick throws exactly one word, whatever it finds, and a newborn is numbered by its
//! parent's turn. So the run is the one-at-a-time run, wherever the batches end.

use std::{hint::select_unpredictable, ops::Range};

use bevy_ecs::{entity::Entities, prelude::*};

use super::{
    batch::{Batch, Turn, shortlist},
    columns::Row,
    compass::{Die, neighbours},
    fish::Species,
    rules::Order,
    sea::Sea,
};
use crate::{
    grid::Size,
    sim::{Dice, Position, split_off},
};

/// A square whose turn it is.
#[derive(Clone, Copy)]
struct Pick {
    square: [u32; 2],
    number: u32,
    die: Die,
    /// A bit for each species whose turn it can be. Where each fish acts once, an eaten tuna's square
    /// holds the shark for the rest of the tick, so this tells whether the fish is still there.
    wakes: u8,
    /// The bit of the species that acts in this batch, or [`Self::PUT_OFF`], or none if nothing happens.
    verdict: u8,
}

impl Pick {
    const ANY_FISH: u8 = 0b011;
    const PUT_OFF: u8 = 0b100;

    #[inline]
    fn new(square: [u32; 2], number: u32, word: u64, wakes: u8) -> Self {
        Self { square, number, die: Die::from_word(word), wakes, verdict: 0 }
    }

    #[inline]
    fn at(&self) -> Position {
        Position::new(self.square[0].into(), self.square[1].into())
    }
}

/// The bit of a species in a [`Pick`]. Open water has one that wakes nothing.
#[inline]
fn bit(species: Option<Species>) -> u8 {
    1 << species.map_or(2, |species| species as u8)
}

/// The turns that are left in this tick. There are none between ticks, so saves leave it out.
#[derive(Resource)]
pub struct Dealer {
    /// The numbers of the turns that are still to be drawn.
    undrawn: Range<u32>,
    /// Where each fish acts once, their squares in that order. Otherwise empty.
    roster: Vec<([u32; 2], Species)>,
    /// In order. Between batches, those that were put off.
    hand: Vec<Pick>,
    put_off: Vec<Pick>,
    claims: Claims,
}

impl Dealer {
    pub fn new(size: Size) -> Self {
        let claims = Claims { size, stamps: Box::new([0; _]), stamp: 0 };
        Self { undrawn: 0..0, roster: Vec::new(), hand: Vec::new(), put_off: Vec::new(), claims }
    }

    /// The picks to deal at once: enough to spread the cost of a pass, and so few that most don't
    /// overlap and their fish stay in the cache from stage to stage.
    pub fn full_hand(size: Size) -> usize {
        (8 + size.area() as usize / 24).min(1024)
    }

    pub fn is_spent(&self) -> bool {
        self.undrawn.is_empty() && self.hand.is_empty()
    }

    pub fn turns_in_tick(&self) -> u32 {
        self.undrawn.end
    }

    pub fn begin_tick(&mut self, order: Order, sea: &Sea, dice: &mut Dice) {
        self.roster.clear();
        if order == Order::Random {
            self.undrawn = 0..sea.size().area() as u32;
            return;
        }
        self.roster.extend(sea.occupied().map(|(at, species)| ([at.x as u32, at.y as u32], species)));
        dice.shuffle(&mut self.roster);
        if order == Order::TunaFirst {
            self.roster.sort_by_key(|&(_, species)| species == Species::Shark);
        }
        self.undrawn = 0..self.roster.len() as u32;
    }

    /// Makes a new batch from the next so many picks, or from later ones if those find no fish.
    pub fn deal(&mut self, batch: &mut Batch, picks: usize, sea: &Sea, entities: &Entities, dice: &mut Dice) {
        batch.turns.iter_mut().for_each(Vec::clear);
        while batch.first().is_none() && !self.is_spent() {
            self.draw(picks.saturating_sub(self.hand.len()) as u32, sea.size(), dice);
            judge(&mut self.hand, &mut self.claims, sea);
            for (turns, species) in batch.turns.iter_mut().zip(Species::ALL) {
                shortlist(&self.hand, |pick| pick.verdict == bit(Some(species))).for_each(|pick| {
                    let (at, Pick { number, die, .. }) = (pick.at(), *pick);
                    let fish = Row::of(sea.occupant(at), species, entities);
                    turns.push(Turn { fish, from: at, to: at, number, die, catches: false, bears: false });
                });
            }
            shortlist(&self.hand, |pick| pick.verdict == Pick::PUT_OFF)
                .for_each(|&pick| self.put_off.push(pick));
            self.hand.clear();
            self.hand.append(&mut self.put_off);
        }
    }

    fn draw(&mut self, picks: u32, size: Size, dice: &mut Dice) {
        let numbers = self.undrawn.start..self.undrawn.end.min(self.undrawn.start + picks);
        self.undrawn.start = numbers.end;
        // A copy of the dice can stay in registers.
        let mut thrown = dice.clone();
        let first = self.hand.len();
        self.hand.resize(first + numbers.len(), Pick::new([0, 0], 0, 0, 0));
        for (pick, number) in self.hand[first..].iter_mut().zip(numbers) {
            let mut word = thrown.word();
            *pick = if let Some(&(square, species)) = self.roster.get(number as usize) {
                Pick::new(square, number, word, bit(Some(species)))
            } else {
                let (y, x) = (split_off(&mut word, size.height), split_off(&mut word, size.width));
                Pick::new([x, y], number, word, Pick::ANY_FISH)
            };
        }
        *dice = thrown;
    }

    /// Makes the next tick one single turn, on this square.
    #[cfg(test)]
    pub fn rig(&mut self, at: Position, dice: &mut Dice) {
        self.undrawn = 1..1;
        self.hand.push(Pick::new([at.x as u32, at.y as u32], 0, dice.word(), Pick::ANY_FISH));
    }
}

/// Gives each pick its verdict. One that finds no fish needs a claim only if an earlier turn might
/// bring one.
fn judge(hand: &mut [Pick], claims: &mut Claims, sea: &Sea) {
    // In a loop of their own, these reads wait for memory together.
    hand.iter_mut().for_each(|pick| pick.verdict = pick.wakes & bit(sea.species_at(pick.at())));
    claims.release_all();
    for pick in hand {
        let blocked = claims.claim(pick.at(), pick.verdict != 0);
        pick.verdict = select_unpredictable(blocked, Pick::PUT_OFF, pick.verdict);
    }
}

/// The squares that earlier picks of this hand may touch: those that bear its stamp.
///
/// On a large sea, squares far apart share a stamp, which keeps the table in the cache. That only puts
/// off a few turns that could have been taken.
struct Claims {
    size: Size,
    stamps: Box<[u8; 1 << u16::BITS]>,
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

    /// Claims a square and its neighbours, if it has a fish or is claimed already. Says whether that
    /// met an earlier claim.
    #[inline(always)]
    fn claim(&mut self, at: Position, has_fish: bool) -> bool {
        let (slots, stamp) = (self.slots(at), self.stamp);
        let mut before = [0; 5];
        (0..5).for_each(|square| before[square] = self.stamps[usize::from(slots[square])]);
        let needed = has_fish | (before[0] == stamp);
        for square in 0..5 {
            self.stamps[usize::from(slots[square])] = select_unpredictable(needed, stamp, before[square]);
        }
        needed & before.iter().fold(false, |met, &before| met | (before == stamp))
    }

    /// Where the stamps of a square and then of its neighbours are.
    #[inline(always)]
    fn slots(&self, at: Position) -> [u16; 5] {
        let (width, height) = (i64::from(self.size.width), i64::from(self.size.height));
        let slot = |at: Position| (at.y * width + at.x) as u16;
        if (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y) {
            let (centre, row) = (slot(at), width as u16);
            [
                centre,
                centre.wrapping_sub(row),
                centre.wrapping_add(row),
                centre.wrapping_add(1),
                centre.wrapping_sub(1),
            ]
        } else {
            let [north, south, east, west] = neighbours(at, self.size);
            [slot(at), slot(north), slot(south), slot(east), slot(west)]
        }
    }
}
