//! `biotope search`: the census of many random soups, as CSV.

use std::{
    io::{self, Write},
    thread,
    time::{Duration, Instant},
};

use super::{
    arguments::{SearchArgs, Shard},
    search_file, signals, terminal,
};
use crate::{
    export::{self, write_soup_census},
    lab::{Error, check_writable, write_atomically},
    models::life::{
        pattern::Rule,
        search::{SoupSearch, Soups},
    },
    sim::{Dice, grouped},
};

/// How often a shard writes its file, which is the most work that a crash can lose.
const WRITE_EVERY: Duration = Duration::from_secs(10);

pub fn search(arguments: &SearchArgs) -> Result<(), Error> {
    let &SearchArgs { soups: total, seed, shard, resume, threads, ref output, decimal_comma, .. } = arguments;
    let mut soups = plan(arguments)?;
    let stop = signals::stop_on_signal();
    if seed.is_none() && shard.is_none() {
        soups.seed = terminal::note_seed(Dice::fresh_seed());
    }
    let Shard { first, parts } = shard.unwrap_or(Shard::WHOLE);
    let mut search = SoupSearch::new(soups, total, first as u64, parts as u64);
    while !search.try_rule().map_err(Error::refused)? {}
    if let Some((path, shard)) = output.as_ref().zip(shard).filter(|_| resume) {
        search.add(search_file::resume(path, &search.soups, total, shard)?);
    }

    let write_shard = |shard, out: &mut dyn Write| {
        search_file::write(&search.soups, total, shard, &search.rough_census(), decimal_comma, out)
    };
    let progress = terminal::progress(Some(search.length - search.begun()), "soups");
    loop {
        let began = Instant::now();
        work(&search, threads, || {
            progress.inc(1);
            !stop.is_requested() && began.elapsed() < WRITE_EVERY
        });
        if stop.is_requested() || search.begun() == search.length {
            break;
        } else if let Some((path, shard)) = output.as_ref().zip(shard) {
            write_atomically(path, |out| Ok(write_shard(shard, out)?))?;
        }
    }
    drop(progress);

    match shard {
        Some(shard) => write_output(arguments, |out| write_shard(shard, out))?,
        None => write_census(arguments, &search)?,
    }
    report(&mut search);
    if search.begun() < search.length {
        let can_resume = shard.is_some() && output.is_some();
        let advice = if can_resume {
            "the same command with --resume does the rest"
        } else {
            "the census is of those"
        };
        return Err(Error::refused(format!(
            "interrupted after {} of {} soups; {advice}",
            search.begun(),
            search.length
        )));
    }
    Ok(())
}

/// The soups, with the shards' seed if none is given. The output is known to be writable.
pub fn plan(SearchArgs { rule, symmetry, seed, output, .. }: &SearchArgs) -> Result<Soups, Error> {
    let rule: Rule = rule.parse().map_err(|error| Error::refused(error).at("--rule"))?;
    let soups = Soups::new(&rule, *symmetry, seed.unwrap_or(Shard::SEED)).map_err(Error::refused)?;
    if let Some(path) = output {
        export::find_extension(path, &["csv"]).and_then(|_| check_writable(path))?;
    }
    Ok(soups)
}

fn work(search: &SoupSearch, threads: Option<usize>, goes_on: impl Fn() -> bool + Copy + Send) {
    thread::scope(|scope| {
        let others = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)) - 1;
        // Where there is no room for another thread, the others do its share.
        (0..others)
            .try_for_each(|_| {
                thread::Builder::new().spawn_scoped(scope, move || search.work(goes_on)).map(drop)
            })
            .ok();
        search.work(goes_on);
    });
}

pub fn write_census(arguments: &SearchArgs, search: &SoupSearch) -> Result<(), Error> {
    let census = search.rough_census();
    write_output(arguments, |out| write_soup_census(&search.soups, &census, arguments.decimal_comma, out))
}

fn write_output(
    arguments: &SearchArgs,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    match &arguments.output {
        Some(path) => write_atomically(path, |out| Ok(write(out)?)),
        None => Ok(write(&mut io::stdout())?),
    }
}

/// Prints the summary on standard error.
pub fn report(search: &mut SoupSearch) {
    let (census, soups) = (search.census(), &search.soups);
    let number = |number: u64| grouped(number);
    let (objects, kinds) = (number(census.object_count()), number(census.objects().len() as u64));
    terminal::tell(format_args!(
        "soups: {}, which left {objects} objects of {kinds} kinds",
        number(census.soups)
    ));
    let first = |soup| format!(", the first of them {}", soups.soup(soup));
    let unsettled = census.unsettled.map(|tally| number(tally.count) + &first(tally.first_soup));
    terminal::tell(format_args!("never settled: {}", unsettled.unwrap_or_else(|| number(0))));
    for &(lifespan, soup) in &census.longest_lived {
        terminal::tell(format_args!("long-lived: {}, {} generations", soups.soup(soup), number(lifespan)));
    }
}
