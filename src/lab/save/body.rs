//! Converting between a saved run and its stored form.

use std::{borrow::Cow, sync::Arc};

use super::{
    error::{SaveDamage, SaveError},
    format::{
        Body, Pairs, StoredEdit, StoredPoint, StoredRecipe, StoredRect, StoredSeries, StoredStart,
        StoredState,
    },
    numbers::Numbers,
};
use crate::{
    grid::{Point, Rect},
    lab::{self, AnyEdit, Appearance, Error, Origin, Recipe, Saved, Scenario},
    models::life::{
        PatternEdit,
        pattern::{Pattern, printable, printable_lines},
    },
    sim::{self, Chance, Count, Dice, Edit, Model, Record, Settings, Shades, Species, State},
};

pub fn pack(saved: &Saved) -> Vec<u8> {
    let mut bytes = sim::encode(&Body {
        model: saved.scenario.model().name.to_owned(),
        start: store_start(&saved.scenario),
        seed: saved.seed,
        edits: store_edits(&saved.edits),
        census: store_record(&saved.record),
        state: store_state(&saved.state),
        checkpoints: saved.checkpoints.iter().map(|(edits, state)| (*edits, store_state(state))).collect(),
    });
    let what_if = saved.what_if.as_ref().map(store_record);
    if saved.scenario.settings.own_species().is_empty() {
        bytes.extend(what_if.iter().flat_map(sim::encode));
    } else {
        bytes.extend(sim::encode(&(what_if.unwrap_or_default(), store_series(saved))));
    }
    bytes
}

pub fn unpack(bytes: &[u8]) -> Result<Saved, Error> {
    let (body, rest): (Body, _) = postcard::take_from_bytes(bytes).map_err(|_| SaveDamage::Unreadable)?;
    let model = load_model(&body.model)?;
    let checkpoint = |(edits, state)| Ok((edits, load_state(state, model)?));
    let state = load_state(body.state, model)?;
    let (what_if, series) = match rest {
        _ if model.most_own_species() > 0 => postcard::from_bytes(rest),
        [] => Ok(Default::default()),
        _ => postcard::from_bytes(rest).map(|what_if| (what_if, Vec::new())),
    }
    .map_err(|_| SaveDamage::Unreadable)?;
    let empty = empty_record(series, &state.settings);
    Ok(Saved {
        scenario: load_start(body.start, model)?,
        seed: body.seed,
        edits: load_edits(body.edits, model)?,
        record: load_record(&body.census, empty.clone())?,
        what_if: Some(load_record(&what_if, empty)?).filter(|record| !record.is_empty()),
        state,
        checkpoints: body.checkpoints.into_iter().map(checkpoint).collect::<Result<_, Error>>()?,
    })
}

impl<'a> StoredRecipe<'a> {
    pub fn of(Recipe { scenario, seed, edits }: &'a Recipe) -> Self {
        let model = scenario.model().name.to_owned();
        Self { model, start: store_start(scenario), seed: *seed, edits: store_edits(edits) }
    }

    pub fn load(self) -> Result<Recipe, Error> {
        let model = load_model(&self.model)?;
        Ok(Recipe {
            scenario: load_start(self.start, model)?,
            seed: self.seed,
            edits: load_edits(self.edits, model)?,
        })
    }
}

fn load_model(name: &str) -> Result<&'static Model, SaveError> {
    lab::model(name).ok_or_else(|| SaveError::UnknownModel { name: printable(name) })
}

fn store_edits(edits: &[(Count, AnyEdit)]) -> Vec<(Numbers, StoredEdit)> {
    edits.iter().map(|(tick, edit)| (Numbers::of(tick), store_edit(edit.clone()))).collect()
}

fn load_edits(edits: Vec<(Numbers, StoredEdit)>, model: &Model) -> Result<Vec<(Count, AnyEdit)>, Error> {
    edits.into_iter().map(|(tick, edit)| Ok((tick.first()?, load_edit(edit, model)?))).collect()
}

