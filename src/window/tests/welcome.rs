//! The welcome page.

use bevy_egui::egui::Key;

use super::{platform, player::Player};
use crate::{
    lab,
    window::runner::{Command, Source},
};

fn welcomed(mut player: Player) -> Player {
    player.click("Biotope");
    player.until(|snapshot| !snapshot.showcase.is_empty());
    player
}

fn is_welcoming(player: &Player) -> bool {
    player.game().overlay.welcome.is_some()
}

#[test]
fn each_world_has_a_moving_picture_that_leads_to_large_creatures() {
    for (tab, model) in lab::models().iter().enumerate() {
        let mut player = welcomed(Player::of("garden"));
        let first = player.game().snapshot.showcase[tab].clone();
        player.wait(|player| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            player.game().snapshot.showcase[tab] != first
        });
        // The harness has a margin of 8 points.
        player.0.set_size([1024.0 + 16.0, 600.0 + 16.0].into());
        player.click(&model.title.to_string());
        player.until(|snapshot| snapshot.tab == tab && snapshot.running && snapshot.showcase.is_empty());
        assert!(player.game().camera.pixels() >= 16.0, "{}", model.name);
    }
}

#[test]
fn space_enter_and_q_work_straight_through_it() {
    let mut player = welcomed(Player::of("garden"));
    player.key(Key::Space);
    player.reaches_tick(1);
    assert!(!is_welcoming(&player));
    let mut player = welcomed(player);
    player.key(Key::Enter);
    player.until(|snapshot| snapshot.running);
    assert!(!is_welcoming(&player));
    welcomed(player).quit();
}

#[test]
fn it_stays_when_a_file_is_refused() {
    let mut player = welcomed(Player::of("garden"));
    player.command(Command::Open(Source::Typed("no-such-file.rle".to_owned())));
    player.reads("such-file.rle");
    assert!(is_welcoming(&player));
}

#[test]
fn it_offers_the_latest_work() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home("lagoon", platform::folders(home.path()));
    player.key(Key::Space);
    player.reaches_tick(1);
    player.quit();
    let mut player = welcomed(Player::at_home("garden", platform::folders(home.path())));
    player.click("Resume");
    player.until(|snapshot| snapshot.scenario.title == "Lagoon" && snapshot.tick == 1u32.into());
    assert!(!is_welcoming(&player));
}
