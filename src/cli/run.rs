//! `biotope run`: one world with no window, and its census as CSV.

use std::{
    io::Write,
    path::Path,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use num_traits::{One, ToPrimitive};

use super::{
    arguments::{GifArgs, RunArgs},
    signals, terminal,
};
use crate::{
    export::{self, CsvWriter, ExportFormat, GifOptions},
    lab::{AtomicFile, Error, Pace, Run, unwritable},
    limits::RECORD_ROWS,
    sim::{Count, Stop},
};

/// Rows reach a reader at least this often, however slowly they come.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
/// The points on the chart of a run that is too long to count tick by tick.
const CHART_POINTS: u32 = 2048;

pub fn run(arguments: &RunArgs) -> Result<(), Error> {
    let mut run = arguments.options.start(&arguments.source)?;
    let outputs = arguments.output.iter().map(|path| Ok((path.as_path(), export::check(&run, path)?)));
    let outputs = outputs.collect::<Result<Vec<_>, Error>>()?;
    let (files, mut exports): (Vec<_>, Vec<_>) =
        outputs.iter().partition(|(_, format)| *format == ExportFormat::Csv);
    let plan = RunPlan::new(arguments, &run, outputs.iter().any(|(_, format)| *format == ExportFormat::Svg));
    let gif = gif_options(&arguments.gif, outputs.iter().any(|(_, format)| *format == ExportFormat::Gif))?;
    gif.range(&run.scenario().pattern.generation, &plan.end)
        .map_err(|error| Error::from(error).at("--gif-from"))?;
    let stop = signals::stop_on_signal();

    let progress = plan.progress();
    let files = files.into_iter().map(|(path, _)| begin_csv(path, &run, arguments.decimal_comma));
    let mut rows = CensusOutputs {
        printed: CsvWriter::new(terminal::standard_output(&progress), arguments.decimal_comma),
        files: files.collect::<Result<_, _>>()?,
        last: None,
        flushed: None,
    };
    let played = plan.play(&mut run, &mut rows, &stop, &progress);
    let finished = rows.add(&run).and_then(|()| Ok(rows.printed.flush()?));
    drop(progress);

    // However the run ended, what it reached is kept.
    let settled = plan.until_settled.then(|| run.settled()).flatten();
    let cut_short = *run.tick() < plan.end && settled.is_none();
    let place = format!("stopped at tick {}", run.tick());
    let mut errors = Vec::new();
    match played.and(finished) {
        Err(error) if !error.is_closed_pipe() => errors.push(error.at(place)),
        _ if cut_short && stop.is_requested() => errors.push(Error::refused("interrupted").at(place)),
        Err(_) if cut_short && !outputs.is_empty() => {
            terminal::warn(format!("{place}: standard output was closed"));
        }
        _ => {}
    }
    errors.extend(rows.files.into_iter().filter_map(|file| commit_csv(file).err()));
    let options = export::Options {
        look: run.scenario().appearance.into(),
        decimal_comma: arguments.decimal_comma,
        gif,
    };
    // A GIF takes as long as the run did, and a scheduler that has sent SIGTERM may not wait for it.
    exports.sort_by_key(|(_, format)| *format == ExportFormat::Gif);
    for (path, _) in exports {
        let progress = terminal::progress(None, "writing");
        let written = export::write(&mut run, path, &options);
        drop(progress);
        match written {
            Ok(warnings) => warnings.iter().for_each(terminal::warn),
            Err(error) => errors.push(error),
        }
    }
    if let Some(settled) = settled {
        terminal::tell(format_args!("note: settled at tick {}: {settled}", run.tick()));
    }
    if arguments.report {
        terminal::tell(run.report().to_string().trim_end());
    }

    // The process is about to end, which frees a large world far sooner than its destructors would.
    std::mem::forget(run);
    let last = errors.pop();
    errors.iter().for_each(terminal::print_error);
    last.map_or(Ok(()), Err)
}

fn gif_options(arguments: &GifArgs, has_gif: bool) -> Result<GifOptions, Error> {
    let GifArgs { gif_from, gif_frames, gif_period, gif_track } = arguments;
    let options = GifOptions {
        from: gif_from.clone(),
        to: None,
        most_frames: *gif_frames,
        is_one_period: *gif_period,
        tracks: *gif_track,
    };
    if has_gif || options == GifOptions::default() {
        Ok(options)
    } else {
        Err(Error::refused("the --gif options need a GIF to write, as in --output run.gif"))
    }
}

/// Where a run ends, and how often it is counted on the way.
struct RunPlan<'a> {
    ticks: &'a Count,
    end: Count,
    every: &'a Count,
    /// The most ticks between two censuses.
    stride: Count,
    until_settled: bool,
    /// Whether to look at each tick for the one at which the world settles.
    checks_settled: bool,
}

