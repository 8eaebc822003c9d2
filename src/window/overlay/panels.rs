//! The panels beside the world, which fold away. On an upright phone or tablet, one at a time shows under it.

use bevy_egui::egui::{self, Align2, Area, Frame, Margin, Panel, Rect, ScrollArea, Ui, Vec2};

use super::{
    GameView, inspector,
    lessons::LessonPanel,
    reef::{SpeciesEditor, hunt},
    settings::SettingsPanel,
    statistics, tools,
    widgets::{self, fixed},
};
use crate::{models::reef::FoodWeb, text::tr};

/// In a window narrower than this, in points, panels go under the world.
const ROOM_FOR_A_SIDE_PANEL: f32 = 620.0;
/// The right panel starts folded if it would leave the canvas narrower than this share of its height.
const NARROWEST_CANVAS: f32 = 0.85;

const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Default)]
pub struct Panels {
    pub form: SettingsPanel,
    lesson: LessonPanel,
    species: SpeciesEditor,
    /// Whether the player has opened or folded each.
    chosen: [Option<bool>; 2],
    /// Whether each is open, if they are beside the world.
    beside: Option<[bool; 2]>,
    /// What the left one held in the last frame.
    contents: Option<Contents>,
}

/// What the left panel holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Tools,
    Lesson,
    Hunt,
    Species,
}

impl Contents {
    fn of(view: &GameView) -> Self {
        match view.snapshot {
            snapshot if snapshot.lesson.is_some() => Self::Lesson,
            snapshot if snapshot.hunt.is_some() => Self::Hunt,
            snapshot if snapshot.survey.is_some() && view.controls.edits_species => Self::Species,
            _ => Self::Tools,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Tools => tr!("panel.tools"),
            Self::Lesson => tr!("panel.lesson"),
            Self::Hunt => tr!("hunt"),
            Self::Species => tr!("food-web"),
        }
    }
}

impl Panels {
    /// An embedded world has a panel only for a lesson or a hunt.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, is_embedded: bool) {
        self.lesson.follow(view);
        let (contents, room) = (Contents::of(view), ui.available_size());
        if self.contents.replace(contents) != Some(contents) {
            self.chosen = [None; 2];
        }
        self.beside = None;
        if is_embedded && contents == Contents::Tools {
            return;
        } else if room.x < ROOM_FOR_A_SIDE_PANEL || room.x < 0.9 * room.y {
            return self.show_under(ui, view, contents);
        }
        let side = (room.x * 0.17).clamp(264.0, 340.0);
        let left = match contents {
            Contents::Tools => side,
            Contents::Lesson | Contents::Hunt => (room.x * 0.27).clamp(300.0, 420.0),
            Contents::Species => 390.0,
        };
        let has_left = self.chosen[LEFT].unwrap_or(true);
        let canvas = room.x - side - 16.0 - if has_left { left } else { 0.0 };
        let is_wanted =
            contents != Contents::Hunt && view.snapshot.twin.as_ref().is_none_or(|_| canvas > room.y);
        let has_right = self.chosen[RIGHT].unwrap_or(is_wanted && canvas >= NARROWEST_CANVAS * room.y);
        if has_left {
            fixed(Panel::left("left"), 8).exact_size(left).show(ui, |ui| self.left(ui, view, contents));
        }
        if has_right {
            fixed(Panel::right("right"), 8).exact_size(side + 16.0).show(ui, |ui| right(ui, view));
        }
        self.beside = Some([has_left, has_right]);
    }

    fn show_under(&mut self, ui: &mut Ui, view: &mut GameView, contents: Contents) {
        let has_right = self.chosen[RIGHT] == Some(true);
        let has_left = !has_right && self.chosen[LEFT].unwrap_or(contents != Contents::Tools);
        let height = if has_left || has_right { 0.52 * ui.available_height() } else { 42.0 };
        fixed(Panel::bottom("under"), 6).exact_size(height).show(ui, |ui| {
            ui.horizontal(|ui| {
                let size = [widgets::share_of_row(ui, 2), 29.0];
                for (side, name, is_open) in
                    [(LEFT, contents.name(), has_left), (RIGHT, tr!("statistics"), has_right)]
                {
                    if ui.add_sized(size, egui::Button::new(name).selected(is_open)).clicked() {
                        self.chosen = [LEFT, RIGHT].map(|one| Some(one == side && !is_open));
                    }
                }
            });
            if has_left {
                self.left(ui, view, contents);
            } else if has_right {
                right(ui, view);
            }
        });
    }

    fn left(&mut self, ui: &mut Ui, view: &mut GameView, contents: Contents) {
        let snapshot = view.snapshot;
        if let Some(attempt) = &snapshot.lesson {
            self.lesson.show(ui, view, attempt);
        } else if let Some(hunt) = snapshot.hunt {
            hunt::show(ui, view, hunt);
        } else if let Some(web) = FoodWeb::of(&snapshot.settings).filter(|_| contents == Contents::Species) {
            self.species.show(ui, view, &web);
        } else {
            Panel::bottom("restart")
                .frame(Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO }))
                .resizable(false)
                .show(ui, |ui| self.form.seed_and_restart(ui, view));
            ScrollArea::vertical().id_salt(snapshot.tab).auto_shrink(false).show(ui, |ui| {
                tools::show(ui, view);
                self.form.show(ui, view);
            });
        }
    }

    /// A button at each side of the world, for the panel on that side.
    pub fn fold_buttons(&mut self, context: &egui::Context, room: Rect) {
        let Some(open) = self.beside else { return };
        let names = [self.contents.map(Contents::name).unwrap_or_default(), tr!("statistics")];
        for (side, corner) in [(LEFT, Align2::LEFT_CENTER), (RIGHT, Align2::RIGHT_CENTER)] {
            let area =
                Area::new(egui::Id::new(("fold", side))).pivot(corner).fixed_pos(corner.pos_in_rect(&room));
            area.show(context, |ui| {
                (ui.spacing_mut().button_padding.x, ui.spacing_mut().interact_size) =
                    (0.0, Vec2::new(12.0, 48.0));
                let sign = if open[side] == (side == LEFT) { "⏴" } else { "⏵" };
                let name = if open[side] {
                    tr!("panel.fold", name = names[side])
                } else {
                    tr!("panel.unfold", name = names[side])
                };
                if widgets::sign_button(ui, sign, &name, &name) {
                    self.chosen[side] = Some(!open[side]);
                }
            });
        }
    }
}

fn right(ui: &mut Ui, view: &mut GameView) {
    let height = ui.available_height();
    ScrollArea::vertical().id_salt("right").auto_shrink(false).show(ui, |ui| {
        statistics::show(ui, view, height);
        inspector::show(ui, view);
    });
}
