//! The body of a save, in postcard's encoding, which stores fields by position.
//!
//! These structs are format 1 and must not change, nor must the encoding of the [`Edit`], [`Cells`] and
//! [`Dice`] in them. The saves in `tests/saves` hold them to that.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{damaged, numbers::Numbers};
use crate::{
    grid::Rect,
    lab::{self, Error, Origin, Saved, Scenario, Staging},
    models::life::pattern::{Cells, Pattern, printable},
    sim::{self, Count, Dice, Edit, Model, Record, Settings, Snapshot},
};

#[derive(Serialize, Deserialize)]
struct Body<'a> {
    model: String,
    start: Start<'a>,
    seed: u64,
    edits: Vec<LoggedEdit>,
    /// Row after row: the tick, then each series.
    census: Numbers,
    state: State<'a>,
    checkpoints: Vec<(usize, State<'a>)>,
}

/// Keys and values as text, so that a later version can add a setting.
type Pairs = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
struct Start<'a> {
    title: String,
    about: String,
    settings: Pairs,
    seed: Option<u64>,
    grid_lines: bool,
    plain: bool,
    origin: Option<(String, Pairs)>,
    name: Option<String>,
    author: Option<String>,
    comments: Vec<String>,
    generation: Numbers,
    positioned: bool,
    cells: Cow<'a, Cells>,
}

#[derive(Serialize, Deserialize)]
struct LoggedEdit {
    tick: Numbers,
    edit: Edit,
}

#[derive(Serialize, Deserialize)]
struct State<'a> {
    settings: Pairs,
    tick: Numbers,
    dice: Dice,
    world: Cow<'a, [u8]>,
}

pub fn pack(saved: &Saved) -> Vec<u8> {
    let mut census = Numbers::default();
    for (tick, counts) in saved.record.rows() {
        [tick].iter().chain(&counts).for_each(|count| census.push(count));
    }
    sim::encode(&Body {
        model: saved.scenario.model().name.to_owned(),
        start: Start::of(&saved.scenario),
        seed: saved.seed,
        edits: saved.edits.iter().map(|(tick, edit)| LoggedEdit::of(tick, edit)).collect(),
        census,
        state: State::of(&saved.state),
        checkpoints: saved.checkpoints.iter().map(|(edits, state)| (*edits, State::of(state))).collect(),
    })
}

pub fn unpack(bytes: &[u8]) -> Result<Saved, Error> {
    let body: Body = postcard::from_bytes(bytes).map_err(|_| damaged("its contents make no sense"))?;
    let model =
        lab::model(&body.model).ok_or_else(|| newer(format!("the model `{}`", printable(&body.model))))?;
    let checkpoint = |(edits, state): (usize, State)| Ok((edits, state.snapshot(model)?));
    Ok(Saved {
        scenario: body.start.scenario(model)?,
        seed: body.seed,
        edits: body.edits.into_iter().map(|logged| logged.edit(model)).collect::<Result<_, _>>()?,
        record: record(&body.census, model.about().species.len())?,
        state: body.state.snapshot(model)?,
        checkpoints: body.checkpoints.into_iter().map(checkpoint).collect::<Result<_, Error>>()?,
    })
}

impl<'a> Start<'a> {
    fn of(scenario: &'a Scenario) -> Self {
        let pattern = &*scenario.pattern;
        Self {
            title: scenario.title.clone(),
            about: scenario.about.clone(),
            settings: pairs(&scenario.settings),
            seed: scenario.seed,
            grid_lines: scenario.staging.grid_lines,
            plain: scenario.staging.plain,
            origin: scenario.origin.as_ref().map(|origin| (origin.source.clone(), pairs(&origin.settings))),
            name: pattern.name.clone(),
            author: pattern.author.clone(),
            comments: pattern.comments.clone(),
            generation: Numbers::of(&pattern.generation),
            positioned: pattern.positioned,
            cells: Cow::Borrowed(&pattern.cells),
        }
    }

    fn scenario(self, model: &'static dyn Model) -> Result<Scenario, Error> {
        let origin = |(source, pairs)| settings(model, &pairs).map(|settings| Origin { source, settings });
        Ok(Scenario {
            title: printable(&self.title),
            about: printable(&self.about),
            settings: settings(model, &self.settings)?,
            seed: self.seed,
            staging: Staging { grid_lines: self.grid_lines, plain: self.plain },
            origin: self.origin.map(origin).transpose()?,
            pattern: Arc::new(Pattern {
                name: self.name,
                author: self.author,
                comments: self.comments,
                generation: self.generation.first()?,
                positioned: self.positioned,
                cells: self.cells.into_owned(),
                ..Pattern::default()
            }),
        })
    }
}

impl LoggedEdit {
    fn of(tick: &Count, edit: &Edit) -> Self {
        Self { tick: Numbers::of(tick), edit: edit.clone() }
    }

    fn edit(self, model: &dyn Model) -> Result<(Count, Edit), Error> {
        let about = model.about();
        let is_species = |species: u8| usize::from(species) < about.species.len();
        // Sums of such coordinates can't overflow.
        let near = |coordinates: &[i128]| {
            coordinates.iter().all(|at| at.unsigned_abs() <= 4 * Rect::EVERYWHERE.right as u128)
        };
        let sound = match &self.edit {
            Edit::Add { species, squares } => {
                is_species(*species) && squares.iter().all(|at| near(&[at.x, at.y]))
            }
            Edit::Remove { species, squares } => {
                species.is_none_or(is_species) && squares.iter().all(|at| near(&[at.x, at.y]))
            }
            Edit::Clear(rect)
            | Edit::Keep(rect)
            | Edit::Fill { rect, .. }
            | Edit::Scatter { within: rect, .. } => near(&[rect.left, rect.top, rect.right, rect.bottom]),
            Edit::Stamp { at, .. } => near(&[at.x, at.y]),
            Edit::Act(action) => usize::from(*action) < about.actions.len(),
            Edit::Set { .. } => true,
        };
        if sound { Ok((self.tick.first()?, self.edit)) } else { Err(damaged("an edit is impossible")) }
    }
}

impl<'a> State<'a> {
    fn of(snapshot: &'a Snapshot) -> Self {
        let Snapshot { settings, tick, dice, state } = snapshot;
        Self {
            settings: pairs(settings),
            tick: Numbers::of(tick),
            dice: dice.clone(),
            world: Cow::Borrowed(state),
        }
    }

    fn snapshot(self, model: &'static dyn Model) -> Result<Arc<Snapshot>, Error> {
        let (settings, tick) = (settings(model, &self.settings)?, self.tick.first()?);
        Ok(Arc::new(Snapshot { settings, tick, dice: self.dice, state: self.world.into_owned() }))
    }
}

fn pairs(settings: &Settings) -> Pairs {
    settings.iter().map(|(setting, value)| (setting.key.to_owned(), value.to_string())).collect()
}

fn settings(model: &'static dyn Model, pairs: &Pairs) -> Result<Settings, Error> {
    Settings::with(model, pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())))
        .map_err(|error| newer(format!("a value of `{}`", printable(&error.key))))
}

fn record(numbers: &Numbers, series: usize) -> Result<Record, Error> {
    let (mut record, mut row) = (Record::default(), Vec::new());
    for number in numbers.iter() {
        row.push(number?);
        if row.len() > series {
            record.push(&row[0], &row[1..]);
            row.clear();
        }
    }
    if row.is_empty() { Ok(record) } else { Err(damaged("its census ends in the middle of a row")) }
}

fn newer(what: String) -> Error {
    Error::refused(format!("the save has {what} that this Biotope doesn't know; upgrade to open it"))
}
