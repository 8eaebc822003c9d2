//! Every edit that a run can log.

use crate::{
    grid::Rect,
    models::life::PatternEdit,
    sim::{Edit, ModelError, Settings, Simulation},
};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyEdit {
    /// One that every model takes.
    Common(Edit),
    Pattern(PatternEdit),
}

impl AnyEdit {
    /// The rectangle of which it leaves nothing as it was.
    pub fn replaced_rect(&self) -> Option<Rect> {
        match *self {
            Self::Common(Edit::Clear(rect) | Edit::Fill { rect, .. }) => Some(rect),
            _ => None,
        }
    }

    /// The same edit, with any rule file that it names written out, so that it replays alike on any machine.
    pub fn self_contained(mut self, settings: &Settings) -> Self {
        if let Self::Common(Edit::Set { key, value }) = &mut self
            && let Some(parsed) =
                settings.declaration(key).ok().and_then(|setting| setting.kind.parse(value).ok())
            && parsed.stored() != parsed.to_string()
        {
            *value = parsed.stored();
        }
        self
    }

    /// As [`Simulation::edit`].
    pub fn apply(&self, simulation: &mut Simulation) -> Result<(), ModelError> {
        match self {
            Self::Common(edit) => simulation.edit(edit),
            Self::Pattern(edit) => edit.apply(simulation),
        }
    }
}

impl From<Edit> for AnyEdit {
    fn from(edit: Edit) -> Self {
        Self::Common(edit)
    }
}

impl From<PatternEdit> for AnyEdit {
    fn from(edit: PatternEdit) -> Self {
        Self::Pattern(edit)
    }
}
