//! Bevy's pipeline for sprites and `bevy_egui`'s for the overlay, changed to draw on the window.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_phase::ViewSortedRenderPhases,
        render_resource::{CachedRenderPipelineId, PipelineCache, SpecializedRenderPipeline},
        view::ViewTarget,
    },
    sprite_render::{SpritePipeline, SpritePipelineKey},
};
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey};

/// A sprite at this depth is opaque, and is drawn with no blending.
pub const GROUND_DEPTH: f32 = 0.0;

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../../assets/shaders/overlay.wgsl"), "overlay.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(&EGUI_SHADER_HANDLE, shader).expect("a handle with a UUID is always valid");

    let systems = (create.run_if(not(resource_exists::<WindowPipelines>)), assign_to_sprites).chain();
    app.sub_app_mut(RenderApp).add_systems(Render, systems.in_set(RenderSystems::PhaseSort));
}

/// Present once the window's format is known.
#[derive(Resource)]
pub struct WindowPipelines {
    ground: CachedRenderPipelineId,
    creatures: CachedRenderPipelineId,
    pub pictures: CachedRenderPipelineId,
    pub text_and_shapes: CachedRenderPipelineId,
}

fn create(
    target: Single<&ViewTarget>,
    sprites: Res<SpritePipeline>,
    egui: Res<EguiPipeline>,
    cache: Res<PipelineCache>,
    mut commands: Commands,
) {
    let Some(target_format) = target.out_texture_view_format() else { return };
    let mut creatures = sprites.specialize(SpritePipelineKey::from_target_format(target_format));
    creatures.depth_stencil = None;
    let mut ground = creatures.clone();
    for target in ground.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten() {
        target.blend = None;
    }
    let pictures = egui.specialize(EguiPipelineKey { target_format });
    let mut text_and_shapes = pictures.clone();
    text_and_shapes.fragment.iter_mut().for_each(|fragment| fragment.entry_point = Some("fs_font".into()));
    commands.insert_resource(WindowPipelines {
        ground: cache.queue_render_pipeline(ground),
        creatures: cache.queue_render_pipeline(creatures),
        pictures: cache.queue_render_pipeline(pictures),
        text_and_shapes: cache.queue_render_pipeline(text_and_shapes),
    });
}

fn assign_to_sprites(
    pipelines: If<Res<WindowPipelines>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    for sprite in phases.values_mut().flat_map(|phase| phase.items.values_mut()) {
        sprite.pipeline =
            if sprite.sort_key.0 == GROUND_DEPTH { pipelines.ground } else { pipelines.creatures };
    }
}
