//! One tick on the arrays.
//!
//! Where a turn falls doesn't depend on the sea, so on a large sea picks are drawn ahead and their squares fetched
//! early. Within a turn, tables and selects stand in for branches that no processor could predict.

use std::hint::select_unpredictable;

use bevy_ecs::prelude::*;

use super::arrays::{FishFields, FishRecord, HOLDS_SHARK, HOLDS_TUNA, HOLDS_WATER, SeaArrays};
use crate::{
    grid::Size,
    models::wator::{
        components::{SHARK, SeaTallies},
        events::FishDeath,
        settings::{SeaSettings, TurnOrder},
    },
    sim::{
        Dice, Journal, ModelError,
        memory::prefetch,
        side_choice::{FACES, STAY, chosen_side},
        split_off,
    },
};

/// How many picks are drawn ahead. The kinds are fetched then, and the record halfway.
const AHEAD: usize = 32;
/// A sea of up to so many squares fits in the cache, and gains nothing from that.
const CACHED_SQUARES: usize = 40_000;

/// Where a turn falls, and what its die shows.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Pick {
    x: u16,
    y: u16,
    face: u8,
    /// The turn is lost if the square holds this. That is water, but for a tuna's turn in the orders where each
    /// fish acts once: a shark that eats it first stays on its square for the rest of the tick.
    lost_to: u8,
}

/// Runs one tick, and tells the journal if the followed fish dies in it.
pub fn tick(world: &mut World) -> Result<(), ModelError> {
    let (settings, before) = (*world.resource::<SeaSettings>(), *world.resource::<SeaTallies>());
    let (mut dice, followed) = (world.resource::<Dice>().clone(), world.resource::<Journal>().followed());
    let sea = world.resource_mut::<SeaArrays>().into_inner();
    let followed = followed.and_then(|serial| sea.find(serial)).and_then(|at| Some((at, sea.get(at)?)));

    let mut tallies = before;
    take_all_turns(sea, &settings, &mut tallies, &mut dice);

    // Births follow from the counts and the deaths, which is cheaper than counting each.
    let counts = [HOLDS_TUNA, HOLDS_SHARK].map(|kind| count(&sea.kinds, kind));
    tallies.births[0] += counts[0] + (tallies.meals - before.meals) - sea.counts[0];
    tallies.births[1] += counts[1] + (tallies.starvations - before.starvations) - sea.counts[1];
    tallies.count_tick(counts);
    sea.counts = counts;

    if let Some((at, fish)) = followed.filter(|(_, fish)| sea.find(fish.serial).is_none()) {
        let cause = if fish.species == SHARK { FishDeath::Starved } else { FishDeath::Eaten };
        world.resource_mut::<Journal>().died(fish.serial, at, cause);
    }
    *world.resource_mut() = tallies;
    *world.resource_mut() = dice;
    Ok(())
}

/// Sums in bytes, which lets the compiler use whole vectors of them.
fn count(kinds: &[u8], wanted: u8) -> u64 {
    let count_few = |few: &[u8]| few.iter().map(|&kind| u8::from(kind == wanted)).sum::<u8>();
    kinds.chunks(128).map(|few| u64::from(count_few(few))).sum()
}

// The two loops of turns are kept out of line, where they have the registers to themselves.
#[inline(never)]
fn take_all_turns(sea: &mut SeaArrays, settings: &SeaSettings, tallies: &mut SeaTallies, dice: &mut Dice) {
    let (size, area) = (sea.size, sea.kinds.len());
    if settings.order != TurnOrder::Random {
        let picks = pick_every_fish(sea, settings.order, dice);
        take_turns_ahead(sea, picks.into_iter(), settings, tallies);
    } else if area <= CACHED_SQUARES {
        let (kinds, records) = (&mut sea.kinds[..area], &mut sea.records[..area]);
        (0..area).for_each(|_| take_turn(kinds, records, size, random_pick(size, dice), settings, tallies));
    } else {
        take_turns_ahead(sea, (0..area).map(|_| random_pick(size, dice)), settings, tallies);
    }
}

#[inline]
fn random_pick(size: Size, dice: &mut Dice) -> Pick {
    let mut word = dice.word();
    let [y, x, face] = [size.height, size.width, FACES as u32].map(|bound| split_off(&mut word, bound));
    Pick { x: x as u16, y: y as u16, face: face as u8, lost_to: HOLDS_WATER }
}

