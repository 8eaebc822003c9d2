//! Stepping, slow motion, tabs, Identify and experiments.

use bevy_egui::egui::{self, Key, Modifiers, Vec2};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{
    lab,
    sim::{Count, Dice, Stage},
    window::runner::{Command, Followed, Source},
};

#[test]
fn keys_step_go_back_run_and_quit() {
    let mut player = Player::of("life");
    player.key(Key::Space);
    player.types("k7");
    player.reaches_tick(3);
    player.key(Key::Backspace);
    player.reaches_tick(2);
    player.key(Key::Tab);
    player.reaches_tick(66);
    player.key(Key::Enter);
    player.until(|snapshot| snapshot.running && snapshot.tick > 66u32.into());
    player.key(Key::Enter);
    player.until(|snapshot| !snapshot.running);
    player.types("Q");
    assert!(player.game().has_quit);
}

#[test]
fn each_tab_keeps_its_world() {
    let mut player = Player::of("life");
    player.types("ggg");
    player.click("Colony");
    player.until(|snapshot| snapshot.model().name == "colony");
    player.click("Clear");
    player.click("Red");
    player.drag((2, 2), (5, 2));
    player.until(|snapshot| snapshot.census[3] == 4u32.into());
    player.click("Life");
    player.reaches_tick(3);
}

#[test]
fn slow_motion_skips_to_the_death_of_a_followed_cell_and_says_why() {
    let mut player = Player::of("paper");
    player.poke((1, 1));
    player.click("Follow");
    player.poke((1, 1));
    player.until(|snapshot| matches!(snapshot.followed, Some(Followed::Alive(..))));
    player.click("Stage");
    player.until(|snapshot| snapshot.stage.as_ref().is_some_and(|outcome| outcome.stage == Stage::Die));
    player.reads("It died of loneliness");
    player.click("Stage");
    player.reads("Nothing happened");
}

#[test]
fn slow_motion_zooms_to_each_turn_in_the_sea_and_then_gives_the_view_back() {
    let mut player = Player::of("wator");
    let overview = player.game().camera.scale();
    for _ in 0..8 {
        let before = player.game().snapshot.stage.clone();
        player.types(".");
        player.until(|snapshot| snapshot.stage != before);
        let (camera, turn) = (player.game().camera, player.game().snapshot.focus().unwrap());
        assert!(camera.scale() > 40.0 && camera.canvas().contains_rect(camera.square(turn)));
    }
    player.key(Key::Space);
    player.reaches_tick(1);
    assert_eq!(player.game().camera.scale(), overview);
}

#[test]
fn a_run_stops_when_settled_and_shows_its_report() {
    let mut player = Player::of("diehard");
    player.click("Run to ⏶");
    player.click("Stop when settled");
    player.click("Run for so many");
    player.reaches_tick(130);
    player.reads("at tick 130");
}

#[test]
fn identify_lists_objects_and_a_click_shows_them() {
    let mut player = Player::of("r-pentomino");
    player.click("Identify");
    player.reads("8 × block");
    player.0.get_by_label_contains("8 × block").click();
    player.reaches_tick(1103);
    assert!(player.sees("8 × block"));
    assert_eq!(player.game().tab.highlights.len(), 8);
}

#[test]
fn identify_drops_its_answer_when_the_world_changes() {
    let changes: [fn(&mut Player); 4] = [
        |player| player.poke((-9, -9)),
        |player| player.key(Key::Space),
        |player| player.click("Clear"),
        |player| player.command(Command::Open(Source::Name("glider"))),
    ];
    for change in changes {
        let mut player = Player::of("r-pentomino");
        player.click("Identify");
        player.reads("8 × block");
        change(&mut player);
        player.reads("no answer yet");
        assert!(!player.sees("8 × block"));
    }
}

#[test]
fn an_experiment_runs_and_exports_its_rows() {
    let (mut player, folder) = (Player::of("dewdney"), tempfile::tempdir().unwrap());
    player.click("Experiment");
    player.click("Start");
    player.reads("Table…");
    player.reads("Start");
    player.click("Table…");
    let path = folder.path().join("rows.csv");
    player.types(path.to_str().unwrap());
    player.key(Key::Enter);
    player.reads("Wrote ");
    assert_eq!(std::fs::read_to_string(path).unwrap().lines().count(), 1 + 6 * 5);
}

#[test]
fn a_failed_simulation_says_so_and_goes_on_from_its_last_good_state() {
    let mut player = Player::of("colony");
    player.command(Command::Panic);
    player.reads("The simulation failed");
    player.click("Go on from there");
    player.key(Key::Space);
    player.reaches_tick(1);
}

#[test]
fn a_monkey_breaks_nothing() {
    const KEYS: [Key; 9] = [
        Key::Space,
        Key::Enter,
        Key::Backspace,
        Key::Tab,
        Key::Escape,
        Key::F1,
        Key::Delete,
        Key::ArrowLeft,
        Key::ArrowUp,
    ];
    let (mut player, mut dice) = (Player::of("life"), Dice::new(8));
    let mut size = Vec2::new(1280.0, 900.0);
    for _ in 0..900 {
        let mut place = || egui::pos2(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
        let (from, to) = (place(), place());
        match dice.below(20) {
            0 => {
                size = dice
                    .pick(&[[1280.0, 720.0], [900.0, 500.0], [1280.0, 900.0], [600.0, 300.0], [40.0, 30.0]])
                    .unwrap()
                    .into();
                player.0.set_size(size);
            }
            1..4 => player.key(dice.pick(&KEYS).unwrap()),
            4..6 => player.types(dice.pick(&["f", "[", "]", "+", "-", "x", ">", ".", "7"]).unwrap()),
            6 => player
                .press(Modifiers::COMMAND, dice.pick(&[Key::Z, Key::Y, Key::R, Key::A, Key::X]).unwrap()),
            7 => player.command(Command::Tab(dice.below(lab::models().len()))),
            8..11 => player.drag_between(from, to),
            _ => player.drag_between(from, from),
        }
        assert!(player.0.query_by_label("The simulation failed").is_none());
        // A monkey is not to write files.
        if player.0.query_by_label("Browse…").is_some() {
            player.key(Key::Escape);
        }
    }
}

#[test]
fn the_living_entities_are_counted_unless_arrays_hold_the_world() {
    let mut player = Player::of("dewdney");
    player.key(Key::Space);
    player.reaches_tick(1);
    let snapshot = &player.game().snapshot;
    assert_eq!(snapshot.entities.map(Count::from), Some(snapshot.census.iter().sum()));
    player.click("Advanced");
    player.reads("Entities alive");
    player.command(Command::Set { tab: 1, key: "engine", value: "arrays".into(), confirmed: true });
    player.wait(|player| player.sees("Engine in use") && !player.sees("Entities alive"));
}

#[test]
fn escape_stops_the_sweep_in_view_and_then_closes_its_dialog() {
    let mut player = Player::of("waves");
    player.click("Experiment");
    player.click("Start");
    player.until(|snapshot| !snapshot.jobs.is_empty());
    player.key(Key::Escape);
    assert!(player.game().snapshot.jobs.is_empty() && !player.game().overlay.dialogs.is_empty());
    player.key(Key::Escape);
    assert!(player.game().overlay.dialogs.is_empty());
}

#[test]
fn going_far_counts_every_tick_and_ends_on_entities() {
    let mut player = Player::of("r-pentomino");
    player.command(Command::GoTo(1200u32.into()));
    player.reaches_tick(1200);
    player.until(|snapshot| snapshot.entities == Some(116) && snapshot.record.len() == 1201);
}
