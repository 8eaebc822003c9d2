//! A sprite for each creature in view, which glides to its next square, and fades in and out.

use std::sync::Arc;

use bevy::{
    camera::visibility::NoFrustumCulling, image::ImageSampler, prelude::*,
    render::renderer::RenderAdapterInfo, window::RequestRedraw,
};
use rustc_hash::FxHashMap;

use super::{DrawWorld, Hosted, Screen, ground};
use crate::{
    export::paint::{Look, Pose, mix},
    grid::Point,
    sim::{Habit, Serial},
    window::worker::Scene,
};

/// A creature that has gone further than this many squares jumps, as across the edge of a torus.
const LONGEST_GLIDE: i128 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Wardrobe>()
        .init_resource::<Cast>()
        .add_systems(Startup, limit_sprites)
        .add_systems(PostUpdate, (fit_wardrobe, follow_scene, animate).chain().in_set(DrawWorld));
}

/// A texture for each species, at about the size that it is drawn: there are no mipmaps to shrink it.
#[derive(Resource, Default)]
struct Wardrobe {
    /// The model, look and side in pixels that they were made for.
    made_for: Option<(&'static str, Look, u32)>,
    textures: Vec<Handle<Image>>,
}

/// The sprites of the scene on show.
#[derive(Resource, Default)]
struct Cast {
    scene: Arc<Scene>,
    actors: FxHashMap<(u8, Serial), Entity>,
    /// When the scene came, in seconds.
    since: f64,
}

/// How a sprite gets from the last scene to this one.
#[derive(Component, Clone, Copy)]
#[require(NoFrustumCulling)]
struct Actor {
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
struct Departing;

/// A software renderer spends about ten microseconds on each sprite.
fn limit_sprites(adapter: Res<RenderAdapterInfo>, mut game: ResMut<Hosted>) {
    game.most_sprites = if adapter.device_type == wgpu::DeviceType::Cpu { 1200 } else { 15_000 };
}

fn fit_wardrobe(
    game: Res<Hosted>,
    mut wardrobe: ResMut<Wardrobe>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let Some(art) = game.art() else { return Ok(()) };
    let about = art.painter.about();
    let side = (game.camera.pixels().clamp(8.0, 128.0) as u32).next_power_of_two();
    if wardrobe.made_for.replace((about.name, art.look, side)) != Some((about.name, art.look, side)) {
        for species in 0..about.species.len() {
            if wardrobe.textures.len() == species {
                wardrobe.textures.push(images.reserve_handle());
            }
            images.insert(
                &wardrobe.textures[species],
                ground::image(&art.painter.sprite(species as u8, side), ImageSampler::linear()),
            )?;
        }
    }
    Ok(())
}

/// A pose with nothing to see, for coming and going.
fn unseen(pose: Pose) -> Pose {
    let [red, green, blue, _] = pose.tint;
    Pose { scale: pose.scale * 0.4, tint: [red, green, blue, 0], ..pose }
}

fn follow_scene(
    game: Res<Hosted>,
    time: Res<Time<Real>>,
    wardrobe: Res<Wardrobe>,
    mut cast: ResMut<Cast>,
    mut actors: Query<&mut Actor>,
    departing: Query<Entity, With<Departing>>,
    mut commands: Commands,
) {
    let scene = &game.bulletin.scene;
    let Some(art) = game.art().filter(|_| !Arc::ptr_eq(&cast.scene, scene)) else { return };
    departing.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut absent = std::mem::take(&mut cast.actors);
    *cast = Cast {
        scene: scene.clone(),
        actors: FxHashMap::with_capacity_and_hasher(scene.creatures.len(), default()),
        since: time.elapsed_secs_f64(),
    };

    for creature in &scene.creatures {
        let (key, pose) = ((creature.species, creature.serial), art.painter.pose(creature));
        let habit = art.painter.habit(creature.species);
        let known = absent.remove(&key).and_then(|entity| Some((entity, actors.get_mut(entity).ok()?)));
        let entity = if let Some((entity, mut actor)) = known {
            let step = creature.at - actor.at;
            let step = if step.x.abs().max(step.y.abs()) <= LONGEST_GLIDE {
                Vec2::new(step.x as f32, step.y as f32)
            } else {
                Vec2::ZERO
            };
            let heading = if habit == Habit::Swimmer { step.normalize_or(actor.heading) } else { Vec2::X };
            *actor = Actor { at: creature.at, from: -step, poses: [actor.poses[1], pose], heading, ..*actor };
            entity
        } else {
            let faces_west = art.painter.starts_facing_west(creature);
            // One depth for each species lets Bevy draw all its sprites in one batch.
            let depth = if habit == Habit::Ground { 0.5 } else { 1.0 + f32::from(creature.species) };
            let actor = Actor {
                at: creature.at,
                from: Vec2::ZERO,
                poses: [unseen(pose), pose],
                heading: if faces_west { -Vec2::X } else { Vec2::X },
                depth,
            };
            let image = wardrobe.textures[usize::from(creature.species)].clone();
            commands.spawn((actor, Sprite { image, custom_size: Some(Vec2::ONE), ..default() })).id()
        };
        cast.actors.insert(key, entity);
    }

    for entity in absent.into_values() {
        if let Some(mut actor) = actors.get_mut(entity).ok().filter(|_| scene.glide > 0.0) {
            (actor.from, actor.poses) = (Vec2::ZERO, [actor.poses[1], unseen(actor.poses[1])]);
            commands.entity(entity).insert(Departing);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn animate(
    screen: Screen,
    time: Res<Time<Real>>,
    cast: Res<Cast>,
    mut actors: Query<(&Actor, &mut Transform, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A frame is on screen for a while, so even the first shows some of the way.
    let elapsed = (time.elapsed_secs_f64() - cast.since) as f32 + time.delta_secs().min(0.03);
    let progress = if elapsed < cast.scene.glide {
        EaseFunction::SmoothStep.sample_clamped(elapsed / cast.scene.glide)
    } else {
        1.0
    };
    if progress < 1.0 {
        redraw.write(RequestRedraw);
    }
    let camera = &screen.game.camera;
    let (corner, side) = (cast.scene.view.corner, camera.scale() * screen.units_per_point());
    let origin = screen.place(camera.corner(corner));

    for (actor, mut transform, mut sprite) in &mut actors {
        let ([before, after], square) = (actor.poses, actor.at - corner);
        let inside = 0.5 + before.offset.lerp(after.offset, progress);
        let position = Vec2::new(square.x as i64 as f32, square.y as i64 as f32)
            + inside
            + actor.from * (1.0 - progress);
        // A fish going west is mirrored, so that it doesn't swim on its back.
        let mirror = if actor.heading.x < 0.0 { -1.0 } else { 1.0 };
        let tilt = if actor.heading.y == 0.0 {
            Quat::IDENTITY
        } else {
            Quat::from_rotation_z((-actor.heading.y).atan2(actor.heading.x.abs()) * mirror)
        };
        transform.set_if_neq(Transform {
            translation: (origin + position * Vec2::new(side, -side)).extend(actor.depth),
            rotation: tilt,
            scale: (Vec2::new(mirror, 1.0) * side * before.scale.lerp(after.scale, progress)).extend(1.0),
        });
        let [red, green, blue, alpha] = mix(before.tint, after.tint, (progress * 255.0) as u8);
        sprite
            .reborrow()
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(Color::srgba_u8(red, green, blue, alpha));
    }
}
