//! Breed: counting neighbours, and births.

use bevy_ecs::prelude::*;

use crate::{
    grid::{NEIGHBOURS, Point},
    models::life::{
        components::{ALIVE, Cell, Neighbourhoods},
        events::LifeEvent,
        pattern::Rule,
        settings::LifeSettings,
    },
    sim::{Clock, Happening, Journal, Position},
};

/// Rules 1 and 3: before any cell changes, each is seen by the eight squares around it.
pub fn count_neighbours(
    settings: Res<LifeSettings>,
    cells: Query<(Entity, &Position, &Cell)>,
    mut squares: ResMut<Neighbourhoods>,
) {
    let (board, on_board) = (settings.board, settings.board.rect());
    squares.0.clear();
    for (entity, &position, &Cell(state)) in &cells {
        let own = squares.0.entry(position).or_default();
        (own.entity, own.state) = (Some(entity), state);
        // Where edges are joined, a cell at one also lies just outside another.
        for place in board.images(position.into()).filter_map(Position::of).chain([position]) {
            for (direction, (dx, dy)) in NEIGHBOURS.into_iter().enumerate() {
                let neighbour = Position::new(place.x - dx, place.y - dy);
                if on_board.contains(neighbour.into()) {
                    squares.0.entry(neighbour).or_default().neighbours.states[direction] = state;
                }
            }
        }
    }
}

/// Rule 1 under Larger than Life: each live cell is counted by all the squares within range.
pub fn count_in_range(
    settings: Res<LifeSettings>,
    cells: Query<(&Position, &Cell)>,
    mut squares: ResMut<Neighbourhoods>,
) {
    let Rule::Larger(rule) = &settings.rule else { return };
    if rule.has_b0() {
        for position in settings.board.rect().points().filter_map(Position::of) {
            squares.0.entry(position).or_default();
        }
    }
    for (&position, _) in cells.iter().filter(|(_, cell)| cell.0 == ALIVE) {
        let near =
            rule.offsets().map(|(dx, dy)| Point::from(Position::new(position.x + dx, position.y + dy)));
        for neighbour in near.filter_map(|near| settings.board.locate(near)).filter_map(Position::of) {
            squares.0.entry(neighbour).or_default().neighbours.in_range += 1;
        }
    }
}

/// Rule 2: a square with no live cell and the right neighbours, three in Conway's rule, gets one.
pub fn give_birth(
    settings: Res<LifeSettings>,
    clock: Res<Clock>,
    squares: Res<Neighbourhoods>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (rule, odd) = (&settings.rule, clock.tick().bit(0));
    let mut newborns = Vec::new();
    for (&position, square) in squares.0.iter().filter(|(_, square)| !rule.counts(square.state)) {
        let next = rule.next(square.state, &square.neighbours, odd);
        if rule.counts(next) {
            // It takes the place of any mark that History left there.
            square.entity.inspect(|&mark| commands.entity(mark).despawn());
            journal.mark(Happening::Born, position);
            newborns.push((position, Cell(next)));
        }
    }
    journal.report(2, LifeEvent::Born { cells: newborns.len() });
    commands.spawn_batch(newborns);
}
