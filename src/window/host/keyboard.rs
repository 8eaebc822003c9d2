//! Passing keys to egui, in place of `bevy_egui`'s system.
//!
//! That one gives every key of a frame the modifiers held at the frame's end, so a quick Ctrl+Z in a
//! slow frame arrives as a plain Z. It also pastes as typed text, which would fire a shortcut per letter.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext,
    egui::{self, Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::EguiInputEvent,
};

use super::Hosted;
use crate::window::worker::Order;

pub fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, (pass_keys, paste_on_request).chain().in_set(EguiInputSet::ReadBevyMessages));
}

fn pass_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    let mut send = |event: Event| {
        events.write(EguiInputEvent { context: *context, event });
    };
    for input in keys.read() {
        let pressed = input.state.is_pressed();
        match input.logical_key {
            Key::Shift => held.shift = pressed,
            Key::Control => held.ctrl = pressed,
            Key::Alt => held.alt = pressed,
            Key::Super | Key::Meta => held.mac_cmd = pressed && cfg!(target_os = "macos"),
            _ => {}
        }
        // Windows reports AltGr, which types brackets on many layouts, as Ctrl with Alt.
        held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl && !held.alt };

        let physical_key = bevy_to_egui_physical_key(&input.key_code);
        if let Some(key) = bevy_to_egui_key(&input.logical_key).or(physical_key) {
            send(Event::Key { key, physical_key, pressed, repeat: input.repeat, modifiers: *held });
            match key {
                _ if !(pressed && held.command) => {}
                egui::Key::C => send(Event::Copy),
                egui::Key::X => send(Event::Cut),
                egui::Key::V => send(Event::Paste(clipboard.get_text().unwrap_or_default())),
                _ => {}
            }
        }
        let is_typed = |text: &&str| pressed && !held.command && !text.chars().any(char::is_control);
        if let Some(text) = input.text.as_deref().filter(is_typed) {
            send(Event::Text(text.to_owned()));
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::NONE;
    }
}

fn paste_on_request(mut game: ResMut<Hosted>, mut clipboard: ResMut<EguiClipboard>) {
    if std::mem::take(&mut game.wants_clipboard) {
        game.worker().send(Order::Paste(clipboard.get_text().unwrap_or_default()));
    }
}
