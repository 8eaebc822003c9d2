//! Searching soups, and the gallery of what they leave.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Button, ComboBox, DragValue, FontId, ProgressBar, Rect, Ui, Vec2};
use rustc_hash::FxHashMap;

use crate::{
    export::write_soup_census,
    lab::Scenario,
    models::life::{
        pattern::{self, Pattern},
        search::{SoupCensus, Soups, Symmetry, Tally},
    },
    sim::Dice,
    text::{number, object_name, say, tr},
    window::{
        overlay::{GameView, MadeFile, Palette, Request, Stamp, art, widgets},
        runner::{Command, JobKind, Source},
    },
};

/// An object's tile, with the button for its soup under it.
const TILE: Vec2 = Vec2::new(104.0, 116.0);
const BUTTON_HEIGHT: f32 = 20.0;

pub struct SoupsDialog {
    total: u64,
    symmetry: Symmetry,
    seed: u64,
    /// The number of soups in the search that was last started.
    started: u64,
    found: Option<(Soups, Arc<SoupCensus>)>,
    /// The rarest first.
    objects: Vec<(String, Tally)>,
    /// By apgcode. An object that is too large to spell has none.
    pictures: FxHashMap<String, Option<Stamp>>,
}

impl Default for SoupsDialog {
    fn default() -> Self {
        let (symmetry, seed) = (Symmetry::default(), Dice::fresh_seed());
        Self {
            total: 100_000,
            symmetry,
            seed,
            started: 1,
            found: None,
            objects: Vec::new(),
            pictures: FxHashMap::default(),
        }
    }
}

impl SoupsDialog {
    pub fn receive(&mut self, soups: Soups, census: Arc<SoupCensus>) {
        self.objects =
            census.objects().into_iter().rev().map(|(code, tally)| (code.to_owned(), tally)).collect();
        self.found = Some((soups, census));
    }

