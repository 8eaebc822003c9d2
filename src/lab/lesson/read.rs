//! Reading a lesson file: a scenario file with `[[step]]` tables, or with one `[challenge]` table.

use super::{
    Challenge, Lesson, Question, Reply, Step, condition::Condition, error::LessonError, quantity::Quantity,
    tools::Tools,
};
use crate::{
    lab::{
        Error, Scenario,
        models::PATTERN_KEYS,
        scenario::{Field, Fields, read_toml},
    },
    limits::{LESSON_TICKS, SCENARIO_BYTES},
    sim::{Message, SettingError, Settings, Suggestion, decode_text},
};

/// The keys of both a step and a challenge, and those of each alone.
const SHARED_KEYS: [&str; 12] = [
    "text",
    "hint",
    "explanation",
    "draw",
    "erase",
    "vary",
    "area",
    "budget",
    "setup_only",
    "ticks",
    "speed",
    "measure",
];
const STEP_KEYS: [&str; 9] =
    ["world", "question", "choices", "answer", "estimate", "range", "task", "ready", "check"];
const CHALLENGE_KEYS: [&str; 6] = ["goal", "win", "lose", "score", "best", "par"];

/// The seed of a lesson that names none, so that a whole class sees the same run.
const SEED: u64 = 1;

/// The keys of a step's `world` that are neither settings nor cells.
const SCENARIO_KEYS: [&str; 3] = ["seed", "grid_lines", "plain"];

/// Whether a TOML file has a step or a challenge, however its brackets are typed.
pub fn is_lesson(bytes: &[u8]) -> bool {
    decode_text(&bytes[..bytes.len().min(SCENARIO_BYTES)]).0.split(['\n', '\r']).any(|line| {
        let table =
            line.split_once('[').filter(|(before, _)| !before.bytes().any(|byte| byte.is_ascii_graphic()));
        let name = table.map(|(_, name)| name.trim_start_matches(['[', ' ']).to_lowercase());
        name.is_some_and(|name| name.starts_with("step") || name.starts_with("challenge"))
    })
}

/// `name` is that of a built-in lesson, whose texts have translations.
pub fn read(text: &str, title: &str, name: Option<&str>) -> Result<Lesson, Error> {
    read_toml(text, |file| {
        let (own, world): (Vec<_>, _) = file
            .0
            .iter()
            .cloned()
            .partition(|field| ["step", "steps", "challenge"].contains(&field.key.as_str()));
        let reader = Reader { name, world: Fields(world), title };
        let scenario = reader.scenario(None)?;
        let (steps, challenge) = match &own[..] {
            [table] if table.key == "challenge" => {
                let (step, challenge) = reader.challenge(table, scenario.clone())?;
                (vec![step], Some(challenge))
            }
            [tables] if tables.key == "step" => (reader.steps(tables, &scenario)?, None),
            [.., last] => return Err(last.fault(LessonError::StepsOrChallenge)),
            [] => return Err(Error::refused(LessonError::StepsOrChallenge)),
        };
        let lines: Vec<_> = file.0[0].file.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let checksum = crc32fast::hash(lines.join("\n").as_bytes());
        Ok(Lesson {
            id: name.map_or_else(|| format!("own-{checksum:08x}"), str::to_owned),
            title: reader.message("", &scenario.title),
            about: (!scenario.about.is_empty()).then(|| reader.message(".about", &scenario.about)),
            steps,
            challenge,
            text: text.to_owned(),
        })
    })
}

struct Reader<'a> {
    name: Option<&'a str>,
    /// The keys of the scenario.
    world: Fields<'a>,
    title: &'a str,
}

/// The table of a step or a challenge.
struct Table<'a> {
    header: &'a Field<'a>,
    fields: Fields<'a>,
    /// Counted from 1.
    number: usize,
}

impl<'a> Table<'a> {
    fn new(header: &'a Field<'a>, number: usize, own_keys: &[&'static str]) -> Result<Self, Error> {
        let (fields, keys) = (header.table()?, [own_keys, &SHARED_KEYS].concat());
        if let Some(field) = fields.0.iter().find(|field| !keys.contains(&field.key.as_str())) {
            let nearest = Suggestion::among(&field.key, keys.clone());
            return Err(field.fault(LessonError::UnknownKey { keys, nearest }));
        }
        Ok(Self { header, fields, number })
    }

    fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.fields.get(key).map(read).transpose()
    }

    fn require(&self, key: &'static str) -> Result<(), Error> {
        self.fields.get(key).map(drop).ok_or_else(|| self.header.fault(LessonError::Missing { key }))
    }

