//! Making and changing species with the mouse. Every change is an edit of the running world.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Button, Key, Label, RichText, ScrollArea, Slider, SliderClamping, Stroke, TextEdit, Ui, Vec2, WidgetInfo,
    WidgetType,
};

use super::food_web;
use crate::{
    limits::{OWN_SPECIES, SPECIES_NAME_LENGTH},
    models::reef::{COLOURS, FoodWeb, SPRITES, rgb},
    sim::{Edit, Kind, SPECIES_KEY, Settings, Value, join_names},
    text::{self, say, tr},
    window::{
        overlay::{Dialog, GameView, Palette, theme, widgets},
        runner::Command,
    },
};

/// A species that is given no name gets the first of these that is free. Each has a body and translations.
const NAMES: [&str; 10] =
    ["fish", "tuna", "sharks", "orcas", "turtles", "rays", "squid", "jellyfish", "crabs", "seahorses"];

/// Each setting, the span of its slider, and whether that is logarithmic. A typed value may lie beyond.
const SLIDERS: [(&str, RangeInclusive<f64>, bool); 9] = [
    ("speed", 1.0..=100.0, false),
    ("shade", 0.0..=100.0, false),
    ("spread", 0.0..=100.0, false),
    ("mutation", 0.0..=1.0, false),
    ("meal", 50.0..=5000.0, true),
    ("upkeep", 0.0..=200.0, false),
    ("breeds_at", 200.0..=20_000.0, true),
    ("lifespan", 0.0..=300.0, false),
    ("fishing", 0.0..=0.1, false),
];

#[derive(Default)]
pub struct SpeciesEditor {
    name: String,
    /// The key and value of the slider that is held, or whose edit is on its way.
    slid: Option<(&'static str, f64)>,
    /// The species to choose once the world has it.
    awaited: Option<String>,
    problem: Option<String>,
    /// The settings of the last frame.
    shown: Option<Settings>,
}

impl SpeciesEditor {
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb) {
        if self.shown.replace(view.snapshot.settings.clone()).as_ref() != Some(&view.snapshot.settings) {
            (self.slid, self.problem) = (None, None);
            let awaited = self.awaited.take();
            let place = web.species().iter().position(|species| Some(&species.name) == awaited.as_ref());
            view.controls.species = place.map_or(view.controls.species, |place| place as u8);
        }
        ui.horizontal(|ui| {
            ui.heading(tr!("food-web"));
            widgets::at_right(ui, |ui| {
                view.controls.edits_species &=
                    !widgets::primary(ui, tr!("species-done"), 64.0, tr!("species-done.tip"));
                view.button(ui, tr!("species-save"), tr!("species-save.tip"), Dialog::Write("toml"));
            });
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some((food, eater)) = food_web::show(ui, view, web) {
                self.toggle_food(view, web, food, eater);
            }
            ui.label(widgets::minor(tr!("food-web.hint")).weak());
            self.new_species(ui, view, web);
            self.problem.as_ref().inspect(|problem| widgets::problem(ui, problem));
            let chosen = usize::from(view.controls.species);
            if chosen < web.species().len() {
                ui.separator();
                self.heading(ui, view, web, chosen);
                self.diet(ui, view, web, chosen);
                self.looks(ui, view, web, chosen);
                self.sliders(ui, view, web, chosen);
            }
        });
    }

    /// Sends changes of settings as one edit, unless they would be refused. Returns whether it did.
    fn set(&mut self, view: &mut GameView, changes: Vec<(String, String)>) -> bool {
        let mut settings = view.snapshot.settings.clone();
        let tried = changes.iter().try_for_each(|(key, value)| settings.set(key, value));
        self.problem = tried.and_then(|()| settings.checks().check()).err().map(|error| say(error.problem));
        let is_change = self.problem.is_none() && settings != view.snapshot.settings;
        let edits = changes.into_iter().map(|(key, value)| Edit::Set { key, value });
        view.requests.ask_if(is_change, Command::Edits(edits.collect()));
        is_change
    }

