//! Conway's Life and its relatives.
//!
//! The cells are held either as [`entities`], for everyday play, or by one of the accelerators of
//! [`fast`]. [`holder`] hides which, and all of them give the same cells.

mod about;
mod edit;
mod entities;
pub mod fast;
mod holder;
pub mod identify;
mod laws;
mod look;
mod outlook;
pub mod pattern;
mod placement;
mod report;
#[cfg(test)]
mod tests;

use bevy_ecs::prelude::*;
pub use identify::identify;
use laws::Laws;
pub use laws::board;
use outlook::Outlook;
pub use placement::{NO_ROOM, is_free};

use crate::{
    grid::{Point, Rect},
    models::life::pattern::Cells,
    sim::{
        About, Card, Census, Chance, Dice, Edit, Frame, Model, ModelError, Record, Report, Serial,
        SettingError, Settings, Settled, Stage, Systems, decode, encode,
    },
};

/// The Life model.
pub struct Life;

impl Model for Life {
    fn about(&self) -> &'static About {
        &about::ABOUT
    }

    fn systems(&self, stage: Stage) -> Option<Systems> {
        let as_entities = holder::entities_are_due;
        match stage {
            Stage::Move => Some((holder::choose_engine, entities::stay).chain()),
            Stage::Feed | Stage::Fight => Some(entities::stay.into_configs()),
            Stage::Breed => Some((entities::count_neighbours, entities::be_born).chain().run_if(as_entities)),
            Stage::Die => Some((entities::die.run_if(as_entities), holder::accelerate).chain()),
        }
    }

    fn check(&self, settings: &Settings) -> Result<(), SettingError> {
        laws::check(settings)
    }

    fn reconcile(&self, settings: &mut Settings, changed: &str) {
        laws::reconcile(settings, changed);
    }

    fn hint(&self, settings: &Settings) -> Option<String> {
        laws::hint(settings)
    }

    fn is_random(&self, settings: &Settings) -> bool {
        settings.chance("density") != Chance::NEVER
    }

    fn found(&self, world: &mut World, settings: &Settings, cells: &Cells) -> Result<(), ModelError> {
        let laws = Laws::of(settings);
        let mut cells = laws.admit(cells);
        if self.is_random(settings) {
            let soup = edit::soup(
                laws.starting_area(),
                settings.chance("density"),
                &mut world.resource_mut::<Dice>(),
            )?;
            cells = edit::overlay(soup, &cells)?;
        }
        holder::install(world, laws, &cells)
    }

    fn snapshot(&self, world: &World) -> Vec<u8> {
        encode(&holder::cells(world))
    }

    fn restore(&self, world: &mut World, settings: &Settings, snapshot: &[u8]) -> Result<(), ModelError> {
        let laws = Laws::of(settings);
        let cells = laws.recentre(decode(snapshot)?);
        let cells = laws.admit(&cells);
        holder::install(world, laws, &cells)
    }

    fn welcome_player(&self, world: &mut World) {
        holder::prefer_entities(world);
    }

    fn edit(&self, world: &mut World, edit: &Edit) -> Result<(), ModelError> {
        world.insert_resource(Outlook::default());
        edit::apply(world, edit)
    }

    fn census(&self, world: &World) -> Census {
        vec![holder::population(world)]
    }

    fn settled(&self, world: &mut World) -> Option<Settled> {
        world.resource_scope(|world, mut outlook: Mut<Outlook>| outlook.settled(world))
    }

    fn board(&self, world: &World) -> Rect {
        world.resource::<Laws>().board.rect()
    }

    fn extent(&self, world: &World) -> Rect {
        look::extent(world)
    }

    fn draw(&self, world: &World, frame: &mut Frame) {
        look::draw(world, frame);
    }

    fn inspect(&self, world: &World, at: Point) -> Vec<Card> {
        look::inspect(world, at).into_iter().collect()
    }

    fn find(&self, world: &World, serial: Serial) -> Option<Point> {
        look::find(world, serial)
    }

    fn report(&self, world: &World, record: &Record) -> Report {
        report::report(world, record)
    }

    fn engine(&self, world: &World) -> Option<&'static str> {
        Some(holder::accelerator(world).map_or("entities", |engine| engine.name()))
    }

    fn cells(&self, world: &World, within: Option<Rect>) -> Result<Cells, ModelError> {
        within.map_or_else(|| Ok(holder::cells(world)), |rect| holder::copy(world, rect).map(Cells::Blocks))
    }
}
