//! Breed: counting neighbours, and births.

use bevy_ecs::prelude::*;

use crate::{
    grid::NEIGHBOURS,
    models::life::{
        components::{ALIVE, Cell, DEAD, Neighbourhoods},
        events::LifeEvent,
        settings::LifeSettings,
    },
    sim::{Clock, Happening, Journal, Position},
};

/// Rules 1 and 3: before any cell changes, each live one is counted by the eight squares around it.
pub fn count_neighbours(
    settings: Res<LifeSettings>,
    cells: Query<(&Position, &Cell)>,
    mut squares: ResMut<Neighbourhoods>,
) {
    squares.0.clear();
    for (&position, &Cell(state)) in &cells {
        squares.0.entry(position).or_default().state = state;
        if state != ALIVE {
            continue;
        }
        for (direction, (dx, dy)) in NEIGHBOURS.into_iter().enumerate() {
            let neighbour = Position::new(position.x - dx, position.y - dy);
            if let Some(neighbour) = settings.board.locate(neighbour.into()).and_then(Position::of) {
                squares.0.entry(neighbour).or_default().neighbours |= 1 << direction;
            }
        }
    }
}

/// Rule 2: an empty square with the right neighbours, three in Conway's rule, gets a cell.
pub fn give_birth(
    settings: Res<LifeSettings>,
    clock: Res<Clock>,
    squares: Res<Neighbourhoods>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let odd = clock.tick().bit(0);
    let mut newborns = Vec::new();
    for (&position, square) in &squares.0 {
        if square.state == DEAD && settings.rule.next(DEAD, square.neighbours, odd) == ALIVE {
            journal.mark(Happening::Born, position);
            newborns.push((position, Cell(ALIVE)));
        }
    }
    journal.report(2, LifeEvent::Born { cells: newborns.len() });
    commands.spawn_batch(newborns);
}
