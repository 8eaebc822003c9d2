//! Messages at the foot of the canvas, which block nothing.

use std::time::{Duration, Instant};

use bevy_egui::egui::{self, Align2, Area, Frame, Label, RichText, Stroke, Vec2};

use super::{theme::Palette, widgets};
use crate::window::{controls::Requests, worker::Order};

const MOST_NOTICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Note,
    /// A note with a button that resumes the autosaves.
    Offer,
    Warning,
    Error,
}

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    shown: Vec<(Level, String, Instant)>,
    activity: Option<&'static str>,
}

impl Notices {
    pub fn add(&mut self, level: Level, text: impl AsRef<str>) {
        let text = widgets::sentence(text.as_ref());
        self.shown.retain(|(old_level, old, _)| *old != text && *old_level != Level::Note);
        self.shown.push((level, text, Instant::now()));
        self.shown.drain(..self.shown.len().saturating_sub(MOST_NOTICES));
    }

    pub fn offer_resume(&mut self, what: &str) {
        self.add(Level::Offer, format!("Last time: {what}"));
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }

    pub fn set_busy(&mut self, activity: Option<&'static str>) {
        self.activity = activity;
    }

    /// What the worker is busy with.
    pub fn activity(&self) -> Option<&'static str> {
        self.activity
    }

    pub fn is_busy(&self) -> bool {
        self.activity.is_some()
    }

    pub fn show(&mut self, context: &egui::Context, canvas: egui::Rect, requests: &mut Requests) {
        let life = |level: Level| Duration::from_secs(if level == Level::Note { 5 } else { 30 });
        self.shown.retain(|&(level, _, since)| since.elapsed() < life(level));
        if self.shown.is_empty() {
            return;
        }
        let area = Area::new("notices".into()).order(egui::Order::Foreground).pivot(Align2::CENTER_BOTTOM);
        area.fixed_pos(canvas.center_bottom() - Vec2::new(0.0, 12.0)).show(context, |ui| {
            let palette = Palette::of(ui);
            self.shown.retain(|(level, text, _)| {
                let colour = match level {
                    Level::Note | Level::Offer => palette.accent,
                    Level::Warning => palette.warning,
                    Level::Error => palette.error,
                };
                let row = |ui: &mut egui::Ui| {
                    let width = (canvas.width() - 170.0).clamp(120.0, 560.0);
                    let text = ui.painter().layout(
                        text.clone(),
                        egui::FontId::proportional(14.0),
                        palette.text,
                        width,
                    );
                    ui.add(Label::new(text));
                    let resumes = *level == Level::Offer
                        && widgets::primary(
                            ui,
                            "Resume",
                            76.0,
                            "Go on from the autosave; undo comes back here",
                        );
                    requests.0.extend(resumes.then(|| Order::Resume.into()));
                    !(widgets::button(ui, RichText::new("✖").small(), "Dismiss (Esc)") || resumes)
                };
                Frame::popup(ui.style())
                    .stroke(Stroke::new(1.0, colour))
                    .show(ui, |ui| ui.horizontal(row).inner)
                    .inner
            });
        });
    }
}
