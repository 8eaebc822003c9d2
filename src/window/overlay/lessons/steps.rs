//! The panel of a lesson, in each phase of a step and at its end.

use bevy_egui::egui::{Label, RichText, Sense, TextEdit, Ui, Vec2};

use super::{
    parts::{self, Badge},
    question, toolbox,
};
use crate::{
    export,
    lab::lesson::{Attempt, Phase, Prediction, Question, Reply},
    text::{self, tr},
    window::{
        overlay::{GameView, MadeFile, Palette, Request, dialogs::file_stem, widgets},
        runner::LessonCommand,
    },
};

/// What has been chosen or typed in this phase, and not sent yet.
#[derive(Default)]
pub struct Draft {
    prediction: Option<Prediction>,
    pub shows_hint: bool,
    pupil: Option<String>,
    asks_to_start_over: bool,
}

/// A bar with a part for each step.
pub fn progress(ui: &mut Ui, attempt: &Attempt) {
    let (row, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 5.0), Sense::empty());
    let (palette, steps) = (Palette::of(ui), attempt.lesson.steps.len());
    let pitch = (row.width() + 3.0) / steps as f32;
    for index in 0..steps {
        let colour = match attempt.progress.answers.get(index) {
            Some(answer) if answer.outcome.is_some() => palette.accent,
            Some(_) => palette.muted,
            None => palette.control,
        };
        let left = row.left() + pitch * index as f32;
        ui.painter().rect_filled(row.with_min_x(left).with_max_x(left + pitch - 3.0), 2, colour);
    }
}

pub fn body(ui: &mut Ui, view: &mut GameView, attempt: &Attempt, draft: &mut Draft) {
    let step = attempt.step();
    match (attempt.phase(), &step.question) {
        (Phase::Finished, _) => summary(ui, view, attempt, draft),
        (Phase::Review, _) => review(ui, attempt),
        (Phase::Predict, Some(question)) => {
            parts::paragraph(ui, step.text.as_ref());
            let heading = if step.is_played() { tr!("lesson-predict") } else { tr!("lesson-think") };
            question::ask(ui, question, &heading, &mut draft.prediction);
        }
        (_, question) => {
            match question.as_ref().zip(attempt.answer().prediction.as_ref()) {
                Some((question, prediction)) => {
                    widgets::well(ui).show(ui, |ui| {
                        ui.set_width(ui.available_width());
                        ui.label(widgets::minor(question.text.to_string()).weak());
                        said(ui, &tr!("lesson-you-said"), question, prediction);
                    });
                }
                None => parts::paragraph(ui, step.text.as_ref()),
            }
            step.task.as_ref().inspect(|task| parts::prompt(ui, &tr!("lesson-task"), task));
            toolbox::show(ui, view, attempt);
            parts::readings(ui, attempt, &attempt.readings);
            parts::clock(ui, attempt);
            parts::hint(ui, step.hint.as_ref(), &mut draft.shows_hint);
        }
    }
}

fn said(ui: &mut Ui, heading: &str, question: &Question, prediction: &Prediction) {
    ui.horizontal_wrapped(|ui| {
        ui.weak(heading);
        ui.label(text::prediction(prediction, &question.reply));
    });
}

fn review(ui: &mut Ui, attempt: &Attempt) {
    let (step, answer) = (attempt.step(), attempt.answer());
    let Some(outcome) = &answer.outcome else { return };
    match step.question.as_ref().zip(answer.prediction.as_ref()) {
        Some((question, prediction)) => {
            let is_right = answer.is_right(&question.reply);
            let badge = if is_right == Some(false) { Badge::Surprise } else { Badge::Right };
            parts::outcome(ui, badge, &text::mark(is_right, &question.reply), |ui| {
                ui.label(widgets::minor(question.text.to_string()).weak());
                said(ui, &tr!("lesson-you-said"), question, prediction);
                let is_news = is_right == Some(false) || matches!(question.reply, Reply::Estimate { .. });
                if let Some(truth) = outcome.truth.as_ref().filter(|_| is_news) {
                    said(ui, &tr!("lesson-result"), question, truth);
                }
            });
        }
        None if step.is_played() => parts::outcome(ui, Badge::Right, &tr!("lesson-mark.done"), |_| {}),
        None => parts::paragraph(ui, step.text.as_ref()),
    }
    parts::readings(ui, attempt, &outcome.readings);
    parts::paragraph(ui, step.explanation.as_ref());
}

