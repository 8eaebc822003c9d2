//! Whether the world is dead, stable or oscillating.
//!
//! That is a question about its future, so a scout runs a copy of the world ahead of it. The answer
//! then depends on nothing but the cells, and is the same after a rewind or in a save.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use num_traits::{ToPrimitive, Zero};

use super::{
    fast::{Engine, Tiles},
    holder,
    laws::Laws,
};
use crate::{
    models::life::pattern::Cells,
    sim::{Clock, Count, Settled, Stop, grouped},
};

const LONGEST_PERIOD: usize = 64;
/// A quadtree of more blocks than this is too large to run tick by tick, and isn't scouted.
const MOST_BLOCKS: u64 = 1 << 14;

/// What is known of the world's future. An edit wipes it.
#[derive(Resource, Default)]
pub struct Outlook {
    scout: Option<Scout>,
    /// The last tick at which the world was asked and hadn't settled.
    unsettled_at: Option<Count>,
    /// How it has settled, and the first tick at which it was seen so.
    verdict: Option<(Settled, Count)>,
}

struct Scout {
    tiles: Tiles,
    /// The tick of the first fingerprint.
    tick: Count,
    fingerprints: VecDeque<u64>,
}

impl Outlook {
    pub fn settled(&mut self, world: &World) -> Option<Settled> {
        let tick = world.resource::<Clock>().tick();
        if self.verdict.is_none() && self.unsettled_at.as_ref() != Some(tick) {
            match self.judge(world) {
                Some(settled) => (self.verdict, self.scout) = (Some((settled, tick.clone())), None),
                None => self.unsettled_at = Some(tick.clone()),
            }
        }
        self.verdict.as_ref().map(|&(settled, _)| settled)
    }

    /// When the world settled: "at tick 130", or "by tick 200" if it wasn't watched throughout.
    pub fn onset(&self) -> Option<String> {
        let (_, tick) = self.verdict.as_ref()?;
        let exact = tick.is_zero() || self.unsettled_at.as_ref().is_some_and(|before| before + 1u32 == *tick);
        Some(format!("{} tick {}", if exact { "at" } else { "by" }, grouped(tick)))
    }

    fn judge(&mut self, world: &World) -> Option<Settled> {
        if holder::population(world).is_zero() {
            return Some(Settled::Dead);
        }
        let tick = world.resource::<Clock>().tick();
        let lead = |scout: &Scout| (tick - &scout.tick).to_usize().filter(|&passed| passed <= LONGEST_PERIOD);
        let mut scout = match self.scout.take().and_then(|scout| Some((lead(&scout)?, scout))) {
            Some((passed, mut scout)) => {
                scout.fingerprints.drain(..passed);
                Scout { tick: tick.clone(), ..scout }
            }
            None => {
                let mut tiles = copy_of(world)?;
                Scout { fingerprints: [tiles.fingerprint()].into(), tiles, tick: tick.clone() }
            }
        };
        while scout.fingerprints.len() <= LONGEST_PERIOD {
            advance(&mut scout.tiles, 1)?;
            scout.fingerprints.push_back(scout.tiles.fingerprint());
        }
        // A rule with B0 may alternate two steps, and only an even period then repeats.
        let stride = if world.resource::<Laws>().rule.alternates() { 2 } else { 1 };
        let period = (stride..=LONGEST_PERIOD).step_by(stride).find(|&period| {
            scout.fingerprints[period] == scout.fingerprints[0] && repeats(world, period) == Some(true)
        });
        self.scout = Some(scout);
        period.map(|period| if period == 1 { Settled::Stable } else { Settled::Oscillating(period as u32) })
    }
}

fn copy_of(world: &World) -> Option<Tiles> {
    let cells = holder::cells(world);
    if matches!(&cells, Cells::Tree(tree) if tree.block_count() > MOST_BLOCKS) {
        return None;
    }
    Tiles::new(&world.resource::<Laws>().setup(world.resource::<Clock>().tick()), &cells).ok()
}

fn advance(tiles: &mut Tiles, generations: usize) -> Option<()> {
    tiles.advance(&generations.into(), &Stop::default()).error.is_none().then_some(())
}

/// Checks cell for cell what equal fingerprints suggest.
fn repeats(world: &World, period: usize) -> Option<bool> {
    let mut tiles = copy_of(world)?;
    let before = tiles.cells();
    advance(&mut tiles, period)?;
    Some(tiles.cells().to_blocks()? == before.to_blocks()?)
}
