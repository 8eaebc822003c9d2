//! The hunt: its panel, and catching fish with the pointer.

use bevy_egui::egui::{Painter, Pos2, ProgressBar, RichText, ScrollArea, Stroke, Ui, Vec2};

use super::genes::{self, SHADE};
use crate::{
    lab::{self, Hunt},
    render::Actor,
    sim::{Count, Dice, Serial},
    text::tr,
    window::{
        overlay::{GameView, Palette, Request, widgets},
        runner::{Command, Source},
    },
};

/// A click catches a fish whose middle is within so many squares of it.
const REACH: f32 = 0.75;
/// How long the ring of a click shows.
const SPLASH_SECONDS: f64 = 0.4;

pub fn invitation(ui: &mut Ui, view: &mut GameView) {
    view.button_row(
        ui,
        [(tr!("hunt-open"), tr!("hunt-open.tip"), Command::Open(Source::Name(Hunt::PRESET)))],
    );
}

pub fn show(ui: &mut Ui, view: &mut GameView, hunt: Hunt) {
    let (snapshot, palette) = (view.snapshot, Palette::of(ui));
    let Some((web, survey)) = snapshot.reef() else { return };
    ui.horizontal(|ui| {
        ui.heading(tr!("hunt"));
        widgets::at_right(ui, |ui| {
            let reef = Command::Open(Source::Name(lab::showcase(snapshot.model())));
            view.button(ui, RichText::new("✖").small(), tr!("hunt-leave"), reef);
        });
    });
    ui.horizontal(|ui| {
        let seconds = hunt.ticks_left.div_ceil(Hunt::TICKS_PER_SECOND);
        ui.label(RichText::new(tr!("hunt-seconds", seconds = seconds)).size(26.0));
        let catches =
            RichText::new(tr!("hunt-catches", count = hunt.catches)).size(20.0).color(palette.accent);
        widgets::at_right(ui, |ui| ui.label(catches));
    });
    let clock = ProgressBar::new(hunt.ticks_left as f32 / Hunt::TICKS as f32);
    ui.add(clock.desired_height(6.0).corner_radius(3).fill(palette.accent));
    ui.add_space(4.0);
    buttons(ui, view, hunt);

    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let height = ui.available_height();
        let mean = survey.genes[0].sums()[SHADE].checked_div(survey.genes[0].members());
        let is_hidden = mean.is_some_and(|mean| web.waters().any(|water| mean.abs_diff(water.into()) < 18));
        let words = match hunt {
            _ if mean.is_none() => tr!("hunt-story.all-caught"),
            Hunt { is_replay: true, .. } => tr!("hunt-story.replay"),
            Hunt { ticks_left: 0, .. } if is_hidden => tr!("hunt-story.hidden"),
            Hunt { ticks_left: 0, .. } => tr!("hunt-story.too-few"),
            _ => tr!("hunt-story.rules"),
        };
        ui.label(RichText::new(words).size(14.5));
        ui.add_space(6.0);
        genes::caption(ui, survey, 0, SHADE);
        let size = Vec2::new(ui.available_width(), (height / 2.0 - 80.0).clamp(70.0, 170.0));
        genes::histogram(ui, view, &web, survey, (0, SHADE), size);
        ui.weak(tr!("hunt-history"));
        genes::through_time(ui, view, survey, (0, SHADE), size);
    });
}

fn buttons(ui: &mut Ui, view: &mut GameView, hunt: Hunt) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 32.0;
        let again = Request::from(Command::Restart { seed: Dice::fresh_seed() });
        let (label, requests) = match hunt.ticks_left {
            0 => (tr!("hunt-again"), vec![again.clone(), Command::Toggle.into()]),
            _ if view.snapshot.running => (tr!("play-pause"), vec![Command::Pause.into()]),
            Hunt::TICKS => (tr!("hunt-start"), vec![Command::Toggle.into()]),
            _ => (tr!("play-run"), vec![Command::Toggle.into()]),
        };
        if hunt.ticks_left == 0 && widgets::button(ui, tr!("hunt-replay"), tr!("hunt-replay.tip")) {
            view.requests.0.extend([Command::GoTo(Count::ZERO), Command::Toggle].map(Request::from));
        } else if (1..Hunt::TICKS).contains(&hunt.ticks_left) {
            view.button(ui, tr!("restart"), tr!("hunt-again"), again);
        }
        if widgets::primary(ui, label, ui.available_width(), tr!("hunt-open.tip")) {
            view.requests.0.extend(requests);
        }
    });
}

/// A click on the water.
#[derive(Clone, Copy)]
pub struct Strike {
    position: Pos2,
    time: f64,
    is_hit: bool,
}

impl Strike {
    /// Catches the nearest fish within reach. Before the hunt has begun, it starts the clock.
    pub fn at(position: Pos2, time: f64, view: &mut GameView, hunt: Hunt) -> Self {
        let is_on = view.snapshot.running && !hunt.is_replay;
        let fish = nearest_fish(position, view).filter(|_| is_on);
        view.requests.0.extend(fish.map(|serial| Command::Catch(serial).into()));
        view.requests.ask_if(hunt.ticks_left == Hunt::TICKS && !view.snapshot.running, Command::Toggle);
        Self { position, time, is_hit: fish.is_some() }
    }

    pub fn paint(self, painter: &Painter, view: &GameView) {
        let age = ((painter.ctx().input(|input| input.time) - self.time) / SPLASH_SECONDS) as f32;
        if age < 1.0 {
            let palette = Palette::new(false);
            let (width, ink) = if self.is_hit { (4.0, palette.warning) } else { (1.5, palette.text) };
            let growth = if view.preferences.reduced_motion { 0.5 } else { age };
            let pen = Stroke::new(width, ink.gamma_multiply(1.0 - age));
            painter.circle_stroke(self.position, view.tab.camera.scale() * (0.4 + 0.6 * growth), pen);
            painter.ctx().request_repaint();
        }
    }
}

/// A fish may be anywhere on its way from one square to the next.
fn nearest_fish(position: Pos2, view: &GameView) -> Option<Serial> {
    let camera = &view.tab.camera;
    let distance = |actor: &Actor| {
        let from_pose = |offset| {
            position.distance(camera.square(actor.at).center() + Vec2::from(offset) * camera.scale())
        };
        actor.offsets().map(from_pose).into_iter().fold(f32::INFINITY, f32::min) / camera.scale()
    };
    let living = view.snapshot.scene.actors.iter().filter(|actor| actor.at_rest().opacity > 0.0);
    let within_reach = living.filter(|actor| distance(actor) <= REACH);
    within_reach.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|actor| actor.serial)
}
