//! Fight: rules 10, 11 and 17.

use bevy_ecs::prelude::*;

use super::counted;
use crate::{
    models::colony::{
        land::{INDEXED, Land, Pair},
        ledger::Ledger,
        organism::Birthright,
        rules::Rules,
    },
    sim::{Energy, Happening, Journal, Quietly},
};

/// Two organisms of different colours on one square hurt each other at the same moment.
pub fn fight(
    rules: Res<Rules>,
    land: Res<Land>,
    mut ledger: ResMut<Ledger>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(&Birthright, &mut Energy)>,
) {
    let (mut fights, mut decided) = (0, 0);
    for Pair { at, tenants, colours } in land.pairs().filter(|pair| pair.colours[0] != pair.colours[1]) {
        let spent = [0, 1].map(|side| {
            let (&birthright, mut energy) = organisms.get_mut(tenants[side].entity).expect(INDEXED);
            let rival = colours[1 - side];
            if birthright != Birthright::Immunity(rival) {
                energy.quietly().lose(rules.damage(rival));
            }
            energy.is_spent()
        });
        for side in [0, 1] {
            let tally = &mut ledger[colours[side]];
            match (spent[side], spent[1 - side]) {
                (false, true) => tally.wins += 1,
                (true, false) => tally.losses += 1,
                _ => tally.draws += 1,
            }
        }
        journal.mark(Happening::Fought, at);
        fights += 1;
        decided += usize::from(spent[0] != spent[1]);
    }
    journal.explain(|| match fights {
        0 => "Rule 10: no fights, since no square holds two colours.".to_owned(),
        _ => format!(
            "Rules 10–11: {} where two colours share a square, with {}.",
            counted(fights, "fight", "fights"),
            counted(decided, "winner", "winners")
        ),
    });
}
