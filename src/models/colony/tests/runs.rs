//! Whole runs: their statistics, their repeating, and their saved states.

use rayon::prelude::*;

use super::*;
use crate::{
    grid::{Point, Rect},
    limits::ORGANISMS,
    models::colony::{save::SavedTrait, settings::ColonySettings},
    sim::{ModelError, State, Stop, encode, testing::hash_after},
};

/// The mean and deviation of each census column of the default colony, from a separate implementation.
const KNOWN_FIGURES: &str = include_str!("../../../../tests/colony-stats.tsv");

/// The mean of 200 seeds lies within four combined standard errors of every known figure.
fn assert_gives_the_known_figures(traits: &str) {
    const SEEDS: u64 = 200;
    let censuses = |seed| -> Vec<Vec<u64>> {
        let mut simulation = start(&COLONY, &format!("traits={traits}"), seed);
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
        let column = COLONY.species.iter().position(|species| species.key == row[2]).unwrap();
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
fn a_seed_gives_the_released_run_on_both_engines() {
    for engine in ENGINES {
        let hash = |changes: &str| hash_after(start(&COLONY, &format!("{changes} engine={engine}"), 1), 60);
        assert_eq!(
            TRAITS.map(|traits| hash(&format!("traits={traits}"))),
            [2327514080, 3981351870, 750306254, 3213476978]
        );
        let options = "size=40x30 cluster=4 food=0.1 food_amount=2 regrow=0.01 epidemic=0.3 radius=6";
        assert_eq!([hash(options), hash("epidemic=0.5 epidemic_target=age")], [21737991, 1503636063]);
    }
}

#[test]
fn any_stepping_equals_ticks() {
    testing::any_stepping_equals_ticks(&COLONY, any_colony(8));
}

#[test]
fn edits_keep_the_colony_whole() {
    testing::edits_keep_the_world_whole(&COLONY, any_colony(10));
}

#[test]
fn a_damaged_save_never_panics() {
    testing::damage_never_panics(&COLONY, "size=4x3 white=2 blue=2 black=1 red=1 green=1 food=0.5");
}

#[test]
fn a_save_of_what_cannot_be_is_refused() {
    let sound = pictured("ww r").0.state().unwrap();
    let damages: [fn(&mut SavedColony); 10] = [
        |saved| saved.organisms[2].x = 0,
        |saved| saved.organisms[2].x = 2,
        |saved| saved.organisms[2].serial = 0,
        |saved| saved.organisms[2].colour = 5,
        |saved| saved.organisms[2].energy = 0,
        |saved| saved.organisms[2].inborn = SavedTrait::Immunity(1),
        |saved| saved.organisms[0].inborn = SavedTrait::Immunity(5),
        |saved| saved.next_serial = 2,
        |saved| saved.tallies[3].counts[1] = u64::MAX,
        |saved| saved.food.push(1),
    ];
    for damage in damages {
        let mut saved: SavedColony = decode(&sound.world).unwrap();
        damage(&mut saved);
        let restored = Simulation::restore(&State { world: encode(&saved), ..sound.clone() });
        assert!(matches!(restored, Err(ModelError::Damaged { .. })), "{saved:?}");
    }
}

#[test]
fn the_entities_are_the_living_and_no_others() {
    let mut simulation = start(&COLONY, "epidemic=0.3 lethality=0.9 engine=entities", 1);
    for _ in 0..40 {
        run(&mut simulation, 1);
        let tallies = simulation.world().resource::<ColonyTallies>().by_colour;
        let alive = tallies.map(|tally| tally.born + tally.revivals - tally.deaths.iter().sum::<u64>());
        assert_eq!(simulation.entities(), Some(alive.iter().sum::<u64>() as usize));
    }
}

#[test]
fn an_overgrown_colony_stops_unchanged_and_says_why() {
    let mut simulation = start(&COLONY, &format!("size=1025x1024 {NO_FOUNDERS}"), 1);
    let white = pictured("w").organism(0);
    let board = contents_mut(simulation.world_mut());
    for (serial, position) in
        (0..=ORGANISMS).map(Serial).zip(Area(Rect::new(Point::ORIGIN, 1025, 1024)).squares())
    {
        board.place(Organism { serial, position, ..white });
    }
    let error = simulation.advance(&5u32.into(), &Stop::default()).unwrap_err();
    assert!(error.to_string().contains("1024x1024 or less"), "{error}");
    assert_eq!(simulation.tick().to_string(), "0");
    assert!(contents(simulation.world()).organisms().all(|organism| organism.age == Age(0)));
}

#[test]
fn a_colony_on_a_board_within_the_limit_is_never_overgrown() {
    let simulation = start(&COLONY, &format!("size=1024x1024 {NO_FOUNDERS}"), 1);
    assert_eq!(simulation.world().resource::<ColonySettings>().check_population(2 << 20), Ok(()));
}
