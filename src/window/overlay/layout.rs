//! Where the panels go, and the state that they keep.

use bevy_egui::egui::{self, Align2, Area, Panel, Ui, Vec2};

use super::{
    GameView, annotations, bottom_bar, canvas::Canvas, compare::Comparison, dialogs::Dialogs, keys::Keys,
    kiosk::Kiosk, lessons::LessonPanel, minimap, notices::Notices, panels::Panels, presentation, slow_motion,
    theme, top_bar, welcome::Welcome, widgets::fixed,
};
use crate::{
    text::{self, Language},
    window::runner::{Command, Notification, Severity, Source},
};

/// The points that show the whole of the top and bottom bars, with a canvas between them.
const ROOM_FOR_BARS: Vec2 = Vec2::new(928.0, 440.0);

/// What the overlay keeps from one frame to the next.
#[derive(Default)]
pub struct Overlay {
    pub notices: Notices,
    pub dialogs: Dialogs,
    pub canvas: Canvas,
    /// While there is one, it covers the world and the panels.
    pub welcome: Option<Welcome>,
    /// Whether only the world and one large plot show.
    pub is_presenting: bool,
    /// Whether only the world and a slim bar show, within another page.
    pub is_embedded: bool,
    panels: Panels,
    comparison: Comparison,
    keys: Keys,
    kiosk: Option<Kiosk>,
    /// The theme and scale that egui has been given.
    style: Option<(bool, f32)>,
    /// The language of the last frame.
    language: Option<Language>,
}

impl Overlay {
    /// An overlay with no panels, that plays so many epochs for the classic menu and then quits.
    pub fn kiosk(epochs: u64) -> Self {
        Self { kiosk: Some(Kiosk::new(epochs)), ..Self::default() }
    }

    pub fn show_welcome(&mut self) {
        self.dialogs.close_all();
        self.welcome = Some(Welcome::default());
    }

    pub fn toggle_presenting(&mut self) {
        self.dialogs.close_all();
        self.is_presenting = !self.is_presenting;
    }

    pub fn receive(&mut self, notification: Notification) {
        if let Notification::WouldDrop { key, .. } = notification {
            self.panels.form.discard_draft(key);
        }
        match notification {
            Notification::Notice(Severity::Error, text) if self.dialogs.takes_error(&text) => {}
            Notification::Notice(severity, text) => self.notices.add(severity, &text),
            Notification::SettingRefused(error) => self.panels.form.refusal = Some(error),
            other => self.dialogs.receive(other),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        let context = ui.ctx().clone();
        // The overlay grows only as far as its bars still fit, in steps so that a resize seldom redraws the fonts.
        let room = (context.viewport_rect().size() * context.zoom_factor() / ROOM_FOR_BARS).min_elem();
        let scale = view.preferences.scale.min(((room * 16.0).floor() / 16.0).max(1.0));
        let style = (view.preferences.light_theme, scale);
        if self.style.replace(style) != Some(style) {
            super::fonts::install(&context);
            theme::apply(&context, style.0, style.1);
            ui.set_style(context.global_style());
            context.request_repaint();
        }
        if self.language.replace(text::language()).is_some_and(|old| old != text::language()) {
            self.notices.clear();
        }
        if let Some(kiosk) = &mut self.kiosk {
            return kiosk.show(ui, view);
        }
        let background = ui.painter().add(egui::Shape::Noop);
        self.show_game(ui, view);
        let mesh = annotations::background(context.viewport_rect(), view);
        context.layer_painter(ui.layer_id()).set(background, mesh);
    }

    fn show_game(&mut self, ui: &mut Ui, view: &mut GameView) {
        let context = ui.ctx().clone();
        // A click that closes a menu does nothing else.
        let has_menu = egui::Popup::is_any_open(&context);
        self.keys.read(&context, view, has_menu, self.dialogs.is_modal());
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            view.requests.ask(Command::Open(Source::path(file.path())));
        }

        match &mut self.welcome {
            Some(welcome) => {
                view.tab.camera.set_canvas(ui.max_rect(), context.pixels_per_point());
                welcome.show(ui, view, &mut self.dialogs.recent);
            }
            None if self.is_presenting => {
                presentation::show(ui, view, self.dialogs.results());
                self.show_world(ui, view, has_menu);
            }
            None => {
                if self.is_embedded {
                    fixed(Panel::bottom("slim bar"), 5).show(ui, |ui| bottom_bar::slim(ui, view));
                } else {
                    fixed(Panel::top("top"), 6).show(ui, |ui| top_bar::show(ui, view));
                    fixed(Panel::bottom("bottom"), 7).show(ui, |ui| bottom_bar::show(ui, view));
                }
                self.panels.show(ui, view, self.is_embedded);
                self.panels.fold_buttons(&context, ui.available_rect_before_wrap());
                self.show_world(ui, view, has_menu);
            }
        }
        let canvas = view.tab.camera.canvas();
        let foot = Area::new("notices".into()).pivot(Align2::CENTER_BOTTOM).order(egui::Order::Foreground);
        foot.fixed_pos(canvas.center_bottom() - Vec2::Y * 12.0).show(&context, |ui| {
            self.notices.show(ui, view);
            // The offer must not cover a dialog, or a world that is being watched.
            let is_watched = view.snapshot.stage.is_some()
                || view.snapshot.running
                || self.is_presenting
                || view.snapshot.lesson.is_some()
                || view.snapshot.hunt.is_some();
            if self.dialogs.is_empty() && self.welcome.is_none() && !is_watched {
                self.dialogs.recent.show_offer(ui, view);
            }
        });
        self.dialogs.show(&context, view);
        self.keys.note_focus(&context);
    }

    /// Gives the world the room that the panels have left.
    fn show_world(&mut self, ui: &mut Ui, view: &mut GameView, has_menu: bool) {
        slow_motion::show(ui, view, fixed(Panel::bottom("slow motion"), 5));
        let twin = view.snapshot.twin.as_ref();
        if let Some(twin) = twin.filter(|_| !self.is_presenting) {
            fixed(Panel::top("comparison"), 4).show(ui, |ui| self.comparison.bar(ui, view, twin));
        }
        let room = ui.available_rect_before_wrap();
        let canvas = if twin.is_some() { Comparison::first_canvas(room) } else { room };
        view.tab.camera.set_canvas(canvas, ui.pixels_per_point());
        self.canvas.interact(ui, view, has_menu);
        annotations::paint(&ui.painter_at(canvas), view, &self.canvas);
        self.canvas.strike.inspect(|strike| strike.paint(&ui.painter_at(canvas), view));
        twin.inspect(|twin| self.comparison.paint(ui, view, twin, room));
        view.snapshot.lesson.as_ref().inspect(|attempt| LessonPanel::annotate(ui, view, attempt));
        minimap::show(ui.ctx(), view);
    }
}
