//! The entities against the arrays. A whole state is the organisms, the food, the tallies and the dice.

use super::*;
use crate::{grid::Size, models::colony::rules::moving::nearest_food};

#[track_caller]
fn assert_same_runs(mut simulations: [Simulation; 2], ticks: u32) {
    for tick in 1..=ticks {
        let [entities, arrays] = simulations.each_mut().map(|simulation| {
            run(simulation, 1);
            simulation.state().unwrap()
        });
        assert!(entities.world == arrays.world && entities.dice == arrays.dice, "they part at tick {tick}");
    }
}

#[test]
fn the_engines_agree_through_edits_and_handovers() {
    testing::engines_agree(&COLONY, any_colony(10));
}

#[test]
fn the_engines_agree_at_every_tick_under_any_settings() {
    testing::for_cases(96, (any_colony(24), any::<u64>()), |(changes, seed)| {
        assert_same_runs(
            ENGINES.map(|engine| start(&COLONY, &format!("{changes} engine={engine}"), seed)),
            24,
        );
    });
}

#[test]
fn the_engines_agree_when_food_is_far_away() {
    testing::for_cases(32, (1..90u32, 1..90u32, any::<u64>()), |(width, height, seed)| {
        let changes =
            format!("size={width}x{height} {NO_FOUNDERS} blue=1% red=1% traits=both energy=30 food=0.002");
        assert_same_runs(
            ENGINES.map(|engine| start(&COLONY, &format!("{changes} engine={engine}"), seed)),
            8,
        );
    });
}

#[test]
fn the_engines_agree_at_the_largest_energy_age_and_food() {
    let extreme = |engine| {
        let mut colony = pictured_with("traits=both", 1, "W1 . KG . RB W\n. K G . . B");
        for serial in 0..9 {
            colony.give(serial, Energy(u32::MAX - serial as u32 % 2));
        }
        colony.give(1, Age(u32::MAX)).0.world_mut().resource_mut::<Food>().set(at(2, 0), u32::MAX);
        colony.on(engine).0
    };
    assert_same_runs(ENGINES.map(extreme), 30);
}

#[test]
fn the_engines_agree_after_several_edits_between_two_ticks() {
    let edited = |engine| {
        let mut colony = pictured("Wb1 rg K . G").on(engine);
        let squares = || (0..5).map(|x| at(x, 0).into()).collect();
        for edit in [
            Edit::Remove { species: Some(WHITE.0), squares: squares() },
            Edit::Add { species: RED.0, squares: squares() },
            Edit::Remove { species: Some(GREEN.0), squares: squares() },
        ] {
            colony.0.edit(&edit).unwrap();
        }
        assert_eq!((colony.picture().as_str(), colony.0.find(Serial(0))), ("bR1 r KR R R", None));
        colony.0
    };
    assert_same_runs(ENGINES.map(edited), 4);
}

#[test]
fn the_search_by_rows_finds_the_food_that_a_scan_finds() {
    let square = || (0..30i64, 0..20i64).prop_map(|(x, y)| at(x, y));
    testing::for_cases(256, (square(), prop::collection::vec(square(), 0..40)), |(from, stocked)| {
        let mut food = Food { rows: vec![Default::default(); 20] };
        stocked.iter().for_each(|&square| food.add(square, 1));
        let distance = |to: &Position| (to.x - from.x).pow(2) + (to.y - from.y).pow(2);
        let least = stocked.iter().map(distance).min();
        let is_nearest = |square: &Position| stocked.contains(square) && Some(distance(square)) == least;
        let scanned: Vec<_> = Area::from(Size::new(30, 20)).squares().filter(is_nearest).collect();
        assert_eq!(nearest_food(from, &food), scanned);
    });
}

#[test]
fn the_window_plays_entities_at_the_sizes_of_the_presets_and_other_runs_play_arrays() {
    for (size, watched) in [("20x20", None), ("96x64", None), ("200x200", Some("arrays"))] {
        let mut simulation = start(&COLONY, &format!("size={size}"), 1);
        assert_eq!(simulation.accelerator(), Some("arrays"));
        simulation.watch(None).unwrap();
        assert_eq!(simulation.accelerator(), watched);
    }
}
