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
    batch::{Batch, Turn},
    claims::Claims,
    columns::Row,
    compass::Die,
    fish::Species,
    rules::Order,
    sea::Sea,
};
use crate::{
    grid::Size,
    sim::{Dice, Position, split_off},
};

const FULLEST_HAND: usize = 1024;

/// A square whose turn it is.
#[derive(Clone, Copy)]
struct Pick {
    square: [u32; 2],
    number: u32,
    die: Die,
    /// A bit for each species whose turn it can be. Where each fish acts once, an eaten tuna's square
    /// holds the shark for the rest of the tick, so this tells whether the fish is still there.
    wakes: u8,
}

impl Pick {
    const ANY_FISH: u8 = 0b011;

    #[inline]
    fn new(square: [u32; 2], number: u32, word: u64, wakes: u8) -> Self {
        Self { square, number, die: Die::from_word(word), wakes }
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
    verdicts: Box<Verdicts>,
    claims: Claims,
}

impl Default for Dealer {
    fn default() -> Self {
        let verdicts = Box::new(Verdicts { found: [0; _], places: [[0; _]; _] });
        Self { undrawn: 0..0, roster: Vec::new(), hand: Vec::new(), verdicts, claims: Claims::default() }
    }
}

impl Dealer {
    /// The picks to deal at once: enough to spread the cost of a pass, and so few that most don't
    /// overlap and their fish stay in the cache from stage to stage.
    pub fn full_hand(size: Size) -> usize {
        (8 + size.area() as usize / 28).min(FULLEST_HAND)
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
            let [tuna, sharks, put_off] = self.verdicts.judge(&self.hand, &mut self.claims, sea);
            for ((turns, species), places) in batch.turns.iter_mut().zip(Species::ALL).zip([tuna, sharks]) {
                turns.extend(places.iter().map(|&place| {
                    let pick @ Pick { number, die, .. } = self.hand[usize::from(place)];
                    let (at, fish) = (pick.at(), Row::of(sea.occupant(pick.at()), species, entities));
                    Turn { fish, from: at, to: at, number, die, catches: false, bears: false }
                }));
            }
            for (front, &place) in put_off.iter().enumerate() {
                self.hand[front] = self.hand[usize::from(place)];
            }
            self.hand.truncate(put_off.len());
        }
    }

    fn draw(&mut self, picks: u32, size: Size, dice: &mut Dice) {
        let numbers = self.undrawn.start..self.undrawn.end.min(self.undrawn.start + picks);
        self.undrawn.start = numbers.end;
        // A copy of the dice can stay in registers.
        let mut thrown = dice.clone();
        if self.roster.is_empty() {
            self.hand.extend(numbers.map(|number| {
                let mut word = thrown.word();
                let (y, x) = (split_off(&mut word, size.height), split_off(&mut word, size.width));
                Pick::new([x, y], number, word, Pick::ANY_FISH)
            }));
        } else {
            self.hand.extend(numbers.map(|number| {
                let (square, species) = self.roster[number as usize];
                Pick::new(square, number, thrown.word(), bit(Some(species)))
            }));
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

/// Room for sorting a hand.
struct Verdicts {
    /// For each pick, the [`bit`] of the species that it finds and wakes, if any.
    found: [u8; FULLEST_HAND],
    /// By verdict, places in the hand.
    places: [[u16; FULLEST_HAND]; 4],
}

impl Verdicts {
    /// The verdict that follows those of `found`: nobody, a tuna and a shark.
    const PUT_OFF: u8 = 3;

    /// The places in a hand of the picks in which a tuna acts, in which a shark does, and that are put
    /// off. One that finds no fish needs a claim only if an earlier turn might bring one.
    #[inline(never)]
    fn judge(&mut self, hand: &[Pick], claims: &mut Claims, sea: &Sea) -> [&[u16]; 3] {
        // In a loop of their own, these reads wait for memory together.
        for (found, pick) in self.found.iter_mut().zip(hand) {
            *found = pick.wakes & bit(sea.species_at(pick.at()));
        }

        // Sixteen bits for each list's length. In one register, they let a list be chosen with no branch.
        let (mut claims, mut lengths) = (claims.afresh(sea.size()), 0u64);
        let length = |lengths: u64, verdict: usize| usize::from((lengths >> (16 * verdict)) as u16);
        for (place, (pick, &found)) in hand.iter().zip(&self.found).enumerate() {
            let blocked = claims.claim(pick.square, found != 0);
            let verdict = usize::from(select_unpredictable(blocked, Self::PUT_OFF, found) % 4);
            self.places[verdict][length(lengths, verdict) % FULLEST_HAND] = place as u16;
            lengths += 1 << (16 * verdict);
        }
        [1, 2, 3].map(|verdict| &self.places[verdict][..length(lengths, verdict)])
    }
}
