//! The settings form, made from each model's declarations, and the seed.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Align, CollapsingHeader, ComboBox, Key, Label, RichText, ScrollArea, TextEdit, Ui,
};

use super::{
    GameView, Palette, Request, rule_boxes, statistics,
    widgets::{self, button, problem, section},
};
use crate::{
    sim::{Amount, Dice, Kind, Message, Setting, SettingError, Settings, Value},
    text::{self, say, tr},
    window::runner::Command,
};

const SIZES: [&str; 7] = ["20x20", "50x50", "96x64", "100x100", "200x150", "400x300", "1000x1000"];
const UNBOUNDED: &str = "unbounded";
/// The keys of the settings that a newcomer has no need of.
const ADVANCED: [&str; 3] = ["order", "engine", "memory"];
const SEED: &str = "seed";
const EDITOR_WIDTH: f32 = 124.0;

#[derive(Default)]
pub struct SettingsPanel {
    /// What has been typed and not yet taken up, by key.
    drafts: HashMap<&'static str, String>,
    /// The runner's last refusal.
    pub refusal: Option<SettingError>,
    /// The settings and seed that the drafts were typed over.
    typed_over: Option<(Settings, u64)>,
    /// Whether its fields are those of the second of two runs.
    is_second: bool,
}

impl SettingsPanel {
    pub fn second() -> Self {
        Self { is_second: true, ..Self::default() }
    }

