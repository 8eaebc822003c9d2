//! Life's settings: the rule, the board and the engine.

use std::mem::discriminant;

use bevy_ecs::prelude::*;

use super::{
    error::LifeError,
    fast::{Choice, HashLife, Setup},
    looks,
    notes::{self, LifeNote},
    pattern::Rule,
    soup,
};
use crate::{
    grid::{Edges, Rect, Surface},
    limits::LIFE_SIDE,
    sim::{Chance, Checks, Count, Drawing, Form, Kind, Message, ModelSettings, SettingError, Syntax, Value},
};

/// The side of the square that a starting soup fills on the plane.
const SOUP_SIDE: u32 = 256;

const EDGES: [(&str, Edges); 5] = [
    ("torus", Edges::Torus),
    ("walls", Edges::Walls),
    ("klein-bottle", Edges::Klein { twists_sides: false, is_shifted: false }),
    ("cross-surface", Edges::CrossSurface),
    ("sphere", Edges::Sphere),
];

const RULE_SYNTAX: Syntax = Syntax {
    parse: |text| match Rule::parse_with_board(text) {
        // The suffix of the plane has to last until `consequences` has moved it into `size`.
        Ok((rule, Some(board))) if board.is_plane() => Ok(rule.with_definition(format!("{rule}:T0,0"))),
        Ok((rule, board)) => {
            Ok(rule.with_definition(rule.to_string_with_board(board.unwrap_or(Surface::PLANE))))
        }
        Err(error) => Err(Message::of(error)),
    },
    expected: || Message::of(LifeNote::ExpectedRule),
    examples: Rule::EXAMPLES,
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
        let edges = form.choice("edges", "torus", &EDGES);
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

    /// Refuses a board that can't be, or that the rule can't be played on.
    pub fn check_board(&self) -> Result<(), SettingError> {
        if self.board.edges == Edges::Sphere && self.board.width != self.board.height {
            return Err(SettingError::new("size", LifeError::SphereNotSquare));
        }
        self.rule.check_board(self.board).map_err(|error| SettingError::new("rule", error))
    }

    /// The squares that a starting soup fills.
    pub fn starting_area(&self) -> Rect {
        let side = |side: Option<u32>| side.or(Some(SOUP_SIDE));
        Surface { width: side(self.board.width), height: side(self.board.height), ..self.board }.rect()
    }
}

impl Checks for LifeSettings {
    /// Refuses an engine that can't run the rule, and a soup that is too large.
    fn check(&self) -> Result<(), SettingError> {
        self.check_board()?;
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

    /// Moves a board named by the rule's suffix into `size` and `edges`. One that they can't describe, such as a
    /// band or a shifted torus, stays in the rule until a size is given.
    fn consequences(&self, changed: &str) -> Vec<(&'static str, Value)> {
        let Some(mut board) = self.board_in_rule else { return Vec::new() };
        let mut changes = Vec::new();
        match changed {
            "rule" => changes.push(("size", Value::Size(board.size()))),
            "size" => board = Surface::PLANE,
            "edges" if board.size().is_some() || self.edges.is_plain() => board.edges = self.edges,
            _ => {}
        }
        if changed != "size" {
            let nearest =
                EDGES.into_iter().find(|(_, edges)| discriminant(edges) == discriminant(&board.edges));
            changes.push(("edges", Value::Choice(nearest.unwrap_or(EDGES[0]).0)));
        }
        let is_described = board.size().is_some() && EDGES.iter().any(|&(_, edges)| edges == board.edges);
        let rule = self.rule.to_string_with_board(if is_described { Surface::PLANE } else { board });
        changes.push(("rule", Value::Text(self.rule.with_definition(rule).into())));
        changes
    }

    fn rule_text(&self, number: u8) -> Option<Message> {
        notes::numbered_rule(number, &self.rule, self.board).map(Message::of)
    }

    fn drawing(&self) -> Option<Drawing> {
        looks::drawing(&self.rule)
    }
}
