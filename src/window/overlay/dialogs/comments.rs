//! A pattern's name, author and comments, to read and to edit.

use std::sync::Arc;

use bevy_egui::egui::{Grid, ScrollArea, TextEdit, TextStyle, Ui};

use crate::{
    lab::Scenario,
    limits::PATTERN_COMMENT_LENGTH,
    models::life::pattern::Credits,
    text::tr,
    window::{
        overlay::{GameView, widgets},
        runner::Command,
    },
};

#[derive(Default)]
pub struct CreditsDialog {
    /// What is being typed, and the scenario that it is about. It outlasts the dialog.
    draft: Option<(Arc<Scenario>, Credits)>,
    /// Set as the dialog opens. Without the focus, what is typed would be taken for the game's keys.
    pub takes_focus: bool,
}

impl CreditsDialog {
    /// Returns whether the dialog stays open, which it does until the changes are applied.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) -> bool {
        let scenario = &view.snapshot.scenario;
        let present =
            || if view.snapshot.has_lost_credits { Credits::default() } else { scenario.pattern.credits() };
        self.draft.take_if(|(old, credits)| !Arc::ptr_eq(old, scenario) || *credits == old.pattern.credits());
        let (_, credits) = self.draft.get_or_insert_with(|| (scenario.clone(), present()));
        let mut stays = true;
        Grid::new("credits").num_columns(2).show(ui, |ui| {
            for (label, text) in
                [(tr!("credits.name"), &mut credits.name), (tr!("credits.author"), &mut credits.author)]
            {
                let label = ui.weak(label);
                let field = TextEdit::singleline(text)
                    .char_limit(PATTERN_COMMENT_LENGTH)
                    .desired_width(f32::INFINITY);
                let field = ui.add(field).labelled_by(label.id);
                stays &= widgets::hold_focus(ui, &field, &mut self.takes_focus);
                ui.end_row();
            }
        });
        let label = ui.weak(tr!("credits.comments"));
        let height = (ui.ctx().content_rect().height() - 320.0).max(60.0);
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            let field = TextEdit::multiline(&mut credits.comments).font(TextStyle::Monospace).desired_rows(8);
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        });
        let is_changed = *credits != present();
        ui.horizontal(|ui| {
            if widgets::button_if(ui, is_changed, tr!("credits-apply"), tr!("credits-apply.tip")) {
                view.requests.ask(Command::SetCredits(credits.clone()));
                stays = false;
            }
            if is_changed {
                ui.colored_label(ui.visuals().warn_fg_color, tr!("credits.unapplied"));
            }
        });
        stays
    }
}
