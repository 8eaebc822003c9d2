//! Any mix of steps, edits, undo and rewind equals the straight replay.

use std::time::Duration;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Pace, Run};
use crate::{
    grid::{Point, Rect},
    lab::{Saved, Scenario, models},
    sim::{Chance, Count, Edit, Settings, Simulation, Stop},
};

#[derive(Clone, Debug)]
enum Act {
    Advance(u32),
    Stages(u32),
    Edit(u8, i128, i128),
    Seek(u32),
    Back,
    Undo,
    Redo,
    Restart(u64),
    Checkpoint,
    SaveAndResume,
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let act = prop_oneof![
        3 => (1..9u32).prop_map(Act::Advance),
        1 => (1..12u32).prop_map(Act::Stages),
        3 => (0..5u8, 0..5i128, 0..4i128).prop_map(|(kind, x, y)| Act::Edit(kind, x, y)),
        2 => (0..25u32).prop_map(Act::Seek),
        1 => Just(Act::Back),
        2 => Just(Act::Undo),
        1 => Just(Act::Redo),
        1 => (0..4u64).prop_map(Act::Restart),
        3 => Just(Act::Checkpoint),
        1 => Just(Act::SaveAndResume),
    ];
    prop::collection::vec(act, 1..40)
}

/// A small world of each model, and a change that it can take while it runs.
fn scenario(model: usize) -> (Scenario, (&'static str, &'static str)) {
    let (start, change) = [
        (("density", "0.4"), ("rule", "B36/S23")),
        (("sharks", "6"), ("tuna_gestation", "1")),
        (("food", "0.3"), ("epidemic", "0.5")),
    ][model];
    (Scenario::new(Settings::with(models()[model], [("size", "13x11"), start]).unwrap()), change)
}

/// What a run should be: a seed, the edits and the tick, and nothing else.
#[derive(Clone, Default)]
struct Story {
    seed: u64,
    edits: Vec<(u32, Edit)>,
    tick: u32,
}

impl Story {
    /// The world, and its census at every tick.
    fn replay(&self, scenario: &Scenario) -> (Simulation, Vec<Vec<Count>>) {
        let (mut simulation, mut censuses) = (scenario.start(self.seed).unwrap(), Vec::new());
        for tick in 0..=self.tick {
            simulation.advance(&u32::from(tick > 0).into(), &Stop::default()).unwrap();
            self.edits
                .iter()
                .filter(|(at, _)| *at == tick)
                .for_each(|(_, edit)| simulation.edit(edit).unwrap());
            censuses.push(simulation.census());
        }
        (simulation, censuses)
    }
}

