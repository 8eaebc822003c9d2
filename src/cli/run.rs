//! `biotope run`: one world with no window, and its census as CSV.

use std::{
    io::{self, Write},
    path::Path,
    time::{Duration, Instant},
};

use num_traits::{One, ToPrimitive};

use super::{
    arguments,
    terminal::{self, Progress},
};
use crate::{
    export::{self, Format, Sheet},
    lab::{Draft, Error, Pace, Run, unwritable},
    limits::RECORD_ROWS,
    sim::{Count, Stop},
};

/// Rows reach a reader at least this often, however slowly they come.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
/// The points on the chart of a run that is too long to count tick by tick.
const CHART_POINTS: u32 = 2048;

pub fn run(arguments: &arguments::Run) -> Result<(), Error> {
    let mut run = arguments.options.start(&arguments.source)?;
    let outputs = arguments.output.iter().map(|path| Ok((path.as_path(), export::check(&run, path)?)));
    let outputs = outputs.collect::<Result<Vec<_>, Error>>()?;
    let (tables, exports): (Vec<_>, Vec<_>) = outputs.iter().partition(|(_, format)| *format == Format::Csv);
    let plan = Plan::new(arguments, &run, outputs.iter().any(|(_, format)| *format == Format::Svg));
    let stop = terminal::stop_on_interrupt();

    let progress = plan.progress();
    let tables = tables.into_iter().map(|(path, _)| Table::begin(path, &run, arguments.decimal_comma));
    let mut rows = Rows {
        printed: Sheet::new(Box::new(progress.standard_output()), arguments.decimal_comma),
        tables: tables.collect::<Result<_, _>>()?,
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
        Ok(()) if cut_short => errors.push(Error::refused("interrupted").at(place)),
        Err(error) if !error.is_closed_pipe() => errors.push(error.at(place)),
        Err(_) if cut_short && !outputs.is_empty() => {
            terminal::warn(format!("{place}: standard output was closed"));
        }
        _ => {}
    }
    errors.extend(rows.tables.into_iter().filter_map(|table| table.commit().err()));
    let options =
        export::Options { look: run.scenario().staging.into(), decimal_comma: arguments.decimal_comma };
    for (path, _) in exports {
        let _progress = Progress::new(None, "writing");
        errors.extend(export::write(&mut run, path, &options, &Stop::default()).err());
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
    errors.iter().for_each(terminal::complain);
    last.map_or(Ok(()), Err)
}

/// Where a run ends, and where it halts on the way.
struct Plan<'a> {
    ticks: &'a Count,
    end: Count,
    every: &'a Count,
    /// The most ticks between two censuses.
    stride: Count,
    until_settled: bool,
    /// Whether to look at each tick for the one at which the world settles.
    vigilant: bool,
}

impl<'a> Plan<'a> {
    fn new(arguments: &'a arguments::Run, run: &Run, charted: bool) -> Self {
        let arguments::Run { ticks, every, report, .. } = arguments;
        let until_settled = arguments.until.is_some();
        let countable = *ticks < RECORD_ROWS.into();
        let vigilant = until_settled || *report && countable;
        let stride = if vigilant || charted && countable || !run.simulation().about().has_patterns {
            Count::one()
        } else if charted {
            // HashLife leaps best by a power of two.
            (Count::one() << (ticks / CHART_POINTS).bits()).min(every.clone())
        } else {
            every.clone()
        };
        Self { ticks, end: run.tick() + ticks, every, stride, until_settled, vigilant }
    }

    /// A single leap can't say how far it has got.
    fn progress(&self) -> Progress {
        let length = self.ticks.to_u64().filter(|_| self.stride < *self.ticks);
        Progress::new(length, if length.is_some() { "ticks" } else { "running" })
    }

    fn play(&self, run: &mut Run, rows: &mut Rows, stop: &Stop, progress: &Progress) -> Result<(), Error> {
        rows.printed.census_header(run.simulation().about())?;
        let start = run.tick().clone();
        let mut next_row = start.clone();
        loop {
            if *run.tick() == next_row {
                rows.add(run)?;
                next_row += self.every;
            }
            let settled = self.vigilant && run.settled().is_some();
            if *run.tick() == self.end || stop.is_requested() || settled && self.until_settled {
                return Ok(());
            }
            let to_halt = (&next_row).min(&self.end) - run.tick();
            run.advance((&to_halt).min(&self.stride), Pace::Leap, stop)?;
            if progress.is_shown() {
                progress.reach((run.tick() - &start).to_u64().unwrap_or(u64::MAX));
            }
        }
    }
}

/// Where the rows go: to standard output, and to each `.csv` output.
struct Rows<'a> {
    printed: Sheet<Box<dyn Write>>,
    tables: Vec<Table<'a>>,
    last: Option<Count>,
    flushed: Option<Instant>,
}

impl Rows<'_> {
    /// Adds the run's present tick, unless it has its row already.
    fn add(&mut self, run: &Run) -> Result<(), Error> {
        let (tick, record) = (run.tick(), run.record());
        if self.last.as_ref() == Some(tick) {
            return Ok(());
        }
        self.last = Some(tick.clone());
        // The record spares counting twice, unless it reaches into the future of a rewound save.
        let census = if run.last_tick() == *tick {
            record.census(record.len() - 1)
        } else {
            run.simulation().census()
        };
        self.tables.iter_mut().try_for_each(|table| table.add(tick, &census))?;
        self.printed.census_row(tick, &census)?;
        if self.flushed.is_none_or(|flushed| flushed.elapsed() >= FLUSH_INTERVAL) {
            self.printed.flush()?;
            self.flushed = Some(Instant::now());
        }
        Ok(())
    }
}

/// A `.csv` output. It is written as the run goes, since the record thins a very long census.
struct Table<'a> {
    path: &'a Path,
    /// `None` after a failed write, so that no file with a gap takes the old one's place.
    sheet: Option<Sheet<Draft>>,
}

impl<'a> Table<'a> {
    /// Begins with the past that a save brings.
    fn begin(path: &'a Path, run: &Run, decimal_comma: bool) -> Result<Self, Error> {
        let mut table = Self { path, sheet: Some(Sheet::new(Draft::new(path)?, decimal_comma)) };
        table.write(|sheet| sheet.census_header(run.simulation().about()))?;
        let mut past = run.record().rows().take_while(|(tick, _)| tick < run.tick());
        past.try_for_each(|(tick, census)| table.add(&tick, &census))?;
        Ok(table)
    }

    fn add(&mut self, tick: &Count, census: &[Count]) -> Result<(), Error> {
        self.write(|sheet| sheet.census_row(tick, census))
    }

    fn write(&mut self, write: impl FnOnce(&mut Sheet<Draft>) -> io::Result<()>) -> Result<(), Error> {
        self.sheet.as_mut().map_or(Ok(()), write).map_err(|error| {
            self.sheet = None;
            unwritable(self.path, error.into())
        })
    }

    fn commit(self) -> Result<(), Error> {
        let Some(sheet) = self.sheet else { return Ok(()) };
        sheet.into_inner().map_err(|error| unwritable(self.path, error.into()))?.commit()
    }
}
