//! The egui overlay: the panels around the canvas, and the dialogs over it.
//!
//! Each panel is a plain function of a [`Ui`] and a [`View`], through which it asks for things.

mod art;
mod canvas;
mod decor;
mod dialogs;
mod inspector;
mod keys;
mod kiosk;
mod notices;
mod plots;
mod settings;
mod statistics;
mod theme;
mod tools;
mod top_bar;
mod transport;
mod widgets;

pub use art::Art;
use bevy_egui::egui::{self, Frame, Margin, Panel, ScrollArea, Ui};
pub use notices::Level;

use super::{
    controls::{Controls, Requests, Viewing},
    preferences::Preferences,
    worker::{Bulletin, News, Order, Source},
};
use crate::grid::Point;

/// In a window narrower than these, in points, the right and then the left panel give way to the world.
const ROOM_FOR_BOTH_PANELS: f32 = 800.0;
const ROOM_FOR_ONE_PANEL: f32 = 520.0;

/// What a panel shows and may change, for one frame.
pub struct View<'a> {
    pub bulletin: &'a Bulletin,
    pub art: &'a Art,
    pub controls: &'a mut Controls,
    pub viewing: &'a mut Viewing,
    pub preferences: &'a mut Preferences,
    pub requests: &'a mut Requests,
}

pub use dialogs::IDENTIFY_WIDTH;

/// The points that show the whole of the top and bottom bars, with a canvas between them.
const ROOM_FOR_BARS: egui::Vec2 = egui::Vec2::new(928.0, 440.0);

/// What the overlay keeps from one frame to the next.
#[derive(Default)]
pub struct Overlay {
    pub notices: notices::Notices,
    pub dialogs: dialogs::Dialogs,
    canvas: canvas::Canvas,
    form: settings::Form,
    keys: keys::Keys,
    kiosk: Option<kiosk::Kiosk>,
    /// The theme and scale that egui has been given.
    style: Option<(bool, f32)>,
}

impl Overlay {
    /// An overlay with no panels, that plays so many epochs for the classic menu and then quits.
    pub fn kiosk(epochs: u64) -> Self {
        Self { kiosk: Some(kiosk::Kiosk::new(epochs)), ..Self::default() }
    }

    /// The square under the pointer, or the last one clicked.
    pub fn pointed_square(&self) -> Option<Point> {
        self.canvas.pointed()
    }

    pub fn hear(&mut self, news: News) {
        if let News::WouldDrop { key, .. } = news {
            self.form.forget(key);
        }
        match news {
            News::Done(text) => self.notices.add(Level::Note, text),
            News::Warning(text) => self.notices.add(Level::Warning, text),
            News::Error(text) if self.dialogs.takes_error(&text) => {}
            News::Error(text) => self.notices.add(Level::Error, text),
            News::Busy(activity) => self.notices.set_busy(activity),
            News::Resumable(what) => self.notices.offer_resume(&what),
            News::Refused(error) => self.form.refuse(error),
            news => self.dialogs.hear(news),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mut view: View) {
        let (context, view) = (ui.ctx().clone(), &mut view);
        // The overlay grows only as far as its bars still fit, in steps so that a resize seldom redraws the fonts.
        let room = (context.viewport_rect().size() * context.zoom_factor() / ROOM_FOR_BARS).min_elem();
        let scale = view.preferences.scale.min(((room * 16.0).floor() / 16.0).max(1.0));
        let style = (view.preferences.light_theme, scale);
        if self.style.replace(style) != Some(style) {
            theme::apply(&context, style.0, style.1);
            ui.set_style(context.global_style());
            context.request_repaint();
        }
        let surround = ui.painter().add(egui::Shape::Noop);
        match &mut self.kiosk {
            Some(kiosk) => kiosk.show(ui, view),
            None => self.show_panels(ui, view),
        }
        context.layer_painter(ui.layer_id()).set(surround, decor::surround(context.viewport_rect(), view));
    }

    fn show_panels(&mut self, ui: &mut Ui, view: &mut View) {
        let context = ui.ctx().clone();
        // A click that closes a menu does nothing else.
        let has_menu = egui::Popup::is_any_open(&context);
        self.keys.read(&context, view, has_menu, self.dialogs.is_modal());
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            view.requests.ask(Order::Open(Source::Typed(file.path().to_string_lossy().into_owned())));
        }

        let width = ui.available_width();
        let side = (width * 0.17).clamp(264.0, 340.0);
        let frame = |x: i8, y: i8| Frame::new().inner_margin(Margin::symmetric(x, y));
        Panel::top("top").frame(frame(12, 6)).resizable(false).show(ui, |ui| top_bar::show(ui, view));
        Panel::bottom("bottom")
            .frame(frame(12, 7))
            .resizable(false)
            .show(ui, |ui| transport::show(ui, view, self.notices.activity()));
        if width >= ROOM_FOR_ONE_PANEL {
            Panel::left("left").frame(frame(12, 8)).resizable(false).exact_size(side).show(ui, |ui| {
                Panel::bottom("restart")
                    .frame(Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO }))
                    .resizable(false)
                    .show(ui, |ui| self.form.seed_and_restart(ui, view));
                ScrollArea::vertical().id_salt(view.bulletin.tab).auto_shrink(false).show(ui, |ui| {
                    tools::show(ui, view);
                    self.form.show(ui, view);
                });
            });
        }
        if width >= ROOM_FOR_BOTH_PANELS {
            Panel::right("right").frame(frame(12, 8)).resizable(false).exact_size(side + 16.0).show(
                ui,
                |ui| {
                    let height = ui.available_height();
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                        statistics::show(ui, view, height);
                        inspector::show(ui, view);
                    });
                },
            );
        }

        let canvas = ui.available_rect_before_wrap();
        view.viewing.camera.frame(canvas, context.pixels_per_point());
        self.canvas.interact(ui, view, has_menu);
        decor::paint(&ui.painter_at(canvas), view, self.canvas.hovered());
        self.notices.show(&context, canvas, view.requests);
        self.dialogs.show(&context, view);
        self.keys.note_focus(&context);
    }
}
