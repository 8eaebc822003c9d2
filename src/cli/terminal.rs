//! What goes to standard error: notes, warnings, errors and the progress bar.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::lab::Error;

/// Prints a line on standard error. Unlike `eprintln!`, it doesn't panic if that is closed.
pub fn tell(line: impl Display) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}

pub fn warn(warning: impl Display) {
    tell(format_args!("warning: {warning}"));
}

pub fn print_error(error: &Error) {
    tell(format_args!("error: {error}"));
}

pub fn note_seed(seed: u64) {
    tell(format_args!("note: drew seed {seed}; give it as --seed to repeat this"));
}

/// A bar with the time left, on standard error if that is a terminal. It is cleared when dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// Counts `length` of `units`. With no length, it only shows that work goes on.
    pub fn new(length: Option<u64>, units: &'static str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let (bar, template) = match length {
                Some(length) => {
                    (ProgressBar::new(length), "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left")
                }
                None => (ProgressBar::no_length(), "{spinner} {msg} {elapsed}"),
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let bar = bar.with_style(style).with_message(units).with_finish(ProgressFinish::AndClear);
            bar.enable_steady_tick(Duration::from_millis(100));
            bar
        }))
    }

    pub fn is_shown(&self) -> bool {
        self.0.is_some()
    }

    pub fn set_done(&self, done: u64) {
        self.0.iter().for_each(|bar| bar.set_position(done));
    }

    /// Standard output, with the bar taken off the screen for each write if they share it.
    pub fn standard_output(&self) -> impl Write + use<> {
        StandardOutput(self.0.as_ref().filter(|_| io::stdout().is_terminal()).map(ProgressBar::downgrade))
    }
}

struct StandardOutput(Option<indicatif::WeakProgressBar>);

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Standard output holds back an unfinished line, so the bar never lands in the middle of one.
        let write = || io::stdout().write_all(bytes).map(|()| bytes.len());
        match self.0.as_ref().and_then(indicatif::WeakProgressBar::upgrade) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
