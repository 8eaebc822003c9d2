//! What each key does. Keys go by the character typed, or by their place if that is of a non-Latin script.

use bevy_egui::egui::{self, Event, FocusDirection, Key, Modifiers, Vec2};

use super::View;
use crate::window::{
    controls::{Command, Dialog, Tool, Turn},
    worker::Order,
};

/// Each key and its job, for the help.
pub const KEYS: [(&str, &str); 17] = [
    ("Space", "One tick"),
    ("Enter", "Run or pause"),
    ("Backspace", "One tick back"),
    ("Tab", "Big step"),
    (". (full stop)", "One stage, in slow motion"),
    ("+  -", "Faster, slower"),
    ("[  ]  wheel", "Zoom"),
    ("Arrows, right drag", "Pan"),
    ("F", "Fit the world in view"),
    ("X  Y  <  >", "Flip and turn a shape"),
    ("Delete", "Clear the selection; with Shift, all else"),
    ("Ctrl+X, C, V, A", "Cut, copy, paste, select all"),
    ("Ctrl+Z, Shift+Z", "Undo, redo"),
    ("Ctrl+O, S, R", "Open, save, restart"),
    ("Esc", "Stop, close a dialog, drop the tool"),
    ("F1  ?", "This help"),
    ("Q", "Quit; the worlds are autosaved"),
];

const ZOOM_STEP: f64 = std::f64::consts::SQRT_2;
const PAN_STEP: f32 = 0.12;

#[derive(Default)]
pub struct Keys {
    /// egui takes the focus from a field as Esc or Tab arrives, and that key still belongs to the field.
    was_typing: bool,
}

impl Keys {
    /// To be called at the end of each frame.
    pub fn note_focus(&mut self, context: &egui::Context) {
        self.was_typing = context.text_edit_focused();
    }

    pub fn read(&self, context: &egui::Context, view: &mut View, has_menu: bool, has_modal: bool) {
        if self.was_typing || has_modal {
            return;
        }
        // Outside text fields no widget has the focus, so Space and Enter never press a button too.
        context.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.stop_text_input();
        });
        let mut previous = None;
        for event in context.input(|input| input.events.clone()) {
            let by_place = std::mem::replace(&mut previous, us_character(&event));
            let command = match event {
                Event::Key { key: Key::Escape, .. } if has_menu => None,
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    shortcut(key, modifiers, view)
                }
                Event::Key { key: Key::Enter, repeat: true, .. } => None,
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt && !modifiers.ctrl => {
                    named_key(key, modifiers, view)
                }
                Event::Text(text) => {
                    let by_place = by_place.filter(|_| !text.is_ascii());
                    by_place.into_iter().chain(text.chars()).find_map(|character| typed(character, view))
                }
                Event::Paste(text) => Some(Order::Paste(text).into()),
                _ => None,
            };
            view.requests.0.extend(command);
        }
    }
}

/// What a pressed key types on a US keyboard. A key's event comes just before that of its text.
fn us_character(event: &Event) -> Option<char> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    match key {
        Key::Comma if modifiers.shift => Some('<'),
        Key::Period if modifiers.shift => Some('>'),
        Key::Slash if modifiers.shift => Some('?'),
        Key::Minus => Some('-'),
        _ => key.symbol_or_name().parse().ok(),
    }
}

fn shortcut(key: Key, modifiers: Modifiers, view: &View) -> Option<Command> {
    Some(match key {
        Key::O => Command::Show(Dialog::Open),
        Key::S => Command::Show(Dialog::Write("biotope")),
        Key::Z if modifiers.shift => Order::Redo.into(),
        Key::Z => Order::Undo.into(),
        Key::Y => Order::Redo.into(),
        Key::R => Command::Restart,
        Key::A => Command::SelectAll,
        Key::C => Command::Copy { cut: false },
        Key::X if view.viewing.selection.is_some() => Command::Copy { cut: true },
        Key::Q => Command::Quit,
        _ => return None,
    })
}

fn named_key(key: Key, modifiers: Modifiers, view: &View) -> Option<Command> {
    Some(match key {
        Key::Space => Order::Step.into(),
        Key::Enter => Order::Toggle.into(),
        Key::Backspace => Order::Back.into(),
        Key::Tab => Command::BigStep,
        Key::Escape => Command::Escape,
        Key::F1 => Command::Show(Dialog::Help),
        Key::Delete if modifiers.shift => Command::ClearOutside,
        Key::Delete if view.viewing.selection.is_some() => Command::ClearInside,
        Key::ArrowLeft => Command::Pan(Vec2::RIGHT * PAN_STEP),
        Key::ArrowRight => Command::Pan(Vec2::LEFT * PAN_STEP),
        Key::ArrowUp => Command::Pan(Vec2::DOWN * PAN_STEP),
        Key::ArrowDown => Command::Pan(Vec2::UP * PAN_STEP),
        _ => return None,
    })
}

fn typed(character: char, view: &View) -> Option<Command> {
    let holds_shape = matches!(view.controls.tool, Tool::Stamp(_));
    Some(match character.to_ascii_lowercase() {
        'q' => Command::Quit,
        'f' => Command::Fit,
        '?' => Command::Show(Dialog::Help),
        '.' => Order::StepStage.into(),
        '+' | '=' => Command::Faster,
        '-' => Command::Slower,
        ']' => Command::Zoom(ZOOM_STEP),
        '[' => Command::Zoom(1.0 / ZOOM_STEP),
        'x' if holds_shape => Command::Turn(Turn::FlipX),
        'y' if holds_shape => Command::Turn(Turn::FlipY),
        'x' | 'y' | '<' | '>'
            if !holds_shape && view.viewing.selection.is_some() && view.bulletin.about().has_patterns =>
        {
            Command::Tell("To flip or turn the selection, cut it (Ctrl+X) and paste it (Ctrl+V).".to_owned())
        }
        '>' => Command::Turn(Turn::Clockwise),
        '<' => Command::Turn(Turn::Anticlockwise),
        other if other.is_alphanumeric() && !view.bulletin.running => Order::Step.into(),
        _ => return None,
    })
}
