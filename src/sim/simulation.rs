//! One world, the schedule that runs it, and handing it between entities and arrays.

use bevy_ecs::prelude::*;
use num_traits::{One, Zero};

use super::{
    Accelerator, Area, Audience, Clock, Count, Dice, Engine, Journal, Kind, Model, ModelError, Occupants,
    Serial, Settings, Stage, Stop, Storage, Value,
};

/// A model's world, with a [`World`] and a [`Schedule`] of its own, so that the window, the command
/// line, sweeps and tests all run the same systems.
pub struct Simulation {
    pub(super) settings: Settings,
    pub(super) world: World,
    /// Built when the entities first run a tick.
    step: Option<Schedule>,
    /// The same systems, a stage at a time. Built when slow motion first needs them.
    stages: Option<Box<[Schedule; 5]>>,
    pub(super) next_stage: Stage,
    /// Whether so many ticks are coming that arrays should run them, even for a player.
    is_hurried: bool,
    /// In slow motion on a board that arrays play, the state before this tick. Arrays run the whole tick again
    /// from there sooner than entities would finish it.
    tick_start: Option<State>,
}

/// All that a simulation needs to go on exactly as it would have.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub settings: Settings,
    pub tick: Count,
    pub dice: Dice,
    /// What the model's [`Storage::save`] wrote.
    pub world: Vec<u8>,
}

impl Simulation {
    /// A new world at tick 0.
    pub fn start(settings: &Settings, seed: u64) -> Result<Self, ModelError> {
        Self::start_with(settings, seed, &Count::ZERO, |_| {})
    }

    /// A new world at `tick`. `prepare` can leave resources in it for the model to start from.
    pub fn start_with(
        settings: &Settings,
        seed: u64,
        tick: &Count,
        prepare: impl FnOnce(&mut World),
    ) -> Result<Self, ModelError> {
        settings.checks().check()?;
        let engine = engine_for(settings, Audience::Nobody);
        let mut simulation = Self::empty(settings, tick, Dice::new(seed), engine);
        prepare(&mut simulation.world);
        (simulation.storage().start)(&mut simulation.world)?;
        let board = Area(settings.size().map(Into::into).unwrap_or_default());
        (settings.model().founding)(&mut simulation.world, board)?;
        Ok(simulation)
    }

    pub fn restore(state: &State) -> Result<Self, ModelError> {
        Self::restore_on(state, engine_for(&state.settings, Audience::Nobody))
    }

    fn restore_on(state: &State, engine: Engine) -> Result<Self, ModelError> {
        let mut simulation = Self::empty(&state.settings, &state.tick, state.dice.clone(), engine);
        (simulation.storage().load)(&mut simulation.world, &state.world)?;
        Ok(simulation)
    }

    fn empty(settings: &Settings, tick: &Count, dice: Dice, engine: Engine) -> Self {
        let (model, mut world) = (settings.model(), World::new());
        world.init_resource::<Clock>();
        world.resource_mut::<Clock>().tick.clone_from(tick);
        world.init_resource::<Journal>();
        world.insert_resource(dice);
        world.insert_resource(engine);
        world.insert_resource(model.accelerator);
        world.insert_resource(model.extras.clone());
        (model.insert_settings)(settings.values(), &mut world);
        // A board that may be unbounded may also be too large to index.
        let is_indexed = engine == Engine::Entities
            && model
                .settings
                .iter()
                .any(|setting| matches!(setting.kind, Kind::Size { unbounded: false, .. }));
        if let Some(size) = settings.size().filter(|_| is_indexed) {
            Occupants::install(&mut world, size);
        }
        let (settings, next_stage) = (settings.clone(), Stage::Move);
        Self { settings, world, step: None, stages: None, next_stage, is_hurried: false, tick_start: None }
    }

    /// The state, after finishing a half-stepped tick.
    pub fn state(&mut self) -> Result<State, ModelError> {
        self.finish_tick()?;
        Ok(State {
            settings: self.settings.clone(),
            tick: self.tick().clone(),
            dice: self.world.resource::<Dice>().clone(),
            world: (self.storage().save)(&self.world),
        })
    }

    /// Runs so many ticks, of which a half-stepped one is the first. A stop ends it at a whole tick.
    pub fn advance(&mut self, ticks: &Count, stop: &Stop) -> Result<(), ModelError> {
        if ticks.is_zero() {
            return Ok(());
        }
        if self.journal().audience == Audience::SlowMotion {
            self.world.resource_mut::<Journal>().audience = Audience::Player;
        }
        if let Some(state) = self.tick_start.take().filter(|_| self.is_mid_tick()) {
            self.hand_over(&state, Engine::Arrays)?;
        }
        self.choose_engine()?;
        self.set_due(ticks, stop);
        while self.next_stage != Stage::Move {
            self.run_stage();
        }
        loop {
            let clock = self.world.resource_mut::<Clock>().into_inner();
            if !clock.mid_tick {
                if clock.due.is_zero() || stop.is_requested() {
                    return clock.failure.take().map_or(Ok(()), Err);
                }
                clock.mid_tick = true;
                self.clear_journal();
            }
            self.run_pass()?;
        }
    }

