//! In slow motion, a card over the canvas with the rules of the last stage and what each did.

use bevy_egui::egui::{RichText, Ui};

use super::{GameView, Palette, widgets};
use crate::text;

pub fn show(ui: &mut Ui, view: &GameView) {
    let Some((_, events)) = &view.snapshot.stage else { return };
    let palette = Palette::of(ui);
    widgets::card(ui, palette.line, |ui| {
        ui.set_width((view.tab.camera.canvas().width() - 60.0).clamp(120.0, 720.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        if events.is_empty() {
            ui.weak("No rule has anything to report in this stage.");
        }
        for same_rule in events.chunk_by(|a, b| a.rule == b.rule) {
            let number = same_rule[0].rule;
            let rule = text::rule(&view.snapshot.settings, number).unwrap_or_default();
            let facts: Vec<_> = same_rule.iter().map(|event| text::say(&event.fact)).collect();
            ui.label(RichText::new(format!("Rule {number}. {rule}")).size(13.0).weak());
            ui.label(RichText::new(facts.join(" ")).color(palette.text));
        }
    });
}
