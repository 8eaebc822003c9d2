//! In slow motion, a strip under the canvas with the rules of the last stage and what each did.

use bevy_egui::egui::{Panel, ScrollArea, Ui};

use super::{GameView, widgets};
use crate::text::{self, tr};

/// In points. It is fixed, so that the board keeps its size from stage to stage.
const HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, view: &GameView, panel: Panel) {
    let settings = &view.snapshot.settings;
    let Some(outcome) = view.snapshot.stage.as_ref().filter(|_| text::rule(settings, 1).is_some()) else {
        return;
    };
    let lines = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if outcome.is_quiet {
            ui.label(tr!("slow-motion-quiet"));
            return;
        }
        for same_rule in outcome.events.chunk_by(|a, b| a.rule == b.rule) {
            let number = same_rule[0].rule;
            let rule = widgets::sentence(&text::rule(settings, number).unwrap_or_default());
            let facts: Vec<_> = same_rule.iter().map(|event| text::say(&event.fact)).collect();
            ui.label(widgets::minor(tr!("numbered-rule", number = number, rule = rule)).weak());
            ui.label(facts.join(" "));
        }
    };
    panel.exact_size(HEIGHT).show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, lines));
}
