//! Counting the objects of a settled world.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, hash_map::Entry},
};

use rustc_hash::FxHashMap;

use super::{
    Object,
    clusters::{self, Cluster},
    groups::PeriodicGroup,
    pieces,
    sandbox::{Abandoned, Sandbox},
};
use crate::{
    grid::{Rect, Surface},
    limits,
    models::life::pattern::{Blocks, apgcode},
};

/// The objects, commonest first.
pub fn count(sandbox: &Sandbox, groups: &[PeriodicGroup], board: Surface) -> Result<Vec<Object>, Abandoned> {
    let mut known = FxHashMap::<Cluster, Vec<(String, Rect)>>::default();
    let mut places = BTreeMap::<String, Vec<Rect>>::new();
    for group in groups {
        for footprint in
            group.footprints(sandbox)?.into_iter().filter(|footprint| !footprint.cells.is_empty())
        {
            let objects = match known.entry(clusters::shape(&footprint.cells)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let objects = separate(sandbox, entry.key(), group)?;
                    entry.insert(objects)
                }
            };
            for (code, rect) in objects {
                let rect = rect.moved(clusters::bounds(&footprint.cells).corner());
                let corner = board.locate(rect.corner()).unwrap_or(rect.corner());
                places.entry(code.clone()).or_default().push(Rect::new(corner, rect.width(), rect.height()));
            }
        }
    }
    let object = |(apgcode, places): (String, _)| Object { apgcode, places };
    let mut objects: Vec<_> = places.into_iter().map(object).collect();
    objects.sort_by_key(|object| Reverse(object.count()));
    Ok(objects)
}

/// The apgcode and bounds of each object in one footprint of `group`.
fn separate(
    sandbox: &Sandbox,
    cells: &Cluster,
    group: &PeriodicGroup,
) -> Result<Vec<(String, Rect)>, Abandoned> {
    // A part's period divides the group's, and may be shorter.
    let part = |cells: &Cluster| {
        let group = PeriodicGroup::of(sandbox, cells.iter().copied().collect(), group.period)?;
        Ok(group.expect("a part that nothing else disturbs repeats with the whole"))
    };
    let whole = part(cells)?;
    let pieces =
        match phases(sandbox, &whole)?.zip(sandbox.rule.life_like().filter(|rule| !rule.alternates())) {
            Some((phases, rule)) => pieces::split(&phases, whole.shift, rule),
            None => vec![cells.clone()],
        };
    pieces.iter().map(|piece| Ok((apgcode(sandbox, &part(piece)?)?, clusters::bounds(piece)))).collect()
}

/// The canonical apgcode or, as Catagolue has it, `ov_` and the kind for what is too large to spell.
pub fn apgcode(sandbox: &Sandbox, object: &PeriodicGroup) -> Result<String, Abandoned> {
    let kind = match (object.period, object.shift) {
        (1, (0, 0)) => format!("s{}", object.cells.population()),
        (period, (0, 0)) => format!("p{period}"),
        (period, _) => format!("q{period}"),
    };
    let compact = object.cells.bounds().is_some_and(|all| all.longer_side() <= limits::APGCODE_SIDE.into());
    Ok(match phases(sandbox, object)?.filter(|_| compact) {
        Some(phases) => format!("x{kind}_{}", apgcode::canonical(&phases, &sandbox.rule)),
        None => format!("ov_{kind}"),
    })
}

/// Every phase, unless they hold too many cells between them.
fn phases(sandbox: &Sandbox, object: &PeriodicGroup) -> Result<Option<Vec<Blocks>>, Abandoned> {
    if object.cells.population().saturating_mul(object.period) > limits::APGCODE_CELLS {
        return Ok(None);
    }
    let mut phases = Vec::new();
    object.for_each_phase(sandbox, |phase| phases.push(phase))?;
    Ok(Some(phases))
}
