//! For tests: short ways to run a model, and the promises that every [`Habitat`](super::Habitat) keeps.

use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

use super::{Chance, Edit, Habit, Model, Serial, Settings, Simulation, Snapshot, Stop, encode};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::{Blocks, Cells},
};

/// The defaults, changed by `key=value` words.
pub fn settings(model: &'static dyn Model, changes: &str) -> Settings {
    Settings::with(model, changes.split_whitespace().map(|change| change.split_once('=').unwrap())).unwrap()
}

pub fn found(model: &'static dyn Model, changes: &str, seed: u64) -> Simulation {
    Simulation::found(&settings(model, changes), seed, &Cells::Blocks(Blocks::default()), &0u32.into())
        .unwrap()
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
    let Snapshot { state, dice, .. } = simulation.snapshot().unwrap();
    crc32fast::hash(&[state, encode(&dice)].concat())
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
pub fn any_stepping_equals_ticks(model: &'static dyn Model, changes: impl Strategy<Value = String>) {
    let steps = prop::collection::vec((0..4, 1..40u32), 1..12);
    for_cases(48, (changes, any::<u64>(), steps), |(changes, seed, steps)| {
        let mut stepped = found(model, &changes, seed);
        for (kind, count) in steps {
            match kind {
                0 => run(&mut stepped, count % 4),
                1 => stepped = Simulation::restore(&stepped.snapshot().unwrap()).unwrap(),
                _ => (0..count).for_each(|_| {
                    stepped.step_stage().unwrap();
                    assert!(!stepped.journal().caption().is_empty());
                    assert_looks_agree(&stepped);
                }),
            }
        }
        let (stepped, mut unbroken) = (stepped.snapshot().unwrap(), found(model, &changes, seed));
        unbroken.advance(&stepped.tick, &Stop::default()).unwrap();
        assert_eq!(stepped, unbroken.snapshot().unwrap());
    });
}

/// Edits, on the board or off it, leave a world that looks consistent and that a snapshot captures.
pub fn edits_keep_the_world_whole(model: &'static dyn Model, changes: impl Strategy<Value = String>) {
    let point = || (-3..12i128, -3..12i128).prop_map(|(x, y)| Point::new(x, y));
    let rect = || (point(), -2..12i128, -2..12i128).prop_map(|(at, wide, high)| Rect::new(at, wide, high));
    let squares = || prop::collection::vec(point(), 0..30);
    let edit = prop_oneof![
        3 => (0..7u8, squares()).prop_map(|(species, squares)| Edit::Add { species, squares }),
        1 => (prop::option::of(0..7u8), squares()).prop_map(|(species, squares)| Edit::Remove { species, squares }),
        1 => rect().prop_map(Edit::Clear),
        1 => rect().prop_map(Edit::Keep),
        1 => rect().prop_map(|rect| Edit::Fill { rect, density: Chance::HALF }),
        1 => (0..3u8).prop_map(Edit::Act),
    ];
    for_cases(48, (changes, any::<u64>(), prop::collection::vec(edit, 1..8)), |(changes, seed, edits)| {
        let mut simulation = found(model, &changes, seed);
        for edit in edits {
            let before = simulation.snapshot().unwrap();
            if simulation.edit(&edit).is_err() {
                assert_eq!(simulation.snapshot().unwrap(), before);
            }
            assert_looks_agree(&simulation);
            let mut restored = Simulation::restore(&simulation.snapshot().unwrap()).unwrap();
            run(&mut simulation, 2);
            run(&mut restored, 2);
            assert_eq!(simulation.snapshot(), restored.snapshot());
        }
    });
}

/// A snapshot cut short is refused. One with any byte changed is refused, or gives a world that runs.
pub fn damage_never_panics(model: &'static dyn Model, changes: &str) {
    let mut simulation = found(model, changes, 1);
    run(&mut simulation, 3);
    let sound = simulation.snapshot().unwrap();
    for (index, &byte) in sound.state.iter().enumerate() {
        let cut = Snapshot { state: sound.state[..index].to_vec(), ..sound.clone() };
        assert!(Simulation::restore(&cut).is_err_and(|error| error.0.contains("damaged")));
        for wrong in [0, byte ^ 1, 0x7F, 0xFF] {
            let mut damaged = sound.clone();
            damaged.state[index] = wrong;
            if let Ok(mut simulation) = Simulation::restore(&damaged) {
                run(&mut simulation, 2);
                assert_looks_agree(&simulation);
            }
        }
    }
}

/// The census, both kinds of frame, the inspector and the finder all tell of the same creatures.
fn assert_looks_agree(simulation: &Simulation) {
    let species = simulation.about().species;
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
