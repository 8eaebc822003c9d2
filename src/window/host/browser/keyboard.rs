//! Passing the page's keys, typed text and pastes to egui, and telling the page where text is being typed.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiGlobalSettings, EguiInputSet, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{Event, ImeEvent, Key, Modifiers, OutputCommand},
    input::{EguiInputEvent, ModifierKeysState},
};
use wasm_bindgen::prelude::*;

use super::{page, pump::Pump};

thread_local! {
    /// Since the last frame.
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.enable_ime = false;
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    settings.input_system_settings.run_write_modifiers_keys_state_system = false;
    let between_passes =
        pass_output.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PreUpdate, pass_events.in_set(EguiInputSet::ReadBevyMessages))
        .add_systems(PostUpdate, between_passes);
}

fn add(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
    Pump::with(|pump| pump.wake());
}

/// `command` is Ctrl, or Cmd on Apple's systems.
#[wasm_bindgen]
pub fn key(name: &str, pressed: bool, repeat: bool, shift: bool, alt: bool, command: bool) {
    let Some(key) = Key::from_name(name) else { return };
    let modifiers = Modifiers { shift, alt, command, ..Modifiers::NONE };
    add(Event::Key { key, physical_key: None, pressed, repeat, modifiers });
    match key {
        Key::C if pressed && command => add(Event::Copy),
        Key::X if pressed && command => add(Event::Cut),
        _ => {}
    }
}

#[wasm_bindgen]
pub fn typed(text: String) {
    add(Event::Text(text));
}

/// What an input method has composed so far, or in the end.
#[wasm_bindgen]
pub fn composed(text: String, is_final: bool) {
    let active_range_chars = None;
    add(Event::Ime(if is_final {
        ImeEvent::Commit(text)
    } else {
        ImeEvent::Preedit { text, active_range_chars }
    }));
}

#[wasm_bindgen]
pub fn pasted(text: String) {
    Pump::with(|pump| pump.browser.given().clipboard.clone_from(&text));
    add(Event::Paste(text));
}

fn pass_events(
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut held: ResMut<ModifierKeysState>,
    mut egui_events: MessageWriter<EguiInputEvent>,
) {
    for event in EVENTS.take() {
        if let Event::Key { modifiers, .. } = event {
            (held.shift, held.alt) = (modifiers.shift, modifiers.alt);
        }
        egui_events.write(EguiInputEvent { context: *context, event });
    }
}

fn pass_output(mut output: Single<&mut EguiFullOutput>, window: Single<&Window>) {
    let Some(output) = &mut output.0 else { return };
    let to_page = output.pixels_per_point / window.scale_factor();
    match output.platform_output.ime.map(|field| field.cursor_rect.min * to_page) {
        Some(cursor) => page::type_at(cursor.x, cursor.y),
        None => page::stop_typing(),
    }
    output.platform_output.commands.retain(|command| {
        let OutputCommand::CopyText(text) = command else { return true };
        page::copy_text(text);
        false
    });
}
