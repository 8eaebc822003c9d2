//! Running one soup until it is shown to have settled.

use super::{SoupCensus, Soups, shapes::Shapes};
use crate::{
    grid::Surface,
    limits::{SOUP_CELLS, SOUP_WORK},
    models::life::identify::{
        DEFAULT_LIMIT,
        ash::Ash,
        objects,
        populations::{PopulationHistory, longest_period},
        sandbox::{Abandoned, Sandbox},
    },
    sim::Stop,
};

/// The generations between two samples of the population. Nearly every object's period divides it.
const INTERVAL: u64 = 12;
/// Known shapes are looked for once so many samples have equalled the one before.
const STEADY_SAMPLES: u64 = 2;
/// The first generation at which Identify's slower proof is tried, which takes any periods.
const FIRST_SLOW_PROOF: u64 = 2400;

/// One thread's share of a search.
#[derive(Default)]
pub struct Worker {
    pub census: SoupCensus,
    shapes: Shapes,
}

impl Worker {
    /// Runs a soup, and adds it to the census. Returns whether it settled.
    pub fn count(&mut self, soups: &Soups, number: u64) -> bool {
        let lifespan = self.settle(soups, number).ok().flatten();
        self.census.add_soup(number, lifespan);
        lifespan.is_some()
    }

    /// Adds the objects to the census, and returns roughly when the soup settled.
    fn settle(&mut self, soups: &Soups, number: u64) -> Result<Option<u64>, Abandoned> {
        let sandbox = || Sandbox::new(&soups.rule, Stop::default(), DEFAULT_LIMIT, 0);
        // What shapes a worker knows already must make no difference to the answer, so learning them is free.
        let (free, limited, order) = (sandbox(), sandbox(), soups.symmetry.order());
        free.remove_allowance();
        let mut run = free.trial(&soups.cells(number), Surface::PLANE)?;
        let mut history = PopulationHistory::new(INTERVAL);
        let (mut generation, mut population, mut changed_at) = (0, 0, 0);
        let (mut quick_proof, mut slow_proof) = (0, FIRST_SLOW_PROOF);
        while generation < DEFAULT_LIMIT
            && population <= order * SOUP_CELLS
            && run.work() <= order * SOUP_WORK
        {
            let next_sample = (generation + 1).next_multiple_of(INTERVAL);
            free.advance(&mut run, next_sample - generation)?;
            generation = next_sample;
            let before = std::mem::replace(&mut population, run.population());
            history.record(population);
            if population != before {
                (changed_at, quick_proof) = (generation, generation + STEADY_SAMPLES * INTERVAL);
            } else if generation >= quick_proof {
                let now = run.cells();
                free.advance(&mut run, 1)?;
                (generation, quick_proof) = (generation + 1, 2 * generation - changed_at);
                if let Some(shapes) = self.shapes.of_ash(&free, &now, &run.cells())? {
                    shapes
                        .iter()
                        .flat_map(|shape| &shape.apgcodes)
                        .for_each(|code| self.census.add(code, 1, number));
                    return Ok(Some(changed_at));
                }
            }
            if generation >= slow_proof && generation == next_sample {
                slow_proof = generation + generation / 2;
                if let Some((period, length)) =
                    history.period().filter(|&(_, length)| 4 * length >= generation)
                    && let Some(groups) = Ash::groups(&limited, &run.cells(), longest_period(period))?
                {
                    for object in objects::count(&free, &groups, Surface::PLANE)? {
                        self.census.add(&object.apgcode, object.count() as u64, number);
                    }
                    return Ok(Some(generation.saturating_sub(length)));
                }
            }
        }
        Ok(None)
    }
}
