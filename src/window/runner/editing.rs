//! Editing the world in view: single edits, brush strokes, settings and restarts.

use num_traits::Zero;

use super::{Brush, Notification, RunnerMessage, Session, playback::GLIDE};
use crate::{
    grid::{Point, Rect},
    lab::{AnyEdit, Error, Hunt, Run, lesson::Refusal},
    models::{
        life::{PatternEdit, pattern::Credits},
        reef::FoodWeb,
    },
    sim::{Card, Edit, Message, SPECIES_KEY, Serial, SettingError},
};

/// The edit that [`Run::is_cleared`] looks for.
const CLEAR_ALL: Edit = Edit::Clear(Rect::EVERYWHERE);

/// Makes an edit. One that `continues` the last is undone with it.
pub fn apply(session: &mut Session, edit: impl Into<AnyEdit>, continues: bool) -> Result<(), Error> {
    let Some(edit) = session.permit(edit.into())? else { return Ok(()) };
    let extent = || session.run.simulation().extent();
    let wipes_world = |edit: &AnyEdit| edit.replaced_rect().is_some_and(|rect| rect.encloses(extent()));
    // What follows is a new world, whose autosave must not replace that of a drawing.
    let earlier = || session.run.edits().rev().map(|(_, edit)| edit);
    if wipes_world(&edit) && earlier().take_while(|edit| !wipes_world(edit)).any(is_drawn) {
        session.autosaves.keep(&mut session.run)?;
    }
    let removes = matches!(edit, AnyEdit::Common(Edit::Remove { .. } | Edit::Clear(_) | Edit::Keep(_)));
    session.mark_edited();
    session.run.edit(edit, continues)?;

    // A pattern that was erased bit by bit counts as cleared too.
    let (run, simulation) = (&session.run, session.run.simulation());
    let may_be_empty = removes && !run.is_cleared() && simulation.census()[0].is_zero();
    if may_be_empty && session.cells(None).is_ok_and(|cells| cells.bounds().is_none()) {
        session.run.edit(CLEAR_ALL, true)?;
    }
    Ok(())
}

/// Makes edits that are undone as one.
pub fn apply_all(session: &mut Session, edits: Vec<Edit>) -> Result<(), Error> {
    edits.into_iter().enumerate().try_for_each(|(index, edit)| apply(session, edit, index > 0))
}

pub fn set_credits(session: &mut Session, credits: &Credits) -> Result<(), Error> {
    if session.lessons.of(&session.run).is_some() {
        session.tell(Refusal::NotAllowed);
        return Ok(());
    }
    let old = session.run.scenario().clone();
    session.run.set_credits(credits)?;
    session.autosaves.share_file(&old, &session.run);
    session.mark_edited();
    Ok(())
}

pub fn release(session: &mut Session, species: u8, count: u64) -> Result<(), Error> {
    session.run.finish_tick()?;
    let reef = session.run.simulation();
    let edit = FoodWeb::of(reef.settings()).map(|web| web.release(reef, species, count));
    edit.map_or(Ok(()), |edit| apply(session, edit, false))
}

pub fn catch(session: &mut Session, serial: Serial) -> Result<(), Error> {
    let Some(edit) = Hunt::catch(&session.run, serial) else { return Ok(()) };
    apply(session, edit, false)?;
    // The fish fades out.
    session.redraw = Some(GLIDE);
    Ok(())
}

fn is_drawn(edit: &AnyEdit) -> bool {
    matches!(
        edit,
        AnyEdit::Common(Edit::Add { .. } | Edit::Remove { .. }) | AnyEdit::Pattern(PatternEdit::Stamp { .. })
    )
}

/// The brush stroke in progress.
#[derive(Default)]
pub struct BrushStroke {
    /// Whether it began on a cell of Life in the state that it draws.
    erases: bool,
    has_edited: bool,
}

