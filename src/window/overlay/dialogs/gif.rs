//! The choices for a GIF, under the name of its file.

use bevy_egui::egui::{DragValue, Ui};

use crate::{
    export::GifOptions,
    limits::GIF_FRAMES,
    sim::{Count, approximate},
    text::tr,
    window::{overlay::widgets, runner::Snapshot},
};

pub fn show(ui: &mut Ui, snapshot: &Snapshot, options: &mut GifOptions) {
    ui.horizontal_wrapped(|ui| {
        let start = snapshot.first_tick();
        widgets::enabled_if(ui, !options.is_one_period, |ui| {
            for (label, tick, usual) in [
                (tr!("gif.from"), &mut options.from, start),
                (tr!("gif.to"), &mut options.to, &snapshot.tick),
            ] {
                let (label, mut shown) = (ui.weak(label), approximate(tick.as_ref().unwrap_or(usual)));
                let field = DragValue::new(&mut shown)
                    .range(approximate(start)..=f64::MAX)
                    .clamp_existing_to_range(false)
                    .max_decimals(0);
                if ui.add(field).labelled_by(label.id).on_hover_text(tr!("gif.range-tip")).changed() {
                    *tick = Some(Count::from(shown as u128));
                }
            }
        });
        let (label, mut frames) = (ui.weak(tr!("gif.frames")), options.frames());
        if ui
            .add(DragValue::new(&mut frames).range(2..=GIF_FRAMES))
            .labelled_by(label.id)
            .on_hover_text(tr!("gif.frames-tip"))
            .changed()
        {
            options.most_frames = Some(frames);
        }
    });
    if snapshot.is_life() {
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut options.is_one_period, tr!("gif.period")).on_hover_text(tr!("gif.period-tip"));
            ui.checkbox(&mut options.tracks, tr!("gif.track")).on_hover_text(tr!("gif.track-tip"));
        });
    }
}
