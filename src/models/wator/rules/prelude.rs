//! What the systems of the five stages import.

pub use bevy_ecs::prelude::*;

pub use super::turns::Batch;
pub use crate::{
    models::wator::{components::*, events::*, settings::SeaSettings},
    sim::{Age, Energy, Gestation, Happening, Journal, Occupants, Position, Serial},
};
