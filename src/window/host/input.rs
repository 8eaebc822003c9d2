//! Mending a frame's input on its way from `bevy_egui` to egui.

use bevy::{prelude::*, window::CursorLeft};
use bevy_egui::{
    EguiInput, EguiInputSet, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{Event, Modifiers},
};

pub fn plugin(app: &mut App) {
    let mend = (drop_unchanged_modifiers, tell_of_leaving, spread_clicks).chain();
    app.add_systems(PreUpdate, mend.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass));
}

/// `bevy_egui` reports the modifiers in every frame, and egui answers any event by asking for another frame.
/// Left so, the window would never sleep.
fn drop_unchanged_modifiers(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut last: Local<Modifiers>,
) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

/// Ends hovering once the pointer is out of the window, but lets a drag go on there.
fn tell_of_leaving(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut left: MessageReader<CursorLeft>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    if left.read().count() > 0 && buttons.get_pressed().len() == 0 {
        input.events.push(Event::PointerGone);
    }
}

/// egui's sliders miss a click that begins and ends in one frame, as a tap does in a slow one. So its release,
/// and all that follows, waits for the next frame.
fn spread_clicks(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut waiting: Local<Vec<Event>>,
) {
    input.events.splice(..0, waiting.drain(..));
    let is_button =
        |event: &Event, down: bool| matches!(*event, Event::PointerButton { pressed, .. } if pressed == down);
    if let Some(press) = input.events.iter().position(|event| is_button(event, true))
        && let Some(later) = input.events[press..].iter().position(|event| is_button(event, false))
    {
        *waiting = input.events.split_off(press + later);
    }
}
