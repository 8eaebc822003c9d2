//! The series of a record, in a world whose species come and go.

use std::sync::Arc;

use super::Record;
use crate::sim::{Column, Count, Habit, Species, columns::layout, former_places, reading};

impl Record {
    /// An empty record of these species, of which the world last had those `present`.
    pub fn new(species: Arc<[Species]>, present: Arc<[Species]>) -> Self {
        Self { species, present, ..Self::default() }
    }

    /// The species of the last row, and those that were counted and then removed.
    pub fn species(&self) -> &Arc<[Species]> {
        &self.species
    }

    /// The series that counts a species.
    pub fn series_of(&self, species: &Species) -> Option<usize> {
        place_of(species.key, &self.species)
    }

    pub fn is_present(&self, species: &Species) -> bool {
        place_of(species.key, &self.present).is_some()
    }

    pub fn columns(&self) -> Vec<Column> {
        Column::all(&self.species)
    }

    /// What one of the [`columns`](Self::columns) says in a row.
    pub fn reading(&self, row: usize, column: usize) -> Option<f64> {
        reading(&self.species, column, |series| self.value(row, series))
    }

    /// As [`push`](Self::push), for the figures of a world that has the `present` species.
    pub fn push_figures(&mut self, tick: &Count, present: &Arc<[Species]>, figures: Vec<Count>) {
        if !Arc::ptr_eq(&self.present, present) {
            self.drop_from(tick);
            self.take_in(present);
        }
        self.push(tick, &self.arranged(present, figures));
    }

    /// The figures of a world that has the `present` species, in this record's columns.
    pub fn arranged(&self, present: &Arc<[Species]>, figures: Vec<Count>) -> Vec<Count> {
        if Arc::ptr_eq(&self.species, present) {
            return figures;
        }
        let places: Vec<_> = self.species.iter().map(|one| place_of(one.key, present)).collect();
        picked(&figures, &sources(present, &self.species, &places))
    }

    /// Takes on the columns of another record, to be plotted with it.
    pub fn conform_to(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.species, &other.species) {
            self.rearrange(other.species.clone(), &self.places_of(&other.species, &other.present));
            self.present = other.present.clone();
        }
    }

    /// Gives the `present` species a series each, and drops those of others that were never counted.
    fn take_in(&mut self, present: &Arc<[Species]>) {
        let kept = self.places_of(present, present);
        let was_counted =
            |place| !self.is_empty() && self.value(self.extremes(place, 0..self.rows)[1], place) > 0.0;
        let removed =
            (0..self.species.len()).filter(|&place| !kept.contains(&Some(place)) && was_counted(place));
        let mut all: Vec<_> = present.iter().cloned().zip(kept.iter().copied()).collect();
        all.extend(removed.map(|place| (self.species[place].clone(), Some(place))));
        let has_removed = all.len() > present.len();
        if has_removed {
            all.sort_by_key(|(species, _)| species.habit == Habit::Ground);
        }
        let (species, places): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        self.rearrange(if has_removed { species.into() } else { present.clone() }, &places);
        self.present = present.clone();
    }

    /// The series that each of `species` has so far: under its name, or under the one that `present` replaced.
    fn places_of(&self, species: &[Species], present: &[Species]) -> Vec<Option<usize>> {
        let keys = |species: &[Species]| species.iter().map(|one| one.key).collect::<Vec<_>>();
        let formerly = former_places(&keys(&self.present), &keys(present));
        let renamed = |key| {
            let former = self.present[formerly[place_of(key, present)?]?].key;
            place_of(former, &self.species).filter(|_| place_of(former, species).is_none())
        };
        species.iter().map(|one| place_of(one.key, &self.species).or_else(|| renamed(one.key))).collect()
    }

    /// Makes `species` its own, each with the series that had one of `places`, or with one of zeros.
    fn rearrange(&mut self, species: Arc<[Species]>, places: &[Option<usize>]) {
        if !places.iter().copied().eq((0..self.species.len()).map(Some)) {
            let sources = sources(&self.species, &species, places);
            let old = std::mem::take(self);
            old.rows().for_each(|(tick, figures)| self.append(&tick, &picked(&figures, &sources)));
        }
        self.species = species;
    }
}

fn place_of(key: &str, species: &[Species]) -> Option<usize> {
    species.iter().position(|one| one.key == key)
}

/// For each column of the `new` species, the column that it had among the `old`.
fn sources(old: &[Species], new: &[Species], places: &[Option<usize>]) -> Vec<Option<usize>> {
    let source = |(place, figure): (usize, usize)| {
        let former = places[place]?;
        layout(old).position(|column| column == (former, figure))
    };
    layout(new).map(source).collect()
}

fn picked(figures: &[Count], sources: &[Option<usize>]) -> Vec<Count> {
    sources.iter().map(|source| source.map_or(Count::ZERO, |column| figures[column].clone())).collect()
}
