//! The left panel's upper half: tools, the palette, and edits to the whole world.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Align2, FontId, RichText, Slider, Ui, Vec2};

use super::{
    View, art,
    theme::Palette,
    widgets::{self, button_row, section, share_of_row, tile},
};
use crate::{
    models::life::pattern::library,
    sim::{Edit, grouped},
    window::{
        controls::{Command, Dialog, Shape, Tool, Turn},
        worker::Order,
    },
};

/// The shapes of the palette, each with its short name and its line.
static SHAPES: LazyLock<Vec<(&str, &str, Shape)>> = LazyLock::new(|| {
    let entries = library::SHAPES.into_iter().filter_map(library::find);
    entries.map(|entry| (entry.name, entry.about.as_str(), Shape::of(entry))).collect()
});

pub fn show(ui: &mut Ui, view: &mut View) {
    tools(ui, view);
    let has_patterns = view.bulletin.about().has_patterns;
    if view.controls.tool == Tool::Erase || view.controls.tool == Tool::Draw && !has_patterns {
        brush(ui, view);
    }
    if has_patterns {
        shapes(ui, view);
    } else {
        creatures(ui, view);
    }
    whole_world(ui, view);
}

fn tools(ui: &mut Ui, view: &mut View) {
    let tools = [
        (
            Tool::Draw,
            "✏",
            "Draw",
            "Click or drag to add; in Life a click on a live cell kills it (Esc comes back to this tool)",
        ),
        (Tool::Erase, "⊗", "Erase", "Click or drag to remove"),
        (Tool::Select, "⛶", "Select", "Drag a rectangle to copy, clear or fill (Ctrl+A selects all)"),
        (Tool::Follow, "🔍", "Follow", "Click a creature to follow it for the rest of its life"),
        (Tool::Pan, "✋", "Pan", "Drag the view; the right button and the arrows do so with any tool"),
    ];
    let size = Vec2::new(share_of_row(ui, tools.len()), 42.0);
    ui.horizontal(|ui| {
        for (tool, glyph, label, tip) in tools {
            let icon = |ui: &Ui, room: egui::Rect| {
                ui.painter().text(
                    room.center(),
                    Align2::CENTER_CENTER,
                    glyph,
                    FontId::proportional(16.0),
                    Palette::of(ui).text,
                );
            };
            if tile(ui, size, label, view.controls.tool == tool, icon).on_hover_text(tip).clicked() {
                view.controls.tool = tool;
            }
        }
    });
}

fn brush(ui: &mut Ui, view: &mut View) {
    ui.horizontal(|ui| {
        ui.weak("Brush");
        ui.spacing_mut().slider_width = (ui.available_width() - 44.0).max(20.0);
        ui.add(Slider::new(&mut view.controls.brush_width, 1..=15))
            .on_hover_text("The brush's width, in squares");
    });
    let species = view.bulletin.about().species;
    if view.controls.tool == Tool::Erase && species.len() > 1 {
        let label = format!("Erase only: {}", species[usize::from(view.controls.species)].name);
        ui.checkbox(&mut view.controls.erases_one_species, label)
            .on_hover_text("Leave everything else on the squares");
    }
}

fn shapes(ui: &mut Ui, view: &mut View) {
    section(ui, "Shapes", |ui| {
        if widgets::button(ui, RichText::new("Library…").size(12.5), "Search the well-known patterns") {
            view.requests.ask(Command::Show(Dialog::Library));
        }
    });
    let (size, ink) = (Vec2::new(share_of_row(ui, 4), 47.0), view.art.ink(0));
    ui.horizontal_wrapped(|ui| {
        for (name, about, shape) in SHAPES.iter() {
            let is_held = matches!(&view.controls.tool, Tool::Stamp(held) if held.title == shape.title);
            let label = match *name {
                "gosper-gun" => "Gun".to_owned(),
                "r-pentomino" => "R-pento".to_owned(),
                name => name[..1].to_uppercase() + &name[1..],
            };
            let response =
                tile(ui, size, &label, is_held, |ui, room| art::thumbnail(ui.painter(), room, shape, ink));
            if response
                .on_hover_text(format!("{}. {about}\nPick it up, then click on the board.", shape.title))
                .clicked()
            {
                view.controls.tool = if is_held { Tool::Draw } else { Tool::Stamp(shape.clone()) };
            }
        }
        let zoo = |ui: &Ui, room: egui::Rect| {
            let (left, right) = room.shrink2(Vec2::new(3.0, 3.0)).split_left_right_at_fraction(0.5);
            art::thumbnail(ui.painter(), left, &SHAPES[1].2, ink);
            art::thumbnail(ui.painter(), right, &SHAPES[4].2, ink);
        };
        if tile(ui, size, "Zoo", false, zoo)
            .on_hover_text("Put one each of the first six shapes on random free places")
            .clicked()
        {
            view.requests.ask(Command::Scatter(
                SHAPES[..library::ZOO].iter().map(|(_, _, shape)| (*shape.cells).clone()).collect(),
            ));
        }
    });

    let held = if let Tool::Stamp(shape) = &view.controls.tool { Some(shape) } else { None };
    widgets::enabled_if(ui, held.is_some(), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for (glyph, tip, turn) in [
                ("↔", "Flip left to right (X)", Turn::FlipX),
                ("↕", "Flip top to bottom (Y)", Turn::FlipY),
                ("⟲", "Turn anticlockwise (<)", Turn::Anticlockwise),
                ("⟳", "Turn clockwise (>)", Turn::Clockwise),
            ] {
                if widgets::button(ui, glyph, tip) {
                    view.requests.ask(Command::Turn(turn));
                }
            }
            if button_row(ui, &[("Place at random", "Put the shape in hand on a random free place")])
                .is_some()
            {
                view.requests
                    .ask(Command::Scatter(held.iter().map(|shape| (*shape.cells).clone()).collect()));
            }
        });
    });
}

