//! Making snapshots, without working out again what hasn't changed.

use std::{sync::Arc, time::Duration};

use web_time::Instant;

use super::{Followed, JobKind, RunnerMessage, Session, Snapshot, scene::ScenePainter, tab_of};
use crate::{
    export::edit_labels,
    grid::{Point, Rect},
    lab::Hunt,
    models::reef::FoodWeb,
    sim::{Report, Serial, Simulation, approximate},
    text,
};

/// A paused world of more creatures than this still isn't asked whether it has settled.
const VAST_WORLD: u32 = 4_000_000;
/// How often the report of a running world is renewed.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Observer {
    pub inspected: Option<Point>,
    scenes: ScenePainter,
    extent: Option<Rect>,
    report: Option<(Instant, Arc<Report>)>,
}

impl Observer {
    pub fn snapshot(
        &mut self,
        session: &mut Session,
        running: bool,
        jobs: Vec<(JobKind, Option<f32>)>,
    ) -> Snapshot {
        if let Some(glide) = session.redraw.take() {
            self.scenes.outdate(session.run.simulation(), session.revision, glide);
            self.extent = None;
        }
        let census = session.run.simulation().census();
        let is_askable = session.is_small() || !running && census[0] <= VAST_WORLD.into();
        let settled = is_askable.then(|| session.run.settled());
        self.report.take_if(|(made, _)| !running || made.elapsed() > REPORT_INTERVAL);
        let report = session.viewport.wants_report.then(|| {
            self.report.get_or_insert_with(|| (Instant::now(), Arc::new(session.run.report()))).1.clone()
        });

        let (run, simulation) = (&session.run, session.run.simulation());
        let inspected = self.inspected.filter(|&at| simulation.board().contains(at));
        let extent = *self.extent.get_or_insert_with(|| simulation.extent());
        let web = FoodWeb::of(simulation.settings());
        let followed = web.as_ref().zip(session.followed.as_ref());
        let relatives = followed.map(|(web, (serial, _))| web.relatives(simulation, *serial));
        Snapshot {
            tab: tab_of(run),
            scenario: run.scenario().clone(),
            is_cleared: run.is_cleared(),
            has_lost_credits: run.has_lost_credits(),
            revision: session.revision,
            seed: run.seed(),
            settings: simulation.settings().clone(),
            board: simulation.board(),
            extent,
            scene: self.scenes.scene(simulation, extent, session.viewport.at_tick(approximate(run.tick()))),
            tick: run.tick().clone(),
            last_tick: run.last_tick(),
            census,
            record: run.record().clone(),
            what_if: run.what_if().cloned(),
            edits: edit_labels(run),
            settled,
            accelerator: simulation.accelerator(),
            entities: simulation.entities(),
            report,
            survey: web.map(|web| Arc::new(web.survey(simulation))),
            relatives: relatives.unwrap_or_default(),
            hunt: Hunt::of(run),
            twin: session.twin.as_mut().map(|twin| twin.snapshot(session.viewport)),
            stage: simulation.stage_outcome(),
            inspected: inspected.map(|at| (at, simulation.inspect(at))),
            followed: session
                .followed
                .as_mut()
                .map(|(serial, followed)| track(simulation, *serial, followed)),
            identified: session.identified.clone(),
            forecast: session.forecast.clone(),
            showcase: session.showcase.as_ref().map(|showcase| showcase.pictures.clone()).unwrap_or_default(),
            lesson: session.lessons.of(run).cloned(),
            lessons: session.lessons.records.entries.clone(),
            running,
            jobs,
            can_undo: run.can_undo(),
            can_redo: run.can_redo(),
            can_share: session.platform.address().is_some(),
            autosave_failure: session.autosaves.failure.clone(),
        }
    }
}

/// Brings what is known of a followed creature up to date, and returns it.
fn track(simulation: &Simulation, serial: Serial, followed: &mut Followed) -> Followed {
    if let Followed::Alive(_, card) = followed {
        let seen = simulation.find_card(serial).map(|(at, card)| Followed::Alive(at, card));
        let gone = |message: RunnerMessage| Followed::Gone(card.clone(), text::say(message));
        let tick = (simulation.tick() + u32::from(simulation.is_mid_tick())).to_string();
        *followed = match simulation.journal().cause_of_death() {
            Some(cause) => gone(RunnerMessage::Died { cause: cause.to_string(), tick }),
            None => seen.unwrap_or_else(|| gone(RunnerMessage::Vanished)),
        };
    }
    followed.clone()
}
