//! Copying to the clipboard, and pasting patterns and links from it.

use super::{Notification, RunnerMessage, Session, Source, editing};
use crate::{
    grid::{Point, Rect},
    lab::{Error, Link, Scenario},
    models::life::{
        LifeError,
        pattern::{self, Pattern, PatternFormat, ReadOptions, Rule},
    },
    sim::{Dice, Edit, ModelError},
    text,
};

/// The most cells that go on the clipboard as text.
const MOST_COPIED: u64 = 20_000_000;

/// Copies a rectangle or the whole world as RLE, with its position, rule and board.
pub fn copy(session: &mut Session, rect: Option<Rect>, cut: bool) -> Result<(), Error> {
    let (patterns, cells) = (session.patterns()?, session.cells(rect)?);
    let count = cells.population().to_string();
    if cells.population() > MOST_COPIED.into() {
        return Err(RunnerMessage::TooManyToCopy { cells: count }.into());
    }
    let pattern = patterns.pattern(cells.moved(rect.map_or(Point::ORIGIN, Rect::corner)));
    let mut rle = Vec::new();
    let warning = pattern::write(&pattern, PatternFormat::Rle, &mut rle)?;
    session.warn(warning);
    session.copied = String::from_utf8_lossy(&rle).into_owned();
    session.platform.set_clipboard(&session.copied);
    if cut {
        editing::apply(session, Edit::Clear(rect.unwrap_or(Rect::EVERYWHERE)), false)?;
        session.tell(RunnerMessage::CutCells { cells: count });
    } else {
        session.tell(RunnerMessage::CopiedCells { cells: count });
    }
    Ok(())
}

/// Hands the pasted cells to the overlay to be placed. If they need another rule or board than this
/// world's, returns a world of their own to open.
pub fn paste(session: &mut Session) -> Result<Option<Source>, Error> {
    let text = session.platform.clipboard();
    if let Some(link) = Link::pasted(&text) {
        return Ok(Some(Source::Link(link)));
    }
    let pattern = read(&text, None)?;
    let Some(bounds) = pattern.cells.bounds() else { return Err(RunnerMessage::PastedNothing.into()) };
    let board = session.run.simulation().board();
    let fits = bounds.width() <= board.width() && bounds.height() <= board.height();
    let belongs = session.patterns().is_ok_and(|patterns| {
        pattern.rule.as_ref().is_none_or(|rule| *rule == patterns.rule())
            && (text == session.copied || pattern.board.is_none_or(|board| board == patterns.board()))
    });
    if fits
        && belongs
        && let Some((cells, _)) = pattern.cells.brought_near()
    {
        session.warn(&pattern.warnings);
        session.notify(Notification::Pasted(cells.into_owned()));
        return Ok(None);
    }
    let title = pattern.name.clone().unwrap_or_else(|| text::say(RunnerMessage::PastedTitle));
    let scenario = Scenario::from_pattern(pattern, &title)?;
    session.tell(RunnerMessage::PastedAsWorld);
    Ok(Some(Source::Scenario(scenario.into(), Dice::fresh_seed())))
}

/// Hands the pasted cells to the overlay, in the states that the present rule has for them.
pub fn paste_cells(session: &mut Session) -> Result<(), Error> {
    let (text, rule) = (session.platform.clipboard(), session.patterns()?.rule());
    let pattern =
        read(&text, None).or_else(|_| read(&text, Some(&rule.with_definition(rule.to_string()))))?;
    let was_marked = pattern.rule.as_ref().is_some_and(Rule::is_marked);
    let cells = pattern.cells.with_states(|state| rule.adopt(state, was_marked));
    let (cells, _) = cells.brought_near().ok_or(ModelError::from(LifeError::SelectionTooLarge))?;
    if cells.is_empty() {
        return Err(RunnerMessage::PastedNothing.into());
    }
    session.warn(&pattern.warnings);
    session.notify(Notification::Pasted(cells.into_owned()));
    Ok(())
}

fn read(text: &str, rule: Option<&str>) -> Result<Pattern, Error> {
    pattern::read_with(text.as_bytes(), ReadOptions { rule, ..ReadOptions::default() })
        .map_err(|error| Error::from(error).at(text::say(RunnerMessage::Clipboard)))
}

pub fn copy_command_line(session: &mut Session) -> Result<(), Error> {
    let line = session.run.command().ok_or(RunnerMessage::NoCommandLine)?;
    session.platform.set_clipboard(&line);
    session.tell(RunnerMessage::CopiedCommandLine { line });
    Ok(())
}

/// Copies a link to the open lesson, or else to the run. If there can be none, the overlay offers a file.
pub fn share(session: &mut Session) {
    let address = session.platform.address().unwrap_or_default();
    let link = match session.lessons.of(&session.run) {
        Some(attempt) => Link::to_lesson(&address, &attempt.lesson),
        None => Link::to_run(&address, &session.run),
    };
    match link {
        Ok(link) => {
            session.platform.set_clipboard(&link);
            session.tell(text::tr!("share-copied"));
        }
        Err(error) => session.notify(Notification::NoLink(error.to_string())),
    }
}

pub fn copy_text(session: &mut Session, text: &str) {
    session.platform.set_clipboard(text);
    session.tell(text::tr!("plot-copied"));
}

pub fn copy_picture(session: &mut Session, picture: &image::RgbaImage) -> Result<(), Error> {
    session.platform.set_clipboard_picture(picture)?;
    session.tell(text::tr!("plot-copied"));
    Ok(())
}
