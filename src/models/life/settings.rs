//! Life's settings: the rule, the board and the engine.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    fast::{Choice, HashLife, Setup},
    pattern::Rule,
    soup,
};
use crate::{
    grid::{Edges, Rect, Surface},
    limits::LIFE_SIDE,
    sim::{Chance, Checks, Count, Form, Kind, Message, ModelSettings, SettingError, Syntax, Value},
};

/// The side of the square that a starting soup fills on the plane.
const SOUP_SIDE: u32 = 256;

const RULE_SYNTAX: Syntax = Syntax {
    parse: |text| match Rule::parse_with_board(text) {
        // The suffix of the plane has to last until `consequences` has moved it into `size`.
        Ok((rule, Some(board))) if board.is_plane() => Ok(format!("{rule}:T0,0")),
        Ok((rule, board)) => Ok(rule.to_string_with_board(board.unwrap_or(Surface::PLANE))),
        Err(error) => Err(Message::of(error)),
    },
    expected: || Message::of(LifeNote::ExpectedRule),
    examples: Rule::NAMED,
};

#[derive(Resource, Clone, Debug)]
pub struct LifeSettings {
    pub rule: Rule,
    /// The board that the rule's suffix names, or else that of `size` and `edges`.
    pub board: Surface,
    pub density: Chance,
    /// `None` keeps the cells as entities, however many there are.
    pub accelerator: Option<Choice>,
    /// In bytes.
    memory: usize,
    /// These two are kept so that [`Checks::consequences`] can bring them into line with each other.
    edges: Edges,
    board_in_rule: Option<Surface>,
}

impl ModelSettings for LifeSettings {
    fn declare(form: &mut Form) -> Self {
        let size = form.size_within(Kind::Size { side: LIFE_SIDE, area: u64::MAX, unbounded: true }, None);
        let edges = form.choice("edges", "torus", &[("torus", Edges::Torus), ("walls", Edges::Walls)]);
        let rule = form.text("rule", "B3/S23", &RULE_SYNTAX);
        let (rule, board_in_rule) = Rule::parse_with_board(&rule).expect("the text is a canonical rule");
        let engines = [
            ("auto", Some(Choice::Auto)),
            ("entities", None),
            ("tiles", Some(Choice::Tiles)),
            ("hashlife", Some(Choice::HashLife)),
        ];
        Self {
            rule,
            board: board_in_rule.or(size.map(|size| Surface::bounded(size, edges))).unwrap_or(Surface::PLANE),
            density: form.at_start().chance("density", 0.0),
            accelerator: form.choice("engine", "auto", &engines),
            memory: (form.whole("memory", 512, 1..=1 << 20) as usize).saturating_mul(1 << 20),
            edges,
            board_in_rule,
        }
    }
}

impl LifeSettings {
    /// What an accelerator needs to take over at `tick`.
    pub fn setup(&self, tick: &Count) -> Setup {
        Setup { rule: self.rule.clone(), board: self.board, odd: tick.bit(0), memory: self.memory }
    }

    /// The squares that a starting soup fills.
    pub fn starting_area(&self) -> Rect {
        let side = |side: Option<u32>| side.or(Some(SOUP_SIDE));
        Surface { width: side(self.board.width), height: side(self.board.height), ..self.board }.rect()
    }
}

#[derive(Serialize)]
#[serde(tag = "LifeNote")]
enum LifeNote {
    ExpectedRule,
    WallsOnPlane,
    /// Rule 1, for a neighbourhood of other than eight.
    Neighbours {
        neighbours: u32,
    },
    /// Rule 2, under any rule but Conway's. `letters` is 1 if it tells arrangements of neighbours apart.
    OtherRule {
        rule: String,
        birth: Vec<u32>,
        survival: Vec<u32>,
        letters: u8,
        dying_states: u16,
        b0: u8,
    },
}

impl Checks for LifeSettings {
    /// Refuses an engine that can't run the rule, and a soup that is too large.
    fn check(&self) -> Result<(), SettingError> {
        if self.accelerator == Some(Choice::HashLife) {
            HashLife::check(&self.rule).map_err(|error| SettingError::new("rule", error))?;
        }
        if self.is_random() {
            soup::check(self.starting_area()).map_err(|error| SettingError::new("size", error))?;
        }
        Ok(())
    }

    fn hint(&self) -> Option<Message> {
        (self.board.is_plane() && self.edges == Edges::Walls).then(|| Message::of(LifeNote::WallsOnPlane))
    }

    fn is_random(&self) -> bool {
        self.density != Chance::NEVER
    }

    fn is_in_effect(&self, key: &str) -> bool {
        key != "edges" || !self.board.is_plane()
    }

    /// Moves a board named by the rule's suffix into `size` and `edges`. Only a band, which `size` can't
    /// describe, stays in the rule, until a size is given.
    fn consequences(&self, changed: &str) -> Vec<(&'static str, Value)> {
        let Some(mut board) = self.board_in_rule else { return Vec::new() };
        let mut changes = Vec::new();
        match changed {
            "rule" => changes.extend([
                ("size", Value::Size(board.size())),
                ("edges", Value::Choice(if board.edges == Edges::Walls { "walls" } else { "torus" })),
            ]),
            "size" => board = Surface::PLANE,
            "edges" => board.edges = self.edges,
            _ => {}
        }
        let is_band = board.width.is_some() != board.height.is_some();
        let rule = self.rule.to_string_with_board(if is_band { board } else { Surface::PLANE });
        changes.push(("rule", Value::Text(rule)));
        changes
    }

    fn rule_text(&self, number: u8) -> Option<Message> {
        let (rule, neighbours) = (&self.rule, self.rule.neighbourhood_mask().count_ones());
        let note = match number {
            1 if neighbours != 8 => LifeNote::Neighbours { neighbours },
            2 if *rule != Rule::default() => LifeNote::OtherRule {
                rule: rule.to_string(),
                birth: rule.counts_that_live(false),
                survival: rule.counts_that_live(true),
                letters: rule.to_string().contains(char::is_lowercase).into(),
                dying_states: rule.states() - 2,
                b0: rule.has_b0().into(),
            },
            _ => return None,
        };
        Some(Message::of(note))
    }
}
