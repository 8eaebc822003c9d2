//! Reading a scenario file: TOML with a model's name, any of its settings, and a table for each species of its own.

use std::sync::Arc;

use toml::de::DeTable;

use super::{
    Scenario,
    error::ScenarioError,
    fields::{Field, Fields, line_at},
    species,
};
use crate::{
    lab::{
        self, Error,
        models::{PATTERN_KEYS, SCENARIO_KEYS},
    },
    limits::{SCENARIO_BYTES, SCENARIO_SHAPES},
    models::life::{
        Patterns,
        pattern::{self, Blocks, Cells, Pattern, ReadOptions, Rule, library},
    },
    sim::{Model, Settings, Suggestion, decode_text, plain_symbol, split_lines},
};

/// How far into a file a scenario's keys are looked for.
const HEAD_BYTES: usize = 4096;

/// Whether a file begins like a scenario.
pub fn is_scenario(bytes: &[u8]) -> bool {
    decode_text(&bytes[..bytes.len().min(HEAD_BYTES)]).0.lines().any(|line| {
        let visible = || line.bytes().filter(u8::is_ascii_graphic).map(|byte| byte.to_ascii_lowercase());
        ["model=", "pattern='", "pattern=\"", "shapes=["]
            .iter()
            .any(|start| visible().take(start.len()).eq(start.bytes()))
    })
}

impl Scenario {
    /// Reads a scenario file. It gets `title` unless it has its own.
    pub fn from_toml(bytes: &[u8], title: &str) -> Result<Self, Error> {
        let (text, replaced) = decode_text(bytes);
        let mut scenario = read_toml(&text, |file| Self::from_fields(file, title))?;
        Arc::make_mut(&mut scenario.pattern).warnings.extend(replaced.map(pattern::PatternWarning::Text));
        Ok(scenario)
    }

    pub(in crate::lab) fn from_fields(file: &Fields, title: &str) -> Result<Self, Error> {
        let mut scenario = Self::new(Settings::new(file.model()?));
        file.refuse_unknown_keys(&scenario.settings)?;
        if let Some(field) = file.get("pattern") {
            let rule = file.get("rule").map(Field::text).transpose()?;
            scenario = field.pattern(scenario.model(), rule.as_deref())?;
        }
        let plain_settings = scenario.model().settings.iter().filter(|setting| !setting.is_of_species);
        for field in plain_settings.filter_map(|setting| file.get(setting.key)) {
            scenario.set(&field.key, &field.text()?).map_err(|error| field.fault(error.problem))?;
        }
        if scenario.model().most_own_species() > 0 {
            scenario.settings = species::read(file, &scenario.settings)?;
        }
        if let Some((field, rule)) =
            file.get("shapes").zip(Patterns::of(&scenario.settings).map(Patterns::rule))
        {
            field.add_shapes(Arc::make_mut(&mut scenario.pattern), &rule)?;
        }
        let line = |key| {
            file.get(key).map(|field| field.text().map(|text| pattern::printable(text.trim()))).transpose()
        };
        let flag = |key| {
            file.get(key).map_or(Ok(false), |field| field.parsed(|text| ScenarioError::BadFlag { text }))
        };
        scenario.title = line("title")?.unwrap_or_else(|| title.to_owned());
        let about = file.get("about").map(|field| field.text()).transpose()?;
        scenario.about = pattern::printable_lines(about.unwrap_or_default().trim());
        scenario.seed =
            file.get("seed").map(|field| field.parsed(|text| ScenarioError::BadSeed { text })).transpose()?;
        scenario.appearance.grid_lines = flag("grid_lines")?;
        scenario.appearance.plain = flag("plain")?;
        Ok(scenario)
    }
}

/// Gives `read` the keys at the top of a file.
pub fn read_toml<T>(text: &str, read: impl FnOnce(&Fields) -> Result<T, Error>) -> Result<T, Error> {
    if text.len() > SCENARIO_BYTES {
        return Err(Error::refused(ScenarioError::TooLarge { megabytes: SCENARIO_BYTES / 1_000_000 }));
    }
    let text = tidied(&text.chars().filter_map(plain_symbol).collect::<String>());
    let table = DeTable::parse(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Error::refused(ScenarioError::NotToml { cause: error.message().to_owned() })
            .at(line_at(&text, offset))
    })?;
    read(&Fields::new(&text, table.get_ref())?)
}

