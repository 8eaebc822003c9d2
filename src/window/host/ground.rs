//! The ground: one texture for the scenery, the food, and the creatures too when zoomed out.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;

use super::{DrawWorld, GameResource, Screen, pass::GROUND_DEPTH};
use crate::window::runner::Scene;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(PostUpdate, (repaint, place).chain().in_set(DrawWorld));
}

/// The scene whose ground the sprite shows.
#[derive(Component, Default)]
struct Ground(Arc<Scene>);

fn spawn(mut commands: Commands, images: Res<Assets<Image>>) {
    commands.spawn((
        Ground::default(),
        Sprite { image: images.reserve_handle(), custom_size: Some(Vec2::ONE), ..default() },
    ));
}

pub fn texture(picture: &RgbaImage, sampler: ImageSamplerDescriptor) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let usage = RenderAssetUsages::default();
    Image {
        // There are no mipmaps, so no pixel need choose one.
        sampler: ImageSampler::Descriptor(ImageSamplerDescriptor { lod_max_clamp: 0.0, ..sampler }),
        ..Image::new(size, TextureDimension::D2, picture.to_vec(), TextureFormat::Rgba8UnormSrgb, usage)
    }
}

fn repaint(
    game: Res<GameResource>,
    mut images: ResMut<Assets<Image>>,
    ground: Single<(&mut Ground, &Sprite)>,
) -> Result {
    let ((mut shown, sprite), scene) = (ground.into_inner(), &game.snapshot.scene);
    if !Arc::ptr_eq(&shown.0, scene) {
        if !scene.ground.is_empty() && scene.ground != shown.0.ground {
            let sampler = if scene.is_enlarged {
                ImageSamplerDescriptor::linear()
            } else {
                ImageSamplerDescriptor::nearest()
            };
            images.insert(&sprite.image, texture(&scene.ground, sampler))?;
        }
        shown.0 = scene.clone();
    }
    Ok(())
}

/// Follows the camera at once, without waiting for the worker to draw what it now sees.
fn place(screen: Screen, ground: Single<(&Ground, &mut Transform)>) {
    let (Ground(scene), mut transform) = ground.into_inner();
    let area = screen.game.camera.area(scene.view.rect());
    let size = Vec2::new(area.width(), area.height()) * screen.units_per_point();
    transform.set_if_neq(
        Transform::from_translation(screen.place(area.center()).extend(GROUND_DEPTH))
            .with_scale(size.extend(1.0)),
    );
}
