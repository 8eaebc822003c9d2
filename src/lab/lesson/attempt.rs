//! A pupil's way through a lesson or a challenge: what may be done now, and when a step is over.
//!
//! A challenge's verdict depends only on the present tick, and its world never runs past a verdict. So rewinding
//! and undoing can't skip a loss, and they give back the budget only with the edits that spent it.

use std::sync::Arc;

use super::{
    Answer, Lesson, Outcome, Prediction, Progress, Refusal, Reply, Step,
    condition::Condition,
    progress::StoredWorld,
    quantity::{Observation, StepStart, elapsed},
    tools,
};
use crate::lab::{AnyEdit, Error, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The world waits for a prediction.
    Predict,
    Play,
    /// The step is over. The world may run on, but not be edited.
    Review,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won { score: f64 },
    Lost,
    OutOfTime,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub lesson: Arc<Lesson>,
    pub progress: Progress,
    /// The rest is as [`Self::observe`] last found it.
    pub verdict: Option<Verdict>,
    /// One for each quantity that the step measures.
    pub readings: Vec<Option<f64>>,
    pub spent: u32,
    /// The ticks since the step began.
    pub ticks: u64,
    /// Whether the step's `ready` lets the world run.
    pub is_ready: bool,
}

impl Attempt {
    /// Begins a lesson or goes on with it, and returns its world too.
    pub fn resume(lesson: Arc<Lesson>, mut progress: Progress) -> Result<(Self, Run), Error> {
        let world = progress.world.take().filter(|_| !progress.answers.is_empty());
        progress.answers.resize_with(progress.answers.len().max(1), Answer::default);
        let mut attempt = Self {
            lesson,
            progress,
            verdict: None,
            readings: Vec::new(),
            spent: 0,
            ticks: 0,
            is_ready: false,
        };
        let mut run = world.map_or_else(|| attempt.begin_step(), |world| world.run())?;
        attempt.observe(&mut run)?;
        Ok((attempt, run))
    }

    /// The progress with the world, to resume from.
    pub fn stored(&self, run: &mut Run) -> Result<Progress, Error> {
        Ok(Progress { world: Some(StoredWorld::of(run)?), ..self.progress.clone() })
    }

