//! Drawing the colony, and inspecting and finding its organisms.

use bevy_ecs::prelude::*;

use super::{
    about::FOOD,
    food::Food,
    land::Land,
    organism::{Birthright, Health, Organism},
    rules::Rules,
};
use crate::sim::{Card, Creature, Frame, Position, Seat, Serial, Texel, grouped, level};

/// The pile of food whose sprite is full-sized.
const FULL_PILE: u32 = 8;

/// The colony as it stands, which may be between two stages.
pub struct Lookout<'w> {
    world: &'w World,
    land: &'w Land,
    food: &'w Food,
    rules: &'w Rules,
}

impl<'w> Lookout<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, land: world.resource(), food: world.resource(), rules: world.resource() }
    }

    pub fn draw(&self, frame: &mut Frame) {
        frame.sample(|at, creatures| {
            let units = self.food.units(at);
            match (self.organisms(at), creatures) {
                ([Some(elder), _], None) => return self.creature(elder, at, Seat::Alone).into(),
                ([Some(elder), Some(younger)], Some(creatures)) => creatures.extend([
                    self.creature(elder, at, Seat::First),
                    self.creature(younger, at, Seat::Second),
                ]),
                ([Some(only), None], Some(creatures)) => creatures.push(self.creature(only, at, Seat::Alone)),
                ([None, _], Some(creatures)) if units > 0 => creatures.push(pile(at, units)),
                ([None, _], _) => {}
            }
            ground(units)
        });
    }

    pub fn inspect(&self, at: Position) -> Vec<Card> {
        let units = self.food.units(at);
        let food = (units > 0).then(|| Card {
            title: "Food".to_owned(),
            species: Some(FOOD),
            serial: None,
            facts: vec![("Units", grouped(units))],
        });
        self.organisms(at).into_iter().flatten().map(|organism| self.card(organism)).chain(food).collect()
    }

    pub fn find(&self, wanted: Serial) -> Option<Position> {
        let mut organisms = self.world.try_query::<(&Serial, &Position, &Health)>()?;
        let (_, &at, &health) = organisms.iter(self.world).find(|&(&serial, ..)| serial == wanted)?;
        (health != Health::Dead).then_some(at)
    }

    /// Those on a square, elder first.
    fn organisms(&self, at: Position) -> [Option<Organism>; 2] {
        let mut tenants = self.land.tenants(at).map(|(entity, _)| Organism::of(self.world, entity));
        match [tenants.next(), tenants.next()] {
            [Some(first), Some(second)] if second.serial < first.serial => [Some(second), Some(first)],
            in_order => in_order,
        }
    }

    fn creature(&self, organism: Organism, at: Position, seat: Seat) -> Creature {
        Creature {
            serial: organism.serial,
            at: at.into(),
            species: organism.colour as u8,
            // Energy has no ceiling, so a newborn is put half-way up the scale.
            vigour: level(organism.energy.0, 2 * self.rules.energy),
            maturity: level(organism.age.0, self.rules.lifespan(organism.colour)),
            seat,
        }
    }

    fn card(&self, Organism { serial, colour, energy, age, birthright, health }: Organism) -> Card {
        let mut facts = vec![
            ("Energy", grouped(energy.0)),
            ("Age", format!("{} of {}", grouped(age.0), grouped(self.rules.lifespan(colour)))),
        ];
        facts.extend(match birthright {
            Birthright::None => None,
            Birthright::Immunity(other) => Some(("Immune to", other.key().to_owned())),
            Birthright::Disguise(other) => Some(("Disguised as", other.key().to_owned())),
        });
        facts.extend((health == Health::Infected).then(|| ("Health", "infected".to_owned())));
        let title = format!("{} organism", colour.name());
        Card { title, species: Some(colour as u8), serial: Some(serial), facts }
    }
}

/// Food piles up without limit, so its shade deepens with each doubling, and only so far.
fn ground(units: u32) -> Texel {
    units.checked_ilog2().map_or_else(Texel::default, |doublings| Texel {
        species: FOOD,
        strength: 30 + 10 * doublings.min(8) as u8,
        maturity: level(units, FULL_PILE),
    })
}

/// The sprite of the food on a vacant square. Its serial is the square's, and can't be an organism's.
fn pile(at: Position, units: u32) -> Creature {
    Creature {
        serial: Serial(1 << 63 | (at.y as u64) << 32 | at.x as u64),
        at: at.into(),
        species: FOOD,
        vigour: u8::MAX,
        maturity: level(units, FULL_PILE),
        seat: Seat::Alone,
    }
}