    /// One setting's editor with no label. Returns a new value that is within its range.
    pub fn lone_editor(&mut self, ui: &mut Ui, setting: &'static Setting, value: &Value) -> Option<String> {
        let tip = widgets::sentence(&say(&setting.meaning));
        let entered = widgets::row(ui, EDITOR_WIDTH, 23.0, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            self.editor(ui, setting, value, &tip)
        });
        self.mistake(setting).inspect(|text| problem(ui, &say(text)));
        let entered = entered.map(|text| in_english(setting.kind, &text));
        entered.filter(|text| setting.kind.parse(text).is_ok()).inspect(|_| self.drafts.clear())
    }

    /// Has a field show the world's value again.
    pub fn discard_draft(&mut self, key: &str) {
        self.drafts.remove(key);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) {
        let settings = &view.snapshot.settings;
        if self.typed_over.as_ref().is_none_or(|(old, seed)| old != settings || *seed != view.snapshot.seed) {
            self.drafts.retain(|key, _| ui.memory(|memory| memory.has_focus(field_id(key, false))));
            (self.typed_over, self.refusal) = (Some((settings.clone(), view.snapshot.seed)), None);
        }
        section(ui, tr!("settings"), |_| {});

        let (advanced, plain): (Vec<_>, Vec<_>) =
            (settings.iter().filter(|(setting, _)| !setting.is_of_species))
                .partition(|(setting, _)| ADVANCED.contains(&setting.key));
        for (setting, value) in plain {
            self.row(ui, view, setting, value);
        }
        // Above the rows, it would move them from under the pointer as it came and went.
        if let Some(hint) = settings.checks().hint() {
            ui.label(widgets::minor(widgets::sentence(&say(hint))).color(Palette::of(ui).warning));
        }
        let heading = RichText::new(tr!("settings-advanced")).size(13.5).weak();
        let shown = CollapsingHeader::new(heading).id_salt("advanced").show_unindented(ui, |ui| {
            for (setting, value) in advanced {
                self.row(ui, view, setting, value);
            }
            statistics::workings(ui, view);
        });
        shown.header_response.on_hover_text(tr!("settings-advanced.tip"));
    }

    /// A setting's label and editor, and under them what is wrong with it.
    fn row(&mut self, ui: &mut Ui, view: &mut GameView, setting: &'static Setting, value: &Value) {
        let when = match setting.live {
            true => tr!("setting-live", key = setting.key),
            false => tr!("setting-restarts", key = setting.key),
        };
        let tip = format!("{}\n{when}", widgets::sentence(&say(&setting.meaning)));
        let entered = ui.horizontal(|ui| {
            let label = Label::new(RichText::new(say(&setting.label)).size(13.5)).truncate();
            let width = (ui.available_width() - EDITOR_WIDTH - 6.0).max(1.0);
            widgets::row(ui, width, ui.available_height(), |ui| ui.add(label).on_hover_text(&tip));
            ui.spacing_mut().item_spacing.x = 2.0;
            if !view.snapshot.settings.checks().is_in_effect(setting.key) {
                ui.weak(tr!("setting-unused")).on_hover_text(tr!("setting-unused.tip"));
                return None;
            }
            self.editor(ui, setting, value, &tip)
        });
        let mut entered = entered.inner.map(|text| in_english(setting.kind, &text));
        if let Some(life) = view.snapshot.patterns().filter(|_| setting.key == "rule")
            && let Some(rule) = rule_boxes::show(ui, &life.rule())
        {
            // A board that the rule's suffix names stays. As a draft, a rule that is refused shows why.
            let old = value.to_string();
            let text = format!("{rule}{}", old.find(':').map_or("", |start| &old[start..]));
            self.drafts.insert(setting.key, text.clone());
            entered = Some(text);
        }
        if let Some(text) = entered.filter(|text| setting.kind.parse(text).is_ok()) {
            self.refusal = None;
            if setting.kind.parse(&text).as_ref() == Ok(value) {
                self.drafts.remove(setting.key);
            } else {
                let (tab, key) = (view.snapshot.tab, setting.key);
                let set = Command::Set { tab, key, value: text, confirmed: false };
                // What was typed goes ahead of whatever the click that left the field asked for.
                view.requests.0.insert(0, set.into());
            }
        }

        let refusal = self.refusal.as_ref().filter(|refusal| refusal.key == setting.key);
        let refused = refusal.map(|refusal| refusal.problem.clone());
        self.mistake(setting).or(refused).inspect(|text| problem(ui, &say(text)));
    }

    /// What is wrong with what has been typed for a setting.
    fn mistake(&self, setting: &Setting) -> Option<Message> {
        setting.kind.parse(&in_english(setting.kind, self.drafts.get(setting.key)?)).err()
    }

    /// Shows a setting's value, and returns any new one that was entered.
    fn editor(&mut self, ui: &mut Ui, setting: &'static Setting, value: &Value, tip: &str) -> Option<String> {
        let mut entered = None;
        let small = ui.spacing().interact_size.x + ui.spacing().item_spacing.x;
        match setting.kind {
            Kind::Choice(choices) => {
                let menu = ComboBox::from_id_salt(setting.key)
                    .width(EDITOR_WIDTH)
                    .truncate()
                    .selected_text(text::value(value));
                let list = |ui: &mut Ui| {
                    let is_picked = |choice: &&&'static str| {
                        ui.selectable_label(*value == Value::Choice(choice), text::choice(choice)).clicked()
                    };
                    entered = choices.iter().filter(is_picked).last().map(ToString::to_string);
                };
                menu.show_ui(ui, list).response.on_hover_text(tip);
            }
            Kind::Size { .. } | Kind::Text(_) => {
                entered = self.field(ui, setting.key, text::value(value), EDITOR_WIDTH - small, tip);
                let unbounded = text::choice(UNBOUNDED);
                let sizes = SIZES.into_iter().zip(SIZES).chain([(&*unbounded, UNBOUNDED)]);
                let offers: Vec<_> = match setting.kind {
                    Kind::Text(syntax) => syntax.examples.to_vec(),
                    kind => sizes.filter(|size| kind.parse(size.1).is_ok()).collect(),
                };
                ui.spacing_mut().button_padding.x = 5.0;
                let list = |ui: &mut Ui| {
                    for (name, text) in offers {
                        let shown =
                            if matches!(setting.kind, Kind::Text(_)) && name != text { text } else { "" };
                        let name = text::value(&Value::Text(name.into()));
                        if widgets::item(ui, name, shown, say(&setting.meaning)) {
                            entered = Some(text.to_owned());
                        }
                    }
                };
                let menu =
                    ui.menu_button("⏷", |ui| ScrollArea::vertical().max_height(420.0).show(ui, list));
                menu.response.on_hover_text(tr!("setting-list"));
            }
            Kind::Whole { .. } | Kind::Probability | Kind::Amount => {
                entered = self.field(ui, setting.key, text::value(value), EDITOR_WIDTH - 2.0 * small, tip);
                ui.spacing_mut().button_padding.x = 0.0;
                for (glyph, direction, word) in
                    [("−", -1, tr!("setting-less")), ("+", 1, tr!("setting-more"))]
                {
                    let next = nudged(value, direction).filter(|next| setting.kind.parse(next).is_ok());
                    let button = egui::Button::new(glyph).min_size(ui.spacing().interact_size);
                    let response = widgets::enabled_if(ui, next.is_some(), |ui| ui.add(button));
                    if response.on_hover_text(word).clicked() {
                        entered = next;
                    }
                }
            }
        }
        entered
    }

    /// A text field, which hands over its text when it is left, unless that was by Esc.
    fn field(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        current: String,
        width: f32,
        tip: &str,
    ) -> Option<String> {
        let mut text = self.drafts.get(key).cloned().unwrap_or(current);
        let field = TextEdit::singleline(&mut text)
            .id(field_id(key, self.is_second))
            .char_limit(400)
            .vertical_align(Align::Center);
        let response = ui.add_sized([width, ui.spacing().interact_size.y], field).on_hover_text(tip);
        let name = if self.is_second { format!("{key} 2") } else { key.to_owned() };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, &name));
        if response.changed() {
            self.drafts.insert(key, text);
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.drafts.remove(key);
            self.refusal = None;
        }
        self.drafts.get(key).filter(|_| response.lost_focus()).cloned()
    }

    pub fn seed_and_restart(&mut self, ui: &mut Ui, view: &mut GameView) {
        ui.horizontal(|ui| {
            ui.label(tr!("seed"));
            let tip = tr!("seed.tip");
            let width = (ui.available_width() - 124.0).max(20.0);
            let typed = self.field(ui, SEED, view.snapshot.seed.to_string(), width, &tip);
            let fresh = button(ui, tr!("seed-new"), tr!("seed-new.tip")).then(Dice::fresh_seed);
            if let Some(seed) = fresh.or(typed.and_then(|text| text::half_width(text.trim()).parse().ok())) {
                self.drafts.remove(SEED);
                view.requests.ask(Command::Restart { seed });
            }
            let tip = tr!("restart.tip");
            view.button_row(ui, [(tr!("restart"), tip, Request::Restart)]);
        });
        if self.drafts.get(SEED).is_some_and(|draft| text::half_width(draft.trim()).parse::<u64>().is_err()) {
            problem(ui, &tr!("seed-mistyped"));
        }
    }
}

