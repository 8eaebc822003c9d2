//! Putting the rows of a sweep's shards in run order.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::shards::{self, Found};
use crate::{
    cli::{
        arguments::{Shard, SweepArgs},
        sweep::{charted, outputs, plan, write_chart},
        terminal,
    },
    export::{CsvWriter, SweepCsv},
    lab::{Error, Recheck, Row, Summary, Sweep, write_atomically},
    sim::{decode_text, grouped},
};

pub fn merge(paths: &[PathBuf], arguments: &SweepArgs, reruns: bool) -> Result<(), Error> {
    arguments.options.start_threads()?;
    let mut sweep = plan(arguments)?;
    let charted = charted(arguments, &sweep)?;
    let (table, charts) = outputs(arguments, &sweep, charted.outcome)?;
    let texts: Vec<_> = paths.iter().map(|path| read_text(path)).collect::<Result<_, _>>()?;
    sweep.base_seed = arguments.options.seed.or(sweep.scenario().seed).unwrap_or(Shard::SEED);
    sweep.is_detailed =
        charted.outcome.needs_details() || texts.iter().any(|text| SweepCsv::is_detailed(text, &sweep));

    let mut files = read_whole(paths, &texts, &sweep)?;
    if reruns {
        rerun(&files, &sweep)?;
    }
    files.sort_by_key(|file| file.found.first);
    let mut summary = Summary::new(&sweep, charts.first().map(|_| charted.outcome).as_slice());
    let mut write = |out: &mut dyn Write| {
        let mut csv = CsvWriter::new(out, arguments.decimal_comma);
        csv.sweep_header(&sweep)?;
        let mut shards: Vec<_> = files.iter().map(|file| file.rows(&sweep)).collect();
        for run in 0..sweep.len() {
            for row in &mut shards[run % files.len()] {
                let row = row?;
                csv.sweep_row(&sweep, &row)?;
                summary.add(&sweep, &row);
                if row.is_last {
                    break;
                }
            }
        }
        Ok(csv.flush()?)
    };
    match table {
        Some(path) => write_atomically(path, write)?,
        None => write(&mut io::stdout())?,
    }
    charts.iter().try_for_each(|path| write_chart(path, &sweep, &summary, charted))
}

fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = fs::read(path).map_err(|error| Error::from(error).in_file(path))?;
    let (text, warning) = decode_text(&bytes);
    warning.inspect(|warning| terminal::warn(format_args!("{}: {warning}", path.display())));
    Ok(text.into_owned())
}

/// The files that have rows, once these are known to be all the sweep's.
fn read_whole<'a>(
    paths: &'a [PathBuf],
    texts: &'a [String],
    sweep: &Sweep,
) -> Result<Vec<ShardFile<'a>>, Error> {
    let (mut files, mut hints) = (Vec::new(), Vec::new());
    for (path, text) in paths.iter().zip(texts) {
        let file = ShardFile::read(path, text, sweep).map_err(|error| error.in_file(path))?;
        if !text.is_empty() && !text.ends_with(['\n', '\r']) {
            hints
                .push(format!("the last line of {} has no line end, so it may be cut short", path.display()));
        } else if file.is_none() {
            hints.push(format!("{} has no rows", path.display()));
        }
        files.extend(file);
    }
    let found: Vec<_> = files.iter().map(|file| file.found).collect();
    let problems = shards::problems(&found, sweep.len() as u64, "runs");
    if !problems.is_empty() {
        hints.iter().for_each(terminal::warn);
    }
    shards::refuse_any(&problems).map(|()| files)
}

/// Does some runs of each file again, since rows don't show the source or the fixed settings.
fn rerun(files: &[ShardFile], sweep: &Sweep) -> Result<(), Error> {
    let (progress, mut count, mut checked) =
        (terminal::progress(Some(files.len() as u64), "files checked"), 0, 0);
    for file in files {
        let mut recheck = Recheck::new(sweep);
        for row in file.rows(sweep) {
            recheck.add(row?);
            count += 1;
        }
        checked += recheck.run_as_shard(files.len()).map_err(|error| error.in_file(file.found.path))?;
        progress.inc(1);
    }
    drop(progress);
    if checked < count {
        let (count, checked) = (grouped(count), grouped(checked));
        terminal::tell(format_args!("note: {checked} of the {count} rows were run again, and agree"));
    }
    Ok(())
}

struct ShardFile<'a> {
    found: Found<'a>,
    csv: SweepCsv<'a>,
}

impl<'a> ShardFile<'a> {
    /// Its first two runs say which shard it is. With no rows it is none.
    fn read(path: &'a Path, text: &'a str, sweep: &Sweep) -> Result<Option<Self>, Error> {
        let csv = SweepCsv::new(text, sweep)?;
        let [Some(first), second] = csv.first_runs()? else { return Ok(None) };
        // If rows were sorted or removed, they won't be those of this shard, and the first that isn't is named.
        let parts = second.map(|second| second.abs_diff(first));
        let first = parts.map_or(first, |parts| first % parts);
        let mut file = Self { found: Found { path, first, parts, done: 0 }, csv };
        let done = file.rows(sweep).map(|row| row.map(|row| u64::from(row.is_last))).sum::<Result<_, _>>()?;
        file.found.done = done;
        Ok(Some(file))
    }

    fn rows(&self, sweep: &Sweep) -> impl Iterator<Item = Result<Row, Error>> {
        self.csv.rows(sweep, (self.found.first..sweep.len()).step_by(self.found.parts.unwrap_or(1)))
    }
}
