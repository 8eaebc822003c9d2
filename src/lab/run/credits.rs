//! The name, author and comments of a run's pattern.

use std::sync::Arc;

use super::Run;
use crate::{
    lab::{Error, Scenario},
    models::life::{
        LifeError, Patterns,
        pattern::{Credits, Pattern, printable, printable_label},
    },
    sim::ModelError,
};

impl Run {
    /// Whether the cells that the credits are about have been cleared away.
    pub fn has_lost_credits(&self) -> bool {
        self.is_cleared() && self.scenario().pattern.cells.bounds().is_some()
    }

    /// Gives the pattern other credits. This can be undone. If it [has lost](Self::has_lost_credits) its own, the
    /// run begins anew from the present cells.
    pub fn set_credits(&mut self, Credits { name, author, comments }: &Credits) -> Result<(), Error> {
        self.finish_tick()?;
        let life = Patterns::of(self.simulation.settings()).ok_or(ModelError::from(LifeError::OnlyLife))?;
        let (mut scenario, begins_anew) = (Scenario::clone(self.scenario()), self.has_lost_credits());
        if begins_anew {
            let cells = life.cells(&self.simulation, None)?;
            let pattern = Pattern { generation: self.tick().clone(), ..life.pattern(cells) };
            scenario = Scenario {
                appearance: scenario.appearance,
                ..Scenario::from_pattern(pattern, scenario.model().name)?
            };
        }
        let pattern = Arc::make_mut(&mut scenario.pattern);
        (pattern.name, pattern.author) = (printable_label(name), printable_label(author));
        pattern.comments = comments.trim_end().lines().map(printable).collect();
        scenario.title = printable_label(name).unwrap_or(scenario.title);
        (scenario.about, scenario.origin) = (String::new(), None);
        if begins_anew {
            self.replace(Self::start(scenario, self.seed())?);
        } else {
            self.remember(self.moment());
            self.redone.clear();
            self.timeline.scenario = Arc::new(scenario);
        }
        Ok(())
    }
}
