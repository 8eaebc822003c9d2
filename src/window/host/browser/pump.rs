//! Pumping the runner in slices between frames, and the calls through which the page gives it work.

use std::{cell::RefCell, time::Duration};

use bevy::winit::{EventLoopProxy, WinitUserEvent};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::{page, platform::Browser};
use crate::{
    limits::SOURCE_BYTES,
    window::runner::{Command, Output, Runner, Source},
};

/// How long the runner works before the page may draw and take input.
const PUMP_TIME: Duration = Duration::from_millis(12);
/// The same for a job, which goes faster for fewer frames.
const JOB_TIME: Duration = Duration::from_millis(80);

thread_local! {
    static PUMP: RefCell<Option<Pump>> = const { RefCell::new(None) };
}

pub struct Pump {
    runner: Runner,
    /// Until the next frame takes it.
    pub output: Output,
    pub browser: Browser,
    window: EventLoopProxy<WinitUserEvent>,
}

impl Pump {
    pub fn start(runner: Runner, browser: Browser, window: EventLoopProxy<WinitUserEvent>) {
        PUMP.set(Some(Self { runner, output: Output::default(), browser, window }));
        page::pump_in(0.0);
    }

    /// Does nothing before the start, or after a panic that left the pump borrowed.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        PUMP.with(|pump| pump.try_borrow_mut().ok()?.as_mut().map(work))
    }

    pub fn send(&mut self, command: Command) {
        self.runner.send(command);
        page::pump_in(0.0);
    }

    /// Has a sleeping window draw a frame.
    pub fn wake(&self) {
        self.window.send_event(WinitUserEvent::WakeUp).ok();
    }
}

#[wasm_bindgen]
pub fn pump() {
    Pump::with(|pump| {
        let time = if pump.runner.has_jobs() { JOB_TIME } else { PUMP_TIME };
        pump.runner.pump_alone(Instant::now() + time);
        if let Some(output) = pump.runner.output(pump.output.snapshot.is_some()) {
            pump.output.add(output);
            pump.wake();
        }
        pump.runner.idle_time().inspect(|idle| page::pump_in(idle.as_secs_f64() * 1000.0));
    });
}

/// A page that is hidden may be closed with no further notice.
#[wasm_bindgen]
pub fn autosave() {
    Pump::with(|pump| pump.runner.autosave(true));
}

/// The page reads no more of a file than this, which is enough to refuse it.
#[wasm_bindgen(js_name = mostBytesRead)]
pub fn most_bytes_read() -> f64 {
    (SOURCE_BYTES + 1) as f64
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    Pump::with(|pump| {
        pump.browser.given().files.push((name.clone(), bytes));
        pump.send(Command::Open(Source::Typed(name)));
    });
}

#[wasm_bindgen(js_name = openAutosave)]
pub fn open_autosave(path: String) {
    Pump::with(|pump| pump.send(Command::Open(Source::Autosave(path.into()))));
}
