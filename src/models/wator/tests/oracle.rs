//! The batches against the rules as they are written: one turn at a time, on a plain array.

use super::*;
use crate::{
    models::wator::save::Saved,
    sim::{Age, Gestation, Serial, Settings, decode},
};

struct Oracle {
    settings: Settings,
    width: usize,
    squares: Vec<Option<Fish>>,
    next_serial: u64,
    dice: Dice,
}

impl Oracle {
    fn copy_of(simulation: &mut Simulation) -> Self {
        let snapshot = simulation.snapshot().unwrap();
        let Saved { size, ledger, fish } = decode(&snapshot.state).unwrap();
        let mut squares = vec![None; size.area() as usize];
        fish.into_iter().for_each(|([x, y], fish)| squares[(y * size.width + x) as usize] = Some(fish));
        let (settings, dice) = (snapshot.settings, snapshot.dice);
        Self { settings, width: size.width as usize, squares, next_serial: ledger.next_serial, dice }
    }

    fn tick(&mut self) {
        let area = self.squares.len();
        if self.settings.choice("order") == "random" {
            for _ in 0..area {
                let throw = self.dice.below(area * 12);
                self.turn(throw / 12, throw % 12);
                self.next_serial += 1;
            }
            return;
        }
        let mut roster: Vec<Fish> = self.squares.iter().flatten().copied().collect();
        self.dice.shuffle(&mut roster);
        if self.settings.choice("order") == "tuna-first" {
            roster.sort_by_key(|fish| fish.species == Species::Shark);
        }
        for Fish { serial, .. } in roster {
            let die = self.dice.below(12);
            if let Some(square) =
                self.squares.iter().position(|fish| fish.is_some_and(|it| it.serial == serial))
            {
                self.turn(square, die);
            }
            self.next_serial += 1;
        }
    }

    fn turn(&mut self, from: usize, die: usize) {
        let Some(mut fish) = self.squares[from] else { return };
        let full_energy = crate::sim::Energy(self.settings.whole("shark_energy"));
        let full_gestation = Gestation(self.settings.whole(&format!("{}_gestation", fish.species.name())));

        let mut to = self.neighbour(from, die, None);
        if let Some(energy) = &mut fish.energy {
            energy.0 -= 1;
            if energy.0 == 0 {
                self.squares[from] = None;
                return;
            }
            if let Some(tuna) = self.neighbour(from, die, Some(Species::Tuna)) {
                (to, *energy) = (Some(tuna), full_energy);
            }
        }
        self.squares[from] = None;
        fish.age.0 += 1;
        fish.gestation.0 -= 1;
        if fish.gestation.0 == 0 {
            fish.gestation = full_gestation;
            if to.is_some() {
                let energy = fish.energy.and(Some(full_energy));
                self.squares[from] =
                    Some(Fish { serial: Serial(self.next_serial), age: Age(0), energy, ..fish });
            }
        }
        self.squares[to.unwrap_or(from)] = Some(fish);
    }

    fn neighbour(&self, from: usize, die: usize, wanted: Option<Species>) -> Option<usize> {
        let (width, height) = (self.width, self.squares.len() / self.width);
        let (x, y) = (from % width, from / width);
        let found: Vec<usize> = [(x, y + height - 1), (x, y + 1), (x + 1, y), (x + width - 1, y)]
            .into_iter()
            .map(|(x, y)| y % height * width + x % width)
            .filter(|&square| self.squares[square].map(|fish| fish.species) == wanted)
            .collect();
        found.get(die * found.len() / 12).copied()
    }
}

fn assert_agrees(changes: &str, seed: u64, ticks: u32) {
    let mut simulation = trials::found(&WaTor, changes, seed);
    let mut oracle = Oracle::copy_of(&mut simulation);
    for tick in 1..=ticks {
        trials::run(&mut simulation, 1);
        oracle.tick();
        let batched = Oracle::copy_of(&mut simulation);
        assert!(batched.squares == oracle.squares, "{changes}, seed {seed}: the seas part at tick {tick}");
        assert_eq!(batched.dice, oracle.dice);
    }
}

#[test]
fn batches_equal_single_turns_on_every_tiny_sea() {
    for (width, height) in (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height))) {
        for (seed, order) in (0..).zip(ORDERS) {
            for fish in ["tuna=50% sharks=25%", "tuna=1 sharks=0", "tuna=0 sharks=1"] {
                assert_agrees(&format!("size={width}x{height} {fish} order={order}"), seed, 12);
            }
        }
    }
}

#[test]
fn batches_equal_single_turns_under_any_settings() {
    trials::for_cases(96, (any_sea(24), any::<u64>()), |(changes, seed)| assert_agrees(&changes, seed, 20));
}

#[test]
fn batches_equal_single_turns_where_batches_are_long() {
    assert_agrees("size=411x257", 1, 8);
    assert_agrees("size=64x48 order=shuffled", 2, 12);
    assert_agrees("size=64x48 order=tuna-first", 3, 12);
}

#[test]
fn batches_equal_single_turns_where_neighbours_share_a_slot_for_their_claims() {
    for width in 65_534..=65_536 {
        assert_agrees(&format!("size={width}x3"), 1, 1);
    }
}
