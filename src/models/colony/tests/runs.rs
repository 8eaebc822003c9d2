//! Whole runs: their statistics, their repeating, and their snapshots.

use rayon::prelude::*;

use super::*;
use crate::models::colony::land::Tenant;
use crate::sim::{Model, Snapshot, encode, trials::hash_after};

/// The mean and deviation of each census column of the default colony, from a separate implementation.
const KNOWN_FIGURES: &str = include_str!("../../../../tests/colony-stats.tsv");

/// The mean of 200 seeds lies within four combined standard errors of every known figure.
fn assert_gives_the_known_figures(traits: &str) {
    const SEEDS: u64 = 200;
    let censuses = |seed| -> Vec<Vec<u64>> {
        let mut simulation = found(&Colony, &format!("traits={traits}"), seed);
        let next = |_| {
            run(&mut simulation, 1);
            counts(&simulation)
        };
        (0..50).map(next).collect()
    };
    let runs: Vec<_> = (0..SEEDS).into_par_iter().map(censuses).collect();

    let rows = KNOWN_FIGURES.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0] == traits).collect();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let column = Colony.about().species.iter().position(|species| species.column == row[2]).unwrap();
        let [tick, seeds, known, deviation] = [1, 3, 4, 5].map(|field| row[field].parse::<f64>().unwrap());
        let ours = || runs.iter().map(|run| run[tick as usize - 1][column] as f64);
        let mean = ours().sum::<f64>() / SEEDS as f64;
        let variance = ours().map(|count| (count - mean).powi(2)).sum::<f64>() / (SEEDS - 1) as f64;
        let error = (deviation.powi(2) / seeds + variance / SEEDS as f64).sqrt();
        assert!(
            (mean - known).abs() <= 4.0 * error,
            "{row:?}: ours is {mean:.3}, with an error of {error:.3}"
        );
    }
}

#[test]
fn no_traits_give_the_known_figures() {
    assert_gives_the_known_figures("none");
}

#[test]
fn combat_traits_give_the_known_figures() {
    assert_gives_the_known_figures("combat");
}

#[test]
fn attribute_traits_give_the_known_figures() {
    assert_gives_the_known_figures("attributes");
}

#[test]
fn both_sets_of_traits_give_the_known_figures() {
    assert_gives_the_known_figures("both");
}

#[test]
fn a_seed_gives_the_same_run_for_ever() {
    let hash = |changes: &str| hash_after(found(&Colony, changes, 1), 60);
    assert_eq!(
        TRAITS.map(|traits| hash(&format!("traits={traits}"))),
        [2327514080, 3981351870, 750306254, 3213476978]
    );
    let options = "size=40x30 cluster=4 food=0.1 food_amount=2 regrow=0.01 epidemic=0.3 radius=6";
    assert_eq!([hash(options), hash("epidemic=0.5 epidemic_target=age")], [21737991, 1503636063]);
}

#[test]
fn any_stepping_equals_ticks() {
    trials::any_stepping_equals_ticks(&Colony, any_colony(8));
}

#[test]
fn edits_keep_the_colony_whole() {
    trials::edits_keep_the_world_whole(&Colony, any_colony(10));
}

#[test]
fn a_damaged_snapshot_never_panics() {
    trials::damage_never_panics(&Colony, "size=4x3 white=2 blue=2 black=1 red=1 green=1 food=0.5");
}

#[test]
fn a_snapshot_of_what_cannot_be_is_refused() {
    let mut dish = colony("ww r");
    let damages: [fn(&mut Saved); 7] = [
        |saved| saved.organisms[2].0 = [0, 0],
        |saved| saved.organisms[2].0 = [2, 0],
        |saved| saved.organisms[2].1.serial = Serial(0),
        |saved| saved.organisms[2].1.birthright = Birthright::Immunity(Colour::Blue),
        |saved| saved.ledger.next_serial = 2,
        |saved| saved.ledger[Colour::Red].wins = u64::MAX,
        |saved| saved.food.push(1),
    ];
    for damage in damages {
        let mut state = saved(&mut dish.0);
        damage(&mut state);
        let snapshot = Snapshot { state: encode(&state), ..dish.0.snapshot().unwrap() };
        assert!(Simulation::restore(&snapshot).is_err_and(|error| error.0.contains("damaged")), "{state:?}");
    }
}

#[test]
fn the_dead_leave_no_entities_behind() {
    let mut simulation = found(&Colony, "epidemic=0.3 lethality=0.9", 1);
    for _ in 0..100 {
        run(&mut simulation, 1);
        let mut dish = Dish(simulation);
        let alive: u64 = counts(&dish.through(Stage::Breed).0)[..5].iter().sum();
        simulation = dish.0;
        assert_eq!(simulation.world().query::<&Colour>().iter(simulation.world()).count() as u64, alive);
    }
}

#[test]
fn an_overgrown_colony_stops_whole_and_says_why() {
    let mut dish = colony("W . b");
    let mut land = Land::new(crate::grid::Size::new(1025, 1024));
    for _ in 0..=crate::limits::ORGANISMS {
        land.admit(Tenant { entity: Entity::PLACEHOLDER, serial: Serial(0) }, Colour::Red, at(2, 0));
    }
    let small = std::mem::replace(&mut *dish.0.world().resource_mut::<Land>(), land);
    let advanced = dish.0.advance(&5u32.into(), &crate::sim::Stop::default());
    assert!(advanced.unwrap_err().0.contains("1024x1024 or less") && dish.0.step_stage().is_err());
    dish.0.world().insert_resource(small);
    assert_eq!(
        (dish.0.tick().to_string(), dish.organism(0).age, dish.energies()),
        ("0".to_owned(), Age(0), [3])
    );
}
