//! Slow motion that passes over the stages in which nothing happens.

use super::playing::Run;
use crate::sim::{ModelError, Stage, Stop};

/// One step passes over no more stages than this, which take about a second.
const MOST_SKIPPED: u32 = 250_000;

impl Run {
    /// Runs stages until something happens in one, or a whole tick has passed in which nothing did.
    ///
    /// While a creature is followed, it also passes over the turns of others that leave it alone.
    ///
    /// With `ends_with_tick`, it never goes on into another tick.
    pub fn step_to_next_event(&mut self, ends_with_tick: bool, stop: &Stop) -> Result<(), ModelError> {
        let followed = self.simulation.journal().followed().and_then(|serial| self.simulation.find(serial));
        let mut quiet_from = self.tick() + u32::from(self.simulation.is_mid_tick());
        let mut is_shown = true;
        for _ in 0..MOST_SKIPPED {
            self.step_stage()?;
            let Some(outcome) = self.simulation.stage_outcome() else { break };
            if let (Stage::Move, Some(_), Some(square)) = (outcome.stage, outcome.turn, followed) {
                is_shown = self.simulation.has_marked(square);
            }
            if !outcome.is_quiet {
                quiet_from = self.tick() + u32::from(self.simulation.is_mid_tick());
            }
            let has_ended = *self.tick() > quiet_from || ends_with_tick && !self.simulation.is_mid_tick();
            if is_shown && !outcome.is_quiet || has_ended || stop.is_requested() {
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lab::open_name, sim::StageOutcome};

    fn run(name: &str, changes: &[(&str, &str)]) -> Run {
        let mut scenario = open_name(name).unwrap().unwrap();
        changes.iter().for_each(|(key, value)| scenario.set(key, value).unwrap());
        Run::start(scenario, 1).unwrap()
    }

    fn step(run: &mut Run) -> StageOutcome {
        run.step_to_next_event(false, &Stop::default()).unwrap();
        run.simulation().stage_outcome().unwrap()
    }

    #[test]
    fn life_stops_only_at_births_and_deaths() {
        let mut blinker = run("blinker", &[]);
        let stages = [(); 4].map(|()| step(&mut blinker).stage);
        assert_eq!(stages, [Stage::Breed, Stage::Die, Stage::Breed, Stage::Die]);
        assert_eq!(*blinker.tick(), 2u32.into());
    }

    #[test]
    fn a_world_at_rest_takes_one_tick_a_step() {
        for mut still in [run("block", &[]), run("lagoon", &[("tuna", "100%"), ("sharks", "0")])] {
            for tick in 1..3u32 {
                assert!(step(&mut still).is_quiet);
                assert_eq!(*still.tick(), tick.into());
            }
        }
    }

    #[test]
    fn a_sea_never_stops_at_fight_and_always_says_whose_turn_it_is() {
        let mut sea = run("lagoon", &[]);
        for _ in 0..300 {
            let outcome = step(&mut sea);
            assert!(outcome.stage != Stage::Fight && outcome.turn.is_some() && !outcome.is_quiet);
        }
    }

    #[test]
    fn only_the_turns_of_a_followed_fish_are_shown() {
        let mut sea = run("lagoon", &[("tuna", "20"), ("sharks", "0")]);
        let cards = sea.simulation().board().points().flat_map(|at| sea.simulation().inspect(at));
        let fish = cards.filter_map(|card| card.serial).next().unwrap();
        sea.watch(Some(fish));
        for _ in 0..6 {
            let before = sea.simulation().find(fish);
            let outcome = step(&mut sea);
            assert!(outcome.stage == Stage::Breed || outcome.turn == before, "{outcome:?}");
        }
    }
}
