//! `biotope sweep`: many runs, a CSV row for each, and their chart.

mod ledger;

use std::{io::Write, path::Path};

use ledger::Ledger;
use num_traits::ToPrimitive;

use super::{
    arguments::{self, Shard},
    terminal::{self, Progress},
};
use crate::{
    export::{self, Format, Sheet},
    lab::{self, Error, Opened, Summary, Sweep, check_writable, unwritable},
    sim::Dice,
};

/// Shards that are given no seed must still agree on one.
const SHARED_SEED: u64 = 0;

pub fn sweep(arguments: &arguments::Sweep) -> Result<(), Error> {
    arguments.options.share_threads()?;
    let mut sweep = plan(arguments)?;
    let (table, charts) = outputs(arguments, &sweep)?;
    let ledger = table.map(|path| Ledger { path, decimal_comma: arguments.decimal_comma });
    let resumed = ledger.as_ref().filter(|_| arguments.resume);
    sweep.reseed(base_seed(arguments, &sweep, resumed)?);
    warn(&sweep);

    let Shard { first, parts } = arguments.shard.unwrap_or(Shard { first: 0, parts: 1 });
    let mut runs = (first..sweep.len()).step_by(parts);
    let total = runs.len();
    let mut summary = Summary::new(&sweep);
    let file = match (resumed, &ledger) {
        (Some(ledger), _) => Some(ledger.reopen(&sweep, &mut runs, &mut summary)?),
        (None, ledger) => ledger.as_ref().map(|ledger| ledger.begin(&sweep)).transpose()?,
    };

    let stop = terminal::stop_on_interrupt();
    let (mut done, before) = (total - runs.len(), total - runs.len());
    let progress = Progress::new(Some(runs.len() as u64), "runs");
    let out: Box<dyn Write> =
        file.map_or_else(|| Box::new(progress.standard_output()) as _, |file| Box::new(file) as _);
    let mut sheet = Sheet::new(out, arguments.decimal_comma);
    if table.is_none() {
        sheet.sweep_header(&sweep).and_then(|()| sheet.flush())?;
    }
    let mut failure = None;
    let executed = sweep.execute(runs, &stop, |row| {
        failure = failure.take().or_else(|| sheet.sweep_row(&sweep, &row).and_then(|()| sheet.flush()).err());
        if failure.is_some() {
            return stop.request();
        }
        summary.add(&row);
        done += 1;
        progress.reach((done - before) as u64);
    });
    drop(progress);

    if let Some(error) = failure.map(Error::from) {
        return Err(if let Some(path) = table { unwritable(path, error) } else { error });
    }
    if done > 0 || done == total {
        charts
            .into_iter()
            .try_for_each(|path| export::sweep_svg(path, &sweep, &summary, &summary.means()))?;
    }
    executed?;
    if done < total {
        let advice = if table.is_some() { "; the same command with --resume does the rest" } else { "" };
        return Err(Error::refused(format!("interrupted after {done} of {total} runs{advice}")));
    }
    Ok(())
}

/// Gives the warnings that all runs share, and the first loss of cells that they don't.
fn warn(sweep: &Sweep) {
    // What holds at only one end of a range is what the sweep is there to explore.
    let [at_first, at_last] = [0, sweep.len() - 1].map(|run| sweep.job(run).0.warnings());
    let shared: Vec<_> = at_first.into_iter().filter(|warning| at_last.contains(warning)).collect();
    shared.iter().for_each(terminal::warn);
    if !sweep.scenario().model().has_patterns {
        return;
    }
    let lossy = (0..sweep.combinations()).find_map(|combination| {
        let losses = sweep.job(combination * sweep.runs()).0.losses();
        Some((combination, losses.into_iter().find(|loss| !shared.contains(loss))?))
    });
    lossy.inspect(|(combination, loss)| {
        terminal::warn(format!("with {}: {loss}", sweep.describe(*combination)));
    });
}

/// The sweep, as yet with any seed.
fn plan(arguments: &arguments::Sweep) -> Result<Sweep, Error> {
    let Opened::Scenario(mut scenario) = lab::open(&arguments.source)? else {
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
    Sweep::new(scenario, ticks, arguments.runs.to_usize().unwrap_or(usize::MAX), SHARED_SEED, &arguments.vary)
}

/// The `.csv` if there is one, and the charts, all known to be writable.
fn outputs<'a>(
    arguments: &'a arguments::Sweep,
    sweep: &Sweep,
) -> Result<(Option<&'a Path>, Vec<&'a Path>), Error> {
    let (mut table, mut charts) = (None, Vec::new());
    for path in &arguments.output {
        match Format::of(path) {
            Ok(Format::Csv) if table.is_none() => table = Some(path.as_path()),
            Ok(Format::Svg) => {
                export::check_sweep_svg(sweep).map_err(|error| unwritable(path, error))?;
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

fn base_seed(arguments: &arguments::Sweep, sweep: &Sweep, resumed: Option<&Ledger>) -> Result<u64, Error> {
    if let Some(given) = arguments.options.seed.or(sweep.scenario().seed) {
        return Ok(given);
    } else if let Some(recovered) = resumed.map(|ledger| ledger.base_seed(sweep)).transpose()?.flatten() {
        return Ok(recovered);
    }
    let random = (0..sweep.len()).step_by(sweep.runs()).any(|run| sweep.job(run).0.is_random());
    if !random {
        Ok(SHARED_SEED)
    } else if arguments.shard.is_some() {
        terminal::tell(format_args!(
            "note: using seed {SHARED_SEED}, so that all shards agree; --seed picks another"
        ));
        Ok(SHARED_SEED)
    } else {
        let drawn = Dice::fresh_seed();
        terminal::name_seed(drawn);
        Ok(drawn)
    }
}
