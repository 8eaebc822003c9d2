//! Planning and running a sweep of the world in view, with no commands to type.

mod plan;
mod results;

use std::{path::Path, sync::Arc, time::Instant};

use bevy_egui::egui::{ProgressBar, RichText, Ui};

use self::{plan::Plan, results::Results};
use crate::{
    lab::{Error, Row, Sweep},
    window::{
        overlay::{
            View,
            widgets::{self, section},
        },
        worker::{Errand, Order, Source},
    },
};

const PLAN_WIDTH: f32 = 250.0;

/// What the dialog asks of those around it.
pub enum Wish {
    Export(&'static str),
    /// To get out of the way of the run that was picked.
    Watch,
}

#[derive(Default)]
pub struct Experiment {
    plan: Option<Plan>,
    results: Option<Results>,
    /// Delivers each row, and any failure that ends the sweep.
    errand: Option<(Errand<Result<Row, String>>, Instant)>,
    problem: Option<String>,
}

impl Experiment {
    /// Takes in the rows that have been finished, whether or not the dialog is open.
    pub fn keep_up(&mut self) {
        let (Some((errand, _)), Some(results)) = (&self.errand, &mut self.results) else { return };
        let (deliveries, is_over) = errand.collect();
        for delivery in deliveries {
            match delivery {
                Ok(row) => results.add(row),
                Err(problem) => self.problem = Some(problem),
            }
        }
        self.errand.take_if(|_| is_over);
    }

    pub fn export(&self, path: &Path, decimal_comma: bool) -> Result<(), Error> {
        self.results.as_ref().map_or(Ok(()), |results| results.export(path, decimal_comma))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) -> Option<Wish> {
        let mut wish = None;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(PLAN_WIDTH);
                wish = self.controls(ui, view).map(Wish::Export);
            });
            ui.add_space(14.0);
            ui.vertical(|ui| {
                let Some(results) = &mut self.results else {
                    ui.add_space(150.0);
                    ui.vertical_centered(|ui| ui.weak("Choose what to vary, and press Start.\nThe chart fills in here as the runs finish."));
                    return ui.add_space(230.0);
                };
                if let Some((scenario, seed)) = results.show(ui, view.art.look) {
                    view.requests.ask(Order::Open(Source::Scenario(Box::new(scenario), seed)));
                    view.requests.ask(Order::Toggle);
                    wish = Some(Wish::Watch);
                }
            });
        });
        wish
    }

    /// Returns the extension of an export that was asked for.
    fn controls(&mut self, ui: &mut Ui, view: &View) -> Option<&'static str> {
        let settings = &view.bulletin.settings;
        let line = format!(
            "{}: many runs from the start, with its settings but for those varied.",
            view.bulletin.scenario.title
        );
        ui.label(RichText::new(line).size(12.5).weak());
        self.plan.take_if(|plan| plan.model != settings.model().about().name);
        let plan = self.plan.get_or_insert_with(|| Plan::new(settings));
        widgets::enabled_if(ui, self.errand.is_none(), |ui| plan.show(ui, settings));
        ui.add_space(8.0);

        if let (Some((_, began)), Some(results)) = (&self.errand, &self.results) {
            let (done, all) = results.progress();
            let left = began.elapsed().as_secs_f32() * (all - done) as f32 / done.max(1) as f32;
            let text = if done == 0 {
                format!("0 of {all} runs")
            } else {
                format!("{done} of {all} runs, {left:.0} s left")
            };
            ui.add(ProgressBar::new(done as f32 / all as f32).text(text).corner_radius(5));
            self.errand.take_if(|_| {
                widgets::button_row(ui, &[("Cancel", "Stop, and keep the runs that are done")]).is_some()
            });
        } else if widgets::primary(ui, "Start", ui.available_width(), "Do the runs, on all cores") {
            match plan.sweep(view) {
                Ok(sweep) => self.start(ui, Arc::new(sweep)),
                Err(error) => self.problem = Some(error.to_string()),
            }
        }
        self.problem.as_ref().inspect(|problem| widgets::problem(ui, problem));

        self.results.as_ref().filter(|results| results.progress().0 > 0)?;
        section(ui, "Export", |_| {});
        widgets::button_row(ui, &[("Table…", "A CSV row for each run"), ("Chart…", "The chart as SVG")])
            .map(|index| ["csv", "svg"][index])
    }

    fn start(&mut self, ui: &Ui, sweep: Arc<Sweep>) {
        (self.results, self.problem) = (Some(Results::new(sweep.clone())), None);
        let errand = Errand::spawn(ui.ctx(), move |stop, deliver| {
            if let Err(error) = sweep.execute(0..sweep.len(), stop, |row| deliver(Ok(row))) {
                deliver(Err(error.to_string()));
            }
        });
        self.errand = Some((errand, Instant::now()));
    }
}
