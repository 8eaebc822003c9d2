//! The game without its host: it hears from the worker, shows the overlay, and carries out what is asked.
//!
//! It needs only egui, so tests play it with no display.

use std::path::PathBuf;

use bevy_egui::egui::{self, Ui, Vec2};

use super::{
    camera::Camera,
    controls::{Command, Controls, Dialog, Requests, SPEEDS, Shape, Tool, Viewing},
    overlay::{Art, IDENTIFY_WIDTH, Level, Overlay, View},
    preferences::{Folders, Preferences},
    worker::{Bulletin, Followed, News, Order, Sight, Speed, Worker},
};
use crate::{
    grid::{Point, Rect},
    lab::{MODELS, Run},
    render::Look,
    sim::{Chance, Edit, grouped},
};

/// How far past the canvas the world is drawn, in points, so that a pan has something to uncover.
const OVERDRAW: f32 = 24.0;
/// A board of more squares than this is filled only where it is in view, as the plane is.
const FILLED_WHOLE: u128 = 1 << 28;

pub struct Game {
    worker: Worker,
    pub bulletin: Bulletin,
    pub controls: Controls,
    pub preferences: Preferences,
    pub overlay: Overlay,
    /// One for each tab that has been seen.
    viewings: Vec<Option<Viewing>>,
    art: Option<Art>,
    /// Where the preferences go, and what that file holds.
    stored: Option<(PathBuf, Preferences)>,
    /// What the worker was last told.
    told: (Sight, Option<Point>, Speed),
    /// The camera as the overlay last drew with it, which is where the host has to draw the world.
    pub camera: Camera,
    /// More creatures than this are painted into the ground's texture, where they cost the renderer nothing.
    pub most_sprites: usize,
    /// What only the host can do.
    pub wants_clipboard: bool,
    pub wants_to_quit: bool,
}

impl Game {
    pub fn new(run: Run, folders: Folders, overlay: Overlay) -> Result<Self, String> {
        let warnings =
            if run.edit_ticks().len() == 0 { run.scenario().pattern_warnings() } else { Vec::new() };
        let (worker, bulletin) = Worker::spawn(run, folders.autosaves)?;
        let mut game = Self {
            worker,
            camera: Camera::new(bulletin.board, bulletin.extent),
            most_sprites: usize::MAX,
            bulletin,
            controls: Controls::default(),
            preferences: Preferences::default(),
            overlay,
            viewings: vec![None; MODELS.len()],
            art: None,
            stored: None,
            told: Default::default(),
            wants_clipboard: false,
            wants_to_quit: false,
        };
        game.viewings[game.bulletin.tab] = Some(Viewing::new(&game.bulletin));
        warnings.into_iter().for_each(|warning| game.overlay.notices.add(Level::Warning, warning));
        match folders.preferences.map(|path| Preferences::read(&path).map(|preferences| (path, preferences)))
        {
            Some(Ok(stored)) => (game.preferences, game.stored) = (stored.1.clone(), Some(stored)),
            Some(Err(error)) => game.overlay.notices.add(
                Level::Warning,
                format!("{error}. Until it is mended or removed, preferences aren't kept."),
            ),
            None => {}
        }
        Ok(game)
    }

    pub fn worker(&self) -> &Worker {
        &self.worker
    }

    pub fn viewing(&self) -> &Viewing {
        self.viewings[self.bulletin.tab].as_ref().expect("a viewing is made with a tab's first bulletin")
    }

    fn viewing_mut(&mut self) -> &mut Viewing {
        self.viewings[self.bulletin.tab].get_or_insert_with(|| Viewing::new(&self.bulletin))
    }

    /// The colours and sprites in use, from the first frame on.
    pub fn art(&self) -> Option<&Art> {
        self.art.as_ref()
    }

    pub fn title(&self) -> String {
        let tick = &self.bulletin.tick;
        let tick = if tick.bits() <= 64 { tick.to_string() } else { grouped(tick) };
        format!("Biotope — {} — tick {tick}", self.bulletin.about().title)
    }

    fn look(&self) -> Look {
        Look {
            light: self.preferences.light_theme,
            by_age: self.preferences.colour_by_age,
            ..self.viewing().staging.into()
        }
    }

    /// Plays one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.listen(&context);
        let (about, look) = (self.bulletin.about(), self.look());
        self.art.take_if(|art| !art.suits(about, look));
        let art = self.art.get_or_insert_with(|| Art::new(&context, about, look));

