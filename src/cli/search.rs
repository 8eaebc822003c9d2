//! `biotope search`: the census of many random soups, as CSV.

use std::{io, thread};

use super::{
    arguments::{SearchArgs, Shard},
    signals, terminal,
};
use crate::{
    export::{self, write_soup_census},
    lab::{Error, check_writable, write_atomically},
    models::life::{
        pattern::Rule,
        search::{SoupCensus, SoupSearch, Soups},
    },
    sim::{Dice, grouped},
};

pub fn search(arguments: &SearchArgs) -> Result<(), Error> {
    let SearchArgs { soups: total, rule, symmetry, seed, shard, threads, output, decimal_comma } = arguments;
    let rule: Rule = rule.parse().map_err(|error| Error::refused(error).at("--rule"))?;
    let mut soups = Soups::new(&rule, *symmetry, 0).map_err(Error::refused)?;
    if let Some(path) = output {
        export::find_extension(path, &["csv"]).and_then(|_| check_writable(path))?;
    }
    let stop = signals::stop_on_signal();
    soups.seed =
        seed.or(shard.map(|_| Shard::SEED)).unwrap_or_else(|| terminal::note_seed(Dice::fresh_seed()));
    let Shard { first, parts } = shard.unwrap_or(Shard::WHOLE);
    let mut search = SoupSearch::new(soups, *total, first as u64, parts as u64);
    while !search.try_rule().map_err(Error::refused)? {}

    let progress = terminal::progress(Some(search.length), "soups");
    let goes_on = || {
        progress.inc(1);
        !stop.is_requested()
    };
    thread::scope(|scope| {
        let others = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)) - 1;
        // Where there is no room for another thread, the others do its share.
        (0..others)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, || search.work(goes_on)).map(drop))
            .ok();
        search.work(goes_on);
    });
    let census = search.census();
    drop(progress);

    let write = |out: &mut dyn io::Write| write_soup_census(&search.soups, &census, *decimal_comma, out);
    match output {
        Some(path) => write_atomically(path, |out| Ok(write(out)?))?,
        None => write(&mut io::stdout())?,
    }
    report(&search.soups, &census);
    if census.soups < search.length {
        return Err(Error::refused(format!(
            "interrupted after {} of {} soups; the census is of those",
            census.soups, search.length
        )));
    }
    Ok(())
}

fn report(soups: &Soups, census: &SoupCensus) {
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
