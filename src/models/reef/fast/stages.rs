//! One tick on the arrays.
//!
//! The animals are shuffled where they lie, so each stage reads them straight through and can ask for
//! their squares ahead of time.

use std::hint::select_unpredictable;

use bevy_ecs::prelude::*;
use fixedbitset::FixedBitSet;

use super::{
    arrays::{PackedAnimal, ReefArrays},
    grid::{CAUGHT, Tenant, Torus},
};
use crate::{
    limits::OWN_SPECIES,
    models::reef::{
        components::{ON_PLANKTON, Plankton, ReefTallies},
        events::ReefDeath,
        genes::GeneCounts,
        settings::{ReefSettings, SpeciesSettings},
    },
    sim::{Chance, Dice, SpeciesId, memory::prefetch, side_choice::FACES},
};

/// The set of kinds that holds only that of an empty square.
const VACANT: u32 = 1;
/// How many animals ahead a square is asked for.
const AHEAD: usize = 12;
/// The animals whose bits share a word of a set.
const WORD: usize = usize::BITS as usize;
/// A board of up to so many squares stays in the cache by itself.
const CACHED_SQUARES: usize = 1 << 16;

/// A species' settings, as the stages want them.
#[derive(Clone, Copy)]
struct Habits {
    /// 1 if it eats plankton.
    grazes: u64,
    /// A bit for each kind that it eats.
    prey: u32,
    meal: u32,
    upkeep: u32,
    breeds_at: u32,
    /// The greatest age that it survives.
    last_age: u32,
    mutation: Chance,
    fishing: Chance,
}

impl Habits {
    fn of(species: &SpeciesSettings) -> Self {
        Self {
            grazes: species.eats.plankton.into(),
            prey: species.eats.prey.iter().map(|prey| 2 << prey.0).sum(),
            meal: species.meal,
            upkeep: species.upkeep,
            breeds_at: species.breeds_at,
            last_age: species.lifespan.wrapping_sub(1),
            mutation: species.mutation,
            fishing: species.fishing,
        }
    }
}

/// All that the stages work on. A `LARGE` board asks for its squares ahead.
struct Stages<'a, const LARGE: bool> {
    torus: &'a Torus,
    squares: &'a mut [Tenant],
    hunters: &'a mut FixedBitSet,
    breeders: &'a mut FixedBitSet,
    gene_counts: &'a mut [GeneCounts],
    tallies: &'a mut ReefTallies,
    habits: [Habits; OWN_SPECIES],
    /// The shades of the west and the east, and the first column of the east.
    waters: ([u8; 2], i64),
}

pub fn tick(world: &mut World) {
    let is_large = world.resource::<ReefArrays>().squares.len() > CACHED_SQUARES;
    let outcome =
        if is_large { world.run_system_cached(run::<true>) } else { world.run_system_cached(run::<false>) };
    outcome.expect("a reef on arrays has all that a tick needs");
}

fn run<const LARGE: bool>(
    settings: Res<ReefSettings>,
    arrays: ResMut<ReefArrays>,
    mut plankton: ResMut<Plankton>,
    mut tallies: ResMut<ReefTallies>,
    mut dice: ResMut<Dice>,
) {
    let arrays = arrays.into_inner();
    arrays.drop_index();
    let mut habits = [Habits::of(&settings.species[0]); OWN_SPECIES];
    habits
        .iter_mut()
        .zip(settings.species.iter())
        .for_each(|(habits, species)| *habits = Habits::of(species));
    let mut stages = Stages::<LARGE> {
        torus: &arrays.torus,
        hunters: &mut arrays.hunters,
        breeders: &mut arrays.breeders,
        squares: &mut arrays.squares,
        gene_counts: &mut arrays.gene_counts,
        tallies: &mut tallies,
        habits,
        waters: (
            [settings.water, settings.water_east.unwrap_or(settings.water)],
            (settings.size.width / 2).into(),
        ),
    };
    let (animals, dice) = (&mut arrays.animals, &mut *dice);
    let acting = animals.len();
    if LARGE {
        shuffle_ahead(animals, dice);
    } else {
        dice.shuffle(animals);
    }
    stages.move_and_feed(animals, &mut plankton.words, dice);
    stages.fight(animals, dice);
    stages.breed(animals, dice);
    stages.die(animals, acting, dice);
    regrow(&mut plankton.words, settings.size.area(), settings.regrow, dice);
}