    /// Returns whether the dialog stays open, which it does until something is opened.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) -> bool {
        self.controls(ui, view);
        let Some((soups, census)) = &self.found else {
            ui.weak(tr!("soups.about"));
            // The room for the gallery keeps the buttons in their places.
            ui.allocate_space(Vec2::Y * (ui.available_height() - 12.0).max(0.0));
            return true;
        };
        let mut opened = summary(ui, view, soups, census);
        widgets::gallery(ui, self.objects.len(), TILE, |ui, index, size| {
            let (code, tally) = &self.objects[index];
            let read = || pattern::read(code.as_bytes()).ok().filter(|_| pattern::apgcode::is_code(code));
            let picture = self
                .pictures
                .entry(code.clone())
                .or_insert_with(|| Some(Stamp::new(code, &*read()?.cells.to_blocks()?)));
            let paint = |ui: &Ui, room: Rect| {
                let palette = Palette::of(ui);
                let below = room.with_min_y(room.top() + 16.0).shrink(2.0);
                picture
                    .as_ref()
                    .inspect(|picture| art::thumbnail(ui.painter(), below, picture, palette.accent));
                let (count, font) = (format!("× {}", number(tally.count)), FontId::proportional(11.0));
                ui.painter().text(room.right_top(), Align2::RIGHT_TOP, count, font, palette.muted);
            };
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = object_name(code).unwrap_or_else(|| code.clone());
                let tile = widgets::tile(ui, size - Vec2::Y * (BUTTON_HEIGHT + 1.0), &name, false, paint);
                let soup = Button::new(widgets::minor(tr!("soups-soup"))).small();
                let soup = ui.add_sized([size.x, BUTTON_HEIGHT], soup).on_hover_text(tr!("soups-soup.tip"));
                let own = tile.clicked().then(read).flatten().map(|own| Pattern {
                    name: Some(name.clone()),
                    rule: Some(soups.rule.clone()),
                    ..own
                });
                if tile.on_hover_text(format!("{name}\n{code}")).clicked() || soup.clicked() {
                    opened = Some(own.unwrap_or_else(|| soups.soup(tally.first_soup).pattern()));
                }
            });
        });
        let scenario = opened.and_then(|pattern| {
            let title = pattern.name.clone().unwrap_or_default();
            Scenario::from_pattern(pattern, &title).ok()
        });
        let Some(scenario) = scenario else { return true };
        view.requests.ask(Command::Open(Source::Scenario(scenario.into(), 0)));
        false
    }

    fn controls(&mut self, ui: &mut Ui, view: &mut GameView) {
        let Some(rule) = view.snapshot.patterns().map(|life| life.rule()) else { return };
        let (soups, is_running) =
            (Soups::new(&rule, self.symmetry, self.seed), view.snapshot.has_job(JobKind::Search));
        ui.horizontal_wrapped(|ui| {
            if is_running {
                view.requests.ask_if(
                    widgets::primary(ui, tr!("activity-stop"), 90.0, tr!("activity-stop.tip")),
                    Command::Search(None),
                );
            } else if widgets::enabled_if(ui, soups.is_ok(), |ui| {
                widgets::primary(ui, tr!("soups-start"), 90.0, tr!("soups-start.tip"))
            }) {
                (self.started, self.found, self.pictures) = (self.total, None, FxHashMap::default());
                view.requests.ask(Command::Search(soups.clone().ok().map(|soups| (soups, self.total))));
            }
            let label = ui.weak(tr!("soups-total"));
            ui.add(DragValue::new(&mut self.total).range(1..=1_000_000_000_000u64).speed(1000))
                .labelled_by(label.id)
                .on_hover_text(tr!("soups-total.tip"));
            ui.weak(tr!("soups-symmetry"));
            let list = ComboBox::from_id_salt("symmetry").width(70.0).selected_text(self.symmetry.name());
            let list = list.show_ui(ui, |ui| {
                Symmetry::all()
                    .for_each(|one| drop(ui.selectable_value(&mut self.symmetry, one, one.name())));
            });
            list.response.on_hover_text(tr!("soups-symmetry.tip"));
            let label = ui.weak(tr!("seed"));
            ui.add(DragValue::new(&mut self.seed)).labelled_by(label.id).on_hover_text(tr!("soups.seed-tip"));
        });
        soups.inspect_err(|error| widgets::problem(ui, &say(error))).ok();
        if is_running {
            let done = self.found.as_ref().map_or(0, |(_, census)| census.soups);
            ui.add(ProgressBar::new(done as f32 / self.started as f32).desired_height(6.0));
        }
    }
}

/// Returns a soup that was clicked.
fn summary(ui: &mut Ui, view: &mut GameView, soups: &Soups, census: &SoupCensus) -> Option<Pattern> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!(
            "soups.census",
            soups = census.soups,
            rule = soups.rule.to_string(),
            objects = census.object_count()
        ));
        if widgets::button(ui, widgets::minor(tr!("soups-save")), tr!("soups-save.tip")) {
            let mut bytes = Vec::new();
            write_soup_census(soups, census, view.preferences.decimal_comma, &mut bytes)
                .expect("memory takes any write");
            view.requests.ask(Request::Save(MadeFile {
                name: "census".to_owned(),
                extension: "csv",
                bytes: bytes.into(),
            }));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.weak(tr!("soups-longest"));
        for &(lifespan, soup) in &census.longest_lived {
            clicked = widgets::button(ui, widgets::minor(number(lifespan)), tr!("soups-longest.tip"))
                .then_some(soup)
                .or(clicked);
        }
        if let Some(Tally { count, first_soup }) = census.unsettled {
            ui.weak(tr!("soups-unsettled"));
            clicked = widgets::button(ui, widgets::minor(number(count)), tr!("soups-unsettled.tip"))
                .then_some(first_soup)
                .or(clicked);
        }
    });
    clicked.map(|soup| soups.soup(soup).pattern())
}
