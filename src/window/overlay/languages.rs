//! Choosing the language.

use bevy_egui::egui::Ui;

use crate::{
    text::{Language, tr},
    window::runner::Preferences,
};

/// A globe, which opens the list.
pub fn menu(ui: &mut Ui, preferences: &mut Preferences) {
    let menu = ui.menu_button("🌐", |ui| {
        for language in Language::ALL {
            ui.radio_value(&mut preferences.language, Some(language), language.name());
        }
        ui.radio_value(&mut preferences.language, None, tr!("menu-language.system"));
    });
    menu.response.on_hover_text(tr!("menu-language"));
}
