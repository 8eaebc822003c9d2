//! The colony without traits on plain arrays: organisms in birth order, on a board with a border.

use crate::dice::Dice;

const ENERGY: u32 = 3;
const LIFESPAN: u8 = 10;

#[derive(Clone, Copy)]
struct Organism {
    square: u32,
    energy: u32,
    colour: u8,
    age: u8,
}

#[derive(Clone, Copy, Default)]
struct Square {
    /// Indices of organisms. The border's squares count as full.
    tenants: [u32; 2],
    count: u32,
    food: u32,
}

pub struct Colony {
    side: usize,
    squares: Vec<Square>,
    organisms: Vec<Organism>,
    food: u64,
    dice: Dice,
}

impl Colony {
    pub fn new(side: usize, founders: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut vacant: Vec<usize> =
            (1..=side).flat_map(|y| (1..=side).map(move |x| y * (side + 2) + x)).collect();
        let mut squares = vec![Square { count: 2, ..Square::default() }; (side + 2) * (side + 2)];
        vacant.iter().for_each(|&square| squares[square].count = 0);
        let mut colours: Vec<u8> = (0..5).flat_map(|colour| vec![colour; founders]).collect();
        (1..colours.len()).rev().for_each(|last| colours.swap(last, dice.below(last + 1)));
        let mut colony = Self { side, squares, organisms: Vec::new(), food: 0, dice };
        for colour in colours {
            let square = colony.dice.draw(&mut vacant);
            colony.bear(colour, square);
        }
        colony
    }

    pub fn census(&self) -> Vec<u64> {
        let mut census = vec![0, 0, 0, 0, 0, self.food];
        self.organisms.iter().for_each(|organism| census[usize::from(organism.colour)] += 1);
        census
    }

    pub fn tick(&mut self) {
        let elders = self.organisms.len();
        (0..elders).for_each(|index| self.roam(index));
        self.feed_and_fight();
        (0..elders).for_each(|index| self.breed(index));
        self.die(elders);
    }

    #[inline]
    fn roam(&mut self, index: usize) {
        let Organism { square, energy, colour, .. } = self.organisms[index];
        let from = square as usize;
        if energy <= 1 || self.squares[from].food > 0 {
            return;
        }
        let (class, mut choices) = least(self.neighbours(from), |to| {
            let Square { tenants: [tenant, _], count, food } = self.squares[to];
            match count {
                0 if food > 0 => 1,
                0 => 5,
                1 => match self.organisms[tenant as usize] {
                    other if other.colour == colour => 2 * usize::from(food == 0),
                    other if food > 0 && other.energy <= energy => 3,
                    other if other.energy < energy => 4,
                    _ => usize::MAX,
                },
                _ => usize::MAX,
            }
        });
        if class == usize::MAX {
            return;
        }
        if class == 5 && self.food > 0 {
            let (target, stride) = (self.nearest_food(from), self.side + 2);
            let apart = |to: usize| {
                (to % stride).abs_diff(target % stride).pow(2)
                    + (to / stride).abs_diff(target / stride).pow(2)
            };
            (_, choices) = least(choices.0.into_iter().take(choices.1), apart);
        }
        let to = choices.0[self.dice.below(choices.1)];
        self.squares[from].leave(index);
        self.squares[to].enter(index);
        self.organisms[index].square = to as u32;
        self.organisms[index].energy -= 1;
    }

    /// Looks through ever larger rings, until no ring can hold anything nearer.
    fn nearest_food(&mut self, from: usize) -> usize {
        let (side, stride) = (self.side as isize, self.side as isize + 2);
        let (x, y) = (from as isize % stride, from as isize / stride);
        let (mut best, mut ties, mut ring) = (isize::MAX, Vec::new(), 1);
        while ring * ring <= best {
            for south in (-ring).max(1 - y)..=ring.min(side - y) {
                let step = if south.abs() == ring { 1 } else { 2 * ring as usize };
                for east in (-ring..=ring).step_by(step).filter(|east| (1..=side).contains(&(x + east))) {
                    let (square, apart) =
                        (((y + south) * stride + x + east) as usize, east * east + south * south);
                    if self.squares[square].food > 0 && apart <= best {
                        ties.truncate(if apart < best { 0 } else { ties.len() });
                        ties.push(square);
                        best = apart;
                    }
                }
            }
            ring += 1;
        }
        ties.sort_unstable();
        ties[self.dice.below(ties.len())]
    }

