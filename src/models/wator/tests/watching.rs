//! What a player sees: slow motion, frames, the inspector and the report.

use super::*;
use crate::{
    grid::{Point, Rect},
    sim::{Energy, Gestation, Happening, Record, Seat, Serial, Settled},
    text,
};

/// Steps a stage, and gives its marks, and its events as "rule: words".
fn stage(sea: &mut TestSea) -> (Vec<(Happening, i64)>, String) {
    sea.0.step_stage().unwrap();
    let marks = sea.0.draw(Rect::EVERYWHERE, 0, true).marks;
    let events = sea.0.journal().events().iter().map(|event| format!("{}: {} ", event.rule, event.fact));
    (marks.iter().map(|mark| (mark.happening, mark.at.x)).collect(), events.collect())
}

fn cause_of_death(sea: &TestSea) -> Option<String> {
    sea.0.journal().cause_of_death().map(ToString::to_string)
}

#[test]
fn slow_motion_shows_one_turn_stage_by_stage() {
    use Happening::*;
    let mut sea = sea("St.");
    sea.give(at(0, 0), Gestation(1));
    sea.0.watch(Some(Serial(1))).unwrap();
    sea.pick(at(0, 0));
    for (marks, words, census) in [
        (vec![(Picked, 0), (Moved { from: at(0, 0) }, 1)], "5: The shark loses 1", [1, 1]),
        (vec![(Picked, 0), (Ate, 1), (Died, 1)], "8: The shark eats", [0, 1]),
        (vec![(Picked, 0)], "1: No two fish", [0, 1]),
        (vec![(Picked, 0), (Born, 0)], "6: The fish is due", [0, 2]),
        (vec![(Picked, 0)], "9: The fish lives on", [0, 2]),
    ] {
        let (seen, events) = stage(&mut sea);
        assert_eq!((seen, counts(&sea.0)), (marks, census.to_vec()));
        assert!(events.starts_with(words), "{events}");
    }
    assert_eq!(
        (cause_of_death(&sea).as_deref(), sea.0.find(Serial(1))),
        (Some("It was eaten by a shark."), None)
    );
}

#[test]
fn a_pass_in_slow_motion_is_one_fishs_turn() {
    let mut sea = TestSea(start(&WATOR, "", 1));
    for _ in 0..100 {
        let (marks, events) = stage(&mut sea);
        assert_eq!(marks.iter().filter(|(happening, _)| *happening == Happening::Picked).count(), 1);
        assert!(!events.is_empty());
    }
    assert!(sea.0.is_mid_tick());
}

#[test]
fn a_caught_tuna_shares_its_square_until_it_is_eaten() {
    let mut sea = sea("St.");
    sea.pick(at(0, 0));
    stage(&mut sea);
    let creatures = sea.0.draw(Rect::EVERYWHERE, 0, true).creatures.unwrap();
    let seen: Vec<_> = creatures.iter().map(|fish| (fish.at.x, fish.species, fish.seat)).collect();
    assert_eq!(seen, [(1, 0, Seat::First), (1, 1, Seat::Second)]);
}

#[test]
fn a_starving_shark_is_there_until_the_die_stage() {
    let mut sea = sea("S..");
    sea.give(at(0, 0), Energy(1));
    sea.0.watch(Some(Serial(0))).unwrap();
    sea.pick(at(0, 0));
    (0..4).for_each(|_| drop(stage(&mut sea)));
    assert_eq!((sea.picture().as_str(), cause_of_death(&sea).as_deref()), ("S..", None));
    stage(&mut sea);
    assert_eq!((sea.picture().as_str(), cause_of_death(&sea).as_deref()), ("...", Some("It starved.")));
}

#[test]
fn both_engines_tell_when_and_how_a_followed_fish_dies() {
    for (serial, cause) in [(0, "It starved."), (1, "It was eaten by a shark.")] {
        for engine in ENGINES {
            let mut sea = sea_with(&format!("engine={engine} order=tuna-first"), 0, "St");
            sea.0.watch(Some(Serial(serial))).unwrap();
            while sea.0.find(Serial(serial)).is_some() {
                assert_eq!(cause_of_death(&sea), None);
                run(&mut sea.0, 1);
            }
            assert_eq!(cause_of_death(&sea).as_deref(), Some(cause));
        }
    }
}

#[test]
fn a_player_sees_entities_at_the_size_of_the_largest_preset_and_arrays_on_a_huge_sea() {
    for (size, accelerator) in [("384x216", None), ("500x500", Some("arrays"))] {
        let mut sea = start(&WATOR, &format!("size={size} tuna=1 sharks=1"), 1);
        assert_eq!(sea.accelerator(), Some("arrays"));
        sea.watch(None).unwrap();
        assert_eq!(sea.accelerator(), accelerator);
    }
}

#[test]
fn the_inspector_tells_of_energy_age_and_gestation() {
    let mut sea = sea("S.");
    sea.take_turn(at(0, 0));
    let [card] = &sea.0.inspect(Point::new(1, 0))[..] else { panic!("one fish has one card") };
    let facts: Vec<_> =
        card.facts.iter().map(text::fact).map(|(label, value)| format!("{label}: {value}")).collect();
    assert_eq!(card.title.to_string(), "Shark");
    assert_eq!(facts, ["Energy: 2 of 3", "Age: 1 turn", "Gestation: 4 turns left"]);
    assert_eq!(sea.0.inspect(Point::ORIGIN), []);
}

#[test]
fn a_shrunk_frame_shows_one_square_for_each_texel() {
    let mut sea = sea("
        tSS..
        SS.t.
        ..t.S");
    sea.give(at(2, 0), Energy(1));
    let frame = sea.0.draw(Rect::EVERYWHERE, 1, true);
    let texels: Vec<_> = frame.ground.iter().map(|texel| (texel.species, texel.strength)).collect();
    assert_eq!(texels, [(0, 255), (1, 185), (0, 0), (0, 0), (0, 255), (1, 255)]);
}

#[test]
fn a_sea_is_settled_when_a_species_is_gone() {
    let settled = ["tS", "t.", ".S", ".."].map(|picture| sea(picture).0.settled());
    let gone = |species: &str| Some(Settled::Gone { species: vec![species.to_owned()] });
    assert_eq!(settled, [None, gone("sharks"), gone("tuna"), Some(Settled::Dead)]);
}

#[test]
fn the_report_adds_up() {
    let (mut sea, mut record) = (start(&WATOR, "size=50x50", 1), Record::default());
    record.push(sea.tick(), &sea.census());
    for _ in 0..300 {
        run(&mut sea, 1);
        record.push(sea.tick(), &sea.census());
    }
    let report = sea.report(&record);
    let number = |text: &str| text.replace(',', "").trim_end_matches(" ticks").parse::<f64>().unwrap();
    let fact = |label| number(&report.facts.iter().map(text::fact).find(|fact| fact.0 == label).unwrap().1);
    let cell = |label, column: usize| {
        number(&report.table.rows.iter().find(|row| row.0.to_string() == label).unwrap().1[column])
    };

    assert_eq!(cell("Alive", 0), 750.0 + cell("Births", 0) - fact("Meals"));
    assert_eq!(cell("Alive", 1), 250.0 + cell("Births", 1) - fact("Starvations"));
    assert_eq!(
        cell("Mean count", 1),
        ((0..=300).map(|row| record.value(row, 1)).sum::<f64>() / 301.0).round()
    );
    assert!((24.0..36.0).contains(&fact("Cycle period")) && (6.0..11.0).contains(&fact("Sharks' lag")));
}
