//! What each request does.

use bevy_egui::egui::Vec2;

use super::Game;
use crate::{
    export::GifOptions,
    grid::Rect,
    lab::Scenario,
    limits::IN_BROWSER,
    models::life::{PatternEdit, pattern::Pattern},
    sim::{Chance, Dice, Edit},
    text::tr,
    window::{
        overlay::{Dialog, Request, Tool, dialogs::IDENTIFY_WIDTH},
        runner::{Command, JobKind, Reshape, Severity, Snapshot, Source},
    },
};

/// A board of more squares than this is filled only where it is in view, as the plane is.
const FILLED_WHOLE: u128 = 1 << 28;

impl Game {
    pub(super) fn handle(&mut self, request: Request) {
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
