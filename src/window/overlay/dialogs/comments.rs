//! A pattern's comments, laid out as their author wrote them.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::{text::tr, window::overlay::GameView};

const MOST_LINES: usize = 1000;

/// Returns whether there are any to show.
pub fn show(ui: &mut Ui, view: &GameView) -> bool {
    let pattern = &view.snapshot.scenario.pattern;
    let lines: Vec<&str> = pattern.author.iter().chain(&pattern.comments).map(String::as_str).collect();
    let (shown, rest) = lines.split_at(lines.len().min(MOST_LINES));
    ui.add(Label::new(RichText::new(shown.join("\n")).monospace()).selectable(true));
    if !rest.is_empty() {
        ui.weak(tr!("comments-more", lines = rest.len()));
    }
    !lines.is_empty()
}
