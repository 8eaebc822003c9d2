//! The panel of a challenge, and its verdict over the world.

use bevy_egui::egui::{self, Align2, Area, RichText, Ui, Vec2};

use super::{
    parts::{self, Badge},
    toolbox,
};
use crate::{
    lab::lesson::{Attempt, Challenge, Verdict},
    text::{self, tr},
    window::{
        overlay::{GameView, widgets},
        runner::{Command, LessonCommand},
    },
};

fn headline(verdict: Verdict, rules: &Challenge) -> (Badge, String) {
    match verdict {
        Verdict::Won { score } if rules.meets_par(score) => (Badge::Star, tr!("challenge-verdict.star")),
        Verdict::Won { .. } => (Badge::Right, tr!("challenge-verdict.won")),
        Verdict::Lost => (Badge::Wrong, tr!("challenge-verdict.lost")),
        Verdict::OutOfTime => (Badge::Wrong, tr!("challenge-verdict.out-of-time")),
    }
}

pub fn body(ui: &mut Ui, view: &mut GameView, attempt: &Attempt, rules: &Challenge, shows_hint: &mut bool) {
    let step = attempt.step();
    if let Some(verdict) = attempt.verdict {
        let (badge, heading) = headline(verdict, rules);
        parts::outcome(ui, badge, &heading, |ui| scores(ui, attempt, rules));
    }
    if let Some(Verdict::Won { .. }) = attempt.verdict {
        parts::readings(ui, attempt, &attempt.readings);
        parts::paragraph(ui, step.explanation.as_ref());
        parts::onward_button(ui, view, attempt);
        return;
    }
    parts::paragraph(ui, step.text.as_ref().filter(|_| attempt.verdict.is_none()));
    step.task.as_ref().inspect(|goal| parts::prompt(ui, &tr!("challenge-goal"), goal));
    if attempt.verdict.is_none() {
        toolbox::show(ui, view, attempt);
    }
    parts::readings(ui, attempt, &attempt.readings);
    parts::clock(ui, attempt);
    if attempt.verdict.is_none() {
        scores(ui, attempt, rules);
    }
    parts::hint(ui, step.hint.as_ref(), shows_hint);
}

fn scores(ui: &mut Ui, attempt: &Attempt, rules: &Challenge) {
    let name = rules.score.label(attempt.lesson.settings(0));
    if let Some(Verdict::Won { score }) = attempt.verdict {
        parts::figure(ui, &tr!("challenge-score"), text::reading(Some(score)), None);
    }
    let aim = if rules.is_lowest_best {
        tr!("challenge-aim.lowest", name = name)
    } else {
        tr!("challenge-aim.highest", name = name)
    };
    ui.label(widgets::minor(aim).weak());
    ui.horizontal_wrapped(|ui| {
        if let Some(par) = rules.par {
            parts::badge(ui, Badge::Star, 14.0);
            ui.label(tr!("challenge-par", score = text::reading(Some(par))));
            ui.add_space(10.0);
        }
        attempt
            .progress
            .best
            .map(|best| ui.label(tr!("challenge-best-score", score = text::reading(Some(best)))));
    });
}

pub fn foot(ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
    if attempt.verdict.is_none() {
        parts::retry_button(ui, view);
        parts::run_button(ui, view, attempt);
    } else {
        let start = Command::GoTo(view.snapshot.first_tick().clone());
        view.button(ui, tr!("challenge-rewind"), tr!("challenge-rewind.tip"), start);
        let retry = Some(LessonCommand::Retry);
        parts::main_button(ui, view, tr!("challenge-again"), tr!("lesson-retry.tip"), retry);
    }
}

/// The verdict in large letters, for whoever is watching the world and not the panel.
pub fn banner(context: &egui::Context, canvas: egui::Rect, verdict: Verdict, rules: &Challenge) {
    let (badge, heading) = headline(verdict, rules);
    let area = Area::new("verdict".into())
        .pivot(Align2::CENTER_TOP)
        .interactable(false)
        .order(egui::Order::Background);
    area.fixed_pos(canvas.center_top() + Vec2::Y * 16.0).show(context, |ui| {
        let colour = badge.colour(ui);
        widgets::card(ui, colour, |ui| {
            ui.horizontal(|ui| {
                parts::badge(ui, badge, 28.0);
                ui.add(egui::Label::new(RichText::new(heading).size(24.0).color(colour)).extend());
            });
        });
    });
}
