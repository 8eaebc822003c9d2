//! The bottom bar: playing, stepping, the timeline, and the line of status under them.

use std::mem::discriminant;

use bevy_egui::egui::{
    DragValue, Frame, Label, Margin, PopupCloseBehavior, ProgressBar, RichText, Slider, TextEdit, Ui,
    containers::menu::{MenuButton, MenuConfig},
};

use super::{
    Controls, GameView, Palette, Request, SPEEDS, Tool, annotations,
    widgets::{self, at_right, button_if, enabled_if},
};
use crate::{
    sim::{Count, Stage, approximate, grouped, parse_count},
    window::runner::{Command, JobKind},
};

/// The bar's width with everything on it, in points. A narrower one scrolls.
const FULL_WIDTH: f32 = 900.0;
/// The places that the timeline's handle can take on a run of more ticks than this.
const NOTCHES: u32 = 1 << 30;

pub fn show(ui: &mut Ui, view: &mut GameView) {
    widgets::bar(ui, FULL_WIDTH, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 27.0;
            steps(ui, view);
            ui.separator();
            speed(ui, view.controls);
            ui.separator();
            if !progress(ui, view) {
                timeline(ui, view);
            }
        });
        ui.horizontal(|ui| status(ui, view));
    });
}

fn steps(ui: &mut Ui, view: &mut GameView) {
    let snapshot = view.snapshot;
    let (label, tip) =
        if snapshot.running { ("⏸ Pause", "Pause (Enter)") } else { ("▶ Run", "Run (Enter)") };
    let command = if snapshot.running { Command::Pause } else { Command::Toggle };
    view.requests.ask_if(widgets::primary(ui, label, 88.0, tip), command);
    let has_past = snapshot.tick > snapshot.scenario.pattern.generation || snapshot.stage.is_some();
    enabled_if(ui, has_past, |ui| view.button(ui, "⏴ Back", "One tick back (Backspace)", Command::Back));
    view.button(ui, "Step ⏵", "One tick (Space)", Command::Step);
    let tip = "Slow motion: one of a tick's five stages, with what happens marked on the board (.)";
    view.button(ui, "Stage", tip, Command::StepStage);
    let tip = format!("{} ticks at once (Tab)", grouped(view.controls.big_step()));
    view.button(ui, "Big step ⏩", &tip, Request::BigStep);
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (response, _) = MenuButton::new("Run to ⏶").config(stays_open).ui(ui, |ui| long_runs(ui, view));
    response.on_hover_text("Run for so many ticks, go to a tick, stop when settled, or size the big step");
}

fn long_runs(ui: &mut Ui, view: &mut GameView) {
    // A menu's own style would leave these buttons without frames.
    ui.set_style(ui.ctx().global_style());
    ui.set_width(290.0);
    let controls = &mut *view.controls;
    ui.horizontal(|ui| {
        let label = ui.label("Ticks");
        ui.add(TextEdit::singleline(&mut controls.ticks).char_limit(100))
            .labelled_by(label.id)
            .on_hover_text("Such as 500, 1e6 or 2^40");
    });
    ui.horizontal(|ui| {
        for ticks in ["100", "500", "1000", "10000", "1e6"] {
            ui.selectable_value(&mut controls.ticks, ticks.to_owned(), ticks)
                .on_hover_text("Take this number");
        }
    });
    let ticks =
        parse_count(&controls.ticks).inspect_err(|error| widgets::problem(ui, &error.to_string())).ok();
    let buttons = [
        ("Run for so many", "Run as fast as possible, then show the report"),
        ("Go to that tick", "Forwards or backwards"),
    ];
    let clicked = enabled_if(ui, ticks.is_some(), |ui| widgets::button_row(ui, &buttons));
    if let (Some(clicked), Some(ticks)) = (clicked, ticks) {
        view.requests.ask(if clicked == 0 { Command::RunFor(ticks) } else { Command::GoTo(ticks) });
        ui.close();
    }
    ui.checkbox(&mut controls.stop_when_settled, "Stop when settled")
        .on_hover_text("Dead, stable, oscillating, or a species gone");
    ui.separator();
    ui.horizontal(|ui| {
        let most = Controls::most_exponent(view.snapshot);
        ui.label("Big step");
        controls.exponent -= u32::from(button_if(ui, controls.exponent > 0, "−", "Halve the big step"));
        ui.add(DragValue::new(&mut controls.exponent).range(0..=most).speed(0.2).prefix("2^"))
            .on_hover_text("Drag, or click and type");
        controls.exponent += u32::from(button_if(ui, controls.exponent < most, "+", "Double the big step"));
        ui.weak(format!("{} ticks", grouped(controls.big_step())));
    });
    if view.snapshot.patterns().is_some() {
        ui.checkbox(&mut controls.plays_big_steps, "Run in big steps")
            .on_hover_text("Each step of a run is a big one");
    }
}

