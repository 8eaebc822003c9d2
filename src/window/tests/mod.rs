//! Tests of the runner, and of the game played through its real widgets with no display or thread.

mod autosaves;
mod editing;
mod files;
mod first_screen;
mod languages;
mod looking;
mod platform;
mod player;
mod playing;
mod runner;
mod welcome;
