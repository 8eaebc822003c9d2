//! What an experiment is to vary, and over how many runs.

use std::num::NonZeroU64;

use bevy_egui::egui::{ComboBox, DragValue, Grid, TextEdit, Ui};

use crate::{
    lab::{Error, Scenario, Sweep},
    limits::COURSE_COMBINATIONS,
    models::life::Patterns,
    sim::{Amount, Kind, SPECIES_KEY, Setting, Settings, Value},
    text::{say, tr},
    window::overlay::{GameView, widgets::section},
};

/// The window keeps every row, so that any run can be watched. Larger sweeps are for the command line.
const MOST_RUNS: usize = 100_000;
/// A run's course is followed in at most so many steps.
const COURSE_STEPS: u64 = 250;

pub struct Plan {
    model: &'static str,
    varied: [Option<Varied>; 2],
    ticks: u64,
    runs: usize,
    until_settled: bool,
}

/// A setting, and the values to give it.
struct Varied {
    setting: &'static Setting,
    values: Values,
}

enum Values {
    /// From, to and step, and the unit that follows each number.
    Range([f64; 3], &'static str),
    /// Separated by commas.
    List(String),
}

impl Varied {
    /// With a range around the value that the setting has now.
    fn new(setting: &'static Setting, settings: &Settings) -> Self {
        let around = |now: f64, least: f64, most: f64| {
            let step = (now / 4.0).round().max(1.0);
            [(now - 2.0 * step).max(least), (now + 3.0 * step).min(most), step]
        };
        let values = match (setting.kind, settings.get(setting.key)) {
            (Kind::Whole { min, max }, &Value::Whole(now)) => {
                Values::Range(around(now.into(), min.into(), max.into()), "")
            }
            (_, &Value::Amount(Amount::Count(now))) => Values::Range(around(now as f64, 0.0, f64::MAX), ""),
            (_, &Value::Amount(Amount::Share(now))) => {
                Values::Range(around(f64::from(now / 10_000), 0.0, 100.0), "%")
            }
            (Kind::Probability, _) => Values::Range([0.1, 0.9, 0.2], ""),
            (Kind::Choice(choices), _) => Values::List(choices.join(",")),
            (Kind::Text(syntax), _) => Values::List(
                Vec::from_iter(syntax.examples.iter().take(3).map(|example| example.1)).join(","),
            ),
            _ => Values::List("20x20,40x40,80x80".to_owned()),
        };
        Self { setting, values }
    }

    /// As the command line's `--vary` takes them.
    fn text(&self) -> String {
        match &self.values {
            Values::Range(numbers, unit) => {
                let [from, to, step] = numbers.map(|number| (number * 1e4).round() / 1e4);
                format!("{from}{unit}..{to}{unit}:{step}{unit}")
            }
            Values::List(list) => list.clone(),
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        match &mut self.values {
            Values::List(list) => drop(
                ui.add(TextEdit::singleline(list).desired_width(f32::INFINITY))
                    .on_hover_text(tr!("experiment-list")),
            ),
            Values::Range(numbers, unit) => {
                let is_share = matches!(self.setting.kind, Kind::Probability);
                let (most, speed, decimals) = if is_share { (1.0, 0.005, 3) } else { (1e9, 0.1, 0) };
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    for (word, number) in [tr!("experiment-from"), tr!("experiment-to"), tr!("experiment-by")]
                        .into_iter()
                        .zip(numbers)
                    {
                        ui.weak(word);
                        let field = DragValue::new(number)
                            .range(0.0..=most)
                            .speed(speed)
                            .max_decimals(decimals)
                            .suffix(*unit);
                        ui.add(field).on_hover_text(tr!("experiment-number"));
                    }
                });
            }
        }
    }
}

impl Plan {
    pub fn new(settings: &Settings) -> Self {
        let is_number = |setting: &&Setting| {
            matches!(setting.kind, Kind::Whole { max: ..1_000_000, .. } | Kind::Probability)
        };
        let declared: Vec<_> = settings.iter().map(|(setting, _)| setting).collect();
        let is_live_number = |setting: &&Setting| {
            setting.live && Patterns::of(settings).is_none() && matches!(setting.kind, Kind::Whole { .. })
        };
        let first =
            declared.iter().copied().find(is_live_number).or_else(|| declared.into_iter().find(is_number));
        Self {
            model: settings.model().name,
            varied: [first.map(|setting| Varied::new(setting, settings)), None],
            ticks: 500,
            runs: 5,
            until_settled: false,
        }
    }

    /// Whether the world still has what it varies.
    pub fn suits(&self, settings: &Settings) -> bool {
        let mut keys = self.varied.iter().flatten().map(|varied| varied.setting.key);
        self.model == settings.model().name && keys.all(|key| settings.declaration(key).is_ok())
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        for (index, varied) in self.varied.iter_mut().enumerate() {
            section(ui, if index == 0 { tr!("experiment-vary") } else { tr!("experiment-vary-too") }, |_| {});
            let nothing = if index == 0 { tr!("experiment-nothing") } else { tr!("experiment-nothing-else") };
            let label = varied.as_ref().map_or(nothing.clone(), |varied| say(&varied.setting.label));
            let list = |ui: &mut Ui| {
                if ui.selectable_label(varied.is_none(), nothing).clicked() {
                    *varied = None;
                }
                for (setting, _) in settings.iter().filter(|(setting, _)| setting.key != SPECIES_KEY) {
                    let choice = ui.selectable_label(label == say(&setting.label), say(&setting.label));
                    if choice.on_hover_text(say(&setting.meaning)).clicked() {
                        *varied = Some(Varied::new(setting, settings));
                    }
                }
            };
            let menu =
                ComboBox::from_id_salt(("varied", index)).width(ui.available_width()).selected_text(&label);
            menu.show_ui(ui, list).response.on_hover_text(tr!("experiment-vary.tip"));
            if let Some(varied) = varied {
                varied.show(ui);
            }
        }
        section(ui, tr!("experiment-each"), |_| {});
        Grid::new("plan").show(ui, |ui| {
            ui.label(tr!("experiment-runs"));
            ui.add(DragValue::new(&mut self.runs).range(1..=10_000).speed(0.1))
                .on_hover_text(tr!("experiment-runs.tip"));
            ui.label(tr!("experiment-ticks"));
            ui.add(DragValue::new(&mut self.ticks).range(1..=100_000_000).speed(5))
                .on_hover_text(tr!("experiment-ticks.tip"));
        });
        ui.checkbox(&mut self.until_settled, tr!("experiment-until"))
            .on_hover_text(tr!("experiment-until.tip"));
    }

    pub fn sweep(&self, view: &GameView) -> Result<Sweep, Error> {
        let scenario = view.snapshot.scenario.with_settings(&view.snapshot.settings)?;
        let varied: Vec<_> =
            self.varied.iter().flatten().map(|varied| (varied.setting.key, varied.text())).collect();
        let scenario = Scenario { seed: None, ..scenario };
        let mut sweep = Sweep::new(scenario, self.ticks, self.runs, view.snapshot.seed, &varied)?;
        if sweep.len() > MOST_RUNS {
            return Err(Error::refused(tr!("experiment-too-large", runs = sweep.len(), most = MOST_RUNS)));
        }
        (sweep.is_detailed, sweep.until_settled) = (true, self.until_settled);
        if sweep.combinations() <= COURSE_COMBINATIONS {
            sweep.every = NonZeroU64::new(self.ticks.div_ceil(COURSE_STEPS));
        }
        Ok(sweep)
    }
}
