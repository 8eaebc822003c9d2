//! The plots that can be opened large, and the figure and the numbers of each.

use std::io;

use super::{genes, results::Results};
use crate::{
    export::{CensusChart, CsvWriter, series_by_habit},
    render::{Figure, Look},
    text::{self, say, tr},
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
    /// Those of one of a reef's species.
    Genes(usize),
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
        all.extend(data.snapshot.survey.iter().flat_map(|survey| 0..survey.genes.len()).map(Self::Genes));
        all.extend(data.results.map(|_| Self::Experiment));
        all
    }

    pub fn name(self, data: PlotData) -> String {
        match self {
            Self::Population => tr!("plots-population"),
            Self::Ground(series) => say(&data.snapshot.record.species()[series].name),
            Self::Phase => tr!("plot-phase"),
            Self::Genes(species) => tr!("genes-of", species = data.snapshot.settings.species()[species].name),
            Self::Experiment => tr!("dialog-experiment"),
        }
    }

    /// Whether it can show either the whole run or its latest ticks.
    pub fn follows_the_run(self) -> bool {
        !matches!(self, Self::Genes(_) | Self::Experiment)
    }

    pub fn figure(self, data: PlotData, look: Look) -> Figure {
        let run = || census_chart(data, look);
        let through_time = |series: &[usize]| match &data.snapshot.twin {
            Some(twin) => Figure {
                subtitle: tr!(
                    "compare-dashed",
                    difference = text::difference(&twin.difference, &data.snapshot.settings)
                ),
                ..run().against(&twin.record, series)
            },
            None => run().through_time(series),
        };
        match self {
            Self::Population => through_time(&series_by_habit(&data.snapshot.record)[0]),
            Self::Ground(series) => through_time(&[series]),
            Self::Genes(species) => {
                let heading = census_chart(PlotData { is_whole_run: true, ..data }, look).heading();
                genes::figure(heading, data.snapshot, species, look)
            }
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
            Self::Genes(species) => genes::write_csv(data.snapshot, species, csv),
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
