//! Adding up the censuses of a search's shards.

use std::path::PathBuf;

use super::shards::{self, Found};
use crate::{
    cli::{
        arguments::SearchArgs,
        search::{plan, report, write_census},
        search_file,
    },
    lab::Error,
    models::life::search::SoupSearch,
};

pub fn merge(files: &[PathBuf], arguments: &SearchArgs) -> Result<(), Error> {
    let total = arguments.soups;
    let (mut search, mut found) = (SoupSearch::new(plan(arguments)?, total, 0, 1), Vec::new());
    for path in files {
        let (shard, census) = search_file::read(path, &search.soups, total)?;
        found.push(Found { path, first: shard.first, parts: Some(shard.parts), done: census.soups });
        search.add(census);
    }
    shards::refuse_any(&shards::problems(&found, total, "soups"))?;
    write_census(arguments, &search)?;
    report(&mut search);
    Ok(())
}
