//! The plots that can be opened large, and the figure and the numbers of each.

use std::io;

use super::results::Results;
use crate::{
    export::{CensusChart, CsvWriter, series_by_habit},
    render::{Figure, Look},
    text::{say, tr},
    window::runner::Snapshot,
};

/// How many rows the plots through time show, unless they show the whole run.
pub const RECENT_ROWS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotKind {
    /// The living species through time.
    Population,
    /// One series of the record that lies on the ground, through time.
    Ground(usize),
    Phase,
    Experiment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotFormat {
    Png,
    Svg,
    Csv,
}

impl PlotFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Csv => "csv",
        }
    }
}

/// What plots are made from.
#[derive(Clone, Copy)]
pub struct PlotData<'a> {
    pub snapshot: &'a Snapshot,
    pub results: Option<&'a Results>,
    pub is_whole_run: bool,
}

impl PlotKind {
    /// Those that there is data for. The other methods take only one of these.
    pub fn all(data: PlotData) -> Vec<Self> {
        let [_, ground] = series_by_habit(&data.snapshot.record);
        let mut all = vec![Self::Population];
        all.extend(ground.into_iter().map(Self::Ground));
        all.extend(data.snapshot.model().has_phase_portrait.then_some(Self::Phase));
        all.extend(data.results.map(|_| Self::Experiment));
        all
    }

    pub fn name(self, data: PlotData) -> String {
        match self {
            Self::Population => tr!("plots-population"),
            Self::Ground(series) => say(&data.snapshot.record.species()[series].name),
            Self::Phase => tr!("plot-phase"),
            Self::Experiment => tr!("dialog-experiment"),
        }
    }

    /// Whether it can show either the whole run or its latest ticks.
    pub fn follows_the_run(self) -> bool {
        self != Self::Experiment
    }

    pub fn figure(self, data: PlotData, look: Look) -> Figure {
        let run = || census_chart(data, look);
        match self {
            Self::Population => run().through_time(&series_by_habit(&data.snapshot.record)[0]),
            Self::Ground(series) => run().through_time(&[series]),
            Self::Phase => run().phase_portrait(),
            Self::Experiment => data.results.map(|results| results.chart(look).figure()).unwrap_or_default(),
        }
    }

    pub fn write_csv(self, data: PlotData, csv: &mut CsvWriter<Vec<u8>>) -> io::Result<()> {
        let Snapshot { record, tick, .. } = data.snapshot;
        match self {
            Self::Population | Self::Ground(_) | Self::Phase => {
                csv.begin_census(record, record.through(tick).rows())
            }
            Self::Experiment => {
                data.results.iter().try_for_each(|results| csv.sweep_chart(&results.chart(Look::print())))
            }
        }
    }
}

/// The run in view, up to its present tick.
pub fn census_chart(PlotData { snapshot, is_whole_run, .. }: PlotData, look: Look) -> CensusChart {
    let record = snapshot.record.through(&snapshot.tick);
    CensusChart {
        scenario: &snapshot.scenario,
        settings: &snapshot.settings,
        seed: snapshot.seed,
        first_tick: record.tick(if is_whole_run { 0 } else { record.len().saturating_sub(RECENT_ROWS + 1) }),
        record,
        what_if: snapshot.what_if.as_ref().map(|old| old.through(&snapshot.tick)),
        edits: &snapshot.edits,
        look,
    }
}
