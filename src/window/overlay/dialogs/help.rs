//! Help: the rules of the model in view, how it is drawn, and the keys.

use bevy_egui::egui::{self, Grid, RichText, Sense, Ui, Vec2};

use crate::{
    sim::Habit,
    text,
    window::overlay::{GameView, Palette, annotations, keys::KEYS, widgets::section},
};

pub fn show(ui: &mut Ui, view: &GameView) {
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            ui.set_max_width((ui.available_width() - 16.0).max(1.0));
            rules(ui, view);
        });
        columns[1].vertical(keys);
    });
}

fn rules(ui: &mut Ui, view: &GameView) {
    let model = view.snapshot.model();
    section(ui, &format!("{}: the rules", model.title), |_| {});
    for (number, rule) in (1..).zip(text::rules(&view.snapshot.settings)) {
        ui.label(RichText::new(format!("{number}. {rule}")).size(13.5));
    }
    section(ui, "On the board", |_| {});
    ui.horizontal_wrapped(|ui| {
        for (index, species) in model.species.iter().enumerate() {
            let entry = egui::Button::image_and_text(view.art.icon(index, 18.0), species.name.to_string());
            ui.add(entry.frame(false).sense(Sense::hover()).wrap_mode(egui::TextWrapMode::Extend));
        }
    });
    ui.weak(match model.species[0].habit {
        Habit::Tile if view.snapshot.patterns().is_none() => "",
        Habit::Tile => "Coloured by age, a cell is born yellow and turns green, then blue.",
        Habit::Swimmer => "A creature that is short of energy fades.",
        Habit::Round | Habit::Ground => "A creature grows with age, and fades as its energy falls.",
    });
    ui.horizontal_wrapped(|ui| {
        for (happening, name) in annotations::MARKS {
            let (room, _) = ui.allocate_exact_size(Vec2::new(76.0, 18.0), Sense::hover());
            let square = egui::Rect::from_center_size(room.left_center() + Vec2::X * 10.0, Vec2::splat(13.0));
            annotations::mark(
                ui.painter(),
                happening,
                square,
                square.left_center() - Vec2::X * 4.0,
                view.art.look.light,
            );
            let font = egui::FontId::proportional(13.0);
            ui.painter().text(
                room.left_center() + Vec2::X * 24.0,
                egui::Align2::LEFT_CENTER,
                name,
                font,
                Palette::of(ui).muted,
            );
        }
    });
}

fn keys(ui: &mut Ui) {
    section(ui, "Keys", |_| {});
    Grid::new("keys").spacing([12.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
        for (key, job) in KEYS {
            ui.label(RichText::new(key).size(13.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(job).size(13.0));
            ui.end_row();
        }
    });
    ui.label(
        RichText::new("While paused, any other letter or digit steps too. On macOS, Cmd stands for Ctrl.")
            .size(12.5)
            .weak(),
    );
}
