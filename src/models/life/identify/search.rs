//! Running a pattern, a step at a time, until it is proved to have settled or the limit is reached.

use serde::Serialize;

use super::{
    Behaviour, Identity, IdentityNote, ShipMotion,
    ash::Ash,
    growth::{GrowingWorld, Growth},
    measures::Measures,
    objects,
    populations::{PopulationHistory, longest_period},
    sandbox::{Abandoned, Sandbox, SandboxRun},
};
use crate::{
    grid::{Point, Surface},
    models::life::pattern::{Blocks, Cells, Marks, Rule},
    sim::Stop,
};

/// The generations that a pattern is given to settle. The longest-lived small ones take about half as many.
pub const DEFAULT_LIMIT: u64 = 100_000;

/// The generations between two samples of the population. The commonest spaceships have this period.
const INTERVAL: u64 = 4;

/// Why there is no answer, not even [`Behaviour::Unknown`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "IdentifyError")]
pub enum IdentifyError {
    Stopped,
    TooVast,
    OtherModel { name: String, model: String },
    Flashing { rule: String },
}

/// Runs an [`Identification`] to its end.
pub fn identify(
    cells: &Cells,
    rule: &Rule,
    board: Surface,
    limit: u64,
    stop: &Stop,
) -> Result<Identity, IdentifyError> {
    let mut identification = Identification::new(cells, rule, board, limit, stop.clone())?;
    loop {
        if let Some(identity) = identification.step()? {
            return Ok(identity);
        }
    }
}

/// The search for a pattern's identity. Generations are counted from its start.
pub struct Identification {
    sandbox: Sandbox,
    /// For explaining growth, until its allowance is spent. `None` where objects can't be counted.
    growth_sandbox: Option<Sandbox>,
    start: Blocks,
    /// Where the origin of `start` lies.
    origin: Point,
    board: Surface,
    limit: u64,
    /// Made by the first step.
    trial: Option<SandboxRun>,
    history: PopulationHistory,
    generation: u64,
    /// The generation at which a proof is next tried.
    next_proof: u64,
}

impl Identification {
    /// What takes more than `limit` generations to settle or to repeat is [`Behaviour::Unknown`].
    pub fn new(
        cells: &Cells,
        rule: &Rule,
        board: Surface,
        limit: u64,
        stop: Stop,
    ) -> Result<Self, IdentifyError> {
        if rule.alternates() {
            return Err(IdentifyError::Flashing { rule: rule.to_string() });
        }
        let near = cells.brought_near().filter(|&(_, origin)| board.is_plane() || origin == Point::ORIGIN);
        let (start, origin) = near.ok_or(IdentifyError::TooVast)?;
        let (rule, start) = without_marks(rule, start.into_owned());
        let sandbox = || Sandbox::new(&rule, stop.clone(), limit.max(DEFAULT_LIMIT), start.population());
        let has_objects = matches!(&rule, Rule::LifeLike(rule) if rule.has_lists() && rule.states() == 2);
        Ok(Self {
            sandbox: sandbox(),
            growth_sandbox: (has_objects && board.is_plane()).then(sandbox),
            start,
            origin,
            board,
            limit,
            trial: None,
            history: PopulationHistory::new(INTERVAL),
            generation: 0,
            next_proof: 32,
        })
    }

    /// Runs a few generations and perhaps tries a proof. Returns the answer once there is one.
    pub fn step(&mut self) -> Result<Option<Identity>, IdentifyError> {
        match self.advance() {
            Ok(answer) => Ok(answer),
            Err(Abandoned::Exhausted) => {
                Ok(Some(Identity::unknown(IdentityNote::TooLarge { limit: self.limit })))
            }
            Err(Abandoned::Stopped) => Err(IdentifyError::Stopped),
        }
    }

