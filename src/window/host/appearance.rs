//! The window's title, icon and background.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, RequestRedraw, WindowCreated, WindowResized},
    winit::WINIT_WINDOWS,
};

use super::{DrawWorld, GameResource};
use crate::render::embedded_png;

const TITLE_INTERVAL: Duration = Duration::from_millis(250);
/// Shaders load over the first few frames, which have to be drawn though nothing asks for them.
const WARM_UP_FRAMES: u32 = 12;
/// Likewise after a resize, whose first frame may go to a surface that is out of date.
const RESIZE_FRAMES: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, warm_up))
        .add_systems(PostUpdate, (set_title, set_background).in_set(DrawWorld));
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for &WindowCreated { window } in created.read() {
        let picture = embedded_png(include_bytes!("../../../assets/icon.png"));
        let icon = winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(window).map(|window| window.set_window_icon(icon)));
    }
}

fn warm_up(
    mut resized: MessageReader<WindowResized>,
    mut drawn: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resized.read().count() > 0 {
        *drawn = (*drawn).min(WARM_UP_FRAMES - RESIZE_FRAMES);
    }
    if *drawn < WARM_UP_FRAMES {
        *drawn += 1;
        redraw.write(RequestRedraw);
    }
}

fn set_title(
    game: Res<GameResource>,
    time: Res<Time<Real>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut due: Local<Duration>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let title = game.title();
    if window.title == title {
        return;
    }
    if time.elapsed() >= *due {
        (window.title, *due) = (title, time.elapsed() + TITLE_INTERVAL);
    } else if !game.snapshot.running {
        redraw.write(RequestRedraw);
    }
}

fn set_background(game: Res<GameResource>, mut clear: ResMut<ClearColor>) {
    if let Some(background) = game.art.as_ref().map(|art| art.background()) {
        clear.0 = Color::srgb_u8(background.r(), background.g(), background.b());
    }
}