    fn set_one(&mut self, view: &mut GameView, species: &str, field: &str, value: String) -> bool {
        self.set(view, vec![(format!("{species}.{field}"), value)])
    }

    fn toggle_food(&mut self, view: &mut GameView, web: &FoodWeb, food: usize, eater: usize) {
        let all = view.snapshot.settings.species();
        let eaten = (0..all.len()).filter(|&one| web.foods(eater).any(|eaten| eaten == one) != (one == food));
        self.set_one(view, all[eater].key, "eats", join_names(eaten.map(|one| all[one].key)));
    }

    fn new_species(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb) {
        let mut names: Vec<_> = web.species().iter().map(|species| species.name.as_str()).collect();
        if names.len() == OWN_SPECIES {
            return drop(ui.weak(tr!("species-full", most = OWN_SPECIES)));
        }
        let is_asked = ui.horizontal(|ui| {
            widgets::at_right(ui, |ui| {
                let is_clicked = widgets::button(ui, tr!("species-add"), tr!("species-add.tip"));
                let field = TextEdit::singleline(&mut self.name).char_limit(SPECIES_NAME_LENGTH);
                let field =
                    ui.add(field.hint_text(tr!("species-name")).desired_width(f32::INFINITY).margin(4));
                field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, tr!("species-name")));
                is_clicked || field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
            })
        });
        if is_asked.inner {
            let free =
                NAMES.into_iter().find(|free| !names.iter().any(|name| name.eq_ignore_ascii_case(free)));
            let name = Some(self.name.trim())
                .filter(|name| !name.is_empty())
                .or(free)
                .unwrap_or_default()
                .to_owned();
            names.push(&name);
            let changes = vec![
                (SPECIES_KEY.to_owned(), join_names(names)),
                (format!("{name}.eats"), "plankton".to_owned()),
                (format!("{name}.start"), usual_founders(view).min(free_squares(view, web)).to_string()),
            ];
            if self.set(view, changes) {
                (self.awaited, self.name) = (Some(name), String::new());
            }
        }
    }

    fn heading(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb, chosen: usize) {
        let name = say(&view.snapshot.settings.species()[chosen].name);
        let count =
            Some(web.species()[chosen].start).filter(|&start| start > 0).unwrap_or(usual_founders(view));
        ui.horizontal(|ui| {
            ui.add(view.art.icon(chosen, 26.0));
            widgets::at_right(ui, |ui| {
                let has_others = web.species().len() > 1;
                if widgets::button_if(ui, has_others, tr!("species-remove"), tr!("species-remove.tip")) {
                    let mut names: Vec<_> = web.species().iter().map(|species| &species.name).collect();
                    names.remove(chosen);
                    self.set(view, vec![(SPECIES_KEY.to_owned(), join_names(names))]);
                }
                let label = tr!("species-release", count = count);
                let releases = widgets::primary(ui, label, 100.0, tr!("species-release.tip"));
                view.requests.ask_if(releases, Command::Release { species: chosen as u8, count });
                let name = Label::new(RichText::new(name).size(17.0)).truncate();
                widgets::row(ui, ui.available_width(), 23.0, |ui| ui.add(name));
            });
        });
    }

    fn diet(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb, chosen: usize) {
        let all = view.snapshot.settings.species();
        choices(ui, tr!("reef-setting-eats"), |ui, side| {
            for (food, species) in all.iter().enumerate() {
                let tile = Button::image(view.art.icon(food, side))
                    .selected(web.foods(chosen).any(|one| one == food));
                if choice(ui, tile, tr!("species-eats", food = species.name)) {
                    self.toggle_food(view, web, food, chosen);
                }
            }
        });
    }

    fn looks(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb, chosen: usize) {
        let species = &web.species()[chosen];
        choices(ui, tr!("reef-setting-sprite"), |ui, side| {
            for sprite in SPRITES {
                let tile = Button::image(view.art.body(sprite, species.colour, side));
                if choice(ui, tile.selected(sprite == species.sprite), text::choice(sprite)) {
                    self.set_one(view, &species.name, "sprite", sprite.to_owned());
                }
            }
        });
        choices(ui, tr!("reef-setting-colour"), |ui, side| {
            for (name, code) in COLOURS {
                let colour = rgb(code).unwrap_or_default();
                let outline = if colour == species.colour {
                    Stroke::new(2.5, Palette::of(ui).text)
                } else {
                    Stroke::NONE
                };
                let swatch = Button::new("").fill(theme::opaque(colour)).stroke(outline);
                if choice(ui, swatch.min_size(Vec2::new(side + 2.0, 20.0)), text::choice(name)) {
                    self.set_one(view, &species.name, "colour", code.to_owned());
                }
            }
        });
    }

    fn sliders(&mut self, ui: &mut Ui, view: &mut GameView, web: &FoodWeb, chosen: usize) {
        let (settings, species) = (&view.snapshot.settings, &web.species()[chosen]);
        let founders = ("start", 0.0..=(species.start + free_squares(view, web)) as f64, true);
        for (key, span, is_logarithmic) in [founders].into_iter().chain(SLIDERS) {
            let Some(field) = settings.model().species_settings.iter().find(|field| field.key == key) else {
                continue;
            };
            let current = match *settings.get(&format!("{}.{key}", species.name)) {
                Value::Whole(number) => number.into(),
                Value::Probability(chance) => chance,
                _ => species.start as f64,
            };
            let mut value = self.slid.filter(|slid| slid.0 == key).map_or(current, |slid| slid.1);
            let places = if matches!(field.kind, Kind::Probability) { 3 } else { 0 };
            let tip = widgets::sentence(&say(&field.meaning));
            let row = ui.horizontal(|ui| {
                let label = label(ui, say(&field.label)).on_hover_text(&tip);
                ui.spacing_mut().slider_width = (ui.available_width() - 64.0).max(20.0);
                let slider = Slider::new(&mut value, span).logarithmic(is_logarithmic).smallest_positive(1.0);
                let slider =
                    slider.max_decimals(places).clamping(SliderClamping::Never).update_while_editing(false);
                ui.add(slider).labelled_by(label.id).on_hover_text(&tip)
            });
            if row.inner.changed() {
                self.slid = Some((key, value));
            }
            // One drag is one edit.
            if row.inner.drag_stopped() || row.inner.changed() && !row.inner.dragged() {
                let is_sent = self.set_one(view, &species.name, key, format!("{value:.places$}"));
                self.slid = self.slid.filter(|_| is_sent);
            }
        }
        ui.label(widgets::minor(tr!("species-founders-only")).weak());
    }
}