fn field_id(key: &str, is_second: bool) -> egui::Id {
    egui::Id::new(("setting", key, is_second))
}

/// What was typed in the player's language, as the setting reads it.
fn in_english(kind: Kind, typed: &str) -> String {
    let typed = text::half_width(typed.trim());
    match kind {
        Kind::Size { .. } if typed.to_lowercase() == text::choice(UNBOUNDED) => UNBOUNDED.to_owned(),
        Kind::Text(_) if typed.to_lowercase() == text::choice("none") => "none".to_owned(),
        Kind::Probability => text::english_figure(&typed),
        Kind::Amount if typed.ends_with('%') => text::english_figure(&typed),
        _ => typed,
    }
}

/// The value one click further up or down: about a tenth for large numbers, and the least step for small.
fn nudged(value: &Value, direction: i64) -> Option<String> {
    let step = |number: u64| {
        let magnitude = if direction < 0 { number.saturating_sub(1) } else { number };
        number.checked_add_signed(direction * 10i64.pow((magnitude / 3).max(1).ilog10()))
    };
    Some(match *value {
        Value::Whole(number) => step(number.into())?.to_string(),
        Value::Amount(Amount::Count(count)) => step(count)?.to_string(),
        Value::Amount(Amount::Share(millionths)) => {
            format!("{}%", i64::from(millionths) / 10_000 + direction)
        }
        Value::Probability(probability) => {
            let hundredths = (probability * 100.0).round() as i64;
            let step = if hundredths + direction.min(0) < 5 { 1 } else { 5 };
            (((hundredths / step + direction) * step) as f64 / 100.0).to_string()
        }
        _ => return None,
    })
}
