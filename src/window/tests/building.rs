//! Building with Life, watching it, browsing a folder and searching soups.

use std::fs;

use bevy_egui::egui::{Event, Key, Modifiers};

use super::player::Player;
use crate::{
    grid::{Point, Rect},
    lab::{self, Scenario},
    models::life::pattern::{self, Blocks, Credits},
    window::{
        overlay::Tool,
        runner::{Command, Platform, Source},
    },
};

fn player_of(rle: &str) -> Player {
    let mut player = Player::of("life");
    let scenario = Scenario::from_pattern(pattern::read(rle.as_bytes()).unwrap(), "Given").unwrap();
    player.command(Command::Open(Source::Scenario(scenario.into(), 1)));
    player.until(|snapshot| snapshot.scenario.title == "Given");
    player
}

impl Player {
    /// Waits until the world's cells are these, with their origin at the world's.
    #[track_caller]
    fn has_cells(&mut self, x: i64, y: i64, rle: &str) {
        self.command(Command::Copy { rect: None, cut: false });
        self.0.run_steps(4);
        let cells = |text: &str| -> Blocks {
            pattern::read(text.as_bytes()).unwrap().cells.to_blocks().unwrap().into_owned()
        };
        assert_eq!(
            Vec::from_iter(cells(&self.1.clipboard()).iter()),
            Vec::from_iter(cells(rle).moved(x, y).iter())
        );
    }

    fn select(&mut self, from: (i128, i128), to: (i128, i128)) {
        self.click("Select");
        self.drag(from, to);
    }

    fn pastes(&mut self, text: &str) {
        self.1.set_clipboard(text);
        self.send([Event::Paste(String::new())]);
        self.wait(|player| matches!(player.game().controls.tool, Tool::Stamp(_)));
    }
}

#[test]
fn a_selection_is_nudged_over_other_cells_dragged_and_turned() {
    let mut player = player_of("2o2bo!");
    player.select((0, 0), (2, 1));
    (0..6).for_each(|_| player.key(Key::ArrowRight));
    player.has_cells(4, 0, "ob2o!");
    player.drag((7, 1), (7, 4));
    player.has_cells(4, 0, "o3$2b2o!");
    player.types("x>");
    player.has_cells(4, 0, "o4$3bo$3bo!");
    player.types("zzz");
    player.has_cells(4, 0, "ob2o!");
}

#[test]
fn a_selection_or_all_else_is_advanced_with_no_tick() {
    let mut player = player_of("3o4b3o!");
    player.select((0, 0), (3, 0));
    player.press(Modifiers::CTRL, Key::Space);
    player.has_cells(1, -1, "o$o5b3o$o!");
    player.press(Modifiers::SHIFT, Key::Space);
    player.has_cells(1, -1, "o6bo$o6bo$o6bo!");
    player.types("s");
    player.wait(|player| player.game().tab.selection == Some(Rect::new(Point::new(1, -1), 1, 3)));
    player.press(Modifiers::COMMAND, Key::A);
    player.wait(|player| player.game().tab.selection == Some(Rect::new(Point::new(1, -1), 8, 3)));
    assert_eq!(player.game().snapshot.tick, 0u32.into());
}

#[test]
fn the_cells_in_hand_are_advanced_nudged_previewed_and_laid_in_any_mode() {
    let mut player = player_of("bo!");
    player.pastes("3o!");
    player.press(Modifiers::CTRL, Key::Space);
    player.key(Key::ArrowDown);
    player.send([Event::PointerMoved(player.game().tab.camera.square(Point::new(8, 0)).center())]);
    player.until(|snapshot| {
        snapshot.forecast.as_ref().is_some_and(|forecast| forecast.cells.population() == 3)
    });
    player.click("Xor");
    player.poke((1, 0));
    player.has_cells(1, 1, "o$o!");
}

#[test]
fn a_paste_can_keep_the_present_rule() {
    let mut player = player_of("o!");
    player.click("File ⏷");
    player.click("Pasting keeps this rule");
    player.key(Key::Escape);
    player.pastes("x = 4, y = 1, rule = LifeHistory\nABCD!");
    player.poke((1, 5));
    player.has_cells(0, 0, "o5$obo!");
    assert_eq!(player.game().snapshot.patterns().unwrap().rule().to_string(), "B3/S23");
}

