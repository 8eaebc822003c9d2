//! The Bevy app: a window, its input, and the world drawn as sprites under the overlay.

mod chrome;
mod creatures;
mod ground;
mod input;
mod keyboard;
mod preflight;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{PrimaryWindow, WindowResizeConstraints},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui,
};

use super::{game::Game, panic_message};

/// The window sleeps until input or the worker wakes it, or for this long.
const LONGEST_SLEEP: Duration = Duration::from_secs(600);
/// The same while it shows a notice, which goes at the first frame after its time.
const NOTICE_SLEEP: Duration = Duration::from_secs(3);

#[derive(Resource, Deref, DerefMut)]
struct Hosted(Game);

/// Drawing the world, after the overlay has placed the camera and before Bevy reads the transforms.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawWorld;

/// Makes the app, or says what this machine lacks.
pub fn create() -> Result<App, String> {
    let window = Window {
        title: "Biotope".to_owned(),
        name: Some("biotope".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 240.0, min_height: 180.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".to_owned(), ..default() });
    preflight::checked(|| {
        let mut app = App::new();
        app.add_plugins(plugins);
        app
    })
}

pub fn run(mut app: App, game: Game) -> Result<(), String> {
    // Texture arrays save a few draw calls, and cost a software renderer dearly at every pixel.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    app.insert_resource(Hosted(game))
        .add_plugins((
            egui,
            chrome::plugin,
            input::plugin,
            keyboard::plugin,
            ground::plugin,
            creatures::plugin,
        ))
        .configure_sets(
            PostUpdate,
            DrawWorld
                .after(EguiPostUpdateSet::EndPass)
                .before(TransformSystems::Propagate)
                .before(bevy::asset::AssetEventSystems),
        )
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, (play, set_alarm).chain());
    // With an input method on, some desktops keep Space and Enter for themselves.
    app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
    match catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(_) => Ok(()),
        Err(panic) => {
            Err(format!("the window failed ({}); the worlds are autosaved", panic_message(&*panic)))
        }
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn play(mut contexts: EguiContexts, mut game: ResMut<Hosted>, mut exit: MessageWriter<AppExit>) {
    // The context goes with the window, a frame before the app does.
    let Ok(context) = contexts.ctx_mut() else { return };
    let root = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    game.show(&mut egui::Ui::new(context.clone(), "root".into(), root));
    if game.wants_to_quit {
        exit.write(AppExit::Success);
    }
}

fn set_alarm(game: Res<Hosted>, mut winit: ResMut<WinitSettings>) {
    // Bevy draws a frame whenever the mode changes, so the wait is not counted down.
    let wait = if game.overlay.notices.is_empty() { LONGEST_SLEEP } else { NOTICE_SLEEP };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Converts the overlay's points, from the top left, to Bevy's units, from the middle and with `y` up.
#[derive(bevy::ecs::system::SystemParam)]
struct Screen<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    game: Res<'w, Hosted>,
}

impl Screen<'_, '_> {
    fn units_per_point(&self) -> f32 {
        self.game.camera.pixels_per_point() / self.window.scale_factor()
    }

    fn place(&self, position: egui::Pos2) -> Vec2 {
        (Vec2::new(position.x, position.y) * self.units_per_point() - self.window.size() / 2.0)
            * Vec2::new(1.0, -1.0)
    }
}
