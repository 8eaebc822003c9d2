//! Writing a scenario file.

use num_traits::Zero;

use super::{Scenario, error::ScenarioError};
use crate::{
    lab::Error,
    limits::SCENARIO_BYTES,
    models::life::{
        Patterns,
        pattern::{self, Cells, Pattern, PatternFormat},
    },
    sim::{Amount, Setting, Value, split_names},
};

impl Scenario {
    /// A scenario file that starts the same run. It gives every setting, so that it outlives a change of default.
    pub fn to_toml(&self, seed: u64) -> Result<String, Error> {
        let mut entries = vec![("model", string(self.model().name)), ("title", string(&self.title))];
        if !self.about.is_empty() {
            entries.push(("about", string(&self.about)));
        }
        // TOML's integers are signed.
        entries.push((
            "seed",
            if i64::try_from(seed).is_ok() { seed.to_string() } else { format!("\"{seed}\"") },
        ));
        let flags = [("grid_lines", self.appearance.grid_lines), ("plain", self.appearance.plain)];
        entries.extend(flags.into_iter().filter(|&(_, on)| on).map(|(key, on)| (key, on.to_string())));
        let plain_settings = self.settings.iter().filter(|(setting, _)| !setting.is_of_species);
        entries.extend(plain_settings.map(|(setting, value)| (setting.key, written(setting, value))));
        if self.pattern.cells.bounds().is_some() || !self.pattern.generation.is_zero() {
            entries.push(("pattern", string(&self.pattern_text()?)));
        }
        let mut text: String = entries.into_iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        for species in self.settings.own_species() {
            text += &format!("\n[[species]]\nname = {}\n", string(species.key));
            for field in &self.model().species_settings {
                let value = self.settings.get(&format!("{}.{}", species.key, field.key));
                text += &format!("{} = {}\n", field.key, written(field, value));
            }
        }
        if text.len() > SCENARIO_BYTES {
            return Err(Error::refused(ScenarioError::TooLargeToWrite));
        }
        Ok(text)
    }

    /// With no board of its own, which would crop the cells before the settings have had their say.
    fn pattern_text(&self) -> Result<String, Error> {
        let pattern = Pattern {
            rule: Patterns::of(&self.settings).map(Patterns::rule),
            board: None,
            positioned: true,
            ..Pattern::clone(&self.pattern)
        };
        let format = if matches!(pattern.cells, Cells::Tree(_)) {
            PatternFormat::Macrocell
        } else {
            PatternFormat::Rle
        };
        let mut text = Vec::new();
        pattern::write(&pattern, format, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

fn written(setting: &Setting, value: &Value) -> String {
    match value {
        Value::Whole(_) | Value::Probability(_) | Value::Amount(Amount::Count(_)) => value.to_string(),
        Value::Text(names) if setting.kind.is_names() => toml::Value::from(split_names(names)).to_string(),
        _ => string(&value.stored()),
    }
}

fn string(text: &str) -> String {
    toml::Value::from(text).to_string()
}
