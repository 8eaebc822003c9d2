//! Building and running the Bevy app, and passing commands and snapshots between the game and the runner.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowCloseRequested, WindowResizeConstraints},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{
    EguiClipboard, EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui,
};

use super::{
    appearance, creatures,
    desktop::Desktop,
    ground, input, keyboard, requirements,
    screen::{DrawWorld, GameResource},
    shutdown,
    thread::{Closing, RunnerThread},
};
use crate::{
    lab::Launch,
    text::{self, Language},
    window::{
        overlay::{Game, Overlay},
        runner::{Command, Folders, Runner, panic_message},
    },
};

/// The window sleeps until input or the runner wakes it, or for this long.
const LONGEST_SLEEP: Duration = Duration::from_secs(600);
/// The same while it shows a notice, which goes at the first frame after its time.
const NOTICE_SLEEP: Duration = Duration::from_secs(3);

/// Shows the window until it is closed, and returns the closing report of a run that was played.
pub fn open(launch: Launch) -> Closing {
    // The game sets this thread's language, and what the terminal prints afterwards is in English.
    text::in_language(Language::English, || show(launch))
}

fn show(Launch { run, kiosk, language }: Launch) -> Closing {
    let mut app = requirements::checked(create_app)?;
    let (requested_language, folders) = match kiosk {
        Some(_) => (Some(Language::English), Folders::default()),
        None => (language.as_deref().and_then(Language::from_code), Desktop::folders()),
    };
    let desktop = Desktop { requested_language, ..Desktop::default() };
    let (mut runner, preferences) = Runner::new(run, Box::new(desktop.clone()), folders);
    let snapshot = runner.snapshot().ok_or("the world can't be shown")?;
    let thread = RunnerThread::spawn(runner, desktop)?;

    let game = Game::new(snapshot, preferences, kiosk.map_or_else(Overlay::default, Overlay::kiosk));
    app.insert_resource(GameResource(game)).insert_resource(thread.clone()).add_plugins(plugin);
    let ran = catch_unwind(AssertUnwindSafe(|| app.run()));
    let report = thread.close()?;
    match ran {
        Ok(_) => Ok(report.filter(|_| kiosk.is_none())),
        Err(panic) => {
            Err(format!("the window failed ({}); the worlds are autosaved", panic_message(&*panic)))
        }
    }
}

fn create_app() -> App {
    let window = Window {
        title: "Biotope".to_owned(),
        name: Some("biotope".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 240.0, min_height: 180.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".to_owned(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    app
}

fn plugin(app: &mut App) {
    // Texture arrays save a few draw calls, and cost a software renderer dearly at every pixel.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    let draw_world = DrawWorld
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate)
        .before(bevy::asset::AssetEventSystems);
    app.add_plugins((egui, input::plugin, keyboard::plugin, shutdown::plugin))
        .add_plugins((appearance::plugin, ground::plugin, creatures::plugin))
        .configure_sets(PostUpdate, draw_world)
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, (play, set_sleep_time).chain());
    // With an input method on, some desktops keep Space and Enter for themselves.
    app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn play(
    mut contexts: EguiContexts,
    mut game: ResMut<GameResource>,
    thread: Res<RunnerThread>,
    mut clipboard: ResMut<EguiClipboard>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    // The context goes with the window, a frame before the app does.
    let Ok(context) = contexts.ctx_mut() else { return };
    thread.desktop.window.get_or_init(|| context.clone());
    let (snapshot, notifications) = std::mem::take(&mut *thread.output());
    game.receive(snapshot, notifications);
    if close_requests.read().count() > 0 {
        game.quit();
    }

    let root = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    for command in game.show(&mut egui::Ui::new(context.clone(), "root".into(), root)) {
        if let (Command::Paste, Ok(mut pasted)) = (&command, thread.desktop.clipboard.lock()) {
            *pasted = clipboard.get_text().unwrap_or_default();
        }
        thread.send(command);
    }
    if game.has_quit || thread.ending.is_requested() {
        thread.ending.request();
        exit.write(AppExit::Success);
    }
}

fn set_sleep_time(game: Res<GameResource>, mut winit: ResMut<WinitSettings>) {
    // Bevy draws a frame whenever the mode changes, so the wait is not counted down.
    let wait = if game.overlay.notices.is_empty() { LONGEST_SLEEP } else { NOTICE_SLEEP };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
