//! The left panel's upper half: tools, the palette, and edits to the whole world.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Align2, FontId, Slider, Ui, Vec2};

use super::{
    Dialog, GameView, Palette, Request, Stamp, Tool, art, building, state_picker,
    widgets::{self, section, share_of_row, tile},
};
use crate::{
    models::life::pattern::library::{self, LibraryEntry},
    sim::Edit,
    text::tr,
    window::runner::Command,
};

/// The shapes of the palette.
static SHAPES: LazyLock<Vec<(&LibraryEntry, Stamp)>> = LazyLock::new(|| {
    library::SHAPES.into_iter().filter_map(library::find).map(|entry| (entry, Stamp::of(entry))).collect()
});

pub fn show(ui: &mut Ui, view: &mut GameView) {
    tools(ui, view);
    let is_life = view.snapshot.is_life();
    if view.controls.tool == Tool::Erase || view.controls.tool == Tool::Draw && !is_life {
        brush(ui, view);
    }
    if is_life {
        state_picker::show(ui, view);
        shapes(ui, view);
    } else {
        creatures(ui, view);
    }
    whole_world(ui, view);
}

fn tools(ui: &mut Ui, view: &mut GameView) {
    let tools = [
        (Tool::Draw, "✏", tr!("tool-draw"), tr!("tool-draw.tip")),
        (Tool::Erase, "⊗", tr!("tool-erase"), tr!("tool-erase.tip")),
        (Tool::Select, "⛶", tr!("tool-select"), tr!("tool-select.tip")),
        (Tool::Follow, "🔍", tr!("tool-follow"), tr!("tool-follow.tip")),
        (Tool::Pan, "✋", tr!("tool-pan"), tr!("tool-pan.tip")),
    ];
    let size = Vec2::new(share_of_row(ui, tools.len()), 42.0);
    ui.horizontal(|ui| {
        for (tool, glyph, label, tip) in tools {
            let icon = |ui: &Ui, room: egui::Rect| {
                let font = FontId::proportional(16.0);
                ui.painter().text(room.center(), Align2::CENTER_CENTER, glyph, font, Palette::of(ui).text);
            };
            if tile(ui, size, &label, view.controls.tool == tool, icon).on_hover_text(tip).clicked() {
                view.controls.tool = tool;
            }
        }
    });
}

fn brush(ui: &mut Ui, view: &mut GameView) {
    brush_width(ui, view);
    let species = view.snapshot.settings.species();
    if view.controls.tool == Tool::Erase && species.len() > 1 {
        let label = tr!("erase-only", species = species[usize::from(view.controls.species)].name);
        ui.checkbox(&mut view.controls.erases_one_species, label).on_hover_text(tr!("erase-only.tip"));
    }
}

pub fn brush_width(ui: &mut Ui, view: &mut GameView) {
    ui.horizontal(|ui| {
        ui.weak(tr!("brush"));
        ui.spacing_mut().slider_width = (ui.available_width() - 44.0).max(20.0);
        ui.add(Slider::new(&mut view.controls.brush_width, 1..=15)).on_hover_text(tr!("brush.tip"));
    });
}

fn shapes(ui: &mut Ui, view: &mut GameView) {
    section(ui, tr!("shapes"), |ui| {
        view.button(ui, widgets::minor(tr!("shapes-library")), tr!("shapes-library.tip"), Dialog::Library);
        view.button(ui, widgets::minor(tr!("soups")), tr!("soups.tip"), Dialog::Search);
    });
    let (size, ink) = (Vec2::new(share_of_row(ui, 4), 47.0), view.art.plot_colour(0));
    ui.horizontal_wrapped(|ui| {
        for (entry, shape) in SHAPES.iter() {
            let is_held = matches!(&view.controls.tool, Tool::Stamp(held) if held.title == shape.title);
            let label = entry.short_title();
            let response =
                tile(ui, size, &label, is_held, |ui, room| art::thumbnail(ui.painter(), room, shape, ink));
            let tip = [entry.local_title(), entry.local_about(), tr!("shape-pick-up")].join("\n");
            if response.on_hover_text(tip).clicked() {
                view.controls.tool = if is_held { Tool::Draw } else { Tool::Stamp(shape.clone()) };
            }
        }
        let zoo = |ui: &Ui, room: egui::Rect| {
            let (left, right) = room.shrink2(Vec2::new(3.0, 3.0)).split_left_right_at_fraction(0.5);
            art::thumbnail(ui.painter(), left, &SHAPES[1].1, ink);
            art::thumbnail(ui.painter(), right, &SHAPES[4].1, ink);
        };
        let tip = tr!("shapes-zoo.tip");
        if tile(ui, size, &tr!("shapes-zoo"), false, zoo).on_hover_text(tip).clicked() {
            let shapes = SHAPES[..library::ZOO].iter().map(|(_, shape)| (*shape.cells).clone());
            view.requests.ask(Request::Scatter(shapes.collect()));
        }
    });
    building::in_hand(ui, view);
}

fn creatures(ui: &mut Ui, view: &mut GameView) {
    let (model, species) = (view.snapshot.model(), view.snapshot.settings.species());
    section(ui, tr!("creatures"), |_| {});
    let height = if species.len() > 3 { 44.0 } else { 62.0 };
    let size = Vec2::new(share_of_row(ui, species.len().min(3)), height);
    ui.horizontal_wrapped(|ui| {
        for (index, species) in species.iter().enumerate() {
            let icon = |ui: &Ui, room| _ = view.art.paint_icon(ui, index, room);
            let response =
                tile(ui, size, &species.name.to_string(), usize::from(view.controls.species) == index, icon);
            if response.on_hover_text(tr!("creatures.tip")).clicked() {
                view.controls.species = index as u8;
                if view.controls.tool != Tool::Erase || !view.controls.erases_one_species {
                    view.controls.tool = Tool::Draw;
                }
            }
        }
    });
    if view.snapshot.survey.is_some() {
        view.controls.edits_species |=
            widgets::primary(ui, tr!("species-edit"), ui.available_width(), tr!("species-edit.tip"));
        super::reef::hunt::invitation(ui, view);
    }
    for (index, action) in model.actions.iter().enumerate() {
        let (label, tip) = (&*action.label.to_string(), &*action.meaning.to_string());
        view.button_row(ui, [(label, tip, Command::Edit(Edit::Act(index as u8).into()))]);
    }
}

fn whole_world(ui: &mut Ui, view: &mut GameView) {
    let is_life = view.snapshot.is_life();
    if let Some(selection) = view.tab.selection {
        building::selection(ui, view, selection);
    } else {
        let fill = (tr!("world-fill"), tr!("world-fill.tip"), Request::Fill);
        let clear = (tr!("world-clear"), tr!("world-clear.tip"), Request::ClearInside);
        view.button_row(ui, [clear, fill]);
    }
    if is_life {
        ui.horizontal(|ui| {
            ui.weak(tr!("fill-density"));
            ui.spacing_mut().slider_width = (ui.available_width() - 56.0).max(20.0);
            let slider = Slider::new(&mut view.controls.density, 0.0..=1.0).step_by(0.01).fixed_decimals(2);
            ui.add(slider).on_hover_text(tr!("fill-density.tip"));
        });
    }
}
