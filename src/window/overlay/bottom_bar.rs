//! The bottom bar: playing, stepping and the timeline.

use bevy_egui::egui::{
    DragValue, Label, PopupCloseBehavior, ProgressBar, Slider, TextEdit, Ui,
    containers::menu::{MenuButton, MenuConfig},
};

use super::{
    Controls, GameView, Request, SPEEDS, status_line,
    widgets::{self, button_if, enabled_if},
};
use crate::{
    sim::{Count, approximate, parse_count},
    text::{number, tr},
    window::runner::{Command, JobKind, Speed},
};

/// The points that the speed and the timeline need beside the buttons.
const ROOM_FOR_SLIDERS: f32 = 480.0;
/// The places that the timeline's handle can take on a run of more ticks than this.
const NOTCHES: u32 = 1 << 30;

/// Where room is short, the rarer buttons and the speed go into a menu, and the timeline under them.
pub fn show(ui: &mut Ui, view: &mut GameView) {
    let labels = [
        tr!("play-pause"),
        tr!("play-back"),
        tr!("play-step"),
        tr!("play-stage"),
        big_step_label(view),
        tr!("play-run-to"),
    ];
    let is_roomy = ui.available_width() >= widgets::width_of_buttons(ui, &labels) + ROOM_FOR_SLIDERS;
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = if is_roomy { 27.0 } else { 32.0 };
        run_and_step(ui, view);
        if is_roomy {
            other_steps(ui, view);
            menu(ui, tr!("play-run-to"), |ui| long_runs(ui, view));
            ui.separator();
            speed(ui, view);
            ui.separator();
            progress_or_timeline(ui, view);
        } else {
            menu(ui, tr!("play-more"), |ui| {
                ui.horizontal(|ui| other_steps(ui, view));
                ui.horizontal(|ui| speed(ui, view));
                ui.separator();
                long_runs(ui, view);
            });
        }
    });
    ui.horizontal(|ui| {
        if is_roomy {
            status_line::show(ui, view);
        } else {
            status_line::tick(ui, view, 96.0, 14.0);
            progress_or_timeline(ui, view);
        }
    });
}

/// The one bar of a world that is embedded in another page.
pub fn slim(ui: &mut Ui, view: &mut GameView) {
    ui.horizontal(|ui| {
        run_and_step(ui, view);
        status_line::tick(ui, view, 80.0, 14.0);
        if ui.available_width() > 130.0 {
            progress_or_timeline(ui, view);
        }
    });
}

pub fn run_and_step(ui: &mut Ui, view: &mut GameView) {
    let snapshot = view.snapshot;
    let (label, tip) = if snapshot.running {
        (tr!("play-pause"), tr!("play-pause.tip"))
    } else {
        (tr!("play-run"), tr!("play-run.tip"))
    };
    let command = if snapshot.running { Command::Pause } else { Command::Toggle };
    view.requests.ask_if(widgets::primary(ui, label, 88.0, tip), command);
    let has_past = snapshot.tick > *snapshot.first_tick() || snapshot.stage.is_some();
    enabled_if(ui, has_past, |ui| view.button(ui, tr!("play-back"), tr!("play-back.tip"), Command::Back));
    view.button(ui, tr!("play-step"), tr!("play-step.tip"), Command::Step);
}

fn other_steps(ui: &mut Ui, view: &mut GameView) {
    view.button(ui, tr!("play-stage"), tr!("play-stage.tip"), Command::StepStage);
    let tip = tr!("play-big-step.tip", ticks = view.controls.big_step().to_string());
    view.button(ui, big_step_label(view), tip, Request::BigStep);
}

fn big_step_label(view: &GameView) -> String {
    if view.snapshot.is_life() { format!("2^{} ⏩", view.controls.exponent) } else { tr!("play-big-step") }
}

/// A menu that stays open while its controls are used.
fn menu(ui: &mut Ui, label: String, contents: impl FnOnce(&mut Ui)) {
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (response, _) = MenuButton::new(label).config(stays_open).ui(ui, |ui| {
        // A menu's own style would leave its buttons without frames.
        ui.set_style(ui.ctx().global_style());
        ui.set_width(290.0);
        contents(ui);
    });
    response.on_hover_text(tr!("play-run-to.tip"));
}