#[test]
fn new_is_an_empty_plane_and_home_returns_to_what_was_drawn() {
    let mut player = Player::of("paper");
    player.press(Modifiers::COMMAND, Key::N);
    player.until(|snapshot| snapshot.board == Rect::EVERYWHERE);
    player.drag((0, 0), (3, 0));
    player.key(Key::Tab);
    player.counts(6);
    player.key(Key::Home);
    player.has_cells(0, 0, "4o!");
}

#[test]
fn credits_are_edited_saved_and_undone_even_after_a_clear() {
    let folder = tempfile::tempdir().unwrap();
    let credits = Credits { name: "Mine".into(), author: "Me".into(), comments: "One\nTwo".into() };
    let mut player = player_of("#N Given\n3o!");
    player.click("Clear");
    player.poke((2, 2));
    player.types("i");
    player.0.run_steps(3);
    player.types("Mine");
    for (label, text) in [("Author", "Me"), ("Comments", "One\nTwo")] {
        player.click(label);
        player.send([Event::Paste(text.into())]);
    }
    player.click("Apply");
    let path = folder.path().join("mine.rle");
    player.command(Command::Export(path.clone(), Default::default()));
    player.reads("mine.rle");
    let written = pattern::read(&fs::read(path).unwrap()).unwrap();
    assert_eq!((written.credits(), written.cells.population()), (credits, 1u32.into()));
    player.click("Undo");
    player.until(|snapshot| snapshot.scenario.title == "Given");
}

#[test]
fn the_view_tracks_a_spaceship_or_keeps_a_growing_pattern_in_sight() {
    let is_in_view = |player: &Player| {
        let extent = player.game().snapshot.extent;
        player.game().tab.camera.visible(0.0).intersection(extent.grown(-8)) == extent.grown(-8)
    };
    let mut player = Player::of("glider");
    player.click("View ⏷");
    player.click("Track the spaceship");
    player.wait(|player| player.game().tab.tracking.is_some());
    player.types("****");
    player.key(Key::Tab);
    player.reaches_tick(1024);
    assert!(is_in_view(&player) && player.sees("2^10"));

    let mut player = Player::of("gosper-gun");
    player.types("t****");
    player.key(Key::Tab);
    player.reaches_tick(1024);
    assert!(is_in_view(&player));
}

#[test]
fn a_folder_is_filtered_and_gone_through_past_a_broken_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a-one.rle", "o!"),
        ("B-broken.rle", "x = 1, y = 1, rule = Nonesuch\no!"),
        ("c-one.cells", "OOO\n"),
        ("d.pdf", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut player = Player::of("life");
    player.command(Command::Open(Source::Typed(folder.path().join("a-one.rle").display().to_string())));
    player.counts(1);
    player.key(Key::PageDown);
    player.reads("Nonesuch");
    player.key(Key::PageDown);
    player.counts(3);
    player.key(Key::PageDown);
    player.reads("no more pattern files");
    player.press(Modifiers::COMMAND, Key::B);
    player.reads("Files: 3");
    player.types("one");
    player.reads("Files: 2");
    player.key(Key::PageUp);
    player.counts(1);
    player.click("c-one.cells");
    player.counts(3);
}

#[test]
fn a_search_fills_a_gallery_whose_objects_and_soups_open() {
    let mut player = Player::of("life");
    player.click("Soups…");
    let soups = crate::models::life::search::Soups::new(&Default::default(), Default::default(), 1).unwrap();
    player.command(Command::Search(Some((soups, 8))));
    player.reads("Soups: 8,");
    player.click("beehive");
    player.counts(6);
    player.click("Soups…");
    player.click("Its soup");
    player.until(|snapshot| snapshot.scenario.title.starts_with("soup:1:"));
    assert!(lab::open_name(&player.game().snapshot.scenario.title).unwrap().is_ok());
}

#[test]
fn past_the_fastest_speed_steps_double_and_the_big_step_stays() {
    let mut player = Player::of("glider");
    player.types("+++++++++-");
    assert!(player.sees("flat out × 2^2") && player.sees("2^6"));
}
