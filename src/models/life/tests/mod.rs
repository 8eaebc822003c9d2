//! Life's tests, and the worlds that they start from.

mod editing;
mod engines;
mod rules;
mod watching;

use std::sync::LazyLock;

use super::{
    FirstCells, Patterns,
    pattern::{Blocks, Cells, Pattern, library},
};
use crate::{
    grid::Rect,
    sim::{Count, Edit, Model, Settings, Simulation, Stop},
};

const ENGINES: [&str; 4] = ["entities", "tiles", "hashlife", "auto"];

static LIFE: LazyLock<Model> = LazyLock::new(super::model);

fn start(settings: &[(&str, &str)], cells: &Cells, seed: u64) -> Simulation {
    let settings = Settings::with(&LIFE, settings.iter().copied()).unwrap();
    let first = FirstCells(Pattern { cells: cells.clone(), ..Pattern::default() }.into());
    Simulation::start_with(&settings, seed, &Count::ZERO, |world| world.insert_resource(first)).unwrap()
}

fn cells(life: &Simulation, within: Option<Rect>) -> Cells {
    Patterns::of(life.settings()).unwrap().cells(life, within).unwrap()
}

/// A board of entities, as large as its picture.
fn board(edges: &str, picture: &str) -> Simulation {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let size = format!("{}x{}", rows[0].len(), rows.len());
    let mut life = start(&[("size", &size), ("edges", edges), ("engine", "entities")], &Cells::default(), 0);
    let cells = rows.concat();
    let squares = life.board().points().zip(cells.chars()).filter(|&(_, cell)| cell == 'O');
    life.edit(&Edit::Add { species: 0, squares: squares.map(|(at, _)| at).collect() }).unwrap();
    life
}

fn shape(name: &str) -> Blocks {
    library::find(name).unwrap().pattern.cells.to_blocks().unwrap().normalised()
}

fn on_plane(name: &str, engine: &str) -> Simulation {
    start(&[("engine", engine)], &Cells::Blocks(shape(name)), 0)
}

fn advance(life: &mut Simulation, ticks: u64) {
    life.advance(&ticks.into(), &Stop::default()).unwrap();
}

fn blocks(life: &Simulation) -> Blocks {
    cells(life, None).to_blocks().unwrap().into_owned()
}

fn population(life: &Simulation) -> u64 {
    (&life.census()[0]).try_into().unwrap()
}
