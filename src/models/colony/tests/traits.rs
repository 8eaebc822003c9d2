//! Rules 16 to 24, each by itself.

use super::*;

fn combat(picture: &str) -> TestColony {
    pictured_with("traits=combat", 0, picture)
}

#[test]
fn rule_16_a_child_draws_its_traits_afresh_among_the_other_colours() {
    let drawn = |picture, inherited: InbornTrait| -> Vec<InbornTrait> {
        let child = |seed| {
            let mut colony = pictured_with("traits=combat", seed, picture);
            colony.give(0, inherited).give(1, inherited).through(Stage::Breed).organism(2).inborn
        };
        (0..40).map(child).collect()
    };
    for (picture, kind, others) in [
        ("ww .", InbornTrait::Immunity as fn(SpeciesId) -> InbornTrait, [BLUE, BLACK, RED, GREEN]),
        ("bb .", InbornTrait::Disguise, [WHITE, BLACK, RED, GREEN]),
    ] {
        let (drawn, expected) = (drawn(picture, kind(RED)), others.map(kind));
        assert!(
            expected.iter().all(|one| drawn.contains(one)) && drawn.iter().all(|one| expected.contains(one))
        );
    }
}

#[test]
fn rule_16_each_trait_needs_its_set() {
    for traits in ["none", "attributes"] {
        let organisms = everyone(&start(&COLONY, &format!("traits={traits}"), 1));
        assert!(organisms.iter().all(|organism| organism.inborn == InbornTrait::None));
        assert_outcomes(&format!("traits={traits} lifespan=1"), "k", Stage::Die, &[".", "1", "2"]);
    }
    assert_outcomes("traits=combat", "B . . 1", Stage::Move, &[". B . 1"]);
    assert_outcomes("traits=combat", ". kk .", Stage::Breed, &["K kk .", ". kk K"]);
}

#[test]
fn rule_16_immunity_ends_with_the_combat_traits() {
    let mut colony = combat("w");
    colony.0.edit(&Edit::Set { key: "traits".to_owned(), value: "none".to_owned() }).unwrap();
    assert_eq!(colony.organism(0).inborn, InbornTrait::None);
}

#[test]
fn rule_17_an_immune_white_takes_no_damage_and_still_deals_it() {
    let mut colony = combat("WR1 WG1");
    colony.give(0, InbornTrait::Immunity(RED)).give(2, InbornTrait::Immunity(RED));
    assert_eq!(colony.through(Stage::Fight).energies(), [3, 2, 2, 2]);
}

#[test]
fn rule_17_immunity_is_to_a_true_colour() {
    let mut colony = combat("WB1");
    colony.give(0, InbornTrait::Immunity(RED)).give(1, InbornTrait::Disguise(RED));
    assert_eq!(colony.through(Stage::Fight).energies(), [2, 2]);
}

#[test]
fn rule_18_a_disguised_blue_and_its_partner_hurt_each_other_and_then_breed() {
    let mut colony = combat("GB1 .");
    assert_eq!(colony.give(1, InbornTrait::Disguise(GREEN)).through(Stage::Fight).energies(), [2, 2]);
    assert_eq!(colony.through(Stage::Breed).picture(), "GB1 B");
    let mut colony = combat("GB1 .");
    assert_eq!(colony.give(1, InbornTrait::Disguise(RED)).through(Stage::Breed).picture(), "GB1 .");
}

#[test]
fn rule_18_they_have_one_blue_child_even_when_spent_and_one_is_black() {
    let mut colony = pictured_with("traits=both", 0, ". bk .");
    colony.give(0, InbornTrait::Disguise(BLACK)).through(Stage::Breed);
    assert_eq!((colony.energies(), &counts(&colony.0)[1..3]), ([0, 0], &[2, 1][..]));
}

#[test]
fn rule_18_a_disguise_does_not_affect_movement() {
    // Were they kin, either would join the other; as equals of two colours, neither will.
    let mut colony = combat("B G");
    assert_eq!(colony.give(0, InbornTrait::Disguise(GREEN)).through(Stage::Move).picture(), "B G");
}

#[test]
fn rule_19_one_black_in_four_revives_as_it_was_but_with_fresh_energy_and_health() {
    let mut simulation =
        start(&COLONY, &format!("size=40x40 {NO_FOUNDERS} black=100% lethality=1 engine=entities"), 1);
    let world = simulation.world_mut();
    world.query::<&mut Energy>().iter_mut(world).for_each(|mut energy| *energy = Energy(1));
    let before = everyone(&simulation);
    simulation.edit(&Edit::Act(0)).unwrap();
    run(&mut simulation, 1);

    let organisms = everyone(&simulation);
    assert!((340..460).contains(&organisms.len()), "{} of 1,600", organisms.len());
    for organism in &organisms {
        let was = before[organism.serial.0 as usize];
        assert_eq!(*organism, Organism { energy: Energy(3), age: Age(1), health: Health::Well, ..was });
    }
    let ColourTally { deaths, revivals, .. } = simulation.world().resource::<ColonyTallies>()[BLACK];
    assert_eq!((deaths, revivals), ([0, 0, 1600], organisms.len() as u64));
}

#[test]
fn rule_19_a_revived_black_still_drops_food_and_if_old_dies_again() {
    assert_outcomes("traits=combat lifespan=1", "k", Stage::Die, &[".", "1", "2", "K", "K1", "K2"]);
    let mut revived = (0..).map(|seed| pictured_with("traits=combat lifespan=1", seed, "k"));
    let mut colony = revived
        .find_map(|mut colony| colony.through(Stage::Die).picture().starts_with('K').then_some(colony))
        .unwrap();
    assert_eq!(colony.through(Stage::Die).tally(BLACK).deaths, [0, 2, 0]);
}

#[test]
fn rules_20_and_24_red_and_green_gain_a_bonus_from_each_set() {
    for (traits, damage, energy) in [("none", 1, 3), ("combat", 2, 6), ("attributes", 2, 6), ("both", 3, 9)] {
        let mut colony = pictured_with(&format!("traits={traits}"), 0, "RK1 gg .");
        colony.give(1, Energy(5)).through(Stage::Breed);
        assert_eq!(colony.energies(), [2, 5 - damage, 1, 1, energy], "{traits}");
    }
}

#[test]
fn rule_21_white_lives_twice_as_long() {
    let mut colony = pictured_with("traits=attributes", 0, "w . b");
    let alive = [9, 1, 9, 1].map(|ticks| {
        run(&mut colony.0, ticks);
        counts(&colony.0)[..2].to_vec()
    });
    assert_eq!(alive, [[1, 1], [1, 0], [1, 0], [0, 0]]);
}

#[test]
fn rule_22_blue_steps_twice_pays_twice_and_may_stop_between() {
    assert_outcomes("traits=attributes", "B . . 1", Stage::Move, &[". . b 1"]);
    assert_outcomes("traits=attributes", "B 3 1", Stage::Feed, &[". B2 1"]);
    let mut colony = pictured_with("traits=attributes", 0, "B . . 1");
    assert_eq!(colony.give(0, Energy(2)).through(Stage::Move).picture(), ". b . 1");
}

#[test]
fn rule_23_black_has_twins_if_there_is_room_for_both() {
    assert_outcomes("traits=attributes", ". kk .", Stage::Breed, &["K kk K"]);
    assert_outcomes("traits=attributes", "r kk .", Stage::Breed, &["r kk K"]);
}
