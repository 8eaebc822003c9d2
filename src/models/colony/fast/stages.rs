//! The five stages on the arrays.
//!
//! Whether an organism moves, eats or has a partner is as good as random, so a branch on it would be
//! mispredicted. A first loop therefore lists those who will act: it writes every index, and counts only theirs.

use bevy_ecs::prelude::*;

use super::{
    arrays::ColonyArrays,
    board::{PackedBoard, PackedOrganism},
    neighbourhood::{COLOUR_SUM, Directions, ELDER_SEEN, HAS_FOOD, ONE, TWO},
};
use crate::{
    grid::NEIGHBOURS,
    models::colony::{
        components::{BLACK, BLUE, COLOURS, ColonyTallies, GREEN, Health, InbornTrait, RED, WHITE},
        events::ColonyDeath,
        settings::{ColonySettings, EpidemicTarget, TraitSets},
    },
    sim::{Area, Audience, Chance, Dice, Happening, Journal, ModelError, Serial, SpeciesId},
};

/// How many organisms ahead their squares are fetched, since on a large board those are seldom in the cache.
const AHEAD: usize = 8;

/// Runs one tick.
pub fn tick(world: &mut World) -> Result<(), ModelError> {
    let arrays = world.resource_mut::<ColonyArrays>().into_inner();
    arrays.drop_index();
    let population = arrays.organisms.len();
    world.resource::<ColonySettings>().check_population(population)?;
    world.run_system_cached(run_stages).expect("a colony on arrays has all that a tick needs");
    Ok(())
}

/// Starts an epidemic between two ticks.
pub fn infect(
    In(target): In<EpidemicTarget>,
    settings: Res<ColonySettings>,
    mut arrays: ResMut<ColonyArrays>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
) {
    arrays.drop_index();
    spread_epidemic(&mut arrays, target, &settings, &mut dice, &mut journal);
}

fn run_stages(
    settings: Res<ColonySettings>,
    arrays: ResMut<ColonyArrays>,
    tallies: ResMut<ColonyTallies>,
    dice: ResMut<Dice>,
    journal: ResMut<Journal>,
) {
    let (arrays, tallies) = (arrays.into_inner(), tallies.into_inner());
    let (dice, journal) = (dice.into_inner(), journal.into_inner());
    let table = COLOURS.map(|colour| ColourTraits::new(colour, &settings));
    let adults = arrays.organisms.len();

    take_steps(&mut arrays.organisms, &mut arrays.board, &table, dice);
    // A fight throws no dice and a birth needs no energy, so each pair can do both in one go.
    let elders = feed_and_list_pairs(&mut arrays.organisms, &mut arrays.board);
    for (number, &elder) in elders.iter().enumerate() {
        if let Some(&later) = elders.get(number + AHEAD) {
            arrays.board.prefetch_around(arrays.organisms[later as usize].square);
        }
        let PackedOrganism { square, colour, .. } = arrays.organisms[elder as usize];
        if arrays.board.summaries[square as usize] & COLOUR_SUM == 2 * colour.0 {
            breed(arrays, square as usize, colour, &table, tallies, dice);
        } else if fight(arrays, elder as usize, &table, tallies, journal) {
            breed(arrays, square as usize, BLUE, &table, tallies, dice);
        }
    }
    if dice.happens(settings.epidemic) {
        spread_epidemic(arrays, settings.epidemic_target, &settings, dice, journal);
    }
    age_and_die(arrays, adults, &table, tallies, dice, journal);
    regrow_food(&mut arrays.board, &settings, dice);
}

/// Rules 16 to 24 for one colour.
struct ColourTraits {
    energy: u32,
    lifespan: u32,
    damage: u32,
    steps: u32,
    children: u32,
    revival: Chance,
    /// Makes its inborn trait from a random other colour, if it has one.
    inborn: Option<fn(SpeciesId) -> InbornTrait>,
}

/// By colour.
type TraitTable = [ColourTraits; 5];

impl ColourTraits {
    fn new(colour: SpeciesId, settings: &ColonySettings) -> Self {
        let TraitSets { combat, attributes } = settings.traits;
        let bonus = |favoured| u32::from(colour == favoured) * (u32::from(combat) + u32::from(attributes));
        let factor = |favoured| 1 + u32::from(colour == favoured && attributes);
        Self {
            energy: settings.energy + 3 * bonus(GREEN),
            lifespan: settings.lifespan * factor(WHITE),
            damage: 1 + bonus(RED),
            steps: factor(BLUE),
            children: factor(BLACK),
            revival: if combat && colour == BLACK { Chance::new(0.25) } else { Chance::NEVER },
            inborn: match colour {
                WHITE if combat => Some(InbornTrait::Immunity),
                BLUE if combat => Some(InbornTrait::Disguise),
                _ => None,
            },
        }
    }
}

