//! Rules 25 to 28, each by itself, and edits.

use super::*;
use crate::{
    grid::{Point, Rect},
    sim::{Chance, testing::settings},
};

/// The serials of the infected.
fn infected(simulation: &Simulation) -> Vec<u64> {
    let organisms = everyone(simulation).into_iter();
    organisms
        .filter(|organism| organism.health == Health::Infected)
        .map(|organism| organism.serial.0)
        .collect()
}

/// Who is infected by an epidemic on demand, over many seeds.
fn outbreaks(changes: &str, action: u8, picture: &str, prepare: fn(&mut TestColony)) -> Vec<Vec<u64>> {
    let outbreak = |seed| {
        let mut colony = pictured_with(changes, seed, picture);
        prepare(&mut colony);
        colony.0.edit(&Edit::Act(action)).unwrap();
        infected(&colony.0)
    };
    Vec::from_iter((0..40).map(outbreak).collect::<BTreeSet<_>>())
}

#[test]
fn rule_25_a_share_of_the_squares_starts_with_food() {
    let food = all_food(&start(&COLONY, "size=50x40 food=0.3 food_amount=4", 1));
    assert!(food.iter().all(|units| [0, 4].contains(units)));
    assert!((530..670).contains(&food.iter().filter(|&&units| units > 0).count()));
}

#[test]
fn rule_26_an_epidemic_takes_the_colour_or_the_age_of_a_random_organism() {
    assert_eq!(outbreaks("lethality=1", 0, "w b . w", |_| {}), [vec![0, 2], vec![1]]);
    let grow_one = |colony: &mut TestColony| _ = colony.give(2, Age(4));
    assert_eq!(outbreaks("lethality=1", 1, "w b . w", grow_one), [vec![0, 1], vec![2]]);
}

#[test]
fn rule_26_the_radius_is_euclidean_and_inclusive() {
    let picture = "w . w
                   . . .
                   . . w";
    assert_eq!(
        outbreaks("lethality=1 radius=2", 0, picture, |_| {}),
        [vec![0, 1], vec![0, 1, 2], vec![1, 2]]
    );
}

#[test]
fn rule_26_lethality_is_each_victims_own_chance() {
    let mut simulation =
        start(&COLONY, &format!("size=40x25 {NO_FOUNDERS} red=100% lethality=0.3 engine=entities"), 1);
    simulation.edit(&Edit::Act(0)).unwrap();
    assert!((250..350).contains(&infected(&simulation).len()));
}

#[test]
fn rules_14_and_26_an_epidemic_strikes_before_ageing_and_counts_children() {
    // Only before they age are the founders as old as their child.
    let mut colony = pictured_with("epidemic=1 lethality=1 epidemic_target=age", 0, "gg .");
    assert_eq!(colony.through(Stage::Die).tally(GREEN).deaths, [0, 0, 3]);
}

#[test]
fn rule_26_an_epidemic_may_start_from_the_dying() {
    let survives =
        |seed| counts(&pictured_with("epidemic=1 lethality=1", seed, "rb . r").through(Stage::Die).0)[3];
    assert!((0..20).map(survives).collect::<BTreeSet<_>>().into_iter().eq([0, 1]));
}

#[test]
fn an_epidemic_on_demand_kills_in_the_next_die_stage_even_after_a_save() {
    let mut colony = pictured_with("lethality=1", 0, "w . w");
    colony.0.edit(&Edit::Act(0)).unwrap();
    let mut colony = TestColony(Simulation::restore(&colony.0.state().unwrap()).unwrap());
    assert_eq!(colony.through(Stage::Breed).picture(), "w . w");
    assert_eq!(colony.through(Stage::Die).tally(WHITE).deaths, [0, 0, 2]);
    assert!(colony.0.edit(&Edit::Act(0)).unwrap_err().to_string().contains("nobody to infect"));
}

#[test]
fn rule_27_only_foodless_squares_regrow_and_only_after_the_deaths() {
    assert_outcomes("regrow=1", ". 3 w", Stage::Die, &["1 3 w1"]);
    assert_outcomes("regrow=1 lifespan=1", "w", Stage::Die, &["1", "2"]);
    assert_outcomes("regrow=0.5", ". 3", Stage::Die, &[". 3", "1 3"]);
}

#[test]
fn rule_28_founders_fill_a_disc_round_their_home() {
    let changes = "size=96x64 white=13 blue=13 black=13 red=13 green=13 cluster=2";
    for organism in everyone(&start(&COLONY, changes, 1)) {
        let (x, y) = (organism.position.x as f64, organism.position.y as f64);
        let angle = (72.0 * f64::from(organism.colour.0)).to_radians();
        let home = [96.0 * (0.5 + 0.33 * angle.sin()), 64.0 * (0.5 - 0.33 * angle.cos())].map(f64::floor);
        assert!((x - home[0]).hypot(y - home[1]) <= 2.0, "{organism:?}");
    }
}

#[test]
fn rule_28_founders_spill_anywhere_once_home_is_full() {
    let organisms = everyone(&start(&COLONY, &format!("size=20x20 {NO_FOUNDERS} white=30 cluster=1"), 1));
    let squares: Vec<_> =
        organisms.iter().map(|organism| [organism.position.x, organism.position.y]).collect();
    assert!(BTreeSet::from_iter(&squares[..5]).into_iter().eq(&[[9, 3], [10, 2], [10, 3], [10, 4], [11, 3]]));
    assert_eq!(BTreeSet::from_iter(&squares).len(), 30);
    assert!(squares.iter().any(|&[_, y]| y > 10));
}

#[test]
fn the_brush_adds_where_there_is_room_and_rubs_out_only_its_species() {
    let mut colony = pictured(". r2 rg");
    let squares = || (-1..4).map(|x| Point::new(x, 0)).collect();
    for (edit, after) in [
        (Edit::Add { species: 1, squares: squares() }, "B rB2 rg"),
        (Edit::Add { species: 5, squares: squares() }, "B1 rB3 rg1"),
        (Edit::Remove { species: Some(3), squares: squares() }, "B1 B3 g1"),
        (Edit::Clear(Rect::at(Point::ORIGIN)), ". B3 g1"),
        (Edit::Remove { species: Some(5), squares: squares() }, ". B g"),
        (Edit::Keep(Rect::at(Point::new(2, 0))), ". . g"),
    ] {
        colony.0.edit(&edit).unwrap();
        assert_eq!(colony.picture(), after);
    }
}

#[test]
fn a_filled_rectangle_gets_its_share_of_founders_and_food() {
    let mut simulation = start(&COLONY, "food=1", 1);
    simulation.edit(&Edit::Clear(Rect::EVERYWHERE)).unwrap();
    simulation
        .edit(&Edit::Fill { rect: Rect::new(Point::new(10, 10), 50, 50), density: Chance::HALF })
        .unwrap();
    assert_eq!(counts(&simulation), [5, 5, 5, 5, 5, 100]);
    assert!(
        everyone(&simulation).iter().all(|organism| organism.position.x >= 10 && organism.position.y >= 10)
    );
}

#[test]
fn settings_under_which_little_happens_get_a_hint() {
    assert_eq!(settings(&COLONY, "").checks().hint(), None);
    for (changes, word) in
        [(NO_FOUNDERS, "founders"), ("energy=1", "`energy`"), ("epidemic=1 lethality=0", "`lethality`")]
    {
        assert!(settings(&COLONY, changes).checks().hint().unwrap().to_string().contains(word));
    }
}
