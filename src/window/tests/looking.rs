//! The scene, its signs and the minimap.

use bevy_egui::egui::{Key, Vec2};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{sim::Happening, window::runner::Command};

#[test]
fn the_minimap_comes_with_zooming_in_and_a_click_on_it_moves_the_view() {
    let mut player = Player::of("lagoon");
    assert!(!player.sees("Map of the world"));
    player.types("]]");
    player.reads("Map of the world");
    let census = player.game().snapshot.census.clone();
    let corner = player.0.get_by_label("Map of the world").rect().left_bottom() + Vec2::new(1.0, -1.0);
    player.drag_between(corner, corner);
    let camera = player.game().tab.camera;
    assert_eq!(camera.square_at(camera.canvas().center()), crate::grid::Point::new(0, 27));
    assert_eq!(player.game().snapshot.census, census);
    player.types("f");
    player.until(|snapshot| snapshot.scene.map.is_none());
}

#[test]
fn fish_lie_as_they_first_did_after_a_restart() {
    let mut player = Player::of("lagoon");
    let poses = |player: &Player| -> Vec<_> {
        player.game().snapshot.scene.actors.iter().map(|actor| (actor.at, actor.at_rest())).collect()
    };
    let first = poses(&player);
    player.key(Key::Space);
    player.reaches_tick(1);
    assert_ne!(poses(&player), first);
    player.command(Command::Restart { seed: 1 });
    player.reaches_tick(0);
    assert_eq!(poses(&player), first);
}

#[test]
fn a_tick_leaves_signs_of_its_meals_births_and_deaths_except_among_cells() {
    for (preset, has_signs) in [("lagoon", true), ("garden", false)] {
        let mut player = Player::of(preset);
        for tick in 1..=3 {
            player.key(Key::Space);
            player.reaches_tick(tick);
        }
        let scene = &player.game().snapshot.scene;
        for happening in [Happening::Ate, Happening::Born, Happening::Died] {
            assert_eq!(scene.signs.iter().any(|sign| sign.happening == happening), has_signs);
        }
        assert_eq!(scene.marks, []);
    }
}
