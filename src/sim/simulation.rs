//! One world and the schedule that runs it.

use bevy_ecs::prelude::*;
use num_traits::{One, Zero};

use super::{
    About, Audience, Card, Census, Clock, Count, Dice, Edit, Frame, Journal, Model, ModelError, Record,
    Report, Serial, Settings, Settled, Stage, Stop, Texel, schedule,
};
use crate::{
    grid::{Point, Rect, View},
    models::life::pattern::Cells,
};

/// A model's world, with a [`World`] and a [`Schedule`] of its own, so that the window, the command
/// line, sweeps and tests all run the same systems.
pub struct Simulation {
    settings: Settings,
    world: World,
    step: Schedule,
    /// The same systems, a stage at a time. Built when slow motion first needs them.
    stages: Option<Box<[Schedule; 5]>>,
    next_stage: Stage,
}

/// All that a simulation needs to go on exactly as it would have.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub settings: Settings,
    pub tick: Count,
    pub dice: Dice,
    /// What [`Model::snapshot`] wrote.
    pub state: Vec<u8>,
}

impl Simulation {
    /// A new world at `tick`, which is 0 unless a pattern file says otherwise.
    pub fn found(settings: &Settings, seed: u64, cells: &Cells, tick: &Count) -> Result<Self, ModelError> {
        settings.model().check(settings)?;
        let mut simulation = Self::empty(settings, tick, Dice::new(seed));
        settings.model().found(&mut simulation.world, settings, cells)?;
        Ok(simulation)
    }

    pub fn restore(snapshot: &Snapshot) -> Result<Self, ModelError> {
        let Snapshot { settings, tick, dice, state } = snapshot;
        let mut simulation = Self::empty(settings, tick, dice.clone());
        settings.model().restore(&mut simulation.world, settings, state)?;
        Ok(simulation)
    }

    fn empty(settings: &Settings, tick: &Count, dice: Dice) -> Self {
        let mut world = World::new();
        world.insert_resource(Clock { tick: tick.clone(), ..Clock::default() });
        world.insert_resource(dice);
        world.init_resource::<Journal>();
        let step = schedule::step(settings.model(), &Stage::ALL);
        Self { settings: settings.clone(), world, step, stages: None, next_stage: Stage::Move }
    }

    /// The state, after finishing a half-stepped tick.
    pub fn snapshot(&mut self) -> Result<Snapshot, ModelError> {
        self.finish_tick()?;
        Ok(Snapshot {
            settings: self.settings.clone(),
            tick: self.tick().clone(),
            dice: self.world.resource::<Dice>().clone(),
            state: self.model().snapshot(&self.world),
        })
    }

    /// Runs so many ticks, of which a half-stepped one is the first. A stop ends it at a whole tick.
    pub fn advance(&mut self, ticks: &Count, stop: &Stop) -> Result<(), ModelError> {
        if ticks.is_zero() {
            return Ok(());
        }
        self.begin(ticks, stop);
        self.set_slow_motion(false);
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
                self.turn_page();
            }
            self.step.run(&mut self.world);
        }
    }

    /// Runs one stage, with everything that happens in it marked.
    pub fn step_stage(&mut self) -> Result<(), ModelError> {
        self.begin(&Count::one(), &Stop::default());
        self.set_slow_motion(true);
        self.turn_page();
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

    /// Applies an edit, after finishing a half-stepped tick. One that fails changes nothing.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), ModelError> {
        self.finish_tick()?;
        self.turn_page();
        if let Edit::Set { key, value } = edit {
            return self.set(key, value);
        }
        let dice = self.world.resource::<Dice>().clone();
        self.model().edit(&mut self.world, edit).inspect_err(|_| self.world.insert_resource(dice))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), ModelError> {
        if !self.settings.declaration(key)?.live {
            return Err(ModelError(format!("`{key}` only shapes the start of a run; restart to change it")));
        }
        let mut snapshot = self.snapshot()?;
        snapshot.settings.set(key, value)?;
        let mut changed = Self::restore(&snapshot)?;
        if self.journal().audience != Audience::Nobody {
            changed.watch(self.journal().followed);
        }
        *self = changed;
        Ok(())
    }

    fn begin(&mut self, ticks: &Count, stop: &Stop) {
        let mut clock = self.world.resource_mut::<Clock>();
        clock.due.clone_from(ticks);
        clock.stop = stop.clone();
    }

    fn turn_page(&mut self) {
        self.world.resource_mut::<Journal>().turn_page();
        // No `App` does this for us, and removal messages would pile up.
        self.world.clear_trackers();
    }

    fn run_stage(&mut self) {
        let model = self.model();
        let stages = self
            .stages
            .get_or_insert_with(|| Box::new(Stage::ALL.map(|stage| schedule::step(model, &[stage]))));
        stages[self.next_stage as usize].run(&mut self.world);
        self.next_stage = self.next_stage.next();
    }

    fn set_slow_motion(&mut self, slow: bool) {
        let audience = &mut self.world.resource_mut::<Journal>().into_inner().audience;
        if slow {
            *audience = Audience::SlowMotion;
        } else if *audience == Audience::SlowMotion {
            *audience = Audience::Player;
        }
    }

    /// Says that a player is watching, and which creature if any.
    pub fn watch(&mut self, followed: Option<Serial>) {
        let mut journal = self.world.resource_mut::<Journal>();
        if journal.followed != followed {
            (journal.followed, journal.fate) = (followed, None);
        }
        if journal.audience == Audience::Nobody {
            journal.audience = Audience::Player;
            self.model().welcome_player(&mut self.world);
        }
    }
}

