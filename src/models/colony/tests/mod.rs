//! Tests of the colony, and the pictures that they are written in.
//!
//! A square is its organisms, elder first, and then its food; `.` is a bare one. `w`, `b`, `k`, `r` and
//! `g` are white, blue, black, red and green with 1 energy or less, too little to move. A capital has
//! more, and is laid out with 3. Organisms are born in reading order.

mod options;
mod oracle;
mod rules;
mod runs;
mod traits;
mod watching;

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use proptest::prelude::*;

use super::{
    Colony,
    food::Food,
    land::Land,
    ledger::{Ledger, Tally},
    organism::{self, Birthright, Colour, Organism},
    save::Saved,
};
use crate::sim::{
    Age, Energy, Position, Serial, Simulation, Stage, decode,
    trials::{self, counts, found, picture, run},
};

const LETTERS: [char; 5] = ['w', 'b', 'k', 'r', 'g'];
const TRAITS: [&str; 4] = ["none", "combat", "attributes", "both"];
const NO_FOUNDERS: &str = "white=0 blue=0 black=0 red=0 green=0";

fn at(x: i64, y: i64) -> Position {
    Position::new(x, y)
}

/// A colony laid out by hand, without traits unless they are asked for.
struct Dish(Simulation);

fn colony(picture: &str) -> Dish {
    colony_with("", 0, picture)
}

fn colony_with(changes: &str, seed: u64, picture: &str) -> Dish {
    let rows: Vec<Vec<&str>> = picture.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let mut dish = Dish(found(&Colony, &format!("{size} {NO_FOUNDERS} traits=none {changes}"), seed));
    for (y, row) in (0..).zip(rows) {
        for (x, square) in (0..).zip(row) {
            square.chars().filter(|&sign| sign != '.').for_each(|sign| dish.lay(sign, at(x, y)));
        }
    }
    dish
}

impl Dish {
    fn lay(&mut self, sign: char, at: Position) {
        let world = self.0.world();
        if let Some(units) = sign.to_digit(10) {
            return world.resource_mut::<Food>().add(at, units);
        }
        let serial = world.resource::<Ledger>().next_serial;
        let colour = LETTERS.iter().position(|&letter| letter == sign.to_ascii_lowercase()).unwrap();
        organism::add(world, Colour::ALL[colour], at);
        self.give(serial, Energy(if sign.is_lowercase() { 1 } else { 3 }));
    }

    fn entity(&mut self, serial: u64) -> Entity {
        let world = self.0.world();
        world.query::<(Entity, &Serial)>().iter(world).find(|(_, found)| found.0 == serial).unwrap().0
    }

    fn give(&mut self, serial: u64, component: impl Component) -> &mut Self {
        let entity = self.entity(serial);
        self.0.world().entity_mut(entity).insert(component);
        self
    }

    fn organism(&mut self, serial: u64) -> Organism {
        let entity = self.entity(serial);
        Organism::of(self.0.world(), entity)
    }

    fn energies<const N: usize>(&mut self) -> [u32; N] {
        std::array::from_fn(|serial| self.organism(serial as u64).energy.0)
    }

    fn tally(&mut self, colour: Colour) -> Tally {
        self.0.world().resource::<Ledger>()[colour]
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
        let world = &*self.0.world();
        let (land, food) = (world.resource::<Land>(), world.resource::<Food>());
        let square = |at| {
            let mut tenants: Vec<_> =
                land.tenants(at).map(|(entity, _)| Organism::of(world, entity)).collect();
            tenants.sort_by_key(|tenant| tenant.serial);
            let letters = tenants.iter().map(|tenant| match LETTERS[tenant.colour as usize] {
                letter if tenant.energy.0 > 1 => letter.to_ascii_uppercase(),
                letter => letter,
            });
            let units = Some(food.units(at)).filter(|&units| units > 0).map(|units| units.to_string());
            let square = letters.collect::<String>() + &units.unwrap_or_default();
            if square.is_empty() { ".".to_owned() } else { square }
        };
        let (width, height) = (land.size().width.into(), land.size().height.into());
        let row = |y| (0..width).map(|x| square(at(x, y))).collect::<Vec<_>>().join(" ");
        (0..height).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Asserts that a tick, as far as a stage and over many seeds, has each of these outcomes and no other.
#[track_caller]
fn assert_outcomes(changes: &str, before: &str, stage: Stage, outcomes: &[&str]) {
    let outcome = |seed| colony_with(changes, seed, before).through(stage).picture();
    let seen: BTreeSet<String> = (0..12 * outcomes.len() as u64).map(outcome).collect();
    assert_eq!(seen, outcomes.iter().copied().map(picture).collect());
}

#[track_caller]
fn assert_moves(before: &str, outcomes: &[&str]) {
    assert_outcomes("", before, Stage::Move, outcomes);
}

fn saved(simulation: &mut Simulation) -> Saved {
    decode(&simulation.snapshot().unwrap().state).unwrap()
}

/// Settings for a board with sides up to `side`, with any of the options.
fn any_colony(side: u32) -> impl Strategy<Value = String> {
    let choice = |key: &'static str, values: &'static [&'static str]| {
        prop::sample::select(values).prop_map(move |value| format!("{key}={value}"))
    };
    let founders = Colour::ALL.map(|colour| choice(colour.key(), &["0", "3%", "10%", "20%"]));
    let options = [
        choice("traits", &TRAITS),
        choice("energy", &["1", "3", "9"]),
        choice("lifespan", &["1", "4", "10"]),
        choice("food", &["0", "0.02", "0.5"]),
        choice("food_amount", &["1", "4"]),
        choice("regrow", &["0", "0.05"]),
        choice("epidemic", &["0", "0.4"]),
        choice("epidemic_target", &["colour", "age"]),
        choice("radius", &["0", "3"]),
        choice("cluster", &["0", "2"]),
    ];
    (1..=side, 1..=side, founders, options).prop_map(|(width, height, founders, options)| {
        format!("size={width}x{height} {} {}", founders.join(" "), options.join(" "))
    })
}
