//! The colony: organisms of five colours that feed, fight and breed on a walled board.
//! [`stages`] is the rulebook, and [`rules`] has the traits.

mod about;
mod food;
mod founding;
mod land;
mod ledger;
mod look;
mod neighbours;
mod organism;
mod report;
mod rules;
mod save;
mod stages;
#[cfg(test)]
mod tests;

use bevy_ecs::{prelude::*, system::RunSystemOnce};

use self::{
    about::FOOD,
    food::Food,
    land::Land,
    ledger::Ledger,
    look::Lookout,
    organism::Colour,
    rules::{Rules, Target},
    stages::Nursery,
};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::Cells,
    sim::{
        About, Card, Census, Count, Edit, Frame, Habitat, Model, ModelError, Position, Record, Report,
        Serial, SettingError, Settings, Settled, Stage, Systems,
    },
};

/// The five-coloured colony.
pub struct Colony;

/// Makes an empty world a bare board.
fn clear_land(world: &mut World, settings: &Settings, ledger: Ledger) {
    let size = settings.habitat_size();
    world.insert_resource(Rules::new(settings));
    world.insert_resource(Land::new(size));
    world.insert_resource(Food::new(size));
    world.insert_resource(ledger);
    world.init_resource::<Nursery>();
}

impl Model for Colony {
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
        clear_land(world, settings, Ledger::default());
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
        let alive = Colour::ALL.map(|colour| world.resource::<Land>().alive(colour));
        alive.into_iter().chain([world.resource::<Food>().total()]).map(Count::from).collect()
    }

    fn settled(&self, world: &mut World) -> Option<Settled> {
        if world.resource::<Land>().population() == 0 {
            return Some(Settled::Dead);
        }
        let ledger = world.resource::<Ledger>();
        Colour::ALL.into_iter().find(|&colour| ledger[colour].died_out).map(Colour::key).map(Settled::Gone)
    }

    fn board(&self, world: &World) -> Rect {
        world.resource::<Land>().size().into()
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

    fn report(&self, world: &World, _: &Record) -> Report {
        report::report(world)
    }
}

impl Habitat for Colony {
    fn add(&self, world: &mut World, species: u8, at: Position) {
        match species {
            FOOD => world.resource_mut::<Food>().add(at, 1),
            colour => organism::add(world, Colour::ALL[usize::from(colour)], at),
        }
    }

    fn remove(&self, world: &mut World, species: Option<u8>, at: Position) {
        if species != Some(FOOD) {
            organism::remove(world, species.map(|colour| Colour::ALL[usize::from(colour)]), at);
        }
        if species.is_none_or(|species| species == FOOD) {
            world.resource_mut::<Food>().put(at, 0);
        }
    }

    fn populate(&self, world: &mut World, rect: Rect) {
        founding::populate(world, rect);
    }

    fn act(&self, world: &mut World, action: u8) -> Result<(), ModelError> {
        let Some(&target) = Target::ALL.get(usize::from(action)) else {
            return Err(ModelError(format!("the colony has no action number {action}")));
        };
        if world.resource::<Land>().population() == 0 {
            return Err(ModelError("there is nobody to infect; add some organisms first".to_owned()));
        }
        world.run_system_once_with(stages::start_epidemic, target).expect("a colony has all that it needs");
        Ok(())
    }
}