    /// The two stages never touch the same square, so one loop does both.
    fn feed_and_fight(&mut self) {
        for index in 0..self.organisms.len() {
            let Organism { square, colour, .. } = self.organisms[index];
            let square = &mut self.squares[square as usize];
            if square.count == 2 {
                let rival = self.organisms[square.partner_of(index)].colour != colour;
                self.organisms[index].energy -= u32::from(rival);
            } else if square.food > 0 {
                square.food -= 1;
                self.food -= 1;
                self.organisms[index].energy += 2;
            }
        }
    }

    #[inline]
    fn breed(&mut self, index: usize) {
        let Organism { square, colour, .. } = self.organisms[index];
        let home = self.squares[square as usize];
        let partner = home.partner_of(index);
        if home.count < 2 || partner < index || self.organisms[partner].colour != colour {
            return;
        }
        let (mut vacant, mut count) = ([0; 8], 0);
        for next in self.neighbours(square as usize) {
            vacant[count & 7] = next;
            count += usize::from(self.squares[next].count == 0);
        }
        if count > 0 {
            let cradle = vacant[self.dice.below(count)];
            self.bear(colour, cradle);
        }
    }

    /// Closes the list up over the dead.
    fn die(&mut self, elders: usize) {
        let mut kept = 0;
        for index in 0..self.organisms.len() {
            let mut organism = self.organisms[index];
            let square = &mut self.squares[organism.square as usize];
            organism.age += u8::from(index < elders);
            if organism.energy == 0 || organism.age >= LIFESPAN {
                let remains = self.dice.below(3) as u32;
                square.leave(index);
                square.food += remains;
                self.food += u64::from(remains);
            } else {
                square.tenants[usize::from(square.tenants[0] != index as u32)] = kept as u32;
                self.organisms[kept] = organism;
                kept += 1;
            }
        }
        self.organisms.truncate(kept);
    }

    #[inline]
    fn bear(&mut self, colour: u8, square: usize) {
        self.squares[square].enter(self.organisms.len());
        self.organisms.push(Organism { square: square as u32, energy: ENERGY, colour, age: 0 });
    }

    #[inline]
    fn neighbours(&self, square: usize) -> [usize; 8] {
        let (north, south) = (square - self.side - 2, square + self.side + 2);
        [north - 1, north, north + 1, square - 1, square + 1, south - 1, south, south + 1]
    }
}

impl Square {
    fn enter(&mut self, index: usize) {
        self.tenants[self.count as usize & 1] = index as u32;
        self.count += 1;
    }

    fn leave(&mut self, index: usize) {
        self.tenants[0] = self.partner_of(index) as u32;
        self.count -= 1;
    }

    fn partner_of(&self, index: usize) -> usize {
        self.tenants[usize::from(self.tenants[0] == index as u32)] as usize
    }
}

/// The least rank among up to eight squares, with the squares that have it and their number.
#[inline]
fn least(
    squares: impl IntoIterator<Item = usize>,
    rank: impl Fn(usize) -> usize,
) -> (usize, ([usize; 8], usize)) {
    let (mut least, mut ties, mut count) = (usize::MAX, [0; 8], 0);
    for square in squares {
        let rank = rank(square);
        count = if rank < least { 0 } else { count };
        least = least.min(rank);
        ties[count & 7] = square;
        count += usize::from(rank == least);
    }
    (least, (ties, count))
}
