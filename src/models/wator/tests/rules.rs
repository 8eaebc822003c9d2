//! Each numbered rule by itself.

use super::*;
use crate::sim::{Age, Energy, Gestation, testing::settings};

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
    let seas = [1, 2].map(|seed| TestSea(start(&WATOR, "size=6x5 tuna=20 sharks=10", seed)));
    assert_ne!(seas[0].picture(), seas[1].picture());
    assert_eq!(counts(&seas[0].0), [20, 10]);
    for Fish { species, age, gestation, energy, .. } in seas[0].all_fish() {
        let full = if species == TUNA { (Gestation(2), None) } else { (Gestation(5), Some(Energy(3))) };
        assert_eq!((age, (gestation, energy)), (Age(0), full));
    }
}

#[test]
fn rule_2_a_newborn_starts_afresh_whatever_its_parent_has_left() {
    let mut sea = sea("S.");
    sea.give(at(0, 0), Age(9));
    sea.give(at(0, 0), Gestation(1));
    sea.take_turn(at(0, 0));
    assert_eq!((sea.picture().as_str(), sea.fish(at(1, 0)).energy), ("SS", Some(Energy(2))));
    let Fish { age, gestation, energy, .. } = sea.fish(at(0, 0));
    assert_eq!((age, gestation, energy), (Age(0), Gestation(5), Some(Energy(3))));
}

#[test]
fn rule_3_a_turn_falls_on_any_square_and_does_nothing_on_open_water() {
    let finds_the_tuna = |&seed: &u64| {
        let mut sea = sea_with("", seed, "t.\n..");
        sea.0.world_mut().resource_mut::<TurnsLeft>().random = 1;
        run(&mut sea.0, 1);
        sea.picture() != "t.\n.."
    };
    let found = (0..200).filter(finds_the_tuna).count();
    assert!((30..70).contains(&found), "{found} of 200");
}

#[test]
fn rule_3_a_tick_has_a_turn_for_each_square_but_not_on_each() {
    let mut sea = TestSea(start(&WATOR, "size=10x10 tuna=100% sharks=0 engine=entities", 1));
    run(&mut sea.0, 1);
    let turns: Vec<u32> = sea.all_fish().iter().map(|fish| fish.age.0).collect();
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
fn rule_5_a_shark_with_no_tuna_near_swims_and_loses_energy() {
    let mut sea = sea("SS.t");
    sea.take_turn(at(1, 0));
    assert_eq!((sea.picture().as_str(), sea.fish(at(2, 0)).energy), ("S.St", Some(Energy(2))));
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
fn rule_8_a_meal_sets_energy_back_and_adds_nothing_more() {
    for energy in [2, 3] {
        let mut sea = sea("St.");
        sea.give(at(0, 0), Energy(energy));
        sea.take_turn(at(0, 0));
        assert_eq!((sea.picture().as_str(), sea.fish(at(1, 0)).energy), (".S.", Some(Energy(3))));
    }
}

#[test]
fn rule_9_a_shark_starves_before_it_can_eat_or_breed() {
    let mut sea = sea("St.");
    sea.give(at(0, 0), Energy(1));
    sea.give(at(0, 0), Gestation(1));
    sea.take_turn(at(0, 0));
    assert_eq!(sea.picture(), ".t.");
}

#[test]
fn a_fish_is_an_entity_from_its_birth_to_its_death() {
    let mut sea = start(&WATOR, "size=20x20 engine=entities", 1);
    for _ in 0..50 {
        run(&mut sea, 1);
        let drawn = sea.draw(sea.board(), 0, true).creatures.unwrap();
        assert_eq!(sea.entities(), Some(drawn.len()));
    }
}

#[test]
fn in_the_other_orders_each_fish_acts_once_and_a_newborn_waits() {
    for order in ["shuffled", "tuna-first"] {
        let mut sea =
            TestSea(start(&WATOR, &format!("size=9x9 tuna_gestation=1 order={order} engine=entities"), 1));
        let founders: u64 = counts(&sea.0).iter().sum();
        run(&mut sea.0, 1);
        for Fish { serial, age, .. } in sea.all_fish() {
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
    assert_eq!(settings(&WATOR, "size=3x3 tuna=70% sharks=30%").checks().check(), Ok(()));
    for (changes, key) in [("size=3x3 tuna=9 sharks=1", "tuna"), ("sharks=18446744073709551615", "sharks")] {
        let error = settings(&WATOR, changes).checks().check().unwrap_err();
        assert!(error.key == key && error.to_string().contains("larger `size`"), "{error}");
    }
}

#[test]
fn settings_out_of_the_lively_order_get_a_hint() {
    assert_eq!(settings(&WATOR, "").checks().hint(), None);
    assert!(settings(&WATOR, "shark_energy=5").checks().hint().unwrap().to_string().contains("2, 5 and 5"));
}
