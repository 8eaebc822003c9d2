//! The thread that pumps the runner, so that a long step never freezes the window.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;

use super::platform::Desktop;
use crate::{
    sim::{Report, Stop},
    window::runner::{Command, Interrupts, Output, Runner},
};

/// Deep quadtrees recurse further than a default thread allows.
const STACK_BYTES: usize = 16 << 20;
/// How long the runner works between looks at its commands.
const PUMP_TIME: Duration = Duration::from_millis(10);
/// The same while a snapshot waits and no job runs, so that the next is ready soon after the window takes it.
const SHORT_PUMP_TIME: Duration = Duration::from_millis(2);

/// The closing report, or why the work couldn't be saved.
pub type Closing = Result<Option<Report>, String>;

/// A handle on the thread. Its clones share it.
#[derive(Clone, Resource)]
pub struct RunnerThread {
    /// `None` asks the thread to close the runner.
    commands: Sender<Option<Command>>,
    interrupts: Interrupts,
    output: Arc<Mutex<Output>>,
    closing: Arc<OnceLock<Closing>>,
    /// Requested once the window is to end.
    pub ending: Stop,
    pub desktop: Desktop,
}

impl RunnerThread {
    pub fn spawn(runner: Runner, desktop: Desktop) -> Result<Self, String> {
        let (commands, inbox) = mpsc::channel();
        let (output, closing, ending) = Default::default();
        let handle = Self { commands, interrupts: runner.interrupts(), output, closing, ending, desktop };
        let shared = handle.clone();
        let builder = thread::Builder::new().name("runner".to_owned()).stack_size(STACK_BYTES);
        super::system::keep_freed_memory();
        let spawned = builder.spawn(move || {
            super::system::lower_priority();
            let work = std::panic::AssertUnwindSafe(|| shared.pump_until_closed(runner, &inbox));
            let closing =
                std::panic::catch_unwind(work).unwrap_or_else(|_| Err("the simulation failed".into()));
            shared.closing.set(closing).ok();
        });
        spawned.map(|_| handle).map_err(|error| format!("the simulation can't start: {error}"))
    }

    fn pump_until_closed(&self, mut runner: Runner, inbox: &Receiver<Option<Command>>) -> Closing {
        let mut pump_time = PUMP_TIME;
        loop {
            let first = inbox.recv_timeout(runner.idle_time().unwrap_or(Duration::MAX)).ok();
            for command in first.into_iter().chain(inbox.try_iter()) {
                match command {
                    Some(command) => runner.send(command),
                    None => return runner.close().map_err(|error| error.to_string()),
                }
            }
            runner.pump(Instant::now() + pump_time);

            let unread_jobs = self.output().snapshot.as_ref().map(|unread| unread.jobs.len());
            pump_time = if unread_jobs == Some(0) { SHORT_PUMP_TIME } else { PUMP_TIME };
            if let Some(output) = runner.output(unread_jobs.is_some()) {
                self.output().add(output);
                self.desktop.wake();
            }
        }
    }

    /// The latest snapshot and all the notifications, until the window takes them.
    pub fn output(&self) -> MutexGuard<'_, Output> {
        self.output.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, command: Command) {
        if matches!(command, Command::Cancel | Command::Quit) {
            self.interrupts.cancel.request();
        }
        let is_urgent = !matches!(command, Command::Inspect(_));
        // This only fails once the runner has closed.
        self.commands.send(Some(command)).ok();
        if is_urgent {
            self.interrupts.command_waiting.request();
        }
    }

    /// Ends the window, and waits for the runner to autosave and close. Any thread may call it, and more than once.
    pub fn close(&self) -> Closing {
        self.ending.request();
        self.interrupts.cancel.request();
        self.commands.send(None).ok();
        self.interrupts.command_waiting.request();
        self.closing.wait().clone()
    }
}
