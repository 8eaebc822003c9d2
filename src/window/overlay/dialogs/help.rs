//! Help: the rules of the model in view, how it is drawn, and the keys.

use bevy_egui::egui::{self, Grid, RichText, Sense, Ui};

use crate::{
    sim::Habit,
    text,
    window::overlay::{
        GameView, Palette, annotations,
        keys::KEYS,
        widgets::{minor, section, sentence},
    },
};

pub fn show(ui: &mut Ui, view: &GameView) {
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            ui.set_max_width((ui.available_width() - 16.0).max(1.0));
            rules(ui, view);
        });
        columns[1].vertical(|ui| {
            keys(ui);
            legend(ui, view);
        });
    });
}

fn rules(ui: &mut Ui, view: &GameView) {
    section(ui, &format!("{}: the rules", view.snapshot.model().title), |_| {});
    for (number, rule) in (1..).zip(text::rules(&view.snapshot.settings)) {
        ui.label(RichText::new(format!("{number}. {}", sentence(&rule))).size(13.5));
    }
}

fn legend(ui: &mut Ui, view: &GameView) {
    let model = view.snapshot.model();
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
        annotations::MARKS.into_iter().for_each(|mark| annotations::legend(ui, mark, view.art.look.light));
    });
}

fn keys(ui: &mut Ui) {
    section(ui, "Keys", |_| {});
    Grid::new("keys").spacing([12.0, 1.0]).min_row_height(17.0).show(ui, |ui| {
        for (key, job) in KEYS {
            ui.label(RichText::new(key).size(13.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(job).size(13.0));
            ui.end_row();
        }
    });
    ui.label(
        minor("While paused, any other letter or digit steps too. On macOS, Cmd stands for Ctrl.").weak(),
    );
}
