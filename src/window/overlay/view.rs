//! What a panel is given.

use bevy_egui::egui::{Ui, WidgetText};

use super::{Art, Controls, Request, Requests, TabView, widgets};
use crate::window::runner::{Preferences, Snapshot};

/// What a panel shows and may change, for one frame.
pub struct GameView<'a> {
    pub snapshot: &'a Snapshot,
    pub art: &'a Art,
    pub controls: &'a mut Controls,
    pub tab: &'a mut TabView,
    pub preferences: &'a mut Preferences,
    pub requests: &'a mut Requests,
}

impl GameView<'_> {
    /// Shows a button that makes a request.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        label: impl Into<WidgetText>,
        tip: &str,
        request: impl Into<Request>,
    ) {
        self.requests.ask_if(widgets::button(ui, label, tip), request);
    }

    /// Shows a line of a menu that makes a request.
    pub fn item(&mut self, ui: &mut Ui, label: &str, key: &str, tip: &str, request: impl Into<Request>) {
        self.requests.ask_if(widgets::item(ui, label, key, tip), request);
    }
}
