//! Presentation mode: only the world, one large plot, and a bar to play them with.

use bevy_egui::egui::{Label, Panel, RichText, Ui};

use super::{
    GameView, Request, bottom_bar,
    plots::{self, Results},
    widgets::fixed,
};
use crate::text::tr;

/// Leaves the rest of `ui` to the world.
pub fn show(ui: &mut Ui, view: &mut GameView, results: Option<&Results>) {
    let mut kind = view.controls.large_plot;
    fixed(Panel::bottom("presentation bar"), 7).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 27.0;
            view.button(ui, tr!("presentation-leave"), tr!("presentation-leave.tip"), Request::Present);
            kind = plots::choose_plot(ui, view, results);
            ui.add_space(12.0);
            bottom_bar::run_and_step(ui, view);
            bottom_bar::speed(ui, view);
            let tick = tr!("presentation-tick", tick = view.snapshot.tick.to_string());
            ui.add(Label::new(RichText::new(tick).size(18.0)).extend());
        });
    });
    let room = ui.available_size();
    let panel = if room.x > room.y {
        Panel::right("presented plot").exact_size(0.48 * room.x)
    } else {
        Panel::bottom("presented plot below").exact_size(0.42 * room.y)
    };
    fixed(panel, 10).show(ui, |ui| {
        let size = ui.available_size();
        let figure = kind.figure(plots::plot_data(view, results), view.art.look);
        plots::show_figure(ui, &figure, size, (size.min_elem() / 32.0).round().clamp(13.0, 28.0));
    });
}
