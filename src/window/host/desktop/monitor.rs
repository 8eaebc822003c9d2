//! Keeping the window within a small screen.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryWindow},
};

/// What a title bar and a desktop's panel usually take of a screen, in logical pixels.
const SURROUND: Vec2 = Vec2::new(0.0, 72.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_to_monitor);
}

/// Once, as the window opens. Only the desktop knows what room it leaves, so it is asked to maximise the window.
fn fit_to_monitor(
    window: Single<(&mut Window, &OnMonitor), With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    mut is_done: Local<bool>,
) {
    let (mut window, on_monitor) = window.into_inner();
    if let Ok(monitor) = monitors.get(on_monitor.0)
        && !std::mem::replace(&mut *is_done, true)
    {
        let (wanted, screen) = (window.size(), monitor.physical_size().as_vec2() / window.scale_factor());
        if (wanted + SURROUND).cmpgt(screen).any() {
            window.resolution.set(wanted.x.min(screen.x), wanted.y.min(screen.y));
            window.set_maximized(true);
        }
    }
}