fn pick_every_fish(sea: &SeaArrays, order: TurnOrder, dice: &mut Dice) -> Vec<Pick> {
    // Every square is written to the list, which only grows past those that hold a fish.
    let mut picks = vec![Pick::default(); sea.counts.iter().sum::<u64>() as usize + 1];
    let mut length = 0;
    for (y, row) in sea.kinds.chunks(sea.size.width as usize).enumerate() {
        for (x, &kind) in row.iter().enumerate() {
            let lost_to = select_unpredictable(kind == HOLDS_TUNA, HOLDS_SHARK, HOLDS_WATER);
            picks[length] = Pick { x: x as u16, y: y as u16, face: 0, lost_to };
            length += usize::from(kind != HOLDS_WATER);
        }
    }
    picks.truncate(length);
    dice.shuffle(&mut picks);
    if order == TurnOrder::TunaFirst {
        picks.sort_by_key(|pick| pick.lost_to != HOLDS_SHARK);
    }
    picks.iter_mut().for_each(|pick| pick.face = dice.below(FACES) as u8);
    picks
}

#[inline(never)]
fn take_turns_ahead(
    sea: &mut SeaArrays,
    mut picks: impl ExactSizeIterator<Item = Pick>,
    settings: &SeaSettings,
    tallies: &mut SeaTallies,
) {
    let (size, width, area) = (sea.size, sea.size.width as usize, sea.kinds.len());
    let (kinds, records) = (&mut sea.kinds[..area], &mut sea.records[..area]);
    let square_of = |pick: Pick| usize::from(pick.y) * width + usize::from(pick.x);
    let turns = picks.len();
    let mut waiting: [Pick; AHEAD] = std::array::from_fn(|_| picks.next().unwrap_or_default());
    for number in 0..turns {
        let latest = picks.next().unwrap_or_default();
        let square = square_of(latest);
        [square.wrapping_sub(width), square, square + width].iter().for_each(|&at| prefetch(kinds, at));

        // Water has no record to fetch.
        let square = square_of(waiting[(number + AHEAD / 2) % AHEAD]);
        let square = select_unpredictable(kinds[square] == HOLDS_WATER, 0, square);
        prefetch(records, square);

        let pick = std::mem::replace(&mut waiting[number % AHEAD], latest);
        take_turn(kinds, records, size, pick, settings, tallies);
    }
}

/// Rules 4 to 9.
#[inline(always)]
fn take_turn(
    kinds: &mut [u8],
    records: &mut [FishRecord],
    size: Size,
    pick: Pick,
    settings: &SeaSettings,
    tallies: &mut SeaTallies,
) {
    let (x, y, width) = (usize::from(pick.x), usize::from(pick.y), size.width as usize);
    let (from, serial) = (y * width + x, tallies.take_serial().0);
    let kind = kinds[from];
    if kind == pick.lost_to {
        return;
    }
    // North, south, east, west, and staying.
    let squares = [
        select_unpredictable(y == 0, from + kinds.len(), from) - width,
        select_unpredictable(from + width >= kinds.len(), x, from + width),
        select_unpredictable(x + 1 == width, from - x, from + 1),
        select_unpredictable(x == 0, from + width, from) - 1,
        from,
    ];
    let around = (0..STAY).fold(0, |around, direction| around | kinds[squares[direction]] << direction);
    let (mut fish, mut directions, mut gestation) =
        (records[from].fields(), around % 16, settings.tuna_gestation);
    if kind == HOLDS_SHARK {
        if fish.energy == 1 {
            kinds[from] = HOLDS_WATER;
            tallies.starvations += 1;
            return;
        }
        let prey = around >> 4;
        directions = select_unpredictable(prey != 0, prey, directions);
        fish.energy = select_unpredictable(prey != 0, settings.shark_energy, fish.energy - 1);
        tallies.meals += u64::from(prey != 0);
        gestation = settings.shark_gestation;
    }
    let is_due = fish.gestation == 1;
    fish.gestation = select_unpredictable(is_due, gestation, fish.gestation - 1);
    fish.age = fish.age.saturating_add(1);

    // A newborn is always written. It counts only if the square stays marked and its parent has left.
    records[from] = FishRecord::new(FishFields { serial, age: 0, gestation, energy: settings.shark_energy });
    kinds[from] = select_unpredictable(is_due, kind, HOLDS_WATER);
    let to = squares[chosen_side(directions.into(), pick.face.into())];
    (kinds[to], records[to]) = (kind, FishRecord::new(fish));
}