/// Looking, which changes nothing about the run.
impl Simulation {
    pub fn model(&self) -> &'static dyn Model {
        self.settings.model()
    }

    pub fn about(&self) -> &'static About {
        self.model().about()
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

    /// The stage that slow motion has just run.
    pub fn last_stage(&self) -> Option<Stage> {
        let last = Stage::ALL.into_iter().find(|stage| stage.next() == self.next_stage);
        last.filter(|_| self.journal().audience == Audience::SlowMotion)
    }

    pub fn journal(&self) -> &Journal {
        self.world.resource()
    }

    pub fn census(&self) -> Census {
        self.model().census(&self.world)
    }

    pub fn settled(&mut self) -> Option<Settled> {
        if self.is_mid_tick() { None } else { self.model().settled(&mut self.world) }
    }

    /// See [`Model::board`].
    pub fn board(&self) -> Rect {
        self.model().board(&self.world)
    }

    /// See [`Model::extent`].
    pub fn extent(&self) -> Rect {
        self.model().extent(&self.world)
    }

    /// Draws the part of `rect` that is on the board, with `2^shrink` squares to a texel's side.
    /// Creatures are listed if `sprites` are asked for and the view isn't shrunk.
    pub fn draw(&self, rect: Rect, shrink: u32, sprites: bool) -> Frame {
        let view = View::covering(rect.intersection(self.board()), shrink);
        let in_view = view.rect();
        let mut frame = Frame {
            view,
            ground: vec![Texel::default(); view.texels()],
            creatures: (sprites && shrink == 0).then(Vec::new),
            marks: self
                .journal()
                .marks
                .iter()
                .filter(|mark| in_view.contains(mark.at.into()))
                .copied()
                .collect(),
        };
        if view.texels() > 0 {
            self.model().draw(&self.world, &mut frame);
        }
        frame
    }

    pub fn inspect(&self, at: Point) -> Vec<Card> {
        if self.board().contains(at) { self.model().inspect(&self.world, at) } else { Vec::new() }
    }

    pub fn find(&self, serial: Serial) -> Option<Point> {
        self.model().find(&self.world, serial)
    }

    /// The closing report, from a record that may reach into the future.
    pub fn report(&mut self, record: &Record) -> Report {
        let settled = self.settled();
        let mut report = self.model().report(&self.world, &record.through(self.tick()));
        let heading = format!("{}, tick {}", self.about().title, super::grouped(self.tick()));
        let status = settled.map(|settled| ("Status", settled.to_string()));
        report.facts.splice(..0, [("World", heading)].into_iter().chain(status));
        report
    }

    pub fn engine(&self) -> Option<&'static str> {
        self.model().engine(&self.world)
    }

    /// See [`Model::cells`].
    pub fn cells(&self, within: Option<Rect>) -> Result<Cells, ModelError> {
        self.model().cells(&self.world, within)
    }

    /// Asks the world a question that only its own model knows how to put.
    pub fn look<T>(&self, question: impl FnOnce(&World) -> T) -> T {
        question(&self.world)
    }

    /// For tests that lay a world out by hand.
    #[cfg(test)]
    pub fn world(&mut self) -> &mut World {
        &mut self.world
    }
}
