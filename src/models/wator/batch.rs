//! The turns that pass through the stages together.

use bevy_ecs::prelude::*;

use super::{columns::Row, compass::Die};
use crate::sim::Position;

/// One fish's turn, on its way through the stages.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub fish: Row,
    /// The square picked.
    pub from: Position,
    /// Where the fish is after Move.
    pub to: Position,
    /// Its place in the tick, from 0.
    pub number: u32,
    pub die: Die,
    /// Whether it lands on a tuna, which Move decides.
    pub catches: bool,
    /// Whether it leaves a newborn, which Breed decides.
    pub bears: bool,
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
    pub shark: Row,
    pub tuna: Entity,
    pub at: Position,
}

/// The turns in one pass through the stages, and what one system leaves for a later one.
#[derive(Resource, Default)]
pub struct Batch {
    /// By species.
    pub turns: [Vec<Turn>; 2],
    /// Taken out of `turns` in Move, to wait for Die.
    pub starved: Vec<Turn>,
    /// From Move to Feed.
    pub catches: Vec<Catch>,
}

impl Batch {
    /// The only turn of a batch in slow motion.
    pub fn first(&self) -> Option<&Turn> {
        self.turns.iter().flatten().chain(&self.starved).next()
    }
}

/// The items that are `wanted`, in order. Unlike a filter, it doesn't branch on each answer.
#[inline]
pub fn shortlist<T>(items: &[T], wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = &T> {
    items.chunks(u64::BITS as usize).flat_map(move |chunk| {
        let mut rest = chunk.iter().rev().fold(0u64, |set, item| set << 1 | u64::from(wanted(item)));
        std::iter::from_fn(move || {
            let item = chunk.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(item)
        })
    })
}