/// Rules 6 to 8. No step changes another organism's energy or food, so the movers are known at the start.
fn take_steps(
    organisms: &mut [PackedOrganism],
    board: &mut PackedBoard,
    table: &TraitTable,
    dice: &mut Dice,
) {
    let wants_to_move = |organism: &PackedOrganism, board: &PackedBoard| {
        (organism.energy > 1) & (board.summaries[organism.square as usize] & HAS_FOOD == 0)
    };
    let (mut movers, mut count) = (vec![0; organisms.len()], 0);
    for (index, organism) in organisms.iter().enumerate() {
        movers[count] = index as u32;
        count += usize::from(wants_to_move(organism, board));
    }
    movers.truncate(count);
    for (number, &index) in movers.iter().enumerate() {
        if let Some(&later) = movers.get(number + AHEAD) {
            board.prefetch_around(organisms[later as usize].square);
        }
        let mover = &mut organisms[index as usize];
        let mut steps_left = table[usize::from(mover.colour.0)].steps;
        while let Some(direction) = best_directions(mover, board, dice).pick(dice) {
            board.leave(mover);
            mover.square = board.neighbour(mover.square as usize, direction) as u32;
            mover.energy -= 1;
            board.enter(mover);
            steps_left -= 1;
            if steps_left == 0 || !wants_to_move(mover, board) {
                break;
            }
        }
    }
}

/// Rules 7 and 8. A lone organism is a rival once there are no kin.
#[inline]
fn best_directions(mover: &PackedOrganism, board: &mut PackedBoard, dice: &mut Dice) -> Directions {
    let square = mover.square as usize;
    let around = board.around(square);
    let energy = |direction| board.details[board.neighbour(square, direction)].energy_sum;
    let best = (around.equal_to(HAS_FOOD | ONE | mover.colour.0))
        .or_else(|| around.equal_to(HAS_FOOD))
        .or_else(|| around.equal_to(ONE | mover.colour.0))
        .or_else(|| around.matching(HAS_FOOD | ONE, HAS_FOOD | ONE).filter(|way| energy(way) <= mover.energy))
        .or_else(|| around.matching(HAS_FOOD | ONE, ONE).filter(|way| energy(way) < mover.energy));
    let vacant = around.equal_to(0);
    if !best.is_empty() || vacant.is_empty() {
        return best;
    }
    let from = board.position(square);
    let Some(target) = board.nearest_food(from, dice) else { return vacant };
    vacant.least(|way| {
        let (east, south) = NEIGHBOURS[way];
        (from.x + east - target.x).pow(2) + (from.y + south - target.y).pow(2)
    })
}

/// Rule 9. Returns the elder of each pair, in birth order.
fn feed_and_list_pairs(organisms: &mut [PackedOrganism], board: &mut PackedBoard) -> Vec<u32> {
    let (mut eaters, mut elders) = (vec![0; organisms.len()], vec![0; organisms.len()]);
    let (mut meals, mut pairs) = (0, 0);
    let (summaries, details) = (&mut board.summaries[..], &mut board.details[..]);
    for (index, organism) in (0..).zip(&*organisms) {
        let square = organism.square as usize;
        let summary = summaries[square];
        summaries[square] ^= (summary & TWO) * (ELDER_SEEN / TWO);
        eaters[meals] = index;
        meals += usize::from(summary & (HAS_FOOD | TWO) == HAS_FOOD);
        elders[pairs] = index;
        pairs += usize::from(summary & (TWO | ELDER_SEEN) == TWO);
        // One comparison for "it is the younger, and the colours differ", which is seldom true.
        let difference = (summary & (ELDER_SEEN | COLOUR_SUM)) ^ (ELDER_SEEN | (2 * organism.colour.0));
        if (1..=COLOUR_SUM).contains(&difference) {
            details[square].younger = index;
        }
    }
    for &index in &eaters[..meals] {
        let eater = &mut organisms[index as usize];
        let square = eater.square as usize;
        eater.energy = eater.energy.saturating_add(2);
        board.details[square].energy_sum = eater.energy;
        board.set_food(square, board.details[square].food - 1);
    }
    elders.truncate(pairs);
    elders
}

/// Rules 10, 11 and 17. Returns whether a disguise makes the pair breed, by rule 18.
fn fight(
    arrays: &mut ColonyArrays,
    elder: usize,
    table: &TraitTable,
    tallies: &mut ColonyTallies,
    journal: &mut Journal,
) -> bool {
    let square = arrays.organisms[elder].square as usize;
    let indices = [elder, arrays.board.details[square].younger as usize];
    let pair = indices.map(|index| arrays.organisms[index]);
    let energies = [0, 1].map(|side| {
        let rival = pair[1 - side].colour;
        let is_immune = pair[side].inborn == InbornTrait::Immunity(rival);
        pair[side].energy.saturating_sub(if is_immune { 0 } else { table[usize::from(rival.0)].damage })
    });
    for side in [0, 1] {
        arrays.organisms[indices[side]].energy = energies[side];
        let (is_spent, is_rival_spent) = (energies[side] == 0, energies[1 - side] == 0);
        let tally = &mut tallies[pair[side].colour];
        tally.wins += u64::from(is_rival_spent & !is_spent);
        tally.losses += u64::from(is_spent & !is_rival_spent);
        tally.draws += u64::from(is_spent == is_rival_spent);
    }
    arrays.board.details[square].energy_sum = energies[0].wrapping_add(energies[1]);
    if journal.audience() != Audience::Nobody {
        journal.mark(Happening::Fought, arrays.board.position(square));
    }
    (0..2).any(|side| pair[side].inborn == InbornTrait::Disguise(pair[1 - side].colour))
}

