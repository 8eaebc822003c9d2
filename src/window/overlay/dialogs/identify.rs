//! Naming the selection or the whole pattern, and the objects that it leaves.

use bevy_egui::egui::{Align, Button, Color32, DragValue, Label, Layout, Sense, Ui, Vec2};

use crate::{
    models::life::identify::DEFAULT_LIMIT,
    sim::Count,
    text::{number, object_name, tr},
    window::{
        overlay::{GameView, Palette, Request, art, widgets},
        runner::{Command, Identified},
    },
};

const MOST_ROWS: usize = 200;
/// From the longest period down. They can be told apart under the common kinds of colour blindness.
const PERIOD_COLOURS: [Color32; 6] = [
    Color32::from_rgb(0xe6, 0x9f, 0x00),
    Color32::from_rgb(0x56, 0xb4, 0xe9),
    Color32::from_rgb(0xcc, 0x79, 0xa7),
    Color32::from_rgb(0x00, 0x9e, 0x73),
    Color32::from_rgb(0xd5, 0x5e, 0x00),
    Color32::from_rgb(0x00, 0x72, 0xb2),
];
/// In points.
const MAP_HEIGHT: f32 = 170.0;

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
        if let Some(measures) = &identity.measures {
            measures.facts().into_iter().for_each(|(label, value)| widgets::fact(ui, label, value));
            measures.period_map.as_ref().inspect(|map| period_map(ui, map));
        }
        if !identity.emits.is_empty() {
            widgets::section(ui, tr!("identify-emits"), |_| {});
        }
        for (code, count) in &identity.emits {
            let name = object_name(code).unwrap_or_else(|| code.clone());
            ui.add(Label::new(format!("{} × {name}", number(count))).truncate()).on_hover_text(code);
        }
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

/// Each square in the colour of its period, over a legend.
fn period_map(ui: &mut Ui, rows: &[Vec<u64>]) {
    let periods: std::collections::BTreeSet<_> =
        rows.iter().flatten().copied().filter(|&period| period > 0).collect();
    let palette = Palette::of(ui);
    let colour = |period: u64| match period {
        1 => palette.muted,
        _ => PERIOD_COLOURS[periods.range(period + 1..).count() % PERIOD_COLOURS.len()],
    };
    widgets::section(ui, tr!("identify-periods"), |_| {});
    let squares = Vec2::new(rows[0].len() as f32, rows.len() as f32);
    let side = (Vec2::new(ui.available_width() - 12.0, MAP_HEIGHT) / squares).min_elem().min(14.0);
    let side = if side >= 2.0 { side.floor() } else { side };
    let (room, _) =
        ui.allocate_exact_size(Vec2::new(ui.available_width(), squares.y * side + 12.0), Sense::hover());
    let used = rows.iter().enumerate().flat_map(|(y, row)| {
        let row = row.iter().enumerate().filter(|&(_, &period)| period > 0);
        row.map(move |(x, &period)| (Vec2::new(x as f32, y as f32), colour(period)))
    });
    ui.painter().rect_filled(room, 6.0, palette.well);
    ui.painter().add(art::squares_mesh(used, (room.center() - squares * side / 2.0).round(), side));
    ui.horizontal_wrapped(|ui| {
        for &period in periods.iter().rev() {
            ui.colored_label(colour(period), format!("■ {period}"));
        }
    });
}
