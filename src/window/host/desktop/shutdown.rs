//! Autosaving when the program is ended from outside: by a signal, by Cmd+Q, or by the loss of its display.

use std::{cell::OnceCell, io::Write};

use bevy::prelude::*;

use super::thread::RunnerThread;

thread_local! {
    /// When the X server goes, Xlib calls C's `exit`, which still drops the thread-locals of its thread.
    static AT_EXIT: OnceCell<CloseOnDrop> = const { OnceCell::new() };
}

#[derive(Resource)]
struct CloseOnDrop(RunnerThread);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        // An ordinary ending closes the runner, and reports on it, once the window has gone.
        if !self.0.ending.is_requested()
            && let Err(error) = self.0.close()
        {
            writeln!(std::io::stderr(), "error: {error}").ok();
        }
    }
}

pub fn plugin(app: &mut App) {
    let thread = app.world().resource::<RunnerThread>().clone();
    // On macOS, Cmd+Q never returns from `App::run`, but Bevy drops the app's resources first.
    app.insert_resource(CloseOnDrop(thread.clone())).add_systems(Update, watch_for_exit);
    // Ctrl+C, SIGTERM and SIGHUP. The handler has a thread of its own, so even a stuck window is autosaved.
    let on_signal = move || {
        thread.ending.request();
        thread.desktop.wake();
        thread.close().ok();
    };
    if let Err(error) = ctrlc::set_handler(on_signal) {
        error!("a signal would end the window without an autosave: {error}");
    }
}

/// Thread-locals are dropped latest first, so this one is set after those of the window and its event loop.
fn watch_for_exit(thread: Res<RunnerThread>, _main_thread: bevy::ecs::system::NonSendMarker) {
    AT_EXIT.with(|cell| {
        cell.get_or_init(|| CloseOnDrop(thread.clone()));
    });
}
