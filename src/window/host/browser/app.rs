//! Building the Bevy app on the page's canvas, and passing commands and snapshots between the game and the runner.

use bevy::{prelude::*, window::PrimaryWindow, winit::EventLoopProxyWrapper};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::Event};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{fonts, keyboard, page, platform::Browser, probes, pump::Pump};
use crate::{
    lab::{self, Error, Link, Run},
    sim::Dice,
    text::Language,
    window::{
        host::{plugin as shared, screen::GameResource},
        overlay::{Game, Overlay},
        runner::{Command, Folders, Runner, Source},
    },
};

/// Starts the game on what a link names, or else on the welcome page.
#[wasm_bindgen(js_name = openPage)]
pub fn open_page(address: &str) -> Result<(), String> {
    start(address).map_err(|error| error.to_string())
}

fn start(address: &str) -> Result<(), Error> {
    // The page reports a panic, since it can't be caught in WebAssembly.
    std::panic::set_hook(Box::new(|panic| page::note_panic(&panic.to_string())));
    let link = Link::read(address);
    let mut browser = Browser::default();
    browser.requested_language = link.language().and_then(Language::from_code);
    // A world that is embedded in another page is not the visitor's work.
    let folders = if link.is_embedded() { Folders::default() } else { Browser::folders() };
    let first = lab::open_name(lab::showcase(lab::models()[0])).expect("a model has a showcase")?;
    let run = Run::start(first, Dice::fresh_seed())?;
    let (mut runner, preferences) = Runner::new(run, Box::new(browser.clone()), folders);
    let snapshot = runner.snapshot().ok_or_else(|| Error::refused("the world can't be shown"))?;
    let mut overlay = Overlay::default();
    (overlay.is_embedded, overlay.welcome) = (link.is_embedded(), (!link.is_embedded()).then(default));
    if link.names_world() {
        runner.send(Command::Open(Source::Link(link)));
    }

    let window = Window {
        canvas: Some("#world".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the browser's, and has a text field for input methods.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(shared::bevy_plugins(window).disable::<bevy::app::PanicHandlerPlugin>());
    Pump::start(runner, browser, (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.insert_resource(GameResource(Game::new(snapshot, preferences, overlay)))
        .add_plugins((shared::plugin, fonts::plugin, keyboard::plugin, probes::plugin))
        .add_systems(EguiPrimaryContextPass, play)
        .add_systems(Last, show_title)
        .run();
    Ok(())
}

fn play(mut contexts: EguiContexts, mut game: ResMut<GameResource>) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let is_pasting = context.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
    Pump::with(|pump| {
        game.receive(std::mem::take(&mut pump.output));
        for command in game.show(&mut shared::root_ui(context)) {
            match command {
                Command::PickFile => page::pick_file(),
                // The page comes back with the clipboard, as if it had been pasted.
                Command::Paste | Command::PasteCells if !is_pasting => page::ask_to_paste(),
                command => pump.send(command),
            }
        }
    });
}

fn show_title(window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>, game: Res<GameResource>) {
    page::show_title(&window.title, game.preferences.language().code());
}