fn speed(ui: &mut Ui, controls: &mut Controls) {
    ui.weak("Speed");
    ui.spacing_mut().slider_width = 110.0;
    ui.add(Slider::new(&mut controls.speed, 0..=SPEEDS.len() - 1).show_value(false))
        .on_hover_text("Ticks a second (+ and -)");
    let rate = SPEEDS[controls.speed];
    let text = if rate.is_finite() { format!("{rate}/s") } else { "flat out".to_owned() };
    ui.add_sized([48.0, 20.0], Label::new(text));
}

/// Shows the job that the user is waiting for, in place of the timeline. Returns whether there is one.
fn progress(ui: &mut Ui, view: &mut GameView) -> bool {
    let Some((kind, done)) = view.snapshot.foreground_job() else { return false };
    // A replay inside the run keeps the timeline on show, or a drag along it would be cut short.
    let is_replay = view.snapshot.tick < view.snapshot.last_tick
        || ui.input(|input| input.pointer.is_decidedly_dragging());
    let activity = match kind {
        JobKind::Advance | JobKind::Rewind if is_replay => return false,
        JobKind::Steps => "Stepping",
        JobKind::Open => "Opening",
        JobKind::Export => "Writing",
        JobKind::Identify => "Identifying",
        _ => "Running",
    };
    view.button(ui, "Stop", "Stop here (Esc)", Command::Cancel);
    let share = done.map(|done| format!(" {:.0}%", 100.0 * done)).unwrap_or_default();
    ui.add(ProgressBar::new(done.unwrap_or(0.0)).text(format!("{activity}…{share}")).corner_radius(5));
    true
}

fn timeline(ui: &mut Ui, view: &mut GameView) {
    let (snapshot, first) = (view.snapshot, &view.snapshot.scenario.pattern.generation);
    let rewinds = button_if(ui, snapshot.tick > *first, "⏮", "Back to the start, keeping the run");
    view.requests.ask_if(rewinds, Command::GoTo(first.clone()));
    let span = (&snapshot.last_tick).max(&snapshot.tick) - first;
    let notches = span.clone().clamp(1u32.into(), NOTCHES.into());
    let mut notch =
        approximate(&((&snapshot.tick - first) * &notches / span.clone().max(1u32.into()))) as u32;
    let end = grouped(&snapshot.last_tick);
    ui.spacing_mut().slider_width = (ui.available_width() - 60.0f32.max(8.0 * end.len() as f32)).max(20.0);
    let slider = Slider::new(&mut notch, 0..=approximate(&notches) as u32).show_value(false).smart_aim(false);
    let tip = "The timeline: drag to any tick of the run";
    let response = ui.add_enabled(span > Count::ZERO, slider).on_hover_text(tip).on_disabled_hover_text(tip);
    view.requests.ask_if(response.changed(), Command::GoTo(first + span * notch / notches));
    ui.weak(end);
}

fn status(ui: &mut Ui, view: &GameView) {
    let (snapshot, palette) = (view.snapshot, Palette::of(ui));
    widgets::row(ui, 170.0, 23.0, |ui| {
        ui.label(RichText::new(format!("Tick {}", grouped(&snapshot.tick))).size(17.0))
            .on_hover_text(snapshot.tick.to_string());
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for stage in Stage::ALL {
            let is_lit = snapshot.stage.as_ref().is_some_and(|(lit, _)| *lit == stage);
            let (fill, ink) =
                if is_lit { (palette.accent, palette.on_accent) } else { (palette.well, palette.muted) };
            let pill = Frame::new().fill(fill).corner_radius(9).inner_margin(Margin::symmetric(8, 2));
            pill.show(ui, |ui| ui.label(RichText::new(format!("{stage:?}")).size(12.0).color(ink)))
                .inner
                .on_hover_text("A tick has five stages. Stage takes them one at a time (.)");
        }
    });
    ui.add_space(6.0);

    let hints: &[(&str, &str)] = match view.controls.tool {
        Tool::Stamp(_) => &[("Click", "place"), ("X Y", "flip"), ("< >", "turn"), ("Esc", "put down")],
        _ => &[("Space", "step"), ("Enter", "run"), ("Backspace", "back"), ("F1", "help"), ("Q", "quit")],
    };
    at_right(ui, |ui| {
        for (key, job) in hints.iter().rev() {
            ui.label(RichText::new(*job).size(13.0).weak());
            let cap = Frame::new()
                .stroke((1.0, palette.line))
                .fill(palette.well)
                .corner_radius(4)
                .inner_margin(Margin::symmetric(5, 1));
            cap.show(ui, |ui| ui.label(RichText::new(*key).size(12.0)));
            ui.add_space(6.0);
        }
        if !snapshot.running && ui.available_width() > 200.0 {
            ui.add_space(18.0);
            marks_legend(ui, view);
        }
    });
}

/// Names the kinds of mark that are on the board, from right to left.
fn marks_legend(ui: &mut Ui, view: &GameView) {
    let marks = &view.snapshot.scene.marks;
    for (happening, name) in annotations::MARKS.into_iter().rev() {
        if marks.iter().any(|mark| discriminant(&mark.happening) == discriminant(&happening)) {
            annotations::legend(ui, (happening, name), view.art.look.light);
        }
    }
}
