//! What the rules are written with.

pub use bevy_ecs::prelude::*;

pub use crate::{
    models::reef::{
        components::*,
        events::*,
        genes::{SHADES, SPEEDS},
        settings::*,
    },
    sim::{Age, Area, Dice, Energy, Happening, Journal, Occupants, Position, Serial, SpeciesId},
};
