//! For tests: short ways to run a model, and the promises that every model of creatures keeps.

use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

use super::{Chance, Edit, Habit, Model, ModelError, Serial, Settings, Simulation, State, Stop, encode};
use crate::grid::{Point, Rect};

/// The defaults, changed by `key=value` words.
pub fn settings(model: &'static Model, changes: &str) -> Settings {
    Settings::with(model, changes.split_whitespace().map(|change| change.split_once('=').unwrap())).unwrap()
}

pub fn start(model: &'static Model, changes: &str, seed: u64) -> Simulation {
    Simulation::start(&settings(model, changes), seed).unwrap()
}

pub fn run(simulation: &mut Simulation, ticks: u32) {
    simulation.advance(&ticks.into(), &Stop::default()).unwrap();
}

pub fn counts(simulation: &Simulation) -> Vec<u64> {
    simulation.census().iter().map(|count| count.try_into().unwrap()).collect()
}

/// A checksum of the state and the dice after so many ticks.
pub fn hash_after(mut simulation: Simulation, ticks: u32) -> u32 {
    run(&mut simulation, ticks);
    let State { world, dice, .. } = simulation.state().unwrap();
    crc32fast::hash(&[world, encode(&dice.words())].concat())
}

/// A picture without its indentation, and with single spaces.
pub fn picture(text: &str) -> String {
    let rows = text.trim().lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("\n")
}

/// Tries a property on the same cases every time.
pub fn for_cases<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}

/// Any mix of stages, ticks, looking and restoring plays the run that whole ticks play.
pub fn any_stepping_equals_ticks(model: &'static Model, changes: impl Strategy<Value = String>) {
    let steps = prop::collection::vec((0..4, 1..40u32), 1..12);
    for_cases(48, (changes, any::<u64>(), steps), |(changes, seed, steps)| {
        let mut stepped = start(model, &changes, seed);
        for (kind, count) in steps {
            match kind {
                0 => run(&mut stepped, count % 4),
                1 => stepped = Simulation::restore(&stepped.state().unwrap()).unwrap(),
                _ => (0..count).for_each(|_| {
                    stepped.step_stage().unwrap();
                    assert_looks_agree(&stepped);
                }),
            }
        }
        let (stepped, mut unbroken) = (stepped.state().unwrap(), start(model, &changes, seed));
        unbroken.advance(&stepped.tick, &Stop::default()).unwrap();
        assert_eq!(stepped, unbroken.state().unwrap());
    });
}

/// Edits of every kind, on the board or off it.
fn edits() -> impl Strategy<Value = Edit> {
    let point = || (-3..12i128, -3..12i128).prop_map(|(x, y)| Point::new(x, y));
    let rect = || (point(), -2..12i128, -2..12i128).prop_map(|(at, wide, high)| Rect::new(at, wide, high));
    let squares = || prop::collection::vec(point(), 0..30);
    prop_oneof![
        3 => (0..7u8, squares()).prop_map(|(species, squares)| Edit::Add { species, squares }),
        1 => (prop::option::of(0..7u8), squares()).prop_map(|(species, squares)| Edit::Remove { species, squares }),
        1 => rect().prop_map(Edit::Clear),
        1 => rect().prop_map(Edit::Keep),
        1 => rect().prop_map(|rect| Edit::Fill { rect, density: Chance::HALF }),
        1 => (0..3u8).prop_map(Edit::Act),
    ]
}

