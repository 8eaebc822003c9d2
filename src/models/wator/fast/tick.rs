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

/// How many picks ahead the kinds are fetched. The record is fetched halfway.
const AHEAD: usize = 32;
/// How many picks are listed at once. Listing them apart from the turns leaves both loops enough registers.
const LISTED: usize = 1 << 14;
/// A sea of up to so many squares fits in the cache, and gains nothing from that.
const CACHED_SQUARES: usize = 40_000;

/// Where a turn falls, and what its die shows.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Pick {
    square: u32,
    x: u16,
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
        take_turns_ahead(sea, &picks, settings, tallies);
    } else if area <= CACHED_SQUARES {
        let (kinds, records, steps) = (&mut sea.kinds[..area], &mut sea.records[..area], Steps::new(size));
        (0..area).for_each(|_| take_turn(kinds, records, &steps, random_pick(size, dice), settings, tallies));
    } else {
        let mut picks = vec![Pick::default(); LISTED];
        for done in (0..area).step_by(LISTED) {
            picks.truncate(area - done);
            fill_with_random_picks(&mut picks, size, dice);
            take_turns_ahead(sea, &picks, settings, tallies);
        }
    }
}

#[inline(never)]
fn fill_with_random_picks(picks: &mut [Pick], size: Size, dice: &mut Dice) {
    picks.iter_mut().for_each(|pick| *pick = random_pick(size, dice));
}

#[inline]
fn random_pick(size: Size, dice: &mut Dice) -> Pick {
    let mut word = dice.word();
    let [y, x, face] = [size.height, size.width, FACES as u32].map(|bound| split_off(&mut word, bound));
    Pick { square: y * size.width + x, x: x as u16, face: face as u8, lost_to: HOLDS_WATER }
}

fn pick_every_fish(sea: &SeaArrays, order: TurnOrder, dice: &mut Dice) -> Vec<Pick> {
    // Every square is written to the list, which only grows past those that hold a fish.
    let mut picks = vec![Pick::default(); sea.counts.iter().sum::<u64>() as usize + 1];
    let mut length = 0;
    for (y, row) in sea.kinds.chunks(sea.size.width as usize).enumerate() {
        for (x, &kind) in row.iter().enumerate() {
            let lost_to = select_unpredictable(kind == HOLDS_TUNA, HOLDS_SHARK, HOLDS_WATER);
            picks[length] = Pick { square: (y * row.len() + x) as u32, x: x as u16, face: 0, lost_to };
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
fn take_turns_ahead(sea: &mut SeaArrays, picks: &[Pick], settings: &SeaSettings, tallies: &mut SeaTallies) {
    let (steps, width, area) = (Steps::new(sea.size), sea.size.width as usize, sea.kinds.len());
    let (kinds, records) = (&mut sea.kinds[..area], &mut sea.records[..area]);
    for (number, &pick) in picks.iter().enumerate() {
        if let Some(later) = picks.get(number..=number + AHEAD) {
            let square = later[AHEAD].square as usize;
            [square.wrapping_sub(width), square, square + width].iter().for_each(|&at| prefetch(kinds, at));

            // Water has no record to fetch.
            let square = later[AHEAD / 2].square as usize;
            prefetch(records, select_unpredictable(kinds[square] == HOLDS_WATER, 0, square));
        }
        take_turn(kinds, records, &steps, pick, settings, tallies);
    }
}

/// How far along the arrays a square's neighbours are: north, south, east, west, and the square itself.
struct Steps {
    width: usize,
    /// By a bit for each side on which the square is at the edge.
    by_edges: [[i32; STAY + 1]; 16],
}

impl Steps {
    fn new(size: Size) -> Self {
        let (width, area) = (size.width as i32, size.area() as i32);
        let (usual, round) =
            ([-width, width, 1, -1, 0], [area - width, width - area, 1 - width, width - 1, 0]);
        let steps = |edges: usize| std::array::from_fn(|side| [usual, round][edges >> side & 1][side]);
        Self { width: width as usize, by_edges: std::array::from_fn(steps) }
    }

    #[inline(always)]
    fn around(&self, pick: Pick, area: usize) -> &[i32; STAY + 1] {
        let (square, x) = (pick.square as usize, usize::from(pick.x));
        let at_edge = [square < self.width, square + self.width >= area, x + 1 == self.width, x == 0];
        &self.by_edges[at_edge.iter().rfold(0, |edges, &is_at| edges << 1 | usize::from(is_at))]
    }
}

/// Rules 4 to 9.
#[inline(always)]
fn take_turn(
    kinds: &mut [u8],
    records: &mut [FishRecord],
    steps: &Steps,
    pick: Pick,
    settings: &SeaSettings,
    tallies: &mut SeaTallies,
) {
    let (from, serial) = (pick.square as usize, tallies.take_serial().0);
    let kind = kinds[from];
    if kind == pick.lost_to {
        return;
    }
    let steps = steps.around(pick, kinds.len());
    let square = |side: usize| from.wrapping_add_signed(steps[side] as isize);
    let around = (0..STAY).fold(0, |around, side| around | kinds[square(side)] << side);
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
    let to = square(chosen_side(directions.into(), pick.face.into()));
    (kinds[to], records[to]) = (kind, FishRecord::new(fish));
}
