//! Every edit that a run can log.

use crate::{
    grid::Rect,
    models::life::PatternEdit,
    sim::{Edit, ModelError, Simulation},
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
