//! Tests of Wa-Tor, and the pictures that they are written in: `t` is a tuna, `S` a shark, `.` water.

mod changed_rules;
mod editing;
mod rules;
mod runs;
mod watching;

use std::{collections::BTreeSet, sync::LazyLock};

use bevy_ecs::prelude::*;
use proptest::prelude::*;

use super::{
    components::{Fish, SHARK, TUNA},
    rules::turns::TurnsLeft,
    sea::{self, FishReader},
};
use crate::sim::{
    Model, Occupants, Position, Simulation,
    testing::{self, counts, picture, run, start},
};

static WATOR: LazyLock<Model> = LazyLock::new(super::model);

const ORDERS: [&str; 3] = ["random", "shuffled", "tuna-first"];
const ENGINES: [&str; 2] = ["entities", "arrays"];

fn at(x: i64, y: i64) -> Position {
    Position::new(x, y)
}

/// A sea that a test can lay out and play by hand.
struct TestSea(Simulation);

fn sea(picture: &str) -> TestSea {
    sea_with("", 0, picture)
}

/// It plays as entities, unless `changes` say otherwise.
fn sea_with(changes: &str, seed: u64, picture: &str) -> TestSea {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let mut simulation = start(&WATOR, &format!("{size} tuna=0 sharks=0 engine=entities {changes}"), seed);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
            sea::add(simulation.world_mut(), if letter == 'S' { SHARK } else { TUNA }, at(x, y));
        }
    }
    TestSea(simulation)
}

impl TestSea {
    fn entity(&self, at: Position) -> Entity {
        self.0.world().resource::<Occupants>().at(at)[0]
    }

    /// Makes the next tick one single turn, of the fish on this square.
    fn pick(&mut self, at: Position) {
        let fish = self.entity(at);
        self.0.world_mut().resource_mut::<TurnsLeft>().queue = vec![fish];
    }

    fn take_turn(&mut self, at: Position) {
        self.pick(at);
        run(&mut self.0, 1);
    }

    fn fish(&self, at: Position) -> Fish {
        FishReader::new(self.0.world()).at(at)[0]
    }

    fn all_fish(&self) -> Vec<Fish> {
        crate::sim::positions(self.0.board()).flat_map(|at| FishReader::new(self.0.world()).at(at)).collect()
    }

    fn give(&mut self, at: Position, component: impl Component) {
        let fish = self.entity(at);
        self.0.world_mut().entity_mut(fish).insert(component);
    }

    fn picture(&self) -> String {
        let size = self.0.settings().size().unwrap();
        let letter = |x: u32, y: u32| match FishReader::new(self.0.world()).at(at(x.into(), y.into()))[..] {
            [] => '.',
            [Fish { species: TUNA, .. }] => 't',
            [_] => 'S',
            _ => '2',
        };
        let row = |y| (0..size.width).map(|x| letter(x, y)).collect::<String>();
        (0..size.height).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Asserts that one turn, over many seeds, has each of these outcomes and no other.
#[track_caller]
fn assert_outcomes(before: &str, picked: Position, outcomes: &[&str]) {
    let outcome = |seed| {
        let mut sea = sea_with("", seed, before);
        sea.take_turn(picked);
        sea.picture()
    };
    let expected: BTreeSet<String> = outcomes.iter().copied().map(picture).collect();
    assert_eq!((0..40).map(outcome).collect::<BTreeSet<_>>(), expected);
}

/// Settings for a sea with sides up to `side`.
fn any_sea(side: u32) -> impl Strategy<Value = String> + Clone {
    let turns = || prop_oneof![9 => 1..7, 1 => Just(crate::limits::CREATURE_SETTING as i32)];
    let (size, shares) = ((1..=side, 1..=side), (0..=70, 0..=30));
    (size, shares, [turns(), turns(), turns()], prop::sample::select(&ORDERS)).prop_map(
        |((width, height), (tuna, sharks), [tuna_gestation, energy, shark_gestation], order)| {
            format!(
                "size={width}x{height} tuna={tuna}% sharks={sharks}% tuna_gestation={tuna_gestation} \
                 shark_energy={energy} shark_gestation={shark_gestation} order={order}"
            )
        },
    )
}
