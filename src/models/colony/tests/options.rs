//! Rules 25 to 28, each by itself, and edits.

use super::*;
use crate::{
    grid::{Point, Rect},
    models::colony::organism::Health,
    sim::{Chance, Edit, Model, trials::settings},
};

/// The serials of the infected.
fn infected(simulation: &mut Simulation) -> Vec<u64> {
    let organisms = saved(simulation).organisms.into_iter().map(|(_, organism)| organism);
    organisms
        .filter(|organism| organism.health == Health::Infected)
        .map(|organism| organism.serial.0)
        .collect()
}

/// Who is infected by an epidemic on demand, over many seeds.
fn outbreaks(changes: &str, action: u8, picture: &str, prepare: fn(&mut Dish)) -> Vec<Vec<u64>> {
    let outbreak = |seed| {
        let mut dish = colony_with(changes, seed, picture);
        prepare(&mut dish);
        dish.0.edit(&Edit::Act(action)).unwrap();
        infected(&mut dish.0)
    };
    Vec::from_iter((0..40).map(outbreak).collect::<BTreeSet<_>>())
}

#[test]
fn rule_25_a_share_of_the_squares_starts_with_food() {
    let food = saved(&mut found(&Colony, "size=50x40 food=0.3 food_amount=4", 1)).food;
    assert!(food.iter().all(|units| [0, 4].contains(units)));
    assert!((530..670).contains(&food.iter().filter(|&&units| units > 0).count()));
}

#[test]
fn rule_26_an_epidemic_takes_the_colour_or_the_age_of_a_random_organism() {
    assert_eq!(outbreaks("lethality=1", 0, "w b . w", |_| {}), [vec![0, 2], vec![1]]);
    let grow_one = |dish: &mut Dish| _ = dish.give(2, Age(4));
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
    let mut simulation = found(&Colony, &format!("size=40x25 {NO_FOUNDERS} red=100% lethality=0.3"), 1);
    simulation.edit(&Edit::Act(0)).unwrap();
    assert!((250..350).contains(&infected(&mut simulation).len()));
}

#[test]
fn rules_14_and_26_an_epidemic_strikes_before_ageing_and_counts_children() {
    // Only before they age are the founders as old as their child.
    let mut dish = colony_with("epidemic=1 lethality=1 epidemic_target=age", 0, "gg .");
    assert_eq!(dish.through(Stage::Die).tally(Colour::Green).deaths, [0, 0, 3]);
}

#[test]
fn rule_26_an_epidemic_may_start_from_the_dying() {
    let survives =
        |seed| counts(&colony_with("epidemic=1 lethality=1", seed, "rb . r").through(Stage::Die).0)[3];
    assert!((0..20).map(survives).collect::<BTreeSet<_>>().into_iter().eq([0, 1]));
}

#[test]
fn an_epidemic_on_demand_kills_in_the_next_die_stage_even_after_a_save() {
    let mut dish = colony_with("lethality=1", 0, "w . w");
    dish.0.edit(&Edit::Act(0)).unwrap();
    let mut dish = Dish(Simulation::restore(&dish.0.snapshot().unwrap()).unwrap());
    assert_eq!(dish.through(Stage::Breed).picture(), "w . w");
    assert_eq!(dish.through(Stage::Die).tally(Colour::White).deaths, [0, 0, 2]);
    assert!(dish.0.edit(&Edit::Act(0)).unwrap_err().0.contains("nobody to infect"));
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
    for ([x, y], organism) in saved(&mut found(&Colony, changes, 1)).organisms {
        let angle = (72.0 * f64::from(organism.colour as u8)).to_radians();
        let home = [96.0 * (0.5 + 0.33 * angle.sin()), 64.0 * (0.5 - 0.33 * angle.cos())].map(f64::floor);
        assert!((f64::from(x) - home[0]).hypot(f64::from(y) - home[1]) <= 2.0, "{organism:?} at {x}, {y}");
    }
}

#[test]
fn rule_28_founders_spill_anywhere_once_home_is_full() {
    let organisms =
        saved(&mut found(&Colony, &format!("size=20x20 {NO_FOUNDERS} white=30 cluster=1"), 1)).organisms;
    let squares: Vec<[u32; 2]> = organisms.iter().map(|&(square, _)| square).collect();
    assert!(BTreeSet::from_iter(&squares[..5]).into_iter().eq(&[[9, 3], [10, 2], [10, 3], [10, 4], [11, 3]]));
    assert_eq!(BTreeSet::from_iter(&squares).len(), 30);
    assert!(squares.iter().any(|&[_, y]| y > 10));
}

#[test]
fn the_brush_adds_where_there_is_room_and_rubs_out_only_its_species() {
    let mut dish = colony(". r2 rg");
    let squares = || (-1..4).map(|x| Point::new(x, 0)).collect();
    for (edit, after) in [
        (Edit::Add { species: 1, squares: squares() }, "B rB2 rg"),
        (Edit::Add { species: 5, squares: squares() }, "B1 rB3 rg1"),
        (Edit::Remove { species: Some(3), squares: squares() }, "B1 B3 g1"),
        (Edit::Clear(Rect::at(Point::ORIGIN)), ". B3 g1"),
        (Edit::Remove { species: Some(5), squares: squares() }, ". B g"),
        (Edit::Keep(Rect::at(Point::new(2, 0))), ". . g"),
    ] {
        dish.0.edit(&edit).unwrap();
        assert_eq!(dish.picture(), after);
    }
}

#[test]
fn a_filled_rectangle_gets_its_share_of_founders_and_food() {
    let mut simulation = found(&Colony, "food=1", 1);
    simulation.edit(&Edit::Clear(Rect::EVERYWHERE)).unwrap();
    simulation
        .edit(&Edit::Fill { rect: Rect::new(Point::new(10, 10), 50, 50), density: Chance::HALF })
        .unwrap();
    assert_eq!(counts(&simulation), [5, 5, 5, 5, 5, 100]);
    assert!(saved(&mut simulation).organisms.iter().all(|&([x, y], _)| x >= 10 && y >= 10));
}

#[test]
fn settings_under_which_little_happens_get_a_hint() {
    assert_eq!(Colony.hint(&settings(&Colony, "")), None);
    for (changes, word) in
        [(NO_FOUNDERS, "founders"), ("energy=1", "`energy`"), ("epidemic=1 lethality=0", "`lethality`")]
    {
        assert!(Colony.hint(&settings(&Colony, changes)).unwrap().contains(word));
    }
}