    /// The share of the limit that has been run, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.generation as f32 / self.horizon().max(self.generation) as f32
    }

    /// The last generation to run. A repetition shows only some time after it sets in.
    fn horizon(&self) -> u64 {
        self.limit.saturating_add(self.limit.saturating_mul(8).clamp(128, 4096))
    }

    fn advance(&mut self) -> Result<Option<Identity>, Abandoned> {
        let (sandbox, limit, horizon) = (&self.sandbox, self.limit, self.horizon());
        let trial = match &mut self.trial {
            Some(trial) => trial,
            none => none.insert(sandbox.trial(&self.start, self.board)?),
        };
        sandbox.advance(trial, INTERVAL)?;
        self.history.record(trial.population());
        self.generation += INTERVAL;
        if self.generation < self.next_proof {
            return Ok(None);
        }
        self.next_proof = horizon.min(self.generation + (self.generation / 4).max(32));
        let unknown = || Identity::unknown(IdentityNote::PastLimit { limit });
        if let Some(longest) =
            self.history.period().map(|(period, _)| longest_period(period).min(limit.max(1)))
            && let Some(ash) = Ash::prove(sandbox, trial.cells(), self.board, self.generation, longest)?
        {
            sandbox.remove_allowance();
            let identity = self.describe(&ash)?;
            return Ok(Some(identity.unwrap_or_else(unknown)));
        }
        if let Some((sandbox, period)) = self.growth_sandbox.as_ref().zip(self.history.period_of_growth()) {
            let start = self.start.bounds().unwrap_or_default();
            match GrowingWorld::explain(sandbox, trial.cells(), start, period) {
                Ok(Some(growth)) if growth.period <= limit => return Ok(Some(self.describe_growth(growth))),
                Ok(_) => {}
                Err(Abandoned::Exhausted) => self.growth_sandbox = None,
                Err(Abandoned::Stopped) => return Err(Abandoned::Stopped),
            }
        }
        Ok((self.generation >= horizon).then(unknown))
    }

    fn describe_growth(&self, Growth { period, shift: (east, south), emits }: Growth) -> Identity {
        let motion = ((east, south) != (0, 0)).then_some(ShipMotion { east, south, period });
        let behaviour = match motion {
            None => Behaviour::Gun,
            Some(_) if emits.keys().all(|code| code.starts_with("xq") || code.starts_with("ov_q")) => {
                Behaviour::Rake
            }
            Some(_) => Behaviour::Puffer,
        };
        Identity {
            behaviour,
            period: Some(period),
            motion,
            emits,
            emits_by: Some(self.generation),
            ..Identity::default()
        }
    }

    /// `None` if the world settles only after the limit.
    fn describe(&self, ash: &Ash) -> Result<Option<Identity>, Abandoned> {
        let (settles_at, groups) = ash.trace(&self.sandbox, &self.start)?;
        if settles_at > self.limit {
            return Ok(None);
        }
        let (behaviour, cycle) = match ash.cycle().filter(|_| settles_at == 0) {
            _ if groups.as_ref().is_some_and(Vec::is_empty) => (Behaviour::Dies, None),
            cycle @ Some((1, (0, 0))) => (Behaviour::StillLife, cycle),
            cycle @ Some((_, (0, 0))) => (Behaviour::Oscillator, cycle),
            cycle @ Some(_) => (Behaviour::Spaceship, cycle),
            None => (Behaviour::Settles, None),
        };
        let motion = cycle.map(|(period, (east, south))| ShipMotion { east, south, period });
        let measure =
            |(period, shift)| Measures::of(&self.sandbox, &self.start, self.board, period, shift != (0, 0));
        let mut identity = Identity {
            behaviour,
            measures: cycle.map(measure).transpose()?,
            period: motion.map(|motion| motion.period),
            motion: motion.filter(|_| behaviour == Behaviour::Spaceship),
            settles_at: Some(settles_at),
            ..Identity::default()
        };
        match groups.as_deref() {
            None => identity.note = Some(IdentityNote::NeedsEdges),
            Some([_, ..]) if !matches!(&self.sandbox.rule, Rule::LifeLike(rule) if rule.has_lists()) => {
                identity.note = Some(IdentityNote::NoObjects);
            }
            Some([_, ..]) if self.sandbox.rule.states() > 2 => identity.note = Some(IdentityNote::DyingCells),
            Some(groups) => {
                let mut objects = objects::count(&self.sandbox, groups, self.board)?;
                let places = objects.iter_mut().flat_map(|object| &mut object.places);
                places.for_each(|place| *place = place.moved(self.origin));
                identity.objects = Some(objects);
                if let ([whole], Some(_)) = (groups, cycle) {
                    identity.apgcode = Some(objects::apgcode(&self.sandbox, whole)?);
                }
            }
        }
        Ok(Some(identity))
    }
}

/// The live cells alone, under the plain rule. Only a barrier makes a difference to them.
fn without_marks(rule: &Rule, cells: Blocks) -> (Rule, Blocks) {
    match rule {
        Rule::Marked(plain, _) if cells.higher().all(|(_, _, state)| state != Marks::BARRIER) => {
            (Rule::LifeLike(plain.clone()), cells.iter().map(|(x, y, state)| (x, y, state % 2)).collect())
        }
        _ => (rule.clone(), cells),
    }
}
