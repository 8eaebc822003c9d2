//! Drawing, stamping, the clipboard and the settings.

use bevy_egui::egui::{Event, Key, Modifiers, Vec2};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{sim::Value, window::overlay::Tool};

#[test]
fn a_shape_is_placed_by_a_click_or_at_random_and_so_is_the_zoo() {
    let mut player = Player::of("paper");
    player.click("Glider");
    player.poke((3, 4));
    player.counts(5);
    player.click("At random");
    player.counts(10);
    player.click("Zoo");
    player.counts(10 + 32);
    player.click("Undo");
    player.counts(10);
    player.click("Clear");
    player.counts(0);
}

#[test]
fn a_click_toggles_a_cell_and_a_fast_drag_leaves_no_gaps() {
    let mut player = Player::of("paper");
    player.drag((-20, -20), (19, 3));
    player.counts(40);
    player.poke((-20, -20));
    player.counts(39);
    player.poke((-20, -20));
    player.counts(40);
}

#[test]
fn a_click_on_the_overlay_never_reaches_the_world() {
    let mut player = Player::of("paper");
    // Zoomed in, the board runs on under every panel.
    player.types("]]]]");
    player.key(Key::F1);
    let canvas = player.game().tab.camera.canvas();
    for place in [
        canvas.left_center() - Vec2::X * 4.0,
        canvas.right_center() + Vec2::X * 4.0,
        canvas.center_top() - Vec2::Y * 3.0,
        canvas.center_bottom() + Vec2::Y * 3.0,
        canvas.center(),
    ] {
        player.drag_between(place, canvas.center());
    }
    player.key(Key::Escape);
    player.click("Presets ⏷");
    player.poke((2, 2));
    player.key(Key::Space);
    player.reaches_tick(1);
    assert!(!player.game().snapshot.can_undo);
}

#[test]
fn bad_input_shows_beside_its_field_and_the_world_stays() {
    let mut player = Player::of("wator");
    player.enters("size", "0x5");
    player.reads("at least 1");
    player.enters("tuna", "99999");
    player.reads("99,999");
    player.enters("shark_energy", "q 7f");
    player.reads("is not a whole number");
    let game = player.game();
    assert!(!game.has_quit && !game.snapshot.can_undo && game.snapshot.tick == 0u32.into());
}

#[test]
fn a_live_setting_keeps_the_run_and_another_restarts_it() {
    let mut player = Player::of("wator");
    player.key(Key::Space);
    player.enters("shark_energy", "4");
    player.until(|snapshot| {
        *snapshot.settings.get("shark_energy") == Value::Whole(4) && matches!(snapshot.edits[..], [(1.0, _)])
    });
    player.enters("tuna", "50");
    player.until(|snapshot| {
        snapshot.census[0] == 50u32.into() && *snapshot.settings.get("shark_energy") == Value::Whole(4)
    });
}

#[test]
fn a_smaller_board_asks_before_it_drops_cells() {
    let mut player = Player::of("paper");
    player.drag((-10, 0), (9, 0));
    player.enters("size", "8x8");
    player.reads("12 cells would be dropped");
    assert_eq!(player.game().snapshot.census[0], 20u32.into());
    player.click("Cancel");
    assert_eq!(player.0.get_by_label("size").value().as_deref(), Some("50x50"));
    player.enters("size", "8x8");
    player.click("Drop them");
    player.counts(8);
}

#[test]
fn typing_in_the_library_searches_it_and_never_plays() {
    let mut player = Player::of("life");
    player.click("Library…");
    player.types("queen");
    player.wait(|player| player.0.query_all_by_label("Place").count() == 1);
    assert!(!player.game().has_quit && player.game().snapshot.tick == 0u32.into());
    player.key(Key::Escape);
    assert!(player.0.query_by_label("Place").is_none());
}

#[test]
fn a_hint_moves_no_setting_from_under_the_pointer() {
    let mut player = Player::of("wator");
    let before = player.0.get_by_label("tuna_gestation").rect();
    player.enters("tuna_gestation", "4");
    player.reads("A lively sea");
    assert_eq!(player.0.get_by_label("tuna_gestation").rect(), before);
}

#[test]
fn a_selection_is_cut_and_pasted_turned() {
    let mut player = Player::of("paper");
    player.drag((0, 0), (4, 0));
    player.click("Select");
    player.drag((0, 0), (2, 1));
    player.press(Modifiers::COMMAND, Key::X);
    player.counts(2);
    player.send([Event::Paste(String::new())]);
    player.wait(|player| matches!(player.game().controls.tool, Tool::Stamp(_)));
    player.types(">");
    player.poke((-9, -9));
    player.until(|snapshot| {
        let column = (-9 - snapshot.scene.view.corner.x) as u32;
        snapshot.scene.ground.enumerate_pixels().filter(|&(x, _, pixel)| x == column && pixel[0] < 9).count()
            == 3
    });
}

#[test]
fn a_restart_keeps_what_was_drawn_before_the_first_tick_and_nothing_later() {
    let mut player = Player::of("paper");
    player.drag((0, 0), (6, 0));
    player.key(Key::Space);
    player.drag((0, 9), (2, 9));
    player.counts(15 + 3);
    for _ in 0..2 {
        player.press(Modifiers::COMMAND, Key::R);
        player.reaches_tick(0);
        player.counts(7);
    }
}

#[test]
fn a_restart_repeats_a_clear_unless_that_would_hide_a_new_setting() {
    let mut player = Player::of("wator");
    player.click("Clear");
    player.drag((2, 2), (5, 2));
    player.key(Key::Space);
    player.press(Modifiers::COMMAND, Key::R);
    player.reaches_tick(0);
    assert_eq!(player.game().snapshot.census, [4u32.into(), 0u32.into()]);
    player.enters("tuna", "50");
    player.until(|snapshot| snapshot.census[0] >= 50u32.into() && snapshot.census[1] > 0u32.into());
}

#[test]
fn edges_are_offered_only_on_a_board_that_has_some() {
    let mut player = Player::of("life");
    let reads_torus = |player: &Player| player.0.query_all_by_value("wrap round").next().is_some();
    assert!(reads_torus(&player));
    player.enters("size", "unbounded");
    player.wait(|player| !reads_torus(player));
    assert!(player.sees("none"));
}
