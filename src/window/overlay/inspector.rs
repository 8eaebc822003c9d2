//! The right panel's lower half: what is on a square, and the creature being followed.

use bevy_egui::egui::{self, Align, FontSelection, RichText, Ui, text::LayoutJob};

use super::{
    GameView, Palette,
    widgets::{self, minor, section},
};
use crate::{
    grid::Point,
    sim::{Card, Message},
    text::{self, tr},
    window::runner::{Command, Followed},
};

pub fn show(ui: &mut Ui, view: &mut GameView) {
    let snapshot = view.snapshot;
    if let Some(followed) = &snapshot.followed {
        section(ui, tr!("following"), |ui| {
            view.button(ui, minor(tr!("following-stop")), tr!("following-stop.tip"), Command::Follow(None));
        });
        match followed {
            Followed::Alive(_, followed) => card(ui, view, followed, None),
            Followed::Gone(followed, ending) => card(ui, view, followed, Some(ending)),
        }
        if snapshot.survey.is_some() {
            super::reef::relatives::choose(ui, view);
        }
    }

    section(ui, tr!("inspector"), |ui| {
        if let Some((at @ Point { x, y }, _)) = snapshot.inspected {
            ui.label(minor(widgets::coordinates(at)).weak()).on_hover_text(format!("x {x}\ny {y}"));
        }
    });
    let is_followed = |other: &Card| match &snapshot.followed {
        Some(Followed::Alive(_, followed)) => followed.serial == other.serial,
        _ => false,
    };
    match &snapshot.inspected {
        Some((_, cards)) if !cards.is_empty() => {
            cards.iter().filter(|&other| !is_followed(other)).for_each(|other| card(ui, view, other, None));
        }
        Some(_) => card(ui, view, &Card { title: Message::of(tr!("empty-square")), ..Card::default() }, None),
        None => drop(ui.label(minor(tr!("inspector.hint")).weak())),
    }
}

fn card(ui: &mut Ui, view: &GameView, card: &Card, ending: Option<&str>) {
    widgets::well(ui).inner_margin(egui::Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.horizontal(|ui| {
            card.species.map(|species| ui.add(view.art.icon(species.into(), 16.0)));
            ui.label(text::say(&card.title));
        });
        ending.map(|ending| ui.colored_label(Palette::of(ui).warning, ending));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            for (label, value) in card.facts.iter().map(text::fact) {
                let mut line = LayoutJob::default();
                for text in [RichText::new(format!("{label} ")).weak(), RichText::new(value)] {
                    text.size(13.0).append_to(&mut line, ui.style(), FontSelection::Default, Align::Center);
                }
                ui.add(egui::Label::new(line).extend());
            }
        });
    });
}
