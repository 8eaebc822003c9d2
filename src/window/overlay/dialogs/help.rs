//! Help: the rules of the model in view, how it is drawn, and the keys.

use bevy_egui::egui::{self, Grid, RichText, Sense, Ui};

use crate::{
    sim::{Habit, Place},
    text::{self, tr},
    window::overlay::{
        GameView, Palette, keys, life_keys, signs,
        widgets::{minor, section, sentence},
    },
};

/// In points.
const ROOM_FOR_COLUMNS: f32 = 640.0;

/// A rule may have hundreds of states, and the picker shows them all.
const MOST_IN_LEGEND: usize = 32;

pub fn show(ui: &mut Ui, view: &GameView) {
    if ui.available_width() < ROOM_FOR_COLUMNS {
        rules(ui, view);
        legend(ui, view);
        return keys(ui, view);
    }
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            ui.set_max_width((ui.available_width() - 16.0).max(1.0));
            rules(ui, view);
            legend(ui, view);
        });
        columns[1].vertical(|ui| keys(ui, view));
    });
}

fn rules(ui: &mut Ui, view: &GameView) {
    section(ui, tr!("help-rules", model = view.snapshot.model().title), |_| {});
    for (number, rule) in (1..).zip(text::rules(&view.snapshot.settings)) {
        ui.label(RichText::new(format!("{number}. {}", sentence(&rule))).size(13.5));
    }
}

fn legend(ui: &mut Ui, view: &GameView) {
    let all = &view.snapshot.settings.drawing().kinds;
    section(ui, tr!("help-legend"), |_| {});
    ui.horizontal_wrapped(|ui| {
        for (index, species) in all.iter().enumerate().take(MOST_IN_LEGEND) {
            let entry = egui::Button::image_and_text(view.art.icon(index, 18.0), species.name.to_string());
            ui.add(entry.frame(false).sense(Sense::hover()).wrap_mode(egui::TextWrapMode::Extend));
        }
    });
    ui.weak(match all[0].habit {
        Habit::Tile if !view.snapshot.is_life() || all.len() > 1 => String::new(),
        Habit::Tile => tr!("help-tiles"),
        _ if view.snapshot.model().place == Place::Reef => tr!("help-shades"),
        Habit::Swimmer => tr!("help-swimmers"),
        Habit::Round | Habit::Ground => tr!("help-organisms"),
    });
    ui.horizontal_wrapped(|ui| {
        for (happening, name) in signs::names() {
            signs::legend(ui, view.art, (happening, &name));
        }
    });
}

fn keys(ui: &mut Ui, view: &GameView) {
    section(ui, tr!("help-keys"), |_| {});
    Grid::new("keys").spacing([12.0, 1.0]).min_row_height(17.0).show(ui, |ui| {
        for (key, job) in keys::jobs()
            .into_iter()
            .chain(view.snapshot.patterns().into_iter().flat_map(|_| life_keys::jobs()))
        {
            ui.label(RichText::new(key).size(13.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(job).size(13.0));
            ui.end_row();
        }
    });
    ui.label(minor(tr!("help-other-keys")).weak());
}
