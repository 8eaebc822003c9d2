//! A sprite for each creature in view, which glides to its next square, and fades in and out.

use std::sync::Arc;

use bevy::{
    camera::visibility::NoFrustumCulling, image::ImageSampler, prelude::*,
    render::renderer::RenderAdapterInfo, window::RequestRedraw,
};
use rustc_hash::FxHashMap;

use super::{DrawWorld, GameResource, Screen, ground};
use crate::{
    grid::Point,
    render::{Look, Pose},
    sim::{Habit, Serial, Species},
    window::runner::Scene,
};

/// A creature that has gone further than this many squares jumps, as across the edge of a torus.
const LONGEST_GLIDE: i128 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<SpeciesTextures>()
        .init_resource::<ShownSprites>()
        .add_systems(Startup, limit_sprites)
        .add_systems(PostUpdate, (make_textures, follow_scene, animate).chain().in_set(DrawWorld));
}

/// A texture for each species, at about the size that it is drawn: there are no mipmaps to shrink it.
#[derive(Resource, Default)]
struct SpeciesTextures {
    /// The species, look and side in pixels that they were made for.
    made_for: Option<(Arc<[Species]>, Look, u32)>,
    handles: Vec<Handle<Image>>,
}

/// The sprites of the scene that is shown.
#[derive(Resource, Default)]
struct ShownSprites {
    scene: Arc<Scene>,
    entities: FxHashMap<(u8, Serial), Entity>,
    /// When the scene came, in seconds.
    since: f64,
}

/// How a sprite gets from the last scene to this one.
#[derive(Component, Clone, Copy)]
#[require(NoFrustumCulling)]
struct SpriteMotion {
    at: Point,
    /// Where it comes from, in squares from `at`.
    from: Vec2,
    /// Before and after.
    poses: [Pose; 2],
    /// The way that a swimmer last went.
    heading: Vec2,
    depth: f32,
}

/// A sprite whose creature is gone, and which is fading out.
#[derive(Component)]
struct FadingOut;

/// A software renderer spends about ten microseconds on each sprite.
fn limit_sprites(adapter: Res<RenderAdapterInfo>, mut game: ResMut<GameResource>) {
    game.most_sprites = if adapter.device_type == wgpu::DeviceType::Cpu { 1200 } else { 15_000 };
}

fn make_textures(
    game: Res<GameResource>,
    mut textures: ResMut<SpeciesTextures>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let Some(art) = game.art.as_ref() else { return Ok(()) };
    let side = (game.camera.pixels().clamp(8.0, 128.0) as u32).next_power_of_two();
    let wanted = Some((art.painter.species().clone(), art.look, side));
    if textures.made_for != wanted {
        textures.made_for = wanted;
        for species in 0..art.painter.species().len() {
            if textures.handles.len() == species {
                textures.handles.push(images.reserve_handle());
            }
            images.insert(
                &textures.handles[species],
                ground::texture(&art.painter.sprite(species as u8, side), ImageSampler::linear()),
            )?;
        }
    }
    Ok(())
}

/// The small, clear pose that a sprite fades in from and out to.
fn invisible(mut pose: Pose) -> Pose {
    pose.tint[3] = 0;
    Pose { scale: pose.scale * 0.4, ..pose }
}

