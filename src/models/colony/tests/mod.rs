//! Tests of the colony, and the pictures that they are written in.
//!
//! A square is its organisms, elder first, and then its food; `.` is a bare one. `w`, `b`, `k`, `r` and
//! `g` are white, blue, black, red and green with 1 energy or less, too little to move. A capital has
//! more, and is laid out with 3. Organisms are born in reading order.

mod engines;
mod options;
mod rules;
mod runs;
mod traits;
mod watching;

use std::{collections::BTreeSet, sync::LazyLock};

use bevy_ecs::prelude::*;
use proptest::prelude::*;

use super::{
    components::*,
    editing,
    engines::{contents, contents_mut},
    save::SavedColony,
};
use crate::sim::{
    Age, Area, Edit, Energy, Model, Position, Serial, Simulation, SpeciesId, Stage, decode,
    testing::{self, counts, picture, run, start},
};

static COLONY: LazyLock<Model> = LazyLock::new(super::model);

const LETTERS: [char; 5] = ['w', 'b', 'k', 'r', 'g'];
const TRAITS: [&str; 4] = ["none", "combat", "attributes", "both"];
const ENGINES: [&str; 2] = ["entities", "arrays"];
const NO_FOUNDERS: &str = "white=0 blue=0 black=0 red=0 green=0";

fn at(x: i64, y: i64) -> Position {
    Position::new(x, y)
}

/// A colony of entities that is laid out by hand, without traits unless they are asked for.
struct TestColony(Simulation);

fn pictured(picture: &str) -> TestColony {
    pictured_with("", 0, picture)
}

fn pictured_with(changes: &str, seed: u64, picture: &str) -> TestColony {
    let rows: Vec<Vec<&str>> = picture.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let mut colony = TestColony(start(
        &COLONY,
        &format!("{size} {NO_FOUNDERS} traits=none engine=entities {changes}"),
        seed,
    ));
    for (y, row) in (0..).zip(rows) {
        for (x, square) in (0..).zip(row) {
            square.chars().filter(|&sign| sign != '.').for_each(|sign| colony.lay(sign, at(x, y)));
        }
    }
    colony
}

impl TestColony {
    fn lay(&mut self, sign: char, at: Position) {
        let world = self.0.world_mut();
        if let Some(units) = sign.to_digit(10) {
            return world.resource_mut::<Food>().add(at, units);
        }
        let serial = world.resource::<ColonyTallies>().next_serial;
        let colour = LETTERS.iter().position(|&letter| letter == sign.to_ascii_lowercase()).unwrap();
        editing::add(world, COLOURS[colour], at);
        self.give(serial, Energy(if sign.is_lowercase() { 1 } else { 3 }));
    }

    /// Hands it to an engine.
    fn on(mut self, engine: &str) -> Self {
        self.0.edit(&Edit::Set { key: "engine".to_owned(), value: engine.to_owned() }).unwrap();
        self
    }

    fn entity(&mut self, serial: u64) -> Entity {
        let world = self.0.world_mut();
        world.query::<(Entity, &Serial)>().iter(world).find(|(_, found)| found.0 == serial).unwrap().0
    }

    fn give(&mut self, serial: u64, component: impl Component) -> &mut Self {
        let entity = self.entity(serial);
        self.0.world_mut().entity_mut(entity).insert(component);
        self
    }

    fn organism(&mut self, serial: u64) -> Organism {
        everyone(&self.0).into_iter().find(|organism| organism.serial.0 == serial).unwrap()
    }

    fn energies<const N: usize>(&mut self) -> [u32; N] {
        std::array::from_fn(|serial| self.organism(serial as u64).energy.0)
    }

    fn tally(&mut self, colour: SpeciesId) -> ColourTally {
        self.0.world_mut().resource::<ColonyTallies>()[colour]
    }

    /// Runs on to the end of a stage.
    fn through(&mut self, stage: Stage) -> &mut Self {
        self.0.step_stage().unwrap();
        while self.0.last_stage() != Some(stage) {
            self.0.step_stage().unwrap();
        }
        self
    }

    fn picture(&mut self) -> String {
        let (board, size) = (contents(self.0.world()), self.0.settings().size().unwrap());
        let square = |at| {
            let letters = board.organisms_at(at).into_iter().flatten().map(|organism| {
                match LETTERS[usize::from(organism.colour.0)] {
                    letter if organism.energy.0 > 1 => letter.to_ascii_uppercase(),
                    letter => letter,
                }
            });
            let units = Some(board.food_at(at)).filter(|&units| units > 0).map(|units| units.to_string());
            let square = letters.collect::<String>() + &units.unwrap_or_default();
            if square.is_empty() { ".".to_owned() } else { square }
        };
        let (width, height) = (size.width.into(), size.height.into());
        let row = |y| (0..width).map(|x| square(at(x, y))).collect::<Vec<_>>().join(" ");
        (0..height).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Asserts that a tick, as far as a stage and over many seeds, has each of these outcomes and no other.
#[track_caller]
fn assert_outcomes(changes: &str, before: &str, stage: Stage, outcomes: &[&str]) {
    let outcome = |seed| pictured_with(changes, seed, before).through(stage).picture();
    let seen: BTreeSet<String> = (0..12 * outcomes.len() as u64).map(outcome).collect();
    assert_eq!(seen, outcomes.iter().copied().map(picture).collect());
}

#[track_caller]
fn assert_moves(before: &str, outcomes: &[&str]) {
    assert_outcomes("", before, Stage::Move, outcomes);
}

/// In birth order.
fn everyone(simulation: &Simulation) -> Vec<Organism> {
    let mut organisms: Vec<_> = contents(simulation.world()).organisms().collect();
    organisms.sort_by_key(|organism| organism.serial);
    organisms
}

/// The units on each square, in reading order.
fn all_food(simulation: &Simulation) -> Vec<u32> {
    Area(simulation.board()).squares().map(|at| contents(simulation.world()).food_at(at)).collect()
}

/// Settings for a board with sides up to `side`, with any of the options.
fn any_colony(side: u32) -> impl Strategy<Value = String> + Clone {
    let choice = |key: &'static str, values: &'static [&'static str]| {
        prop::sample::select(values).prop_map(move |value| format!("{key}={value}"))
    };
    let founders = COLOUR_KEYS.map(|key| choice(key, &["0", "3%", "10%", "20%"]));
    let options = [
        choice("traits", &TRAITS),
        choice("energy", &["1", "3", "9"]),
        choice("lifespan", &["1", "4", "10"]),
        choice("food", &["0", "0.02", "0.5"]),
        choice("food_amount", &["1", "4"]),
        choice("regrow", &["0", "0.05"]),
        choice("epidemic", &["0", "0.4"]),
        choice("epidemic_target", &["colour", "age"]),
        choice("lethality", &["0.3", "1"]),
        choice("radius", &["0", "3"]),
        choice("cluster", &["0", "2"]),
    ];
    (1..=side, 1..=side, founders, options).prop_map(|(width, height, founders, options)| {
        format!("size={width}x{height} {} {}", founders.join(" "), options.join(" "))
    })
}