/// The text with plain line ends, and with `True` and `FALSE` as TOML wants them.
fn tidied(text: &str) -> String {
    let is_flag = |value: &str| {
        let word = value.split('#').next().unwrap_or_default().trim();
        word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
    };
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in split_lines(text) {
        match line.split_once('=') {
            Some((_, value)) if is_flag(value) => tidied += &line.to_lowercase(),
            _ => tidied += line,
        }
        tidied.push('\n');
    }
    tidied
}

impl Fields<'_> {
    fn model(&self) -> Result<&'static Model, Error> {
        let models: Vec<_> = lab::models().iter().map(|model| model.name).collect();
        let Some(field) = self.get("model") else {
            return Err(Error::refused(ScenarioError::NoModel { models }));
        };
        let name = field.text()?;
        lab::model(&name).ok_or_else(|| {
            let nearest = Suggestion::among(&name, models.clone());
            field.fault(ScenarioError::UnknownModel { name, models, nearest })
        })
    }

    fn refuse_unknown_keys(&self, settings: &Settings) -> Result<(), Error> {
        let others =
            || SCENARIO_KEYS.into_iter().chain(Patterns::of(settings).into_iter().flat_map(|_| PATTERN_KEYS));
        let is_known = |key: &str| {
            others().any(|other| other == key)
                || settings.model().settings.iter().any(|setting| setting.key == key)
        };
        match self.0.iter().find(|field| !is_known(&field.key)) {
            None => Ok(()),
            Some(field) if field.value.get_ref().is_table() => Err(field.fault(ScenarioError::Section)),
            Some(field) => Err(field.fault(settings.unknown_key(&field.key, others()).problem)),
        }
    }
}

impl Field<'_> {
    fn library_pattern(&self) -> Result<&'static Pattern, Error> {
        let name = self.text()?;
        library::find(name.trim()).map(|entry| &entry.pattern).ok_or_else(|| {
            let nearest = Suggestion::among(&name, library::all().iter().map(|entry| entry.name));
            self.fault(ScenarioError::NotInLibrary { name, nearest })
        })
    }

    /// The scenario of the pattern alone, which is going to be run under `rule`.
    fn pattern(&self, model: &'static Model, rule: Option<&str>) -> Result<Scenario, Error> {
        let text = self.text()?;
        let could_be_a_name =
            text.trim().chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
        let pattern = if could_be_a_name {
            self.library_pattern()?.clone()
        } else {
            pattern::read_with(text.as_bytes(), ReadOptions { rule, ..ReadOptions::default() })
                .map_err(|error| self.fault(error))?
        };
        Scenario::from_pattern_in(model, pattern, "").map_err(|error| self.fault(error))
    }

    fn add_shapes(&self, pattern: &mut Pattern, rule: &Rule) -> Result<(), Error> {
        let malformed = || self.fault(ScenarioError::BadShapes);
        let shapes = self.value.get_ref().as_array().ok_or_else(malformed)?;
        if shapes.len() > SCENARIO_SHAPES {
            return Err(self.fault(ScenarioError::TooManyShapes { most: SCENARIO_SHAPES }));
        }
        let too_vast = || self.fault(ScenarioError::TooVastForShapes);
        let mut cells: Blocks = pattern.cells.to_blocks().ok_or_else(too_vast)?.into_owned();
        for shape in shapes.iter() {
            let shape = Fields::new(self.file, shape.get_ref().as_table().ok_or_else(malformed)?)?;
            if let Some(field) =
                shape.0.iter().find(|field| !["name", "x", "y"].contains(&field.key.as_str()))
            {
                return Err(field.fault(ScenarioError::BadShapeKey));
            }
            let coordinate = |key| {
                shape
                    .get(key)
                    .map_or(Ok(0i32), |field| field.parsed(|text| ScenarioError::BadCoordinate { text }))
            };
            let (left, top) = (i64::from(coordinate("x")?), i64::from(coordinate("y")?));
            let name = shape.get("name").ok_or_else(malformed)?;
            let drawn = name.library_pattern()?;
            // Conway's shapes are worth trying under any rule.
            if let Some(own) = drawn.rule.as_ref().filter(|&own| own != rule && *own != Rule::default()) {
                return Err(name.fault(ScenarioError::ShapeNeedsRule { rule: own.to_string() }));
            }
            for (x, y, state) in drawn.cells.to_blocks().ok_or_else(too_vast)?.iter() {
                cells.set(left + x, top + y, state);
            }
        }
        // The shapes may lie off the board that the pattern was read with.
        (pattern.cells, pattern.positioned, pattern.board) = (Cells::Blocks(cells), true, None);
        Ok(())
    }
}
