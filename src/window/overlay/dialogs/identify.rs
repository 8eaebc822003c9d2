//! Naming the selection or the whole pattern, and the objects that it leaves.

use bevy_egui::egui::{Align, Button, DragValue, Layout, Ui};

use crate::{
    models::life::identify::DEFAULT_LIMIT,
    sim::Count,
    text::{number, tr},
    window::{
        overlay::{GameView, Request, widgets},
        runner::{Command, Identified},
    },
};

const MOST_ROWS: usize = 200;

pub struct IdentifyDialog {
    /// Whether to ask the runner at the next frame.
    pub is_due: bool,
    limit: u64,
    picked_row: Option<usize>,
}

impl Default for IdentifyDialog {
    fn default() -> Self {
        Self { is_due: false, limit: DEFAULT_LIMIT, picked_row: None }
    }
}

impl IdentifyDialog {
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        let within = view.tab.selection;
        ui.horizontal(|ui| {
            let label = if within.is_some() { tr!("identify-selection") } else { tr!("identify-world") };
            self.is_due |= widgets::primary(ui, label, 150.0, tr!("identify-world.tip"));
            ui.weak(tr!("identify-limit"));
            let limit = DragValue::new(&mut self.limit).range(1..=1_000_000_000u64).speed(500);
            ui.add(limit).on_hover_text(tr!("identify-limit.tip"));
        });
        view.requests
            .ask_if(std::mem::take(&mut self.is_due), Command::Identify { within, limit: self.limit });
        let Some(answer @ Identified { identity, tick, origin }) = view.snapshot.identified.as_deref() else {
            self.picked_row = None;
            let idle = tr!("identify-idle");
            ui.weak(view.snapshot.foreground_job().map_or(idle, |_| tr!("working")));
            return;
        };

        widgets::excerpt(ui, widgets::sentence(&identity.summary()), 15.0, ui.visuals().text_color(), 3);
        if let Some(apgcode) = &identity.apgcode
            && widgets::button(ui, tr!("identify-copy"), tr!("identify-copy.tip"))
        {
            ui.ctx().copy_text(apgcode.clone());
        }
        if *tick > Count::ZERO {
            ui.weak(tr!("identify-from", tick = tick.to_string()));
        }
        let objects = identity.objects.as_deref().unwrap_or_default();
        if !objects.is_empty() {
            widgets::section(ui, tr!("identify-objects"), |_| {});
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for (row, object) in objects.iter().enumerate().take(MOST_ROWS) {
                let name = object.name();
                let label =
                    format!("{} × {}", number(object.count()), name.as_ref().unwrap_or(&object.apgcode));
                let code = if name.is_some() && object.apgcode.len() < 20 { &object.apgcode } else { "" };
                let button =
                    Button::selectable(self.picked_row == Some(row), label).shortcut_text(code).truncate();
                if ui.add(button).on_hover_text(&object.apgcode).clicked() {
                    self.picked_row = Some(row);
                    view.requests.ask(Command::GoTo(answer.settled_tick()));
                    let places = object.places.iter().map(|place| place.moved(*origin));
                    view.requests.ask(Request::Highlight(places.collect()));
                }
            }
        });
    }
}
