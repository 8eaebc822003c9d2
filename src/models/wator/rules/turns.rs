//! Whose turn it is.
//!
//! The rules take one turn at a time, but a stage can take many. A turn touches only its own square and the four
//! neighbours, so turns that touch no square in common give the same result in any order. A batch is a run of
//! such turns. It ends before the first turn that would touch a square of an earlier one.

use bevy_ecs::prelude::*;

use crate::{
    grid::Size,
    models::wator::{
        components::{SeaTallies, Shark, Tuna},
        events::TurnEvent,
        settings::{SeaSettings, TurnOrder},
    },
    sim::{
        Accelerator, Audience, Clock, Dice, Happening, Journal, Occupants, Position, Serial, Squares,
        split_off,
    },
};

/// A twelve-sided die chooses fairly among one, two, three or four neighbours.
const DIE_FACES: u32 = 12;

/// One fish's turn.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// The tuna or shark that acts.
    pub fish: Entity,
    /// Its square as the turn began.
    pub from: Position,
    /// The squares to the north, south, east and west of that.
    pub neighbours: [Position; 4],
    /// For a fish that is born in this turn.
    pub newborn_serial: Serial,
    die: u32,
}

impl Turn {
    /// A random one of the neighbours that are `wanted`, if any is. It uses the turn's one throw of the dice.
    pub fn choose_neighbour(&self, wanted: impl Fn(Position) -> bool) -> Option<Position> {
        // Each neighbour is written to the next free place, and only a wanted one keeps it.
        let (mut choices, mut count) = (self.neighbours, 0);
        for neighbour in self.neighbours {
            choices[count] = neighbour;
            count += usize::from(wanted(neighbour));
        }
        choices[..count].get(self.die as usize * count / DIE_FACES as usize).copied()
    }

    fn touched_squares(&self) -> [Position; 5] {
        let [north, south, east, west] = self.neighbours;
        [self.from, north, south, east, west]
    }
}

/// The turns that are passing through the stages. A tick takes many such passes.
///
/// In slow motion, and in a model whose stages were changed, a batch has one turn at most.
#[derive(Resource, Debug)]
pub struct Batch {
    turns: Vec<Turn>,
    touched: Squares<bool>,
}

impl Batch {
    pub(crate) fn new(size: Size) -> Self {
        Self { turns: Vec::new(), touched: Squares::new(size, false) }
    }

    /// The turns, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Adds a turn, unless it would touch a square that the batch does.
    fn try_add(&mut self, turn: Turn) -> bool {
        let fits = turn.touched_squares().iter().all(|&square| !self.touched[square]);
        if fits {
            turn.touched_squares().iter().for_each(|&square| self.touched[square] = true);
            self.turns.push(turn);
        }
        fits
    }

    fn clear(&mut self) {
        for turn in self.turns.drain(..) {
            turn.touched_squares().iter().for_each(|&square| self.touched[square] = false);
        }
    }
}

/// The turns still to come in this tick. There are none between ticks.
#[derive(Resource, Debug, Default)]
pub struct TurnsLeft {
    /// Turns that will fall on random squares.
    pub random: u64,
    /// Fish that have yet to act, last first.
    pub queue: Vec<Entity>,
}

impl TurnsLeft {
    fn is_empty(&self) -> bool {
        self.random == 0 && self.queue.is_empty()
    }
}

/// Starts a tick, with a turn for each square or, in the other orders, for each fish.
pub fn begin_tick(
    settings: Res<SeaSettings>,
    fish: Query<(Entity, &Position, &Serial, Has<Shark>)>,
    mut left: ResMut<TurnsLeft>,
    mut dice: ResMut<Dice>,
) {
    if !left.is_empty() {
        return;
    }
    if settings.order == TurnOrder::Random {
        left.random = settings.size.area();
        return;
    }
    let mut queue: Vec<_> = fish.iter().collect();
    // A query has no fixed order, and the same seed must give the same shuffle.
    queue.sort_unstable_by_key(|&(_, at, serial, _)| (at.y, at.x, serial));
    dice.shuffle(&mut queue);
    if settings.order == TurnOrder::TunaFirst {
        queue.sort_by_key(|&(.., is_shark)| is_shark);
    }
    left.queue = queue.into_iter().rev().map(|(fish, ..)| fish).collect();
}

