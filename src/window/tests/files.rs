//! Opening, exporting and the preferences.

use std::{fs, path::Path};

use bevy_egui::egui::{self, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{platform::folders, player::Player};
use crate::window::runner::Command;

#[test]
fn a_what_if_is_exported_with_its_earlier_future_and_a_scenario_warns_that_it_has_no_edits() {
    let (mut player, folder) = (Player::of("dewdney"), tempfile::tempdir().unwrap());
    player.types("aaaaaa");
    player.key(Key::Backspace);
    player.enters("shark_energy", "4");
    for (extension, answer) in [("svg", "Wrote "), ("toml", "without the edits")] {
        player.command(Command::Export(
            folder.path().join("sea").with_extension(extension),
            Default::default(),
        ));
        player.reads(answer);
    }
    assert!(std::fs::read_to_string(folder.path().join("sea.svg")).unwrap().contains("the earlier future"));
}

#[test]
fn a_save_is_named_after_its_pattern_or_else_its_model() {
    for (source, name) in [("gosper-gun", "gosper-glider-gun-0.biotope"), ("lagoon", "wator-0.biotope")] {
        let mut player = Player::of(source);
        player.press(Modifiers::COMMAND, Key::S);
        player.wait(|player| {
            player
                .0
                .query_all_by(|node| node.value().is_some_and(|path| path.ends_with(name)))
                .next()
                .is_some()
        });
    }
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_world_and_says_why() {
    let mut player = Player::of("life");
    player.press(Modifiers::COMMAND, Key::O);
    player.0.run_steps(3);
    player.types("no-such-file.rle");
    player.key(Key::Enter);
    player.reads("no such file");
    player.0.run_steps(3);
    player.types("acorn");
    player.key(Key::Enter);
    player.counts(7);
}

#[test]
fn a_dropped_file_opens_and_becomes_a_recent_one() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the game reads the path".to_owned())
        }
    }
    let (mut player, folder) = (Player::of("wator"), tempfile::tempdir().unwrap());
    let path = folder.path().join("row.rle");
    std::fs::write(&path, "#N A row\n9o!").unwrap();
    player.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
    player.counts(9);
    player.reads("A row");
    player.wait(|player| player.game().preferences.recent == [path.clone()]);
}

#[test]
fn preferences_come_back_with_the_keys_of_a_later_version() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("preferences.toml");
    fs::write(&path, "\u{feff}light_theme = true\r\nfuture = 3\r\n").unwrap();
    let mut player = Player::at_home("life", folders(home.path()));
    player.click("View ⏷");
    player.click("125%");
    player.click("View ⏷");
    player.click("Reduced motion");

    let preferences = Player::at_home("life", folders(home.path())).game().preferences.clone();
    assert_eq!((preferences.light_theme, preferences.scale, preferences.reduced_motion), (true, 1.25, true));
    assert!(fs::read_to_string(path).unwrap().contains("future = 3"));
}
