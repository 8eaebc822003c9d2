//! The command line. It holds no rule of any model.

mod arguments;
mod classic;
#[cfg(windows)]
mod console;
mod identify;
mod list;
mod merge;
mod run;
mod search;
mod search_file;
mod signals;
mod start;
mod sweep;
mod sweep_file;
mod terminal;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use arguments::{Arguments, Task, WindowArgs};
use clap::CommandFactory;

use crate::lab::{Error, Launch, Opener};

/// Does what the process's arguments ask. `opener` is `None` in a build that has no window.
pub fn main(opener: Option<Opener>) -> ExitCode {
    #[cfg(target_os = "linux")]
    signals::block_unwanted();
    let Arguments { command, window } = Arguments::read();
    let outcome = match command {
        None => open_window(&window, opener),
        Some(Task::Run(arguments)) => run::run(&arguments),
        Some(Task::Sweep(arguments)) => sweep::sweep(&arguments),
        Some(Task::Identify(arguments)) => identify::identify(&arguments),
        Some(Task::Search(arguments)) => search::search(&arguments),
        Some(Task::Merge(arguments)) => merge::merge(&arguments),
        Some(Task::Classic { seed, no_window }) => classic::play(seed, opener.is_some() && !no_window),
        Some(Task::List { model }) => list::list(model.as_deref()),
        Some(Task::Completions { shell }) => completions(shell),
    };
    match outcome {
        Err(error) if !error.is_closed_pipe() => {
            terminal::print_error(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn open_window(
    WindowArgs { source, options, language, kiosk }: &WindowArgs,
    opener: Option<Opener>,
) -> Result<(), Error> {
    #[cfg(windows)]
    console::close_if_unshared();
    leave_root_folder();
    options.start_threads()?;
    let welcomes = source.is_none() && kiosk.is_none() && !options.describes_world();
    let (run, lesson) = options.start_playing(source.as_deref(), welcomes)?;
    let opener = opener.ok_or_else(|| {
        let source = source.as_deref().unwrap_or("life");
        Error::refused(format!(
            "this build has no window; try `biotope run {source} --ticks 100`, or build with the `window` feature"
        ))
    })?;
    if let Some(report) = opener(Launch { run, lesson, kiosk: *kiosk, language: language.clone(), welcomes })
        .map_err(Error::refused)?
    {
        terminal::tell(report.to_string().trim_end());
    }
    Ok(())
}

/// macOS starts an app in `/`, where the file chooser would then offer to save.
fn leave_root_folder() {
    let is_at_root = env::current_dir().is_ok_and(|folder| folder.parent().is_none());
    if let Some(home) = env::home_dir().filter(|_| is_at_root && env::args_os().len() == 1) {
        env::set_current_dir(home).ok();
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Error> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "biotope", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
