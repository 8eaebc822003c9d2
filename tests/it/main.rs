//! Tests of the program and of the public API. They are one binary, since each binary links Bevy again.

mod added_models;
mod bad_input;
mod board;
mod circles;
mod classic;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "window", target_os = "linux"))]
mod endings;
mod exports;
mod golly;
mod golly_cells;
mod identify;
mod layers;
mod library;
mod merging;
mod outcomes;
mod program;
mod released;
mod resuming;
mod rules;
mod run;
mod saves;
mod search;
#[cfg(unix)]
mod signals;
mod species;
mod sweeps;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
