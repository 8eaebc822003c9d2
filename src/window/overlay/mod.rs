//! The egui overlay: the panels around the canvas, the dialogs over it, and the [`Game`] that holds their state.
//!
//! Each panel is a plain function of a `Ui` and a [`GameView`], through which it makes requests.

mod annotations;
mod art;
mod bottom_bar;
mod building;
mod camera;
mod canvas;
mod compare;
mod controls;
mod dialogs;
mod fonts;
mod game;
mod inspector;
mod keys;
mod kiosk;
mod languages;
mod layout;
mod lessons;
mod life_keys;
mod minimap;
mod notices;
mod panels;
mod plots;
mod presentation;
mod recent;
mod reef;
mod requests;
mod rule_boxes;
mod settings;
mod signs;
mod slow_motion;
mod stamp;
mod state_picker;
mod statistics;
mod status_line;
mod tab_view;
mod theme;
mod tools;
mod top_bar;
mod view;
mod welcome;
mod widgets;

use art::Art;
use camera::Camera;
pub use controls::Tool;
use controls::{Controls, SPEEDS};
pub use fonts::add_fallback;
pub use game::Game;
pub use layout::Overlay;
use requests::{Dialog, Document, MadeFile, Request, Requests};
use stamp::Stamp;
use tab_view::TabView;
use theme::Palette;
use view::GameView;
