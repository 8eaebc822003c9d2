//! Wa-Tor's settings. Their labels and meanings are in `assets/text/en/wator.ftl`.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::components::SHARK;
use crate::{
    grid::Size,
    limits::CREATURE_SETTING,
    sim::{Amount, Checks, Form, Message, ModelSettings, SettingError, SpeciesId, as_text},
};

/// The settings of a sea.
#[derive(Resource, Clone, Copy, Debug)]
pub struct SeaSettings {
    /// The width and height of the sea, in squares.
    pub size: Size,
    pub(super) tuna: Amount,
    pub(super) sharks: Amount,
    /// A tuna's turns from one birth to the next.
    pub tuna_gestation: u32,
    /// A shark's turns from a meal to starvation.
    pub shark_energy: u32,
    /// A shark's turns from one birth to the next.
    pub shark_gestation: u32,
    pub(super) order: TurnOrder,
}

/// Who acts in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    /// Whoever is on each of as many random squares as the sea has.
    Random,
    /// Every fish once.
    Shuffled,
    /// Every tuna once, then every shark.
    TunaFirst,
}

impl ModelSettings for SeaSettings {
    fn declare(form: &mut Form) -> Self {
        use TurnOrder::*;
        let orders = [("random", Random), ("shuffled", Shuffled), ("tuna-first", TunaFirst)];
        Self {
            size: form.size(100, 100),
            tuna: form.at_start().amount("tuna", Amount::Share(300_000)),
            sharks: form.at_start().amount("sharks", Amount::Share(100_000)),
            tuna_gestation: form.whole("tuna_gestation", 2, 1..=CREATURE_SETTING),
            shark_energy: form.whole("shark_energy", 3, 1..=CREATURE_SETTING),
            shark_gestation: form.whole("shark_gestation", 5, 1..=CREATURE_SETTING),
            order: form.choice("order", "random", &orders),
        }
    }
}

impl SeaSettings {
    pub(super) fn gestation(&self, species: SpeciesId) -> u32 {
        if species == SHARK { self.shark_gestation } else { self.tuna_gestation }
    }

    /// How many tuna and sharks the whole sea starts with.
    pub(super) fn founders(&self) -> [u64; 2] {
        [self.tuna, self.sharks].map(|amount| amount.of(self.size.area()))
    }
}

#[derive(Serialize)]
#[serde(tag = "SeaProblem")]
enum SeaProblem {
    TooManyFish {
        #[serde(serialize_with = "as_text")]
        tuna: u64,
        #[serde(serialize_with = "as_text")]
        sharks: u64,
        squares: u64,
        #[serde(serialize_with = "as_text")]
        size: Size,
    },
    SeldomLively {
        tuna_gestation: u32,
        shark_energy: u32,
        shark_gestation: u32,
    },
}

impl Checks for SeaSettings {
    fn check(&self) -> Result<(), SettingError> {
        let ([tuna, sharks], squares) = (self.founders(), self.size.area());
        if tuna.saturating_add(sharks) <= squares {
            return Ok(());
        }
        let key = if tuna >= sharks { "tuna" } else { "sharks" };
        Err(SettingError::new(key, SeaProblem::TooManyFish { tuna, sharks, squares, size: self.size }))
    }

    fn hint(&self) -> Option<Message> {
        let Self { tuna_gestation, shark_energy, shark_gestation, .. } = *self;
        let is_lively = tuna_gestation <= shark_energy && shark_energy < shark_gestation;
        (!is_lively)
            .then(|| Message::of(SeaProblem::SeldomLively { tuna_gestation, shark_energy, shark_gestation }))
    }
}
