//! Planning and running a sweep of the world in view, with no commands to type.

mod chart;
mod plan;

use std::sync::Arc;

use bevy_egui::egui::{Align, Layout, ProgressBar, Ui};
use web_time::Instant;

use self::plan::Plan;
use crate::{
    lab::{Row, Sweep},
    text::{self, tr},
    window::{
        overlay::{
            Dialog, Document, GameView,
            plots::{PlotFormat, PlotKind, Results},
            widgets::{self, section},
        },
        runner::{Command, JobKind, Source},
    },
};

const PLAN_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Experiment {
    plan: Option<Plan>,
    pub results: Option<Results>,
    /// How many runs have been picked to watch.
    picks: usize,
    began: Option<Instant>,
    problem: Option<String>,
}

impl Experiment {
    pub fn start(&mut self, sweep: Arc<Sweep>) {
        self.results = Some(Results::new(sweep, self.results.as_ref()));
        (self.began, self.problem) = (Some(Instant::now()), None);
    }

    pub fn add(&mut self, rows: Result<Vec<Row>, String>) {
        match (rows, &mut self.results) {
            (Ok(rows), Some(results)) => rows.into_iter().for_each(|row| results.add(row)),
            (rows, _) => self.problem = rows.err(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        let is_narrow = ui.available_width() < 2.0 * PLAN_WIDTH;
        let layout = if is_narrow { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Min) };
        ui.with_layout(layout, |ui| {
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
                if let Some(run) = chart::show(ui, view, results, self.picks) {
                    let (scenario, seed) = results.sweep.scenario_and_seed(run);
                    self.picks += 1;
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
        let is_running = view.snapshot.has_job(JobKind::Sweep);
        let line = tr!("experiment-about", title = text::preset_title(title));
        ui.label(widgets::minor(line).weak());
        self.plan.take_if(|plan| !plan.suits(settings));
        let plan = self.plan.get_or_insert_with(|| Plan::new(settings));
        widgets::enabled_if(ui, !is_running, |ui| plan.show(ui, settings));
        ui.add_space(8.0);

        if let (true, Some(began), Some(results)) = (is_running, self.began, &self.results) {
            let (done, all) = (results.rows.len(), results.sweep.len());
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

        if self.results.as_ref().is_some_and(|results| !results.rows.is_empty()) {
            section(ui, tr!("file-export"), |_| {});
            let table =
                (tr!("experiment-table"), tr!("experiment-table.tip"), Dialog::WriteDocument(Document::Runs));
            let chart = Dialog::WriteDocument(Document::Plot(PlotKind::Experiment, PlotFormat::Svg));
            view.button_row(ui, [table, (tr!("experiment-chart"), tr!("experiment-chart.tip"), chart)]);
        }
    }
}
