//! Scenarios that start from a pattern, and where it lands on the board.

use std::{borrow::Cow, sync::Arc};

use serde::Serialize;

use super::Scenario;
use crate::{
    grid::{Point, Rect, Surface},
    lab::{self, Error},
    models::life::{
        self, Patterns,
        pattern::{self, Pattern},
    },
    sim::{Message, Model, SettingError, Settings},
};

#[derive(Serialize)]
#[serde(tag = "ScenarioWarning")]
enum ScenarioWarning {
    StatesDropped { rule: String, cells: String },
}

impl Scenario {
    /// Life from these cells and under their rule, on the plane unless the rule bounds them.
    pub fn from_pattern(pattern: Pattern, title: &str) -> Result<Self, Error> {
        Self::from_pattern_in(lab::model(life::NAME).expect("Life is built in"), pattern, title)
    }

    /// The same for Life, or for a changed copy of it.
    pub(super) fn from_pattern_in(
        life: &'static Model,
        pattern: Pattern,
        title: &str,
    ) -> Result<Self, Error> {
        let rule = pattern.rule.clone().unwrap_or_default();
        let rule = rule.with_definition(pattern.rule_string());
        let settings = Settings::with(life, [("size", "unbounded"), ("rule", rule.as_str())])?;
        Ok(Self { title: title.to_owned(), pattern: Arc::new(pattern), ..Self::new(settings) })
    }

    /// Changes a setting. Cells that have no position of their own move to the middle of a new board.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let before = self.board().map(Surface::rect);
        let rule = |settings: &Settings| Patterns::of(settings).map(Patterns::rule);
        let was_marked = rule(&self.settings).is_some_and(|rule| rule.is_marked());
        self.settings.set(key, value)?;
        if let Some(rule) = rule(&self.settings).filter(|_| was_marked)
            && let Cow::Owned(cells) = self.pattern.cells.with_states(|state| rule.adopt(state, true))
        {
            Arc::make_mut(&mut self.pattern).cells = cells;
        }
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
                scenario.set(setting.key, &value.stored())?;
            }
        }
        Ok(scenario)
    }

    /// What the user should know before the run: how the file was read, and what the settings will do.
    pub fn warnings(&self) -> Vec<Message> {
        let hint = self.settings.checks().hint();
        self.pattern_warnings().into_iter().chain(hint).collect()
    }

    /// Those but for the hint on the settings, which the window shows beside them.
    pub fn pattern_warnings(&self) -> Vec<Message> {
        self.pattern.warnings.iter().map(Message::of).chain(self.losses()).collect()
    }

    /// The warnings about cells of the pattern that the board or the rule has no place for.
    pub fn losses(&self) -> Vec<Message> {
        let Some(patterns) = Patterns::of(&self.settings) else { return Vec::new() };
        let (cells, rule, board) = (&self.pattern.cells, patterns.rule(), patterns.board());
        // A pattern lies wholly on the board that it was read with.
        let off = (Some(board) != self.pattern.board).then(|| pattern::dropped(&cells.off(board))).flatten();
        let stateless = (u16::from(cells.last_state()) >= rule.states()).then(|| {
            let lost = cells.population() - cells.with_states(|state| rule.adopt(state, false)).population();
            ScenarioWarning::StatesDropped { rule: rule.to_string(), cells: lost.to_string() }
        });
        off.map(Message::of).into_iter().chain(stateless.map(Message::of)).collect()
    }

    /// The squares of its board. An unbounded side spans [`Rect::EVERYWHERE`].
    pub fn squares(&self) -> Rect {
        self.board().map(Surface::rect).or(self.settings.size().map(Rect::from)).unwrap_or(Rect::EVERYWHERE)
    }

    fn board(&self) -> Option<Surface> {
        Patterns::of(&self.settings).map(Patterns::board)
    }
}

/// Where Golly puts a pattern's top-left corner: centred if it fits, and else at the board's own corner.
fn landing(pattern: Rect, board: Surface) -> Point {
    let squares = board.rect();
    if board.is_plane() {
        Point::ORIGIN
    } else if pattern.width() <= squares.width() && pattern.height() <= squares.height() {
        Point::new(-(pattern.width() / 2), -(pattern.height() / 2))
    } else {
        Point::new(board.width.map_or(0, |_| squares.left), board.height.map_or(0, |_| squares.top))
    }
}
