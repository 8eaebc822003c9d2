//! Recent worlds, and autosaves that fail.

use std::{fs, path::Path, time::Duration};

use bevy_egui::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{
    platform::{TestPlatform, folders},
    player::{Player, launch},
    runner::{draw, finish},
};
use crate::{
    grid::Rect,
    lab::{Run, Saved},
    sim::Edit,
    window::runner::{Command, Folders, Notification, Runner, Source},
};

/// The first count of each autosave in a folder, from the least.
fn populations(folder: &Path) -> Vec<u32> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let saves = paths.filter_map(|path| Saved::from_bytes(&fs::read(path).ok()?).ok());
    let count = |saved| u32::try_from(&Run::resume(saved).unwrap().simulation().census()[0]).unwrap();
    let mut populations: Vec<_> = saves.map(count).collect();
    populations.sort_unstable();
    populations
}

/// A runner on an empty board, where a row of so many cells has been drawn.
fn drawing(home: &Path, cells: i128) -> Runner {
    let (mut runner, _) = launch("paper", &TestPlatform::default(), folders(home));
    finish(&mut runner, [draw(cells)]);
    runner
}

#[test]
fn the_latest_world_is_offered_by_name_and_an_untouched_launch_adds_none() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home("dewdney", folders(home.path()));
    player.types("aaaa");
    player.reaches_tick(4);
    let played = player.game().snapshot.clone();
    player.quit();

    let mut player = Player::at_home("life", folders(home.path()));
    player.click("Colony");
    player.until(|snapshot| snapshot.model().name == "colony");
    player.quit();
    assert_eq!(populations(home.path()).len(), 1);

    let mut player = Player::at_home("life", folders(home.path()));
    player.reads(&played.scenario.title);
    player.reads(&jiff::Zoned::now().year().to_string());
    player.click("Resume");
    player.until(|snapshot| snapshot.tick == played.tick && snapshot.census == played.census);
}

#[test]
fn no_later_launch_overwrites_a_drawing_or_pushes_it_out() {
    let home = tempfile::tempdir().unwrap();
    drawing(home.path(), 7).close().unwrap();
    for _ in 0..15 {
        let (mut runner, _) = launch("glider", &TestPlatform::default(), folders(home.path()));
        finish(&mut runner, [Command::Step]);
        runner.close().unwrap();
    }
    assert_eq!(populations(home.path()), [[5; 12].as_slice(), &[7]].concat());

    let mut player = Player::at_home("life", folders(home.path()));
    player.click("All…");
    player.wait(|player| player.0.query_all_by_label("Resume").count() == 13);
    assert!(player.sees("Tick 0, edited"));
}

#[test]
fn two_windows_keep_a_drawing_each() {
    let home = tempfile::tempdir().unwrap();
    for runner in [drawing(home.path(), 7), drawing(home.path(), 9)] {
        runner.close().unwrap();
    }
    assert_eq!(populations(home.path()), [7, 9]);
}

#[test]
fn a_drawing_outlives_whatever_takes_its_place() {
    for replace in [Command::Open(Source::Name("paper")), Command::Edit(Edit::Clear(Rect::EVERYWHERE).into())]
    {
        let home = tempfile::tempdir().unwrap();
        let mut runner = drawing(home.path(), 7);
        finish(&mut runner, [replace, draw(2)]);
        runner.close().unwrap();
        assert_eq!(populations(home.path()), [2, 7]);
    }
}

#[test]
fn a_world_that_goes_on_has_one_file() {
    let home = tempfile::tempdir().unwrap();
    let (mut runner, _) = launch("paper", &TestPlatform::default(), folders(home.path()));
    for command in [Command::Step, Command::Back, draw(3), Command::Restart { seed: 1 }, Command::Step] {
        finish(&mut runner, [command, Command::Quit]);
    }
    assert_eq!(populations(home.path()), [3]);
}

