//! Each numbered rule by itself.

use super::*;
use crate::sim::{
    Age, Energy, Gestation, Model,
    trials::{counts, found, run, settings},
};

#[test]
fn rule_1_a_fish_has_four_neighbours_round_the_torus() {
    assert_outcomes(
        "t..
         ...
         ...",
        at(0, 0),
        &["...\n...\nt..", "...\nt..\n...", ".t.\n...\n...", "..t\n...\n..."],
    );
}

#[test]
fn rule_1_each_direction_counts_on_a_narrow_sea() {
    // North and south are the same square, and only east is open besides.
    let goes_south = |&seed: &u64| {
        let mut sea = sea_with("", seed, "t.t\n...");
        sea.take_turn(at(0, 0));
        sea.picture() == "..t\nt.."
    };
    let southward = (0..300).filter(goes_south).count();
    assert!((175..225).contains(&southward), "{southward} of 300");
}

#[test]
fn rule_1_a_fish_on_a_sea_of_one_square_is_its_own_neighbour() {
    assert_outcomes("t", at(0, 0), &["t"]);
    assert_outcomes("S", at(0, 0), &["S"]);
}

#[test]
fn rule_2_founders_take_distinct_random_squares_with_full_countdowns() {
    let mut seas = [1, 2].map(|seed| Tank(found(&WaTor, "size=6x5 tuna=20 sharks=10", seed)));
    assert_ne!(seas[0].picture(), seas[1].picture());
    assert_eq!(counts(&seas[0].0), [20, 10]);
    for square in crate::sim::positions(seas[0].0.board()) {
        let Fish { species, age, gestation, energy, .. } = seas[0].fish(square);
        match species {
            Species::Tuna => assert_eq!((age, gestation, energy), (Age(0), Gestation(2), None)),
            Species::Shark => assert_eq!((age, gestation, energy), (Age(0), Gestation(5), Some(Energy(3)))),
        }
    }
}

#[test]
fn rule_2_a_newborn_starts_afresh_even_in_a_dead_sharks_entity() {
    let mut sea = sea("SSt");
    sea.give(at(0, 0), Energy(1));
    sea.give(at(0, 0), Age(9));
    sea.take_turn(at(0, 0));
    sea.give(at(1, 0), Gestation(1));
    sea.take_turn(at(1, 0));
    assert_eq!(sea.picture(), ".SS");
    let Fish { serial, age, gestation, energy, .. } = sea.fish(at(1, 0));
    assert_eq!((serial.0, age, gestation, energy), (4, Age(0), Gestation(5), Some(Energy(3))));
}

#[test]
fn rule_3_a_turn_on_open_water_does_nothing() {
    assert_outcomes("t.S.", at(1, 0), &["t.S."]);
}

#[test]
fn rule_3_a_tick_has_a_turn_for_each_square_but_not_on_each() {
    let mut sea = Tank(found(&WaTor, "size=10x10 tuna=100% sharks=0", 1));
    run(&mut sea.0, 1);
    let turns: Vec<u32> = crate::sim::positions(sea.0.board()).map(|square| sea.fish(square).age.0).collect();
    assert_eq!(turns.iter().sum::<u32>(), 100);
    assert!(turns.contains(&0) && turns.contains(&3), "{turns:?}");
}

#[test]
fn rule_4_a_tuna_swims_to_any_empty_neighbour() {
    assert_outcomes(
        ".S.
         .tt
         ...",
        at(1, 1),
        &[".S.\nt.t\n...", ".S.\n..t\n.t."],
    );
}

