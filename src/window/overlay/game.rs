//! The state of the overlay, and each of its frames: snapshots and notifications in, commands out.
//!
//! It needs only egui, so tests play it with no display.

use std::{sync::Arc, time::Duration};

use bevy_egui::egui::{Ui, Vec2};
use web_time::Instant;

use super::{
    Art, Camera, Controls, Dialog, GameView, Overlay, Request, Requests, Stamp, TabView, Tool,
    dialogs::IDENTIFY_WIDTH,
};
use crate::{
    export::GifOptions,
    grid::{Point, Rect},
    lab::Scenario,
    limits::IN_BROWSER,
    models::life::{PatternEdit, pattern::Pattern},
    render::Look,
    sim::{Chance, Count, Dice, Edit, approximate, grouped},
    text::{self, tr},
    window::runner::{
        Command, JobKind, Notification, Output, Placing, Preferences, Reshape, Severity, ShowcaseStyle,
        Snapshot, Source, Speed, Viewport,
    },
};

/// How far past the canvas the world is drawn, in points, so that a pan has something to uncover.
const OVERDRAW: f32 = 24.0;
/// A board of more squares than this is filled only where it is in view, as the plane is.
const FILLED_WHOLE: u128 = 1 << 28;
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
    /// What the runner was last sent.
    sent: (Viewport, Option<Point>, Speed, Preferences),
    sent_showcase: Option<ShowcaseStyle>,
    /// With the revision and the tick of the world, and the part of it in view.
    sent_forecast: Option<((Placing, u32), (u64, Count, Rect))>,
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
            sent: (Viewport::default(), None, Speed::default(), preferences.clone()),
            sent_showcase: None,
            sent_forecast: None,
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
        self.send_changes(look);
        requests.0.into_iter().for_each(|request| self.handle(request));
        let is_slow = self.quit_asked.is_some_and(|asked| asked.elapsed() > QUIT_WAIT);
        self.has_quit |= is_slow && self.snapshot.autosave_failure.is_none();
        std::mem::take(&mut self.commands)
    }

    /// Has the runner autosave. The game quits if that works, or if this is asked again after it failed.
    pub fn quit(&mut self) {
        self.has_quit |= self.overlay.dialogs.is_asking_before_quit();
        self.quit_asked.get_or_insert_with(Instant::now);
        self.commands.push(Command::Quit);
    }

    /// Sends whatever has changed of what is looked at, how fast it goes, and the preferences.
    fn send_changes(&mut self, look: Look) {
        let viewport = Viewport {
            rect: self.camera.visible(OVERDRAW),
            shrink: self.camera.shrink(),
            pixels: self.camera.pixels() as f32,
            look,
            most_sprites: self.most_sprites,
            wants_report: self.overlay.dialogs.shows_report(),
            tracking: self.tab.tracking.map(|motion| (motion, approximate(&self.snapshot.tick))),
        };
        let (square, speed) = (self.overlay.canvas.pointed(), self.controls.playing_speed(&self.snapshot));
        let old = std::mem::replace(&mut self.sent, (viewport, square, speed, self.preferences.clone()));
        let showcase = self.overlay.welcome.as_ref().map(|welcome| ShowcaseStyle {
            look: Look { grid_lines: false, plain: false, ..look },
            width: welcome.picture_width,
            moves: !self.preferences.reduced_motion,
        });
        let old_showcase = std::mem::replace(&mut self.sent_showcase, showcase);
        let changes = [
            (showcase != old_showcase).then_some(Command::Showcase(showcase)),
            (viewport != old.0).then_some(Command::Viewport(viewport)),
            (square != old.1).then_some(Command::Inspect(square)),
            (speed != old.2).then_some(Command::Speed(speed)),
            (self.preferences != old.3).then(|| Command::StorePreferences(self.preferences.clone())),
        ];
        self.commands.extend(changes.into_iter().flatten());

        let forecast = self
            .wanted_forecast()
            .map(|asked| (asked, (self.snapshot.revision, self.snapshot.tick.clone(), viewport.rect)));
        if forecast != self.sent_forecast {
            self.commands.push(Command::Forecast(forecast.as_ref().map(|(asked, _)| asked.clone())));
            self.sent_forecast = forecast;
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

    fn reshape(&mut self, reshape: Reshape) {
        if let Tool::Stamp(stamp) = &mut self.controls.tool {
            stamp.reshape(reshape, &self.snapshot);
        } else if let Some(selection) = &mut self.tab.selection {
            self.commands.push(Command::Reshape(*selection, reshape));
            *selection = reshape.rect(*selection, self.snapshot.board);
        }
    }

    /// Opens an empty plane under the present rule.
    fn open_plane(&mut self) {
        let pattern =
            Pattern { rule: self.snapshot.patterns().map(|life| life.rule()), ..Pattern::default() };
        match Scenario::from_pattern(pattern, &tr!("file-new.title")) {
            Ok(scenario) => {
                self.commands.push(Command::Open(Source::Scenario(scenario.into(), Dice::fresh_seed())));
            }
            Err(error) => self.overlay.notices.add(Severity::Error, &error.to_string()),
        }
    }

    fn handle(&mut self, request: Request) {
        if request.leaves_welcome() {
            self.overlay.welcome = None;
        }
        let (&Snapshot { board, extent, seed, .. }, selection) = (&self.snapshot, self.tab.selection);
        let (camera, controls, commands) = (&mut self.tab.camera, &mut self.controls, &mut self.commands);
        let filled = if board.area() <= FILLED_WHOLE { board } else { camera.visible(0.0) };
        let density = Chance::new(controls.density);
        let mut edit = |edit: Edit| commands.push(Command::Edit(edit.into()));
        match request {
            Request::Command(command) => commands.push(command),
            Request::Show(Dialog::Open) if IN_BROWSER => commands.push(Command::PickFile),
            Request::OpenNeighbour { .. } | Request::Show(Dialog::Folder) if IN_BROWSER => {}
            Request::Save(file) => self.overlay.dialogs.ask_where(file),
            Request::Show(dialog) => {
                controls.gif = GifOptions { tracks: self.tab.tracking.is_some(), ..GifOptions::default() };
                self.overlay.dialogs.open(dialog, &self.snapshot, &self.preferences);
            }
            Request::Tell(text) => self.overlay.notices.add(Severity::Note, &text),
            Request::BigStep => commands.push(Command::Leap(controls.big_step())),
            Request::Faster => controls.go_faster(&self.snapshot),
            Request::Slower => controls.go_slower(),
            Request::FitSelection => camera.fit(selection.map_or(extent, |selection| selection.grown(2))),
            Request::Track if self.tab.tracking.take().is_some() => {}
            Request::Track => commands.push(Command::Track(selection)),
            Request::New => self.open_plane(),
            Request::Paste if controls.pastes_cells_only && self.snapshot.is_life() => {
                commands.push(Command::PasteCells);
            }
            Request::Paste => commands.push(Command::Paste),
            Request::OpenNeighbour { is_next } => {
                commands.push(Command::OpenNeighbour {
                    is_next,
                    filter: self.overlay.dialogs.folder.filter.clone(),
                });
            }
            Request::Fit => camera.fit(extent),
            Request::Zoom(factor) => camera.zoom(factor, camera.canvas().center()),
            Request::Pan(shares) => camera.pan(shares * Vec2::splat(camera.canvas().size().min_elem())),
            Request::Highlight(places) => {
                if let Some(all) = places.iter().copied().reduce(Rect::union) {
                    let margin = 4 + all.longer_side() / 16;
                    camera.fit_left_of(all.grown(margin), IDENTIFY_WIDTH + 40.0);
                }
                self.tab.highlights = places;
            }
            Request::Reshape(reshape) => self.reshape(reshape),
            Request::SelectAll => {
                (self.tab.selection, controls.tool) = (Some(extent), Tool::Select);
                commands.extend(self.snapshot.patterns().map(|_| Command::Reshape(board, Reshape::Shrink)));
            }
            Request::Copy { cut } => commands.push(Command::Copy { rect: selection, cut }),
            Request::ClearInside => edit(Edit::Clear(selection.unwrap_or(Rect::EVERYWHERE))),
            Request::ClearOutside => selection.map(Edit::Keep).into_iter().for_each(edit),
            Request::Fill => edit(Edit::Fill { rect: selection.unwrap_or(filled), density }),
            Request::Scatter(shapes) => {
                commands.push(Command::Edit(PatternEdit::Scatter { shapes, within: filled }.into()));
            }
            Request::Restart => commands.push(Command::Restart { seed }),
            Request::Welcome | Request::Quit if self.overlay.is_embedded => {}
            // A page can't close itself.
            Request::Quit if IN_BROWSER => self.handle(Request::Welcome),
            Request::Welcome => {
                commands.push(Command::Pause);
                self.overlay.show_welcome();
            }
            Request::Enlarge(kind) => {
                controls.large_plot = kind;
                if !self.overlay.dialogs.is_open(Dialog::Plot) {
                    self.handle(Dialog::Plot.into());
                }
            }
            Request::Present => self.overlay.toggle_presenting(),
            Request::Escape => self.escape(),
            Request::Quit => self.quit(),
        }
    }

    /// Stops any work in hand. If there is none, backs out of one thing: a dialog, a stamp, or all else.
    fn escape(&mut self) {
        self.commands.push(Command::Cancel);
        let is_working = self.snapshot.foreground_job().is_some();
        // Where there are other cores, a sweep or a search that is out of sight holds nothing up.
        for (kind, dialog, stop) in [
            (JobKind::Sweep, Dialog::Experiment, Command::Sweep(None)),
            (JobKind::Search, Dialog::Search, Command::Search(None)),
        ] {
            if !is_working
                && self.snapshot.has_job(kind)
                && (IN_BROWSER || self.overlay.dialogs.is_open(dialog))
            {
                return self.commands.push(stop);
            }
        }
        if is_working || self.overlay.dialogs.close_latest() || self.overlay.welcome.take().is_some() {
            return;
        }
        if std::mem::take(&mut self.overlay.is_presenting) {
            return;
        }
        if !matches!(std::mem::replace(&mut self.controls.tool, Tool::Draw), Tool::Stamp(_)) {
            (self.tab.selection, self.tab.highlights) = (None, Vec::new());
            self.overlay.notices.clear();
            self.overlay.dialogs.recent.is_offer_dismissed = true;
            self.commands.extend([Command::Follow(None), Command::Pause]);
        }
    }
}
