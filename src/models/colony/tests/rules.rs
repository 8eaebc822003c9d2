//! Rules 1 to 15, each by itself.

use super::*;
use crate::{models::colony::rules::moving::nearest_food, sim::testing::settings};

#[test]
fn rule_1_eight_squares_touch_and_nothing_wraps() {
    assert_moves(
        "W . .\n. . .\n. . .",
        &[". W .\n. . .\n. . .", ". . .\nW . .\n. . .", ". . .\n. W .\n. . ."],
    );
    assert_moves(
        ". . .\n. . .\n. . W",
        &[". . .\n. . W\n. . .", ". . .\n. . .\n. W .", ". . .\n. W .\n. . ."],
    );
    assert_moves("W", &["W"]);
}

#[test]
fn rule_2_a_square_holds_two_organisms_at_most() {
    assert_moves("W w W", &[". Ww W"]);
}

#[test]
fn rule_2_food_never_decays_and_saturates() {
    let mut colony = pictured("3 .");
    (0..2).for_each(|_| colony.0.world_mut().resource_mut::<Food>().add(at(1, 0), u32::MAX));
    run(&mut colony.0, 20);
    assert_eq!(colony.picture(), format!("3 {}", u32::MAX));
    assert_eq!(counts(&colony.0)[5], 3 + u64::from(u32::MAX));
}

#[test]
fn rule_2_distances_are_euclidean() {
    // Counting a king's moves would give another answer to the first, and a rook's steps to the second.
    let nearest = |picture| nearest_food(at(0, 0), pictured(picture).0.world().resource());
    assert_eq!(nearest(". . . . 1\n. . . . .\n. . . . .\n. . . 1 ."), [at(4, 0)]);
    assert_eq!(nearest(". . . 1\n. . . .\n. . 1 ."), [at(2, 2)]);
    // So too for the step: to a king, all three to the east are equally near.
    assert_moves(". . . .\nW . . 1\n. . . .", &[". . . .\n. W . 1\n. . . ."]);
}

#[test]
fn rule_3_energy_has_no_ceiling_and_resting_is_free() {
    let mut colony = pictured("W9 . . b");
    run(&mut colony.0, 9);
    assert_eq!(colony.energies(), [3 + 9 * 2, 1]);
}

#[test]
fn rule_4_founders_are_shuffled_onto_distinct_bare_squares() {
    let changes = "size=5x5 white=5 blue=5 black=5 red=5 green=5 traits=none energy=4";
    let simulation = start(&COLONY, changes, 1);
    let organisms = everyone(&simulation);
    let squares: Vec<_> =
        organisms.iter().map(|organism| (organism.position.y, organism.position.x)).collect();
    assert_eq!(BTreeSet::from_iter(&squares).len(), 25);
    assert!(!squares.is_sorted() && !organisms.is_sorted_by_key(|organism| organism.colour));
    assert!(organisms.iter().all(|organism| (organism.energy, organism.age) == (Energy(4), Age(0))));
    assert_eq!(all_food(&simulation), [0; 25]);
}

#[test]
fn rule_4_more_founders_than_squares_are_refused_by_key() {
    assert_eq!(settings(&COLONY, "size=10x10").checks().check(), Ok(()));
    for (changes, key, way_out) in [
        ("size=10x10 red=21", "red", "larger `size`"),
        ("blue=18446744073709551615", "blue", "larger `size`"),
        ("size=2000x2000 green=90%", "green", "ask for fewer"),
    ] {
        let error = settings(&COLONY, changes).checks().check().unwrap_err();
        assert!(error.key == key && error.problem.to_string().contains(way_out), "{error:?}");
    }
}

#[test]
fn rule_5_the_elder_acts_first_and_takes_effect_at_once() {
    assert_moves("W w1 W", &[". Ww1 W"]);
    let mut colony = pictured(". w1 W");
    colony.lay('W', at(0, 0));
    assert_eq!(colony.through(Stage::Move).picture(), "W wW1 .");
}

#[test]
fn rule_5_everyone_moves_before_anyone_feeds() {
    assert_outcomes("", "w1 W", Stage::Feed, &["wW1 ."]);
}

#[test]
fn rule_6_food_or_weakness_keeps_an_organism_still_but_a_partner_does_not() {
    assert_moves("W1 9", &["W1 9"]);
    assert_moves("w 9", &["w 9"]);
    assert_moves("wW .", &["w W"]);
}

#[test]
fn rule_7_a_step_costs_1_and_staying_nothing() {
    assert_eq!(pictured("W .").through(Stage::Move).energies(), [2]);
    assert_eq!(pictured("W bb1").through(Stage::Move).energies(), [3]);
}

#[test]
fn rule_7_each_class_is_preferred_to_the_next() {
    assert_moves("w1 W 1", &["wW1 . 1"]);
    assert_moves("1 W w", &["W1 . w"]);
    assert_moves("w W b1", &["wW . b1"]);
    assert_moves("b1 W r", &["bW1 . r"]);
    assert_moves("r W . 1", &["rW . . 1"]);
}