fn store_start(scenario: &Scenario) -> StoredStart<'_> {
    let pattern = &*scenario.pattern;
    StoredStart {
        title: scenario.title.clone(),
        about: scenario.about.clone(),
        settings: store_settings(&scenario.settings),
        seed: scenario.seed,
        grid_lines: scenario.appearance.grid_lines,
        plain: scenario.appearance.plain,
        origin: scenario
            .origin
            .as_ref()
            .map(|origin| (origin.source.clone(), store_settings(&origin.settings))),
        name: pattern.name.clone(),
        author: pattern.author.clone(),
        comments: pattern.comments.clone(),
        generation: Numbers::of(&pattern.generation),
        positioned: pattern.positioned,
        cells: Cow::Borrowed(&pattern.cells),
    }
}

fn load_start(start: StoredStart, model: &'static Model) -> Result<Scenario, Error> {
    let origin = |(source, pairs)| load_settings(&pairs, model).map(|settings| Origin { source, settings });
    Ok(Scenario {
        title: printable(&start.title),
        about: printable_lines(&start.about),
        settings: load_settings(&start.settings, model)?,
        seed: start.seed,
        appearance: Appearance { grid_lines: start.grid_lines, plain: start.plain },
        origin: start.origin.map(origin).transpose()?,
        pattern: Arc::new(Pattern {
            name: start.name,
            author: start.author,
            comments: start.comments,
            generation: start.generation.first()?,
            positioned: start.positioned,
            cells: start.cells.into_owned(),
            ..Pattern::default()
        }),
    })
}

fn store_edit(edit: AnyEdit) -> StoredEdit {
    let points = |squares: Vec<Point>| squares.iter().map(|at| [at.x, at.y]).collect();
    let sides = |Rect { left, top, right, bottom }| [left, top, right, bottom];
    match edit {
        AnyEdit::Common(Edit::Add { species, squares }) => StoredEdit::Add(species, points(squares)),
        AnyEdit::Common(Edit::Remove { species, squares }) => StoredEdit::Remove(species, points(squares)),
        AnyEdit::Common(Edit::Clear(rect)) => StoredEdit::Clear(sides(rect)),
        AnyEdit::Common(Edit::Keep(rect)) => StoredEdit::Keep(sides(rect)),
        AnyEdit::Common(Edit::Fill { rect, density }) => StoredEdit::Fill(sides(rect), density.0),
        AnyEdit::Common(Edit::Act(action)) => StoredEdit::Act(action),
        AnyEdit::Common(Edit::Set { key, value }) => StoredEdit::Set(key, value),
        AnyEdit::Pattern(PatternEdit::Stamp { at, cells }) => StoredEdit::Stamp([at.x, at.y], cells),
        AnyEdit::Pattern(PatternEdit::Scatter { shapes, within }) => {
            StoredEdit::Scatter(shapes, sides(within))
        }
    }
}