/// `Dice::shuffle`, with a second set of dice that runs ahead and asks for the animals to be swapped.
fn shuffle_ahead(animals: &mut [PackedAnimal], dice: &mut Dice) {
    let mut scout = dice.clone();
    (0..AHEAD).for_each(|_| _ = scout.word());
    for last in (1..animals.len()).rev() {
        prefetch(animals, scout.below((last + 1).saturating_sub(AHEAD)));
        animals.swap(last, dice.below(last + 1));
    }
}

impl<const LARGE: bool> Stages<'_, LARGE> {
    #[inline]
    fn look_ahead(&self, animals: &[PackedAnimal], place: usize, with_neighbours: bool) {
        match animals.get(place + AHEAD).filter(|_| LARGE) {
            Some(later) if with_neighbours => self.torus.prefetch_around(self.squares, later.square as usize),
            Some(later) => prefetch(self.squares, later.square as usize),
            None => {}
        }
    }

    /// Feeding throws no dice and moves nobody, so each animal can feed as soon as it has moved. Whether it moves,
    /// has prey or can breed can't be predicted, so none is a branch.
    #[inline(never)]
    fn move_and_feed(&mut self, animals: &mut [PackedAnimal], plankton: &mut [u64], dice: &mut Dice) {
        let (mut meals, mut thrown) = ([0; OWN_SPECIES], dice.clone());
        for set in [&mut *self.hunters, &mut *self.breeders] {
            set.clear();
            set.grow(animals.len());
        }
        for first in (0..animals.len()).step_by(WORD) {
            let (mut hunters, mut breeders) = (0, 0);
            for place in first..animals.len().min(first + WORD) {
                self.look_ahead(animals, place, true);
                let animal = &mut animals[place];
                let (from, squares) = (animal.square as usize, &mut *self.squares);
                let (tenant, open) = (squares[from], self.torus.sides(squares, from, |kind| kind == 0));
                let swims = thrown.below(100) < tenant.genes[0].into();
                let face = select_unpredictable(swims, thrown.below_if(swims & (open != 0), FACES), FACES);
                let square = self.torus.chosen(squares, from, open, face);
                squares[from].kind = 0;
                squares[square].move_in(tenant.kind, tenant.genes);
                animal.square = square as u32;

                let (habits, word) = (&self.habits[tenant.species()], &mut plankton[square / 64]);
                let eaten = *word >> (square % 64) & habits.grazes;
                *word ^= eaten << (square % 64);
                animal.energy = animal.energy.saturating_add(eaten as u32 * habits.meal);
                meals[tenant.species()] += eaten;
                hunters |= usize::from(habits.prey != 0) << (place % WORD);
                breeders |= usize::from(animal.energy >= habits.breeds_at) << (place % WORD);
            }
            self.hunters.as_mut_slice()[first / WORD] = hunters;
            self.breeders.as_mut_slice()[first / WORD] = breeders;
        }
        *dice = thrown;
        for (tally, meals) in self.tallies.by_species.iter_mut().zip(meals) {
            tally.meals[ON_PLANKTON] += meals;
        }
    }

    #[inline(never)]
    fn fight(&mut self, animals: &mut [PackedAnimal], dice: &mut Dice) {
        let (torus, (waters, east)) = (self.torus, self.waters);
        let mut ahead = self.hunters.ones().skip(AHEAD);
        for place in self.hunters.ones() {
            if LARGE && let Some(later) = ahead.next() {
                torus.prefetch_around(self.squares, animals[later].square as usize);
            }
            let animal = &mut animals[place];
            let square = animal.square as usize;
            let hunter = self.squares[square];
            let habits = &self.habits[hunter.species()];
            if hunter.kind >= CAUGHT {
                continue;
            }
            // On a torus one square wide it is its own neighbour, so it looks caught while it picks.
            self.squares[square].kind |= CAUGHT;
            let picked = torus.pick(self.squares, square, habits.prey, dice);
            self.squares[square].kind = hunter.kind;
            let Some(square) = picked else { continue };

            let prey = &mut self.squares[square];
            let (speed, [prey_speed, prey_shade]) = (usize::from(hunter.genes[0]), prey.genes);
            let contrast = prey_shade.abs_diff(waters[usize::from(torus.position(square).x >= east)]);
            if dice.below(100) < 30 + usize::from(contrast)
                && dice.below(speed + usize::from(prey_speed)) < speed
            {
                prey.kind |= CAUGHT;
                animal.energy = animal.energy.saturating_add(habits.meal);
                self.breeders.set(place, animal.energy >= habits.breeds_at);
                self.tallies.by_species[hunter.species()].meals[prey.species()] += 1;
            }
        }
    }

    #[inline(never)]
    fn breed(&mut self, animals: &mut Vec<PackedAnimal>, dice: &mut Dice) {
        let torus = self.torus;
        let mut ahead = self.breeders.ones().skip(AHEAD);
        for place in self.breeders.ones() {
            if LARGE && let Some(later) = ahead.next() {
                torus.prefetch_around(self.squares, animals[later].square as usize);
            }
            let parent = &mut animals[place];
            let tenant = self.squares[parent.square as usize];
            let mutation = self.habits[tenant.species()].mutation;
            if tenant.kind >= CAUGHT {
                continue;
            }
            let Some(square) = torus.pick(self.squares, parent.square as usize, VACANT, dice) else {
                continue;
            };
            let mut genes = tenant.genes;
            for (gene, least) in genes.iter_mut().zip([1, 0]) {
                if dice.happens(mutation) {
                    *gene = (*gene + dice.below(21) as u8).saturating_sub(10).clamp(least, 100);
                }
            }
            let serial = self.tallies.enrol(SpeciesId(tenant.species() as u8)).0;
            let child = PackedAnimal {
                square: square as u32,
                energy: parent.energy / 2,
                age: 0,
                serial_low: serial as u32,
                serial_high: (serial >> 32) as u16,
                parent_genes: tenant.genes,
                generation: parent.generation.saturating_add(1),
                founder: parent.founder,
                parent: parent.serial_low,
            };
            parent.energy -= child.energy;
            self.squares[square].move_in(tenant.kind, genes);
            self.gene_counts[tenant.species()].add(genes);
            animals.push(child);
        }
    }

    /// Only the first `acting` take part: the rest are this tick's children.
    #[inline(never)]
    fn die(&mut self, animals: &mut Vec<PackedAnimal>, acting: usize, dice: &mut Dice) {
        let mut kept = 0;
        for place in 0..acting {
            self.look_ahead(animals, place, false);
            let animal = animals[place];
            let square = animal.square as usize;
            let tenant = self.squares[square];
            let habits = &self.habits[tenant.species()];
            let energy = animal.energy.saturating_sub(habits.upkeep + u32::from(tenant.genes[0]));
            let age = animal.age.saturating_add(1);
            let cause = if tenant.kind >= CAUGHT {
                ReefDeath::Caught
            } else if energy == 0 {
                ReefDeath::Starved
            } else if age > habits.last_age {
                ReefDeath::OldAge
            } else if dice.happens(habits.fishing) {
                ReefDeath::Fished
            } else {
                animals[kept] = PackedAnimal { energy, age, ..animal };
                kept += 1;
                continue;
            };
            self.squares[square].kind = 0;
            self.gene_counts[tenant.species()].subtract(tenant.genes);
            self.tallies.by_species[tenant.species()].deaths[cause as usize] += 1;
        }
        animals.drain(kept..acting);
    }
}

fn regrow(plankton: &mut [u64], squares: u64, chance: Chance, dice: &mut Dice) {
    plankton.iter_mut().for_each(|word| *word |= dice.sixty_four(chance));
    if let Some(last) = plankton.last_mut() {
        *last &= u64::MAX >> (squares.next_multiple_of(64) - squares);
    }
}
