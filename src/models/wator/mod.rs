//! Wa-Tor: tuna and sharks on a torus. [`stages`] is the rulebook, and [`dealer`] explains how rules for
//! one fish at a time run in stages.

mod about;
mod batch;
mod claims;
mod columns;
mod commentary;
mod compass;
mod cycle;
mod dealer;
mod fish;
mod look;
mod report;
mod rules;
mod save;
mod sea;
mod stages;
#[cfg(test)]
mod tests;

use bevy_ecs::prelude::*;

use self::{
    batch::Batch,
    dealer::Dealer,
    fish::Species,
    look::Lookout,
    rules::Rules,
    sea::{Ledger, Sea},
};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::Cells,
    sim::{
        About, Card, Census, Dice, Edit, Frame, Habitat, Model, ModelError, Position, Record, Report, Serial,
        SettingError, Settings, Settled, Stage, Systems, Urn, positions, share,
    },
};

/// The predator-and-prey sea.
pub struct WaTor;

/// Makes an empty world an empty sea.
fn flood(world: &mut World, settings: &Settings, ledger: Ledger) {
    let size = settings.habitat_size();
    world.insert_resource(Rules::new(settings));
    world.insert_resource(Sea::new(size, ledger));
    world.init_resource::<Dealer>();
    world.init_resource::<Batch>();
}

impl Model for WaTor {
    fn about(&self) -> &'static About {
        &about::ABOUT
    }

    fn systems(&self, stage: Stage) -> Option<Systems> {
        Some(stages::systems(stage))
    }

    fn check(&self, settings: &Settings) -> Result<(), SettingError> {
        rules::check(settings)
    }

    fn hint(&self, settings: &Settings) -> Option<String> {
        rules::hint(settings)
    }

    fn found(&self, world: &mut World, settings: &Settings, _: &Cells) -> Result<(), ModelError> {
        flood(world, settings, Ledger::default());
        self.populate(world, self.board(world));
        Ok(())
    }

    fn snapshot(&self, world: &World) -> Vec<u8> {
        save::snapshot(world)
    }

    fn restore(&self, world: &mut World, settings: &Settings, snapshot: &[u8]) -> Result<(), ModelError> {
        save::restore(world, settings, snapshot)
    }

    fn edit(&self, world: &mut World, edit: &Edit) -> Result<(), ModelError> {
        self.apply(world, edit)
    }

    fn census(&self, world: &World) -> Census {
        Species::ALL.map(|species| world.resource::<Sea>().alive(species).into()).into()
    }

    fn settled(&self, world: &mut World) -> Option<Settled> {
        match Species::ALL.map(|species| world.resource::<Sea>().alive(species)) {
            [0, 0] => Some(Settled::Dead),
            [0, _] => Some(Settled::Gone("tuna")),
            [_, 0] => Some(Settled::Gone("sharks")),
            _ => None,
        }
    }

    fn board(&self, world: &World) -> Rect {
        world.resource::<Sea>().size().into()
    }

    fn draw(&self, world: &World, frame: &mut Frame) {
        Lookout::new(world).draw(frame);
    }

    fn inspect(&self, world: &World, at: Point) -> Vec<Card> {
        Position::of(at).map(|at| Lookout::new(world).inspect(at)).unwrap_or_default()
    }

    fn find(&self, world: &World, serial: Serial) -> Option<Point> {
        Lookout::new(world).find(serial).map(Point::from)
    }

    fn report(&self, world: &World, record: &Record) -> Report {
        report::report(world.resource(), record)
    }
}

impl Habitat for WaTor {
    fn add(&self, world: &mut World, species: u8, at: Position) {
        fish::add(world, Species::ALL[usize::from(species)], at);
    }

    fn remove(&self, world: &mut World, species: Option<u8>, at: Position) {
        let mut sea = world.resource_mut::<Sea>();
        if species.is_none() || species == sea.species_at(at).map(|found| found as u8) {
            sea.remove(at);
        }
    }

    /// Rule 2: fish start on distinct random squares.
    fn populate(&self, world: &mut World, rect: Rect) {
        let (rules, size) = (*world.resource::<Rules>(), world.resource::<Sea>().size());
        let mut open_water: Urn = positions(rect).collect();
        for species in Species::ALL {
            for _ in 0..share(rules.founders(species), rect, size) {
                if let Some(at) = open_water.draw(&mut world.resource_mut::<Dice>()) {
                    fish::add(world, species, at);
                }
            }
        }
    }
}
