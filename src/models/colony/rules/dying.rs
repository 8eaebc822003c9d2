//! Die: rules 14, 15, 26 and 27.

use super::{board::is_within, prelude::*, traits};

/// The most food that a death leaves.
const MOST_FOOD_LEFT: usize = 2;

/// Rule 26: an epidemic may start, before anybody ages.
pub fn epidemic(mut commands: Commands, settings: Res<ColonySettings>, mut dice: ResMut<Dice>) {
    if dice.happens(settings.epidemic) {
        commands.run_system_cached_with(infect, settings.epidemic_target);
    }
}

/// Rule 26: those who are near a random organism, and like it, may each be infected.
pub fn infect(
    In(target): In<EpidemicTarget>,
    settings: Res<ColonySettings>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(&Serial, &Position, &SpeciesId, &Age, &mut Health)>,
) {
    let everyone: Vec<_> = organisms.iter().sort::<&Serial>().collect();
    let Some((_, &centre, &first_colour, &first_age, _)) = dice.pick(&everyone) else { return };
    let mut victims = 0;
    for (_, &at, &colour, &age, mut health) in organisms.iter_mut().sort::<&Serial>() {
        let is_alike = match target {
            EpidemicTarget::Colour => colour == first_colour,
            EpidemicTarget::Age => age == first_age,
        };
        let is_near = settings.radius == 0 || is_within(settings.radius, centre, at);
        if is_alike && is_near && dice.happens(settings.lethality) {
            *health = Health::Infected;
            journal.mark(Happening::Infected, at);
            victims += 1;
        }
    }
    journal.report(26, ColonyEvent::Infected { victims });
}

/// Rule 14: everyone ages but this tick's children.
pub fn grow_older(mut ages: Query<&mut Age, Without<Newborn>>) {
    for mut age in &mut ages {
        age.grow();
    }
}

/// Rule 15: the spent, the old and the infected die and leave food. By rule 19 a black one may revive.
pub fn die(
    mut commands: Commands,
    settings: Res<ColonySettings>,
    mut food: ResMut<Food>,
    mut tallies: ResMut<ColonyTallies>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(Entity, &Serial, &Position, &SpeciesId, &Age, &mut Energy, &mut Health)>,
) {
    let mut alive = [0u64; 5];
    for (_, _, _, colour, ..) in &organisms {
        alive[usize::from(colour.0)] += 1;
    }
    let (mut deaths, mut revivals) = ([0; 3], 0);
    for (organism, &serial, &at, &colour, &age, mut energy, mut health) in
        organisms.iter_mut().sort::<&Serial>()
    {
        let Some(cause) = cause_of_death(*energy, age, traits::lifespan(colour, &settings), *health) else {
            continue;
        };
        tallies[colour].deaths[cause as usize] += 1;
        deaths[cause as usize] += 1;
        food.add(at, dice.below(MOST_FOOD_LEFT + 1) as u32);

        if traits::revives(colour, &settings, &mut dice) {
            *energy = traits::starting_energy(colour, &settings);
            *health = Health::Well;
            tallies[colour].revivals += 1;
            revivals += 1;
            journal.mark(Happening::Born, at);
        } else {
            commands.entity(organism).despawn();
            alive[usize::from(colour.0)] -= 1;
            tallies[colour].died_out = alive[usize::from(colour.0)] == 0;
            journal.died(serial, at, cause);
        }
    }
    let [fighting, old, infected] = deaths;
    journal.report(15, ColonyEvent::Died { fighting, old, infected });
    if revivals > 0 {
        journal.report(19, ColonyEvent::Revived { revivals });
    }
}

fn cause_of_death(energy: Energy, age: Age, lifespan: u32, health: Health) -> Option<ColonyDeath> {
    if energy.is_spent() {
        Some(ColonyDeath::Fight)
    } else if age.0 >= lifespan {
        Some(ColonyDeath::OldAge)
    } else if health == Health::Infected {
        Some(ColonyDeath::Epidemic)
    } else {
        None
    }
}

/// Rule 27: a square without food may gain a unit.
pub fn regrow_food(settings: Res<ColonySettings>, mut food: ResMut<Food>, mut dice: ResMut<Dice>) {
    for at in Area::from(settings.size).squares() {
        if !food.lies_on(at) && dice.happens(settings.regrow) {
            food.add(at, 1);
        }
    }
}
