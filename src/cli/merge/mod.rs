//! `biotope merge`: the files of a command's shards into what the unbroken command gives.
//!
//! A sweep's rows show neither its source, nor its fixed settings, nor how many runs it has. So the shards' command
//! is given again, and the files are checked against it.

mod search;
mod shards;
mod sweep;

use super::arguments::{MergeArgs, Sharded};
use crate::lab::Error;

pub fn merge(MergeArgs { files, no_rerun, command }: &MergeArgs) -> Result<(), Error> {
    match command {
        Sharded::Sweep(arguments) if arguments.shard.is_none() && !arguments.resume => {
            sweep::merge(files, arguments, !no_rerun)
        }
        Sharded::Search(arguments) if arguments.shard.is_none() => search::merge(files, arguments),
        _ => Err(Error::refused("a merge takes the command of the whole; leave out --shard and --resume")),
    }
}
