//! Messages at the foot of the canvas, which block nothing.

use std::time::Duration;

use bevy_egui::egui::{Color32, FontId, Ui};
use web_time::Instant;

use super::{Dialog, GameView, Palette, widgets};
use crate::{limits::IN_BROWSER, text::tr, window::runner::Severity};

const MOST_NOTICES: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    shown: Vec<(Severity, String, Instant)>,
    is_autosave_failure_dismissed: bool,
}

impl Notices {
    pub fn add(&mut self, severity: Severity, text: &str) {
        let text = widgets::sentence(text);
        self.shown.retain(|(old_severity, old, _)| *old != text && *old_severity != Severity::Note);
        self.shown.push((severity, text, Instant::now()));
        self.shown.drain(..self.shown.len().saturating_sub(MOST_NOTICES));
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        let (palette, width) =
            (Palette::of(ui), (view.tab.camera.canvas().width() - 170.0).clamp(120.0, 560.0));
        self.shown.retain(|(severity, text, since)| {
            let (colour, seconds) = match severity {
                Severity::Note => (palette.accent, 5),
                Severity::Warning => (palette.warning, 30),
                Severity::Error => (palette.error, 30),
            };
            since.elapsed() < Duration::from_secs(seconds)
                && !notice(ui, colour, text, width, widgets::dismiss)
        });
        // This one stays until an autosave succeeds.
        self.is_autosave_failure_dismissed &= view.snapshot.autosave_failure.is_some();
        if let Some(cause) =
            view.snapshot.autosave_failure.as_ref().filter(|_| !self.is_autosave_failure_dismissed)
        {
            let text = tr!("autosave-failed", cause = cause);
            notice(ui, palette.error, &text, width, |ui| {
                // A browser has no other folder, and may never allow storage.
                if IN_BROWSER {
                    view.button(ui, tr!("file-save"), tr!("file-save.tip"), Dialog::Write("biotope"));
                    self.is_autosave_failure_dismissed = widgets::dismiss(ui);
                } else {
                    let tip = tr!("autosave-elsewhere.tip");
                    view.button(ui, tr!("autosave-elsewhere"), tip, Dialog::AutosaveFolder);
                }
            });
        }
    }
}

fn notice<T>(ui: &mut Ui, colour: Color32, text: &str, width: f32, button: impl FnOnce(&mut Ui) -> T) -> T {
    let text = ui.painter().layout(text.to_owned(), FontId::proportional(14.0), Palette::of(ui).text, width);
    widgets::card(ui, colour, |ui| ui.horizontal(|ui| (ui.label(text), button(ui))).inner.1)
}
