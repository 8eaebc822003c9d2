//! The whole step: one schedule of five chained stages.

use std::sync::Arc;

use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{Clock, occupants::follow_moves};

/// One pass through the five stages. A tick takes one pass, or as many as the model asks for.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

/// A part of a tick. Each finishes for everyone before the next starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Creatures change squares.
    #[default]
    Move,
    /// Creatures eat what they have reached.
    Feed,
    /// Rivals hurt each other.
    Fight,
    /// The young are born.
    Breed,
    /// The starved, the old and the sick leave the world.
    Die,
}

impl Stage {
    pub(crate) const ALL: [Self; 5] = [Self::Move, Self::Feed, Self::Fight, Self::Breed, Self::Die];

    /// The stage after this one, which after `Die` is the next pass's `Move`.
    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Systems that run in the order listed. A schedule takes its systems, so these make new ones for each.
#[derive(Clone, Default)]
pub(super) struct SystemList(Vec<Arc<dyn Fn() -> ScheduleConfigs<ScheduleSystem> + Send + Sync>>);

impl SystemList {
    pub fn push<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) {
        self.0.push(Arc::new(move || systems.clone().chain()));
    }

    fn build(&self) -> impl Iterator<Item = ScheduleConfigs<ScheduleSystem>> {
        self.0.iter().map(|build| build())
    }
}

/// A model's systems.
#[derive(Clone, Default)]
pub(super) struct Rulebook {
    /// What must happen before Move, whichever stages are replaced.
    pub before: SystemList,
    pub stages: [SystemList; 5],
    /// What must happen after Die.
    pub after: SystemList,
}

impl Rulebook {
    pub fn has_systems(&self, stage: Stage) -> bool {
        !self.stages[stage as usize].0.is_empty()
    }

    /// Builds [`Step`] for `stages`: all five to play, or one for slow motion.
    ///
    /// With `follows_moves`, the index of squares is brought up to date after each stage.
    pub fn schedule(&self, stages: &[Stage], follows_moves: bool) -> Schedule {
        let mut systems = Vec::new();
        for &stage in stages {
            let own = &self.stages[stage as usize];
            systems.extend(self.before.build().filter(|_| stage == Stage::Move));
            systems.extend(own.build().map(|systems| systems.run_if(is_mid_tick)));
            systems.extend((follows_moves && self.has_systems(stage)).then(|| follow_moves.into_configs()));
            if stage == Stage::Die {
                systems.extend(self.after.build().map(|systems| systems.run_if(is_mid_tick)));
                systems.push(finish_pass.into_configs());
            }
        }

        let mut schedule = Schedule::new(Step);
        // Each system needs the one before it, so threads would only add overhead.
        schedule.set_executor(SingleThreadedExecutor::new());
        // An order left to chance would keep a seed from repeating its run.
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        });
        if let Some(chain) = systems.into_iter().reduce(|earlier, later| (earlier, later).chain()) {
            schedule.add_systems(chain);
        }
        schedule
    }
}

fn is_mid_tick(clock: Res<Clock>) -> bool {
    clock.is_mid_tick()
}

fn finish_pass(mut clock: ResMut<Clock>) {
    clock.finish_pass();
}
