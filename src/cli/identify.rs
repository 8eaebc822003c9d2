//! `biotope identify`: what a Life pattern is, or what it leaves behind.

use std::io::{self, Write};

use num_traits::ToPrimitive;
use serde_json::{Map, Value, json};

use super::{arguments::IdentifyArgs, signals, terminal};
use crate::{
    lab::Error,
    models::life::{
        Patterns,
        identify::{self, IdentifyError, Identity, Object, ShipMotion},
    },
    text::say,
};

pub fn identify(IdentifyArgs { source, json, limit, options }: &IdentifyArgs) -> Result<(), Error> {
    let run = options.start(source)?;
    let simulation = run.simulation();
    let patterns = Patterns::of(simulation.settings()).ok_or_else(|| {
        Error::refused(IdentifyError::OtherModel {
            name: source.clone(),
            model: say(&simulation.model().title),
        })
    })?;
    let cells = patterns.cells(simulation, None)?;
    let (limit, stop) = (limit.to_u64().unwrap_or(u64::MAX), signals::stop_on_signal());
    let identity = {
        let _progress = terminal::progress(None, "identifying");
        identify::identify(&cells, &patterns.rule(), patterns.board(), limit, &stop)
    }
    .map_err(Error::refused)?;
    let answer = if *json { to_json(&identity).to_string() } else { to_text(&identity) };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

/// Every key is always there, with `null` for what doesn't apply.
fn to_json(identity: &Identity) -> Value {
    let count = |object: &Object| (object.apgcode.clone(), object.count().into());
    json!({
        "kind": identity.behaviour,
        "period": identity.period,
        "apgcode": identity.apgcode,
        "name": identity.name(),
        "speed": identity.motion.map(ShipMotion::speed),
        "direction": identity.motion.map(ShipMotion::direction),
        "displacement": identity.motion.map(|motion| [motion.east, motion.south]),
        "settles_at": identity.settles_at,
        "objects": identity.objects.iter().flatten().map(count).collect::<Map<_, _>>(),
        "note": identity.note.map(say),
    })
}

/// The summary, over a table of the objects unless it has already named the only one.
fn to_text(identity: &Identity) -> String {
    let objects =
        identity.objects.iter().flatten().filter(|object| Some(&object.apgcode) != identity.apgcode.as_ref());
    let width = objects.clone().filter_map(Object::name).map(|name| name.len()).max().unwrap_or(0);
    let row = |object: &Object| {
        format!("\n{:>7}  {:width$}  {}", object.count(), object.name().unwrap_or_default(), object.apgcode)
    };
    identity.summary() + &objects.map(row).collect::<String>()
}