    /// Refuses any of the `keys` that is there without one of the `needed`.
    fn check_needs(&self, keys: &[&str], needed: &[&'static str]) -> Result<(), Error> {
        let is_met = needed.iter().any(|key| self.fields.get(key).is_some());
        let unmet = keys.iter().find_map(|key| self.fields.get(key)).filter(|_| !is_met);
        unmet.map_or(Ok(()), |field| Err(field.fault(LessonError::Needs { keys: needed.to_vec() })))
    }
}

impl<'a> Reader<'a> {
    /// A built-in lesson's text is translated by the Fluent message of its name, or an attribute of that.
    fn message(&self, attribute: &str, text: &str) -> Message {
        self.name.map_or_else(|| Message::of(text), |name| Message::label(format!("{name}{attribute}"), text))
    }

    fn words(&self, table: &Table, key: &str) -> Result<Option<Message>, Error> {
        table.get(key, |field| Ok(self.message(&format!(".{key}-{}", table.number), &field.words()?)))
    }

    /// The lesson's scenario, with the changes of a step's `world`.
    fn scenario(&self, world: Option<&Field<'a>>) -> Result<Scenario, Error> {
        let changes = world.map(Field::table).transpose()?.map_or_else(Vec::new, |table| table.0);
        let is_cells = |field: &Field| PATTERN_KEYS.contains(&field.key.as_str());
        let (mut fields, changes): (Vec<_>, Vec<_>) = changes
            .into_iter()
            .partition(|field| is_cells(field) || SCENARIO_KEYS.contains(&field.key.as_str()));
        // Either key of a step's cells replaces both of the lesson's own.
        let has_cells = fields.iter().any(is_cells);
        // Of two fields with one key, the first counts.
        fields.extend(self.world.0.iter().filter(|field| !(has_cells && is_cells(field))).cloned());
        let mut scenario = Scenario::from_fields(&Fields(fields), self.title)?;
        scenario.seed.get_or_insert(SEED);
        for change in &changes {
            // TOML reads `sharks.start = 0` as a table.
            let (prefix, fields) = match change.table() {
                Ok(table) => (format!("{}.", change.key), table.0),
                Err(_) => (String::new(), vec![change.clone()]),
            };
            for field in fields {
                let key = format!("{prefix}{}", field.key);
                scenario
                    .set(&key, &field.text()?)
                    .map_err(|error| Field { key, ..field }.fault(error.problem))?;
            }
        }
        let place = |error: SettingError| match (world, self.world.get(&error.key)) {
            (Some(world), _) => world.fault(error),
            (None, Some(field)) => field.fault(error.problem),
            (None, None) => error.into(),
        };
        scenario.settings.checks().check().map_err(place)?;
        Ok(scenario)
    }

    fn steps(&self, tables: &Field<'a>, first: &Scenario) -> Result<Vec<Step>, Error> {
        let (mut steps, mut scenario) = (Vec::new(), first.clone());
        for (number, header) in (1..).zip(&tables.items()?) {
            let table = Table::new(header, number, &STEP_KEYS)?;
            let world = header.table()?.get("world").map(|world| self.scenario(Some(world))).transpose()?;
            let world = world.or_else(|| steps.is_empty().then(|| first.clone()));
            scenario = world.clone().unwrap_or(scenario);

            table.check_needs(&["choices", "estimate"], &["question"])?;
            table.check_needs(&["answer"], &["choices"])?;
            table.check_needs(&["estimate"], &["range"])?;
            table.check_needs(&["range"], &["estimate"])?;
            table.check_needs(&["task", "hint", "ready", "draw", "erase", "vary"], &["check", "ticks"])?;
            table.check_needs(&["ready", "budget"], &["draw", "erase", "vary"])?;
            let mut step = self.step(&table, &scenario, ["task", "check"])?;
            step.ready = table.get("ready", |field| field.condition(&scenario.settings))?;
            step.tools.setup_only |= step.ready.is_some();
            step.question = self.question(&table, &scenario.settings)?;
            if !step.is_played() && step.question.is_none() && step.text.is_none() {
                return Err(header.fault(LessonError::EmptyStep));
            }
            check_area(&table, &step, None)?;
            steps.push(Step { world, ..step });
        }
        if steps.is_empty() { Err(tables.fault(LessonError::StepsOrChallenge)) } else { Ok(steps) }
    }

