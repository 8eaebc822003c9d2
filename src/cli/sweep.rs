//! `biotope sweep`: many runs, their CSV rows, and their chart.

use std::{io::Write, num::NonZeroU64, path::Path};

use num_traits::ToPrimitive;

use super::{
    arguments::{Shard, SweepArgs},
    signals,
    sweep_file::SweepFile,
    terminal,
};
use crate::{
    export::{self, CsvWriter, ExportFormat, SweepChart},
    lab::{Error, Measure, Opened, Outcome, Summary, Sweep, check_writable, unwritable, write_atomically},
    render::Look,
    sim::Dice,
};

pub fn sweep(arguments: &SweepArgs) -> Result<(), Error> {
    arguments.options.start_threads()?;
    let mut sweep = plan(arguments)?;
    let charted = charted(arguments, &sweep)?;
    let (table, charts) = outputs(arguments, &sweep, charted.outcome)?;
    let file = table.map(|path| SweepFile::open(path, arguments.resume)).transpose()?;
    sweep.is_detailed =
        charted.outcome.needs_details() || file.as_ref().is_some_and(|file| file.is_detailed(&sweep));
    sweep.base_seed = base_seed(arguments, &sweep, file.as_ref())?;
    warn(&sweep);

    let Shard { first, parts } = arguments.shard.unwrap_or(Shard::WHOLE);
    let runs = (first..sweep.len()).step_by(parts);
    let mut summary = Summary::new(&sweep, charts.first().map(|_| charted.outcome).as_slice());
    let old =
        file.as_ref().map(|file| file.read(&sweep, runs.clone(), &mut summary, arguments.decimal_comma));
    let (before, contents) = old.transpose()?.unwrap_or_default();

    let stop = signals::stop_on_signal();
    let (mut done, total) = (before, runs.len());
    let progress = terminal::progress(Some((total - before) as u64), "runs");
    let out: Box<dyn Write> = match file {
        Some(file) => Box::new(file.rewrite(&contents)?),
        None => terminal::standard_output(&progress),
    };
    let mut csv = CsvWriter::new(out, arguments.decimal_comma);
    if table.is_none() {
        csv.sweep_header(&sweep).and_then(|()| csv.flush())?;
    }
    let executed = sweep.execute(runs.skip(before), &stop, |row| {
        let written = csv.sweep_row(&sweep, &row).and_then(|()| csv.flush()).map_err(Error::from);
        written.map_err(|error| if let Some(path) = table { unwritable(path, error) } else { error })?;
        summary.add(&sweep, &row);
        done += usize::from(row.is_last);
        progress.inc(row.is_last.into());
        Ok(())
    });
    drop(progress);

    // After a closed pipe nothing is said, so a chart of only some runs would mislead.
    let is_charted = (done > 0 || done == total) && !executed.as_ref().is_err_and(Error::is_closed_pipe);
    let mut charts = charts.iter().filter(|_| is_charted);
    let written = charts.try_for_each(|path| write_chart(path, &sweep, &summary, charted));
    executed.and(written)?;
    if done < total {
        let advice = if table.is_some() { "; the same command with --resume does the rest" } else { "" };
        return Err(Error::refused(format!("interrupted after {done} of {total} runs{advice}")));
    }
    Ok(())
}

/// What `--chart` names, or else the course of runs that have rows on the way, or else the means.
pub fn charted(arguments: &SweepArgs, sweep: &Sweep) -> Result<Measure, Error> {
    let measure = match &arguments.chart {
        Some(text) => {
            Measure::parse(text, sweep).map_err(|error| Error::refused(format!("--chart: {error}")))?
        }
        None if sweep.every.is_some() => Measure { outcome: Outcome::Course, column: None },
        None => Measure { outcome: Outcome::Mean, column: None },
    };
    if measure.outcome == Outcome::Course && sweep.every.is_none() {
        return Err(Error::refused(
            "--chart course needs rows on the way; ask for them with --every, as in --every 10",
        ));
    }
    Ok(measure)
}

