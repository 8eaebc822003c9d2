//! What each key does. Keys go by the character typed, or by their place if that is of a non-Latin script.

use bevy_egui::egui::{self, Event, FocusDirection, Key, Modifiers, Vec2};

use super::{Controls, Dialog, GameView, Request, life_keys};
use crate::{text::tr, window::runner::Command};

/// Each key and its job, for the help.
pub fn jobs() -> Vec<(String, String)> {
    vec![
        (tr!("key-name.space"), tr!("key-job.step")),
        (tr!("key-name.enter"), tr!("key-job.run")),
        (tr!("key-name.backspace"), tr!("key-job.back")),
        (tr!("key-name.tab"), tr!("key-job.big-step")),
        (tr!("key-name.full-stop"), tr!("key-job.stage")),
        ("+  -".to_owned(), tr!("key-job.speed")),
        ("*  /".to_owned(), tr!("key-job.step-size")),
        (tr!("key-name.home"), tr!("key-job.start")),
        (tr!("key-name.wheel"), tr!("key-job.zoom")),
        (tr!("key-name.arrows"), tr!("key-job.pan")),
        ("F".to_owned(), tr!("key-job.fit")),
        (tr!("key-name.delete"), tr!("key-job.clear")),
        ("Ctrl+X, C, V, A".to_owned(), tr!("key-job.clipboard")),
        (tr!("key-name.undo"), tr!("key-job.undo")),
        ("Ctrl+O, S, R".to_owned(), tr!("key-job.file")),
        (tr!("key-name.escape"), tr!("key-job.escape")),
        ("F1  ?".to_owned(), tr!("key-job.help")),
        ("F2".to_owned(), tr!("presentation")),
        ("Q".to_owned(), tr!("key-job.quit")),
    ]
}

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
        // A field that has just gone, with its dialog, keeps the focus for one more frame.
        let is_shown = |id| context.viewport(|viewport| viewport.this_pass.widgets.contains(id));
        self.was_typing =
            context.text_edit_focused() && context.memory(|memory| memory.focused()).is_some_and(is_shown);
    }

    pub fn read(&self, context: &egui::Context, view: &mut GameView, has_menu: bool, has_modal: bool) {
        if self.was_typing || has_modal {
            return;
        }
        // Outside text fields no widget has the focus, so Space and Enter never press a button too.
        context.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.stop_text_input();
        });
        let (mut previous, mut has_shift) = (None, false);
        for event in context.input(|input| input.events.clone()) {
            let by_place = std::mem::replace(&mut previous, us_character(&event));
            if let Event::Key { key, pressed: true, modifiers, .. } = event {
                has_shift = modifiers.shift;
                if life_keys::pressed(key, modifiers, view) {
                    continue;
                }
            }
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
                    by_place
                        .into_iter()
                        .chain(text.chars())
                        .next()
                        .and_then(|character| typed(character, has_shift, view))
                }
                Event::Paste(_) if has_shift && view.snapshot.is_life() => Some(Command::PasteCells.into()),
                Event::Paste(_) => Some(Request::Paste),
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

fn shortcut(key: Key, modifiers: Modifiers, view: &GameView) -> Option<Request> {
    Some(match key {
        Key::O => Request::Show(Dialog::Open),
        Key::S => Request::Show(Dialog::Write("biotope")),
        Key::Z if modifiers.shift => Command::Redo.into(),
        Key::Z => Command::Undo.into(),
        Key::Y => Command::Redo.into(),
        Key::R => Request::Restart,
        Key::A => Request::SelectAll,
        Key::C => Request::Copy { cut: false },
        Key::X if view.tab.selection.is_some() => Request::Copy { cut: true },
        Key::Q => Request::Quit,
        _ => return None,
    })
}

fn named_key(key: Key, modifiers: Modifiers, view: &GameView) -> Option<Request> {
    Some(match key {
        Key::Space => Command::Step.into(),
        Key::Enter => Command::Toggle.into(),
        Key::Backspace => Command::Back.into(),
        Key::Home => Command::GoTo(view.snapshot.first_tick().clone()).into(),
        Key::Tab => Request::BigStep,
        Key::Escape => Request::Escape,
        Key::F1 => Request::Show(Dialog::Help),
        Key::F2 => Request::Present,
        Key::Delete if modifiers.shift => Request::ClearOutside,
        Key::Delete if view.tab.selection.is_some() => Request::ClearInside,
        Key::ArrowLeft => Request::Pan(Vec2::RIGHT * PAN_STEP),
        Key::ArrowRight => Request::Pan(Vec2::LEFT * PAN_STEP),
        Key::ArrowUp => Request::Pan(Vec2::DOWN * PAN_STEP),
        Key::ArrowDown => Request::Pan(Vec2::UP * PAN_STEP),
        _ => return None,
    })
}

fn typed(character: char, has_shift: bool, view: &mut GameView) -> Option<Request> {
    let (character, exponent) = (character.to_ascii_lowercase(), view.controls.exponent);
    if life_keys::typed(character, has_shift, view) {
        return None;
    } else if matches!(character, '*' | '/') {
        let exponent = if character == '*' { exponent + 1 } else { exponent.saturating_sub(1) };
        view.controls.exponent = exponent.min(Controls::most_exponent(view.snapshot));
    }
    Some(match character {
        'q' => Request::Quit,
        'f' => Request::Fit,
        '?' => Request::Show(Dialog::Help),
        '.' => Command::StepStage.into(),
        '+' | '=' => Request::Faster,
        '-' => Request::Slower,
        ']' => Request::Zoom(ZOOM_STEP),
        '[' => Request::Zoom(1.0 / ZOOM_STEP),
        other if other.is_alphanumeric() && !view.snapshot.running => Command::Step.into(),
        _ => return None,
    })
}