#[test]
fn the_oldest_go_first_and_other_files_stay() {
    let home = tempfile::tempdir().unwrap();
    let huge = home.path().join("autosave-edited-huge.biotope");
    fs::File::create(&huge).unwrap().set_len(300_000_000).unwrap();
    fs::write(home.path().join("mine.biotope"), "mine").unwrap();
    for cells in 1..=14 {
        drawing(home.path(), cells).close().unwrap();
        // Files that were written in one tick of the system's clock would have no order.
        std::thread::sleep(Duration::from_millis(15));
    }
    assert_eq!(populations(home.path()), Vec::from_iter(3..=14));
    assert!(!huge.exists() && home.path().join("mine.biotope").exists());
}

#[test]
fn an_autosave_of_the_first_version_resumes_past_a_damaged_one_on_a_disk_that_cannot_be_written() {
    let home = tempfile::tempdir().unwrap();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/wator.biotope");
    let sound = home.path().join("autosave-wator.biotope");
    fs::copy(released, &sound).unwrap();
    fs::File::options().write(true).open(sound).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::write(home.path().join("autosave-life.biotope"), "scraps").unwrap();

    let mut player = Player::at_home("life", folders(home.path()));
    player.1.disk_full.request();
    player.reads("autosave-life.biotope");
    player.click("Resume");
    player.until(|snapshot| snapshot.model().name == "wator" && snapshot.tick > 0u32.into());
    assert_eq!(fs::read(home.path().join("autosave-life.biotope")).unwrap(), b"scraps");
}

#[test]
fn a_failed_autosave_is_named_and_tried_again_even_for_a_world_that_has_been_replaced() {
    let (home, platform) = (tempfile::tempdir().unwrap(), TestPlatform::default());
    let (mut runner, _) = launch("paper", &platform, folders(home.path()));
    platform.disk_full.request();
    let snapshot = finish(&mut runner, [draw(7), Command::Open(Source::Name("glider"))]);
    assert!(snapshot.autosave_failure.unwrap().contains("the disk is full"));
    assert!(runner.idle_time().unwrap() <= Duration::from_secs(5));

    platform.disk_full.withdraw();
    assert_eq!(finish(&mut runner, [Command::Quit]).autosave_failure, None);
    assert!(matches!(runner.notifications().last(), Some(Notification::Quit { is_saved: true })));
    assert_eq!(populations(home.path()), [7]);
}

#[test]
fn quitting_on_a_full_disk_offers_another_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home("paper", folders(home.path()));
    player.1.disk_full.request();
    player.drag((0, 0), (6, 0));
    player.types("q");
    player.reads("Your work is not saved");
    player.click("Cancel");
    player.reads("Save elsewhere…");
    player.types("q");
    player.reads("Your work is not saved");
    assert!(!player.game().has_quit);

    player.0.get_all_by_role(bevy_egui::egui::accesskit::Role::TextInput).last().unwrap().click();
    player.0.run_steps(3);
    player.press(Modifiers::COMMAND, Key::A);
    player.types(home.path().join("spare").to_str().unwrap());
    player.key(Key::Enter);
    player.wait(|player| player.game().has_quit);
    assert_eq!(populations(&home.path().join("spare")), [7]);
}

#[test]
fn closing_on_a_full_disk_fails_and_says_where_the_work_is() {
    let (home, platform) = (tempfile::tempdir().unwrap(), TestPlatform::default());
    platform.disk_full.request();
    for (rescue, words) in [("full", "not saved"), ("spare", "Your work is in")] {
        let folders = Folders { rescue: Some(home.path().join(rescue)), ..folders(home.path()) };
        let (mut runner, _) = launch("paper", &platform, folders);
        finish(&mut runner, [draw(7)]);
        let error = runner.close().unwrap_err().to_string();
        assert!(error.contains("the disk is full") && error.contains(words), "{error}");
    }
    assert_eq!(populations(&home.path().join("spare")), [7]);
}
