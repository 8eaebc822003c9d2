//! What the systems that draw the world share.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use bevy_egui::egui;

use crate::window::overlay::Game;

#[derive(Resource, Deref, DerefMut)]
pub struct GameResource(pub Game);

/// Drawing the world, after the overlay has placed the camera and before Bevy reads the transforms.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawWorld;

/// Converts the overlay's points, from the top left, to Bevy's units, from the middle and with `y` up.
#[derive(SystemParam)]
pub struct Screen<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    pub game: Res<'w, GameResource>,
}

impl Screen<'_, '_> {
    pub fn units_per_point(&self) -> f32 {
        self.game.camera.pixels_per_point() / self.window.scale_factor()
    }

    pub fn place(&self, position: egui::Pos2) -> Vec2 {
        (Vec2::new(position.x, position.y) * self.units_per_point() - self.window.size() / 2.0)
            * Vec2::new(1.0, -1.0)
    }
}
