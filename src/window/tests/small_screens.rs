//! Folding panels, fingers, and a runner that has no thread to itself.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2};

use super::{
    platform::{self, TestPlatform},
    player::{Player, launch},
};
use crate::{grid::Point, sim::Count, window::runner::Command};

/// The events of a finger. The first one is the pointer too.
fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let mut events =
        vec![Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }];
    let (button, pressed) = (PointerButton::Primary, phase == TouchPhase::Start);
    let click = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    events.extend((id == 0).then_some(Event::PointerMoved(pos)));
    events.extend((id == 0 && phase != TouchPhase::Move).then_some(click));
    events
}

#[test]
fn a_tap_draws_and_a_pinch_zooms_without_drawing() {
    let mut player = Player::of("paper");
    let (at, scale) = (player.game().camera.square(Point::ORIGIN).center(), player.game().camera.scale());
    for (id, phase, x) in [
        (0, TouchPhase::Start, 0.0),
        (1, TouchPhase::Start, 50.0),
        (1, TouchPhase::Move, 100.0),
        (0, TouchPhase::Move, -50.0),
        (1, TouchPhase::End, 100.0),
        (0, TouchPhase::End, -50.0),
    ] {
        player.send(finger(id, phase, at + Vec2::X * x));
    }
    assert!((player.game().camera.scale() / scale - 3.0).abs() < 0.01);
    assert!(player.game().snapshot.edits.is_empty());
    [TouchPhase::Start, TouchPhase::End].into_iter().for_each(|phase| player.send(finger(0, phase, at)));
    player.counts(1);
}

#[test]
fn panels_fold_away_on_a_tablet_and_go_under_the_world_on_a_phone() {
    let mut player = Player::of("lagoon");
    player.0.set_size([1024.0, 768.0].into());
    player.click("Hide: Tools");
    player.click("Hide: Statistics");
    assert_eq!(player.game().camera.canvas().width(), 1024.0 - 16.0);
    player.0.set_size([390.0, 844.0].into());
    player.click("Tools");
    player.reads("Erase");
    assert!(player.game().camera.canvas().width() > 370.0);
}

#[test]
fn a_leap_that_is_interrupted_at_every_deadline_arrives_and_the_world_was_autosaved_before_it() {
    let home = tempfile::tempdir().unwrap();
    let (mut runner, _) = launch("gosper-gun", &TestPlatform::default(), platform::folders(home.path()));
    let goal: Count = Count::from(1u32) << 40;
    for command in [Command::Step, Command::Leap(goal.clone())] {
        runner.send(command);
        while runner.idle_time() == Some(Duration::ZERO) {
            runner.pump_alone(Instant::now());
        }
    }
    assert_eq!(runner.snapshot().unwrap().tick, goal + 1u32);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}
