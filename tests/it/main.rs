//! Tests of the program and of the public API. They are one binary, since each binary links Bevy again.

mod bad_input;
mod board;
mod classic;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "window", target_os = "linux"))]
mod endings;
mod exports;
mod golly;
mod identify;
mod layers;
mod library;
mod program;
mod resuming;
mod run;
mod saves;
#[cfg(unix)]
mod signals;
mod sweeps;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
