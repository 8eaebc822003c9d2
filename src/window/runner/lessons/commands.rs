//! Carrying out a [`LessonCommand`].

use std::sync::Arc;

use super::state::LessonCommand;
use crate::{
    lab::{
        Error, Run,
        lesson::{Attempt, Lesson, Progress},
    },
    limits::CHECKPOINT_BYTES,
    text::tr,
    window::runner::Session,
};

impl Session {
    pub fn obey_lesson(&mut self, command: LessonCommand) -> Result<(), Error> {
        let world = match (command, self.lessons.of(&self.run)) {
            (LessonCommand::Open(lesson), _) => return self.open_lesson(lesson),
            (_, None) => return Ok(()),
            (LessonCommand::Leave, _) => return self.leave_lesson(),
            (LessonCommand::Predict(prediction), Some(attempt)) => {
                attempt.predict(prediction);
                None
            }
            (LessonCommand::Sign(pupil), Some(attempt)) => {
                attempt.progress.pupil = pupil;
                self.mark_moved(0.0);
                return Ok(());
            }
            (LessonCommand::Next, Some(attempt)) => attempt.next()?,
            (LessonCommand::Retry, Some(attempt)) => Some(attempt.begin_step()?),
            (LessonCommand::StartOver, Some(attempt)) => Some(attempt.start_over()?),
        };
        if let Some((run, (_, attempt))) = world.and_then(|run| Some((run, self.lessons.open.take()?))) {
            self.show_step(attempt, run);
        }
        self.mark_lesson_changed();
        Ok(())
    }

    /// Shows a lesson where it was left, in its model's tab. Progress that can't be read is set aside.
    pub fn open_lesson(&mut self, lesson: Arc<Lesson>) -> Result<(), Error> {
        self.leave_lesson()?;
        let (records, platform) = (&mut self.lessons.records, &*self.platform);
        let folder = self.autosaves.folder.as_deref();
        let resumed = records
            .read(&lesson, platform, folder)
            .and_then(|progress| Attempt::resume(lesson.clone(), progress));
        let (attempt, run) = match resumed {
            Ok(resumed) => resumed,
            Err(error) => {
                // If a fresh start fails too, the progress is not at fault.
                let fresh = Attempt::resume(lesson.clone(), Progress::default())?;
                let copy = records.set_aside(&lesson, platform, folder.ok_or_else(|| error.clone())?)?;
                let (cause, copy) = (error.to_string(), copy.display().to_string());
                self.warn([tr!("progress-unreadable", cause = cause, copy = copy)]);
                fresh
            }
        };
        self.warn(run.scenario().pattern_warnings());
        self.show_run(run)?;
        // Undo must not lead out of the lesson.
        self.run.forget_undo();
        self.lessons.open = Some((self.run.scenario().clone(), attempt));
        Ok(())
    }

    fn leave_lesson(&mut self) -> Result<(), Error> {
        self.store_lesson()?;
        self.lessons.open = None;
        Ok(())
    }

    fn show_step(&mut self, attempt: Attempt, mut run: Run) {
        run.keep_checkpoints(CHECKPOINT_BYTES);
        self.lessons.open = Some((run.scenario().clone(), attempt));
        self.run = run;
        self.follow(None);
        self.mark_edited();
    }
}
