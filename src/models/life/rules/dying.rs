//! Die: deaths, and growing older.

use bevy_ecs::prelude::*;

use crate::{
    models::life::{
        components::{ALIVE, Cell, DEAD, Neighbourhoods, Surroundings, serial},
        events::{CellDeath, LifeEvent},
        pattern::Rule,
        settings::LifeSettings,
    },
    sim::{Age, Clock, Happening, Journal, Position},
};

/// Rule 2: a cell without the right neighbours, two or three in Conway's rule, dies. The others grow older.
pub fn die(
    settings: Res<LifeSettings>,
    clock: Res<Clock>,
    squares: Res<Neighbourhoods>,
    mut cells: Query<(Entity, &Position, &mut Cell, &mut Age)>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (rule, odd) = (&settings.rule, clock.tick().bit(0));
    let mut deaths = 0;
    for (entity, &position, mut cell, mut age) in &mut cells {
        // A newborn wasn't there when the neighbours were counted.
        let Some(&square) = squares.0.get(&position).filter(|square| square.entity == Some(entity)) else {
            continue;
        };
        cell.0 = rule.next(square.state, &square.neighbours, odd);
        age.grow();
        if cell.0 == DEAD {
            commands.entity(entity).despawn();
        }
        if rule.counts(square.state) && !rule.counts(cell.0) {
            deaths += 1;
            match journal.followed().filter(|&followed| followed == serial(position.into())) {
                Some(followed) => journal.died(followed, position, cause_of_death(rule, square, odd)),
                None => journal.mark(Happening::Died, position),
            }
        }
    }
    journal.report(2, LifeEvent::Died { cells: deaths });
}

/// Compares a cell's neighbours with those that the rule in force lets a cell survive.
fn cause_of_death(rule: &Rule, square: Surroundings, odd: bool) -> CellDeath {
    let Some(life) = rule.life_like() else { return CellDeath::WrongNeighbours };
    let count = |neighbours: u8| (neighbours & life.neighbourhood().mask()).count_ones();
    let survivable =
        || (0..=u8::MAX).filter(|&neighbours| life.next(ALIVE, neighbours, odd) == ALIVE).map(count);
    let neighbours = rule.live_neighbours(square.state, &square.neighbours);
    match survivable().min().zip(survivable().max()) {
        _ if square.state != ALIVE && !rule.is_marked() => CellDeath::Faded,
        None => CellDeath::NoneSurvive,
        Some((fewest, _)) if neighbours < fewest => CellDeath::Lonely,
        Some((_, most)) if neighbours > most => CellDeath::Crowded,
        Some(_) => CellDeath::WrongNeighbours,
    }
}
