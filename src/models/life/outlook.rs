//! Whether the world is dead, stable or oscillating.
//!
//! That is a question about its future, so a copy of the world runs ahead of it. The answer
//! then depends on nothing but the cells, and is the same after a rewind or in a save.

use bevy_ecs::prelude::*;
use num_traits::Zero;

use super::{engines, fast::Lookahead, settings::LifeSettings};
use crate::sim::{Clock, Count, Settled};

/// What is known of the world's future. An edit wipes it.
#[derive(Resource, Default)]
pub struct Outlook {
    lookahead: Option<Lookahead>,
    /// The last tick at which the world was asked and hadn't settled.
    unsettled_at: Option<Count>,
    /// How it has settled, and the first tick at which it was seen so.
    verdict: Option<(Settled, Count)>,
}

impl Outlook {
    pub fn settled(&mut self, world: &World) -> Option<Settled> {
        let tick = world.resource::<Clock>().tick();
        if self.verdict.is_none() && self.unsettled_at.as_ref() != Some(tick) {
            match self.judge(world) {
                Some(settled) => (self.verdict, self.lookahead) = (Some((settled, tick.clone())), None),
                None => self.unsettled_at = Some(tick.clone()),
            }
        }
        self.verdict.as_ref().map(|(settled, _)| settled.clone())
    }

    /// The tick by which the world had settled, and whether that is known to be the first.
    pub fn onset(&self) -> Option<(&Count, bool)> {
        let (_, tick) = self.verdict.as_ref()?;
        let exact = tick.is_zero() || self.unsettled_at.as_ref().is_some_and(|before| before + 1u32 == *tick);
        Some((tick, exact))
    }

    fn judge(&mut self, world: &World) -> Option<Settled> {
        if engines::population(world).is_zero() && !world.resource::<LifeSettings>().rule.fills_empty_space()
        {
            return Some(Settled::Dead);
        }
        let tick = world.resource::<Clock>().tick();
        let (setup, cells) = (world.resource::<LifeSettings>().setup(tick), || engines::cells(world));
        let kept = self.lookahead.take().and_then(|lookahead| lookahead.at(tick));
        self.lookahead = kept.or_else(|| Lookahead::new(tick, &setup, &cells()));
        let period = self.lookahead.as_mut()?.period(&setup, cells)?;
        Some(if period == 1 { Settled::Stable } else { Settled::Oscillating { period: period as u32 } })
    }
}
