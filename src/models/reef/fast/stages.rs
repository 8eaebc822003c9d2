//! One tick on the arrays.
//!
//! The animals are shuffled where they lie, so each stage reads them straight through and can ask for
//! their squares ahead of time.

use bevy_ecs::prelude::*;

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
    sim::{Chance, Dice, SpeciesId, memory::prefetch},
};

/// The set of kinds that holds only that of an empty square.
const VACANT: u32 = 1;
/// How many animals ahead a square is asked for.
const AHEAD: usize = 12;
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
    torus: Torus,
    squares: &'a mut [Tenant],
    gene_counts: &'a mut [GeneCounts],
    tallies: &'a mut ReefTallies,
    habits: [Habits; OWN_SPECIES],
    /// The shades of the west and the east, and the first column of the east.
    waters: ([u8; 2], u16),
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
    let mut stages = Stages::<LARGE> {
        torus: arrays.torus,
        squares: &mut arrays.squares,
        gene_counts: &mut arrays.gene_counts,
        tallies: &mut tallies,
        habits: std::array::from_fn(|id| Habits::of(&settings.species[id % settings.species.len()])),
        waters: (
            [settings.water, settings.water_east.unwrap_or(settings.water)],
            (settings.size.width / 2) as u16,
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
    if stages.habits.iter().any(|habits| habits.prey != 0) {
        stages.fight(animals, dice);
    }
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
            Some(later) if with_neighbours => self.torus.prefetch_around(self.squares, later.spot),
            Some(later) => prefetch(self.squares, self.torus.index(later.spot)),
            None => {}
        }
    }

    /// Feeding throws no dice and moves nobody, so each animal can feed as soon as it has moved.
    #[inline(never)]
    fn move_and_feed(&mut self, animals: &mut [PackedAnimal], plankton: &mut [u64], dice: &mut Dice) {
        let (torus, mut meals) = (self.torus, [0; OWN_SPECIES]);
        for place in 0..animals.len() {
            self.look_ahead(animals, place, true);
            let animal = &mut animals[place];
            let mut square = torus.index(animal.spot);
            let tenant = self.squares[square];
            if dice.below(100) < tenant.genes[0].into()
                && let Some(to) = torus.pick(self.squares, torus.around(animal.spot), VACANT, dice)
            {
                self.squares[square] = Tenant::default();
                (animal.spot, square) = (to, torus.index(to));
                self.squares[square] = tenant;
            }
            let (habits, word) = (&self.habits[tenant.species()], &mut plankton[square / 64]);
            let eaten = *word >> (square % 64) & habits.grazes;
            *word ^= eaten << (square % 64);
            animal.energy = animal.energy.saturating_add(eaten as u32 * habits.meal);
            meals[tenant.species()] += eaten;
        }
        for (tally, meals) in self.tallies.by_species.iter_mut().zip(meals) {
            tally.meals[ON_PLANKTON] += meals;
        }
    }

    /// A bit for each of the 64 animals from `first` that has prey. A branch on that would often be mispredicted.
    #[inline(always)]
    fn hunters(&self, animals: &[PackedAnimal], first: usize) -> u64 {
        (first..animals.len().min(first + 64)).fold(0, |hunters, place| {
            self.look_ahead(animals, place, true);
            let species = self.squares[self.torus.index(animals[place].spot)].species();
            hunters | u64::from(self.habits[species].prey != 0) << (place - first)
        })
    }

    #[inline(never)]
    fn fight(&mut self, animals: &mut [PackedAnimal], dice: &mut Dice) {
        let (torus, (waters, east)) = (self.torus, self.waters);
        let (mut first, mut hunters) = (0, 0);
        while hunters != 0 || first < animals.len() {
            if hunters == 0 {
                (hunters, first) = (self.hunters(animals, first), first + 64);
                continue;
            }
            let animal = &mut animals[first - 64 + hunters.trailing_zeros() as usize];
            hunters &= hunters - 1;
            let square = torus.index(animal.spot);
            let hunter = self.squares[square];
            let habits = &self.habits[hunter.species()];
            if hunter.kind >= CAUGHT {
                continue;
            }
            // On a torus one square wide it is its own neighbour, so it looks caught while it picks.
            self.squares[square].kind |= CAUGHT;
            let picked = torus.pick(self.squares, torus.around(animal.spot), habits.prey, dice);
            self.squares[square].kind = hunter.kind;
            let Some(spot) = picked else { continue };

            let prey = &mut self.squares[torus.index(spot)];
            let (speed, [prey_speed, prey_shade]) = (usize::from(hunter.genes[0]), prey.genes);
            let contrast = prey_shade.abs_diff(waters[usize::from(spot[0] >= east)]);
            if dice.below(100) < 30 + usize::from(contrast)
                && dice.below(speed + usize::from(prey_speed)) < speed
            {
                prey.kind |= CAUGHT;
                animal.energy = animal.energy.saturating_add(habits.meal);
                self.tallies.by_species[hunter.species()].meals[prey.species()] += 1;
            }
        }
    }

    #[inline(never)]
    fn breed(&mut self, animals: &mut Vec<PackedAnimal>, dice: &mut Dice) {
        let torus = self.torus;
        for place in 0..animals.len() {
            self.look_ahead(animals, place, false);
            let parent = &mut animals[place];
            let tenant = self.squares[torus.index(parent.spot)];
            let Habits { breeds_at, mutation, .. } = self.habits[tenant.species()];
            if parent.energy < breeds_at || tenant.kind >= CAUGHT {
                continue;
            }
            let Some(spot) = torus.pick(self.squares, torus.around(parent.spot), VACANT, dice) else {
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
                spot,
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
            self.squares[torus.index(spot)] = Tenant { genes, ..tenant };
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
            let square = self.torus.index(animal.spot);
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
            self.squares[square] = Tenant::default();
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
