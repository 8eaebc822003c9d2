//! The reef's food chain on plain arrays, with evolving tuna and no ages, ancestry or tallies.

use crate::dice::Dice;

const EMPTY: u8 = 0;
const TUNA: u8 = 1;
const SHARK: u8 = 2;
/// Added to the kind of one that is caught.
const CAUGHT: u8 = 4;

/// By kind.
const MEAL: [u32; 3] = [0, 400, 1000];
const UPKEEP: [u32; 3] = [0, 30, 10];
const BREEDS_AT: [u32; 3] = [0, 1200, 3000];
const WATER: u8 = 30;
const REGROW: f64 = 0.08;

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Square {
    kind: u8,
    speed: u8,
    shade: u8,
}

#[derive(Clone, Copy)]
struct Animal {
    at: [u16; 2],
    energy: u32,
}

pub struct Reef {
    side: u16,
    is_evolving: bool,
    squares: Vec<Square>,
    plankton: Vec<u64>,
    animals: Vec<Animal>,
    dice: Dice,
}

impl Reef {
    /// Tuna start on 15% of the squares, and sharks on 3%.
    pub fn new(side: usize, is_evolving: bool, seed: u64) -> Self {
        let (area, dice, animals) = (side * side, Dice::new(seed), Vec::new());
        let (squares, plankton) = (vec![Square::default(); area], vec![0; area.div_ceil(64)]);
        let mut reef = Self { side: side as u16, is_evolving, squares, plankton, animals, dice };
        reef.regrow(0.5);
        for (kind, count) in [(TUNA, area * 15 / 100), (SHARK, area * 3 / 100)] {
            let spread = if is_evolving && kind == TUNA { 30 } else { 0 };
            for _ in 0..count {
                let at = loop {
                    let at = [(); 2].map(|()| reef.dice.below(side) as u16);
                    if reef.square(at).kind == EMPTY {
                        break at;
                    }
                };
                let energy = 1 + reef.dice.below(BREEDS_AT[usize::from(kind)] as usize) as u32;
                let [speed, shade] = [50, 70].map(|gene| gene - spread + reef.dice.below(2 * spread + 1));
                *reef.square(at) = Square { kind, speed: speed as u8, shade: shade as u8 };
                reef.animals.push(Animal { at, energy });
            }
        }
        reef
    }

    pub fn census(&self) -> Vec<u64> {
        let count = |kind| self.squares.iter().filter(|square| square.kind == kind).count() as u64;
        vec![count(TUNA), count(SHARK), self.plankton.iter().map(|word| u64::from(word.count_ones())).sum()]
    }

    pub fn tick(&mut self) {
        let mut animals = std::mem::take(&mut self.animals);
        let acting = animals.len();
        (1..acting).rev().for_each(|last| animals.swap(last, self.dice.below(last + 1)));
        animals.iter_mut().for_each(|animal| self.move_and_feed(animal));
        animals.iter_mut().for_each(|animal| self.fight(animal));
        for parent in 0..acting {
            if let Some(child) = self.breed(&mut animals[parent]) {
                animals.push(child);
            }
        }
        let mut kept = 0;
        for place in 0..acting {
            let Animal { at, energy } = animals[place];
            let square = self.square(at);
            let cost = UPKEEP[usize::from(square.kind & 3)] + u32::from(square.speed);
            if square.kind < CAUGHT && energy > cost {
                animals[kept] = Animal { at, energy: energy - cost };
                kept += 1;
            } else {
                square.kind = EMPTY;
            }
        }
        animals.drain(kept..acting);
        self.animals = animals;
        self.regrow(REGROW);
    }

    fn move_and_feed(&mut self, animal: &mut Animal) {
        let own = *self.square(animal.at);
        if self.dice.below(100) < own.speed.into()
            && let Some(to) = self.neighbour(animal.at, EMPTY)
        {
            self.square(animal.at).kind = EMPTY;
            (animal.at, *self.square(to)) = (to, own);
        }
        let index = self.index(animal.at);
        let eaten = self.plankton[index / 64] >> (index % 64) & u64::from(own.kind == TUNA);
        self.plankton[index / 64] ^= eaten << (index % 64);
        animal.energy += eaten as u32 * MEAL[usize::from(TUNA)];
    }

    fn fight(&mut self, animal: &mut Animal) {
        let Square { kind: SHARK, speed, .. } = *self.square(animal.at) else { return };
        let Some(at) = self.neighbour(animal.at, TUNA) else { return };
        let prey = *self.square(at);
        if self.dice.below(100) < usize::from(30 + prey.shade.abs_diff(WATER))
            && self.dice.below(usize::from(speed + prey.speed)) < speed.into()
        {
            self.square(at).kind += CAUGHT;
            animal.energy += MEAL[usize::from(SHARK)];
        }
    }

    fn breed(&mut self, parent: &mut Animal) -> Option<Animal> {
        let mut own = *self.square(parent.at);
        if own.kind >= CAUGHT || parent.energy < BREEDS_AT[usize::from(own.kind)] {
            return None;
        }
        let at = self.neighbour(parent.at, EMPTY)?;
        if self.is_evolving && own.kind == TUNA {
            for (gene, least) in [(&mut own.speed, 1), (&mut own.shade, 0)] {
                if self.dice.below(2) == 0 {
                    *gene = (*gene + self.dice.below(21) as u8).saturating_sub(10).clamp(least, 100);
                }
            }
        }
        *self.square(at) = own;
        let energy = parent.energy / 2;
        parent.energy -= energy;
        Some(Animal { at, energy })
    }

    fn regrow(&mut self, chance: f64) {
        self.plankton.iter_mut().for_each(|word| *word |= self.dice.sixty_four(chance));
        let spare_bits = self.plankton.len() * 64 - self.squares.len();
        *self.plankton.last_mut().unwrap() &= u64::MAX >> spare_bits;
    }

    #[inline]
    fn neighbour(&mut self, [x, y]: [u16; 2], kind: u8) -> Option<[u16; 2]> {
        let before = |along: u16| if along == 0 { self.side - 1 } else { along - 1 };
        let after = |along: u16| if along + 1 == self.side { 0 } else { along + 1 };
        let (mut found, mut count) = ([[0; 2]; 4], 0);
        for at in [[x, before(y)], [after(x), y], [x, after(y)], [before(x), y]] {
            found[count & 3] = at;
            count += usize::from(self.squares[self.index(at)].kind == kind);
        }
        (count > 0).then(|| found[self.dice.below(count) & 3])
    }

    fn index(&self, [x, y]: [u16; 2]) -> usize {
        usize::from(y) * usize::from(self.side) + usize::from(x)
    }

    fn square(&mut self, at: [u16; 2]) -> &mut Square {
        let index = self.index(at);
        &mut self.squares[index]
    }
}