#[test]
fn rule_4_a_tuna_that_is_hemmed_in_stays_and_never_starves() {
    let mut sea = sea("
        .t.
        StS
        .t.");
    (0..50).for_each(|_| sea.take_turn(at(1, 1)));
    assert_eq!(sea.picture(), ".t.\nStS\n.t.");
}

#[test]
fn rule_5_a_shark_prefers_any_tuna_to_open_water() {
    assert_outcomes(
        ".t.
         .St
         t..",
        at(1, 1),
        &[".S.\n..t\nt..", ".t.\n..S\nt.."],
    );
}

#[test]
fn rule_5_a_meal_sets_energy_back_and_adds_nothing_more() {
    for energy in [2, 3] {
        let mut sea = sea("St.");
        sea.give(at(0, 0), Energy(energy));
        sea.take_turn(at(0, 0));
        assert_eq!((sea.picture().as_str(), sea.fish(at(1, 0)).energy), (".S.", Some(Energy(3))));
    }
}

#[test]
fn rule_5_a_shark_with_no_tuna_near_swims_and_loses_energy() {
    let mut sea = sea("SS.t");
    sea.take_turn(at(1, 0));
    assert_eq!((sea.picture().as_str(), sea.fish(at(2, 0)).energy), ("S.St", Some(Energy(2))));
}

#[test]
fn rule_5_a_shark_starves_before_it_can_eat_or_breed() {
    let mut sea = sea("St.");
    sea.give(at(0, 0), Energy(1));
    sea.give(at(0, 0), Gestation(1));
    sea.take_turn(at(0, 0));
    assert_eq!(sea.picture(), ".t.");
}

#[test]
fn rule_6_a_fish_that_is_due_leaves_a_newborn_behind() {
    let mut sea = sea("t.");
    sea.take_turn(at(0, 0));
    assert_eq!((sea.picture().as_str(), sea.fish(at(1, 0)).gestation), (".t", Gestation(1)));
    sea.take_turn(at(1, 0));
    assert_eq!(sea.picture(), "tt");
    let (parent, newborn) = (sea.fish(at(0, 0)), sea.fish(at(1, 0)));
    assert_eq!((parent.serial.0, parent.gestation), (0, Gestation(2)));
    assert_eq!((newborn.serial.0, newborn.gestation), (2, Gestation(2)));
}

#[test]
fn rule_6_a_fish_that_cannot_move_has_no_young_and_starts_again() {
    let mut sea = sea("ttt.");
    sea.give(at(1, 0), Gestation(1));
    sea.take_turn(at(1, 0));
    assert_eq!((sea.picture().as_str(), sea.fish(at(1, 0)).gestation), ("ttt.", Gestation(2)));
}

#[test]
fn rule_7_age_counts_a_fishs_own_turns_and_does_no_harm() {
    let mut sea = sea("ttt");
    sea.give(at(2, 0), Age(u32::MAX));
    [0, 0, 0, 2].into_iter().for_each(|x| sea.take_turn(at(x, 0)));
    assert_eq!([0, 1, 2].map(|x| sea.fish(at(x, 0)).age.0), [3, 0, u32::MAX]);
}

#[test]
fn in_the_other_orders_each_fish_acts_once_and_a_newborn_waits() {
    for order in ["shuffled", "tuna-first"] {
        let mut sea = Tank(found(&WaTor, &format!("size=9x9 tuna_gestation=1 order={order}"), 1));
        let founders: u64 = counts(&sea.0).iter().sum();
        run(&mut sea.0, 1);
        let squares: Vec<_> = sea.0.world().resource::<Sea>().occupied().collect();
        for (square, _) in squares {
            let Fish { serial, age, .. } = sea.fish(square);
            assert_eq!(age, Age((serial.0 < founders).into()));
        }
    }
}

#[test]
fn only_tuna_first_always_lets_a_tuna_move_before_a_shark() {
    let outcomes = |order: &str| -> BTreeSet<String> {
        let outcome = |seed| {
            let mut sea = sea_with(&format!("order={order}"), seed, "St...");
            run(&mut sea.0, 1);
            sea.picture()
        };
        (0..40).map(outcome).collect()
    };
    assert_eq!(Vec::from_iter(outcomes("tuna-first")), ["..t.S", ".St.."]);
    assert_eq!(Vec::from_iter(outcomes("shuffled")), ["..t.S", ".S...", ".St.."]);
}

#[test]
fn more_fish_than_squares_are_refused_by_key() {
    assert_eq!(WaTor.check(&settings(&WaTor, "size=3x3 tuna=70% sharks=30%")), Ok(()));
    for (changes, key) in [("size=3x3 tuna=9 sharks=1", "tuna"), ("sharks=18446744073709551615", "sharks")] {
        let error = WaTor.check(&settings(&WaTor, changes)).unwrap_err();
        assert!(error.key == key && error.problem.contains("larger `size`"), "{error}");
    }
}

#[test]
fn settings_out_of_the_lively_order_get_a_hint() {
    assert_eq!(WaTor.hint(&settings(&WaTor, "")), None);
    assert!(WaTor.hint(&settings(&WaTor, "shark_energy=5")).unwrap().contains("2, 5 and 5"));
}