/// Rule 3: a turn falls on a random square, and the fish there acts. This fills the batch with the next turns.
pub fn pick_turns(
    accelerator: Res<Accelerator>,
    journal: Res<Journal>,
    occupants: Res<Occupants>,
    fish: Query<(&Position, &Serial)>,
    mut left: ResMut<TurnsLeft>,
    mut batch: ResMut<Batch>,
    mut tallies: ResMut<SeaTallies>,
    mut dice: ResMut<Dice>,
) {
    // Changed rules may reach beyond a fish's neighbours, or throw dice of their own.
    let one_at_a_time =
        journal.audience() == Audience::SlowMotion || matches!(*accelerator, Accelerator::None);
    let size = occupants.size();
    batch.clear();
    while !left.is_empty() && (batch.turns.is_empty() || !one_at_a_time) {
        // Thrown on a copy, so that a turn which has to wait for the next batch gets the same throw there.
        let mut thrown = dice.clone();
        let mut word = thrown.word();
        let square = match left.queue.last() {
            // A tuna that has been eaten has no square.
            Some(&queued) => fish.get(queued).ok().map(|(&at, _)| at),
            None => Some(random_square(&mut word, size)),
        };
        if let Some(from) = square {
            let must_wait = match eldest(occupants.at(from), &fish) {
                Some(fish) => !batch.try_add(Turn {
                    fish,
                    from,
                    neighbours: neighbours(from, size),
                    newborn_serial: Serial(tallies.next_serial),
                    die: split_off(&mut word, DIE_FACES),
                }),
                // A fish of this batch may be about to swim there.
                None => batch.touched[from],
            };
            if must_wait {
                return;
            }
        }
        *dice = thrown;
        tallies.next_serial += 1;
        if left.queue.pop().is_none() {
            left.random -= 1;
        }
    }
}

fn random_square(word: &mut u64, size: Size) -> Position {
    let y = split_off(word, size.height);
    let x = split_off(word, size.width);
    Position::new(x.into(), y.into())
}

/// The fish that acts on a square. Only changed rules leave several there.
fn eldest(on_square: &[Entity], fish: &Query<(&Position, &Serial)>) -> Option<Entity> {
    match on_square {
        [alone] => Some(*alone),
        several => several.iter().copied().min_by_key(|&one| fish.get(one).ok().map(|(_, &serial)| serial)),
    }
}

/// Rule 1: the sea is a torus, on which a fish looks north, south, east and west.
fn neighbours(Position { x, y }: Position, size: Size) -> [Position; 4] {
    let square = |x, y| Position::new(x, y).wrapped(size);
    [square(x, y - 1), square(x, y + 1), square(x + 1, y), square(x - 1, y)]
}

/// Shows in slow motion whose turn it is.
pub fn mark_turn(batch: Res<Batch>, mut journal: ResMut<Journal>) {
    match batch.turns.first() {
        Some(turn) => journal.mark(Happening::Picked, turn.from),
        None => journal.report(3, TurnEvent::NoFishPicked),
    }
}

/// Asks for another pass if turns are left, and otherwise counts the tick.
pub fn end_batch(
    left: Res<TurnsLeft>,
    tuna: Query<(), With<Tuna>>,
    sharks: Query<(), With<Shark>>,
    mut tallies: ResMut<SeaTallies>,
    mut clock: ResMut<Clock>,
) {
    if left.is_empty() {
        tallies.count_tick([tuna.count() as u64, sharks.count() as u64]);
    } else {
        clock.request_another_pass();
    }
}