    /// What a step and a challenge share. They call the task and the check by other keys.
    fn step(&self, table: &Table, scenario: &Scenario, [task, check]: [&str; 2]) -> Result<Step, Error> {
        let settings = &scenario.settings;
        let species =
            |key| Ok::<_, Error>(table.get(key, |field| field.species(settings))?.unwrap_or_default());
        let tools = Tools {
            draw: species("draw")?,
            erase: species("erase")?,
            vary: table.get("vary", |list| list.each(|item| item.varied(settings)))?.unwrap_or_default(),
            area: table.get("area", |field| field.area(scenario.squares()))?,
            budget: table.get("budget", |field| field.count(1..=LESSON_TICKS))?,
            setup_only: table.get("setup_only", Field::flag)?.unwrap_or(false),
        };
        Ok(Step {
            text: self.words(table, "text")?,
            task: self.words(table, task)?,
            hint: self.words(table, "hint")?,
            explanation: self.words(table, "explanation")?,
            tools,
            check: table.get(check, |field| field.condition(settings))?,
            ticks: table.get("ticks", |field| field.count(1..=LESSON_TICKS))?,
            speed: table.get("speed", |field| field.count(1..=1000))?,
            measure: table
                .get("measure", |list| list.each(|item| item.quantity(settings)))?
                .unwrap_or_default(),
            ..Step::default()
        })
    }

    fn question(&self, table: &Table, settings: &Settings) -> Result<Option<Question>, Error> {
        let Some(text) = self.words(table, "question")? else { return Ok(None) };
        let estimate =
            table.get("estimate", |field| field.quantity(settings))?.zip(table.get("range", Field::range)?);
        let reply = match (table.fields.get("choices"), estimate) {
            (None, None) => Reply::Words,
            (None, Some((quantity, range))) => Reply::Estimate { quantity, range },
            (Some(list), Some(_)) => return Err(list.fault(LessonError::ChoicesAndEstimate)),
            (Some(list), None) => self.choice(table, list, settings)?,
        };
        Ok(Some(Question { text, reply }))
    }

    fn choice(&self, table: &Table, list: &Field, settings: &Settings) -> Result<Reply, Error> {
        let message = |(place, text): (usize, String)| {
            self.message(&format!(".choice-{}-{place}", table.number), &text)
        };
        let choices: Vec<_> = (1..).zip(list.each(Field::words)?).map(message).collect();
        if choices.len() < 2 {
            return Err(list.fault(LessonError::TooFewChoices));
        }
        let (answer, conditions) = match table.fields.get("answer") {
            None => (None, Vec::new()),
            Some(list) if list.value.get_ref().is_array() => {
                let conditions = list.each(|item| item.condition(settings))?;
                if conditions.len() != choices.len() {
                    return Err(list.fault(LessonError::AnswerCount { choices: choices.len() }));
                }
                (None, conditions)
            }
            Some(field) => (Some(field.count(1..=choices.len() as u32)? as usize - 1), Vec::new()),
        };
        Ok(Reply::Choice { choices, answer, conditions })
    }

    fn challenge(&self, header: &Field, scenario: Scenario) -> Result<(Step, Challenge), Error> {
        let (table, settings) = (Table::new(header, 1, &CHALLENGE_KEYS)?, &scenario.settings);
        ["goal", "win", "ticks", "budget"].into_iter().try_for_each(|key| table.require(key))?;
        table.check_needs(&["budget"], &["draw", "erase", "vary"])?;
        let step = self.step(&table, &scenario, ["goal", "win"])?;
        let is_lowest_best = |field: &Field| match field.text()?.trim().to_lowercase().as_str() {
            "lowest" => Ok(true),
            "highest" => Ok(false),
            text => Err(field.fault(LessonError::NotLowestOrHighest { text: text.to_owned() })),
        };
        let challenge = Challenge {
            lose: table.get("lose", |field| field.condition(settings))?,
            score: table.get("score", |field| field.quantity(settings))?.unwrap_or(Quantity::Edits),
            is_lowest_best: table.get("best", is_lowest_best)?.unwrap_or(true),
            par: table.get("par", Field::number)?,
        };
        check_area(&table, &step, Some(&challenge))?;
        Ok((Step { world: Some(scenario), ..step }, challenge))
    }
}

/// Refuses a step that reads `inside` and has no area.
fn check_area(table: &Table, step: &Step, challenge: Option<&Challenge>) -> Result<(), Error> {
    let mut conditions: Vec<&Condition> = step.ready.iter().chain(&step.check).collect();
    let mut quantities = step.measure.clone();
    conditions.extend(challenge.and_then(|challenge| challenge.lose.as_ref()));
    quantities.extend(challenge.map(|challenge| challenge.score));
    match step.question.as_ref().map(|question| &question.reply) {
        Some(Reply::Choice { conditions: answers, .. }) => conditions.extend(answers),
        Some(Reply::Estimate { quantity, .. }) => quantities.push(*quantity),
        _ => {}
    }
    let mut all = conditions.into_iter().flat_map(Condition::quantities).chain(quantities);
    if all.any(|quantity| quantity == Quantity::Inside) { table.require("area") } else { Ok(()) }
}
