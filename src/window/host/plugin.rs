//! The parts of the Bevy app that are the same on every platform.

use std::time::Duration;

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetEventSystems,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderApp, RenderPlugin, camera::CameraRenderGraph},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, egui};

use super::{
    appearance, creatures, ground, input, pass,
    screen::{DrawWorld, GameResource},
};

/// The window sleeps until input or the runner wakes it, or for this long.
const LONGEST_SLEEP: Duration = Duration::from_secs(600);
/// The same while it shows a notice, which goes at the first frame after its time.
const NOTICE_SLEEP: Duration = Duration::from_secs(3);

pub fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(render_plugin())
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,sctk_adwaita=off".to_owned(),
            ..default()
        })
}

pub fn render_plugin() -> RenderPlugin {
    RenderPlugin { synchronous_pipeline_compilation: true, ..default() }
}

pub fn plugin(app: &mut App) {
    // Texture arrays save a few draw calls, and cost a software renderer dearly at every pixel.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    let draw_world = DrawWorld
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate)
        .before(AssetEventSystems);
    app.add_plugins((egui, input::plugin, pass::plugin))
        .add_plugins((appearance::plugin, ground::plugin, creatures::plugin))
        .configure_sets(PostUpdate, draw_world)
        // Otherwise a texture that egui replaces is missing for a frame, and one that it replaces in each never shows.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, spawn_camera)
        .add_systems(Last, set_sleep_time);
    run_systems_in_turn(app.world_mut());
    // On macOS, some of the renderer's systems have to be handed to the main thread.
    if cfg!(target_os = "linux") {
        let renderer = app.sub_app_mut(RenderApp);
        run_systems_in_turn(renderer.world_mut());
        // This setting of Bevy's goes with the executor.
        renderer.edit_schedule(ExtractSchedule, |schedule| _ = schedule.set_apply_final_deferred(false));
    }
}

/// The systems of a frame are so short that handing them between threads costs more than it gains.
fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The whole window, for the game to show itself in.
pub fn root_ui(context: &egui::Context) -> egui::Ui {
    let root = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    egui::Ui::new(context.clone(), "root".into(), root)
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, CameraRenderGraph::new(pass::WindowPass), Msaa::Off));
}

fn set_sleep_time(game: Res<GameResource>, mut winit: ResMut<WinitSettings>) {
    // Bevy draws a frame whenever the mode changes, so the wait is not counted down.
    let wait = if game.overlay.notices.is_empty() { LONGEST_SLEEP } else { NOTICE_SLEEP };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
