//! Epidemics: rule 26.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::queue::Queue;
use crate::{
    models::colony::{
        land::INDEXED,
        neighbours::is_within,
        organism::{Colour, Health},
        rules::{Rules, Target},
    },
    sim::{Age, Dice, Happening, Journal, Position, Serial},
};

/// What an epidemic touches.
#[derive(SystemParam)]
pub struct Epidemic<'w, 's> {
    rules: Res<'w, Rules>,
    dice: ResMut<'w, Dice>,
    journal: ResMut<'w, Journal>,
    organisms: Query<
        'w,
        's,
        (Entity, &'static Serial, &'static Position, &'static Colour, &'static Age, &'static mut Health),
    >,
}

/// An epidemic may break out before anybody ages.
pub fn break_out(mut epidemic: Epidemic) {
    let Rules { epidemic: chance, epidemic_target, .. } = *epidemic.rules;
    if epidemic.dice.happens(chance) {
        epidemic.strike(epidemic_target);
    }
}

/// An epidemic on demand.
pub fn start(In(target): In<Target>, mut epidemic: Epidemic) {
    epidemic.strike(target);
}

impl Epidemic<'_, '_> {
    /// Those within reach of a random organism, and like it, may each be infected.
    fn strike(&mut self, target: Target) {
        let Some(source) = self.random_organism() else { return };
        let (.., &centre, &colour, &age, _) = self.organisms.get(source).expect(INDEXED);
        let Rules { radius, lethality, .. } = *self.rules;
        let mut exposed = Queue::default();
        for (entity, &serial, &at, &their_colour, &their_age, &health) in &self.organisms {
            let alike = match target {
                Target::Colour => their_colour == colour,
                Target::Age => their_age == age,
            };
            let in_reach = radius == 0 || is_within(radius, centre, at);
            if alike && in_reach && health != Health::Dead {
                exposed.join(serial, entity);
            }
        }
        for entity in exposed.in_birth_order() {
            if self.dice.happens(lethality) {
                let (_, _, &at, .., mut health) = self.organisms.get_mut(entity).expect(INDEXED);
                *health = Health::Infected;
                self.journal.mark(Happening::Infected, at);
            }
        }
    }

    /// Chosen by its rank in the birth order, since the order of a query must decide nothing.
    fn random_organism(&mut self) -> Option<Entity> {
        let living = self.organisms.iter().filter(|&(.., &health)| health != Health::Dead);
        let mut everyone: Vec<_> = living.map(|(entity, &serial, ..)| (serial, entity)).collect();
        let rank = (!everyone.is_empty()).then(|| self.dice.below(everyone.len()))?;
        let (_, &mut (_, chosen), _) = everyone.select_nth_unstable_by_key(rank, |&(serial, _)| serial);
        Some(chosen)
    }
}
