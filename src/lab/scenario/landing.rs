//! Scenarios that start from a pattern, and where it lands on the board.

use std::sync::Arc;

use super::Scenario;
use crate::{
    grid::{Board, Point, Rect},
    lab::Error,
    models::life::pattern::{self, Cells, Pattern},
    models::life::{self, Life},
    sim::{SettingError, Settings, grouped},
};

impl Scenario {
    /// Life from these cells and under their rule, on the plane unless the rule bounds them.
    pub fn from_pattern(pattern: Pattern, title: &str) -> Result<Self, Error> {
        let rule = pattern.rule.clone().unwrap_or_default();
        let rule = rule.to_string_with_board(pattern.board.unwrap_or(Board::PLANE));
        let settings = Settings::with(&Life, [("size", "unbounded"), ("rule", rule.as_str())])?;
        Ok(Self { title: title.to_owned(), pattern: Arc::new(pattern), ..Self::new(settings) })
    }

    /// Changes a setting. Cells that have no position of their own move to the middle of a new board.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let before = self.board().map(Board::rect);
        self.settings.set(key, value)?;
        let Some(board) = self.board().filter(|board| Some(board.rect()) != before) else { return Ok(()) };
        if let Some(bounds) = self.pattern.cells.bounds().filter(|_| !self.pattern.positioned) {
            let by = landing(bounds, board) - bounds.corner();
            let pattern = Arc::make_mut(&mut self.pattern);
            pattern.cells = pattern.cells.moved(by);
        }
        Ok(())
    }

    /// The same scenario under other settings.
    pub fn with_settings(&self, settings: &Settings) -> Result<Self, SettingError> {
        let mut scenario = self.clone();
        for (setting, value) in settings.iter() {
            if scenario.settings.get(setting.key) != value {
                scenario.set(setting.key, &value.to_string())?;
            }
        }
        Ok(scenario)
    }

    /// What the user should know before the run: how the file was read, and what the settings will do.
    pub fn warnings(&self) -> Vec<String> {
        let hint = self.settings.model().hint(&self.settings);
        self.pattern_warnings().into_iter().chain(hint).collect()
    }

    /// Those but for the hint on the settings, which the window shows beside them.
    pub fn pattern_warnings(&self) -> Vec<String> {
        self.pattern.warnings.iter().map(ToString::to_string).chain(self.losses()).collect()
    }

    /// The warnings about cells of the pattern that the board or the rule has no place for.
    pub fn losses(&self) -> Vec<String> {
        let Some(board) = self.board() else { return Vec::new() };
        let (cells, rule) = (&self.pattern.cells, self.settings.rule().0);
        // A pattern lies wholly on the board that it was read with.
        let off = (Some(board) != self.pattern.board).then(|| pattern::dropped(&cells.off(board))).flatten();
        let stateless = match cells {
            Cells::Blocks(blocks) => {
                blocks.dying().filter(|&(_, _, state)| u16::from(state) >= rule.states()).count()
            }
            Cells::Tree(_) => 0,
        };
        let stateless = (stateless > 0).then(|| {
            format!("{rule} lacks the state of {} of the cells; they were dropped", grouped(stateless))
        });
        off.iter().map(ToString::to_string).chain(stateless).collect()
    }

    fn board(&self) -> Option<Board> {
        self.model().has_patterns.then(|| life::board(&self.settings))
    }
}

/// Where Golly puts a pattern's top-left corner: centred if it fits, and else at the board's own corner.
fn landing(pattern: Rect, board: Board) -> Point {
    let squares = board.rect();
    if board.is_plane() {
        Point::ORIGIN
    } else if pattern.width() <= squares.width() && pattern.height() <= squares.height() {
        Point::new(-(pattern.width() / 2), -(pattern.height() / 2))
    } else {
        Point::new(board.width.map_or(0, |_| squares.left), board.height.map_or(0, |_| squares.top))
    }
}
