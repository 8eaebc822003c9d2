//! From a source and the common options to a run.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::ThreadPoolBuilder;

use super::{arguments::WorldArgs, terminal};
use crate::{
    lab::{self, Error, Opened, Run, Saved, Scenario, lesson::Lesson},
    models::life::pattern::add_rule_folder,
    sim::{Dice, Edit},
};

impl WorldArgs {
    /// Applies `--threads` for work that is done on any thread. Without it, the pool starts on first use.
    pub fn start_threads(&self) -> Result<(), Error> {
        self.threads.map_or(Ok(()), |threads| start_pool(ThreadPoolBuilder::new().num_threads(threads)))
    }

    /// The run that a command with no window works on, on this thread.
    pub fn start(&self, source: &str) -> Result<Run, Error> {
        match self.threads {
            // This starts no thread at all.
            Some(1) => start_pool(ThreadPoolBuilder::new().num_threads(1).use_current_thread())?,
            _ => self.start_threads()?,
        }
        // Where the seed doesn't matter, a fixed one makes the same command write the same save.
        self.begin(self.open(source)?, || 0)
    }

    /// The run that the window opens on, and its lesson. Its edits may need a random seed even if the scenario doesn't.
    pub fn start_playing(
        &self,
        source: Option<&str>,
        welcomes: bool,
    ) -> Result<(Run, Option<Arc<Lesson>>), Error> {
        let model = lab::models()[0];
        let preset = if welcomes { lab::showcase(model) } else { model.name };
        let opened = match source {
            Some(source) => self.open(source)?,
            None => {
                self.rules.iter().for_each(|folder| add_rule_folder(folder));
                Opened::Scenario(lab::open_name(preset).expect("a model has a preset of its name")?)
            }
        };
        let lesson = if let Opened::Lesson(lesson) = &opened { Some(lesson.clone()) } else { None };
        if lesson.is_some() && self.describes_world() {
            return Err(Error::refused(
                "a lesson or a challenge has a world of its own; leave out --seed, --size and --set",
            ));
        }
        Ok((self.begin(opened, Dice::fresh_seed)?, lesson))
    }

    /// Opens a source. From then on, rule files are sought beside it and in the folders of `--rules`.
    pub fn open(&self, source: &str) -> Result<Opened, Error> {
        let file = std::path::absolute(lab::file_of(source.as_ref())).ok().filter(|file| file.is_file());
        let beside = file.as_deref().and_then(Path::parent);
        beside.into_iter().chain(self.rules.iter().map(PathBuf::as_path)).for_each(add_rule_folder);
        let rule = self.changes().filter(|(key, _)| key.trim().eq_ignore_ascii_case("rule")).last();
        lab::open_under(source, rule.map(|(_, rule)| rule))
    }

    pub fn describes_world(&self) -> bool {
        self.seed.is_some() || self.changes().next().is_some()
    }

    /// Applies `--size` and `--set`.
    pub fn adjust(&self, scenario: &mut Scenario) -> Result<(), Error> {
        Ok(self.changes().try_for_each(|(key, value)| scenario.set(key, value))?)
    }

    fn begin(&self, opened: Opened, unused_seed: fn() -> u64) -> Result<Run, Error> {
        let mut scenario = match opened {
            Opened::Scenario(scenario) => scenario,
            Opened::Lesson(lesson) => lesson.scenario(0).clone(),
            Opened::Save(saved) => return self.resume(saved),
        };
        self.adjust(&mut scenario)?;
        let (given, warnings) = (self.seed.or(scenario.seed), scenario.warnings());
        let drawn = (given.is_none() && scenario.is_random()).then(Dice::fresh_seed);
        let run = Run::start(scenario, given.or(drawn).unwrap_or_else(unused_seed))?;
        drawn.map(terminal::note_seed);
        warnings.iter().for_each(terminal::warn);
        Ok(run)
    }

    fn resume(&self, saved: Saved) -> Result<Run, Error> {
        if self.seed.is_some_and(|seed| seed != saved.seed) {
            return Err(Error::refused(format!(
                "a save goes on with its own seed, {}; leave out --seed, or export its scenario as .toml to start afresh",
                saved.seed
            )));
        }
        let mut run = Run::resume(saved)?;
        for (key, value) in self.changes() {
            let before = run.simulation().census();
            run.edit(Edit::Set { key: key.to_owned(), value: value.to_owned() }, false)?;
            let lost = before.iter().zip(run.simulation().census()).filter(|(before, after)| *before > after);
            let lost = lost.map(|(before, after)| before - after).reduce(|sum, lost| sum + lost);
            // A new list of species shifts the census.
            if let Some(lost) = lost.filter(|_| run.simulation().settings().own_species().is_empty()) {
                terminal::warn(format!(
                    "the new `{key}` has no place for {lost} of those alive, which were dropped"
                ));
            }
        }
        Ok(run)
    }

    fn changes(&self) -> impl Iterator<Item = (&str, &str)> {
        let size = self.size.iter().map(|size| ("size", size.as_str()));
        size.chain(self.set.iter().map(|(key, value)| (key.as_str(), value.as_str())))
    }
}

fn start_pool(pool: ThreadPoolBuilder) -> Result<(), Error> {
    pool.build_global()
        .map_err(|error| Error::refused(format!("can't start the threads ({error}); ask for fewer")))
}
