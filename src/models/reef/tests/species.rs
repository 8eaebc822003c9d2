//! Species that come and go in a running reef.

use super::*;
use crate::{models::reef::FoodWeb, sim::Settled};

fn chain() -> Simulation {
    let mut reef = start(&REEF, &format!("{CHAIN} size=30x30 tuna.start=150 sharks.start=30"), 1);
    run(&mut reef, 40);
    reef
}

#[test]
fn a_new_species_has_no_members_and_leaves_the_run_as_it_was() {
    let (mut changed, mut unchanged) = (chain(), chain());
    set(&mut changed, "species", "rays,tuna,sharks");
    run(&mut changed, 20);
    run(&mut unchanged, 20);
    assert_eq!(counts(&changed), [vec![0], counts(&unchanged)].concat());
    assert_eq!(changed.settled(), None);
}

#[test]
fn a_renamed_species_keeps_its_members_and_its_place_in_the_web() {
    let (mut reef, before) = (chain(), animals(&chain()));
    set(&mut reef, "species", "cod,sharks");
    assert_eq!((animals(&reef), reef.settings().get("sharks.eats").to_string()), (before, "cod".into()));
}

#[test]
fn a_removed_species_takes_its_members_and_its_arrows_along() {
    let (mut reef, before) = (chain(), counts(&chain()));
    set(&mut reef, "species", "sharks");
    assert_eq!(
        (&counts(&reef)[..], reef.settings().get("sharks.eats").to_string()),
        (&before[1..], "".into())
    );
}

#[test]
fn a_release_adds_founders_as_far_as_there_is_room() {
    let (mut reef, before) = (chain(), counts(&chain()));
    let web = FoodWeb::of(reef.settings()).unwrap();
    reef.edit(&web.release(&reef, 1, 25)).unwrap();
    assert_eq!(counts(&reef)[1], before[1] + 25);
    reef.edit(&web.release(&reef, 1, 5000)).unwrap();
    assert_eq!(counts(&reef)[1], 900 - before[0]);
}

#[test]
fn more_founders_than_squares_are_refused_in_a_running_reef_too() {
    let refusal = chain().edit(&Edit::Set { key: "sharks.start".into(), value: "751".into() }).unwrap_err();
    assert!(crate::text::say(refusal).contains("901 founders"));
}

#[test]
fn a_flow_is_the_meals_in_a_tick() {
    let changes =
        "size=10x10 regrow=1 tuna.start=100% tuna.meal=1000 tuna.eats=plankton tuna.breeds_at=1000000";
    let mut reef = start(&REEF, changes, 1);
    run(&mut reef, 100);
    let survey = FoodWeb::of(reef.settings()).unwrap().survey(&reef);
    assert_eq!((survey.flow(0, 1).round(), survey.flow(0, 0)), (100.0, 0.0));
}

#[test]
fn a_reef_is_settled_once_a_species_that_has_lived_is_gone() {
    let mut reef = chain();
    set(&mut reef, "sharks.fishing", "1");
    run(&mut reef, 3);
    assert_eq!(reef.settled(), Some(Settled::Gone { species: vec!["sharks".into()] }));
}
