//! `biotope identify`: what a Life pattern is, or what it leaves behind.

use std::io::{self, Write};

use num_traits::ToPrimitive;

use super::{arguments::IdentifyArgs, signals, terminal::Progress};
use crate::{lab::Error, models::life};

pub fn identify(IdentifyArgs { source, json, limit, options }: &IdentifyArgs) -> Result<(), Error> {
    let run = options.start(source)?;
    let (simulation, about) = (run.simulation(), run.simulation().about());
    if !about.has_patterns {
        let title = about.title;
        return Err(Error::refused(format!(
            "only Life patterns can be identified, and `{source}` is a {title} world"
        )));
    }
    let (cells, settings) = (simulation.cells(None)?, simulation.settings());
    let (limit, stop) = (limit.to_u64().unwrap_or(u64::MAX), signals::stop_on_signal());
    let identity = {
        let _progress = Progress::new(None, "identifying");
        life::identify(&cells, settings.rule().0, life::board(settings), limit, &stop)
    }
    .map_err(|error| Error::refused(error.to_string()))?;
    let answer = if *json { identity.to_json().to_string() } else { identity.to_string() };
    Ok(writeln!(io::stdout(), "{answer}")?)
}
