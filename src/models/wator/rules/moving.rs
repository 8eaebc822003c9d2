//! The Move stage: tuna swim, and sharks hunt.

use super::prelude::*;

/// Rule 4: a tuna swims to a random empty neighbour, if it has one.
pub fn swim(
    batch: Res<Batch>,
    mut tuna: Query<&mut Position, With<Tuna>>,
    mut occupants: ResMut<Occupants>,
    mut journal: ResMut<Journal>,
) {
    for turn in batch.turns() {
        let Ok(mut position) = tuna.get_mut(turn.fish) else { continue };
        let Some(to) = turn.choose_neighbour(|square| occupants.at(square).is_empty()) else {
            journal.report(4, TurnEvent::TunaStayed);
            continue;
        };
        occupants.relocate(turn.fish, &mut position, to);
        journal.mark(Happening::Moved { from: turn.from }, to);
        journal.report(4, TurnEvent::TunaSwam);
    }
}

/// Rule 5: a shark loses 1 energy. If it has any left, it moves onto a random neighbouring tuna, or with none
/// near swims to a random empty neighbour.
pub fn hunt(
    batch: Res<Batch>,
    mut sharks: Query<(&mut Position, &mut Energy), With<Shark>>,
    tuna: Query<(), With<Tuna>>,
    mut occupants: ResMut<Occupants>,
    mut journal: ResMut<Journal>,
) {
    for turn in batch.turns() {
        let Ok((mut position, mut energy)) = sharks.get_mut(turn.fish) else { continue };
        energy.lose(1);
        if energy.is_spent() {
            journal.report(5, TurnEvent::SharkExhausted);
            continue;
        }
        let prey =
            turn.choose_neighbour(|square| occupants.at(square).iter().any(|&fish| tuna.contains(fish)));
        let Some(to) = prey.or_else(|| turn.choose_neighbour(|square| occupants.at(square).is_empty()))
        else {
            journal.report(5, TurnEvent::SharkStayed);
            continue;
        };
        occupants.relocate(turn.fish, &mut position, to);
        journal.mark(Happening::Moved { from: turn.from }, to);
        journal.report(5, if prey.is_some() { TurnEvent::SharkCaughtTuna } else { TurnEvent::SharkSwam });
    }
}