impl<'a> RunPlan<'a> {
    fn new(arguments: &'a RunArgs, run: &Run, charted: bool) -> Self {
        let RunArgs { ticks, every, report, .. } = arguments;
        let until_settled = arguments.until.is_some();
        let countable = *ticks < RECORD_ROWS.into();
        let checks_settled = until_settled || *report && countable;
        let stride = if checks_settled || charted && countable || !run.simulation().model().can_leap() {
            Count::one()
        } else if charted {
            // HashLife leaps best by a power of two.
            (Count::one() << (ticks / CHART_POINTS).bits()).min(every.clone())
        } else {
            every.clone()
        };
        Self { ticks, end: run.tick() + ticks, every, stride, until_settled, checks_settled }
    }

    /// A single leap can't say how far it has got.
    fn progress(&self) -> ProgressBar {
        let length = self.ticks.to_u64().filter(|_| self.stride < *self.ticks);
        terminal::progress(length, if length.is_some() { "ticks" } else { "running" })
    }

    fn play(
        &self,
        run: &mut Run,
        rows: &mut CensusOutputs,
        stop: &Stop,
        progress: &ProgressBar,
    ) -> Result<(), Error> {
        rows.printed.begin_census(run.record(), std::iter::empty())?;
        let start = run.tick().clone();
        let mut next_row = start.clone();
        loop {
            if *run.tick() == next_row {
                rows.add(run)?;
                next_row += self.every;
            }
            let settled = self.checks_settled && run.settled().is_some();
            if *run.tick() == self.end || stop.is_requested() || settled && self.until_settled {
                return Ok(());
            }
            let to_halt = (&next_row).min(&self.end) - run.tick();
            run.advance((&to_halt).min(&self.stride), Pace::Leap, stop)?;
            if !progress.is_hidden() {
                progress.set_position((run.tick() - &start).to_u64().unwrap_or(u64::MAX));
            }
        }
    }
}

type CsvFile<'a> = (&'a Path, CsvWriter<AtomicFile>);

/// Where the rows go: to standard output, and to each `.csv` output.
struct CensusOutputs<'a> {
    printed: CsvWriter<Box<dyn Write>>,
    /// These are written as the run goes, since the record thins a very long census.
    files: Vec<CsvFile<'a>>,
    last: Option<Count>,
    flushed: Option<Instant>,
}

impl CensusOutputs<'_> {
    /// Adds the run's present tick, unless it has its row already.
    fn add(&mut self, run: &Run) -> Result<(), Error> {
        let (tick, record) = (run.tick(), run.record());
        if self.last.as_ref() == Some(tick) {
            return Ok(());
        }
        self.last = Some(tick.clone());
        // The record has this tick's row, unless a save was rewound to the middle of a leap.
        let census = match record.rows_through(tick).checked_sub(1).filter(|&row| record.tick(row) == *tick) {
            Some(row) => record.census(row),
            None => record.arranged(run.simulation().settings().species(), run.simulation().figures()),
        };
        for (index, (_, csv)) in self.files.iter_mut().enumerate() {
            if let Err(error) = csv.census_row(tick, &census) {
                // A file with a gap must not take the old one's place.
                return Err(unwritable(self.files.remove(index).0, error));
            }
        }
        self.printed.census_row(tick, &census)?;
        if self.flushed.is_none_or(|flushed| flushed.elapsed() >= FLUSH_INTERVAL) {
            self.printed.flush()?;
            self.flushed = Some(Instant::now());
        }
        Ok(())
    }
}

/// A `.csv` output, with its header and the earlier rows of a save's record.
fn begin_csv<'a>(path: &'a Path, run: &Run, decimal_comma: bool) -> Result<CsvFile<'a>, Error> {
    let mut csv = CsvWriter::new(AtomicFile::new(path)?, decimal_comma);
    let past = run.record().rows().take_while(|(tick, _)| tick < run.tick());
    csv.begin_census(run.record(), past).map_err(|error| unwritable(path, error))?;
    Ok((path, csv))
}

fn commit_csv((path, csv): CsvFile) -> Result<(), Error> {
    csv.into_inner().map_err(|error| unwritable(path, error))?.commit()
}
