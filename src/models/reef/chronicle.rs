//! What a reef remembers for its watchers: the genes through time, and who has lately eaten whom.
//!
//! It is part of the state, so it is right after any leap, rewind or save. No rule reads it.

use bevy_ecs::prelude::*;

use super::{
    components::{ByFood, ReefTallies},
    engines::contents,
    genes::GeneShares,
};

/// The ticks between two notes.
const NOTE_TICKS: u64 = 5;
/// When the samples of the genes would pass this many, every other one is dropped.
const MOST_SAMPLES: u64 = 128;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Chronicle {
    /// The ticks that have been begun.
    pub ticks: u64,
    pub by_species: Vec<SpeciesChronicle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpeciesChronicle {
    /// At tick 0, and after each [`Chronicle::interval`].
    pub samples: Vec<GeneShares>,
    /// Thousandths of a meal a tick: a running mean over about twenty ticks.
    pub flows: ByFood,
}

impl Chronicle {
    /// The ticks between two samples.
    pub fn interval(&self) -> u64 {
        NOTE_TICKS * self.ticks.div_ceil(NOTE_TICKS * MOST_SAMPLES).next_power_of_two()
    }

    /// How many samples each species has.
    pub fn samples(&self) -> usize {
        self.ticks.div_ceil(self.interval()) as usize
    }
}

/// Runs at the start of each tick, on either engine.
pub fn take_note(world: &mut World) {
    let mut chronicle = world.resource_mut::<Chronicle>();
    let (now, old_interval) = (chronicle.ticks, chronicle.interval());
    chronicle.ticks += 1;
    if !now.is_multiple_of(NOTE_TICKS) {
        return;
    }
    world.resource_scope(|world, mut chronicle: Mut<Chronicle>| {
        let interval = chronicle.interval();
        if now.is_multiple_of(interval) {
            for (species, counts) in chronicle.by_species.iter_mut().zip(contents(world).gene_counts().iter())
            {
                if interval > old_interval {
                    species.samples = species.samples.iter().copied().step_by(2).collect();
                }
                species.samples.push(counts.shares());
            }
        }
        let mut tallies = world.resource_mut::<ReefTallies>();
        for (species, tally) in chronicle.by_species.iter_mut().zip(&mut tallies.by_species) {
            for (flow, meals) in species.flows.iter_mut().zip(std::mem::take(&mut tally.meals)) {
                let lately = meals.saturating_mul(1000) / NOTE_TICKS;
                *flow = if now == NOTE_TICKS { lately } else { (3 * *flow + lately) / 4 };
            }
        }
    });
}
