//! Epidemics: rule 26.

use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    colony::{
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
    organisms: Query<'w, 's, (Entity, &'static Serial, &'static Position, &'static Colour, &'static Age)>,
    health: Query<'w, 's, &'static mut Health>,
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
        let (.., &centre, &colour, &age) = self.organisms.get(source).expect(INDEXED);
        let Rules { radius, lethality, .. } = *self.rules;
        let mut exposed: Vec<(Serial, Entity, Position)> = self
            .organisms
            .iter()
            .filter(|&(.., &their_colour, &their_age)| match target {
                Target::Colour => their_colour == colour,
                Target::Age => their_age == age,
            })
            .map(|(entity, &serial, &at, ..)| (serial, entity, at))
            .filter(|&(.., at)| radius == 0 || is_within(radius, centre, at))
            .collect();
        exposed.sort_unstable_by_key(|&(serial, ..)| serial);

        for (_, entity, at) in exposed {
            if self.dice.happens(lethality) {
                *self.health.get_mut(entity).expect(INDEXED) = Health::Infected;
                self.journal.mark(Happening::Infected, at);
            }
        }
    }

    /// Chosen by its rank in the birth order, since the order of a query must decide nothing.
    fn random_organism(&mut self) -> Option<Entity> {
        let mut everyone: Vec<_> =
            self.organisms.iter().map(|(entity, &serial, ..)| (serial, entity)).collect();
        let rank = (!everyone.is_empty()).then(|| self.dice.below(everyone.len()))?;
        let (_, &mut (_, chosen), _) = everyone.select_nth_unstable_by_key(rank, |&(serial, _)| serial);
        Some(chosen)
    }
}