fn follow_scene(
    game: Res<GameResource>,
    time: Res<Time<Real>>,
    textures: Res<SpeciesTextures>,
    mut shown: ResMut<ShownSprites>,
    mut motions: Query<&mut SpriteMotion>,
    fading_out: Query<Entity, With<FadingOut>>,
    mut commands: Commands,
) {
    let scene = &game.snapshot.scene;
    let Some(art) = game.art.as_ref().filter(|_| !Arc::ptr_eq(&shown.scene, scene)) else { return };
    fading_out.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut absent = std::mem::take(&mut shown.entities);
    *shown = ShownSprites {
        scene: scene.clone(),
        entities: FxHashMap::with_capacity_and_hasher(scene.creatures.len(), default()),
        since: time.elapsed_secs_f64(),
    };

    for creature in &scene.creatures {
        let (key, pose) = ((creature.species, creature.serial), art.painter.pose(creature));
        let habit = art.painter.habit(creature.species);
        let known = absent.remove(&key).and_then(|entity| Some((entity, motions.get_mut(entity).ok()?)));
        let entity = if let Some((entity, mut motion)) = known {
            let step = creature.at - motion.at;
            let step = if step.x.abs().max(step.y.abs()) <= LONGEST_GLIDE {
                Vec2::new(step.x as f32, step.y as f32)
            } else {
                Vec2::ZERO
            };
            let heading = if habit == Habit::Swimmer { step.normalize_or(motion.heading) } else { Vec2::X };
            *motion = SpriteMotion {
                at: creature.at,
                from: -step,
                poses: [motion.poses[1], pose],
                heading,
                ..*motion
            };
            entity
        } else {
            let faces_west = art.painter.starts_facing_west(creature);
            // One depth for each species lets Bevy draw all its sprites in one batch.
            let depth = if habit == Habit::Ground { 0.5 } else { 1.0 + f32::from(creature.species) };
            let motion = SpriteMotion {
                at: creature.at,
                from: Vec2::ZERO,
                poses: [invisible(pose), pose],
                heading: if faces_west { -Vec2::X } else { Vec2::X },
                depth,
            };
            let image = textures.handles[usize::from(creature.species)].clone();
            commands.spawn((motion, Sprite { image, custom_size: Some(Vec2::ONE), ..default() })).id()
        };
        shown.entities.insert(key, entity);
    }

    for entity in absent.into_values() {
        if let Some(mut motion) = motions.get_mut(entity).ok().filter(|_| scene.glide > 0.0) {
            (motion.from, motion.poses) = (Vec2::ZERO, [motion.poses[1], invisible(motion.poses[1])]);
            commands.entity(entity).insert(FadingOut);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn animate(
    screen: Screen,
    time: Res<Time<Real>>,
    shown: Res<ShownSprites>,
    mut motions: Query<(&SpriteMotion, &mut Transform, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A frame is on screen for a while, so even the first shows some of the way.
    let elapsed = (time.elapsed_secs_f64() - shown.since) as f32 + time.delta_secs().min(0.03);
    let progress = if elapsed < shown.scene.glide {
        EaseFunction::SmoothStep.sample_clamped(elapsed / shown.scene.glide)
    } else {
        1.0
    };
    if progress < 1.0 {
        redraw.write(RequestRedraw);
    }
    let camera = &screen.game.camera;
    let (corner, side) = (shown.scene.view.corner, camera.scale() * screen.units_per_point());
    let origin = screen.place(camera.corner(corner));

    for (motion, mut transform, mut sprite) in &mut motions {
        let ([before, after], square) = (motion.poses, motion.at - corner);
        let inside = 0.5 + before.offset.lerp(after.offset, progress);
        let position = Vec2::new(square.x as i64 as f32, square.y as i64 as f32)
            + inside
            + motion.from * (1.0 - progress);
        // A fish going west is mirrored, so that it doesn't swim on its back.
        let mirror = if motion.heading.x < 0.0 { -1.0 } else { 1.0 };
        let tilt = if motion.heading.y == 0.0 {
            Quat::IDENTITY
        } else {
            Quat::from_rotation_z((-motion.heading.y).atan2(motion.heading.x.abs()) * mirror)
        };
        transform.set_if_neq(Transform {
            translation: (origin + position * Vec2::new(side, -side)).extend(motion.depth),
            rotation: tilt,
            scale: (Vec2::new(mirror, 1.0) * side * before.scale.lerp(after.scale, progress)).extend(1.0),
        });
        let [from, to] = [before, after].map(|pose| Srgba::from_u8_array(pose.tint.0));
        sprite
            .reborrow()
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(from.mix(&to, progress).into());
    }
}
