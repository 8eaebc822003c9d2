//! The tools that a step hands out, and what is left of its budget.

use bevy_egui::egui::{self, Align2, Button, FontId, Sense, Slider, Stroke, Ui, Vec2};

use super::parts;
use crate::{
    lab::{VariedSetting, lesson::Attempt},
    sim::{Edit, Value},
    text::{self, tr},
    window::{
        overlay::{Controls, GameView, Palette, Tool, tools::brush_width, widgets},
        runner::Command,
    },
};

/// A setting with more values than this gets a slider, and a budget larger than the other a plain number.
const MOST_BUTTONS: usize = 5;
const MOST_PIPS: u32 = 20;
/// The brush for a step that erases with no budget, in squares.
const WIDE_BRUSH: u8 = 9;

/// Each brush of the step, as its tool and its species.
fn brushes(attempt: &Attempt) -> Vec<(Tool, u8)> {
    let tools = &attempt.step().tools;
    let draw = tools.draw.iter().map(|&species| (Tool::Draw, species));
    draw.chain(tools.erase.iter().map(|&species| (Tool::Erase, species))).collect()
}

/// Puts the step's first brush in the player's hand, or else the tool that changes nothing.
pub fn hand_out(controls: &mut Controls, attempt: &Attempt) {
    (controls.tool, controls.species) = brushes(attempt).into_iter().next().unwrap_or((Tool::Follow, 0));
    let is_wide = controls.tool == Tool::Erase && attempt.step().tools.budget.is_none();
    (controls.brush_width, controls.erases_one_species) = (if is_wide { WIDE_BRUSH } else { 1 }, true);
}

pub fn show(ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
    let tools = &attempt.step().tools;
    if tools.has_brush() {
        brush_tiles(ui, view, attempt);
    }
    for varied in &tools.vary {
        setting(ui, view, varied);
    }
    if let Some(budget) = tools.budget {
        budget_left(ui, budget.saturating_sub(attempt.spent), budget);
    }
}

fn brush_tiles(ui: &mut Ui, view: &mut GameView, attempt: &Attempt) {
    let (brushes, is_life) = (brushes(attempt), view.snapshot.is_life());
    let has_one_kind = view.snapshot.settings.drawing().kinds.len() == 1;
    let size = Vec2::new(widgets::share_of_row(ui, brushes.len().clamp(2, 3)), 48.0);
    ui.horizontal_wrapped(|ui| {
        for (tool, species) in brushes {
            let Some(name) =
                view.snapshot.settings.drawing().kinds.get(usize::from(species)).map(|it| &it.name)
            else {
                continue;
            };
            let (label, tip) = match tool {
                Tool::Draw if is_life && has_one_kind => (tr!("tool-draw"), tr!("tool-draw.tip")),
                Tool::Draw => (tr!("lesson-draw", species = name), tr!("lesson-draw.tip")),
                _ if is_life && has_one_kind => (tr!("tool-erase"), tr!("tool-erase.tip")),
                _ => (tr!("lesson-erase", species = name), tr!("lesson-erase.tip")),
            };
            let icon = |ui: &Ui, room: egui::Rect| {
                let place = view.art.paint_icon(ui, species.into(), room).left_center() - Vec2::X * 4.0;
                let (sign, font) = (if tool == Tool::Draw { "+" } else { "−" }, FontId::proportional(20.0));
                ui.painter().text(place, Align2::RIGHT_CENTER, sign, font, Palette::of(ui).text);
            };
            let is_held = view.controls.tool == tool && view.controls.species == species;
            if widgets::tile(ui, size, &label, is_held, icon).on_hover_text(tip).clicked() {
                (view.controls.tool, view.controls.species) = (tool, species);
            }
        }
    });
    if !is_life {
        brush_width(ui, view);
    }
}

fn setting(ui: &mut Ui, view: &mut GameView, VariedSetting { key, label, values }: &VariedSetting) {
    let Ok(setting) = view.snapshot.settings.declaration(key) else { return };
    let (current, tip) =
        (view.snapshot.settings.get(setting.key), widgets::sentence(&setting.meaning.to_string()));
    let place = values.iter().position(|value| *value == current.to_string());
    let shown = |value: &str| match setting.kind.parse(value) {
        Ok(Value::Choice(choice)) => text::choice(choice),
        Ok(Value::Probability(chance)) => tr!("percent", number = (chance * 1e6).round() / 1e4),
        _ => value.to_owned(),
    };
    let mut picked = None;
    if values.len() <= MOST_BUTTONS {
        ui.weak(label.to_string()).on_hover_text(&tip);
        let size = Vec2::new(widgets::share_of_row(ui, values.len()), 28.0);
        ui.horizontal(|ui| {
            for (index, value) in values.iter().enumerate() {
                let button = Button::new(shown(value)).selected(place == Some(index)).truncate();
                picked = picked.or(ui.add_sized(size, button).on_hover_text(&tip).clicked().then_some(index));
            }
        });
    } else {
        // The world hears of a drag only when it ends, so that it counts as one edit.
        let id = ui.id().with(key);
        let dragged = ui.data(|data| data.get_temp::<usize>(id));
        let mut index = dragged.or(place).unwrap_or(0).min(values.len() - 1);
        let value = if dragged.is_some() { values[index].clone() } else { current.to_string() };
        parts::figure(ui, &label.to_string(), shown(&value), None);
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = Slider::new(&mut index, 0..=values.len() - 1).show_value(false).smart_aim(false);
        let response = ui.add(slider).on_hover_text(&tip);
        if response.is_pointer_button_down_on() {
            ui.data_mut(|data| data.insert_temp(id, index));
        } else if dragged.is_some() || response.changed() {
            ui.data_mut(|data| data.remove::<usize>(id));
            picked = Some(index);
        }
    }
    if let Some(index) = picked {
        view.requests.ask(Command::Edit(Edit::Set { key: key.clone(), value: values[index].clone() }.into()));
    }
}

fn budget_left(ui: &mut Ui, left: u32, budget: u32) {
    let share = format!("{} / {}", text::number(left), text::number(budget));
    parts::figure(ui, &tr!("lesson-budget"), share, None);
    if budget <= MOST_PIPS {
        let (row, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 12.0), Sense::empty());
        let (palette, pitch) = (Palette::of(ui), (row.width() / budget as f32).min(18.0));
        for pip in 0..budget {
            let centre = row.right_center() - Vec2::X * (pitch * (budget - 1 - pip) as f32 + 6.0);
            let (fill, outline) =
                if pip < left { (palette.accent, palette.accent) } else { (palette.well, palette.muted) };
            ui.painter().circle(centre, 5.0, fill, Stroke::new(1.0, outline));
        }
    }
}
