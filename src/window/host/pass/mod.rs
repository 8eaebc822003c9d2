//! One render pass that draws the sprites and the overlay straight on the window.
//!
//! Bevy's own schedule draws them on a texture, beside a depth buffer, and then copies every pixel to the window. A
//! GPU doesn't notice, but that doubles the work of a software renderer.

mod meshes;
mod pipelines;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp,
        render_phase::ViewSortedRenderPhases,
        render_resource::RenderPassDescriptor,
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
};

use self::meshes::OverlayDrawer;
pub use self::pipelines::GROUND_DEPTH;

/// The camera's render schedule.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WindowPass;

/// It must be added after `EguiPlugin`.
pub fn plugin(app: &mut App) {
    app.add_plugins((meshes::plugin, pipelines::plugin));
    app.sub_app_mut(RenderApp).add_systems(WindowPass, draw);
}

fn draw(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    background: Res<ClearColor>,
    overlay: OverlayDrawer,
    mut context: RenderContext,
) {
    let (camera, (view, target)) = (view.entity(), view.into_inner());
    let Some(window) = target.out_texture_color_attachment(Some(background.0.into())) else { return };
    let mut pass = context
        .begin_tracked_render_pass(RenderPassDescriptor { color_attachments: &[Some(window)], ..default() });
    if let Some(sprites) = phases.get(&view.retained_view_entity) {
        sprites.render(&mut pass, world, camera).unwrap_or_else(|error| error!("{error}"));
    }
    overlay.draw(&mut pass, view);
}
