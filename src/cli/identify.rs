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
    text::{object_name, say},
};

/// In characters.
const WIDEST_MAP: usize = 120;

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
    let measures = identity.measures.as_ref();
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
        "emits": identity.emits,
        "heat": measures.map(|measures| measures.heat),
        "min_population": measures.map(|measures| measures.least_population),
        "max_population": measures.map(|measures| measures.most_population),
        "bounding_box": measures.map(|measures| measures.bounding_box.map(|side| side as u64)),
        "period_map": measures.map(|measures| &measures.period_map),
        "note": identity.note.map(say),
    })
}

/// The summary and the measures, over a table of the objects unless the summary has named the only one.
fn to_text(identity: &Identity) -> String {
    let objects = identity.objects.iter().flatten().map(|object| (&object.apgcode, object.count() as u64));
    let objects = objects.filter(|&(code, _)| Some(code) != identity.apgcode.as_ref());
    let objects = objects.chain(identity.emits.iter().map(|(code, &count)| (code, count)));
    let rows: Vec<_> =
        objects.map(|(code, count)| (count, object_name(code).unwrap_or_default(), code)).collect();
    let width = rows.iter().map(|(_, name, _)| name.chars().count()).max().unwrap_or(0);

    let mut lines = vec![identity.summary()];
    lines.extend(identity.measures.iter().map(|measures| {
        measures.facts().map(|(label, value)| format!("{} {value}", label.to_lowercase())).join(", ")
    }));
    lines.extend(rows.iter().map(|(count, name, code)| format!("{count:>7}  {name:width$}  {code}")));
    let map = identity.measures.iter().filter_map(|measures| measures.period_map.as_ref()).flatten();
    lines.extend(map.map_while(|row| map_row(row, identity.period?)));
    lines.join("\n")
}

/// `None` if it is too wide for a terminal.
fn map_row(periods: &[u64], longest: u64) -> Option<String> {
    let width = longest.to_string().len() + 1;
    let square =
        |&period: &u64| format!("{:>width$}", if period == 0 { ".".to_owned() } else { period.to_string() });
    (periods.len() * width <= WIDEST_MAP).then(|| periods.iter().map(square).collect())
}