/// Unless one column is named, it shows them all, but for genes that are the same throughout.
pub fn write_chart(path: &Path, sweep: &Sweep, summary: &Summary, charted: Measure) -> Result<(), Error> {
    let is_shown = |measure: &Measure| match (charted.column, measure.column) {
        (Some(_), _) => *measure == charted,
        (None, Some(column)) => !sweep.columns()[column].is_mean || summary.varies(*measure),
        (None, None) => true,
    };
    let measures = charted.outcome.measures(sweep).into_iter().filter(is_shown).collect();
    let figure = SweepChart { sweep, summary, measures, rows: &[], look: Look::print() }.figure();
    write_atomically(path, |out| Ok(out.write_all(export::figure_svg(&figure).as_bytes())?))
}

/// Gives the warnings that all runs share, and the first loss of cells that they don't.
fn warn(sweep: &Sweep) {
    // A warning that holds for only one end of a range is left out, since the user means to try that end.
    let [at_first, at_last] = [0, sweep.len() - 1].map(|run| sweep.scenario_and_seed(run).0.warnings());
    let shared: Vec<_> = at_first.into_iter().filter(|warning| at_last.contains(warning)).collect();
    shared.iter().for_each(terminal::warn);
    let lossy = sweep.scenarios().enumerate().find_map(|(combination, scenario)| {
        Some((combination, scenario.losses().into_iter().find(|loss| !shared.contains(loss))?))
    });
    lossy.inspect(|(combination, loss)| {
        terminal::warn(format!("with {}: {loss}", sweep.describe(*combination)));
    });
}

/// The sweep, with its seed still to be set.
pub fn plan(arguments: &SweepArgs) -> Result<Sweep, Error> {
    let Opened::Scenario(mut scenario) = arguments.options.open(&arguments.source)?.without_lesson() else {
        let advice = format!("biotope run {} --ticks 0 --output start.toml", arguments.source);
        return Err(Error::refused(format!(
            "a sweep starts afresh, not from a save; `{advice}` gives its scenario"
        )));
    };
    arguments.options.adjust(&mut scenario)?;
    let ticks = arguments
        .ticks
        .to_u64()
        .ok_or_else(|| Error::refused("a sweep counts every tick, so --ticks must be below 2^64"))?;
    let runs = arguments.runs.to_usize().unwrap_or(usize::MAX);
    let mut sweep = Sweep::new(scenario, ticks, runs, Shard::SEED, &arguments.vary)?;
    sweep.every =
        arguments.every.as_ref().and_then(|every| NonZeroU64::new(every.to_u64().unwrap_or(u64::MAX)));
    sweep.until_settled = arguments.until.is_some();
    Ok(sweep)
}

/// The `.csv` if there is one, and the charts, all known to be writable.
pub fn outputs<'a>(
    arguments: &'a SweepArgs,
    sweep: &Sweep,
    outcome: Outcome,
) -> Result<(Option<&'a Path>, Vec<&'a Path>), Error> {
    let (mut table, mut charts) = (None, Vec::new());
    for path in &arguments.output {
        match ExportFormat::of(path) {
            Ok(ExportFormat::Csv) if table.is_none() => table = Some(path.as_path()),
            Ok(ExportFormat::Svg) => {
                export::check_sweep_chart(sweep, outcome).map_err(|error| unwritable(path, error))?;
                charts.push(path.as_path());
            }
            _ => return Err(unwritable(path, Error::refused("a sweep writes one .csv, and .svg charts"))),
        }
        check_writable(path)?;
    }
    if arguments.resume && table.is_none() {
        return Err(Error::refused("--resume completes a .csv file; name it with --output"));
    }
    Ok((table, charts))
}

fn base_seed(arguments: &SweepArgs, sweep: &Sweep, file: Option<&SweepFile>) -> Result<u64, Error> {
    if sweep.lists_seeds() {
        arguments
            .options
            .seed
            .inspect(|_| terminal::warn("--seed is not used, since --vary lists the seeds"));
        return Ok(Shard::SEED);
    } else if let Some(given) = arguments.options.seed.or(sweep.scenario().seed) {
        return Ok(given);
    } else if let Some(recovered) = file.map(|file| file.base_seed(sweep)).transpose()?.flatten() {
        return Ok(recovered);
    }
    if !sweep.scenarios().any(|scenario| scenario.is_random()) {
        Ok(Shard::SEED)
    } else if arguments.shard.is_some() {
        terminal::tell(format_args!(
            "note: using seed {}, so that all shards agree; --seed picks another",
            Shard::SEED
        ));
        Ok(Shard::SEED)
    } else {
        Ok(terminal::note_seed(Dice::fresh_seed()))
    }
}
