//! The left panel's upper half: tools, the palette, and edits to the whole world.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Align2, FontId, Slider, Ui, Vec2};

use super::{
    Dialog, GameView, Palette, Request, Stamp, StampTurn, Tool, art,
    widgets::{self, button_row, section, share_of_row, tile},
};
use crate::{
    models::life::pattern::library,
    sim::{Edit, grouped},
    window::runner::Command,
};

/// The shapes of the palette, each with its short name and its line.
static SHAPES: LazyLock<Vec<(&str, &str, Stamp)>> = LazyLock::new(|| {
    let entries = library::SHAPES.into_iter().filter_map(library::find);
    entries.map(|entry| (entry.name, entry.about.as_str(), Stamp::of(entry))).collect()
});

pub fn show(ui: &mut Ui, view: &mut GameView) {
    tools(ui, view);
    let is_life = view.snapshot.patterns().is_some();
    if view.controls.tool == Tool::Erase || view.controls.tool == Tool::Draw && !is_life {
        brush(ui, view);
    }
    if is_life {
        shapes(ui, view);
    } else {
        creatures(ui, view);
    }
    whole_world(ui, view);
}

fn tools(ui: &mut Ui, view: &mut GameView) {
    let tools = [
        (Tool::Draw, "✏", "Draw", "Click or drag to add; in Life a click on a live cell kills it (Esc)"),
        (Tool::Erase, "⊗", "Erase", "Click or drag to remove"),
        (Tool::Select, "⛶", "Select", "Drag a rectangle to copy, clear or fill (Ctrl+A selects all)"),
        (Tool::Follow, "🔍", "Follow", "Click a creature to follow it for the rest of its life"),
        (Tool::Pan, "✋", "Pan", "Drag the view; the right button and the arrows do so with any tool"),
    ];
    let size = Vec2::new(share_of_row(ui, tools.len()), 42.0);
    ui.horizontal(|ui| {
        for (tool, glyph, label, tip) in tools {
            let icon = |ui: &Ui, room: egui::Rect| {
                let font = FontId::proportional(16.0);
                ui.painter().text(room.center(), Align2::CENTER_CENTER, glyph, font, Palette::of(ui).text);
            };
            if tile(ui, size, label, view.controls.tool == tool, icon).on_hover_text(tip).clicked() {
                view.controls.tool = tool;
            }
        }
    });
}

fn brush(ui: &mut Ui, view: &mut GameView) {
    ui.horizontal(|ui| {
        ui.weak("Brush");
        ui.spacing_mut().slider_width = (ui.available_width() - 44.0).max(20.0);
        ui.add(Slider::new(&mut view.controls.brush_width, 1..=15))
            .on_hover_text("The brush's width, in squares");
    });
    let species = &view.snapshot.model().species;
    if view.controls.tool == Tool::Erase && species.len() > 1 {
        let label = format!("Erase only: {}", species[usize::from(view.controls.species)].name);
        ui.checkbox(&mut view.controls.erases_one_species, label)
            .on_hover_text("Leave everything else on the squares");
    }
}

