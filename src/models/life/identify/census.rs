//! Counting and naming the objects of a settled world.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, hash_map::Entry},
};

use rustc_hash::FxHashMap;

use super::{
    Object,
    bench::{Bench, Halt},
    clusters::{self, Cluster},
    fleets::Fleet,
    names, pieces,
};
use crate::{
    grid::{Board, Rect},
    limits,
    models::life::pattern::{Blocks, apgcode},
};

/// The objects, commonest first.
pub fn count(bench: &Bench, fleets: &[Fleet], board: Board) -> Result<Vec<Object>, Halt> {
    let mut known = FxHashMap::<Cluster, Vec<(String, Rect)>>::default();
    let mut places = BTreeMap::<String, Vec<Rect>>::new();
    for fleet in fleets {
        for berth in fleet.berths(bench)?.into_iter().filter(|berth| !berth.cells.is_empty()) {
            let objects = match known.entry(clusters::shape(&berth.cells)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let objects = separate(bench, entry.key(), fleet)?;
                    entry.insert(objects)
                }
            };
            for (code, rect) in objects {
                let rect = rect.moved(clusters::bounds(&berth.cells).corner());
                let corner = board.locate(rect.corner()).unwrap_or(rect.corner());
                places.entry(code.clone()).or_default().push(Rect::new(corner, rect.width(), rect.height()));
            }
        }
    }
    let object = |(apgcode, places): (String, _)| Object { name: names::of(&apgcode), apgcode, places };
    let mut objects: Vec<_> = places.into_iter().map(object).collect();
    objects.sort_by_key(|object| Reverse(object.count()));
    Ok(objects)
}

/// The apgcode and bounds of each object in one berth of `fleet`.
fn separate(bench: &Bench, cells: &Cluster, fleet: &Fleet) -> Result<Vec<(String, Rect)>, Halt> {
    // A part's period divides the fleet's, and may be shorter.
    let part = |cells: &Cluster| {
        let fleet = Fleet::of(bench, cells.iter().copied().collect(), fleet.period)?;
        Ok(fleet.expect("a part that nothing else disturbs repeats with the whole"))
    };
    let group = part(cells)?;
    let pieces = match phases(bench, &group)? {
        Some(phases) => pieces::split(&phases, group.shift, bench.rule()),
        None => vec![cells.clone()],
    };
    pieces.iter().map(|piece| Ok((apgcode(bench, &part(piece)?)?, clusters::bounds(piece)))).collect()
}

/// The canonical apgcode or, as Catagolue has it, `ov_` and the kind for what is too large to spell.
pub fn apgcode(bench: &Bench, object: &Fleet) -> Result<String, Halt> {
    let kind = match (object.period, object.shift) {
        (1, (0, 0)) => format!("s{}", object.cells.population()),
        (period, (0, 0)) => format!("p{period}"),
        (period, _) => format!("q{period}"),
    };
    let compact =
        object.cells.bounds().is_some_and(|all| all.width().max(all.height()) <= limits::APGCODE_SIDE.into());
    Ok(match phases(bench, object)?.filter(|_| compact) {
        Some(phases) => format!("x{kind}_{}", apgcode::canonical(&phases, bench.rule())),
        None => format!("ov_{kind}"),
    })
}

/// Every phase, unless they hold too many cells between them.
fn phases(bench: &Bench, object: &Fleet) -> Result<Option<Vec<Blocks>>, Halt> {
    if object.cells.population().saturating_mul(object.period) > limits::APGCODE_CELLS {
        return Ok(None);
    }
    let mut phases = Vec::new();
    object.for_each_phase(bench, |phase| phases.push(phase))?;
    Ok(Some(phases))
}