impl BrushStroke {
    /// Paints the next stretch of the stroke, or the `first` of a new one.
    pub fn paint(
        &mut self,
        session: &mut Session,
        brush: Brush,
        mut squares: Vec<Point>,
        first: bool,
    ) -> Result<(), Error> {
        let simulation = session.run.simulation();
        if first {
            let is_same = |card: &Card| card.species.map(Brush::Draw) == Some(brush);
            let is_alive = |&at: &Point| simulation.inspect(at).iter().any(is_same);
            let erases = session.patterns().is_ok() && squares.first().is_some_and(is_alive);
            *self = Self { erases, has_edited: false };
        }
        let board = simulation.board();
        squares.retain(|&at| board.contains(at));
        let edit = match brush {
            _ if squares.is_empty() => return Ok(()),
            Brush::Draw(species) if !self.erases => Edit::Add { species, squares },
            Brush::Draw(_) => Edit::Remove { species: None, squares },
            Brush::Erase(species) => Edit::Remove { species, squares },
        };
        apply(session, edit, std::mem::replace(&mut self.has_edited, true))
    }
}

/// Changes a live setting in the running world, and restarts for any other.
pub fn set(session: &mut Session, key: &'static str, value: String, confirmed: bool) -> Result<(), Error> {
    let refused = |error: Error| match error {
        Error::Setting(error) if error.key == key => error,
        other => SettingError::new(key, other),
    };
    if !session.run.simulation().settings().declaration(key)?.live {
        return Ok(restart(session, session.run.seed(), Some((key, &value))).map_err(refused)?);
    }
    let edit: AnyEdit = Edit::Set { key: key.to_owned(), value: value.clone() }.into();
    if !confirmed && session.run.simulation().settings().own_species().is_empty() {
        let after = session.run.census_after(&edit).map_err(|error| refused(error.into()))?;
        let before = session.run.simulation().census();
        if after[0] < before[0] {
            session.notify(Notification::WouldDrop { key, value, cells: &before[0] - &after[0] });
            return Ok(());
        }
    }
    Ok(apply(session, edit, false).map_err(refused)?)
}

/// Starts again with the settings in force, and repeats the edits that were made before the first tick.
pub fn restart(session: &mut Session, seed: u64, change: Option<(&str, &str)>) -> Result<(), Error> {
    if session.is_supervised() {
        session.tell(Refusal::NoRestart);
        return Ok(());
    }
    session.store_lesson()?;
    let old = session.run.scenario().clone();
    let mut scenario = old.with_settings(session.run.simulation().settings())?;
    if let Some((key, value)) = change {
        scenario.set(key, value)?;
    }
    let mut warnings = scenario.losses();
    let mut run = Run::start(scenario, seed)?;

    let is_setting = |edit: &AnyEdit| matches!(edit, AnyEdit::Common(Edit::Set { .. }));
    let edits = || session.run.edits().filter(|(_, edit)| !is_setting(edit));
    let mut kept: Vec<_> = edits().filter(|(tick, _)| *tick == run.tick()).map(|(_, edit)| edit).collect();
    // An edit knows a species by its place in the list, which may have changed since.
    let lists_species =
        |edit: &AnyEdit| matches!(edit, AnyEdit::Common(Edit::Set { key, .. }) if key == SPECIES_KEY);
    if let Some(since) = session.run.edits().rev().position(|(_, edit)| lists_species(edit)) {
        let earlier = session.run.edits().rev().skip(since).filter(|(_, edit)| !is_setting(edit)).count();
        kept.drain(..earlier.min(kept.len()));
    }
    // Repeating a Clear would hide the effect of a new seed or setting.
    let has_new_start = run.scenario().is_random() && (change.is_some() || seed != session.run.seed());
    if has_new_start && let Some(clear) = kept.iter().rposition(|&edit| *edit == CLEAR_ALL.into()) {
        kept.drain(..=clear);
    }
    let failure = kept.iter().filter_map(|&edit| run.edit(edit.clone(), true).err()).last();
    warnings
        .extend(failure.map(|error| Message::of(RunnerMessage::EditNotKept { cause: error.to_string() })));

    if run.edits().len() < edits().count() {
        session.autosaves.keep(&mut session.run)?;
    }
    if run.edits().len() > 0 {
        session.tell(RunnerMessage::EditsKept);
    }
    session.run.replace(run);
    session.autosaves.share_file(&old, &session.run);
    session.follow(None);
    session.mark_edited();
    session.warn(warnings);
    Ok(())
}
