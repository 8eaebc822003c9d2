//! The state of the overlay, and each of its frames: snapshots and notifications in, commands out.
//!
//! It needs only egui, so tests play it with no display.

mod handle;
mod sent;

use std::{sync::Arc, time::Duration};

use bevy_egui::egui::Ui;
use web_time::Instant;

use self::sent::Sent;
use super::{Art, Camera, Controls, GameView, Overlay, Requests, Stamp, TabView, Tool};
use crate::{
    render::Look,
    sim::{approximate, grouped},
    text::{self, tr},
    window::runner::{
        Command, Notification, Output, Placing, Preferences, ShowcaseStyle, Snapshot, Viewport,
    },
};

/// How far past the canvas the world is drawn, in points, so that a pan has something to uncover.
const OVERDRAW: f32 = 24.0;

/// How long the window stays to hear whether the last autosave worked. A slower one goes on without it.
const QUIT_WAIT: Duration = Duration::from_millis(150);

pub struct Game {
    pub snapshot: Snapshot,
    pub controls: Controls,
    pub preferences: Preferences,
    pub overlay: Overlay,
    /// The view of the snapshot's tab, and those of the others that have been seen.
    pub tab: TabView,
    other_tabs: Vec<TabView>,
    /// The colours and sprites in use, from the first frame on.
    pub art: Option<Art>,
    /// The camera as the overlay last drew with it, which is where the host has to draw the world.
    pub camera: Camera,
    /// More creatures than this are painted into the ground's texture, where they cost the renderer nothing.
    pub most_sprites: usize,
    commands: Vec<Command>,
    sent: Sent,
    quit_asked: Option<Instant>,
    pub has_quit: bool,
}

impl Game {
    pub fn new(snapshot: Snapshot, preferences: Preferences, overlay: Overlay) -> Self {
        Self {
            tab: TabView::new(&snapshot),
            other_tabs: Vec::new(),
            camera: Camera::new(snapshot.board, snapshot.extent),
            snapshot,
            controls: Controls::default(),
            sent: Sent { preferences: preferences.clone(), ..Sent::default() },
            preferences,
            overlay,
            art: None,
            most_sprites: usize::MAX,
            commands: Vec::new(),
            quit_asked: None,
            has_quit: false,
        }
    }

    pub fn title(&self) -> String {
        text::set_language(self.preferences.language());
        let tick = &self.snapshot.tick;
        let tick = if tick.bits() <= 64 { tick.to_string() } else { grouped(tick) };
        tr!("window-title", model = self.snapshot.model().title, tick = tick)
    }

    pub fn receive(&mut self, Output { snapshot, notifications }: Output) {
        text::set_language(self.preferences.language());
        snapshot.into_iter().for_each(|snapshot| self.set_snapshot(snapshot));
        for notification in notifications {
            match notification {
                Notification::FileUsed(path) => self.preferences.add_recent(path),
                Notification::Pasted(cells) => {
                    self.overlay.welcome = None;
                    self.controls.tool = Tool::Stamp(Stamp::new(&tr!("RunnerMessage.PastedTitle"), &cells));
                }
                Notification::Selected(selection) => self.tab.selection = selection,
                Notification::Tracked(motion) => self.tab.tracking = Some(motion),
                Notification::Quit { is_saved: true } => self.has_quit = true,
                Notification::Quit { is_saved: false } => {
                    self.quit_asked = None;
                    self.overlay.dialogs.ask_autosave_folder(true);
                }
                // A lesson or a hunt says itself how the run ended.
                Notification::RunEnded if self.snapshot.lesson.is_some() || self.snapshot.hunt.is_some() => {}
                other => self.overlay.receive(other),
            }
        }
    }

