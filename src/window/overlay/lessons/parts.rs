//! The small pieces that a lesson's panel and a challenge's share.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{
    Align, Color32, FontId, Frame, Label, Layout, Mesh, ProgressBar, RichText, Sense, Shape, Stroke, Ui, Vec2,
};

use crate::{
    lab::lesson::Attempt,
    sim::Message,
    text::{self, tr},
    window::{
        overlay::{GameView, Palette, Request, widgets},
        runner::{Command, LessonCommand},
    },
};

/// Each has its own shape as well as its own colour.
#[derive(Clone, Copy)]
pub enum Badge {
    /// A ring, of which so much is lit.
    Share(f32),
    Right,
    Surprise,
    Wrong,
    Star,
}

impl Badge {
    pub fn colour(self, ui: &Ui) -> Color32 {
        let palette = Palette::of(ui);
        match self {
            Self::Share(_) | Self::Right => palette.accent,
            Self::Surprise | Self::Star => palette.warning,
            Self::Wrong => palette.error,
        }
    }
}

pub fn badge(ui: &mut Ui, badge: Badge, side: f32) {
    let (palette, colour) = (Palette::of(ui), badge.colour(ui));
    let centre = ui.allocate_exact_size(Vec2::splat(side), Sense::empty()).0.center();
    let (painter, radius) = (ui.painter(), side / 2.0);
    let around = |turn: f32, reach: f32| centre + Vec2::angled(turn * TAU - FRAC_PI_2) * radius * reach;
    let disc = |lines: &[&[(f32, f32)]]| {
        painter.circle_filled(centre, radius, colour);
        for line in lines {
            let points = line.iter().map(|&point| centre + Vec2::from(point) * radius).collect();
            painter.line(points, Stroke::new(side / 8.0, palette.well));
        }
    };
    match badge {
        Badge::Share(share) => {
            painter.circle_stroke(centre, radius * 0.85, Stroke::new(1.0, palette.muted));
            let arc = (0..=24u8).map(|index| around(share * f32::from(index) / 24.0, 0.85));
            painter.extend((share > 0.0).then(|| Shape::line(arc.collect(), Stroke::new(2.5, colour))));
        }
        Badge::Right => disc(&[&[(-0.5, 0.0), (-0.15, 0.38), (0.5, -0.35)]]),
        Badge::Surprise => disc(&[&[(0.0, -0.58), (0.0, 0.15)], &[(0.0, 0.33), (0.0, 0.58)]]),
        Badge::Wrong => disc(&[&[(-0.38, -0.38), (0.38, 0.38)], &[(-0.38, 0.38), (0.38, -0.38)]]),
        Badge::Star => {
            let corner =
                |index: u8| around(f32::from(index) / 10.0, if index.is_multiple_of(2) { 1.1 } else { 0.5 });
            let (corners, mut mesh): (Vec<_>, _) = ((0..10).map(corner).collect(), Mesh::default());
            corners.iter().chain([&centre]).for_each(|&point| mesh.colored_vertex(point, colour));
            (0..10).for_each(|index| mesh.add_triangle(10, index, (index + 1) % 10));
            painter.extend([mesh.into(), Shape::closed_line(corners, Stroke::new(1.0, colour))]);
        }
    }
}

pub fn paragraph(ui: &mut Ui, text: Option<&Message>) {
    if let Some(text) = text {
        ui.label(RichText::new(text.to_string()).size(14.5).line_height(Some(20.0)));
    }
}

/// What is asked: a question, a task or a goal.
pub fn prompt(ui: &mut Ui, heading: &str, text: &Message) {
    ui.add_space(3.0);
    widgets::caption(ui, heading);
    ui.label(
        RichText::new(text.to_string()).size(16.0).line_height(Some(22.0)).color(Palette::of(ui).accent),
    );
}

/// A box that says how something turned out.
pub fn outcome(ui: &mut Ui, mark: Badge, heading: &str, contents: impl FnOnce(&mut Ui)) {
    let colour = mark.colour(ui);
    let frame = Frame::new().fill(Palette::of(ui).faded(colour, 0.1)).stroke((1.0, colour));
    frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            badge(ui, mark, 22.0);
            ui.add(Label::new(RichText::new(heading).size(17.0).color(colour)).wrap());
        });
        contents(ui);
    });
}

