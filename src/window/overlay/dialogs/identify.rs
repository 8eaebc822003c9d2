//! Naming the selection or the whole pattern, and the objects that it leaves.

use std::sync::Arc;

use bevy_egui::egui::{Align, Button, DragValue, Layout, Ui};

use crate::{
    grid::Point,
    models::life::identify::{DEFAULT_LIMIT, Identity},
    sim::{Count, grouped},
    window::{
        controls::Command,
        overlay::{View, widgets},
        worker::Order,
    },
};

const MOST_ROWS: usize = 200;

pub struct Identify {
    /// Whether to ask the worker at the next frame.
    pub is_due: bool,
    limit: u64,
    /// What was found, the tick at which the cells were taken, and where their origin lay.
    answer: Option<(Arc<Identity>, Count, Point)>,
    shown_row: Option<usize>,
}

impl Default for Identify {
    fn default() -> Self {
        Self { is_due: false, limit: DEFAULT_LIMIT, answer: None, shown_row: None }
    }
}

impl Identify {
    pub fn answer(&mut self, identity: Arc<Identity>, tick: Count, origin: Point) {
        (self.answer, self.shown_row) = (Some((identity, tick, origin)), None);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let within = view.viewing.selection;
        ui.horizontal(|ui| {
            let label = if within.is_some() { "Identify the selection" } else { "Identify the world" };
            self.is_due |= widgets::primary(ui, label, 150.0, "Ask again, of the cells as they are now");
            ui.weak("Limit");
            let limit = DragValue::new(&mut self.limit).range(1..=1_000_000_000u64).speed(500);
            ui.add(limit).on_hover_text("Past so many generations the answer is unknown");
        });
        if std::mem::take(&mut self.is_due) {
            self.answer = None;
            view.requests.ask(Order::Identify { within, limit: self.limit });
        }
        let Some((identity, tick, origin)) = &self.answer else { return };

        widgets::excerpt(ui, widgets::sentence(&identity.summary()), 15.0, ui.visuals().text_color(), 3);
        if let Some(apgcode) = &identity.apgcode
            && widgets::button(ui, "Copy the apgcode", "To the clipboard")
        {
            ui.ctx().copy_text(apgcode.clone());
        }
        if *tick > Count::ZERO {
            ui.weak(format!("Counted from tick {}.", grouped(tick)));
        }
        let objects = identity.objects.as_deref().unwrap_or_default();
        if !objects.is_empty() {
            widgets::section(ui, "Objects: click to see them", |_| {});
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for (row, object) in objects.iter().enumerate().take(MOST_ROWS) {
                let name = object.name();
                let label =
                    format!("{} × {}", grouped(object.count()), name.as_ref().unwrap_or(&object.apgcode));
                let code = if name.is_some() && object.apgcode.len() < 20 { &object.apgcode } else { "" };
                let button =
                    Button::selectable(self.shown_row == Some(row), label).shortcut_text(code).truncate();
                if ui.add(button).on_hover_text(&object.apgcode).clicked() {
                    self.shown_row = Some(row);
                    view.requests.ask(Order::GoTo(tick + identity.settles_at.unwrap_or(0)));
                    view.requests.ask(Command::Highlight(
                        object.places.iter().map(|place| place.moved(*origin)).collect(),
                    ));
                }
            }
        });
    }
}
