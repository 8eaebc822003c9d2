//! The overlay's triangles, from egui to the render pass. `bevy_egui` still looks after their textures.

use std::{ops::Range, sync::Arc};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_phase::TrackedRenderPass,
        render_resource::{BufferUsages, IndexFormat, PipelineCache, RawBufferVec},
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};
use bevy_egui::{
    EguiOutput, EguiPostUpdateSet, EguiRenderOutput,
    egui::{
        ClippedPrimitive, TextureId,
        epaint::{Primitive, Vertex},
    },
    render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms},
};

use super::pipelines::WindowPipelines;

pub fn plugin(app: &mut App) {
    app.init_resource::<OverlayMeshes>()
        .add_plugins(ExtractResourcePlugin::<OverlayMeshes>::default())
        .add_systems(PostUpdate, take_meshes.after(EguiPostUpdateSet::ProcessOutput));
    let (vertices, indices) =
        (RawBufferVec::new(BufferUsages::VERTEX), RawBufferVec::new(BufferUsages::INDEX));
    app.sub_app_mut(RenderApp)
        .insert_resource(OverlayBuffers { vertices, indices, batches: Vec::new() })
        .add_systems(Render, fill_buffers.in_set(RenderSystems::PrepareResources));
}

#[derive(Resource, ExtractResource, Clone, Default)]
struct OverlayMeshes {
    meshes: Arc<[ClippedPrimitive]>,
    pixels_per_point: f32,
}

#[derive(Resource)]
struct OverlayBuffers {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    batches: Vec<Batch>,
}

/// Triangles that share a texture and a clipping rectangle.
struct Batch {
    indices: Range<u32>,
    texture: TextureId,
    /// In pixels.
    clip: URect,
}

fn take_meshes(egui: Single<(&mut EguiRenderOutput, &EguiOutput)>, mut overlay: ResMut<OverlayMeshes>) {
    let (mut painted, &EguiOutput { pixels_per_point, .. }) = egui.into_inner();
    *overlay = OverlayMeshes { meshes: std::mem::take(&mut painted.paint_jobs).into(), pixels_per_point };
}

fn fill_buffers(
    overlay: Res<OverlayMeshes>,
    buffers: ResMut<OverlayBuffers>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let OverlayBuffers { vertices, indices, batches } = buffers.into_inner();
    vertices.clear();
    indices.clear();
    batches.clear();
    for ClippedPrimitive { clip_rect, primitive } in &*overlay.meshes {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
        vertices.extend(mesh.vertices.iter().copied());
        indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
        let [min, max] = [clip_rect.min, clip_rect.max]
            .map(|corner| (Vec2::new(corner.x, corner.y) * overlay.pixels_per_point).round().as_uvec2());
        let (indices, clip) = (first_index..indices.len() as u32, URect { min, max });
        batches.push(Batch { indices, texture: mesh.texture_id, clip });
    }
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

/// What drawing the overlay reads.
#[derive(SystemParam)]
pub struct OverlayDrawer<'w> {
    buffers: Res<'w, OverlayBuffers>,
    pipelines: If<Res<'w, WindowPipelines>>,
    cache: Res<'w, PipelineCache>,
    transforms: Res<'w, EguiTransforms>,
    textures: Res<'w, EguiTextureBindGroups>,
}

impl OverlayDrawer<'_> {
    /// Draws nothing until its pipelines and buffers are ready.
    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>, view: &ExtractedView) {
        let camera = view.retained_view_entity.main_entity;
        let (
            Some(pictures),
            Some(text_and_shapes),
            Some((_, transforms)),
            Some(&offset),
            Some(vertices),
            Some(indices),
        ) = (
            self.cache.get_render_pipeline(self.pipelines.pictures),
            self.cache.get_render_pipeline(self.pipelines.text_and_shapes),
            &self.transforms.bind_group,
            self.transforms.offsets.get(&camera),
            self.buffers.vertices.buffer(),
            self.buffers.indices.buffer(),
        )
        else {
            return;
        };
        pass.set_bind_group(0, transforms, &[offset]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        for batch in &self.buffers.batches {
            let clip = batch.clip.intersect(URect { min: UVec2::ZERO, max: view.viewport.zw() });
            let texture = match batch.texture {
                TextureId::Managed(id) => EguiTextureId::Managed(camera, id),
                TextureId::User(id) => EguiTextureId::User(id),
            };
            if let Some((texture, _)) = self.textures.get(&texture).filter(|_| !clip.is_empty()) {
                let is_font = batch.texture == TextureId::default();
                pass.set_render_pipeline(if is_font { text_and_shapes } else { pictures });
                pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
                pass.set_bind_group(1, texture, &[]);
                pass.draw_indexed(batch.indices.clone(), 0, 0..1);
            }
        }
    }
}
