//! The systems against the rules as they are written: one list in birth order, and no index of any kind.

use super::*;
use crate::{
    grid::{Rect, Size},
    models::colony::{
        neighbours::squared_distance,
        organism::Health,
        rules::{Rules, Target},
    },
    sim::{Dice, positions},
};

struct Oracle {
    rules: Rules,
    board: Rect,
    organisms: Vec<(Position, Organism)>,
    food: Vec<u32>,
    ledger: Ledger,
    dice: Dice,
}

impl Oracle {
    fn copy_of(simulation: &mut Simulation) -> Self {
        let Saved { size, ledger, organisms, food } = saved(simulation);
        let organisms = organisms.into_iter().map(|([x, y], it)| (at(x.into(), y.into()), it)).collect();
        let (rules, dice) = (Rules::new(simulation.settings()), simulation.snapshot().unwrap().dice);
        Self { rules, board: size.into(), organisms, food, ledger, dice }
    }

    fn tick(&mut self) {
        let elders = self.organisms.len();
        for index in 0..elders {
            (0..self.rules.steps(self.organisms[index].1.colour)).for_each(|_| self.step(index));
        }
        (0..elders).for_each(|index| self.feed_or_be_hurt(index));
        (0..elders).for_each(|index| self.breed(index));
        if self.dice.happens(self.rules.epidemic) {
            self.infect();
        }
        self.organisms[..elders].iter_mut().for_each(|(_, organism)| organism.age.grow());
        self.die();
        for units in self.food.iter_mut().filter(|units| **units == 0) {
            *units += u32::from(self.dice.happens(self.rules.regrow));
        }
    }

    fn step(&mut self, index: usize) {
        let (from, Organism { colour, energy, .. }) = self.organisms[index];
        if self.has_food(from) || energy.0 <= 1 {
            return;
        }
        let class = |to: Position| match (self.has_food(to), &self.tenants(to)[..]) {
            (true, [other]) if other.colour == colour => Some('a'),
            (true, []) => Some('b'),
            (false, [other]) if other.colour == colour => Some('c'),
            (true, [other]) if other.energy <= energy => Some('d'),
            (_, [other]) if other.energy < energy => Some('e'),
            (_, []) => Some('f'),
            _ => None,
        };
        let mut choices = least(self.neighbours(from).filter(|&to| class(to).is_some()), class);
        if choices.first().is_some_and(|&to| class(to) == Some('f')) {
            let stocked = positions(self.board).filter(|&at| self.has_food(at));
            let nearest = least(stocked, |at| squared_distance(from, at));
            if let Some(target) = self.dice.pick(&nearest) {
                choices = least(choices.into_iter(), |to| squared_distance(to, target));
            }
        }
        if let Some(to) = self.dice.pick(&choices) {
            self.organisms[index].0 = to;
            self.organisms[index].1.energy.0 -= 1;
        }
    }

    fn feed_or_be_hurt(&mut self, index: usize) {
        let (at, Organism { colour, birthright, .. }) = self.organisms[index];
        match self.partner(index) {
            None if self.has_food(at) => {
                let offset = self.offset(at);
                self.food[offset] -= 1;
                self.organisms[index].1.energy.0 += 2;
            }
            Some(rival) if rival.colour != colour && birthright != Birthright::Immunity(rival.colour) => {
                self.organisms[index].1.energy.lose(self.rules.damage(rival.colour));
            }
            _ => {}
        }
    }

    fn breed(&mut self, index: usize) {
        let (home, elder) = self.organisms[index];
        let Some(younger) = self.partner(index).filter(|partner| partner.serial > elder.serial) else {
            return;
        };
        let fools = |blue: Organism, other: Organism| blue.birthright == Birthright::Disguise(other.colour);
        let (colour, litter) = match elder.colour {
            colour if colour == younger.colour => (colour, self.rules.litter(colour)),
            _ => (Colour::Blue, u32::from(fools(elder, younger) || fools(younger, elder))),
        };
        for _ in 0..litter {
            let vacant: Vec<_> = self.neighbours(home).filter(|&at| self.tenants(at).is_empty()).collect();
            if let Some(at) = self.dice.pick(&vacant) {
                self.organisms
                    .push((at, Organism::newborn(colour, &self.rules, &mut self.ledger, &mut self.dice)));
            }
        }
    }

