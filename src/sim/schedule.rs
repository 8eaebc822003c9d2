//! The whole step: one schedule of five chained stages.

use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};

use super::Model;

/// One pass through the five stages. A tick takes one pass, or as many as the model needs.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

/// A part of [`Step`]. Each finishes for everyone before the next starts.
#[derive(SystemSet, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Creatures change squares.
    #[default]
    Move,
    /// Creatures eat what they have reached.
    Feed,
    /// Rivals on one square hurt each other.
    Fight,
    /// The young are born.
    Breed,
    /// The starved, the old and the sick leave the world.
    Die,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Move, Self::Feed, Self::Fight, Self::Breed, Self::Die];

    /// The stage after this one, which after `Die` is the next pass's `Move`.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Builds [`Step`] from a model's systems for `stages`: all five to play, or one for slow motion.
pub(super) fn step(model: &dyn Model, stages: &[Stage]) -> Schedule {
    let mut schedule = Schedule::new(Step);
    schedule
        // Each system needs the one before it, so threads would only add overhead.
        .set_executor(SingleThreadedExecutor::new())
        // An order left to chance would keep a seed from repeating its run.
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        })
        .configure_sets((Stage::Move, Stage::Feed, Stage::Fight, Stage::Breed, Stage::Die).chain());
    for &stage in stages {
        if let Some(systems) = model.systems(stage) {
            schedule.add_systems(systems.in_set(stage));
        }
    }
    schedule
}
