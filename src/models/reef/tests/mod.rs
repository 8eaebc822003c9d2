//! Tests of the reef, and the pictures that they are written in: `t` is a tuna, `S` a shark, `.` water.

mod engines;
mod figures;
mod rules;
mod species;

use std::sync::LazyLock;

use bevy_ecs::prelude::*;

use super::{
    components::{Animal, Plankton},
    editing,
    engines::contents,
};
use crate::sim::{
    Edit, Model, Occupants, Position, Simulation, SpeciesId, Stage,
    testing::{self, counts, picture, run, start},
};

static REEF: LazyLock<Model> = LazyLock::new(super::model);

/// The food chain's species, with no founders.
const CHAIN: &str = "species=tuna,sharks tuna.eats=plankton sharks.eats=tuna sharks.meal=1000 sharks.upkeep=10 sharks.breeds_at=3000";

fn at(x: i64, y: i64) -> Position {
    Position::new(x, y)
}

fn set(reef: &mut Simulation, key: &str, value: &str) {
    reef.edit(&Edit::Set { key: key.into(), value: value.into() }).unwrap();
}

fn animals(reef: &Simulation) -> Vec<Animal> {
    contents(reef.world()).animals().collect()
}

/// A reef of entities that a test can lay out and play a stage at a time.
struct TestReef(Simulation);

/// It has no plankton and grows none, and everyone has 500 energy.
fn reef(changes: &str, seed: u64, picture: &str) -> TestReef {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let mut reef =
        TestReef(start(&REEF, &format!("{CHAIN} {size} regrow=0 engine=entities {changes}"), seed));
    reef.0.world_mut().resource_mut::<Plankton>().words.fill(0);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
            editing::add(reef.0.world_mut(), SpeciesId((letter == 'S').into()), at(x, y));
            reef.give(at(x, y), crate::sim::Energy(500));
        }
    }
    reef
}

impl TestReef {
    fn give(&mut self, at: Position, component: impl Component) {
        let animal = self.0.world().resource::<Occupants>().at(at)[0];
        self.0.world_mut().entity_mut(animal).insert(component);
    }

    /// Plays the first tick, up to and with a stage.
    fn through(&mut self, stage: Stage) -> &mut Self {
        (0..=stage as u8).for_each(|_| self.0.step_stage().unwrap());
        self
    }

    fn animal(&self, at: Position) -> Animal {
        contents(self.0.world()).animal_at(at).unwrap()
    }

    fn picture(&self) -> String {
        let size = self.0.settings().size().unwrap();
        let letter = |x: u32, y: u32| {
            let animal = contents(self.0.world()).animal_at(at(x.into(), y.into()));
            animal.map_or('.', |animal| ['t', 'S'][usize::from(animal.species.0)])
        };
        let row = |y| (0..size.width).map(|x| letter(x, y)).collect::<String>();
        (0..size.height).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Asserts that so many of so many tries are within four deviations of a chance.
#[track_caller]
fn assert_chance(happened: usize, tries: usize, chance: f64) {
    let (expected, deviation) = (tries as f64 * chance, (tries as f64 * chance * (1.0 - chance)).sqrt());
    assert!((happened as f64 - expected).abs() <= 4.0 * deviation, "{happened} of {tries}, not {chance}");
}
