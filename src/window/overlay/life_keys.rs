//! The keys that only Life has. They are Golly's, where those have no other job here.

use bevy_egui::egui::{Key, Modifiers};

use super::{Dialog, GameView, Request, Tool};
use crate::{
    grid::Point,
    models::life::pattern::{PasteMode, Turn},
    text::tr,
    window::runner::{Command, Reshape},
};

/// With Shift, an arrow nudges by so many squares.
const LONG_NUDGE: i128 = 10;

/// Each key and its job, for the help.
pub fn jobs() -> Vec<(String, String)> {
    vec![
        ("X  Y  <  >".to_owned(), tr!("key-job.turn")),
        (tr!("key-name.nudge"), tr!("life-key.nudge")),
        (tr!("key-name.advance"), tr!("life-key.advance")),
        (tr!("key-name.advance-outside"), tr!("life-key.advance-outside")),
        ("A  K  S".to_owned(), tr!("life-key.select")),
        (tr!("key-name.paste"), tr!("life-key.paste")),
        (tr!("key-name.fit"), tr!("life-key.fit")),
        ("M  1 2 4 8 6".to_owned(), tr!("life-key.view")),
        ("C  Z  I".to_owned(), tr!("life-key.tool")),
        ("Ctrl+N, B, 5".to_owned(), tr!("life-key.file")),
        (tr!("key-name.pages"), tr!("life-key.neighbour")),
        ("Alt+H".to_owned(), tr!("life-key.history")),
    ]
}

/// In a lesson, keys stay as simple as in the other worlds.
fn applies(view: &GameView) -> bool {
    view.snapshot.is_life() && view.snapshot.lesson.is_none()
}

/// Whether there are cells in hand or a selection, for a key to act on.
fn has_target(view: &GameView) -> bool {
    matches!(view.controls.tool, Tool::Stamp(_)) || view.tab.selection.is_some()
}

/// Returns whether the key had a job.
pub fn pressed(key: Key, modifiers: Modifiers, view: &mut GameView) -> bool {
    let (has_control, reach) =
        (modifiers.command || modifiers.ctrl, if modifiers.shift { LONG_NUDGE } else { 1 });
    let nudge = |x: i128, y: i128| Request::Reshape(Reshape::Move(Point::new(x * reach, y * reach)));
    let request = match key {
        Key::B if modifiers.command => Dialog::Folder.into(),
        Key::PageDown | Key::PageUp => Request::OpenNeighbour { is_next: key == Key::PageDown },
        _ if !applies(view) => return false,
        Key::Space if has_control && has_target(view) => Request::Reshape(Reshape::Advance),
        Key::Space if modifiers.shift && view.tab.selection.is_some() => {
            Request::Reshape(Reshape::AdvanceOutside)
        }
        Key::ArrowLeft if has_target(view) => nudge(-1, 0),
        Key::ArrowRight if has_target(view) => nudge(1, 0),
        Key::ArrowUp if has_target(view) => nudge(0, -1),
        Key::ArrowDown if has_target(view) => nudge(0, 1),
        Key::N if modifiers.command => Request::New,
        Key::Num5 if modifiers.command => Request::Fill,
        Key::H if modifiers.alt && !has_control => {
            let Some(life) = view.snapshot.patterns() else { return false };
            let Some(rule) = life.rule().with_history_toggled() else { return false };
            Command::Set {
                tab: view.snapshot.tab,
                key: "rule",
                value: rule.to_string_with_board(life.board()),
                confirmed: false,
            }
            .into()
        }
        _ => return false,
    };
    view.requests.ask(request);
    true
}

/// Takes a character in lower case. Returns whether it had a job.
pub fn typed(character: char, has_shift: bool, view: &mut GameView) -> bool {
    let turn = |turn| Request::Reshape(Reshape::Turn(turn));
    let request = match character {
        _ if !applies(view) => return false,
        'x' if has_target(view) => turn(Turn::FlipX),
        'y' if has_target(view) => turn(Turn::FlipY),
        '>' => turn(Turn::Clockwise),
        '<' => turn(Turn::Anticlockwise),
        'a' => Request::SelectAll,
        's' if view.tab.selection.is_some() => Request::Reshape(Reshape::Shrink),
        'f' if has_shift && view.tab.selection.is_some() => Request::FitSelection,
        'v' if has_shift => Command::PasteCells.into(),
        'v' => Request::Paste,
        'z' if has_shift => Command::Redo.into(),
        'z' => Command::Undo.into(),
        't' if has_shift => Request::Track,
        'i' => Dialog::Comments.into(),
        '1' | '2' | '4' | '8' | '6' => {
            let pixels = character.to_digit(10).map_or(1, |digit| if digit == 6 { 16 } else { digit });
            Request::Zoom(f64::from(pixels) / view.tab.camera.pixels())
        }
        _ => return change_controls(character, has_shift, view),
    };
    view.requests.ask(request);
    true
}

fn change_controls(character: char, has_shift: bool, GameView { controls, tab, .. }: &mut GameView) -> bool {
    match character {
        'k' if tab.selection.is_some() => tab.selection = None,
        't' => controls.keeps_fitted ^= true,
        'm' if has_shift => {
            controls.paste_mode = PasteMode::ALL[(controls.paste_mode as usize + 1) % PasteMode::ALL.len()];
        }
        'm' => tab.camera.centre_on(Point::ORIGIN),
        'c' => {
            controls.tool = match controls.tool {
                Tool::Draw => Tool::Erase,
                Tool::Erase => Tool::Select,
                Tool::Select => Tool::Pan,
                _ => Tool::Draw,
            };
        }
        _ => return false,
    }
    true
}
