//! The settings in the form that the systems read.

use bevy_ecs::prelude::*;

use super::fish::Species;
use crate::sim::{Energy, Gestation, SettingError, Settings, grouped};

/// Who acts in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Whoever is on each of as many random squares as the sea has.
    Random,
    /// Every fish once.
    Shuffled,
    /// Every tuna once, then every shark.
    TunaFirst,
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct Rules {
    pub order: Order,
    pub shark_energy: Energy,
    gestation: [Gestation; 2],
    founders: [u64; 2],
}

impl Rules {
    pub fn new(settings: &Settings) -> Self {
        let squares = settings.habitat_size().area();
        Self {
            order: match settings.choice("order") {
                "shuffled" => Order::Shuffled,
                "tuna-first" => Order::TunaFirst,
                _ => Order::Random,
            },
            shark_energy: Energy(settings.whole("shark_energy")),
            gestation: ["tuna_gestation", "shark_gestation"].map(|key| Gestation(settings.whole(key))),
            founders: ["tuna", "sharks"].map(|key| settings.amount(key).of(squares)),
        }
    }

    #[inline]
    pub fn gestation(&self, species: Species) -> Gestation {
        self.gestation[species as usize]
    }

    pub fn founders(&self, species: Species) -> u64 {
        self.founders[species as usize]
    }
}

/// Refuses more fish than squares.
pub fn check(settings: &Settings) -> Result<(), SettingError> {
    let (size, [tuna, sharks]) = (settings.habitat_size(), Rules::new(settings).founders);
    if tuna.saturating_add(sharks) <= size.area() {
        return Ok(());
    }
    let problem = format!(
        "{} tuna and {} sharks don't fit on the {} squares of a {size} sea; \
         ask for fewer fish or a larger `size`",
        grouped(tuna),
        grouped(sharks),
        grouped(size.area()),
    );
    Err(SettingError::new(if tuna >= sharks { "tuna" } else { "sharks" }, problem))
}

/// Points out settings that seldom give a lively sea.
pub fn hint(settings: &Settings) -> Option<String> {
    let Rules { gestation: [Gestation(tuna), Gestation(shark)], shark_energy: Energy(energy), .. } =
        Rules::new(settings);
    (tuna >= energy || energy >= shark).then(|| {
        format!(
            "a lively sea usually has tuna gestation < shark energy < shark gestation; \
             these are {tuna}, {energy} and {shark}"
        )
    })
}
