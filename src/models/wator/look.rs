//! Drawing the sea, and inspecting and finding its fish.

use bevy_ecs::prelude::*;

use super::{
    batch::Batch,
    fish::{Fish, Species},
    rules::Rules,
    sea::Sea,
};
use crate::sim::{Card, Creature, Frame, Position, Seat, Serial, Texel, grouped, level};

/// The sea as it stands, which may be between two stages.
pub struct Lookout<'w> {
    world: &'w World,
    sea: &'w Sea,
    batch: &'w Batch,
    rules: &'w Rules,
}

impl<'w> Lookout<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, sea: world.resource(), batch: world.resource(), rules: world.resource() }
    }

    pub fn draw(&self, frame: &mut Frame) {
        frame.sample(|at, creatures| {
            let Some(fish) = self.sea.fish_at(at) else { return Texel::default() };
            let Some(creatures) = creatures else { return self.creature(fish, at, Seat::Alone).into() };
            match self.caught_at(at) {
                None => creatures.push(self.creature(fish, at, Seat::Alone)),
                Some(tuna) => creatures
                    .extend([self.creature(tuna, at, Seat::First), self.creature(fish, at, Seat::Second)]),
            }
            Texel::default()
        });
    }

    pub fn inspect(&self, at: Position) -> Vec<Card> {
        self.sea.fish_at(at).into_iter().chain(self.caught_at(at)).map(|fish| self.card(fish)).collect()
    }

    pub fn find(&self, wanted: Serial) -> Option<Position> {
        let mut fish = self.world.try_query::<(Entity, &Serial, &Position)>()?;
        let (entity, _, &at) = fish.iter(self.world).find(|&(_, &serial, _)| serial == wanted)?;
        // A spare entity still bears the serial of the fish that died.
        [self.sea.fish_at(at), self.caught_at(at)].contains(&Some(entity)).then_some(at)
    }

    /// Between Move and Feed, the tuna under a shark.
    fn caught_at(&self, at: Position) -> Option<Entity> {
        self.batch.catches.iter().find(|catch| catch.at == at).map(|catch| catch.tuna)
    }

    fn creature(&self, entity: Entity, at: Position, seat: Seat) -> Creature {
        let fish = Fish::of(self.world, entity);
        Creature {
            serial: fish.serial,
            at: at.into(),
            species: fish.species as u8,
            vigour: fish.energy.map_or(u8::MAX, |energy| level(energy.0, self.rules.shark_energy.0)),
            // A fish is full-grown when it can first have young.
            maturity: level(fish.age.0, self.rules.gestation(fish.species).0),
            seat,
        }
    }

    fn card(&self, entity: Entity) -> Card {
        let fish = Fish::of(self.world, entity);
        let turns = |count: u32| format!("{} turn{}", grouped(count), if count == 1 { "" } else { "s" });
        let energy = fish.energy.map(|energy| format!("{} of {}", energy.0, self.rules.shark_energy.0));
        let title = match fish.species {
            Species::Tuna => "Tuna",
            Species::Shark => "Shark",
        };
        let facts = [("Age", turns(fish.age.0)), ("Gestation", format!("{} left", turns(fish.gestation.0)))];
        Card {
            title: title.to_owned(),
            species: Some(fish.species as u8),
            serial: Some(fish.serial),
            facts: energy.map(|energy| ("Energy", energy)).into_iter().chain(facts).collect(),
        }
    }
}