fn take_checkpoint(run: &mut Run) {
    run.finish_tick().unwrap();
    run.checkpoints.after_work(Duration::from_secs(60), &mut run.simulation, &run.timeline, run.applied);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_mix_equals_the_straight_replay(model in 0..3usize, budget in prop::sample::select(vec![2000, 1 << 20]), acts in acts()) {
        let ((scenario, (key, value)), stop) = (scenario(model), Stop::default());
        let mut run = Run::start(scenario.clone(), 0).unwrap();
        let (mut story, mut undone, mut redone) = (Story::default(), Vec::new(), Vec::new());
        for act in acts {
            run.keep_checkpoints(budget);
            run.watch(None);
            let before = story.clone();
            match act {
                Act::Advance(ticks) => {
                    run.advance(&ticks.into(), Pace::Leap, &stop).unwrap();
                    story.tick += ticks;
                }
                Act::Stages(stages) => {
                    (0..stages).for_each(|_| run.step_stage().unwrap());
                    run.finish_tick().unwrap();
                    story.tick = run.tick().try_into().unwrap();
                    prop_assert!(story.tick > before.tick);
                }
                Act::Edit(kind, x, y) => {
                    let rect = Rect::new(Point::new(x, y), 3, 3);
                    let edit = match kind {
                        0 | 1 => Edit::Add { species: 0, squares: rect.points().collect() },
                        2 => Edit::Clear(rect),
                        3 => Edit::Fill { rect, density: Chance::HALF },
                        _ => Edit::Set { key: key.into(), value: value.into() },
                    };
                    run.edit(edit.clone(), false).unwrap();
                    story.edits.retain(|(tick, _)| *tick <= before.tick);
                    story.edits.push((story.tick, edit));
                    undone.push(before);
                    redone.clear();
                }
                Act::Seek(tick) => {
                    run.seek(&tick.into(), &stop).unwrap();
                    story.tick = tick;
                }
                Act::Back => {
                    run.seek(&run.previous_tick(), &stop).unwrap();
                    story.tick = story.tick.saturating_sub(1);
                }
                Act::Undo => {
                    run.undo().and_then(|tick| run.seek(&tick, &stop)).unwrap();
                    undone.pop().into_iter().for_each(|earlier| redone.push(std::mem::replace(&mut story, earlier)));
                }
                Act::Redo => {
                    run.redo().and_then(|tick| run.seek(&tick, &stop)).unwrap();
                    redone.pop().into_iter().for_each(|later| undone.push(std::mem::replace(&mut story, later)));
                }
                Act::Restart(seed) => {
                    run.replace(Run::start(scenario.clone(), seed).unwrap());
                    story = Story { seed, ..Story::default() };
                    undone.push(before);
                    redone.clear();
                }
                Act::Checkpoint => take_checkpoint(&mut run),
                Act::SaveAndResume => {
                    run = Run::resume(Saved::from_bytes(&run.saved().unwrap().to_bytes().unwrap()).unwrap()).unwrap();
                    (undone, redone) = (Vec::new(), Vec::new());
                }
            }

            let (mut straight, censuses) = story.replay(&scenario);
            prop_assert_eq!(run.simulation.state().unwrap(), straight.state().unwrap());
            for (tick, census) in run.record().through(run.tick()).rows() {
                prop_assert_eq!(&census, &censuses[usize::try_from(tick).unwrap()]);
            }
        }
    }
}

#[test]
fn an_edit_after_a_rewind_keeps_the_old_future_to_compare_with() {
    let (mut run, stop) = (Run::start(scenario(1).0, 1).unwrap(), Stop::default());
    run.advance(&30u32.into(), Pace::Leap, &stop).unwrap();
    let future: Vec<_> = run.record().rows().collect();
    run.seek(&10u32.into(), &stop).unwrap();
    assert_eq!((run.last_tick(), run.what_if().is_some()), (30u32.into(), false));
    run.edit(Edit::Clear(Rect::EVERYWHERE), false).unwrap();
    assert_eq!((run.last_tick(), run.what_if().unwrap().rows().collect()), (10u32.into(), future));
}

#[test]
fn a_stroke_is_undone_as_one() {
    let mut run = Run::start(Scenario::new(Settings::new(models()[0])), 0).unwrap();
    for x in 0..5 {
        run.edit(Edit::Add { species: 0, squares: vec![Point::new(x, 0)] }, x > 0).unwrap();
    }
    run.undo().unwrap();
    assert_eq!((run.simulation.census(), run.can_undo()), (vec![Count::ZERO], false));
}

#[test]
fn checkpoints_keep_to_their_budget_and_stay_dense_near_the_present() {
    let mut run = Run::start(scenario(1).0, 1).unwrap();
    let budget = 30 * run.simulation.state().unwrap().world.len();
    run.keep_checkpoints(budget);
    for _ in 0..600 {
        run.advance(&1u32.into(), Pace::Leap, &Stop::default()).unwrap();
        take_checkpoint(&mut run);
        assert!(run.checkpoints.bytes() <= budget);
    }
    let latest = |tick: u32| {
        u32::try_from(&run.checkpoints.latest(&run.timeline, &tick.into()).unwrap().state.tick).unwrap()
    };
    assert!(latest(599) >= 596 && latest(500) >= 300, "{} {}", latest(599), latest(500));
}
