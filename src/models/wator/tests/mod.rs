//! Tests of Wa-Tor, and the pictures that they are written in: `t` is a tuna, `S` a shark, `.` water.

mod oracle;
mod rules;
mod runs;
mod watching;

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use proptest::prelude::*;

use super::{
    WaTor,
    dealer::Dealer,
    fish::{self, Fish, Species},
    sea::Sea,
};
use crate::sim::{
    Dice, Position, Simulation,
    trials::{self, picture},
};

const ORDERS: [&str; 3] = ["random", "shuffled", "tuna-first"];

fn at(x: i64, y: i64) -> Position {
    Position::new(x, y)
}

/// A sea laid out by hand.
struct Tank(Simulation);

fn sea(picture: &str) -> Tank {
    sea_with("", 0, picture)
}

fn sea_with(changes: &str, seed: u64, picture: &str) -> Tank {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = format!("size={}x{}", rows[0].len(), rows.len());
    let mut simulation = trials::found(&WaTor, &format!("{size} tuna=0 sharks=0 {changes}"), seed);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
            fish::add(
                simulation.world(),
                if letter == 'S' { Species::Shark } else { Species::Tuna },
                at(x, y),
            );
        }
    }
    Tank(simulation)
}

impl Tank {
    /// Gives the next turn to a square.
    fn pick(&mut self, at: Position) {
        self.0.world().resource_scope(|world, mut dice: Mut<Dice>| {
            world.resource_mut::<Dealer>().rig(at, &mut dice);
        });
    }

    fn take_turn(&mut self, at: Position) {
        self.pick(at);
        trials::run(&mut self.0, 1);
    }

    fn fish(&mut self, at: Position) -> Fish {
        let world = self.0.world();
        Fish::of(world, world.resource::<Sea>().fish_at(at).unwrap())
    }

    fn give(&mut self, at: Position, component: impl Component) {
        let world = self.0.world();
        world.entity_mut(world.resource::<Sea>().fish_at(at).unwrap()).insert(component);
    }

    fn picture(&mut self) -> String {
        let sea = self.0.world().resource::<Sea>();
        let letter = |x: u32, y: u32| match sea.species_at(at(x.into(), y.into())) {
            None => '.',
            Some(Species::Tuna) => 't',
            Some(Species::Shark) => 'S',
        };
        let row = |y| (0..sea.size().width).map(|x| letter(x, y)).collect::<String>();
        (0..sea.size().height).map(row).collect::<Vec<_>>().join("\n")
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
fn any_sea(side: u32) -> impl Strategy<Value = String> {
    let (size, shares, turns) = ((1..=side, 1..=side), (0..=70, 0..=30), (1..4, 1..6, 1..7));
    (size, shares, turns, prop::sample::select(&ORDERS)).prop_map(|(size, shares, turns, order)| {
        format!(
            "size={}x{} tuna={}% sharks={}% tuna_gestation={} shark_energy={} shark_gestation={} order={order}",
            size.0, size.1, shares.0, shares.1, turns.0, turns.1, turns.2
        )
    })
}
