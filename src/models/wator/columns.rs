//! Reaching a fish's components by its table row.
//!
//! `Query::get` finds the entity's table and row anew on every call, which costs more than a whole
//! rule of Wa-Tor. So a turn finds its row once, and each system indexes whole columns. All the fish of
//! a species have the same components, hence one table, and none is ever despawned, so rows hold still.

use std::ops::{Index, IndexMut};

use bevy_ecs::{
    change_detection::ContiguousMut, component::Mutable, entity::Entities, prelude::*, system::SystemParam,
};

use super::{fish::Species, sea::INDEXED};

/// Where the components of a fish are.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub species: Species,
    index: u32,
}

impl Row {
    #[inline]
    pub fn of(fish: Entity, species: Species, entities: &Entities) -> Self {
        Self { species, index: entities.get_spawned(fish).expect(INDEXED).table_row.index_u32() }
    }
}

/// A system's access to one component of every fish that has it.
#[derive(SystemParam)]
pub struct Every<'w, 's, T: Component<Mutability = Mutable>> {
    query: Query<'w, 's, (&'static Species, &'static mut T)>,
}

impl<T: Component<Mutability = Mutable>> Every<'_, '_, T> {
    /// Writes aren't stamped as changes, since no system looks for any.
    #[inline]
    pub fn columns(&mut self) -> Columns<'_, T> {
        let mut columns: [&mut [T]; 2] = Default::default();
        for (species, column) in self.query.contiguous_iter_mut().expect("fish are stored in tables") {
            (columns[species[0] as usize], _) = ContiguousMut::bypass_change_detection_split(column);
        }
        Columns(columns)
    }
}

/// One component, by species and row.
pub struct Columns<'a, T>([&'a mut [T]; 2]);

impl<T> Index<Row> for Columns<'_, T> {
    type Output = T;

    #[inline]
    fn index(&self, row: Row) -> &T {
        &self.0[row.species as usize][row.index as usize]
    }
}

impl<T> IndexMut<Row> for Columns<'_, T> {
    #[inline]
    fn index_mut(&mut self, row: Row) -> &mut T {
        &mut self.0[row.species as usize][row.index as usize]
    }
}