fn shapes(ui: &mut Ui, view: &mut GameView) {
    section(ui, "Shapes", |ui| {
        view.button(ui, widgets::minor("Library…"), "Search the well-known patterns", Dialog::Library);
    });
    let (size, ink) = (Vec2::new(share_of_row(ui, 4), 47.0), view.art.plot_colour(0));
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
            let tip = format!("{}. {about}\nPick it up, then click on the board.", shape.title);
            if response.on_hover_text(tip).clicked() {
                view.controls.tool = if is_held { Tool::Draw } else { Tool::Stamp(shape.clone()) };
            }
        }
        let zoo = |ui: &Ui, room: egui::Rect| {
            let (left, right) = room.shrink2(Vec2::new(3.0, 3.0)).split_left_right_at_fraction(0.5);
            art::thumbnail(ui.painter(), left, &SHAPES[1].2, ink);
            art::thumbnail(ui.painter(), right, &SHAPES[4].2, ink);
        };
        let tip = "Put one each of the first six shapes on random free places";
        if tile(ui, size, "Zoo", false, zoo).on_hover_text(tip).clicked() {
            let shapes = SHAPES[..library::ZOO].iter().map(|(_, _, shape)| (*shape.cells).clone());
            view.requests.ask(Request::Scatter(shapes.collect()));
        }
    });

    let held = if let Tool::Stamp(shape) = &view.controls.tool { Some(shape) } else { None };
    widgets::enabled_if(ui, held.is_some(), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for (glyph, tip, turn) in [
                ("↔", "Flip left to right (X)", StampTurn::FlipX),
                ("↕", "Flip top to bottom (Y)", StampTurn::FlipY),
                ("⟲", "Turn anticlockwise (<)", StampTurn::Anticlockwise),
                ("⟳", "Turn clockwise (>)", StampTurn::Clockwise),
            ] {
                view.requests.ask_if(widgets::button(ui, glyph, tip), Request::Turn(turn));
            }
            let tip = "Put the shape in hand on a random free place";
            if let (Some(_), Some(shape)) = (button_row(ui, &[("Place at random", tip)]), held) {
                view.requests.ask(Request::Scatter(vec![(*shape.cells).clone()]));
            }
        });
    });
}

fn creatures(ui: &mut Ui, view: &mut GameView) {
    let model = view.snapshot.model();
    section(ui, "Creatures", |_| {});
    let height = if model.species.len() > 3 { 44.0 } else { 62.0 };
    let size = Vec2::new(share_of_row(ui, model.species.len().min(3)), height);
    ui.horizontal_wrapped(|ui| {
        for (index, species) in model.species.iter().enumerate() {
            let icon = |ui: &Ui, room: egui::Rect| {
                let square = egui::Rect::from_center_size(room.center(), Vec2::splat(room.height()));
                view.art.icon(index, room.height()).paint_at(ui, square);
            };
            let response =
                tile(ui, size, &species.name.to_string(), usize::from(view.controls.species) == index, icon);
            if response.on_hover_text("Paint with this, by clicking or dragging on the board").clicked() {
                view.controls.species = index as u8;
                if view.controls.tool != Tool::Erase || !view.controls.erases_one_species {
                    view.controls.tool = Tool::Draw;
                }
            }
        }
    });
    for (index, action) in model.actions.iter().enumerate() {
        let (label, tip) = (&*action.label.to_string(), &*action.meaning.to_string());
        view.button_row(ui, [(label, tip, Command::Edit(Edit::Act(index as u8).into()))]);
    }
}

fn whole_world(ui: &mut Ui, view: &mut GameView) {
    let is_life = view.snapshot.patterns().is_some();
    if let Some(selection) = view.tab.selection {
        let [width, height] = [selection.width(), selection.height()].map(grouped);
        section(ui, &format!("Selection, {width} × {height}"), |_| {});
        let clipboard = [
            ("Cut", "Copy the selection as RLE and clear it (Ctrl+X)", Request::Copy { cut: true }),
            ("Copy", "Copy the selection as RLE (Ctrl+C)", Request::Copy { cut: false }),
            ("Paste", "Pick up the pattern on the clipboard (Ctrl+V)", Command::Paste.into()),
        ];
        if is_life {
            view.button_row(ui, clipboard);
        }
        let clear = ("Clear", "Empty the selection (Delete)", Request::ClearInside);
        let keep =
            ("Keep only", "Empty everything outside the selection (Shift+Delete)", Request::ClearOutside);
        view.button_row(ui, [clear, keep, ("Fill", "Fill the selection at random", Request::Fill)]);
    } else {
        let fill = ("Random fill", "Fill the board at random; on the plane, the part in view", Request::Fill);
        let clear = ("Clear", "Empty the whole world; this can be undone", Request::ClearInside);
        view.button_row(ui, [clear, fill]);
    }
    if is_life {
        ui.horizontal(|ui| {
            ui.weak("Fill density");
            ui.spacing_mut().slider_width = (ui.available_width() - 56.0).max(20.0);
            let slider = Slider::new(&mut view.controls.density, 0.0..=1.0).step_by(0.01).fixed_decimals(2);
            ui.add(slider).on_hover_text("The share of cells that a random fill makes alive");
        });
    }
}
