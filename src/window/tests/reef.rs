//! Making species, following relatives, and the hunt.

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, accesskit::Role};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{
    lab::Hunt,
    sim::Edit,
    window::runner::{Command, Snapshot},
};

fn setting(snapshot: &Snapshot, key: &str) -> Option<String> {
    snapshot.settings.declaration(key).ok().map(|setting| snapshot.settings.get(setting.key).to_string())
}

/// A drag over several frames.
fn slide(player: &mut Player, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
    for event in
        [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
    {
        player.send([event]);
    }
}

#[test]
fn a_species_is_made_with_the_mouse_and_each_change_is_undone_by_itself() {
    let mut player = Player::of("reef");
    player.key(Key::Space);
    player.click("Make and change species");
    player.enters("Name of a new species", "=eel, \"big\"");
    let key = |field: &str| format!("=eel, \"big\".{field}");
    player.until(|snapshot| setting(snapshot, &key("eats")).is_some_and(|eats| eats == "plankton"));

    let [fish, eel] = ["Fish", "=eel, \"big\""]
        .map(|name| player.0.get_by_label(&format!("{name} in the food web")).rect().center());
    slide(&mut player, fish, eel);
    player.until(|snapshot| setting(snapshot, &key("eats")).unwrap().contains("fish"));
    player.click("teal");
    let speed = player.0.get_by_role_and_label(Role::Slider, "Speed").rect();
    slide(&mut player, speed.center(), speed.right_center());
    player.until(|snapshot| setting(snapshot, &key("speed")).unwrap() == "100");
    player.click("Release 12");
    player.until(|snapshot| snapshot.census[4] == 12u32.into());
    player.click("Remove");
    player.until(|snapshot| setting(snapshot, &key("eats")).is_none());

    player.click("Undo");
    player.until(|snapshot| snapshot.settings.own_species().len() == 5 && snapshot.census[4] == 12u32.into());
    (0..4).for_each(|_| player.click("Undo"));
    player.until(|snapshot| setting(snapshot, &key("eats")).is_some_and(|eats| eats == "plankton"));
    player.click("Undo");
    player.until(|snapshot| snapshot.edits.is_empty() && snapshot.tick == 1u32.into());
}

#[test]
fn a_name_that_is_taken_is_refused_beside_its_field() {
    let mut player = Player::of("reef");
    player.click("Make and change species");
    player.enters("Name of a new species", "Sharks");
    player.reads("Two species are named");
    player.enters("Name of a new species", "tick");
    player.reads("two columns");
    assert!(player.game().snapshot.edits.is_empty());
}

#[test]
fn a_followed_creature_shows_its_generation_and_its_relatives() {
    let mut player = Player::of("reef");
    player.command(Command::GoTo(30u32.into()));
    player.reaches_tick(30);
    let squares: Vec<_> = player.game().snapshot.scene.actors.iter().map(|actor| actor.at).collect();
    let has_relatives = |at| {
        player.command(Command::Follow(Some(at)));
        player.0.run_steps(2);
        !player.game().snapshot.relatives.is_empty()
    };
    assert!(squares.into_iter().any(has_relatives));
    player.click("Light up its relatives");
    player.reads("Distant:");
    player.reads("Generation");
}

#[test]
fn a_click_catches_a_fish_only_while_the_clock_runs_and_the_hunt_ends_on_time() {
    let mut player = Player::of(Hunt::PRESET);
    let strike = |player: &mut Player| {
        let at = player.game().snapshot.scene.actors[0].at;
        player.poke((at.x, at.y));
    };
    strike(&mut player);
    player.until(|snapshot| snapshot.running && snapshot.hunt.unwrap().catches == 0);
    while player.game().snapshot.hunt.unwrap().catches == 0 {
        assert!(player.game().snapshot.running);
        strike(&mut player);
    }
    player.click("⏸ Pause");
    let catches = player.game().snapshot.hunt.unwrap().catches;
    strike(&mut player);
    player.command(Command::Leap(1000u32.into()));
    player.reaches_tick(Hunt::TICKS);
    assert_eq!(player.game().snapshot.hunt.unwrap().catches, catches);
    player.reads("still easy to see");
}

#[test]
fn a_restart_repeats_no_release_of_a_species_that_has_since_been_removed() {
    let mut player = Player::of("reef");
    let fish = player.game().snapshot.census[0].clone();
    player.command(Command::Release { species: 1, count: 30 });
    player.command(Command::Edits(vec![Edit::Set { key: "species".into(), value: "fish,jellyfish".into() }]));
    player.command(Command::Release { species: 0, count: 5 });
    player.command(Command::Restart { seed: 1 });
    player.until(|snapshot| snapshot.scenario.settings.own_species().len() == 2);
    let census = &player.game().snapshot.census;
    assert!(census[0] >= fish && census[1] == 50u32.into(), "{census:?}");
}