    /// Runs one stage of the rulebook, with everything that happens in it marked.
    pub fn step_stage(&mut self) -> Result<(), ModelError> {
        self.world.resource_mut::<Journal>().audience = Audience::SlowMotion;
        if !self.is_mid_tick() && engine_for(&self.settings, Audience::Player) == Engine::Arrays {
            let state = self.state()?;
            if *self.world.resource::<Engine>() == Engine::Arrays {
                self.hand_over(&state, Engine::Entities)?;
            }
            self.tick_start = Some(state);
        }
        self.choose_engine()?;
        self.set_due(&Count::one(), &Stop::default());
        self.clear_journal();
        self.world.resource_mut::<Clock>().mid_tick = true;
        self.run_stage();
        if !self.is_mid_tick() {
            self.next_stage = Stage::Move;
        }
        self.world.resource_mut::<Clock>().failure.take().map_or(Ok(()), Err)
    }

    /// Finishes a tick that slow motion has begun.
    pub fn finish_tick(&mut self) -> Result<(), ModelError> {
        if self.is_mid_tick() { self.advance(&Count::one(), &Stop::default()) } else { Ok(()) }
    }

    /// Says that a player is watching, and which creature if any.
    pub fn watch(&mut self, followed: Option<Serial>) -> Result<(), ModelError> {
        let mut journal = self.world.resource_mut::<Journal>();
        if journal.followed != followed {
            (journal.followed, journal.cause_of_death) = (followed, None);
        }
        if journal.audience != Audience::Nobody {
            return Ok(());
        }
        journal.audience = Audience::Player;
        if let Accelerator::Leaping { on_watch, .. } = self.model().accelerator {
            on_watch(&mut self.world);
        }
        self.choose_engine()
    }

    /// Says that nobody is watching, until [`Self::watch`]. The ticks then go to an accelerator, even one at a time.
    pub fn look_away(&mut self) {
        self.world.resource_mut::<Journal>().audience = Audience::Nobody;
    }

    /// Says whether the coming ticks are a leap, which arrays run even while a player watches.
    pub fn set_hurried(&mut self, is_hurried: bool) {
        self.is_hurried = is_hurried;
    }

    /// Between ticks, hands the world to the engine that should run the next one.
    pub fn choose_engine(&mut self) -> Result<(), ModelError> {
        let audience = match self.journal().audience {
            Audience::Player if self.is_hurried => Audience::Nobody,
            audience => audience,
        };
        let engine = engine_for(&self.settings, audience);
        if engine != *self.world.resource::<Engine>() && !self.is_mid_tick() {
            let state = self.state()?;
            self.hand_over(&state, engine)?;
        }
        Ok(())
    }

    fn hand_over(&mut self, state: &State, engine: Engine) -> Result<(), ModelError> {
        let mut next = Self::restore_on(state, engine)?;
        next.world.insert_resource(self.journal().clone());
        *self = Self { is_hurried: self.is_hurried, ..next };
        Ok(())
    }

    fn run_pass(&mut self) -> Result<(), ModelError> {
        let model = self.model();
        if let (Accelerator::Arrays { tick, .. }, Engine::Arrays) = (model.accelerator, self.world.resource())
        {
            let outcome = tick(&mut self.world);
            let mut clock = self.world.resource_mut::<Clock>();
            clock.mid_tick = outcome.is_ok();
            clock.finish_pass();
            return outcome;
        }
        self.step.get_or_insert_with(|| model.schedule(&Stage::ALL)).run(&mut self.world);
        Ok(())
    }

    fn run_stage(&mut self) {
        let model = self.model();
        let stages =
            self.stages.get_or_insert_with(|| Box::new(Stage::ALL.map(|stage| model.schedule(&[stage]))));
        stages[self.next_stage as usize].run(&mut self.world);
        self.next_stage = self.next_stage.next();
    }

    fn set_due(&mut self, ticks: &Count, stop: &Stop) {
        let mut clock = self.world.resource_mut::<Clock>();
        clock.due.clone_from(ticks);
        clock.stop = stop.clone();
    }

    pub(super) fn clear_journal(&mut self) {
        self.world.resource_mut::<Journal>().clear();
        // No `App` does this for us, and removal messages would pile up.
        self.world.clear_trackers();
    }

    fn storage(&self) -> Storage {
        self.model().storage.unwrap_or(Storage::DEFAULT)
    }

    pub fn model(&self) -> &'static Model {
        self.settings.model()
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The last tick that was finished.
    pub fn tick(&self) -> &Count {
        self.world.resource::<Clock>().tick()
    }

    pub fn is_mid_tick(&self) -> bool {
        self.world.resource::<Clock>().is_mid_tick()
    }

    pub fn journal(&self) -> &Journal {
        self.world.resource()
    }

    /// For questions that only the world's own model knows how to ask.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// For tests that lay a world out by hand.
    #[cfg(test)]
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

/// The engine that the `engine` setting gives for an audience.
fn engine_for(settings: &Settings, audience: Audience) -> Engine {
    let Accelerator::Arrays { most_squares_for_entities, .. } = settings.model().accelerator else {
        return Engine::Entities;
    };
    let is_small = || settings.size().is_some_and(|size| size.area() <= most_squares_for_entities);
    match (settings.get("engine"), audience) {
        (_, Audience::SlowMotion) | (Value::Choice("entities"), _) => Engine::Entities,
        (Value::Choice("auto"), Audience::Player) if is_small() => Engine::Entities,
        _ => Engine::Arrays,
    }
}