fn long_runs(ui: &mut Ui, view: &mut GameView) {
    let controls = &mut *view.controls;
    ui.horizontal(|ui| {
        let label = ui.label(tr!("run-to-ticks"));
        ui.add(TextEdit::singleline(&mut controls.ticks).char_limit(100))
            .labelled_by(label.id)
            .on_hover_text(tr!("run-to-ticks.tip"));
    });
    ui.horizontal(|ui| {
        for ticks in ["100", "500", "1000", "10000", "1e6"] {
            ui.selectable_value(&mut controls.ticks, ticks.to_owned(), ticks)
                .on_hover_text(tr!("run-to-take"));
        }
    });
    let ticks =
        parse_count(&controls.ticks).inspect_err(|error| widgets::problem(ui, &error.to_string())).ok();
    let buttons =
        [(tr!("run-to-run-for"), tr!("run-to-run-for.tip")), (tr!("run-to-go"), tr!("run-to-go.tip"))];
    let clicked = enabled_if(ui, ticks.is_some(), |ui| widgets::button_row(ui, &buttons));
    if let (Some(clicked), Some(ticks)) = (clicked, ticks) {
        view.requests.ask(if clicked == 0 { Command::RunFor(ticks) } else { Command::GoTo(ticks) });
        ui.close();
    }
    ui.checkbox(&mut controls.stop_when_settled, tr!("run-to-settled"))
        .on_hover_text(tr!("run-to-settled.tip"));
    ui.separator();
    ui.horizontal(|ui| {
        let most = Controls::most_exponent(view.snapshot);
        ui.label(tr!("big-step"));
        controls.exponent -= u32::from(button_if(ui, controls.exponent > 0, "−", tr!("big-step-halve")));
        ui.add(DragValue::new(&mut controls.exponent).range(0..=most).speed(0.2).prefix("2^"))
            .on_hover_text(tr!("big-step.tip"));
        controls.exponent += u32::from(button_if(ui, controls.exponent < most, "+", tr!("big-step-double")));
        ui.weak(tr!("tick-count", ticks = controls.big_step().to_string()));
    });
    if view.snapshot.is_life() {
        ui.checkbox(&mut controls.plays_big_steps, tr!("big-step-always"))
            .on_hover_text(tr!("big-step-always.tip"));
    }
}

pub fn speed(ui: &mut Ui, view: &mut GameView) {
    let controls = &mut *view.controls;
    ui.weak(tr!("play-speed"));
    ui.spacing_mut().slider_width = 110.0;
    ui.add(Slider::new(&mut controls.speed, 0..=SPEEDS.len() - 1).show_value(false))
        .on_hover_text(tr!("play-speed.tip"));
    let Speed { steps_per_second: rate, exponent, .. } = controls.playing_speed(view.snapshot);
    let text = if rate.is_finite() { tr!("play-rate", rate = rate) } else { tr!("play-flat-out") };
    let text = if exponent > 0 { format!("{text} × 2^{exponent}") } else { text };
    ui.add_sized([48.0, 20.0], Label::new(text));
}

fn progress_or_timeline(ui: &mut Ui, view: &mut GameView) {
    if !progress(ui, view) {
        timeline(ui, view);
    }
}

/// Shows the job that the user is waiting for, in place of the timeline. Returns whether there is one.
fn progress(ui: &mut Ui, view: &mut GameView) -> bool {
    let Some((kind, done)) = view.snapshot.foreground_job() else { return false };
    // A replay inside the run keeps the timeline on show, or a drag along it would be cut short.
    let is_replay = view.snapshot.tick < view.snapshot.last_tick
        || ui.input(|input| input.pointer.is_decidedly_dragging());
    let activity = match kind {
        JobKind::Advance | JobKind::Rewind if is_replay => return false,
        JobKind::Steps => tr!("activity.stepping"),
        JobKind::Open => tr!("activity.opening"),
        JobKind::Export => tr!("activity.writing"),
        JobKind::Identify => tr!("activity.identifying"),
        _ => tr!("activity.running"),
    };
    view.button(ui, tr!("activity-stop"), tr!("activity-stop.tip"), Command::Cancel);
    let label = match done {
        Some(done) => tr!("activity", activity = activity, percent = (100.0 * done).round()),
        None => activity,
    };
    ui.add(ProgressBar::new(done.unwrap_or(0.0)).text(label).corner_radius(5));
    true
}

fn timeline(ui: &mut Ui, view: &mut GameView) {
    let (snapshot, first) = (view.snapshot, view.snapshot.first_tick());
    let rewinds = button_if(ui, snapshot.tick > *first, "⏮", tr!("timeline-start"));
    view.requests.ask_if(rewinds, Command::GoTo(first.clone()));
    let span = (&snapshot.last_tick).max(&snapshot.tick) - first;
    let notches = span.clone().clamp(1u32.into(), NOTCHES.into());
    let mut notch =
        approximate(&((&snapshot.tick - first) * &notches / span.clone().max(1u32.into()))) as u32;
    let end = number(&snapshot.last_tick);
    ui.spacing_mut().slider_width = (ui.available_width() - 60.0f32.max(8.0 * end.len() as f32)).max(20.0);
    let slider = Slider::new(&mut notch, 0..=approximate(&notches) as u32).show_value(false).smart_aim(false);
    let tip = tr!("timeline");
    let response = ui.add_enabled(span > Count::ZERO, slider).on_hover_text(&tip).on_disabled_hover_text(tip);
    view.requests.ask_if(response.changed(), Command::GoTo(first + span * notch / notches));
    ui.weak(end);
}
