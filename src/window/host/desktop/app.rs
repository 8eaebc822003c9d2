//! Building and running the Bevy app, and passing commands and snapshots between the game and the runner.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    window::{WindowCloseRequested, WindowResizeConstraints},
};
use bevy_egui::{EguiClipboard, EguiContexts, EguiPrimaryContextPass};

use super::{
    fonts, keyboard, monitor,
    platform::Desktop,
    requirements, shutdown,
    thread::{Closing, RunnerThread},
};
use crate::{
    lab::Launch,
    text::{self, Language},
    window::{
        host::{plugin as shared, screen::GameResource},
        overlay::{Game, Overlay},
        runner::{Command, Folders, Runner, panic_message},
    },
};

/// Shows the window until it is closed, and returns the closing report of a run that was played.
pub fn open(launch: Launch) -> Closing {
    // The game sets this thread's language, and what the terminal prints afterwards is in English.
    text::in_language(Language::English, || show(launch))
}

fn show(Launch { run, lesson, kiosk, language, welcomes }: Launch) -> Closing {
    let mut app = requirements::checked(create_app)?;
    let (requested_language, folders) = match kiosk {
        Some(_) => (Some(Language::English), Folders::default()),
        None => (language.as_deref().and_then(Language::from_code), Desktop::folders()),
    };
    let desktop = Desktop { requested_language, ..Desktop::default() };
    let (mut runner, preferences) = Runner::new(run, Box::new(desktop.clone()), folders);
    lesson.into_iter().for_each(|lesson| runner.open_lesson(lesson));
    let snapshot = runner.snapshot().ok_or("the world can't be shown")?;
    let thread = RunnerThread::spawn(runner, desktop)?;

    let mut game = Game::new(snapshot, preferences, kiosk.map_or_else(Overlay::default, Overlay::kiosk));
    game.overlay.welcome = welcomes.then(default);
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
    let plugins = shared::bevy_plugins(window).disable::<TerminalCtrlCHandlerPlugin>();
    #[cfg(target_os = "linux")]
    let plugins = {
        use bevy::render::RenderPlugin;
        super::system::silence_wayland_probe();
        plugins.disable::<RenderPlugin>().add_after::<RenderPlugin>(super::graphics::VulkanOrOpenGl)
    };
    let mut app = App::new();
    app.add_plugins(plugins);
    app
}

fn plugin(app: &mut App) {
    app.add_plugins((shared::plugin, fonts::plugin, keyboard::plugin, monitor::plugin, shutdown::plugin))
        .add_systems(EguiPrimaryContextPass, play);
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
    let output = std::mem::take(&mut *thread.output());
    game.receive(output);
    if close_requests.read().count() > 0 {
        game.quit();
    }

    for command in game.show(&mut shared::root_ui(context)) {
        if let (Command::Paste | Command::PasteCells, Ok(mut pasted)) =
            (&command, thread.desktop.clipboard.lock())
        {
            *pasted = clipboard.get_text().unwrap_or_default();
        }
        thread.send(command);
    }
    if game.has_quit || thread.ending.is_requested() {
        thread.ending.request();
        exit.write(AppExit::Success);
    }
}
