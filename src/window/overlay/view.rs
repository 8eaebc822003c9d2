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
        tip: impl AsRef<str>,
        request: impl Into<Request>,
    ) {
        self.requests.ask_if(widgets::button(ui, label, tip), request);
    }

    /// Shows buttons across the panel, each as label, tooltip and request.
    pub fn button_row<const N: usize>(
        &mut self,
        ui: &mut Ui,
        buttons: [(impl AsRef<str>, impl AsRef<str>, impl Into<Request>); N],
    ) {
        let clicked = widgets::button_row(ui, &buttons.each_ref().map(|(label, tip, _)| (label, tip)));
        self.requests
            .0
            .extend(clicked.and_then(|index| buttons.into_iter().nth(index)).map(|button| button.2.into()));
    }

    /// Shows a line of a menu that makes a request.
    pub fn item(
        &mut self,
        ui: &mut Ui,
        label: impl AsRef<str>,
        key: &str,
        tip: impl AsRef<str>,
        request: impl Into<Request>,
    ) {
        self.requests.ask_if(widgets::item(ui, label, key, tip), request);
    }
}
