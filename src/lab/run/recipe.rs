//! A run without its states: what it starts from and its edits, from which it can be played again.

use super::Run;
use crate::{
    lab::{AnyEdit, Scenario},
    sim::{Count, Damage, Edit, ModelError, Record, SettingError},
};

#[derive(Clone, Debug)]
pub struct Recipe {
    pub scenario: Scenario,
    pub seed: u64,
    /// Each with its tick, in order.
    pub edits: Vec<(Count, AnyEdit)>,
}

/// The one thing in which a second run differs from the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Seed(u64),
    Setting { key: &'static str, value: String },
}

impl Recipe {
    /// The run at its first tick, with its later edits still to come.
    pub fn start(self) -> Result<Run, ModelError> {
        let mut run = Run::start(self.scenario, self.seed)?;
        run.take_edits(self.edits).map(|()| run)
    }

    /// The same with one thing changed. A changed setting holds for the whole run.
    pub fn with(mut self, difference: &Difference) -> Result<Self, SettingError> {
        match difference {
            Difference::Seed(seed) => self.seed = *seed,
            Difference::Setting { key, value } if self.scenario.settings.declaration(key).is_ok() => {
                self.scenario.set(key, value)?;
                self.edits.retain(
                    |(_, edit)| !matches!(edit, AnyEdit::Common(Edit::Set { key: set, .. }) if set == key),
                );
            }
            // It belongs to a species that an edit added.
            Difference::Setting { key, value } => {
                let mut settings = self.scenario.settings.clone();
                for (tick, edit) in std::mem::take(&mut self.edits) {
                    self.edits.push((tick.clone(), edit.clone()));
                    if let AnyEdit::Common(Edit::Set { key: set, value: to }) = edit {
                        settings.set(&set, &to)?;
                        let again = Edit::Set { key: (*key).to_owned(), value: value.clone() };
                        self.edits.extend(settings.declaration(key).is_ok().then(|| (tick, again.into())));
                    }
                }
            }
        }
        Ok(self)
    }
}

impl Run {
    pub fn recipe(&self) -> Recipe {
        let edits = self.edits().map(|(tick, edit)| (tick.clone(), edit.clone())).collect();
        Recipe { scenario: Scenario::clone(self.scenario()), seed: self.seed(), edits }
    }

    /// Takes a list of edits in place of its own, and goes back to before the first that differs.
    pub fn take_edits(&mut self, edits: Vec<(Count, AnyEdit)>) -> Result<(), ModelError> {
        let first = self.timeline.first_tick();
        if ![first].into_iter().chain(edits.iter().map(|(tick, _)| tick)).is_sorted() {
            return Err(ModelError::damaged(Damage::TicksOutOfOrder));
        }
        let same = self.edits().zip(&edits).take_while(|(own, (tick, edit))| *own == (tick, edit)).count();
        let parting =
            self.edit_ticks().nth(same).into_iter().chain(edits.get(same).map(|(tick, _)| tick)).min();
        let Some(parting) = parting.cloned() else { return Ok(()) };

        let mut timeline = self.timeline.clone();
        timeline.record =
            if parting == *first { Record::default() } else { timeline.record.through(&(&parting - 1u32)) };
        timeline.log.truncate(same);
        for (index, (tick, edit)) in edits.into_iter().enumerate().skip(same) {
            timeline.branch(index, tick, edit);
        }
        self.switch(timeline, &parting)?;
        if self.record().is_empty() {
            self.count();
        }
        Ok(())
    }
}
