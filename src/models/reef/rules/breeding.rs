//! Breed: rule 8.

use std::ops::RangeInclusive;

use super::{prelude::*, water::empty_neighbour};

/// The most that one mutation changes a gene by.
const MUTATION_STEP: u8 = 10;

/// Rule 8: a free creature with enough energy gives half of it, and its genes, to a child on an empty neighbour.
pub fn breed(
    mut commands: Commands,
    settings: Res<ReefSettings>,
    (mut order, mut occupants): (ResMut<ActingOrder>, ResMut<Occupants>),
    mut tallies: ResMut<ReefTallies>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut parents: Query<(
        &Serial,
        &Position,
        &SpeciesId,
        (&SpeedGene, &ShadeGene),
        &Ancestry,
        &Fate,
        &mut Energy,
    )>,
) {
    let ActingOrder { acting, waiting } = &mut *order;
    let (mut in_order, mut births, mut mutants) = (parents.iter_many_mut(&*acting), 0, 0);
    while let Some((serial, &at, &species, (speed, shade), ancestry, &fate, mut energy)) =
        in_order.fetch_next()
    {
        let SpeciesSettings { breeds_at, mutation, .. } = settings[species];
        if fate == Fate::Caught || energy.0 < breeds_at {
            continue;
        }
        let Some(position) = empty_neighbour(at, &occupants, &mut dice) else { continue };
        let mut inherit = |gene, range| {
            if dice.happens(mutation) { varied(gene, MUTATION_STEP, range, &mut dice) } else { gene }
        };
        let child = Animal {
            serial: tallies.enrol(species),
            position,
            species,
            energy: Energy(energy.0 / 2),
            age: Age(0),
            speed: SpeedGene(inherit(speed.0, SPEEDS)),
            shade: ShadeGene(inherit(shade.0, SHADES)),
            ancestry: Ancestry {
                generation: ancestry.generation.saturating_add(1),
                founder: ancestry.founder,
                parent: serial.0 as u32,
                parent_genes: [speed.0, shade.0],
            },
            fate: Fate::Free,
        };
        energy.lose(child.energy.0);

        // Rule 4: it waits for the next tick, but holds its square before Bevy has spawned it.
        let entity = commands.spawn(child).id();
        waiting.push(entity);
        occupants.list(entity, Some(position));
        journal.mark(Happening::Born, position);
        births += 1;
        mutants += u64::from((&child.speed, &child.shade) != (speed, shade));
    }
    journal.report(8, ReefEvent::Bred { births, mutants });
}

/// Rules 3 and 8: a gene plus a uniform whole number from `-by` to `by`, clamped to its range.
pub fn varied(gene: u8, by: u8, range: RangeInclusive<u8>, dice: &mut Dice) -> u8 {
    let change = dice.below(2 * usize::from(by) + 1) as i32 - i32::from(by);
    (i32::from(gene) + change).clamp((*range.start()).into(), (*range.end()).into()) as u8
}
