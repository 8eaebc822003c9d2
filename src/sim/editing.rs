//! Applying a user's edits to a simulation.

use bevy_ecs::prelude::*;

use super::{
    Area, Audience, Dice, Edit, Editing, Model, ModelError, Position, Simulation, SpeciesId, positions,
};
use crate::grid::{Point, Rect};

impl Simulation {
    /// Applies an edit, after finishing a half-stepped tick. One that fails changes nothing.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), ModelError> {
        if let Edit::Set { key, value } = edit {
            return self.set(key, value);
        }
        let (model, board, species) = (self.model(), self.board(), self.settings.drawing().kinds.len());
        self.edit_with(|world| apply(model, board, species, world, edit))
    }

    /// Applies an edit that only one model has, and that leaves the world as it was if it fails.
    pub fn edit_with(
        &mut self,
        edit: impl FnOnce(&mut World) -> Result<(), ModelError>,
    ) -> Result<(), ModelError> {
        self.finish_tick()?;
        self.clear_journal();
        let dice = self.world.resource::<Dice>().clone();
        edit(&mut self.world).inspect_err(|_| self.world.insert_resource(dice))
    }

    /// Loads the world again under the new setting.
    fn set(&mut self, key: &str, value: &str) -> Result<(), ModelError> {
        if !self.settings.declaration(key)?.live {
            return Err(ModelError::OnlyAtStart { key: key.to_owned() });
        }
        let mut state = self.state()?;
        state.settings.set(key, value)?;
        if !state.settings.own_species().is_empty() {
            // Their founders can be changed in a running world, and must fit when it restarts.
            state.settings.checks().check()?;
        }
        let mut changed = Self::restore(&state)?;
        if self.journal().audience != Audience::Nobody {
            changed.watch(self.journal().followed)?;
        }
        *self = changed;
        Ok(())
    }
}

fn apply(
    model: &Model,
    board: Rect,
    species_count: usize,
    world: &mut World,
    edit: &Edit,
) -> Result<(), ModelError> {
    let (add, remove) = match (edit, model.editing) {
        (&Edit::Act(action), _) => {
            let missing = || ModelError::NoSuchAction { model: model.title.clone(), action };
            return (model.actions.get(usize::from(action)).ok_or_else(missing)?.perform)(world);
        }
        (&Edit::Add { species, .. } | &Edit::Remove { species: Some(species), .. }, _)
            if usize::from(species) >= species_count =>
        {
            return Err(ModelError::NoSuchSpecies { model: model.title.clone(), species });
        }
        (_, Editing::Whole(apply)) => return apply(world, edit),
        (_, Editing::BySquare { add, remove }) => (add, remove),
    };
    let clipped =
        |rect: Rect| Some(rect.intersection(board)).filter(|rect| !rect.is_empty()).unwrap_or_default();
    match *edit {
        Edit::Add { species, ref squares } => {
            on(board, squares).for_each(|at| add(world, SpeciesId(species), at));
        }
        Edit::Remove { species, ref squares } => {
            on(board, squares).for_each(|at| remove(world, species.map(SpeciesId), at));
        }
        Edit::Clear(rect) => positions(clipped(rect)).for_each(|at| remove(world, None, at)),
        Edit::Keep(rect) => {
            positions(board).filter(|&at| !rect.contains(at.into())).for_each(|at| remove(world, None, at));
        }
        Edit::Fill { rect, .. } => {
            positions(clipped(rect)).for_each(|at| remove(world, None, at));
            (model.founding)(world, Area(clipped(rect)))?;
        }
        Edit::Act(_) | Edit::Set { .. } => unreachable!("these change no square"),
    }
    Ok(())
}

fn on(board: Rect, squares: &[Point]) -> impl Iterator<Item = Position> {
    squares.iter().filter(move |&&point| board.contains(point)).filter_map(|&point| Position::of(point))
}
