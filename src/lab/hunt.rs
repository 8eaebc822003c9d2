//! The hunt: a reef in which the player is the predator. Each catch is an edit, so a hunt replays like any run.

use super::{AnyEdit, Run};
use crate::sim::{Edit, Serial, approximate};

/// How a run of the preset `reef-hunt` stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hunt {
    pub ticks_left: u32,
    pub catches: usize,
    /// Whether this tick has been played before.
    pub is_replay: bool,
}

impl Hunt {
    pub const PRESET: &str = "reef-hunt";
    pub const TICKS_PER_SECOND: u32 = 4;
    pub const TICKS: u32 = 60 * Self::TICKS_PER_SECOND;

    /// `None` for any other run.
    pub fn of(run: &Run) -> Option<Self> {
        run.scenario().origin.as_ref().filter(|origin| origin.source == Self::PRESET)?;
        let past = run.edits().filter(|(tick, _)| *tick <= run.tick());
        Some(Self {
            ticks_left: Self::TICKS.saturating_sub(approximate(run.tick()) as u32),
            catches: past.filter(|(_, edit)| matches!(edit, AnyEdit::Common(Edit::Remove { .. }))).count(),
            is_replay: *run.tick() < run.last_tick(),
        })
    }

    /// The edit that catches a creature, if it is still there and the hunt is on.
    pub fn catch(run: &Run, serial: Serial) -> Option<Edit> {
        Self::of(run).filter(|hunt| hunt.ticks_left > 0 && !hunt.is_replay)?;
        let (at, card) = run.simulation().find_card(serial)?;
        Some(Edit::Remove { species: card.species, squares: vec![at] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lab::{Pace, open_name},
        sim::Stop,
    };

    /// Each fish, and how far its shade is from the water's.
    fn contrasts(run: &Run) -> Vec<(u8, Serial)> {
        let frame = run.simulation().draw(run.simulation().board(), 0, true);
        let water = frame.water.unwrap().west;
        let fish = frame.creatures.unwrap().into_iter();
        fish.map(|fish| (fish.genes.unwrap().shade.abs_diff(water), fish.serial)).collect()
    }

    fn mean_contrast(run: &Run) -> f64 {
        contrasts(run).iter().map(|&(contrast, _)| f64::from(contrast)).sum::<f64>()
            / contrasts(run).len() as f64
    }

    /// A hunt by a player who catches the plainest fish once in so many ticks.
    fn hunted(seed: u64, ticks_per_catch: u32) -> Run {
        let mut run = Run::start(open_name(Hunt::PRESET).unwrap().unwrap(), seed).unwrap();
        for tick in 1..=Hunt::TICKS {
            if tick.is_multiple_of(ticks_per_catch) {
                let (_, plainest) =
                    contrasts(&run).into_iter().max_by_key(|&(contrast, _)| contrast).unwrap();
                run.edit(Hunt::catch(&run, plainest).unwrap(), false).unwrap();
            }
            run.advance(&1u32.into(), Pace::Leap, &Stop::default()).unwrap();
        }
        run
    }

    #[test]
    fn a_catch_a_second_leaves_fish_that_are_hard_to_find_and_no_catch_does_not() {
        for seed in 0..8 {
            let (busy, idle) = (hunted(seed, Hunt::TICKS_PER_SECOND), hunted(seed, u32::MAX));
            let found = [&busy, &idle].map(|run| (contrasts(run).len(), mean_contrast(run)));
            assert!(found[0].0 >= 15 && found[0].1 < 12.0 && found[1].1 > 20.0, "{seed}: {found:?}");
        }
    }

    #[test]
    fn a_hunt_replays_exactly_and_takes_no_catch_then_or_afterwards() {
        let mut run = hunted(1, 10);
        let (end, survivors) = (Hunt::of(&run), contrasts(&run));
        assert_eq!(end, Some(Hunt { ticks_left: 0, catches: 24, is_replay: false }));
        assert_eq!(Hunt::catch(&run, survivors[0].1), None);
        run.seek(&100u32.into(), &Stop::default()).unwrap();
        assert_eq!(Hunt::catch(&run, contrasts(&run)[0].1), None);
        run.seek(&Hunt::TICKS.into(), &Stop::default()).unwrap();
        assert_eq!((Hunt::of(&run), contrasts(&run)), (end, survivors));
    }
}
