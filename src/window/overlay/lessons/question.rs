//! A step's question, and the ways of answering it.

use bevy_egui::egui::{Atom, Button, Slider, TextEdit, Ui, Vec2};

use super::parts;
use crate::{
    lab::lesson::{Prediction, Question, Reply},
    text::tr,
    window::overlay::Palette,
};

const MOST_CHARACTERS: usize = 2000;

/// Shows the question, and leaves in `draft` the answer so far.
pub fn ask(ui: &mut Ui, question: &Question, heading: &str, draft: &mut Option<Prediction>) {
    parts::prompt(ui, heading, &question.text);
    ui.add_space(2.0);
    match &question.reply {
        Reply::Choice { choices, .. } => {
            ui.spacing_mut().button_padding = Vec2::new(10.0, 6.0);
            for (index, choice) in choices.iter().enumerate() {
                let is_chosen = *draft == Some(Prediction::Choice(index));
                let outline = if is_chosen { Palette::of(ui).accent } else { Palette::of(ui).line };
                let button = Button::new((choice.to_string(), Atom::grow()))
                    .wrap()
                    .selected(is_chosen)
                    .stroke((1.0, outline));
                if ui.add(button.min_size(Vec2::new(ui.available_width(), 32.0))).clicked() {
                    *draft = Some(Prediction::Choice(index));
                }
            }
        }
        Reply::Estimate { range, .. } => {
            let mut guess =
                if let Some(Prediction::Estimate(guess)) = draft { *guess } else { *range.start() };
            let span = range.end() - range.start();
            let step = if span < 5.0 { 10f64.powf(span.log10().floor() - 1.0) } else { 1.0 };
            ui.spacing_mut().slider_width = (ui.available_width() - 70.0).max(20.0);
            let slider = Slider::new(&mut guess, range.clone())
                .step_by(step)
                .max_decimals_opt((step == 1.0).then_some(0));
            let response = ui.add(slider).on_hover_text(tr!("lesson-estimate"));
            if response.changed() || response.is_pointer_button_down_on() {
                *draft = Some(Prediction::Estimate(guess));
            }
        }
        Reply::Words => {
            let mut words =
                if let Some(Prediction::Words(words)) = draft.take() { words } else { String::new() };
            let field =
                TextEdit::multiline(&mut words).id_salt("answer").char_limit(MOST_CHARACTERS).margin(8);
            ui.add(field.desired_width(f32::INFINITY).hint_text(tr!("lesson-words")));
            *draft = Some(Prediction::Words(words));
        }
    }
}
