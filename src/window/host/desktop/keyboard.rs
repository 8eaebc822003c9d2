//! Passing keys to egui, in place of `bevy_egui`'s systems.
//!
//! Those work out the modifiers from presses and releases, once a frame. Alt then sticks if Shift renames it before
//! its release, and a quick Ctrl+Z in a slow frame is a plain Z. Here the modifiers are the system's own, read in
//! order with the keys, and so is the text of an input method. `bevy_egui` turns that on only in a text field.

use bevy::{
    input::keyboard::KeyboardInput,
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_keyboard_input},
};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext,
    egui::{self, Event, ImeEvent, Modifiers, os::OperatingSystem},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::{EguiInputEvent, ModifierKeysState},
};
use winit::{
    event::{Ime, WindowEvent},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

pub fn plugin(app: &mut App) {
    let settings =
        &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    settings.run_write_keyboard_input_messages_system = false;
    settings.run_write_modifiers_keys_state_system = false;
    settings.run_write_ime_messages_system = false;
    app.add_systems(PreUpdate, pass_keys.in_set(EguiInputSet::ReadBevyMessages));
}

fn pass_keys(
    mut window_events: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<ModifierKeysState>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut egui_events: MessageWriter<EguiInputEvent>,
) {
    let mut send = |event| {
        egui_events.write(EguiInputEvent { context: *context, event });
    };
    for raw in window_events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let now = modifiers.state();
                (held.shift, held.ctrl) = (now.shift_key(), now.control_key());
                (held.alt, held.win) = (now.alt_key(), now.super_key());
            }
            // egui then forgets which keys are down, since their releases go to another window.
            WindowEvent::Focused(focused) => send(Event::WindowFocused(*focused)),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let input = convert_keyboard_input(event, Entity::PLACEHOLDER);
                let by_place = event.key_without_modifiers().to_text().is_some_and(is_non_latin);
                let paste = || clipboard.get_text().unwrap_or_default();
                let events = translate(&input, by_place, &held, OperatingSystem::from_target_os(), paste);
                events.into_iter().for_each(&mut send);
            }
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => send(composing(text, *cursor)),
            WindowEvent::Ime(Ime::Commit(text)) => send(Event::Ime(ImeEvent::Commit(text.clone()))),
            _ => {}
        }
    }
}

/// Text that an input method is still composing. The system gives its cursor in bytes, and egui takes characters.
fn composing(text: &str, cursor: Option<(usize, usize)>) -> Event {
    let characters = |bytes| text.char_indices().take_while(|&(start, _)| start < bytes).count();
    let active_range_chars = cursor.map(|(start, end)| characters(start)..characters(end));
    Event::Ime(ImeEvent::Preedit { text: text.to_owned(), active_range_chars })
}

/// Whether a key's character is in Unicode's blocks from Greek to the Indic and Asian scripts.
fn is_non_latin(text: &str) -> bool {
    text.starts_with(|character| matches!(character, '\u{370}'..'\u{1E00}' | '\u{3040}'..))
}

/// The events for one press or release. With `by_place`, a character that egui has no key for counts as the key in
/// the same place on a US keyboard. The text is always what was typed.
fn translate(
    input: &KeyboardInput,
    by_place: bool,
    held: &ModifierKeysState,
    system: OperatingSystem,
    paste: impl FnOnce() -> String,
) -> Vec<Event> {
    let (pressed, ModifierKeysState { shift, ctrl, alt, win, .. }) = (input.state.is_pressed(), *held);
    let mac_cmd = win && system.is_mac();
    let (command, types) = match system {
        OperatingSystem::Mac => (win, !ctrl && !win),
        // The Windows or Super key makes the desktop's own shortcuts.
        _ if win && pressed => return Vec::new(),
        // Ctrl with Alt is AltGr, which types brackets on many layouts.
        OperatingSystem::Windows => (ctrl && !alt, ctrl == alt),
        _ => (ctrl && !alt, !ctrl && !alt),
    };
    let modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command };
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let key = bevy_to_egui_key(&input.logical_key).or(physical_key.filter(|_| by_place));
    let text = input.text.as_deref().filter(|text| types && !text.contains(char::is_control));
    let effect = match key {
        _ if !pressed => None,
        Some(egui::Key::C) if command => Some(Event::Copy),
        Some(egui::Key::X) if command => Some(Event::Cut),
        Some(egui::Key::V) if command => Some(Event::Paste(paste())),
        _ => text.map(|text| Event::Text(text.to_owned())),
    };
    let key = key.map(|key| Event::Key { key, physical_key, pressed, repeat: input.repeat, modifiers });
    key.into_iter().chain(effect).collect()
}

