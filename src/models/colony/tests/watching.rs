//! What a player sees: slow motion, frames, the inspector and the report.

use super::*;
use crate::{
    grid::{Point, Rect},
    sim::{Edit, Happening, Record, Seat, Settled},
};

fn marks(dish: &Dish) -> Vec<(Happening, i64)> {
    dish.0.draw(Rect::EVERYWHERE, 0, true).marks.iter().map(|mark| (mark.happening, mark.at.x)).collect()
}

#[test]
fn slow_motion_marks_and_sums_up_each_stage() {
    let mut dish = colony("W 1 Rb1 gg .");
    for (stage, happening, x, words) in [
        (Stage::Move, Happening::Moved { from: at(0, 0) }, 1, "1 step."),
        (Stage::Feed, Happening::Ate, 1, "1 meal."),
        (Stage::Fight, Happening::Fought, 2, "1 fight where two colours share a square, with 1 winner."),
        (Stage::Breed, Happening::Born, 4, "1 birth."),
        (Stage::Die, Happening::Died, 2, "1 death (1 from fights)."),
    ] {
        assert_eq!(marks(dish.through(stage)), [(happening, x)]);
        assert!(dish.0.journal().caption().contains(words), "{}", dish.0.journal().caption());
    }
}

#[test]
fn a_player_sees_fights_and_infections() {
    let mut dish = colony_with("lethality=1", 0, "RB1");
    dish.0.watch(None);
    run(&mut dish.0, 1);
    assert_eq!(marks(&dish), [(Happening::Fought, 0)]);
    dish.0.edit(&Edit::Act(1)).unwrap();
    assert_eq!(marks(&dish), [(Happening::Infected, 0); 2]);
}

#[test]
fn a_followed_organism_is_told_what_it_died_of() {
    for (changes, picture, fate) in [
        ("", "wb", "lost its last energy in a fight"),
        ("lifespan=1", "w", "died of old age"),
        ("epidemic=1 lethality=1", "w", "died in an epidemic"),
    ] {
        let mut dish = colony_with(changes, 0, picture);
        dish.0.watch(Some(Serial(0)));
        run(&mut dish.0, 1);
        assert_eq!((dish.0.journal().fate(), dish.0.find(Serial(0))), (Some(fate), None));
    }
}

#[test]
fn a_frame_seats_pairs_and_lays_food_on_the_ground() {
    let mut dish = colony("Wb1 r 8 .");
    dish.give(2, Age(5)).0.world().resource_mut::<Food>().add(at(3, 0), 100_000);
    let frame = dish.0.draw(Rect::EVERYWHERE, 0, true);
    let creatures = frame.creatures.unwrap();
    let seen: Vec<_> =
        creatures.iter().map(|it| (it.at.x, it.species, it.seat, it.vigour, it.maturity)).collect();
    assert_eq!(
        seen[..3],
        [(0, 0, Seat::First, 127, 0), (0, 1, Seat::Second, 42, 0), (1, 3, Seat::Alone, 42, 127)]
    );
    assert!(creatures[3..].iter().map(|pile| (pile.species, pile.serial.0 >> 63)).eq([(5, 1); 2]));
    assert!(frame.ground.iter().map(|texel| texel.strength).eq([30, 0, 60, 110]));

    let raster = dish.0.draw(Rect::EVERYWHERE, 0, false).ground;
    assert!(raster.iter().map(|texel| (texel.species, texel.strength)).eq([
        (0, 202),
        (3, 167),
        (5, 60),
        (5, 110)
    ]));
}

#[test]
fn the_inspector_tells_of_both_organisms_and_the_food() {
    let mut dish = colony_with("traits=both lethality=1", 0, "Wb7");
    dish.give(0, Birthright::Immunity(Colour::Red)).give(1, Birthright::Disguise(Colour::Green));
    dish.0.edit(&Edit::Act(1)).unwrap();
    let text = |card: &crate::sim::Card| {
        card.facts.iter().fold(card.title.clone(), |text, (label, value)| format!("{text}; {label}: {value}"))
    };
    assert_eq!(
        dish.0.inspect(Point::ORIGIN).iter().map(text).collect::<Vec<_>>(),
        [
            "White organism; Energy: 3; Age: 0 of 20; Immune to: red; Health: infected",
            "Blue organism; Energy: 1; Age: 0 of 10; Disguised as: green; Health: infected",
            "Food; Units: 7",
        ]
    );
}

#[test]
fn a_colony_is_settled_when_a_colour_dies_out_and_not_when_it_is_rubbed_out() {
    let mut dish = colony("Wb1 . g");
    dish.0.edit(&Edit::Clear(Rect::at(Point::new(2, 0)))).unwrap();
    assert_eq!(dish.0.settled(), None);
    assert_eq!(dish.through(Stage::Die).0.settled(), Some(Settled::Gone("blue")));
    dish.lay('b', at(2, 0));
    assert_eq!(dish.0.settled(), None);
    run(&mut dish.0, 20);
    assert_eq!(dish.0.settled(), Some(Settled::Dead));
}

#[test]
fn the_report_adds_up() {
    let mut simulation = found(&Colony, "traits=both lifespan=17 epidemic=0.2", 1);
    run(&mut simulation, 60);
    let report = simulation.report(&Record::default());
    let row = |label| -> Vec<u64> {
        let (_, cells) = report.table.rows.iter().find(|row| row.0 == label).unwrap();
        cells.iter().map(|cell| cell.replace(',', "").parse().unwrap()).collect()
    };
    let ages = report.ages.as_ref().unwrap();
    assert_eq!((ages.bin_width, ages.bins.len()), (3, 12));
    assert_eq!(row("Alive"), counts(&simulation)[..5]);
    assert_eq!(row("Wins").iter().sum::<u64>(), row("Losses").iter().sum::<u64>());
    for (colour, alive) in row("Alive").into_iter().enumerate() {
        let deaths =
            ["Died fighting", "Died of old age", "Died in epidemics"].map(|cause| row(cause)[colour]);
        assert_eq!(alive, row("Ever born")[colour] + row("Revived")[colour] - deaths.iter().sum::<u64>());
        assert_eq!(alive, ages.bins.iter().map(|bin| bin[colour]).sum::<u64>());
    }
}
