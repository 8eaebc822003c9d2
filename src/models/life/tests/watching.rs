//! What slow motion, the inspector and Help say.

use super::*;
use crate::{grid::Point, sim::Happening, text};

#[test]
fn births_come_in_breed_and_deaths_in_die() {
    let mut life = board("walls", "... OOO ...");
    let stages = [(); 5].map(|()| {
        life.step_stage().unwrap();
        let marks: Vec<_> =
            life.draw(life.board(), 0, false).marks.iter().map(|mark| mark.happening).collect();
        (population(&life), marks)
    });
    assert_eq!(stages[..3], [(3, vec![]), (3, vec![]), (3, vec![])]);
    assert_eq!(stages[3..], [(5, vec![Happening::Born; 2]), (3, vec![Happening::Died; 2])]);
    assert_eq!(*life.tick(), 1u32.into());
}

#[test]
fn the_inspector_gives_true_ages_and_the_cause_of_death() {
    let mut life = board("walls", "... OOO ...");
    advance(&mut life, 6);
    let facts = |life: &Simulation, x| {
        life.inspect(Point::new(x, 0))[0].facts.iter().map(|fact| text::fact(fact).1).collect::<Vec<_>>()
    };
    assert_eq!([facts(&life, 0), facts(&life, 1)], [["6", "2", "survives"], ["0", "1", "dies"]]);
    life.watch(life.inspect(Point::new(1, 0))[0].serial).unwrap();
    advance(&mut life, 1);
    assert_eq!(life.journal().cause_of_death().unwrap().to_string(), "It died of loneliness.");
}

#[test]
fn the_cause_of_death_follows_the_rule_in_force() {
    // The middle cell has two neighbours.
    for (rule, cause) in [
        ("B3/S45", "loneliness"),
        ("B3/S01", "overcrowding"),
        ("B3/S13", "wrong neighbours"),
        ("B2/S", "No cell"),
    ] {
        let mut life = board("walls", "... OOO ...");
        life.edit(&Edit::Set { key: "rule".into(), value: rule.into() }).unwrap();
        life.watch(life.inspect(Point::ORIGIN)[0].serial).unwrap();
        advance(&mut life, 1);
        assert!(life.journal().cause_of_death().unwrap().to_string().contains(cause), "{rule}");
    }
}

#[test]
fn the_numbered_rules_tell_of_the_rule_in_force() {
    let rules = |rule| text::rules(&Settings::with(&LIFE, [("rule", rule)]).unwrap()).join(" ");
    assert!(rules("B3/S23").contains("exactly three"));
    for (rule, expected) in [
        ("HighLife", "born if it has 3 or 6 live"),
        ("Seeds", "No live cell"),
        ("B2/S34H", "has 6 neighbours"),
        ("tlife", "letters"),
        ("Star Wars", "2 dying states"),
        ("AntiLife", "differ from"),
    ] {
        assert!(rules(rule).contains(expected) && !rules(rule).contains("exactly three"), "{}", rules(rule));
    }
}
