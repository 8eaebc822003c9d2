//! The colony's settings, and what is wrong or unwise in them taken together.

use bevy_ecs::prelude::*;

use super::{
    components::COLOUR_KEYS,
    events::{ColonyError, ColonyHint},
};
use crate::{
    grid::Size,
    limits::{CREATURE_SETTING, HABITAT_SIDE, ORGANISMS},
    sim::{Amount, Chance, Checks, Form, Message, ModelError, ModelSettings, SettingError},
};

/// `assets/text/en/colony.ftl` has the label and the meaning of each.
#[derive(Resource, Clone, Copy, Debug)]
pub struct ColonySettings {
    pub size: Size,
    /// By colour.
    pub founders: [u64; 5],
    pub energy: u32,
    pub lifespan: u32,
    pub traits: TraitSets,
    pub food: Chance,
    pub food_amount: u32,
    pub regrow: Chance,
    pub epidemic: Chance,
    pub epidemic_target: EpidemicTarget,
    pub lethality: Chance,
    pub radius: u32,
    pub cluster: u32,
}

/// Rule 16: which of the two sets of traits are on.
#[derive(Clone, Copy, Debug)]
pub struct TraitSets {
    pub combat: bool,
    pub attributes: bool,
}

/// What an epidemic's victims have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EpidemicTarget {
    Colour,
    Age,
}

const TRAIT_SETS: [(&str, TraitSets); 4] = [
    ("none", TraitSets { combat: false, attributes: false }),
    ("combat", TraitSets { combat: true, attributes: false }),
    ("attributes", TraitSets { combat: false, attributes: true }),
    ("both", TraitSets { combat: true, attributes: true }),
];

const TARGETS: [(&str, EpidemicTarget); 2] =
    [("colour", EpidemicTarget::Colour), ("age", EpidemicTarget::Age)];

impl ModelSettings for ColonySettings {
    fn declare(form: &mut Form) -> Self {
        let size = form.size(20, 20);
        Self {
            size,
            founders: COLOUR_KEYS.map(|key| form.at_start().amount(key, Amount::Count(20)).of(size.area())),
            energy: form.whole("energy", 3, 1..=CREATURE_SETTING),
            lifespan: form.whole("lifespan", 10, 1..=CREATURE_SETTING),
            traits: form.choice("traits", "combat", &TRAIT_SETS),
            food: form.at_start().chance("food", 0.0),
            food_amount: form.at_start().whole("food_amount", 1, 1..=CREATURE_SETTING),
            regrow: form.chance("regrow", 0.0),
            epidemic: form.chance("epidemic", 0.0),
            epidemic_target: form.choice("epidemic_target", "colour", &TARGETS),
            lethality: form.chance("lethality", 0.5),
            radius: form.whole("radius", 0, 0..=HABITAT_SIDE),
            cluster: form.at_start().whole("cluster", 0, 0..=HABITAT_SIDE),
        }
    }
}

impl Checks for ColonySettings {
    /// Rule 4: refuses more founders than squares, naming the colour that has the most.
    fn check(&self) -> Result<(), SettingError> {
        let (founders, squares) = (self.founders.into_iter().fold(0, u64::saturating_add), self.size.area());
        let problem = if founders > squares {
            ColonyError::FoundersDoNotFit {
                founders,
                squares,
                width: self.size.width,
                height: self.size.height,
            }
        } else if founders > ORGANISMS {
            ColonyError::TooManyFounders { founders, most: ORGANISMS }
        } else {
            return Ok(());
        };
        let largest = COLOUR_KEYS.into_iter().zip(self.founders).rev().max_by_key(|&(_, count)| count);
        Err(SettingError::new(largest.map_or("size", |(key, _)| key), problem))
    }

    fn hint(&self) -> Option<Message> {
        let hint = if self.founders == [0; 5] {
            ColonyHint::NoFounders
        } else if self.energy == 1 && self.food == Chance::NEVER && self.regrow == Chance::NEVER {
            ColonyHint::TooWeakToMove
        } else if self.epidemic != Chance::NEVER && self.lethality == Chance::NEVER {
            ColonyHint::HarmlessEpidemics
        } else {
            return None;
        };
        Some(Message::of(hint))
    }
}

impl ColonySettings {
    /// Refuses to begin a tick with so many organisms that memory might not last through it.
    pub fn check_population(&self, organisms: usize) -> Result<(), ModelError> {
        if self.size.area().min(organisms as u64) > ORGANISMS {
            return Err(ModelError::own(ColonyError::Overgrown { most: ORGANISMS }));
        }
        Ok(())
    }
}
