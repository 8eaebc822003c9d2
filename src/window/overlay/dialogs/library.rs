//! The searchable library of well-known patterns.

use std::sync::LazyLock;

use bevy_egui::egui::{Align, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2};

use crate::{
    pattern::library::{self, Entry, Kind},
    window::{
        controls::{Shape, Tool},
        overlay::{View, art, theme::Palette, widgets},
        worker::{Order, Source},
    },
};

static ENTRIES: LazyLock<Vec<(&Entry, Shape)>> =
    LazyLock::new(|| library::all().iter().map(|entry| (entry, Shape::of(entry))).collect());

/// Returns whether the dialog stays open, which it does until a pattern is taken.
pub fn show(ui: &mut Ui, view: &mut View, search: &mut String) -> bool {
    let field =
        TextEdit::singleline(search).hint_text("Search by name, kind, discoverer or behaviour").margin(6);
    ui.add(field.desired_width(f32::INFINITY));
    let words = search.to_lowercase();
    let matches = |entry: &Entry| {
        let text = format!(
            "{} {} {} {} {}",
            entry.name,
            entry.title,
            entry.kind,
            entry.about,
            entry.discoverer.as_deref().unwrap_or("")
        );
        words.split_whitespace().all(|word| text.to_lowercase().contains(word))
    };

    let mut stays = true;
    let height = (ui.available_height() - 12.0).clamp(60.0, 620.0);
    ScrollArea::vertical()
        .id_salt("entries")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false)
        .show(ui, |ui| {
            for kind in Kind::ALL {
                let found = ENTRIES.iter().filter(|(entry, _)| entry.kind == kind && matches(entry));
                for (index, (entry, shape)) in found.enumerate() {
                    if index == 0 {
                        widgets::section(ui, &kind.to_string(), |_| {});
                    }
                    stays &= !ui.horizontal(|ui| row(ui, view, entry, shape)).inner;
                }
            }
            if !ENTRIES.iter().any(|(entry, _)| matches(entry)) {
                ui.weak("No pattern matches that.");
            }
        });
    stays
}

/// Returns whether the pattern was taken.
fn row(ui: &mut Ui, view: &mut View, entry: &'static Entry, shape: &Shape) -> bool {
    let (room, _) = ui.allocate_exact_size(Vec2::new(84.0, 56.0), Sense::hover());
    if ui.is_rect_visible(room) {
        ui.painter().rect_filled(room, 6.0, Palette::of(ui).well);
        art::thumbnail(ui.painter(), room.shrink(6.0), shape, Palette::of(ui).accent);
    }
    let right_to_left = |ui: &mut Ui| {
        let opens =
            widgets::button(ui, "Open", "As a world of its own, on the endless plane and under its own rule");
        let fits = view.bulletin.about().has_patterns
            && *view.bulletin.settings.rule().0 == entry.pattern.rule.clone().unwrap_or_default();
        let tip = if fits {
            "Pick it up, then click on the board"
        } else {
            "It needs another rule than this world's; open it instead"
        };
        let places = widgets::button_if(ui, fits, "Place", tip);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(&entry.title).size(15.0));
                entry
                    .discoverer
                    .as_ref()
                    .map(|discoverer| ui.label(RichText::new(discoverer).size(12.5).weak()));
            });
            ui.label(RichText::new(&entry.about).size(12.5).weak());
        });
        if opens {
            view.requests.ask(Order::Open(Source::Name(entry.name)));
        } else if places {
            view.controls.tool = Tool::Stamp(shape.clone());
        }
        opens || places
    };
    ui.with_layout(Layout::right_to_left(Align::Center), right_to_left).inner
}
