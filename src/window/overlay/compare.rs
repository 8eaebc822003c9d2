//! Two runs side by side: the bar that chooses what differs, and the picture of the second.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, ComboBox, FontId, Pos2, Rect, RichText, TextureHandle, TextureOptions, Ui, Vec2,
};

use super::{GameView, Palette, art, settings::SettingsPanel, widgets};
use crate::{
    lab::Difference,
    sim::{Census, Dice, SPECIES_KEY, Setting},
    text::{self, say, tr},
    window::runner::{Command, Scene, Snapshot, TwinSnapshot},
};

/// A change of these would leave nothing to compare, or nothing to tell apart.
const SHARED_KEYS: [&str; 6] = ["size", "engine", "memory", SPECIES_KEY, "sprite", "colour"];
/// The room above each world for its counts, in points.
const CAPTION_HEIGHT: f32 = 24.0;

pub struct Comparison {
    form: SettingsPanel,
    picture: Option<(Arc<Scene>, TextureHandle)>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self { form: SettingsPanel::second(), picture: None }
    }
}

/// Starts a comparison with another seed, or ends the one that there is.
pub fn toggle(snapshot: &Snapshot) -> Command {
    Command::Compare(snapshot.twin.is_none().then(|| Difference::Seed(snapshot.seed.wrapping_add(1))))
}

impl Comparison {
    pub fn bar(&mut self, ui: &mut Ui, view: &mut GameView, twin: &TwinSnapshot) {
        let settings = &view.snapshot.settings;
        let changed = match &twin.difference {
            Difference::Setting { key, value } => {
                settings.declaration(key).ok().map(|setting| (setting, value))
            }
            Difference::Seed(_) => None,
        };
        let mut difference = None;
        ui.horizontal_wrapped(|ui| {
            view.button(ui, RichText::new("✖").small(), tr!("compare-end"), Command::Compare(None));
            ui.weak(tr!("compare-change"));
            let name = changed.map_or_else(|| tr!("seed"), |(setting, _)| say(&setting.label));
            let menu =
                ComboBox::from_id_salt("difference").selected_text(name).truncate().show_ui(ui, |ui| {
                    if ui.selectable_label(changed.is_none(), tr!("seed")).clicked() {
                        difference = Some(Difference::Seed(Dice::fresh_seed()));
                    }
                    let is_offered = |setting: &Setting| {
                        !SHARED_KEYS.contains(&setting.key.rsplit('.').next().unwrap_or_default())
                    };
                    for (setting, value) in settings.iter().filter(|(setting, _)| is_offered(setting)) {
                        let is_chosen = changed.is_some_and(|(chosen, _)| chosen.key == setting.key);
                        if ui.selectable_label(is_chosen, say(&setting.label)).clicked() {
                            difference =
                                Some(Difference::Setting { key: setting.key, value: value.to_string() });
                        }
                    }
                });
            menu.response.on_hover_text(tr!("compare-change.tip"));
            if let Some((setting, Ok(value))) =
                changed.map(|(setting, text)| (setting, setting.kind.parse(text)))
            {
                let entered = self.form.lone_editor(ui, setting, &value);
                difference = entered
                    .map(|value| Difference::Setting { key: setting.key, value })
                    .or(difference.take());
            } else if widgets::button(ui, tr!("seed-new"), tr!("compare-change.tip")) {
                difference = Some(Difference::Seed(Dice::fresh_seed()));
            }
        });
        view.requests.0.extend(difference.map(|difference| Command::Compare(Some(difference)).into()));
    }

    /// Gives half of the room to the second run, and returns the canvas of the first.
    pub fn first_canvas(room: Rect) -> Rect {
        let first = halves(room).0;
        first.with_min_y(first.min.y + CAPTION_HEIGHT)
    }

    /// Shows the second run through the first one's camera, and the counts of both.
    pub fn paint(&mut self, ui: &Ui, view: &GameView, twin: &TwinSnapshot, room: Rect) {
        let ((first, second), snapshot, palette) = (halves(room), view.snapshot, Palette::of(ui));
        self.picture.take_if(|(shown, _)| !Arc::ptr_eq(shown, &twin.scene));
        let canvas = view.tab.camera.canvas().translate(second.min - first.min);
        if !twin.scene.ground.is_empty() {
            let (_, texture) = self.picture.get_or_insert_with(|| {
                let pixels = art::pixels(&twin.scene.ground);
                (twin.scene.clone(), ui.ctx().load_texture("second run", pixels, TextureOptions::NEAREST))
            });
            let area = view.tab.camera.area(twin.scene.view.rect()).translate(second.min - first.min);
            let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
            ui.painter_at(canvas).image(texture.id(), area, whole, Color32::WHITE);
            let rim = view.tab.camera.area(snapshot.board).translate(second.min - first.min);
            let rim = rim.intersect(canvas.expand(16.0));
            ui.painter_at(canvas).rect_stroke(rim, 3.0, (4.0, palette.rim), egui::StrokeKind::Outside);
        }

        let own = match &twin.difference {
            Difference::Setting { key, .. } if snapshot.settings.declaration(key).is_ok() => {
                Difference::Setting { key, value: snapshot.settings.get(key).to_string() }
            }
            _ => Difference::Seed(snapshot.seed),
        };
        caption(ui, view, first, text::difference(&own, &snapshot.settings), &snapshot.census);
        let name = match twin.tick == snapshot.tick {
            true => text::difference(&twin.difference, &snapshot.settings),
            false => tr!("compare-behind", tick = twin.tick.to_string()),
        };
        caption(ui, view, second, name, &twin.census);
    }
}

/// Side by side, or one above the other if the room is taller than wide.
fn halves(room: Rect) -> (Rect, Rect) {
    if room.width() > 0.9 * room.height() {
        room.split_left_right_at_fraction(0.5)
    } else {
        room.split_top_bottom_at_fraction(0.5)
    }
}

/// A run's name, and as many of its counts as there is room for.
fn caption(ui: &Ui, view: &GameView, half: Rect, name: String, census: &Census) {
    let (line, font) =
        (half.with_max_y(half.min.y + CAPTION_HEIGHT).shrink2(Vec2::X * 10.0), FontId::proportional(13.0));
    let (painter, ink) = (ui.painter_at(line), Palette::of(ui).text);
    let mut left =
        painter.text(line.left_center(), Align2::LEFT_CENTER, name, font.clone(), ink).right() + 12.0;
    for (species, count) in census.iter().enumerate().take(view.snapshot.settings.species().len()) {
        let count = painter.layout_no_wrap(text::number(count), font.clone(), ink);
        if left + 18.0 + count.size().x > line.right() {
            return;
        }
        let icon = Rect::from_center_size(Pos2::new(left + 8.0, line.center().y), Vec2::splat(16.0));
        view.art.icon(species, 16.0).paint_at(ui, icon);
        let corner = Pos2::new(left + 18.0, line.center().y - count.size().y / 2.0);
        left = corner.x + count.size().x + 8.0;
        painter.galley(corner, count, ink);
    }
}
