//! Wa-Tor's default rules on one plain array, a turn at a time.

use crate::dice::Dice;

const EMPTY: u8 = 0;
const TUNA: u8 = 1;
const SHARK: u8 = 2;

#[derive(Clone, Copy, Default)]
struct Square {
    holds: u8,
    energy: u8,
    gestation: u8,
    age: u32,
}

/// By what a square holds.
const NEWBORN: [Square; 3] = [
    Square { holds: EMPTY, energy: 0, gestation: 0, age: 0 },
    Square { holds: TUNA, energy: 0, gestation: 2, age: 0 },
    Square { holds: SHARK, energy: 3, gestation: 5, age: 0 },
];

pub struct Sea {
    side: usize,
    squares: Vec<Square>,
    dice: Dice,
}

impl Sea {
    pub fn new(side: usize, seed: u64) -> Self {
        let (area, mut dice) = (side * side, Dice::new(seed));
        let (mut squares, mut open_water) = (vec![Square::default(); area], (0..area).collect());
        for (species, count) in [(TUNA, area * 3 / 10), (SHARK, area / 10)] {
            (0..count).for_each(|_| squares[dice.draw(&mut open_water)] = NEWBORN[usize::from(species)]);
        }
        Self { side, squares, dice }
    }

    pub fn census(&self) -> Vec<u64> {
        let count = |species| self.squares.iter().filter(|square| square.holds == species).count() as u64;
        vec![count(TUNA), count(SHARK)]
    }

    pub fn tick(&mut self) {
        let Self { side, ref mut squares, ref mut dice } = *self;
        let area = side * side;
        for _ in 0..area {
            let [y, x, die] = dice.several([side, side, 12]);
            let from = y * side + x;
            let mut fish = squares[from];
            if fish.holds == EMPTY {
                continue;
            }
            let neighbours = [
                if y == 0 { from + area - side } else { from - side },
                if y + 1 == side { x } else { from + side },
                if x + 1 == side { from - x } else { from + 1 },
                if x == 0 { from + side - 1 } else { from - 1 },
            ];
            let choose = |wanted: u8| {
                let (mut found, mut count) = ([0; 4], 0);
                for neighbour in neighbours {
                    found[count & 3] = neighbour;
                    count += usize::from(squares[neighbour].holds == wanted);
                }
                (count > 0).then(|| found[(die * count / 12) & 3])
            };
            let newborn = NEWBORN[usize::from(fish.holds)];
            let mut prey = None;
            if fish.holds == SHARK {
                fish.energy -= 1;
                if fish.energy == 0 {
                    squares[from].holds = EMPTY;
                    continue;
                }
                prey = choose(TUNA);
                fish.energy = if prey.is_some() { newborn.energy } else { fish.energy };
            }
            let to = prey.or_else(|| choose(EMPTY)).unwrap_or(from);
            let due = fish.gestation == 1;
            fish.gestation = if due { newborn.gestation } else { fish.gestation - 1 };
            fish.age += 1;
            squares[from] = if due { newborn } else { NEWBORN[usize::from(EMPTY)] };
            squares[to] = fish;
        }
    }
}
