//! Two runs side by side.

use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{
    grid::Rect,
    lab::{self, Difference, Run},
    sim::{Census, Edit, Stop},
    window::runner::Command,
};

/// The census of the second run, once it has caught up at this tick.
fn second(player: &mut Player, tick: u32) -> Census {
    player.until(|snapshot| {
        snapshot.tick == tick.into() && snapshot.twin.as_ref().is_some_and(|twin| twin.tick == snapshot.tick)
    });
    player.game().snapshot.twin.clone().unwrap().census
}

#[test]
fn with_nothing_changed_the_second_run_is_the_first_through_edits_rewinds_and_undos() {
    for preset in lab::models().into_iter().map(lab::showcase) {
        let mut player = Player::of(preset);
        let clear = |side| Command::Edit(Edit::Clear(Rect::at(Default::default()).grown(side)).into());
        for (command, tick) in [
            (clear(2), 0),
            (Command::Leap(9u32.into()), 9),
            (Command::Compare(Some(Difference::Seed(1))), 9),
            (clear(5), 9),
            (Command::Step, 10),
            (Command::GoTo(4u32.into()), 4),
            (clear(9), 4),
            (Command::Leap(8u32.into()), 12),
            (Command::Undo, 4),
            (Command::GoTo(10u32.into()), 10),
        ] {
            player.command(command);
            player.reaches_tick(tick);
            if player.game().snapshot.twin.is_some() {
                assert_eq!(second(&mut player, tick), player.game().snapshot.census, "{preset} at {tick}");
                let snapshot = &player.game().snapshot;
                let rows = snapshot.twin.as_ref().unwrap().record.rows().last();
                assert_eq!(rows, snapshot.record.through(&snapshot.tick).rows().last());
            }
        }
        assert!(player.game().snapshot.twin.is_some());
    }
}

#[test]
fn the_second_run_is_the_one_that_its_setting_gives_from_the_start() {
    let mut player = Player::of("lagoon");
    player.click("View ⏷");
    player.0.get_by_label_contains("Two runs side by side").click();
    player.until(|snapshot| snapshot.twin.is_some());
    player
        .command(Command::Compare(Some(Difference::Setting { key: "shark_energy", value: "3".to_owned() })));
    player.enters("shark_energy 2", "9");
    (0..5).for_each(|_| player.key(Key::Space));

    let mut scenario = lab::open_name("lagoon").unwrap().unwrap();
    scenario.set("shark_energy", "9").unwrap();
    let mut alone = Run::start(scenario, 1).unwrap();
    alone.seek(&5u32.into(), &Stop::default()).unwrap();
    assert_eq!(second(&mut player, 5), alone.simulation().census());
    assert_ne!(player.game().snapshot.census, alone.simulation().census());
    player.click("Colony");
    player.until(|snapshot| snapshot.twin.is_none());
}
