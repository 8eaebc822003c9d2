//! Move: rules 6 to 8.

use super::{board::*, prelude::*, traits};

/// Rule 7: the classes of square that an organism may enter, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SquareClass {
    KinOnFood,
    VacantFood,
    Kin,
    RivalOnFood,
    WeakerRival,
    Vacant,
}

/// Rules 6 to 8: an organism that doesn't stay pays 1 energy to enter a neighbouring square.
///
/// They share a system because each organism goes through all three before the next looks around.
pub fn take_steps(
    settings: Res<ColonySettings>,
    food: Res<Food>,
    mut occupants: ResMut<Occupants>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    birth_order: Query<(Entity, &Serial, &SpeciesId)>,
    mut organisms: Query<(&mut Position, &SpeciesId, &mut Energy)>,
) -> Result {
    let mut steps = 0;
    for (mover, _, &colour) in birth_order.iter().sort::<&Serial>() {
        for _ in 0..traits::steps(colour, &settings) {
            let (&from, _, &energy) = organisms.get(mover)?;
            if stays(from, energy, &food) {
                break;
            }
            let class_of = |square| match *occupants.at(square) {
                [] if food.lies_on(square) => Some(SquareClass::VacantFood),
                [] => Some(SquareClass::Vacant),
                [other] => {
                    let (_, &their_colour, &their_energy) = organisms.get(other).ok()?;
                    occupied_class((colour, energy), (their_colour, their_energy), food.lies_on(square))
                }
                _ => None,
            };
            let mut choices: Vec<_> =
                neighbours(from, &occupants).filter(|&to| class_of(to).is_some()).collect();
            keep_least(&mut choices, class_of);
            if choices.first().is_some_and(|&to| class_of(to) == Some(SquareClass::Vacant)) {
                head_for_food(from, &mut choices, &food, &mut dice);
            }

            let Some(to) = dice.pick(&choices) else { break };
            let (mut position, _, mut energy) = organisms.get_mut(mover)?;
            occupants.relocate(mover, &mut position, to);
            energy.lose(1);
            journal.mark(Happening::Moved { from }, to);
            steps += 1;
        }
    }
    journal.report(7, ColonyEvent::Moved { steps });
    Ok(())
}

/// Rule 6: an organism stays on food, and stays if its energy is 1 or less.
fn stays(at: Position, energy: Energy, food: &Food) -> bool {
    food.lies_on(at) || energy.0 <= 1
}

/// Rule 7: the class of a square that holds one other organism, unless that one is too strong.
fn occupied_class(
    (colour, energy): (SpeciesId, Energy),
    (their_colour, their_energy): (SpeciesId, Energy),
    has_food: bool,
) -> Option<SquareClass> {
    let is_kin = their_colour == colour;
    match (is_kin, has_food) {
        (true, true) => Some(SquareClass::KinOnFood),
        (true, false) => Some(SquareClass::Kin),
        (false, true) if their_energy <= energy => Some(SquareClass::RivalOnFood),
        (false, false) if their_energy < energy => Some(SquareClass::WeakerRival),
        (false, _) => None,
    }
}

/// Rule 8: keeps the choices that are nearest to the nearest food, or all of them if there is no food.
fn head_for_food(from: Position, choices: &mut Vec<Position>, food: &Food, dice: &mut Dice) {
    if let Some(target) = dice.pick(&nearest_food(from, food)) {
        keep_least(choices, |to| squared_distance(to, target));
    }
}

/// The squares with food that tie for the nearest to `from`, in reading order.
pub fn nearest_food(from: Position, food: &Food) -> Vec<Position> {
    let mut nearest = Vec::new();
    for rows_away in 0..food.rows.len() as i64 {
        if nearest.first().is_some_and(|&at| squared_distance(from, at) < rows_away.pow(2)) {
            break;
        }
        for y in [from.y - rows_away, from.y + rows_away] {
            let Some(row) = usize::try_from(y).ok().and_then(|y| food.rows.get(y)) else { continue };
            let (west, east) = (row.range(..from.x).next_back(), row.range(from.x..).next());
            nearest.extend(west.into_iter().chain(east).map(|(&x, _)| Position::new(x, y)));
        }
        keep_least(&mut nearest, |at| squared_distance(from, at));
    }
    nearest.sort_by_key(|at| (at.y, at.x));
    // The row of `from` was searched twice.
    nearest.dedup();
    nearest
}

/// Keeps the squares that tie for the least rank.
fn keep_least<R: Ord + Copy>(squares: &mut Vec<Position>, rank: impl Fn(Position) -> R) {
    let least = squares.iter().map(|&at| rank(at)).min();
    squares.retain(|&at| Some(rank(at)) == least);
}
