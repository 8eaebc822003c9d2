//! What a newcomer meets: plain settings, tick boxes, and the statistics at the end.

use bevy_egui::egui::Key;

use super::player::Player;

#[test]
fn engines_and_memory_show_only_under_advanced() {
    let mut player = Player::of("life");
    let jargon = |player: &Player| ["Engine", "Memory", "Entities", "Scale"].map(|word| player.sees(word));
    assert_eq!(jargon(&player), [false; 4]);
    player.click("Advanced");
    player.wait(|player| jargon(player) == [true; 4]);
}

#[test]
fn the_tick_boxes_change_the_rule_and_follow_it() {
    let mut player = Player::of("paper");
    let becomes = |player: &mut Player, rule: &str| {
        player.until(|snapshot| snapshot.patterns().unwrap().rule().to_string() == rule);
    };
    player.click("Birth 6");
    becomes(&mut player, "B36/S23");
    player.click("Survival 2");
    becomes(&mut player, "B36/S3");
    player.enters("rule", "B2-a/S12");
    player.click("Birth 2");
    becomes(&mut player, "B2/S12");
    player.enters("rule", "/2/3");
    player.click("Birth 0");
    player.reads("Generations rules with B0 aren't supported");
    becomes(&mut player, "/2/3");
}

#[test]
fn quitting_from_the_menu_shows_the_closing_statistics_which_can_be_copied() {
    let mut player = Player::of("wator");
    player.key(Key::Space);
    player.reaches_tick(1);
    player.click("File ⏷");
    player.click("Quit… Q");
    player.reads("Starvations");
    assert!(!player.game().has_quit);
    player.click("Copy the report");
    player.reads("Copied");
    player.click("Quit");
    player.wait(|player| player.game().has_quit);
}
