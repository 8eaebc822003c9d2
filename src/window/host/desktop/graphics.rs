//! Choosing how to draw on Linux: with Vulkan, or with OpenGL where there is none.
//!
//! Bevy's own choice doesn't tell OpenGL the display, which then can't show what it draws.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderResources,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};

use crate::window::host::plugin::render_plugin;

/// Takes the place of Bevy's [`RenderPlugin`]. Like it, it panics if it finds no adapter.
pub struct VulkanOrOpenGl;

impl Plugin for VulkanOrOpenGl {
    fn build(&self, app: &mut App) {
        let display = app.world().resource::<DisplayHandleWrapper>();
        let found = [Backends::VULKAN, Backends::GL].into_iter().find_map(|backend| open(backend, display));
        let render_creation = found.expect("Unable to find a GPU").into();
        app.add_plugins(RenderPlugin { render_creation, ..render_plugin() });
    }
}

/// wgpu's variables, such as `WGPU_BACKEND` and `WGPU_POWER_PREF`, have the last word.
fn open(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderResources> {
    let for_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..for_display }.with_env());
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let adapter =
        block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() })).ok()?;
    let (device, queue) = block_on(
        adapter.request_device(&DeviceDescriptor { required_limits: adapter.limits(), ..default() }),
    )
    .ok()?;
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
