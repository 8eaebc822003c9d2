//! The line under the bottom bar: the tick, the stage, the marks on the board and some keys.

use std::mem::discriminant;

use bevy_egui::egui::{Frame, Margin, RichText, Ui};

use super::{
    GameView, Palette, Tool, signs,
    widgets::{self, at_right},
};
use crate::{
    limits::IN_BROWSER,
    sim::Stage,
    text::{self, tr},
};

pub fn show(ui: &mut Ui, view: &GameView) {
    let (snapshot, palette) = (view.snapshot, Palette::of(ui));
    tick(ui, view, 170.0, 17.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for stage in Stage::ALL {
            let is_lit = snapshot.stage.as_ref().is_some_and(|outcome| outcome.stage == stage);
            let (fill, ink) =
                if is_lit { (palette.accent, palette.on_accent) } else { (palette.well, palette.muted) };
            let pill = Frame::new().fill(fill).corner_radius(9).inner_margin(Margin::symmetric(8, 2));
            pill.show(ui, |ui| ui.label(RichText::new(text::stage(stage)).size(12.0).color(ink)))
                .inner
                .on_hover_text(tr!("stage"));
        }
    });
    ui.add_space(6.0);

    let mut hints = match view.controls.tool {
        Tool::Stamp(_) => vec![
            (tr!("key-name.click"), tr!("key-hint.place")),
            ("X Y".to_owned(), tr!("key-hint.flip")),
            ("< >".to_owned(), tr!("key-hint.turn")),
            (tr!("key-name.escape"), tr!("key-hint.put-down")),
            (tr!("key-name.advance"), tr!("key-hint.step")),
        ],
        _ => vec![
            (tr!("key-name.space"), tr!("key-hint.step")),
            (tr!("key-name.enter"), tr!("key-hint.run")),
            (tr!("key-name.backspace"), tr!("key-hint.back")),
            ("F1".to_owned(), tr!("key-hint.help")),
            ("Q".to_owned(), tr!("key-hint.quit")),
        ],
    };
    let width = |hints: &[(String, String)]| {
        let labels: Vec<_> = hints.iter().map(|(key, job)| format!("{key} {job}")).collect();
        widgets::width_of_buttons(ui, &labels)
    };
    while hints
        .last()
        .is_some_and(|(key, _)| IN_BROWSER && key == "Q" || width(&hints) > ui.available_width())
    {
        hints.pop();
    }
    at_right(ui, |ui| {
        for (key, job) in hints.iter().rev() {
            ui.label(RichText::new(job).size(13.0).weak());
            let cap = Frame::new()
                .stroke((1.0, palette.line))
                .fill(palette.well)
                .corner_radius(4)
                .inner_margin(Margin::symmetric(5, 1));
            cap.show(ui, |ui| ui.label(RichText::new(key).size(12.0)));
            ui.add_space(6.0);
        }
        if !snapshot.running && ui.available_width() > 200.0 {
            ui.add_space(18.0);
            marks_legend(ui, view);
        }
    });
}

pub fn tick(ui: &mut Ui, view: &GameView, width: f32, size: f32) {
    let tick = view.snapshot.tick.to_string();
    widgets::row(ui, width, 23.0, |ui| {
        ui.label(RichText::new(tr!("tick-now", tick = tick)).size(size)).on_hover_text(tick)
    });
}

/// Names the kinds of mark that are on the board, from right to left.
fn marks_legend(ui: &mut Ui, view: &GameView) {
    let marks = &view.snapshot.scene.marks;
    for (happening, name) in signs::names().into_iter().rev() {
        if marks.iter().any(|mark| discriminant(&mark.happening) == discriminant(&happening)) {
            signs::legend(ui, view.art, (happening, &name));
        }
    }
}
