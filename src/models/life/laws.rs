//! The rule, board and engine that the settings choose.

use std::borrow::Cow;

use bevy_ecs::prelude::*;

use super::{
    edit,
    fast::{Choice, HashLife, Setup},
};
use crate::{
    grid::{Board, Edges, Point, Rect},
    models::life::pattern::{Blocks, Cells, Rule},
    sim::{Chance, Count, SettingError, Settings, Value},
};

/// The side of the square that a starting soup fills on the plane.
const SOUP_SIDE: u32 = 256;

#[derive(Resource, Clone, Debug)]
pub struct Laws {
    pub rule: Rule,
    pub board: Board,
    /// `None` keeps the cells as entities, however many there are.
    pub accelerator: Option<Choice>,
    /// In bytes.
    memory: usize,
}

impl Laws {
    pub fn of(settings: &Settings) -> Self {
        let accelerator = match settings.choice("engine") {
            "entities" => None,
            "tiles" => Some(Choice::Tiles),
            "hashlife" => Some(Choice::HashLife),
            _ => Some(Choice::Auto),
        };
        let memory = (settings.whole("memory") as usize).saturating_mul(1 << 20);
        Self { rule: settings.rule().0.clone(), board: board(settings), accelerator, memory }
    }

    /// What an engine needs to take over at `tick`.
    pub fn setup(&self, tick: &Count) -> Setup {
        Setup { rule: self.rule.clone(), board: self.board, odd: tick.bit(0), memory: self.memory }
    }

    /// The squares that a starting soup fills.
    pub fn starting_area(&self) -> Rect {
        let side = |side: Option<u32>| side.or(Some(SOUP_SIDE));
        Board { width: side(self.board.width), height: side(self.board.height), ..self.board }.rect()
    }

    /// Moves a pattern that overhangs the board to its middle, so that as little as possible is lost.
    pub fn recentre(&self, cells: Cells) -> Cells {
        let overhangs = |bounds: &Rect| bounds.intersection(self.board.rect()) != *bounds;
        let bounds = (!self.board.is_plane()).then(|| cells.bounds()).flatten().filter(overhangs);
        bounds.map(|bounds| cells.moved(Point::ORIGIN - bounds.centre())).unwrap_or(cells)
    }

    /// The cells that are on the board and in a state that the rule has.
    pub fn admit<'a>(&self, cells: &'a Cells) -> Cow<'a, Cells> {
        let has = |state: u8| u16::from(state) < self.rule.states();
        match cells {
            Cells::Blocks(blocks) if !blocks.dying().all(|(_, _, state)| has(state)) => {
                let known: Blocks = blocks.iter().filter(|&(_, _, state)| has(state)).collect();
                Cow::Owned(Cells::Blocks(known.cropped(self.board.rect())))
            }
            _ => cells.cropped(self.board),
        }
    }
}

/// Refuses an engine that can't run the rule, and a soup that is too large.
pub fn check(settings: &Settings) -> Result<(), SettingError> {
    let laws = Laws::of(settings);
    if laws.accelerator == Some(Choice::HashLife) {
        HashLife::check(&laws.rule).map_err(|error| SettingError::new("rule", error.to_string()))?;
    }
    if settings.chance("density") != Chance::NEVER {
        edit::check_soup(laws.starting_area()).map_err(|error| SettingError::new("size", error.0))?;
    }
    Ok(())
}

fn edges(settings: &Settings) -> Edges {
    if settings.choice("edges") == "walls" { Edges::Walls } else { Edges::Torus }
}

/// Points out walls that have no board to stand round.
pub fn hint(settings: &Settings) -> Option<String> {
    (board(settings).is_plane() && edges(settings) == Edges::Walls)
        .then(|| "the unbounded plane has no walls; give it a `size`".to_owned())
}

/// The board that Life's settings describe.
pub fn board(settings: &Settings) -> Board {
    match (settings.rule().1, settings.size()) {
        (Some(band), _) => band,
        (None, Some(size)) => Board::bounded(size, edges(settings)),
        (None, None) => Board::PLANE,
    }
}

/// Moves a board named by the rule's suffix into `size` and `edges`. Only a band, which `size` can't
/// describe, stays in the rule, until a size is given.
pub fn reconcile(settings: &mut Settings, changed: &str) {
    let (rule, Some(mut board)) = settings.rule() else { return };
    let rule = rule.clone();
    match changed {
        "rule" => {
            settings.put("size", Value::Size(board.size()));
            settings.put("edges", Value::Choice(if board.edges == Edges::Walls { "walls" } else { "torus" }));
        }
        "size" => board = Board::PLANE,
        "edges" => board.edges = edges(settings),
        _ => {}
    }
    let is_band = board.width.is_some() != board.height.is_some();
    settings.put("rule", Value::Rule(rule, is_band.then_some(board)));
}