fn creatures(ui: &mut Ui, view: &mut View) {
    let about = view.bulletin.about();
    section(ui, "Creatures", |_| {});
    let size = Vec2::new(
        share_of_row(ui, about.species.len().min(3)),
        if about.species.len() > 3 { 44.0 } else { 62.0 },
    );
    ui.horizontal_wrapped(|ui| {
        for (index, species) in about.species.iter().enumerate() {
            let icon = |ui: &Ui, room: egui::Rect| {
                let square = egui::Rect::from_center_size(room.center(), Vec2::splat(room.height()));
                view.art.icon(index, room.height()).paint_at(ui, square);
            };
            let response = tile(ui, size, species.name, usize::from(view.controls.species) == index, icon);
            if response.on_hover_text("Paint with this, by clicking or dragging on the board").clicked() {
                view.controls.species = index as u8;
                if view.controls.tool != Tool::Erase || !view.controls.erases_one_species {
                    view.controls.tool = Tool::Draw;
                }
            }
        }
    });
    for (index, action) in about.actions.iter().enumerate() {
        if button_row(ui, &[(action.label, action.meaning)]).is_some() {
            view.requests.ask(Order::Edit(Edit::Act(index as u8)));
        }
    }
}

fn whole_world(ui: &mut Ui, view: &mut View) {
    let has_patterns = view.bulletin.about().has_patterns;
    let mut row = |ui: &mut Ui, buttons: &[(&str, &str, Command)]| {
        let labels: Vec<_> = buttons.iter().map(|(label, tip, _)| (*label, *tip)).collect();
        view.requests.0.extend(button_row(ui, &labels).map(|index| buttons[index].2.clone()));
    };
    if let Some(selection) = view.viewing.selection {
        let [width, height] = [selection.width(), selection.height()].map(grouped);
        section(ui, &format!("Selection, {width} × {height}"), |_| {});
        if has_patterns {
            row(
                ui,
                &[
                    ("Cut", "Copy the selection as RLE and clear it (Ctrl+X)", Command::Copy { cut: true }),
                    ("Copy", "Copy the selection as RLE (Ctrl+C)", Command::Copy { cut: false }),
                    ("Paste", "Pick up the pattern on the clipboard (Ctrl+V)", Command::Paste),
                ],
            );
        }
        row(
            ui,
            &[
                ("Clear", "Empty the selection (Delete)", Command::ClearInside),
                ("Keep only", "Empty everything outside the selection (Shift+Delete)", Command::ClearOutside),
                ("Fill", "Fill the selection at random", Command::Fill),
            ],
        );
    } else {
        row(
            ui,
            &[
                ("Clear", "Empty the whole world; this can be undone", Command::ClearInside),
                ("Random fill", "Fill the board at random; on the plane, the part in view", Command::Fill),
            ],
        );
    }
    if has_patterns {
        ui.horizontal(|ui| {
            ui.weak("Fill density");
            ui.spacing_mut().slider_width = (ui.available_width() - 56.0).max(20.0);
            let slider = Slider::new(&mut view.controls.density, 0.0..=1.0).step_by(0.01).fixed_decimals(2);
            ui.add(slider).on_hover_text("The share of cells that a random fill makes alive");
        });
    }
}