fn load_edit(edit: StoredEdit, model: &Model) -> Result<AnyEdit, SaveDamage> {
    let require = |is_sound: bool| is_sound.then_some(()).ok_or(SaveDamage::ImpossibleEdit);
    // Sums of such coordinates can't overflow.
    let near =
        |all: &[i128]| require(all.iter().all(|at| at.unsigned_abs() <= 4 * Rect::EVERYWHERE.right as u128));
    let point = |at @ [x, y]: StoredPoint| near(&at).map(|()| Point::new(x, y));
    let points = |squares: Vec<StoredPoint>| squares.into_iter().map(point).collect::<Result<_, _>>();
    let rect = |sides @ [left, top, right, bottom]: StoredRect| {
        near(&sides).map(|()| Rect { left, top, right, bottom })
    };
    let index = |index: u8, count: usize| require(usize::from(index) < count).map(|()| index);
    let species = |species| index(species, model.most_kinds());
    Ok(match edit {
        StoredEdit::Add(id, squares) => Edit::Add { species: species(id)?, squares: points(squares)? }.into(),
        StoredEdit::Remove(id, squares) => {
            Edit::Remove { species: id.map(species).transpose()?, squares: points(squares)? }.into()
        }
        StoredEdit::Clear(sides) => Edit::Clear(rect(sides)?).into(),
        StoredEdit::Keep(sides) => Edit::Keep(rect(sides)?).into(),
        StoredEdit::Fill(sides, density) => {
            Edit::Fill { rect: rect(sides)?, density: Chance(density) }.into()
        }
        StoredEdit::Act(action) => Edit::Act(index(action, model.actions.len())?).into(),
        StoredEdit::Set(key, value) => Edit::Set { key, value }.into(),
        StoredEdit::Stamp(at, cells) => PatternEdit::Stamp { at: point(at)?, cells }.into(),
        StoredEdit::Scatter(shapes, sides) => PatternEdit::Scatter { shapes, within: rect(sides)? }.into(),
    })
}

fn store_state(State { settings, tick, dice, world }: &State) -> StoredState<'_> {
    StoredState {
        settings: store_settings(settings),
        tick: Numbers::of(tick),
        dice: dice.words(),
        world: world.into(),
    }
}

fn load_state(state: StoredState, model: &'static Model) -> Result<Arc<State>, Error> {
    let (settings, tick) = (load_settings(&state.settings, model)?, state.tick.first()?);
    Ok(Arc::new(State {
        settings,
        tick,
        dice: Dice::from_words(state.dice),
        world: state.world.into_owned(),
    }))
}

fn store_settings(settings: &Settings) -> Pairs {
    settings.iter().map(|(setting, value)| (setting.key.to_owned(), value.stored())).collect()
}

fn load_settings(pairs: &Pairs, model: &'static Model) -> Result<Settings, Error> {
    Settings::with(model, pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())))
        .map_err(|error| SaveError::UnknownValue { key: printable(&error.key) }.into())
}

fn store_record(record: &Record) -> Numbers {
    let mut numbers = Numbers::default();
    for (tick, counts) in record.rows() {
        [tick].iter().chain(&counts).for_each(|count| numbers.push(count));
    }
    numbers
}

fn store_series(Saved { record, scenario, .. }: &Saved) -> Vec<StoredSeries> {
    let own = &record.species()[..record.species().len() - scenario.model().species.len()];
    let stored = |species: &Species| StoredSeries {
        name: species.key.to_owned(),
        colours: [species.body.dark, species.body.light],
        is_present: record.is_present(species),
    };
    own.iter().map(stored).collect()
}

/// A record with these series and the model's. One that the settings lack is like their first, but for its colour.
fn empty_record(series: Vec<StoredSeries>, settings: &Settings) -> Record {
    let (model, mut all, mut present) = (settings.model(), Vec::new(), Vec::new());
    for StoredSeries { name, colours: [dark, light], is_present } in series {
        let key = sim::lasting(&printable(&name));
        let like = settings.own_species().iter().find(|own| own.key == key).unwrap_or(&settings.species()[0]);
        let species =
            Species { key, name: model.species_name(key), body: Shades { dark, light }, ..like.clone() };
        present.extend(is_present.then(|| species.clone()));
        all.push(species);
    }
    let with_fixed = |own: Vec<Species>| own.into_iter().chain(model.species.iter().cloned()).collect();
    Record::new(with_fixed(all), with_fixed(present))
}

fn load_record(numbers: &Numbers, mut record: Record) -> Result<Record, Error> {
    let (series, mut row) = (record.columns().len(), Vec::new());
    for number in numbers.iter() {
        row.push(number?);
        if row.len() > series {
            record.push(&row[0], &row[1..]);
            row.clear();
        }
    }
    if row.is_empty() { Ok(record) } else { Err(SaveDamage::BrokenCensus.into()) }
}
