//! Orders that change the world or read its cells.

use std::sync::Arc;

use super::{Brush, News, desk::Desk, playback::Playback};
use crate::{
    grid::{Board, Point, Rect},
    lab::{Error, Run, Scenario},
    models::life,
    models::life::pattern::{self, Pattern, PatternFormat},
    sim::{Edit, SettingError, grouped},
};

/// The most cells that go on the clipboard as text.
const MOST_COPIED: u64 = 20_000_000;

impl Desk {
    pub(super) fn edit(&mut self, edit: Edit, continues: bool) -> Result<(), Error> {
        self.changed();
        Ok(self.run.edit(edit, continues)?)
    }

    pub(super) fn stroke(&mut self, brush: Brush, squares: Vec<Point>, first: bool) -> Result<(), Error> {
        let simulation = self.run.simulation();
        if first {
            let is_alive = |&at: &Point| simulation.inspect(at).iter().any(|card| card.species.is_some());
            self.stroke_erases = simulation.about().has_patterns && squares.first().is_some_and(is_alive);
            self.stroke_has_begun = false;
        }
        let board = simulation.board();
        let squares: Vec<_> = squares.into_iter().filter(|&at| board.contains(at)).collect();
        let edit = match brush {
            _ if squares.is_empty() => return Ok(()),
            Brush::Draw(species) if !self.stroke_erases => Edit::Add { species, squares },
            Brush::Draw(_) => Edit::Remove { species: None, squares },
            Brush::Erase(species) => Edit::Remove { species, squares },
        };
        let continues = std::mem::replace(&mut self.stroke_has_begun, true);
        self.edit(edit, continues)
    }

    /// Changes a live setting in the running world, and restarts for any other.
    pub(super) fn set(&mut self, key: &'static str, value: String, confirmed: bool) -> Result<(), Error> {
        let refused = |error: Error| match error {
            Error::Setting(error) if error.key == key => error,
            other => SettingError::new(key, other.to_string()),
        };
        if !self.run.simulation().settings().declaration(key)?.live {
            return Ok(self.restart(self.run.seed(), Some((key, &value))).map_err(refused)?);
        }
        let edit = Edit::Set { key: key.to_owned(), value: value.clone() };
        if !confirmed {
            let after = self.run.rehearse(&edit).map_err(|error| refused(error.into()))?;
            let before = self.run.simulation().census();
            if after[0] < before[0] {
                self.post.tell(News::WouldDrop { key, value, cells: &before[0] - &after[0] });
                return Ok(());
            }
        }
        Ok(self.edit(edit, false).map_err(refused)?)
    }

    pub(super) fn restart(&mut self, seed: u64, change: Option<(&str, &str)>) -> Result<(), Error> {
        let mut scenario = self.run.scenario().with_settings(self.run.simulation().settings())?;
        if let Some((key, value)) = change {
            scenario.set(key, value)?;
        }
        let losses = scenario.losses();
        self.run.replace(Run::start(scenario, seed)?);
        self.follow(None);
        self.changed();
        losses.into_iter().for_each(|loss| self.post.tell(News::Warning(loss)));
        Ok(())
    }

    pub(super) fn copy(&mut self, rect: Option<Rect>, cut: bool) -> Result<(), Error> {
        let simulation = self.run.simulation();
        let cells = simulation.cells(rect)?;
        let population = cells.population();
        if population > MOST_COPIED.into() {
            let population = grouped(population);
            return Err(Error::refused(format!(
                "{population} cells are too many for the clipboard; export them as macrocell"
            )));
        }
        let pattern =
            Pattern { rule: Some(simulation.settings().rule().0.clone()), cells, ..Pattern::default() };
        let mut text = Vec::new();
        if let Some(warning) = pattern::write(&pattern, PatternFormat::Rle, &mut text)? {
            self.post.tell(News::Warning(warning.to_string()));
        }
        self.post.tell(News::Copied(String::from_utf8_lossy(&text).into_owned()));
        self.post.tell(News::Done(format!(
            "{} {} cells as RLE.",
            if cut { "Cut" } else { "Copied" },
            grouped(population)
        )));
        if cut { self.edit(Edit::Clear(rect.unwrap_or(Rect::EVERYWHERE)), false) } else { Ok(()) }
    }

    /// Offers pasted cells to be placed. Those that don't belong in this world open as their own.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), Error> {
        let pattern =
            pattern::read(text.as_bytes()).map_err(|error| Error::from(error).at("the clipboard"))?;
        let simulation = self.run.simulation();
        let belongs = simulation.about().has_patterns
            && pattern.rule.as_ref().is_none_or(|rule| rule == simulation.settings().rule().0)
            && pattern.board.is_none_or(|board| board == life::board(simulation.settings()))
            && pattern.cells.bounds().is_none_or(|bounds| {
                bounds.width() <= simulation.board().width() && bounds.height() <= simulation.board().height()
            });
        let Some(cells) = pattern.cells.to_blocks().filter(|_| belongs) else {
            let title = pattern.name.clone().unwrap_or_else(|| "Pasted pattern".to_owned());
            self.start(Scenario::from_pattern(pattern, &title)?, None)?;
            self.post.tell(News::Done(
                "The pattern needs another rule or board, so it opened as its own world. Undo goes back."
                    .to_owned(),
            ));
            return Ok(());
        };
        pattern.warnings.iter().for_each(|warning| self.post.tell(News::Warning(warning.to_string())));
        self.post.tell(News::Pasted(cells.into_owned()));
        Ok(())
    }

    pub(super) fn identify(&mut self, within: Option<Rect>, limit: u64) -> Result<(), Error> {
        self.playback = Playback::Paused;
        self.run.finish_tick()?;
        let simulation = self.run.simulation();
        let board = if within.is_some() { Board::PLANE } else { life::board(simulation.settings()) };
        let identity = life::identify(
            &simulation.cells(within)?,
            simulation.settings().rule().0,
            board,
            limit,
            &self.post.cancel,
        );
        let (identity, origin) =
            (Arc::new(identity.map_err(Error::refused)?), within.map_or(Point::ORIGIN, Rect::corner));
        self.post.tell(News::Identified { identity, tick: simulation.tick().clone(), origin });
        Ok(())
    }
}