fn summary(ui: &mut Ui, view: &mut GameView, attempt: &Attempt, draft: &mut Draft) {
    let (right, marked) = attempt.progress.tally(&attempt.lesson);
    parts::outcome(ui, Badge::Star, &tr!("lesson-finished"), |ui| {
        (marked > 0).then(|| ui.label(tr!("lesson-tally", right = right, marked = marked)));
    });
    for (step, answer) in attempt.lesson.steps.iter().zip(&attempt.progress.answers) {
        let Some(question) = &step.question else { continue };
        let Some(is_right) = answer.is_right(&question.reply) else { continue };
        ui.horizontal(|ui| {
            parts::badge(ui, if is_right { Badge::Right } else { Badge::Surprise }, 14.0);
            ui.add(Label::new(widgets::minor(question.text.to_string()).weak()).truncate());
        });
    }
    ui.add_space(4.0);
    let label = ui.label(tr!("lesson-name"));
    let pupil = draft.pupil.get_or_insert_with(|| attempt.progress.pupil.clone());
    let field = ui.add(
        TextEdit::singleline(pupil).id_salt("pupil").char_limit(100).desired_width(f32::INFINITY).margin(6),
    );
    view.requests.ask_if(field.labelled_by(label.id).changed(), LessonCommand::Sign(pupil.clone()));
    ui.add_space(4.0);
    parts::onward_button(ui, view, attempt);
    view.button_row(ui, [(tr!("lesson-explore"), tr!("lesson-leave"), LessonCommand::Leave)]);
}

/// Forgetting the answers takes a second click.
pub fn start_over(ui: &mut Ui, view: &mut GameView, draft: &mut Draft) {
    if !draft.asks_to_start_over {
        return;
    }
    ui.label(RichText::new(tr!("lesson-start-over.question")).color(Palette::of(ui).warning));
    let buttons = [(tr!("lesson-start-over"), tr!("lesson-start-over.tip")), (tr!("cancel"), tr!("cancel"))];
    let clicked = widgets::button_row(ui, &buttons);
    view.requests.ask_if(clicked == Some(0), LessonCommand::StartOver);
    draft.asks_to_start_over = clicked.is_none();
    ui.separator();
}

pub fn start_over_button(ui: &mut Ui, draft: &mut Draft) {
    draft.asks_to_start_over ^= widgets::button(ui, RichText::new("⟲").small(), tr!("lesson-start-over.tip"));
}

pub fn foot(ui: &mut Ui, view: &mut GameView, attempt: &Attempt, draft: &Draft) {
    let is_played = attempt.step().is_played();
    match attempt.phase() {
        Phase::Predict => {
            let is_blank =
                matches!(&draft.prediction, Some(Prediction::Words(words)) if words.trim().is_empty());
            let command = draft.prediction.clone().filter(|_| !is_blank).map(LessonCommand::Predict);
            let label = if is_played { tr!("lesson-commit") } else { tr!("lesson-commit.answer") };
            parts::main_button(ui, view, label, tr!("lesson-commit.tip"), command);
        }
        Phase::Play => {
            parts::retry_button(ui, view);
            parts::run_button(ui, view, attempt);
        }
        Phase::Review => {
            is_played.then(|| parts::retry_button(ui, view));
            let next = Some(LessonCommand::Next);
            parts::main_button(ui, view, tr!("lesson-next"), tr!("lesson-next.tip"), next);
        }
        Phase::Finished => {
            if widgets::primary(ui, tr!("lesson-hand-in"), ui.available_width(), tr!("lesson-hand-in.tip")) {
                view.requests.ask(hand_in(attempt));
            }
        }
    }
}

fn hand_in(Attempt { lesson, progress, .. }: &Attempt) -> Request {
    let name = file_stem(&format!("{} {}", lesson.title, progress.pupil));
    match export::hand_in(lesson, progress, &jiff::Zoned::now().date().to_string()) {
        Ok(page) => Request::Save(MadeFile { name, extension: "html", bytes: page.into_bytes().into() }),
        Err(error) => Request::Tell(error.to_string()),
    }
}
