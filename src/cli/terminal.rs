//! What goes to standard error: notes, warnings, errors and the progress bar.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, WeakProgressBar};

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

/// Names a seed that was drawn, and returns it.
pub fn note_seed(seed: u64) -> u64 {
    tell(format_args!("note: drew seed {seed}; give it as --seed to repeat this"));
    seed
}

/// A bar with the time left, on standard error if that is a terminal. It is cleared when dropped.
/// It counts `length` of `units`, or with no length only shows that work goes on.
pub fn progress(length: Option<u64>, units: &'static str) -> ProgressBar {
    let template = match length {
        Some(_) => "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
        None => "{spinner} {msg} {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr());
    let bar = bar.with_style(style).with_message(units).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// Standard output, with the bar taken off the screen for each write if they share it.
pub fn standard_output(bar: &ProgressBar) -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(AboveBar(bar.downgrade())) } else { Box::new(io::stdout()) }
}

struct AboveBar(WeakProgressBar);

impl Write for AboveBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Standard output holds back an unfinished line, so the bar never lands in the middle of one.
        let write = || io::stdout().write_all(bytes).map(|()| bytes.len());
        match self.0.upgrade() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
