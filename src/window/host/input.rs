//! The clock and the pointer: corrections to what `bevy_egui` gives egui in each frame.

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::CursorLeft,
};
use bevy_egui::{
    EguiContext, EguiInput, EguiInputSet, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{Event, Modifiers},
};

/// The usual setting of desktops. egui's own is 0.3.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

pub fn plugin(app: &mut App) {
    let systems = (set_click_limits, drop_unchanged_modifiers, end_hover_outside, delay_release).chain();
    app.add_systems(First, read_clock.before(TimeSystems)).add_systems(
        PreUpdate,
        systems.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass),
    );
}

/// By default a frame's time is when the last one was drawn, which is long past if the window has slept.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// A press counts as a click however long it lasts, so neither a slow hand nor a slow frame loses it.
fn set_click_limits(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    context.get_mut().options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_double_click_delay = DOUBLE_CLICK_SECONDS;
    });
}

/// `bevy_egui` reports the modifiers in every frame, and egui asks for another frame after any event, so the
/// window would never sleep.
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
fn end_hover_outside(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut left: MessageReader<CursorLeft>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    if left.read().count() > 0 && buttons.get_pressed().len() == 0 {
        input.events.push(Event::PointerGone);
    }
}

/// egui's sliders miss a click that begins and ends in one frame. So the release, and all that follows it, goes to
/// the next frame. That frame keeps this one's time, or a slow frame would split a double-click in two.
fn delay_release(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut delayed: Local<Vec<Event>>,
    mut time: Local<Option<f64>>,
) {
    if delayed.is_empty() {
        *time = input.time;
    }
    input.time = *time;
    input.events.splice(..0, delayed.drain(..));
    let is_button =
        |event: &Event, down: bool| matches!(*event, Event::PointerButton { pressed, .. } if pressed == down);
    if let Some(press) = input.events.iter().position(|event| is_button(event, true))
        && let Some(later) = input.events[press..].iter().position(|event| is_button(event, false))
    {
        *delayed = input.events.split_off(press + later);
    }
}
