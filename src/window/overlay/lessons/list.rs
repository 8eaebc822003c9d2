//! The lists of the built-in lessons and challenges, with the progress in each.

use bevy_egui::egui::{
    CursorIcon, Label, Response, RichText, Sense, Shape, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
};

use super::parts::{self, Badge};
use crate::{
    lab::{
        self, Hunt,
        lesson::{Kind, Standing},
    },
    sim::Model,
    text::{self, tr},
    window::{
        overlay::{GameView, Palette, reef::hunt, widgets},
        runner::{LessonCommand, LessonEntry},
    },
};

/// In points.
const WIDEST_COLUMN: f32 = 240.0;

/// A column for each model that has any.
pub fn menu(ui: &mut Ui, view: &mut GameView) {
    let mut models = lab::models();
    models.retain(|model| view.snapshot.lessons.iter().any(|entry| is_of(entry, model)));
    let screen = ui.ctx().content_rect().size();
    let columns = ((screen.x / WIDEST_COLUMN) as usize).clamp(1, models.len().max(1));
    ui.set_width((WIDEST_COLUMN * columns as f32).min(screen.x - 40.0));
    ui.spacing_mut().item_spacing.x = 14.0;
    for row in models.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, model) in cells.iter_mut().zip(row) {
                ui.heading(model.title.to_string());
                list(ui, view, model);
            }
        });
    }
}

/// A model's lessons, and then its challenges.
pub fn list(ui: &mut Ui, view: &mut GameView, model: &Model) {
    for (kind, heading) in
        [(Kind::Lesson, tr!("lessons-heading")), (Kind::Challenge, tr!("challenges-heading"))]
    {
        let all = view.snapshot.lessons.iter();
        let entries: Vec<_> =
            all.filter(|entry| is_of(entry, model) && entry.lesson.kind() == kind).collect();
        if entries.is_empty() {
            continue;
        }
        ui.add_space(5.0);
        widgets::caption(ui, &heading);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::new(6.0, 0.0);
            for entry in entries {
                view.requests.ask_if(row(ui, entry).clicked(), LessonCommand::Open(entry.lesson.clone()));
            }
        });
    }
    if lab::presets().iter().any(|preset| preset.name == Hunt::PRESET && preset.model == model.name) {
        hunt::invitation(ui, view);
    }
}

fn is_of(entry: &LessonEntry, model: &Model) -> bool {
    entry.lesson.settings(0).model().name == model.name
}

fn row(ui: &mut Ui, LessonEntry { lesson, standing }: &LessonEntry) -> Response {
    let (title, palette) = (lesson.title.to_string(), Palette::of(ui));
    let (badge, status) = match (*standing, &lesson.challenge) {
        (Standing::Best(best), Some(rules)) => {
            let badge = if rules.meets_par(best) { Badge::Star } else { Badge::Right };
            (badge, tr!("challenge-best-score", score = text::reading(Some(best))))
        }
        (Standing::Begun { done, steps }, _) => {
            (Badge::Share(done as f32 / steps as f32), format!("{done}/{steps}"))
        }
        (Standing::Finished, _) => (Badge::Right, String::new()),
        _ => (Badge::Share(0.0), String::new()),
    };
    let background = ui.painter().add(Shape::Noop);
    let row = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        widgets::row(ui, ui.available_width(), 23.0, |ui| {
            ui.add_space(3.0);
            parts::badge(ui, badge, 14.0);
            widgets::at_right(ui, |ui| {
                if !status.is_empty() {
                    ui.add_space(3.0);
                    ui.label(widgets::minor(status).weak());
                }
                let label = Label::new(RichText::new(&title).color(palette.text))
                    .truncate()
                    .show_tooltip_when_elided(false);
                widgets::row(ui, ui.available_width(), 23.0, |ui| ui.add(label));
            });
        });
    });
    let response = row.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));
    if response.contains_pointer() {
        ui.painter().set(background, Shape::rect_filled(response.rect, 5, palette.hovered));
    }
    response.on_hover_text(format!("{title}\n{}", lesson.about.clone().unwrap_or_default()))
}
