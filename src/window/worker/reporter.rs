//! Writing bulletins, without working out again what hasn't changed.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Bulletin, Followed, Scene, Sight, desk::Desk, playback::Playback};
use crate::{
    grid::{Point, Rect},
    render::{Look, Painter, SPRITE_PIXELS},
    sim::{Card, Report, Serial, Simulation, approximate, grouped},
};

/// A paused world of more creatures than this still isn't asked whether it has settled.
const VAST_WORLD: u32 = 4_000_000;
const REPORT_LIFE: Duration = Duration::from_millis(250);
/// How long a replay may take before the ticks that it passes through are shown.
const QUIET_REPLAY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Reporter {
    sight: Sight,
    pointer: Option<Point>,
    painter: Option<(Look, Painter)>,
    scene: Option<Arc<Scene>>,
    extent: Option<Rect>,
    report: Option<(Instant, Arc<Report>)>,
    followed: Option<(Serial, Followed)>,
    quiet_until: Option<Instant>,
}

impl Reporter {
    pub fn look(&mut self, sight: Sight) {
        (self.sight, self.scene) = (sight, None);
    }

    pub fn point(&mut self, at: Option<Point>) {
        self.pointer = at;
    }

    /// Forgets what was worked out from the world, which has changed.
    pub fn invalidate(&mut self) {
        (self.scene, self.extent) = (None, None);
    }

    /// Keeps a short replay from flickering through the ticks before the one that was asked for.
    pub fn hold_back(&mut self) {
        self.quiet_until = Some(Instant::now() + QUIET_REPLAY);
    }

    pub fn is_holding_back(&self) -> bool {
        self.quiet_until.is_some_and(|until| Instant::now() < until)
    }

    fn scene(&mut self, simulation: &Simulation, glide: f32) -> Arc<Scene> {
        let (Sight { rect, shrink, pixels, look, most_sprites, .. }, about) =
            (self.sight, simulation.about());
        // The overlay draws the grid lines, which then stay a pixel wide.
        let look = Look { grid_lines: false, ..look };
        self.painter.take_if(|(old, painter)| *old != look || painter.about().name != about.name);
        let (_, painter) = self.painter.get_or_insert_with(|| (look, Painter::new(about, look)));
        let paint = || {
            let frame = simulation.draw(rect, shrink, pixels >= SPRITE_PIXELS);
            let (ground, creatures) =
                if frame.creatures.as_ref().is_some_and(|creatures| creatures.len() > most_sprites) {
                    (painter.compose(&frame, pixels), Vec::new())
                } else {
                    (painter.ground(&frame), frame.creatures.unwrap_or_default())
                };
            Arc::new(Scene { view: frame.view, ground, creatures, marks: frame.marks, glide })
        };
        self.scene.get_or_insert_with(paint).clone()
    }

    fn followed(&mut self, simulation: &Simulation) -> Option<Followed> {
        let (serial, followed) = self.followed.as_mut()?;
        if let Followed::Alive(_, card) = followed {
            let sighting =
                simulation.find(*serial).and_then(|at| Some((at, card_of(simulation, at, *serial)?)));
            *followed = match (simulation.journal().fate(), sighting) {
                (None, Some((at, card))) => Followed::Alive(at, card),
                (Some(fate), _) => Followed::Gone(
                    card.clone(),
                    format!(
                        "It {fate} by tick {}.",
                        grouped(simulation.tick() + u32::from(simulation.is_mid_tick()))
                    ),
                ),
                (None, None) => Followed::Gone(card.clone(), "It is no longer in this world.".to_owned()),
            };
        }
        Some(followed.clone())
    }
}

fn card_of(simulation: &Simulation, at: Point, serial: Serial) -> Option<Card> {
    simulation.inspect(at).into_iter().find(|card| card.serial == Some(serial))
}

impl Desk {
    pub(super) fn follow(&mut self, serial: Option<Serial>) {
        self.run.watch(None);
        self.run.watch(serial);
        self.reporter.followed =
            serial.map(|serial| (serial, Followed::Alive(Point::ORIGIN, Card::default())));
    }

    /// Follows the first creature on a square, or the next one there if that is followed already.
    pub(super) fn follow_at(&mut self, at: Option<Point>) {
        let cards = at.map(|at| self.run.simulation().inspect(at)).unwrap_or_default();
        let serials: Vec<_> = cards.iter().filter_map(|card| card.serial).collect();
        let current = self
            .reporter
            .followed
            .as_ref()
            .and_then(|(serial, _)| serials.iter().position(|other| other == serial));
        self.follow(serials.get(current.map_or(0, |index| index + 1)).copied());
    }

    pub(super) fn bulletin(&mut self) -> Bulletin {
        let running = !matches!(self.playback, Playback::Paused);
        let census = self.run.simulation().census();
        let is_askable = self.is_small() || !running && census[0] <= VAST_WORLD.into();
        let settled = is_askable.then(|| self.run.settled());
        let reporter = &mut self.reporter;
        reporter
            .report
            .take_if(|(made, _)| !reporter.sight.wants_report || !running || made.elapsed() > REPORT_LIFE);
        if reporter.sight.wants_report && reporter.report.is_none() {
            reporter.report = Some((Instant::now(), Arc::new(self.run.report())));
        }

        let (run, simulation) = (&self.run, self.run.simulation());
        let mut edit_ticks: Vec<_> = run.edit_ticks().map(approximate).collect();
        edit_ticks.dedup();
        Bulletin {
            tab: self.tab,
            scenario: run.scenario().clone(),
            seed: run.seed(),
            settings: simulation.settings().clone(),
            board: simulation.board(),
            extent: *reporter.extent.get_or_insert_with(|| simulation.extent()),
            scene: reporter.scene(simulation, std::mem::take(&mut self.glide)),
            tick: run.tick().clone(),
            last_tick: run.last_tick(),
            census,
            record: run.record().clone(),
            forsaken: run.forsaken().cloned(),
            edit_ticks,
            settled,
            engine: simulation.engine(),
            report: reporter.report.as_ref().map(|(_, report)| report.clone()),
            stage: simulation.last_stage().map(|stage| (stage, simulation.journal().caption().to_owned())),
            inspected: reporter
                .pointer
                .filter(|&at| simulation.board().contains(at))
                .map(|at| (at, simulation.inspect(at))),
            followed: reporter.followed(simulation),
            running,
            progress: self.playback.progress(run.tick()),
            can_undo: run.can_undo(),
            can_redo: run.can_redo(),
            can_resume: self.autosave.can_resume(),
        }
    }
}