    pub fn index(&self) -> usize {
        self.progress.answers.len() - 1
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index()]
    }

    pub fn answer(&self) -> &Answer {
        &self.progress.answers[self.index()]
    }

    fn answer_mut(&mut self) -> &mut Answer {
        self.progress.answers.last_mut().expect("a step has been begun")
    }

    pub fn phase(&self) -> Phase {
        match self.answer() {
            _ if self.progress.is_finished => Phase::Finished,
            Answer { outcome: Some(_), .. } => Phase::Review,
            Answer { prediction: None, .. } if self.step().question.is_some() => Phase::Predict,
            _ => Phase::Play,
        }
    }

    /// A prediction that has been made stays.
    pub fn predict(&mut self, prediction: Prediction) {
        if self.phase() == Phase::Predict {
            self.answer_mut().prediction = Some(prediction);
        }
    }

    /// Goes on from a step that is over, and returns the next step's world if there is one.
    pub fn next(&mut self) -> Result<Option<Run>, Error> {
        if self.phase() != Phase::Review {
            return Ok(None);
        } else if self.index() + 1 == self.lesson.steps.len() {
            self.progress.is_finished = true;
            return Ok(None);
        }
        self.progress.answers.push(Answer::default());
        self.begin_step().map(Some).inspect_err(|_| drop(self.progress.answers.pop()))
    }

    /// The world as the present step began, in which the step is played afresh. The prediction stays.
    pub fn begin_step(&mut self) -> Result<Run, Error> {
        let before = self.progress.answers.iter().rev().nth(1).and_then(|answer| answer.outcome.as_ref());
        let run = match before.filter(|_| self.step().world.is_none()) {
            Some(outcome) => outcome.world.run()?,
            None => {
                let scenario = self.lesson.scenario(self.index());
                Run::start(scenario.clone(), scenario.seed.unwrap_or_default())?
            }
        };
        (self.progress.start, self.progress.is_finished) = (StepStart::of(&run), false);
        self.answer_mut().outcome = None;
        Ok(run)
    }

    /// Forgets all answers, and returns the first world.
    pub fn start_over(&mut self) -> Result<Run, Error> {
        let Progress { round, best, .. } = self.progress;
        self.progress =
            Progress { round: round + 1, best, answers: vec![Answer::default()], ..Progress::default() };
        self.begin_step()
    }

    /// Whether the world may run another tick.
    pub fn check_advance(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Predict => Err(Refusal::PredictFirst),
            Phase::Play if self.verdict.is_some() => Err(Refusal::Decided),
            Phase::Play if !self.is_ready => Err(Refusal::NotReady),
            _ => Ok(()),
        }
    }

    /// The part of an edit that may be made. The run has to be between ticks, and observed.
    pub fn permit(&self, edit: AnyEdit, run: &Run) -> Result<Option<AnyEdit>, Refusal> {
        match self.phase() {
            Phase::Predict => Err(Refusal::PredictFirst),
            Phase::Play if self.verdict.is_some() => Err(Refusal::Decided),
            Phase::Play => Ok(self.step().tools.permit(edit, run, &self.progress.start)?.map(AnyEdit::from)),
            Phase::Review => Err(Refusal::StepIsOver),
            Phase::Finished => Ok(Some(edit)),
        }
    }

    /// Looks at the world, as it must after every tick and edit. Returns whether the step has just ended.
    pub fn observe(&mut self, run: &mut Run) -> Result<bool, Error> {
        if run.simulation().is_mid_tick() {
            return Ok(false);
        }
        let (lesson, start, settled) = (self.lesson.clone(), self.progress.start.clone(), run.settled());
        let step = &lesson.steps[self.index()];
        (self.spent, self.ticks) = (tools::spent(run, &start), elapsed(run).saturating_sub(start.tick));
        let world = Observation { run, start: &start, area: step.tools.area, spent: self.spent, settled };
        let holds = |condition: &Option<Condition>| condition.as_ref().is_some_and(|it| it.holds(&world));
        self.readings = step.measure.iter().map(|quantity| quantity.read(&world)).collect();
        self.is_ready = step.ready.is_none() || elapsed(run) != start.tick || holds(&step.ready);
        let is_time_up = step.ticks.is_some_and(|ticks| self.ticks >= ticks.into());

        if let Some(challenge) = &lesson.challenge {
            let was_open = self.verdict.take().is_none();
            if self.ticks == 0 {
                return Ok(false);
            } else if holds(&challenge.lose) {
                self.verdict = Some(Verdict::Lost);
            } else if holds(&step.check) {
                let score = challenge.score.read(&world).unwrap_or_default();
                let best = self.progress.best.filter(|&best| challenge.is_better(best, score));
                (self.verdict, self.progress.best) = (Some(Verdict::Won { score }), best.or(Some(score)));
            } else if is_time_up {
                self.verdict = Some(Verdict::OutOfTime);
            }
            return Ok(was_open && self.verdict.is_some());
        }

        let may_end = self.ticks > 0 || !step.tools.setup_only && elapsed(run) == start.tick;
        let is_over = !step.is_played() || may_end && (is_time_up || holds(&step.check));
        if self.phase() != Phase::Play || !is_over {
            return Ok(false);
        }
        let truth = step.question.as_ref().and_then(|question| truth(&question.reply, &world));
        let outcome = Outcome { truth, readings: self.readings.clone(), world: StoredWorld::of(run)? };
        self.answer_mut().outcome = Some(outcome);
        Ok(true)
    }
}

fn truth(reply: &Reply, world: &Observation) -> Option<Prediction> {
    match reply {
        Reply::Choice { answer, conditions, .. } => answer
            .or_else(|| conditions.iter().position(|condition| condition.holds(world)))
            .map(Prediction::Choice),
        Reply::Estimate { quantity, .. } => quantity.read(world).map(Prediction::Estimate),
        Reply::Words => None,
    }
}
