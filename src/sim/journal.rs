//! What happened during a step, for whoever is watching. Nothing here affects a run.

use bevy_ecs::prelude::*;

use super::{Position, Serial};

/// How closely a world is being watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// A headless run.
    #[default]
    Nobody,
    /// The window, tick by tick: fights and infections are marked.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub happening: Happening,
    pub at: Position,
}

/// The marks of the last tick or stage, and the fate of the creature being followed.
#[derive(Resource, Clone, Debug, Default)]
pub struct Journal {
    pub(super) audience: Audience,
    pub(super) marks: Vec<Mark>,
    pub(super) caption: String,
    pub(super) followed: Option<Serial>,
    pub(super) fate: Option<&'static str>,
}

impl Journal {
    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// In slow motion, the rule that fired in the last stage.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// What the followed creature died of, once it has.
    pub fn fate(&self) -> Option<&'static str> {
        self.fate
    }

    #[inline]
    pub fn mark(&mut self, happening: Happening, at: Position) {
        let wanted = match self.audience {
            Audience::Nobody => false,
            Audience::Player => matches!(happening, Happening::Fought | Happening::Infected),
            Audience::SlowMotion => true,
        };
        if wanted {
            self.marks.push(Mark { happening, at });
        }
    }

    /// Marks a death. The cause reads after "It": "starved", "was eaten by a shark".
    #[inline]
    pub fn died(&mut self, serial: Serial, at: Position, cause: &'static str) {
        self.mark(Happening::Died, at);
        if self.followed == Some(serial) {
            self.fate.get_or_insert(cause);
        }
    }

    /// In slow motion, says in a sentence which rule fired.
    #[inline]
    pub fn explain(&mut self, caption: impl FnOnce() -> String) {
        if self.audience == Audience::SlowMotion {
            self.caption = caption();
        }
    }

    pub(super) fn turn_page(&mut self) {
        self.marks.clear();
        self.caption.clear();
    }
}