    fn set_snapshot(&mut self, snapshot: Snapshot) {
        if snapshot.tab != self.tab.index {
            let known = self.other_tabs.extract_if(.., |tab| tab.index == snapshot.tab).next();
            let next = known.unwrap_or_else(|| TabView::new(&snapshot));
            self.other_tabs.push(std::mem::replace(&mut self.tab, next));
        }
        self.tab.adapt_to(&snapshot);
        self.controls.adapt_to(&snapshot);
        self.tab.follow(&self.snapshot, &snapshot);
        if self.controls.keeps_fitted
            && self.tab.tracking.is_none()
            && snapshot.tick != self.snapshot.tick
            && snapshot.is_life()
        {
            self.tab.keep_fitted(&snapshot);
        }
        if !Arc::ptr_eq(&snapshot.scenario, &self.snapshot.scenario) {
            (self.overlay.welcome, self.controls.overdrive) = (None, 0);
        }
        self.snapshot = snapshot;
    }

    /// Shows one frame, and returns the commands for the runner.
    pub fn show(&mut self, ui: &mut Ui) -> Vec<Command> {
        text::set_language(self.preferences.language());
        let (light, by_age) = (self.preferences.light_theme, self.preferences.colour_by_age);
        let (settings, look) =
            (&self.snapshot.settings, Look { light, by_age, ..self.tab.appearance.into() });
        self.art.take_if(|art| !art.suits(settings, look));
        self.tab.camera.set_hexagonal(settings.drawing().is_hexagonal);
        let mut requests = Requests::default();
        let mut view = GameView {
            snapshot: &self.snapshot,
            art: self.art.get_or_insert_with(|| Art::new(ui.ctx(), settings, look)),
            controls: &mut self.controls,
            tab: &mut self.tab,
            preferences: &mut self.preferences,
            requests: &mut requests,
        };
        self.overlay.show(ui, &mut view);
        self.camera = self.tab.camera;
        if !requests.0.is_empty() || self.quit_asked.is_some() {
            ui.ctx().request_repaint();
        }
        // The speed goes first, so that a run started in this frame already has it.
        let changes = self.sent.replace(self.to_send(look));
        self.commands.extend(changes);
        requests.0.into_iter().for_each(|request| self.handle(request));
        let is_slow = self.quit_asked.is_some_and(|asked| asked.elapsed() > QUIT_WAIT);
        self.has_quit |= is_slow && self.snapshot.autosave_failure.is_none();
        std::mem::take(&mut self.commands)
    }

    fn to_send(&self, look: Look) -> Sent {
        let viewport = Viewport {
            rect: self.camera.visible(OVERDRAW),
            shrink: self.camera.shrink(),
            pixels: self.camera.pixels() as f32,
            look,
            most_sprites: self.most_sprites,
            wants_report: self.overlay.dialogs.shows_report(),
            tracking: self.tab.tracking.map(|motion| (motion, approximate(&self.snapshot.tick))),
        };
        let showcase = self.overlay.welcome.as_ref().map(|welcome| ShowcaseStyle {
            look: Look { grid_lines: false, plain: false, ..look },
            width: welcome.picture_width,
            moves: !self.preferences.reduced_motion,
        });
        let world = || (self.snapshot.revision, self.snapshot.tick.clone(), viewport.rect);
        Sent {
            showcase,
            viewport,
            inspected: self.overlay.canvas.pointed(),
            speed: self.controls.playing_speed(&self.snapshot),
            preferences: self.preferences.clone(),
            forecast: self.wanted_forecast().map(|asked| (asked, world())),
        }
    }

    fn wanted_forecast(&self) -> Option<(Placing, u32)> {
        let Controls { tool: Tool::Stamp(stamp), paste_mode, forecast_ticks: ticks @ 1.., .. } =
            &self.controls
        else {
            return None;
        };
        let at = self.overlay.canvas.hovered().filter(|_| !self.snapshot.running)?;
        Some((stamp.over(at, *paste_mode), *ticks))
    }

    /// Has the runner autosave. The game quits if that works, or if this is asked again after it failed.
    pub fn quit(&mut self) {
        self.has_quit |= self.overlay.dialogs.is_asking_before_quit();
        self.quit_asked.get_or_insert_with(Instant::now);
        self.commands.push(Command::Quit);
    }
}