#[cfg(test)]
mod tests {
    use OperatingSystem::{Mac, Nix, Windows};
    use bevy::input::{ButtonState, keyboard::Key};

    use super::*;

    /// The events for a press such as `ctrl+z`, in words.
    fn press(system: OperatingSystem, keys: &str, place: KeyCode) -> String {
        let text = keys.rsplit('+').next().unwrap();
        let mut held = ModifierKeysState::default();
        [held.ctrl, held.alt, held.win] = ["ctrl+", "alt+", "super+"].map(|name| keys.contains(name));
        let input = KeyboardInput {
            key_code: place,
            logical_key: Key::Character(text.into()),
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        let events = translate(&input, is_non_latin(text), &held, system, || "3o!".to_owned());
        let words = events.into_iter().map(|event| match event {
            Event::Key { key, modifiers, .. } if modifiers.command => format!("shortcut {key:?}"),
            Event::Key { key, .. } => format!("key {key:?}"),
            Event::Text(text) => format!("types {text}"),
            Event::Paste(text) => format!("pastes {text}"),
            other => format!("{other:?}"),
        });
        words.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_letter_is_typed_only_with_the_modifiers_that_type_on_its_system() {
        for (keys, on_mac, on_windows, on_linux) in [
            ("q", "key Q, types q", "key Q, types q", "key Q, types q"),
            ("ctrl+q", "key Q", "shortcut Q", "shortcut Q"),
            ("super+q", "shortcut Q", "", ""),
            ("alt+q", "key Q, types q", "key Q", "key Q"),
            ("ctrl+alt+q", "key Q", "key Q, types q", "key Q"),
        ] {
            let events = [Mac, Windows, Nix].map(|system| press(system, keys, KeyCode::KeyQ));
            assert_eq!(events, [on_mac, on_windows, on_linux], "{keys}");
        }
    }

    #[test]
    fn a_letter_of_another_script_is_the_key_in_its_place_and_still_types_itself() {
        assert_eq!(press(Nix, "й", KeyCode::KeyQ), "key Q, types й");
        assert_eq!(press(Nix, "φ", KeyCode::KeyF), "key F, types φ");
        assert_eq!(press(Nix, "ctrl+я", KeyCode::KeyZ), "shortcut Z");
        assert_eq!(press(Windows, "ctrl+ב", KeyCode::KeyC), "shortcut C, Copy");
        assert_eq!(press(Mac, "super+м", KeyCode::KeyV), "shortcut V, pastes 3o!");
    }

    #[test]
    fn the_cursor_of_an_input_method_is_counted_in_characters() {
        let expected = ImeEvent::Preedit { text: "aまぐろ".to_owned(), active_range_chars: Some(1..3) };
        assert_eq!(composing("aまぐろ", Some((1, 7))), Event::Ime(expected));
    }

    #[test]
    fn a_latin_layout_goes_by_its_characters() {
        assert_eq!(press(Nix, "ctrl+a", KeyCode::KeyQ), "shortcut A");
        assert_eq!(press(Nix, "ctrl+j", KeyCode::KeyC), "shortcut J");
        assert_eq!(press(Nix, "ctrl+\"", KeyCode::KeyQ), "");
        assert_eq!(press(Nix, "ü", KeyCode::BracketLeft), "types ü");
    }
}
