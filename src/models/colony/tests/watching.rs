//! What a player sees: slow motion, frames, the inspector and the report.

use super::*;
use crate::{
    grid::{Point, Rect},
    sim::{Happening, Record, Seat, Settled},
    text,
};

fn marks(colony: &TestColony) -> Vec<(Happening, i64)> {
    colony.0.draw(Rect::EVERYWHERE, 0, true).marks.iter().map(|mark| (mark.happening, mark.at.x)).collect()
}

#[test]
fn slow_motion_marks_and_sums_up_each_stage() {
    let mut colony = pictured("W 1 Rb1 gg .");
    for (stage, happening, x, words) in [
        (Stage::Move, Happening::Moved { from: at(0, 0) }, 1, "7: 1 step."),
        (Stage::Feed, Happening::Ate, 1, "9: 1 meal."),
        (Stage::Fight, Happening::Fought, 2, "10: 1 fight. 11: 1 winner."),
        (Stage::Breed, Happening::Born, 4, "12: 1 birth."),
        (Stage::Die, Happening::Died, 2, "15: Deaths: 1 from fights, 0 of old age and 0 in an epidemic."),
    ] {
        assert_eq!(marks(colony.through(stage)), [(happening, x)]);
        let events =
            colony.0.journal().events().iter().map(|event| format!("{}: {}", event.rule, event.fact));
        assert_eq!(events.collect::<Vec<_>>().join(" "), words);
    }
}

#[test]
fn a_player_sees_fights_and_infections_on_both_engines() {
    for engine in ENGINES {
        let mut colony = pictured_with("lethality=1", 0, "RB1").on(engine);
        colony.0.watch(None).unwrap();
        run(&mut colony.0, 1);
        assert_eq!(marks(&colony), [(Happening::Fought, 0)]);
        colony.0.edit(&Edit::Act(1)).unwrap();
        assert_eq!(marks(&colony), [(Happening::Infected, 0)]);
    }
}

#[test]
fn the_infected_stay_marked_through_every_stage_of_slow_motion() {
    let mut colony = pictured_with("lethality=1", 0, "w");
    colony.0.edit(&Edit::Act(1)).unwrap();
    for stage in [Stage::Move, Stage::Feed, Stage::Fight, Stage::Breed] {
        assert_eq!(marks(colony.through(stage)), [(Happening::Infected, 0)], "{stage:?}");
    }
    assert_eq!(marks(colony.through(Stage::Die)), [(Happening::Died, 0)]);
}

#[test]
fn a_player_sees_meals_births_and_deaths_but_no_moves() {
    let mut colony = pictured("W 1 Rb1 gg .");
    colony.0.watch(None).unwrap();
    run(&mut colony.0, 1);
    let expected = [(Happening::Ate, 1), (Happening::Fought, 2), (Happening::Born, 4), (Happening::Died, 2)];
    assert_eq!(marks(&colony), expected);
}

#[test]
fn a_followed_organism_is_told_what_it_died_of_on_both_engines() {
    for (changes, picture, cause) in [
        ("", "wb", "It lost its last energy in a fight."),
        ("lifespan=1", "w", "It died of old age."),
        ("epidemic=1 lethality=1", "w", "It died in an epidemic."),
    ] {
        for engine in ENGINES {
            let mut colony = pictured_with(changes, 0, picture).on(engine);
            colony.0.watch(Some(Serial(0))).unwrap();
            run(&mut colony.0, 1);
            assert_eq!(colony.0.journal().cause_of_death().unwrap().to_string(), cause);
            assert_eq!(colony.0.find(Serial(0)), None);
        }
    }
}

#[test]
fn a_frame_seats_pairs_and_lays_food_on_the_ground() {
    let mut colony = pictured("Wb1 r 8 .");
    colony.give(2, Age(5)).0.world_mut().resource_mut::<Food>().add(at(3, 0), 100_000);
    let frame = colony.0.draw(Rect::EVERYWHERE, 0, true);
    let creatures = frame.creatures.unwrap();
    let seen: Vec<_> =
        creatures.iter().map(|it| (it.at.x, it.species, it.seat, it.vigour, it.maturity)).collect();
    assert_eq!(
        seen,
        [(0, 0, Seat::First, 127, 0), (0, 1, Seat::Second, 42, 0), (1, 3, Seat::Alone, 42, 127)]
    );
    assert!(frame.ground.iter().map(|texel| texel.strength).eq([40, 0, 64, 104]));

    let raster = colony.0.draw(Rect::EVERYWHERE, 0, false).ground;
    assert!(raster.iter().map(|texel| (texel.species, texel.strength)).eq([
        (0, 202),
        (3, 167),
        (5, 64),
        (5, 104)
    ]));
}

#[test]
fn the_inspector_tells_of_both_organisms_and_the_food() {
    let mut colony = pictured_with("traits=both lethality=1", 0, "Wb7");
    colony.give(0, InbornTrait::Immunity(RED)).give(1, InbornTrait::Disguise(GREEN));
    colony.0.edit(&Edit::Act(1)).unwrap();
    let words = |card: &crate::sim::Card| {
        let facts = card.facts.iter().map(text::fact);
        facts.fold(card.title.to_string(), |words, (label, value)| format!("{words}; {label}: {value}"))
    };
    assert_eq!(
        colony.0.inspect(Point::ORIGIN).iter().map(words).collect::<Vec<_>>(),
        [
            "White organism; Energy: 3; Age: 0 of 20; Immune to: red; Health: infected",
            "Blue organism; Energy: 1; Age: 0 of 10; Disguised as: green; Health: infected",
            "Food; Units: 7",
        ]
    );
}

#[test]
fn a_colony_is_settled_when_a_colour_dies_out_and_not_when_it_is_rubbed_out() {
    let mut colony = pictured("Wb1 . g");
    colony.0.edit(&Edit::Clear(Rect::at(Point::new(2, 0)))).unwrap();
    assert_eq!(colony.0.settled(), None);
    assert_eq!(
        colony.through(Stage::Die).0.settled(),
        Some(Settled::Gone { species: vec!["blue".to_owned()] })
    );
    colony.lay('b', at(2, 0));
    assert_eq!(colony.0.settled(), None);
    run(&mut colony.0, 20);
    assert_eq!(colony.0.settled(), Some(Settled::Dead));
}

#[test]
fn the_status_names_every_colour_that_has_died_out() {
    for engine in ENGINES {
        let mut colony = pictured("Wb1 Wr1 Wg1").on(engine);
        run(&mut colony.0, 1);
        assert_eq!(text::say(colony.0.settled()), "blue, red and green died out");
    }
}

#[test]
fn the_report_adds_up() {
    let mut simulation = start(&COLONY, "traits=both lifespan=17 epidemic=0.2", 1);
    run(&mut simulation, 60);
    let report = simulation.report(&Record::default());
    let row = |label: &str| -> Vec<u64> {
        let (_, cells) = report.table.rows.iter().find(|row| row.0.to_string() == label).unwrap();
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
