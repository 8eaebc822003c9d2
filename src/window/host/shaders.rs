//! Shaders that take the place of `bevy_egui`'s and of Bevy's last copy, with less work for each pixel.
//!
//! A GPU doesn't notice, but a software renderer spends most of a frame in them.

use bevy::{
    core_pipeline::blit::{BlitPipeline, init_blit_pipeline},
    prelude::*,
    render::{RenderApp, RenderStartup},
};
use bevy_egui::render::EGUI_SHADER_HANDLE;

/// It must be added after `EguiPlugin`.
pub fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let overlay = Shader::from_wgsl(include_str!("../../../assets/shaders/overlay.wgsl"), "overlay.wgsl");
    shaders.insert(&EGUI_SHADER_HANDLE, overlay).expect("a handle with a UUID is always valid");

    let present = Shader::from_wgsl(include_str!("../../../assets/shaders/present.wgsl"), "present.wgsl");
    let present = shaders.add(present);
    let replace = move |mut blit: ResMut<BlitPipeline>| blit.fragment_shader = present.clone();
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, replace.after(init_blit_pipeline));
}