/// Rules 12 and 13.
#[inline(always)]
fn breed(
    arrays: &mut ColonyArrays,
    home: usize,
    colour: SpeciesId,
    table: &TraitTable,
    tallies: &mut ColonyTallies,
    dice: &mut Dice,
) {
    let traits = &table[usize::from(colour.0)];
    for _ in 0..traits.children {
        let Some(direction) = arrays.board.around(home).matching(ONE | TWO, 0).pick(dice) else { return };
        let inborn = traits.inborn.map(|make| make(SpeciesId((colour.0 + 1 + dice.below(4) as u8) % 5)));
        arrays.push(PackedOrganism {
            serial: tallies.next_serial,
            square: arrays.board.neighbour(home, direction) as u32,
            energy: traits.energy,
            age: 0,
            colour,
            inborn: inborn.unwrap_or(InbornTrait::None),
            health: Health::Well,
        });
        tallies.next_serial += 1;
        tallies[colour].born += 1;
        tallies[colour].died_out = false;
    }
}

/// Rule 26.
fn spread_epidemic(
    ColonyArrays { organisms, board, .. }: &mut ColonyArrays,
    target: EpidemicTarget,
    settings: &ColonySettings,
    dice: &mut Dice,
    journal: &mut Journal,
) {
    let Some(first) = dice.pick(organisms) else { return };
    let centre = board.position(first.square as usize);
    let reach = if settings.radius == 0 { i64::MAX } else { i64::from(settings.radius).pow(2) };
    let is_alike = |organism: &PackedOrganism| match target {
        EpidemicTarget::Colour => organism.colour == first.colour,
        EpidemicTarget::Age => organism.age == first.age,
    };
    for organism in organisms.iter_mut().filter(|organism| is_alike(organism)) {
        let at = board.position(organism.square as usize);
        if (at.x - centre.x).pow(2) + (at.y - centre.y).pow(2) <= reach && dice.happens(settings.lethality) {
            organism.health = Health::Infected;
            journal.mark(Happening::Infected, at);
        }
    }
}

/// Rules 14, 15 and 19. The first `adults` organisms age, and the list closes up over the dead.
fn age_and_die(
    ColonyArrays { organisms, board, alive, .. }: &mut ColonyArrays,
    adults: usize,
    table: &TraitTable,
    tallies: &mut ColonyTallies,
    dice: &mut Dice,
    journal: &mut Journal,
) {
    let (all, mut kept) = (&mut organisms[..], 0);
    for index in 0..all.len() {
        let PackedOrganism { energy, age, colour, health, .. } = all[index];
        let (age, traits) = (age.saturating_add(u32::from(index < adults)), &table[usize::from(colour.0)]);
        all[kept] = all[index];
        let organism = &mut all[kept];
        organism.age = age;
        if (energy == 0) | (age >= traits.lifespan) | (health == Health::Infected) {
            let cause = match energy {
                0 => ColonyDeath::Fight,
                _ if age >= traits.lifespan => ColonyDeath::OldAge,
                _ => ColonyDeath::Epidemic,
            };
            tallies[colour].deaths[cause as usize] += 1;
            let square = organism.square as usize;
            board.set_food(square, board.details[square].food.saturating_add(dice.below(3) as u32));
            board.leave(organism);
            if !dice.happens(traits.revival) {
                alive[usize::from(colour.0)] -= 1;
                tallies[colour].died_out = alive[usize::from(colour.0)] == 0;
                if journal.followed() == Some(Serial(organism.serial)) {
                    journal.died(Serial(organism.serial), board.position(square), cause);
                }
                continue;
            }
            (organism.energy, organism.health) = (traits.energy, Health::Well);
            board.enter(organism);
            tallies[colour].revivals += 1;
        }
        kept += 1;
    }
    organisms.truncate(kept);
}

/// Rule 27.
fn regrow_food(board: &mut PackedBoard, settings: &ColonySettings, dice: &mut Dice) {
    if settings.regrow == Chance::NEVER {
        return;
    }
    Area::from(settings.size).squares().for_each(|at| {
        let square = board.square(at);
        if board.summaries[square] & HAS_FOOD == 0 && dice.happens(settings.regrow) {
            board.set_food(square, 1);
        }
    });
}
