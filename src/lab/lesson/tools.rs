//! The edits that a step allows, and what they cost.

use std::collections::HashSet;

use super::{
    error::Refusal,
    quantity::{StepStart, elapsed},
};
use crate::{
    grid::{Point, Rect},
    lab::{AnyEdit, Run, VariedSetting},
    models::life::Patterns,
    sim::{Count, Edit, Habit, Simulation},
};

#[derive(Clone, Debug, Default)]
pub struct Tools {
    /// The species that may be added, and those that may be removed.
    pub draw: Vec<u8>,
    pub erase: Vec<u8>,
    /// The settings that may be changed, and to what.
    pub vary: Vec<VariedSetting>,
    /// It is outlined on the world, and the brush works only inside it.
    pub area: Option<Rect>,
    pub budget: Option<u32>,
    /// Whether edits stop once the step's first tick has run.
    pub setup_only: bool,
}

/// The cost of a list of edits: one for each square and each setting that was changed.
#[derive(Default)]
struct Bill<'a> {
    squares: u32,
    /// Life's cells that differ from how their tick began. Changing one back throws no dice, so it is refunded.
    flipped: HashSet<(&'a Count, Point)>,
    settings: HashSet<(&'a Count, &'a str)>,
    refunds: bool,
}

impl<'a> Bill<'a> {
    /// Of the step's edits up to the present. Those that a rewind left in the future haven't happened.
    fn of(run: &'a Run, start: &StepStart) -> Self {
        let life = Patterns::of(run.simulation().settings());
        let mut bill =
            Self { refunds: life.is_some_and(|life| life.rule().states() == 2), ..Self::default() };
        for (tick, edit) in run.edits().skip(start.edits).take_while(|(tick, _)| *tick <= run.tick()) {
            match edit {
                AnyEdit::Common(Edit::Add { squares, .. } | Edit::Remove { squares, .. }) => {
                    squares.iter().for_each(|&at| bill.add_square(tick, at));
                }
                AnyEdit::Common(Edit::Set { key, .. }) => drop(bill.settings.insert((tick, key))),
                _ => {}
            }
        }
        bill
    }

    fn add_square(&mut self, tick: &'a Count, at: Point) {
        if !self.refunds {
            self.squares += 1;
        } else if !self.flipped.remove(&(tick, at)) {
            self.flipped.insert((tick, at));
        }
    }

    fn total(&self) -> u32 {
        self.squares + (self.flipped.len() + self.settings.len()) as u32
    }
}

/// The budget that a step has spent.
pub fn spent(run: &Run, start: &StepStart) -> u32 {
    Bill::of(run, start).total()
}

impl Tools {
    pub fn has_brush(&self) -> bool {
        !self.draw.is_empty() || !self.erase.is_empty()
    }

    /// The part of an edit that is allowed, is affordable and changes something. `None` if nothing would change.
    pub fn permit(&self, edit: AnyEdit, run: &Run, start: &StepStart) -> Result<Option<Edit>, Refusal> {
        let (AnyEdit::Common(edit), simulation) = (edit, run.simulation()) else {
            return Err(Refusal::NotAllowed);
        };
        let may_edit_now = match elapsed(run) {
            tick if tick < start.tick => Err(Refusal::BeforeStep),
            tick if tick > start.tick && self.setup_only => Err(Refusal::OnlyAtStart),
            _ => Ok(()),
        };
        let affordable = |squares, changes: &dyn Fn(Point) -> bool| {
            may_edit_now.and_then(|()| self.affordable(squares, changes, Bill::of(run, start), run.tick()))
        };
        match edit {
            Edit::Add { species, squares } if self.draw.contains(&species) => {
                let squares = affordable(squares, &|at| has_room(simulation, species, at))?;
                Ok(squares.map(|squares| Edit::Add { species, squares }))
            }
            Edit::Remove { species, squares } => {
                let allowed =
                    self.erase.iter().copied().filter(|&own| species.is_none_or(|asked| asked == own));
                let is_there =
                    |species: u8, at: Point| species_at(simulation, at).any(|there| there == species);
                let touched =
                    allowed.clone().find(|&species| squares.iter().any(|&at| is_there(species, at)));
                let species = touched.or(allowed.min()).ok_or(Refusal::NotAllowed)?;
                let squares = affordable(squares, &|at| is_there(species, at))?;
                Ok(squares.map(|squares| Edit::Remove { species: Some(species), squares }))
            }
            Edit::Set { key, value } => {
                let setting = simulation.settings().declaration(&key).map_err(|_| Refusal::NotAllowed)?;
                let value = setting.kind.parse(&value).map_err(|_| Refusal::NotAllowed)?;
                let is_offered = |varied: &VariedSetting| {
                    varied.key == setting.key && varied.values.contains(&value.to_string())
                };
                if !self.vary.iter().any(is_offered) {
                    return Err(Refusal::NotAllowed);
                } else if *simulation.settings().get(setting.key) == value {
                    return Ok(None);
                }
                may_edit_now?;
                let mut bill = Bill::of(run, start);
                bill.settings.insert((run.tick(), setting.key));
                self.check_budget(&bill)?;
                Ok(Some(Edit::Set { key: setting.key.to_owned(), value: value.to_string() }))
            }
            _ => Err(Refusal::NotAllowed),
        }
    }

    /// The squares of a stroke that it changes, as far as the budget goes.
    fn affordable<'a>(
        &self,
        mut squares: Vec<Point>,
        changes: &dyn Fn(Point) -> bool,
        mut bill: Bill<'a>,
        tick: &'a Count,
    ) -> Result<Option<Vec<Point>>, Refusal> {
        squares.retain(|&at| self.area.is_none_or(|area| area.contains(at)));
        if squares.is_empty() {
            return Err(Refusal::OutsideArea);
        }
        let (mut seen, mut kept) = (HashSet::new(), Vec::new());
        for at in squares.into_iter().filter(|&at| seen.insert(at) && changes(at)) {
            bill.add_square(tick, at);
            match self.check_budget(&bill) {
                Ok(()) => kept.push(at),
                Err(refusal) if kept.is_empty() => return Err(refusal),
                Err(_) => break,
            }
        }
        Ok(Some(kept).filter(|kept| !kept.is_empty()))
    }

    fn check_budget(&self, bill: &Bill) -> Result<(), Refusal> {
        self.budget
            .filter(|&budget| bill.total() > budget)
            .map_or(Ok(()), |budget| Err(Refusal::BudgetSpent { budget }))
    }
}

fn species_at(simulation: &Simulation, at: Point) -> impl Iterator<Item = u8> {
    simulation.inspect(at).into_iter().filter_map(|card| card.species)
}

/// A creature needs a square with no creature on it, and food one with no food.
fn has_room(simulation: &Simulation, species: u8, at: Point) -> bool {
    let is_ground =
        |species: u8| simulation.settings().drawing().kinds[usize::from(species)].habit == Habit::Ground;
    simulation.board().contains(at)
        && species_at(simulation, at).all(|there| is_ground(there) != is_ground(species))
}