    fn infect(&mut self) {
        let Some((centre, source)) = self.dice.pick(&self.organisms) else { return };
        for (at, organism) in &mut self.organisms {
            let alike = match self.rules.epidemic_target {
                Target::Colour => organism.colour == source.colour,
                Target::Age => organism.age == source.age,
            };
            let near =
                self.rules.radius == 0 || squared_distance(centre, *at) <= self.rules.radius.pow(2).into();
            if alike && near && self.dice.happens(self.rules.lethality) {
                organism.health = Health::Infected;
            }
        }
    }

    fn die(&mut self) {
        for (at, mut organism) in std::mem::take(&mut self.organisms) {
            let Organism { colour, energy, age, health, .. } = organism;
            if energy.0 == 0 || age.0 >= self.rules.lifespan(colour) || health == Health::Infected {
                let offset = self.offset(at);
                self.food[offset] += self.dice.below(3) as u32;
                if !self.dice.happens(self.rules.revival(colour)) {
                    continue;
                }
                (organism.energy, organism.health) = (self.rules.starting_energy(colour), Health::Well);
            }
            self.organisms.push((at, organism));
        }
    }

    fn neighbours(&self, of: Position) -> impl Iterator<Item = Position> + use<> {
        positions(Rect::at(of.into()).grown(1).intersection(self.board)).filter(move |&at| at != of)
    }

    fn tenants(&self, of: Position) -> Vec<Organism> {
        self.organisms.iter().filter(|(at, _)| *at == of).map(|&(_, organism)| organism).collect()
    }

    fn partner(&self, index: usize) -> Option<Organism> {
        let (at, organism) = self.organisms[index];
        self.tenants(at).into_iter().find(|other| other.serial != organism.serial)
    }

    fn offset(&self, at: Position) -> usize {
        (at.y * self.board.width() as i64 + at.x) as usize
    }

    fn has_food(&self, at: Position) -> bool {
        self.food[self.offset(at)] > 0
    }
}

/// The squares that tie for the least rank.
fn least<R: Ord>(squares: impl Iterator<Item = Position>, rank: impl Fn(Position) -> R) -> Vec<Position> {
    let squares: Vec<Position> = squares.collect();
    let least = squares.iter().map(|&at| rank(at)).min();
    squares.into_iter().filter(|&at| Some(rank(at)) == least).collect()
}

#[test]
fn the_stages_equal_the_plain_rules_under_any_settings() {
    trials::for_cases(128, (any_colony(14), any::<u64>()), |(changes, seed)| {
        let mut simulation = found(&Colony, &changes, seed);
        let mut oracle = Oracle::copy_of(&mut simulation);
        for tick in 1..=16 {
            run(&mut simulation, 1);
            oracle.tick();
            let staged = Oracle::copy_of(&mut simulation);
            assert!(staged.organisms == oracle.organisms, "the organisms part at tick {tick}");
            assert_eq!((&staged.food, &staged.dice), (&oracle.food, &oracle.dice));
        }
    });
}

#[test]
fn the_pyramid_finds_the_food_that_a_scan_finds() {
    let changes = prop::collection::vec((any::<u16>(), any::<u16>(), 0..3u32), 0..60);
    trials::for_cases(128, (1..70u32, 1..70u32, changes), |(width, height, changes)| {
        let size = Size::new(width, height);
        let square = |x: u16, y: u16| at((u32::from(x) % width).into(), (u32::from(y) % height).into());
        let (mut food, mut dice) = (Food::new(size), [Dice::new(1), Dice::new(1)]);
        for (index, &(x, y, units)) in changes.iter().enumerate() {
            food.put(square(x, y), units);
            let (earlier_x, earlier_y, _) = changes[index / 2];
            food.take(square(earlier_x, earlier_y));

            let from = square(y, x);
            let stocked = positions(size.into()).filter(|&at| food.lies_on(at));
            let nearest = least(stocked, |at| squared_distance(from, at));
            assert_eq!(food.nearest(from, &mut dice[0]), dice[1].pick(&nearest));
        }
    });
}
