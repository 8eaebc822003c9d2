//! Tests of the runner, and of the game played through its real widgets with no display or thread.

mod autosaves;
mod building;
mod comparing;
mod editing;
mod files;
mod first_screen;
mod languages;
mod lessons;
mod looking;
mod platform;
mod player;
mod playing;
mod reef;
mod runner;
mod small_screens;
mod welcome;
