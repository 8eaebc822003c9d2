//! Each numbered rule by itself. A chance is tested on many creatures that can't reach each other.

use std::collections::BTreeSet;

use super::*;
use crate::{
    models::reef::components::{ActingOrder, Fate},
    sim::{Age, Energy},
};

/// A thousand copies of a row, on which nobody can move up or down.
fn rows(row: &str) -> String {
    format!("{row} ").repeat(1000)
}

fn caught(reef: &TestReef) -> usize {
    animals(&reef.0).iter().filter(|animal| animal.fate == Fate::Caught).count()
}

fn values<T: Ord>(animals: &[Animal], value: impl Fn(&Animal) -> T) -> BTreeSet<T> {
    animals.iter().map(value).collect()
}

#[test]
fn half_of_the_squares_start_with_plankton() {
    assert_chance(counts(&start(&REEF, "", 1))[1] as usize, 10_000, 0.5);
}

#[test]
fn the_eastern_water_begins_at_the_middle_column_rounded_down() {
    let shades = |changes| {
        let water = start(&REEF, changes, 1).draw(crate::grid::Rect::EVERYWHERE, 0, true).water.unwrap();
        [0, 1, 2, 3, 4].map(|column| water.shade_at(column))
    };
    assert_eq!(shades("size=5x1 water=10 water_east=90"), [10, 10, 90, 90, 90]);
    assert_eq!(shades("size=5x1"), [30; 5]);
}

#[test]
fn founders_have_a_random_energy_and_their_genes_give_or_take_the_spread() {
    let changes = "size=20x20 tuna.start=100% tuna.breeds_at=3 tuna.speed=2 tuna.shade=99 tuna.spread=3";
    let founders = animals(&start(&REEF, changes, 1));
    assert_eq!(values(&founders, |one| (one.position.x, one.position.y)).len(), 400);
    assert_eq!(values(&founders, |one| one.age.0), [0].into());
    assert_eq!(values(&founders, |one| one.energy.0), [1, 2, 3].into());
    assert_eq!(values(&founders, |one| one.speed.0), (1..=5).collect());
    assert_eq!(values(&founders, |one| one.shade.0), (96..=100).collect());
    assert_chance(founders.iter().filter(|one| one.speed.0 == 1).count(), 400, 3.0 / 7.0);
}

#[test]
fn one_random_order_serves_every_stage_of_a_tick() {
    let order = |reef: &TestReef| reef.0.world().resource::<ActingOrder>().acting.clone();
    let mut reef = reef("", 1, "tttttttttt");
    let first = order(reef.through(Stage::Move));
    for _ in 0..4 {
        reef.0.step_stage().unwrap();
        assert_eq!(order(&reef), first);
    }
    assert_ne!(order(reef.through(Stage::Move)), first);
}

#[test]
fn a_child_holds_its_square_but_takes_no_part_in_its_first_tick() {
    let mut reef = reef("tuna.breeds_at=100 tuna.fishing=1", 1, "tt.");
    let [child] = animals(&reef.through(Stage::Die).0)[..] else { panic!("one child fits") };
    assert_eq!((child.energy, child.age), (Energy(250), Age(0)));
}

#[test]
fn a_creature_steps_to_any_empty_neighbour_across_the_edges() {
    let outcome = |seed| reef("tuna.speed=100", seed, "t.. ... ...").through(Stage::Move).picture();
    let expected = [".t. ... ...", "..t ... ...", "... t.. ...", "... ... t.."];
    let expected: BTreeSet<_> = expected.map(|rows| picture(&rows.replace(' ', "\n"))).into();
    assert_eq!((0..40).map(outcome).collect::<BTreeSet<_>>(), expected);
    assert_eq!(reef("tuna.speed=100", 1, "tS").through(Stage::Move).picture(), "tS");
}

#[test]
fn speed_is_the_chance_of_moving() {
    let mut reef = reef("tuna.speed=20", 1, &"t.. ... ... ".repeat(1000));
    let moved = |one: &&Animal| (one.position.x, one.position.y % 3) != (0, 0);
    assert_chance(animals(&reef.through(Stage::Move).0).iter().filter(moved).count(), 1000, 0.2);
}

#[test]
fn only_one_that_eats_plankton_grazes() {
    let mut reef = reef("", 1, "tSt");
    (0..2).for_each(|x| reef.0.world_mut().resource_mut::<Plankton>().set(at(x, 0), true));
    reef.through(Stage::Feed);
    assert_eq!([0, 1, 2].map(|x| reef.animal(at(x, 0)).energy.0), [900, 500, 500]);
    assert_eq!(counts(&reef.0)[2], 1);
}