fn usual_founders(view: &GameView) -> u64 {
    (view.snapshot.board.area() as u64 / 50).max(1)
}

/// The squares that a new run's founders would leave empty.
fn free_squares(view: &GameView, web: &FoodWeb) -> u64 {
    web.species()
        .iter()
        .fold(view.snapshot.board.area() as u64, |free, species| free.saturating_sub(species.start))
}

fn label(ui: &mut Ui, text: String) -> bevy_egui::egui::Response {
    widgets::row(ui, 84.0, 23.0, |ui| ui.add(Label::new(RichText::new(text).size(13.0)).truncate()))
}

/// A labelled row of up to ten small buttons, which are given the side of their pictures.
fn choices(ui: &mut Ui, text: String, buttons: impl FnOnce(&mut Ui, f32)) {
    ui.horizontal(|ui| {
        label(ui, text);
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, Vec2::splat(1.0));
        ui.spacing_mut().interact_size = Vec2::splat(16.0);
        let side = (widgets::share_of_row(ui, SPRITES.len()) - 2.0).clamp(12.0, 30.0);
        buttons(ui, side);
    });
}

/// Returns whether it was clicked.
fn choice(ui: &mut Ui, button: Button, name: String) -> bool {
    let response = ui.add(button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    response.on_hover_text(name).clicked()
}
