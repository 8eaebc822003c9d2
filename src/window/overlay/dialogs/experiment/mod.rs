//! Planning and running a sweep of the world in view, with no commands to type.

mod plan;
mod results;

use std::{path::Path, sync::Arc, time::Instant};

use bevy_egui::egui::{ProgressBar, Ui};

use self::{plan::Plan, results::Results};
use crate::{
    lab::{Error, Row, Sweep},
    text::{self, tr},
    window::{
        overlay::{
            Dialog, GameView,
            widgets::{self, section},
        },
        runner::{Command, JobKind, Source},
    },
};

const PLAN_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Experiment {
    plan: Option<Plan>,
    results: Option<Results>,
    began: Option<Instant>,
    problem: Option<String>,
}

impl Experiment {
    pub fn start(&mut self, sweep: Arc<Sweep>) {
        (self.results, self.began, self.problem) = (Some(Results::new(sweep)), Some(Instant::now()), None);
    }

    pub fn add(&mut self, row: Result<Row, String>) {
        match (row, &mut self.results) {
            (Ok(row), Some(results)) => results.add(row),
            (row, _) => self.problem = row.err(),
        }
    }

    pub fn export(&self, path: &Path, decimal_comma: bool) -> Result<(), Error> {
        self.results.as_ref().map_or(Ok(()), |results| results.export(path, decimal_comma))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(PLAN_WIDTH);
                self.controls(ui, view);
            });
            ui.add_space(14.0);
            ui.vertical(|ui| {
                let Some(results) = &mut self.results else {
                    ui.add_space(150.0);
                    let hint = tr!("experiment-hint");
                    ui.vertical_centered(|ui| ui.weak(hint));
                    return ui.add_space(230.0);
                };
                if let Some((scenario, seed)) = results.show(ui, view.art.look) {
                    view.requests.ask(Command::Open(Source::Scenario(Box::new(scenario), seed)));
                    view.requests.ask(Command::Toggle);
                    // Asked for again, the dialog closes and uncovers the run.
                    view.requests.ask(Dialog::Experiment);
                }
            });
        });
    }

    fn controls(&mut self, ui: &mut Ui, view: &mut GameView) {
        let (settings, title) = (&view.snapshot.settings, &view.snapshot.scenario.title);
        let is_running = view.snapshot.jobs.iter().any(|(kind, _)| *kind == JobKind::Sweep);
        let line = tr!("experiment-about", title = text::preset_title(title));
        ui.label(widgets::minor(line).weak());
        self.plan.take_if(|plan| plan.model != settings.model().name);
        let plan = self.plan.get_or_insert_with(|| Plan::new(settings));
        widgets::enabled_if(ui, !is_running, |ui| plan.show(ui, settings));
        ui.add_space(8.0);

        if let (true, Some(began), Some(results)) = (is_running, self.began, &self.results) {
            let (done, all) = results.progress();
            let left = began.elapsed().as_secs_f32() * (all - done) as f32 / done.max(1) as f32;
            let text = tr!("experiment-progress", done = done, all = all, seconds = left.round());
            ui.add(ProgressBar::new(done as f32 / all as f32).text(text).corner_radius(5));
            view.button_row(ui, [(tr!("cancel"), tr!("experiment-cancel"), Command::Sweep(None))]);
        } else if widgets::primary(
            ui,
            tr!("experiment-start"),
            ui.available_width(),
            tr!("experiment-start.tip"),
        ) {
            match plan.sweep(view) {
                Ok(sweep) => view.requests.ask(Command::Sweep(Some(Arc::new(sweep)))),
                Err(error) => self.problem = Some(error.to_string()),
            }
        }
        self.problem.as_ref().inspect(|problem| widgets::problem(ui, problem));

        if self.results.as_ref().is_some_and(|results| results.progress().0 > 0) {
            section(ui, tr!("file-export"), |_| {});
            let table = (tr!("experiment-table"), tr!("experiment-table.tip"), Dialog::WriteResults("csv"));
            view.button_row(
                ui,
                [table, (tr!("experiment-chart"), tr!("experiment-chart.tip"), Dialog::WriteResults("svg"))],
            );
        }
    }
}
