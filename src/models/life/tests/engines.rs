//! Which engine holds the cells, and that all agree.

use super::*;
use crate::{
    grid::Point,
    models::life::PatternEdit,
    sim::{Chance, Dice},
};

#[test]
fn a_watched_world_plays_as_entities_and_leaps_on_an_accelerator() {
    let mut life = on_plane("gosper-gun", "auto");
    life.watch(None).unwrap();
    advance(&mut life, 30);
    assert_eq!(life.accelerator(), None);
    advance(&mut life, 2970);
    assert_ne!(life.accelerator(), None);
    advance(&mut life, 1);
    assert_eq!(life.accelerator(), None);
    advance(&mut life, (1 << 40) - 3001);
    assert_eq!((population(&life), life.accelerator()), (183_251_938_004, Some("hashlife")));
}

#[test]
fn every_engine_agrees_with_the_entities_through_steps_and_edits() {
    let rules =
        ["B3/S23", "B36/S125", "B2-a/S12", "B2/S34H", "B13/S012V", "345/2/4", "B03/S23", "B0123478/S34678"];
    for (seed, rule) in (0..48).zip(rules.into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let size = if seed % 3 == 0 {
            "unbounded".to_owned()
        } else {
            format!("{}x{}", 1 + dice.below(70), 1 + dice.below(20))
        };
        let edges = ["torus", "walls"][dice.below(2)];
        let has_hashlife = !rule.starts_with("B0") && rule != "345/2/4";
        let engines = ENGINES.into_iter().filter(|&engine| has_hashlife || engine != "hashlife");
        let mut worlds: Vec<_> = engines
            .map(|engine| {
                start(
                    &[("size", &size), ("edges", edges), ("rule", rule), ("engine", engine)],
                    &Cells::default(),
                    seed,
                )
            })
            .collect();
        worlds.last_mut().unwrap().watch(None).unwrap();

        for round in 0..8 {
            let at = Point::new(dice.below(20) as i128 - 15, dice.below(20) as i128 - 15);
            let rect = Rect::new(at, 1 + dice.below(24) as i128, 1 + dice.below(24) as i128);
            let (kind, ticks) = (if round == 0 { 0 } else { dice.below(7) }, dice.below(5) as u64);
            let edit = |life: &mut Simulation| match kind {
                0 | 1 => life.edit(&Edit::Fill { rect, density: Chance::HALF }),
                2 => life.edit(&Edit::Clear(rect)),
                3 => life.edit(&Edit::Keep(rect)),
                4 => PatternEdit::Stamp { at, cells: shape("galaxy") }.apply(life),
                5 => PatternEdit::Scatter {
                    shapes: vec![shape("glider"), shape("toad")],
                    within: rect.grown(9),
                }
                .apply(life),
                _ => life.edit(&Edit::Remove { species: None, squares: rect.points().step_by(3).collect() }),
            };
            let play = |life: &mut Simulation| (edit(life), advance(life, ticks), blocks(life));
            let outcomes: Vec<_> = worlds.iter_mut().map(play).collect();
            assert!(
                outcomes.iter().all(|outcome| *outcome == outcomes[0]),
                "{rule} on {size} {edges}, seed {seed}, round {round}"
            );
        }
    }
}

#[test]
fn slow_motion_plays_the_entities_under_any_engine() {
    let mut life = on_plane("glider", "hashlife");
    (0..5).for_each(|_| life.step_stage().unwrap());
    assert_eq!(life.entities(), Some(5));
    advance(&mut life, 3);
    assert_eq!((life.accelerator(), blocks(&life)), (Some("hashlife"), shape("glider").moved(1, 1)));
}
