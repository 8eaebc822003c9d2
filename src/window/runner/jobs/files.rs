//! The jobs that read and write files: opening, exporting, and picturing recent worlds and folders.

use std::{path::PathBuf, vec};

use web_time::Instant;

use super::job::Job;
use crate::{
    export::{Export, ExportFormat, Options},
    lab::{self, Error, Opened, Run},
    models::life::Patterns,
    render::{Look, Painter},
    text,
    window::runner::{
        JobKind, Notification, Preview, RecentWorld, RunnerMessage, Session, Source, StoredFile,
    },
};

/// The longest side of a recent world's picture, in pixels.
const PREVIEW_SIDE: u32 = 192;

/// It has one slice, and is a job so that snapshots show it.
pub struct OpenJob(pub Source);

impl Job for OpenJob {
    fn kind(&self) -> JobKind {
        JobKind::Open
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        session.open(self.0.clone()).map(|()| true)
    }
}

pub struct ExportJob {
    path: PathBuf,
    options: Options,
    /// `None` before the first slice.
    export: Option<Export>,
    bytes: Vec<u8>,
}

impl ExportJob {
    pub fn new(path: PathBuf, options: Options) -> Self {
        Self { path, options, export: None, bytes: Vec::new() }
    }
}

impl Job for ExportJob {
    fn kind(&self) -> JobKind {
        JobKind::Export
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let (format, unwritable) =
            (ExportFormat::of(&self.path)?, |error| lab::unwritable(&self.path, error));
        let Some(export) = &mut self.export else {
            session.platform.check_writable(&self.path)?;
            // Saving finishes a tick that slow motion has begun.
            session.redraw = Some(0.0);
            let export = Export::start(&mut session.run, format, &self.options, &mut self.bytes);
            self.export = Some(export.map_err(unwritable)?);
            return Ok(false);
        };
        if !export.step(&session.interrupts.command_waiting, &mut self.bytes).map_err(unwritable)? {
            return Ok(false);
        }
        session.write(&self.path, &self.bytes)?;
        session.warn(&export.warnings);
        if matches!(format, ExportFormat::Save | ExportFormat::Scenario | ExportFormat::Pattern { .. }) {
            session.notify(Notification::FileUsed(self.path.clone()));
        }
        Ok(true)
    }

    fn progress(&self) -> Option<f32> {
        self.export.as_ref().map(Export::progress)
    }
}

/// Reads one autosave a slice, from the newest on.
pub struct RecentWorldsJob {
    files: vec::IntoIter<StoredFile>,
    /// Whether to stop at the first that can be read.
    latest_only: bool,
}

impl RecentWorldsJob {
    pub fn new(session: &Session, latest_only: bool) -> Self {
        Self { files: session.autosaves.files(&*session.platform).into_iter(), latest_only }
    }
}

impl Job for RecentWorldsJob {
    fn kind(&self) -> JobKind {
        JobKind::ListRecentWorlds
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let Some(StoredFile { path, modified, .. }) = self.files.next() else { return Ok(true) };
        let run = session.read_autosave(&path).map_err(|error| error.to_string());
        let preview = run.map(|run| preview(&run, session.viewport.look.light));
        let is_done = self.latest_only && preview.is_ok();
        match preview {
            Err(cause) if self.latest_only => {
                session.warn([text::say(RunnerMessage::AutosaveUnreadable { cause })]);
            }
            _ => session.notify(Notification::RecentWorld(RecentWorld { path, modified, preview })),
        }
        Ok(is_done)
    }
}

/// Pictures the files of a folder, one a slice.
pub struct ThumbnailsJob(pub vec::IntoIter<PathBuf>);

impl Job for ThumbnailsJob {
    fn kind(&self) -> JobKind {
        JobKind::Thumbnails
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let Some(path) = self.0.next() else { return Ok(true) };
        let start = |scenario| Ok(Run::start(scenario, 0)?);
        let run = session.platform.open(&path.to_string_lossy()).and_then(|opened| match opened {
            Opened::Scenario(scenario) => start(scenario),
            Opened::Lesson(lesson) => start(lesson.scenario(0).clone()),
            Opened::Save(saved) => Ok(Run::resume(saved)?),
        });
        let preview =
            run.map(|run| preview(&run, session.viewport.look.light)).map_err(|error| error.to_string());
        session.notify(Notification::Thumbnail(path, preview));
        Ok(false)
    }
}

fn preview(run: &Run, light: bool) -> Preview {
    let (simulation, scenario) = (run.simulation(), run.scenario());
    // A small drawing would be lost in a picture of its whole board.
    let pattern = Patterns::of(simulation.settings()).and_then(|life| life.bounds(simulation));
    let rect = pattern.map_or_else(|| simulation.extent(), |bounds| bounds.grown(3));
    let painter =
        Painter::new(simulation.settings(), Look { light, grid_lines: false, ..scenario.appearance.into() });
    Preview {
        title: if run.is_cleared() { simulation.model().title.to_string() } else { scenario.title.clone() },
        tick: run.tick().clone(),
        is_edited: run.edits().len() > 0,
        picture: painter.picture(simulation, rect, PREVIEW_SIDE),
    }
}