/// A label, and a value at the far right. A long label wraps.
pub fn figure(ui: &mut Ui, label: &str, value: String, aside: Option<String>) {
    ui.horizontal(|ui| {
        widgets::at_right(ui, |ui| {
            ui.label(RichText::new(value).font(FontId::proportional(17.0)));
            aside.map(|aside| ui.label(widgets::minor(aside).weak()));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(label).weak()).wrap())
            });
        });
    });
}

/// What the step measures. A mean is shown beside the one that the step before ended with.
pub fn readings(ui: &mut Ui, attempt: &Attempt, values: &[Option<f64>]) {
    let (lesson, index) = (&attempt.lesson, attempt.index());
    let earlier = index.checked_sub(1).and_then(|before| {
        Some((lesson.labels(before), &attempt.progress.answers[before].outcome.as_ref()?.readings))
    });
    if values.is_empty() {
        return;
    }
    widgets::well(ui).inner_margin(Vec2::new(10.0, 5.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for ((label, quantity), &value) in
            lesson.labels(index).iter().zip(&attempt.step().measure).zip(values)
        {
            let earlier = earlier.as_ref().filter(|_| quantity.is_mean());
            let before = earlier
                .and_then(|(labels, values)| *values.get(labels.iter().position(|old| old == label)?)?);
            let aside = before.map(|before| format!("{} ➡", text::reading(Some(before))));
            figure(ui, &label.to_string(), text::reading(value), aside);
        }
    });
}

/// How far the step's ticks have run.
pub fn clock(ui: &mut Ui, attempt: &Attempt) {
    if let Some(ticks) = attempt.step().ticks.filter(|&ticks| ticks > 1) {
        let (done, palette) = (attempt.ticks.min(ticks.into()), Palette::of(ui));
        ui.label(widgets::minor(tr!("lesson-clock", done = done, ticks = ticks)).weak());
        let bar = ProgressBar::new(done as f32 / ticks as f32).desired_height(5.0).corner_radius(2);
        ui.add(bar.fill(palette.accent));
    }
}

pub fn hint(ui: &mut Ui, hint: Option<&Message>, is_shown: &mut bool) {
    match hint {
        Some(hint) if *is_shown => {
            drop(ui.label(RichText::new(hint.to_string()).color(Palette::of(ui).warning)));
        }
        Some(_) => {
            *is_shown = widgets::button(ui, widgets::minor(tr!("lesson-hint")), tr!("lesson-hint.tip"));
        }
        None => {}
    }
}

/// The button at the foot of the panel. It is dimmed while there is no request to make.
pub fn main_button(
    ui: &mut Ui,
    view: &mut GameView,
    label: String,
    tip: String,
    request: Option<impl Into<Request>>,
) {
    let size = Vec2::new(ui.available_width(), ui.spacing().interact_size.y);
    match request {
        Some(request) => view.requests.ask_if(widgets::primary(ui, label, size.x, tip), request),
        None => {
            let button = bevy_egui::egui::Button::new(label);
            widgets::enabled_if(ui, false, |ui| ui.add_sized(size, button).on_disabled_hover_text(tip));
        }
    }
}

pub fn retry_button(ui: &mut Ui, view: &mut GameView) {
    view.button(ui, tr!("lesson-retry"), tr!("lesson-retry.tip"), LessonCommand::Retry);
}

pub fn run_button(ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
    let (label, tip, command) = match attempt.check_advance() {
        _ if view.snapshot.running => (tr!("lesson-pause"), tr!("play-pause.tip"), Some(Command::Pause)),
        Ok(()) => (tr!("lesson-run"), tr!("play-run.tip"), Some(Command::Toggle)),
        Err(refusal) => (tr!("lesson-run"), widgets::sentence(&text::say(refusal)), None),
    };
    main_button(ui, view, label, tip, command);
}

/// Opens the next built-in lesson or challenge, if there is one.
pub fn onward_button(ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
    let mut later =
        view.snapshot.lessons.iter().skip_while(|entry| entry.lesson.id != attempt.lesson.id).skip(1);
    if let Some(next) = later.next() {
        let (label, tip) =
            (tr!("lesson-onward", title = next.lesson.title), next.lesson.about.clone().unwrap_or_default());
        view.button_row(ui, [(label, tip.to_string(), LessonCommand::Open(next.lesson.clone()))]);
    }
}