#[test]
fn prey_is_noticed_by_its_contrast_and_caught_by_the_two_speeds() {
    for (changes, chance) in [
        ("tuna.shade=30", 0.3 * 0.5),
        ("tuna.shade=0 sharks.speed=90 tuna.speed=10", 0.6 * 0.9),
        ("tuna.shade=100 water=0 sharks.speed=20 tuna.speed=80", 0.2),
        // It is the water under the prey that counts.
        ("tuna.shade=90 water=20 water_east=90", 0.3 * 0.5),
    ] {
        assert_chance(caught(reef(changes, 1, &rows("St")).through(Stage::Fight)), 1000, chance);
    }
}

#[test]
fn a_hunter_gains_its_own_meal_and_the_caught_stay_until_they_die() {
    let mut reef = reef("", 1, &rows("St"));
    let before = reef.picture();
    assert_eq!(reef.through(Stage::Breed).picture(), before);
    for y in 0..1000 {
        let meal = if reef.animal(at(1, y)).fate == Fate::Caught { 1000 } else { 0 };
        assert_eq!(reef.animal(at(0, y)).energy.0, 500 + meal);
    }
    let caught = caught(&reef) as u64;
    reef.0.finish_tick().unwrap();
    assert_eq!(counts(&reef.0)[..2], [1000 - caught, 1000]);
}

#[test]
fn the_caught_neither_hunt_nor_are_caught_again() {
    let mut reef = reef("tuna.eats=tuna tuna.shade=100", 1, &rows("ttt"));
    let meals = animals(&reef.through(Stage::Fight).0).iter().filter(|one| one.energy.0 > 500).count();
    assert_eq!(meals, caught(&reef));
    for seed in 0..40 {
        let mut pair = super::reef("tuna.eats=tuna tuna.shade=100", seed, "tt");
        assert!(caught(pair.through(Stage::Fight)) <= 1);
        let mut alone = super::reef("tuna.eats=tuna tuna.shade=100", seed, "t");
        assert_eq!(caught(alone.through(Stage::Fight)), 0);
    }
}

#[test]
fn a_child_takes_half_the_energy_rounded_down_and_the_genes() {
    let family = |energy, fate| {
        let mut reef = reef("tuna.spread=20", 1, "t.");
        reef.give(at(0, 0), Energy(energy));
        reef.give(at(0, 0), fate);
        animals(&reef.through(Stage::Breed).0)
    };
    let [parent, child] = family(1201, Fate::Free)[..] else { panic!("there is one child") };
    assert_eq!((parent.energy.0, child.energy.0, child.ancestry.generation), (601, 600, 1));
    assert_eq!((child.speed, child.shade), (parent.speed, parent.shade));
    assert_eq!(
        [(1200, Fate::Free), (1199, Fate::Free), (1200, Fate::Caught)].map(|(a, b)| family(a, b).len()),
        [2, 1, 1]
    );
}

#[test]
fn each_gene_mutates_by_itself_by_up_to_ten_within_its_range() {
    let changes = "tuna.breeds_at=100 tuna.mutation=0.5 tuna.speed=50 tuna.shade=95";
    let mut children = animals(&reef(changes, 1, &rows("t....")).through(Stage::Breed).0);
    children.retain(|one| one.ancestry.generation == 1);
    assert_eq!(values(&children, |one| one.speed.0), (40..=60).collect());
    assert_eq!(values(&children, |one| one.shade.0), (85..=100).collect());
    let both = children.iter().filter(|one| one.speed.0 != 50 && one.shade.0 != 95).count();
    assert_chance(both, children.len(), (0.5f64 * 20.0 / 21.0).powi(2));
}

#[test]
fn each_pays_its_upkeep_and_its_speed_and_starves_with_nothing_left() {
    let mut reef = reef("tuna.speed=20", 1, "tt");
    reef.give(at(0, 0), Energy(50));
    reef.give(at(1, 0), Energy(51));
    assert_eq!(reef.through(Stage::Die).picture(), ".t");
    assert_eq!((reef.animal(at(1, 0)).energy, reef.animal(at(1, 0)).age), (Energy(1), Age(1)));
}

#[test]
fn a_creature_dies_on_reaching_its_lifespan() {
    let mut reef = reef("tuna.lifespan=3", 1, "t");
    run(&mut reef.0, 2);
    assert_eq!(reef.picture(), "t");
    assert_eq!(reef.through(Stage::Die).picture(), ".");
}

#[test]
fn fishing_and_regrowth_happen_by_their_chances() {
    let counts = counts(&reef("tuna.fishing=0.25 regrow=0.1", 1, &rows("t")).through(Stage::Die).0);
    assert_chance(counts[0] as usize, 1000, 0.75);
    assert_chance(counts[2] as usize, 1000, 0.1);
}
