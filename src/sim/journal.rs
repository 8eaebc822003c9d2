//! What happened during a step, for whoever is watching. Nothing here affects a run.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{Message, Position, Serial};

/// How closely a world is being watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// A headless run.
    #[default]
    Nobody,
    /// The window, tick by tick: all but turns and moves is marked.
    Player,
    /// The window, stage by stage: everything is marked, and a model takes its smallest step.
    SlowMotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The square whose turn it is.
    Picked,
    Moved {
        from: Position,
    },
    Ate,
    Fought,
    Born,
    Infected,
    Died,
}

/// Something to draw on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub happening: Happening,
    pub at: Position,
}

/// What one of a model's numbered rules did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub rule: u8,
    pub fact: Message,
}

/// The marks and events of the last tick or stage, and how the followed creature died.
#[derive(Resource, Clone, Debug, Default)]
pub struct Journal {
    pub(super) audience: Audience,
    pub(super) marks: Vec<Mark>,
    events: Vec<Event>,
    pub(super) followed: Option<Serial>,
    pub(super) cause_of_death: Option<Message>,
}

impl Journal {
    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// In slow motion, what the rules did in the last stage.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The creature that the player follows.
    pub fn followed(&self) -> Option<Serial> {
        self.followed
    }

    /// What the followed creature died of, once it has.
    pub fn cause_of_death(&self) -> Option<&Message> {
        self.cause_of_death.as_ref()
    }

    #[inline]
    pub fn mark(&mut self, happening: Happening, at: Position) {
        let wanted = match self.audience {
            Audience::Nobody => false,
            Audience::Player => !matches!(happening, Happening::Picked | Happening::Moved { .. }),
            Audience::SlowMotion => true,
        };
        if wanted {
            self.marks.push(Mark { happening, at });
        }
    }

    /// Marks a death. The words of its cause are a whole sentence.
    #[inline]
    pub fn died(&mut self, serial: Serial, at: Position, cause: impl Serialize) {
        self.mark(Happening::Died, at);
        if self.followed == Some(serial) {
            self.cause_of_death.get_or_insert_with(|| Message::of(cause));
        }
    }

    /// In slow motion, records what the rule of this number did. The words of the fact are a whole sentence.
    #[inline]
    pub fn report(&mut self, rule: u8, fact: impl Serialize) {
        if self.audience == Audience::SlowMotion {
            self.events.push(Event { rule, fact: Message::of(fact) });
        }
    }

    pub(super) fn clear(&mut self) {
        self.marks.clear();
        self.events.clear();
    }
}
