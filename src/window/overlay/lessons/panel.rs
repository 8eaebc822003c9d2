//! The panel beside a lesson's world: its heading, its body and its buttons.

use bevy_egui::egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Stroke, StrokeKind, Ui};

use super::{
    challenge,
    steps::{self, Draft},
    toolbox,
};
use crate::{
    lab::lesson::{Attempt, Phase},
    text::tr,
    window::{
        overlay::{Controls, GameView, Palette, SPEEDS, widgets},
        runner::LessonCommand,
    },
};

#[derive(Default)]
pub struct LessonPanel {
    /// The lesson, round, step and phase of the last frame.
    place: Option<(String, u32, usize, Phase)>,
    draft: Draft,
    /// The player's own tool and speed, which come back after the lesson.
    controls: Option<Controls>,
}

impl LessonPanel {
    /// Hands out the tools and the speed of a step as it begins. To be called in every frame.
    pub fn follow(&mut self, view: &mut GameView) {
        let attempt = view.snapshot.lesson.as_ref();
        let place = attempt.map(|it| (it.lesson.id.clone(), it.progress.round, it.index(), it.phase()));
        if place == self.place {
            return;
        }
        (self.place, self.draft) = (place, Draft::default());
        let Some(attempt) = attempt else {
            *view.controls = self.controls.take().unwrap_or_default();
            view.controls.adapt_to(view.snapshot);
            return;
        };
        self.controls.get_or_insert_with(|| view.controls.clone());
        toolbox::hand_out(view.controls, attempt);
        (view.controls.plays_big_steps, view.controls.plots_whole_run) = (false, true);
        if let Some(speed) = attempt.step().speed.filter(|_| attempt.phase() == Phase::Play) {
            view.controls.speed = SPEEDS.partition_point(|&rate| rate < speed as f32);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
        let (rules, draft) = (attempt.lesson.challenge.as_ref(), &mut self.draft);
        heading(ui, view, attempt, draft);
        let foot = Panel::bottom("lesson buttons")
            .frame(Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO }));
        foot.resizable(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            ui.horizontal(|ui| match rules {
                Some(_) => challenge::foot(ui, view, attempt),
                None => steps::foot(ui, view, attempt, draft),
            });
        });
        ScrollArea::vertical().id_salt((&self.place, attempt.verdict.is_some())).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                match rules {
                    Some(rules) => challenge::body(ui, view, attempt, rules, &mut draft.shows_hint),
                    None => steps::body(ui, view, attempt, draft),
                }
                ui.add_space(6.0);
            },
        );
    }

    /// Draws on the world: the step's area, and a challenge's verdict.
    pub fn annotate(ui: &Ui, view: &GameView, attempt: &Attempt) {
        let camera = &view.tab.camera;
        if let Some(area) = attempt.step().tools.area.filter(|_| attempt.phase() != Phase::Finished) {
            let (area, pen) = (camera.area(area), Stroke::new(2.5, Palette::of(ui).warning));
            let area = area.intersect(camera.canvas().expand(8.0));
            ui.painter_at(camera.canvas()).rect_stroke(area, 3, pen, StrokeKind::Middle);
        }
        if let Some((verdict, rules)) = attempt.verdict.zip(attempt.lesson.challenge.as_ref()) {
            challenge::banner(ui.ctx(), camera.canvas(), verdict, rules);
        }
    }
}

fn heading(ui: &mut Ui, view: &mut GameView, attempt: &Attempt, draft: &mut Draft) {
    let (lesson, is_lesson) = (&attempt.lesson, attempt.lesson.challenge.is_none());
    ui.horizontal(|ui| {
        let caption = tr!("lesson-caption", step = attempt.index() + 1, steps = lesson.steps.len());
        widgets::caption(ui, &if is_lesson { caption } else { tr!("challenge-caption") });
        widgets::at_right(ui, |ui| {
            view.button(ui, RichText::new("✖").small(), tr!("lesson-leave"), LessonCommand::Leave);
            is_lesson.then(|| steps::start_over_button(ui, draft));
        });
    });
    ui.add(Label::new(RichText::new(lesson.title.to_string()).size(20.0)).truncate());
    if is_lesson {
        steps::progress(ui, attempt);
    }
    ui.add_space(3.0);
    steps::start_over(ui, view, draft);
}
