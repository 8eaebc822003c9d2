//! Lighting up the living relatives of the creature that is followed.

use bevy_egui::egui::{Painter, Stroke, Ui};

use crate::{
    grid::Point,
    models::reef::Kinship,
    text::tr,
    window::overlay::{GameView, signs, theme, widgets},
};

pub fn choose(ui: &mut Ui, view: &mut GameView) {
    let all = &view.snapshot.relatives;
    ui.checkbox(&mut view.controls.lights_relatives, tr!("relatives")).on_hover_text(tr!("relatives.tip"));
    if view.controls.lights_relatives {
        let close = all.iter().filter(|(_, kinship)| *kinship != Kinship::Distant).count();
        ui.label(widgets::minor(tr!("relatives.counts", close = close, distant = all.len() - close)).weak());
    }
}

/// Parents, children and siblings get a halo, and the rest of the founder's line a thin ring.
pub fn paint(painter: &Painter, view: &GameView) {
    let (camera, all) =
        (&view.tab.camera, view.snapshot.relatives.iter().filter(|_| view.controls.lights_relatives));
    let (distant, close): (Vec<(Point, Kinship)>, Vec<_>) =
        all.copied().partition(|(_, kinship)| *kinship == Kinship::Distant);
    let visible = camera.visible(0.0);
    for (at, _) in distant.into_iter().filter(|(at, _)| visible.contains(*at)) {
        let pen = Stroke::new(1.2, theme::opaque(signs::HALO_COLOUR));
        painter.circle_stroke(camera.square(at).center(), (0.6 * camera.scale()).max(2.0), pen);
    }
    signs::halos(painter, view, close.into_iter().map(|(at, _)| at));
}