        let mut requests = Requests::default();
        let viewing = self.viewings[self.bulletin.tab].get_or_insert_with(|| Viewing::new(&self.bulletin));
        let view = View {
            bulletin: &self.bulletin,
            art,
            controls: &mut self.controls,
            viewing,
            preferences: &mut self.preferences,
            requests: &mut requests,
        };
        self.overlay.show(ui, view);
        self.camera = self.viewing().camera;
        // The speed goes first, so that a run started in this frame already has it.
        self.brief_worker();
        for command in requests.0 {
            context.request_repaint();
            self.carry_out(command);
        }
        self.store_preferences();
    }

    fn listen(&mut self, context: &egui::Context) {
        let waker = context.clone();
        self.worker.wake_with(move || waker.request_repaint());
        if let Some(bulletin) = self.worker.bulletin() {
            let has_moved = (bulletin.tab, &bulletin.tick) != (self.bulletin.tab, &self.bulletin.tick);
            self.controls.adapt_to(&bulletin);
            self.viewings[bulletin.tab]
                .get_or_insert_with(|| Viewing::new(&bulletin))
                .keep_up_with(&bulletin);
            let is_another_run =
                bulletin.seed != self.bulletin.seed || bulletin.last_tick < self.bulletin.last_tick;
            self.bulletin = bulletin;
            if let (true, Some(Followed::Alive(at, _))) = (has_moved, self.bulletin.followed.clone()) {
                self.viewing_mut().camera.reveal(at);
            }
            if is_another_run || has_moved && self.bulletin.running && self.bulletin.progress.is_none() {
                self.viewing_mut().highlights.clear();
            }
        }
        for news in self.worker.news() {
            match news {
                News::Used(path) => self.preferences.remember(path),
                News::Copied(text) => context.copy_text(text),
                News::Pasted(cells) if cells.is_empty() => {
                    self.overlay.notices.add(Level::Warning, "The pasted pattern has no cells.");
                }
                News::Pasted(cells) => self.controls.tool = Tool::Stamp(Shape::new("Pasted pattern", &cells)),
                news => self.overlay.hear(news),
            }
        }
    }

    /// Tells the worker of any change in what is looked at, or how fast it should go.
    fn brief_worker(&mut self) {
        let camera = &self.viewing().camera;
        let sight = Sight {
            rect: camera.visible(OVERDRAW),
            shrink: camera.shrink(),
            pixels: camera.pixels().round() as u32,
            look: self.look(),
            most_sprites: self.most_sprites,
            wants_report: self.overlay.dialogs.is_open(Dialog::Report),
        };
        let now = (sight, self.overlay.pointed_square(), self.controls.playing_speed(&self.bulletin));
        let before = std::mem::replace(&mut self.told, now);
        let changes = [
            (now.0 != before.0, Order::Look(now.0)),
            (now.1 != before.1, Order::Point(now.1)),
            (now.2 != before.2, Order::Speed(now.2)),
        ];
        changes.into_iter().filter(|(changed, _)| *changed).for_each(|(_, order)| self.worker.send(order));
    }

    fn carry_out(&mut self, command: Command) {
        let (board, extent, selection) =
            (self.bulletin.board, self.bulletin.extent, self.viewing().selection);
        let canvas = self.viewing().camera.canvas();
        let arena = if board.area() <= FILLED_WHOLE { board } else { self.viewing().camera.visible(0.0) };
        let edit = |edit: Edit| self.worker.send(Order::Edit(edit));
        match command {
            Command::Order(order) => self.worker.send(order),
            Command::Show(dialog) => self.overlay.dialogs.open(dialog, &self.bulletin, &self.preferences),
            Command::Tell(text) => self.overlay.notices.add(Level::Note, text),
            Command::BigStep => self.worker.send(Order::Leap(self.controls.big_step())),
            Command::Faster => self.controls.speed = (self.controls.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.controls.speed = self.controls.speed.saturating_sub(1),
            Command::Fit => self.viewing_mut().camera.fit(extent),
            Command::Zoom(factor) => self.viewing_mut().camera.zoom(factor, canvas.center()),
            Command::Pan(shares) => {
                self.viewing_mut().camera.pan(shares * Vec2::splat(canvas.size().min_elem()));
            }
            Command::Highlight(places) => {
                let viewing = self.viewing_mut();
                let all = places.iter().copied().reduce(Rect::union);
                let all = all.map(|all| all.grown(4 + all.width().max(all.height()) / 16));
                all.inspect(|&all| viewing.camera.fit_left_of(all, IDENTIFY_WIDTH + 40.0));
                viewing.highlights = places;
            }
            Command::Turn(turn) => {
                if let Tool::Stamp(shape) = &mut self.controls.tool {
                    *shape = shape.turned(turn);
                }
            }
            Command::SelectAll => {
                (self.viewing_mut().selection, self.controls.tool) = (Some(extent), Tool::Select);
            }
            Command::Copy { cut } => self.worker.send(Order::Copy { rect: selection, cut }),
            Command::Paste => self.wants_clipboard = true,
            Command::ClearInside => edit(Edit::Clear(selection.unwrap_or(board))),
            Command::ClearOutside => selection.map(Edit::Keep).into_iter().for_each(edit),
            Command::Fill => edit(Edit::Fill {
                rect: selection.unwrap_or(arena),
                density: Chance::new(self.controls.density),
            }),
            Command::Scatter(shapes) => edit(Edit::Scatter { shapes, within: arena }),
            Command::Restart => self.worker.send(Order::Restart { seed: self.bulletin.seed }),
            Command::Escape => self.escape(),
            Command::Quit => self.wants_to_quit = true,
        }
    }

    /// Backs out of one thing, the most pressing first.
    fn escape(&mut self) {
        let is_working = self.bulletin.progress.is_some() || self.overlay.notices.is_busy();
        if is_working {
            self.worker.send(Order::Halt);
        } else if self.overlay.dialogs.close_latest() {
        } else if matches!(self.controls.tool, Tool::Stamp(_)) {
            self.controls.tool = Tool::Draw;
        } else {
            let viewing = self.viewing_mut();
            (viewing.selection, viewing.highlights) = (None, Vec::new());
            self.controls.tool = Tool::Draw;
            self.overlay.notices.clear();
            self.worker.send(Order::Follow(None));
            self.worker.send(Order::Halt);
        }
    }

    fn store_preferences(&mut self) {
        if let Some((path, stored)) = self.stored.as_mut().filter(|(_, stored)| *stored != self.preferences) {
            stored.clone_from(&self.preferences);
            if let Err(error) = stored.write(path) {
                self.overlay.notices.add(Level::Warning, format!("Preferences aren't kept: {error}"));
            }
        }
    }
}