#[test]
fn rule_7_the_choice_within_a_class_is_random() {
    assert_moves("1 W 9", &["W1 . 9", "1 . W9"]);
}

#[test]
fn rule_7_an_equal_is_attacked_only_for_food_and_a_stronger_never() {
    assert_moves("W B1", &[". WB1"]);
    assert_moves("W B", &["W B"]);
    assert_eq!(pictured("W B1").give(1, Energy(4)).through(Stage::Move).picture(), "W B1");
    assert_eq!(pictured("W B").give(1, Energy(2)).through(Stage::Move).energies(), [2, 1]);
}

#[test]
fn rule_8_an_organism_heads_for_the_nearest_food_occupied_or_not() {
    assert_moves("bb1 . . W . . . 9", &["bb1 . W . . . . 9"]);
    assert_moves("1 . W . 1", &["1 W . . 1", "1 . . W 1"]);
}

#[test]
fn rule_8_the_step_may_lead_away_from_the_food() {
    assert_moves("1 bb W .", &["1 bb . W"]);
}

#[test]
fn rule_8_steps_equally_near_the_food_tie() {
    assert_moves(". . .\nW bb 1\n. . .", &[". W .\n. bb 1\n. . .", ". . .\n. bb 1\n. W ."]);
}

#[test]
fn rule_8_with_no_food_any_vacant_neighbour_will_do() {
    assert_moves(". W .", &["W . .", ". . W"]);
}

#[test]
fn rule_9_only_an_organism_alone_eats_even_if_it_has_just_moved() {
    let mut colony = pictured("W 3 . bb2 r1");
    assert_eq!(colony.through(Stage::Feed).picture(), ". W2 . bb2 R");
    assert_eq!(colony.energies(), [4, 1, 1, 3]);
}

#[test]
fn rule_10_two_colours_hurt_each_other_at_once_and_kin_do_not() {
    assert_eq!(pictured("WB1 rg KK1").through(Stage::Fight).energies(), [2, 2, 0, 0, 3, 3]);
}

#[test]
fn rule_11_a_fight_is_won_only_if_exactly_one_side_is_spent() {
    let mut colony = pictured("Wb1 WK1 rg");
    colony.through(Stage::Fight);
    let scores =
        COLOURS.map(|colour| colony.tally(colour)).map(|tally| [tally.wins, tally.losses, tally.draws]);
    assert_eq!(scores, [[1, 0, 1], [0, 1, 0], [0, 0, 1], [0, 0, 1], [0, 0, 1]]);
}

#[test]
fn rule_12_a_pair_breeds_for_free_onto_any_vacant_neighbour_with_food_or_not() {
    assert_outcomes("", ". gg 2", Stage::Breed, &["G gg 2", ". gg G2"]);
    assert_outcomes("", "g gg r", Stage::Breed, &["g gg r"]);
    assert_outcomes("", ". gr .", Stage::Breed, &[". gr ."]);
}

#[test]
fn rule_12_pairs_go_in_their_elders_order() {
    assert_outcomes("", "rr . gg", Stage::Breed, &["rr R gg"]);
    let mut colony = pictured("r . gg");
    colony.lay('r', at(0, 0));
    assert_eq!(colony.through(Stage::Breed).picture(), "rr R gg");
    let mut colony = pictured(". . gg");
    (0..2).for_each(|_| colony.lay('r', at(0, 0)));
    assert_eq!(colony.through(Stage::Breed).picture(), "rr G gg");
}

#[test]
fn rules_13_and_14_a_child_joins_the_end_and_everyone_else_ages() {
    let mut colony = pictured("gg 2 r");
    assert_eq!(colony.through(Stage::Die).picture(), "gg G2 r");
    assert_eq!([0, 1, 2, 3].map(|serial| colony.organism(serial).age.0), [1, 1, 1, 0]);
    assert_eq!((colony.organism(3).colour, colony.organism(3).energy), (GREEN, Energy(3)));
}

#[test]
fn rule_15_the_old_die_and_leave_up_to_2_food() {
    assert_outcomes("lifespan=1", "w", Stage::Die, &[".", "1", "2"]);
    let mut colony = pictured("w");
    run(&mut colony.0, 9);
    assert_eq!(colony.picture(), "w");
    run(&mut colony.0, 1);
    assert_eq!((counts(&colony.0)[0], colony.tally(WHITE).deaths), (0, [0, 1, 0]));
}

#[test]
fn rule_15_the_spent_keep_their_square_until_they_die() {
    let mut colony = pictured("gg rb");
    assert_eq!(colony.through(Stage::Breed).picture(), "gg rb");
    assert_eq!(counts(&colony.through(Stage::Die).0)[..5], [0, 0, 0, 0, 2]);
    assert_eq!(colony.tally(RED).deaths, [1, 0, 0]);
}