/// Entities, arrays, and a world that is handed between them give the same whole state and look the same,
/// through edits, changes of setting and slow motion.
pub fn engines_agree(model: &'static Model, changes: impl Strategy<Value = String> + Clone) {
    let steps = prop::collection::vec((0..7, 1..6u32, edits(), changes.clone()), 1..10);
    for_cases(96, (changes, any::<u64>(), steps), |(changes, seed, steps)| {
        let engines = ["entities", "arrays", "auto"];
        let mut worlds = engines.map(|engine| start(model, &format!("{changes} engine={engine}"), seed));
        assert_eq!([worlds[0].accelerator(), worlds[1].accelerator()], [None, Some("arrays")]);
        worlds[2].watch(None).unwrap();
        for (kind, count, edit, other) in steps {
            worlds[2].set_hurried(count % 2 == 0);
            if kind == 0 {
                for world in &mut worlds[1..] {
                    (0..3 * count).for_each(|_| world.step_stage().unwrap());
                    world.finish_tick().unwrap();
                }
            }
            let tick = worlds[2].tick() + count;
            let [entities, arrays, handed_over] = worlds.each_mut().map(|world| {
                world.advance(&(&tick - world.tick()), &Stop::default()).unwrap();
                let outcomes: Vec<_> = match kind {
                    1..=3 => vec![world.edit(&edit)],
                    4 => other.split_whitespace().map(|change| world.edit(&set(change))).collect(),
                    _ => Vec::new(),
                };
                let State { dice, world: bytes, .. } = world.state().unwrap();
                let frames = [true, false].map(|sprites| world.draw(Rect::EVERYWHERE, 0, sprites));
                let cards: Vec<_> = world.board().points().map(|at| world.inspect(at)).collect();
                let looks = (frames.map(|frame| (frame.ground, frame.creatures)), cards);
                (outcomes, dice, bytes, world.census(), world.settled(), looks)
            });
            assert_eq!(entities, arrays);
            assert_eq!(entities, handed_over);
        }
    });
}

fn set(change: &str) -> Edit {
    let (key, value) = change.split_once('=').unwrap();
    Edit::Set { key: key.into(), value: value.into() }
}

/// Edits leave a world that looks consistent and that a saved state captures.
pub fn edits_keep_the_world_whole(model: &'static Model, changes: impl Strategy<Value = String>) {
    for_cases(48, (changes, any::<u64>(), prop::collection::vec(edits(), 1..8)), |(changes, seed, edits)| {
        let mut simulation = start(model, &changes, seed);
        for edit in edits {
            let before = simulation.state().unwrap();
            if simulation.edit(&edit).is_err() {
                assert_eq!(simulation.state().unwrap(), before);
            }
            assert_looks_agree(&simulation);
            let mut restored = Simulation::restore(&simulation.state().unwrap()).unwrap();
            run(&mut simulation, 2);
            run(&mut restored, 2);
            assert_eq!(simulation.state(), restored.state());
        }
    });
}

/// A saved state cut short is refused. One with any byte changed is refused, or gives a world that runs.
pub fn damage_never_panics(model: &'static Model, changes: &str) {
    let mut simulation = start(model, changes, 1);
    run(&mut simulation, 3);
    let sound = simulation.state().unwrap();
    for (index, &byte) in sound.world.iter().enumerate() {
        let cut = State { world: sound.world[..index].to_vec(), ..sound.clone() };
        assert!(Simulation::restore(&cut).is_err_and(|error| matches!(error, ModelError::Damaged { .. })));
        for wrong in [0, byte ^ 1, 0x7F, 0xFF] {
            let mut damaged = sound.clone();
            damaged.world[index] = wrong;
            if let Ok(mut simulation) = Simulation::restore(&damaged) {
                run(&mut simulation, 2);
                assert_looks_agree(&simulation);
            }
        }
    }
}

/// The census, both kinds of frame, the inspector and the finder all tell of the same creatures.
fn assert_looks_agree(simulation: &Simulation) {
    let species = simulation.settings().species();
    let lives = |index: u8| species[usize::from(index)].habit != Habit::Ground;
    let creatures = simulation.draw(Rect::EVERYWHERE, 0, true).creatures.unwrap();
    let raster = simulation.draw(Rect::EVERYWHERE, 0, false);
    let serials: HashSet<Serial> = creatures.iter().map(|creature| creature.serial).collect();
    assert_eq!(serials.len(), creatures.len());

    for (index, count) in (0..).zip(counts(simulation)).filter(|&(index, _)| lives(index)) {
        assert_eq!(creatures.iter().filter(|creature| creature.species == index).count() as u64, count);
    }
    for creature in creatures.iter().filter(|creature| lives(creature.species)) {
        assert_eq!(simulation.find(creature.serial), Some(creature.at));
        assert!(simulation.inspect(creature.at).iter().any(|card| card.serial == Some(creature.serial)));
        assert!(raster.ground[raster.view.texel(creature.at).unwrap()].strength >= 150);
    }
}
