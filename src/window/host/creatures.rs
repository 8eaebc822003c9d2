//! A sprite for each actor of the scene, which glides, swims or breathes while its world plays.

use std::sync::Arc;

use bevy::{
    camera::visibility::NoFrustumCulling, image::ImageSamplerDescriptor, prelude::*,
    render::renderer::RenderAdapterInfo, window::RequestRedraw,
};
use rustc_hash::FxHashMap;

use super::{DrawWorld, GameResource, Screen, ground};
use crate::{
    render::{Actor, FEATURE_PIXELS, Moment, Skin, Skins, stroke_area},
    window::runner::Scene,
};

/// Actors come sorted by skin, so drawing them in their order takes one batch for each texture.
const DEPTH_STEP: f32 = 1.0 / 64.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<SkinTextures>()
        .init_resource::<ShownScene>()
        .add_systems(Startup, limit_sprites)
        .add_systems(PostUpdate, (follow_scene, make_textures, animate).chain().in_set(DrawWorld));
}

/// The strokes of each skin that has been in view, at about the size that they are drawn: there are no mipmaps.
#[derive(Resource, Default)]
struct SkinTextures {
    skins: Option<Skins>,
    /// In pixels.
    side: u32,
    handles: FxHashMap<Skin, Handle<Image>>,
}

#[derive(Resource, Default)]
struct ShownScene {
    scene: Arc<Scene>,
    /// When it came, in seconds.
    since: f64,
    /// For how many seconds creatures have moved.
    played: f32,
}

/// Which of the scene's actors a sprite shows.
#[derive(Component)]
#[require(Sprite, NoFrustumCulling)]
struct ActorIndex(usize);

/// A software renderer spends about ten microseconds on each sprite.
fn limit_sprites(adapter: Res<RenderAdapterInfo>, mut game: ResMut<GameResource>) {
    game.most_sprites = if adapter.device_type == wgpu::DeviceType::Cpu { 1200 } else { 15_000 };
}

/// Keeps as many sprites as the latest scene has actors.
fn follow_scene(
    game: Res<GameResource>,
    time: Res<Time<Real>>,
    mut shown: ResMut<ShownScene>,
    sprites: Query<(Entity, &ActorIndex)>,
    mut commands: Commands,
) {
    let scene = &game.snapshot.scene;
    if Arc::ptr_eq(&shown.scene, scene) {
        return;
    }
    for (sprite, _) in sprites.iter().filter(|(_, index)| index.0 >= scene.actors.len()) {
        commands.entity(sprite).despawn();
    }
    commands.spawn_batch((shown.scene.actors.len()..scene.actors.len()).map(ActorIndex));
    (shown.scene, shown.since) = (scene.clone(), time.elapsed_secs_f64());
}

fn make_textures(
    game: Res<GameResource>,
    shown: Res<ShownScene>,
    mut textures: ResMut<SkinTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(skins) = &shown.scene.skins else { return };
    let side = ((1.3 * game.camera.pixels()).clamp(8.0, 256.0) as u32).next_power_of_two();
    if textures.skins.as_ref() != Some(skins) || textures.side != side {
        *textures = SkinTextures { skins: Some(skins.clone()), side, ..default() };
    }
    for same_skin in shown.scene.actors.chunk_by(|a, b| a.skin == b.skin) {
        let skin = same_skin[0].skin;
        let make =
            || images.add(ground::texture(&skins.strokes(skin, side), ImageSamplerDescriptor::linear()));
        textures.handles.entry(skin).or_insert_with(make);
    }
}

fn animate(
    screen: Screen,
    time: Res<Time<Real>>,
    textures: Res<SkinTextures>,
    mut shown: ResMut<ShownScene>,
    mut sprites: Query<(&ActorIndex, &mut Transform, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (game, scene) = (&screen.game, shown.scene.clone());
    let is_lively = !game.preferences.reduced_motion && !scene.actors.is_empty();
    // A frame is on screen for a while, so even the first shows some of the way.
    let elapsed = (time.elapsed_secs_f64() - shown.since) as f32 + time.delta_secs().min(0.03);
    let progress = if is_lively && elapsed < scene.glide { elapsed / scene.glide } else { 1.0 };
    let is_near = game.camera.pixels() >= FEATURE_PIXELS.into();
    let stirs = is_lively && is_near && game.snapshot.running && scene.actors.iter().any(Actor::stirs);
    if progress < 1.0 || stirs {
        shown.played = (shown.played + time.delta_secs().min(0.1)) % 1000.0;
        redraw.write(RequestRedraw);
    }

    let (corner, side) = (scene.view.corner, game.camera.scale() * screen.units_per_point());
    let origin = screen.place(game.camera.corner(corner));
    for (&ActorIndex(index), mut transform, mut sprite) in &mut sprites {
        let actor = &scene.actors[index];
        let (pose, square) = (actor.pose(Moment { progress, seconds: shown.played }), actor.at - corner);
        let [x, y] = [square.x, square.y].map(|along| along as i64 as f32);
        let position = Vec2::new(x - game.camera.slant() * y, y) + 0.5 + Vec2::from(pose.offset);
        transform.set_if_neq(Transform {
            translation: (origin + position * Vec2::new(side, -side)).extend(1.0 + index as f32 * DEPTH_STEP),
            rotation: Quat::from_rotation_z(if pose.faces_west { pose.tilt } else { -pose.tilt }),
            scale: (Vec2::from(pose.size) * side).extend(1.0),
        });
        let ([left, top, right, bottom], image) =
            (stroke_area(pose.stroke, textures.side), &textures.handles[&actor.skin]);
        if sprite.image != *image {
            (sprite.image, sprite.custom_size) = (image.clone(), Some(Vec2::ONE));
        }
        // Neither of these changes its bounds, which Bevy would work out again.
        let sprite = sprite.bypass_change_detection();
        (sprite.rect, sprite.flip_x) = (Some(Rect::new(left, top, right, bottom)), pose.faces_west);
        sprite.color = LinearRgba::WHITE.with_alpha(pose.opacity).into();
    }
}
