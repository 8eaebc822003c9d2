//! Reading a scenario file: flat TOML, with a model's name and any of its settings.

use std::{fmt::Display, sync::Arc};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::Scenario;
use crate::{
    lab::{Error, MODELS},
    limits::{SCENARIO_BYTES, SCENARIO_SHAPES},
    models::life::pattern::{self, Blocks, Cells, Pattern, Rule, library},
    sim::{Model, SettingError, Settings, suggestion},
};

/// The keys that aren't settings. The last two are for a model that has patterns.
const KEYS: [&str; 8] = ["model", "title", "about", "seed", "grid_lines", "plain", "pattern", "shapes"];

/// How far into a file a scenario's keys are looked for.
const HEAD_BYTES: usize = 4096;

/// Whether a file begins like a scenario.
pub fn is_scenario(bytes: &[u8]) -> bool {
    // Keeping only visible ASCII sees through a byte-order mark and UTF-16.
    bytes[..bytes.len().min(HEAD_BYTES)].split(|&byte| byte == b'\n').any(|line| {
        let visible = || line.iter().filter(|byte| byte.is_ascii_graphic()).map(u8::to_ascii_lowercase);
        ["model=", "pattern='", "pattern=\"", "shapes=["]
            .iter()
            .any(|start| visible().take(start.len()).eq(start.bytes()))
    })
}

impl Scenario {
    /// Reads a scenario file. It gets `title` unless it has its own.
    pub fn from_toml(bytes: &[u8], title: &str) -> Result<Self, Error> {
        let (text, replaced) = crate::sim::decode_text(bytes);
        if text.len() > SCENARIO_BYTES {
            let limit = SCENARIO_BYTES / 1_000_000;
            return Err(Error::refused(format!(
                "a scenario is at most {limit} MB; keep its pattern in a pattern file"
            )));
        }
        let text = tidied(&text.chars().filter_map(crate::sim::plain_symbol).collect::<String>());
        let table = DeTable::parse(&text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            Error::refused(format!("this is not valid TOML: {}", error.message())).at(line_at(&text, offset))
        })?;
        let file = Table::new(&text, table.get_ref())?;

        let mut scenario = Self::new(Settings::new(file.model()?));
        file.refuse_unknown_keys(&scenario)?;
        if let Some(entry) = file.get("pattern") {
            scenario = entry.pattern()?;
        }
        for entry in scenario.model().settings.iter().filter_map(|setting| file.get(setting.key)) {
            scenario.set(&entry.key, &entry.text()?).map_err(|error| entry.fault(error.problem))?;
        }
        if let Some(entry) = file.get("shapes") {
            entry.add_shapes(Arc::make_mut(&mut scenario.pattern), scenario.settings.rule().0)?;
        }
        let line = |key| {
            file.get(key).map(|entry| entry.text().map(|text| pattern::printable(text.trim()))).transpose()
        };
        let flag = |key| file.get(key).map_or(Ok(false), Entry::flag);
        scenario.title = line("title")?.unwrap_or_else(|| title.to_owned());
        scenario.about = line("about")?.unwrap_or_default();
        scenario.seed = file.get("seed").map(|entry| entry.number("from 0 to 2^64 - 1")).transpose()?;
        scenario.staging.grid_lines = flag("grid_lines")?;
        scenario.staging.plain = flag("plain")?;
        Arc::make_mut(&mut scenario.pattern).warnings.extend(replaced.map(pattern::PatternWarning::Text));
        Ok(scenario)
    }
}

/// The text with plain line ends, and with `True` and `FALSE` as TOML wants them.
fn tidied(text: &str) -> String {
    let is_flag = |value: &str| {
        let word = value.split('#').next().unwrap_or_default().trim();
        word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
    };
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        match line.split_once('=') {
            Some((_, value)) if is_flag(value) => tidied += &line.to_lowercase(),
            _ => tidied += line,
        }
        tidied.push('\n');
    }
    tidied
}

fn line_at(text: &str, offset: usize) -> String {
    format!("line {}", 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
}

/// A table whose keys can be written in any case, in the file's order.
struct Table<'a>(Vec<Entry<'a>>);

struct Entry<'a> {
    key: String,
    value: &'a Spanned<DeValue<'a>>,
    /// The whole file, for counting lines.
    file: &'a str,
}

impl<'a> Table<'a> {
    fn new(file: &'a str, table: &'a DeTable<'a>) -> Result<Self, Error> {
        let normal = |key: &str| pattern::printable(key).to_lowercase().replace('-', "_");
        let mut entries: Vec<_> =
            table.iter().map(|(key, value)| Entry { key: normal(key.get_ref()), value, file }).collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        let mut seen = std::collections::HashSet::new();
        match entries.iter().find(|entry| !seen.insert(entry.key.clone())) {
            Some(entry) => Err(entry.fault("it is given twice; keep one")),
            None => Ok(Self(entries)),
        }
    }

    fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.0.iter().find(|entry| entry.key == key)
    }

    fn model(&self) -> Result<&'static dyn Model, Error> {
        let names = || MODELS.iter().map(|model| model.about().name);
        let choices = names().collect::<Vec<_>>().join(", ");
        let entry = self.get("model").ok_or_else(|| {
            Error::refused(format!(
                "a scenario needs a line such as `model = \"life\"`; the models are {choices}"
            ))
        })?;
        let name = entry.text()?;
        crate::lab::model(&name).ok_or_else(|| {
            entry.fault(format!("`{name}` is not one of {choices}{}", suggestion(&name, names())))
        })
    }

    fn refuse_unknown_keys(&self, scenario: &Scenario) -> Result<(), Error> {
        let about = scenario.model();
        let own = if about.has_patterns { &KEYS[..] } else { &KEYS[..KEYS.len() - 2] };
        let known = || own.iter().copied().chain(about.settings.iter().map(|setting| setting.key));
        let Some(entry) = self.0.iter().find(|entry| known().all(|key| key != entry.key)) else {
            return Ok(());
        };
        if entry.value.get_ref().is_table() {
            return Err(entry.fault("a scenario has no sections; write every key at the top level"));
        }
        let (title, name, nearest) = (about.title, about.name, suggestion(&entry.key, known()));
        Err(entry
            .fault(format!("{title} has no such setting{nearest} (`biotope list {name}` shows them all)")))
    }
}

impl Entry<'_> {
    fn fault(&self, problem: impl Display) -> Error {
        Error::from(SettingError::new(&self.key, problem.to_string()))
            .at(line_at(self.file, self.value.span().start))
    }

    /// The value as a user would type it on the command line.
    fn text(&self) -> Result<String, Error> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string())),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(flag) => Ok(flag.to_string()),
            other => {
                Err(self.fault(format!("it takes a number or a text in quotes, and no {}", other.type_str())))
            }
        }
    }

    fn number<T: std::str::FromStr>(&self, range: &str) -> Result<T, Error> {
        let text = self.text()?;
        text.trim().parse().map_err(|_| self.fault(format!("`{text}` is not a whole number {range}")))
    }

    fn flag(&self) -> Result<bool, Error> {
        let text = self.text()?;
        text.to_lowercase().parse().map_err(|_| self.fault(format!("`{text}` is neither true nor false")))
    }

    fn library_pattern(&self) -> Result<&'static Pattern, Error> {
        let name = self.text()?;
        library::find(name.trim()).map(|entry| &entry.pattern).ok_or_else(|| {
            let nearest = suggestion(&name, library::all().iter().map(|entry| entry.name));
            self.fault(format!(
                "`{name}` is not in the library{nearest} (`biotope list life` shows the names)"
            ))
        })
    }

    /// The scenario of the pattern alone.
    fn pattern(&self) -> Result<Scenario, Error> {
        let text = self.text()?;
        let could_be_a_name =
            text.trim().chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
        let pattern = if could_be_a_name {
            self.library_pattern()?.clone()
        } else {
            pattern::read(text.as_bytes()).map_err(|error| self.fault(error))?
        };
        Scenario::from_pattern(pattern, "").map_err(|error| self.fault(error))
    }

    fn add_shapes(&self, pattern: &mut Pattern, rule: &Rule) -> Result<(), Error> {
        let malformed = || self.fault(r#"write it like [{ name = "glider", x = -10, y = 4 }]"#);
        let shapes = self.value.get_ref().as_array().ok_or_else(malformed)?;
        if shapes.len() > SCENARIO_SHAPES {
            return Err(self.fault(format!("there can be at most {SCENARIO_SHAPES}; use `pattern` for more")));
        }
        let too_vast = || self.fault("they can't be added to so vast a pattern");
        let mut cells: Blocks = pattern.cells.to_blocks().ok_or_else(too_vast)?.into_owned();
        for shape in shapes.iter() {
            let shape = Table::new(self.file, shape.get_ref().as_table().ok_or_else(malformed)?)?;
            if let Some(entry) =
                shape.0.iter().find(|entry| !["name", "x", "y"].contains(&entry.key.as_str()))
            {
                return Err(entry.fault("a shape has only a `name`, an `x` and a `y`"));
            }
            let coordinate =
                |key| shape.get(key).map_or(Ok(0i32), |entry| entry.number("within two billion of 0"));
            let (left, top) = (i64::from(coordinate("x")?), i64::from(coordinate("y")?));
            let name = shape.get("name").ok_or_else(malformed)?;
            let drawn = name.library_pattern()?;
            // Conway's shapes are worth trying under any rule.
            if let Some(own) = drawn.rule.as_ref().filter(|&own| own != rule && *own != Rule::default()) {
                return Err(name.fault(format!("that shape needs the rule {own}; set `rule` to it")));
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
