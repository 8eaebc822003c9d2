//! Splitting the plane's cells by velocity, and finding when the parts last come near each other.

use std::collections::{BTreeMap, hash_map::Entry};

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::{
    clusters::{self, Cluster, Nearness, clusters},
    sandbox::{Abandoned, Sandbox, Shift},
};
use crate::{
    grid::{Point, Rect, Surface},
    models::life::pattern::Blocks,
};

/// The longest period of a spaceship that is looked for among other things.
const LONGEST_SHIP_PERIOD: u64 = 1024;

/// Cells that, alone on the plane, are themselves again after a period. They may move or stay.
#[derive(Clone, Debug)]
pub struct PeriodicGroup {
    pub cells: Blocks,
    pub period: u64,
    pub shift: Shift,
}

/// Squares that a part of a group uses in one period, and that no other part comes near.
pub struct Footprint {
    pub rect: Rect,
    /// The part's cells now.
    pub cells: Cluster,
}

impl PeriodicGroup {
    /// The cells as a group, if they come back within `longest` generations.
    pub fn of(sandbox: &Sandbox, cells: Blocks, longest: u64) -> Result<Option<Self>, Abandoned> {
        Ok(sandbox.recurrence(&cells, longest)?.map(|(period, shift)| Self { cells, period, shift }))
    }

    /// The group so many generations later, or earlier.
    pub fn at(&self, sandbox: &Sandbox, generations: i64) -> Result<Self, Abandoned> {
        let (laps, phase) =
            (generations.div_euclid(self.period as i64), generations.rem_euclid(self.period as i64));
        let cells = sandbox.after(&self.cells, Surface::PLANE, phase as u64)?;
        Ok(Self { cells: cells.moved(laps * self.shift.0, laps * self.shift.1), ..*self })
    }

    /// Visits the cells of each generation of one period.
    pub fn for_each_phase(&self, sandbox: &Sandbox, mut visit: impl FnMut(Blocks)) -> Result<(), Abandoned> {
        let mut trial = sandbox.trial(&self.cells, Surface::PLANE)?;
        (0..self.period).try_for_each(|_| {
            visit(trial.cells());
            sandbox.advance(&mut trial, 1)
        })
    }

    /// A footprint jumps once a period. With its previous place and a margin added, it can be taken to move steadily.
    pub fn swept(&self, sandbox: &Sandbox, footprint: Rect) -> Rect {
        footprint
            .union(footprint.moved(Point::new((-self.shift.0).into(), (-self.shift.1).into())))
            .grown(sandbox.rule.range().into())
    }

    pub fn footprints(&self, sandbox: &Sandbox) -> Result<Vec<Footprint>, Abandoned> {
        let mut used = Blocks::default();
        let mut mark = |cells: Blocks| {
            cells.blocks().for_each(|(column, row, block)| used.add_block(column, row, block));
            cells.higher().for_each(|(x, y, _)| used.set(x, y, 1));
        };
        self.for_each_phase(sandbox, &mut mark)?;
        // A ship may drop a block that its tail picks up periods later. Marking the way from each cell to its
        // place a period on keeps such parts in the ship's footprint.
        let (east, south) = self.shift;
        let steps = east.abs().max(south.abs());
        (1..=steps).for_each(|step| mark(self.cells.moved(east * step / steps, south * step / steps)));
        let footprint = |squares: Cluster| {
            let now = squares.iter().map(|&(x, y, _)| (x, y, self.cells.get(x, y)));
            Footprint { rect: clusters::bounds(&squares), cells: now.filter(|cell| cell.2 != 0).collect() }
        };
        Ok(clusters(&used, Nearness::influence(&sandbox.rule), Surface::PLANE)
            .into_iter()
            .map(footprint)
            .collect())
    }
}

/// The cells as groups of different velocities, if they can be so split. The groups may yet collide.
pub fn split(
    sandbox: &Sandbox,
    cells: &Blocks,
    longest: u64,
) -> Result<Option<Vec<PeriodicGroup>>, Abandoned> {
    if cells.is_empty() {
        return Ok(Some(Vec::new()));
    } else if let Some(whole) = PeriodicGroup::of(sandbox, cells.clone(), longest)? {
        return Ok(Some(vec![whole]));
    }
    let mut known = FxHashMap::default();
    let mut ships = BTreeMap::<_, Cluster>::new();
    let mut rest = cells.clone();
    // The most isolated ships go first, so that a glider inside an oscillator stays in it.
    for nearness in [6, 4, 2]
        .map(|grain| Nearness { grain, reach: 1 })
        .into_iter()
        .chain([Nearness::influence(&sandbox.rule)])
    {
        let (mut kept, mut found) = (Vec::new(), false);
        for cluster in clusters(&rest, nearness, Surface::PLANE) {
            let recurrence = match known.entry(clusters::shape(&cluster)) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    let shape = entry.key().iter().copied().collect();
                    *entry.insert(sandbox.recurrence(&shape, longest.min(LONGEST_SHIP_PERIOD))?)
                }
            };
            match recurrence.filter(|&(_, shift)| shift != (0, 0)) {
                Some((period, shift)) => {
                    ships.entry(velocity(period, shift)).or_default().extend(cluster);
                    found = true;
                }
                None => kept.extend(cluster),
            }
        }
        rest = kept.into_iter().collect();
        if found && let Some((period, shift)) = sandbox.recurrence(&rest, longest)? {
            ships.entry(velocity(period, shift)).or_default().extend(rest.iter());
            let groups = ships.into_values().filter(|group| !group.is_empty());
            return groups
                .map(|group| PeriodicGroup::of(sandbox, group.into_iter().collect(), longest))
                .collect();
        }
    }
    Ok(None)
}

/// A period and its shift, in lowest terms.
pub fn velocity(period: u64, (east, south): Shift) -> (u64, Shift) {
    let common = period.gcd(&east.unsigned_abs()).gcd(&south.unsigned_abs());
    (period / common, (east / common as i64, south / common as i64))
}

/// A generation, counted from now, after which no two groups come near each other. `None` if they never did.
pub fn last_encounter(sandbox: &Sandbox, groups: &[PeriodicGroup]) -> Result<Option<i128>, Abandoned> {
    if groups.len() < 2 {
        return Ok(None);
    }
    let swept = |group: &PeriodicGroup| {
        Ok(group.footprints(sandbox)?.iter().map(|footprint| group.swept(sandbox, footprint.rect)).collect())
    };
    let rects = groups.iter().map(swept).collect::<Result<Vec<Vec<Rect>>, Abandoned>>()?;
    let mut last = None;
    for (a, b) in (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let velocities = [&groups[a], &groups[b]].map(|group| (group.period, group.shift));
        for (&a, &b) in rects[a].iter().flat_map(|a| rects[b].iter().map(move |b| (a, b))) {
            last = last.max(last_overlap([a, b], velocities));
        }
    }
    Ok(last)
}

/// A generation, counted from now, after which two steadily moving rectangles don't overlap. `None` if they never do.
pub fn last_overlap([moving, fixed]: [Rect; 2], velocities: [(u64, Shift); 2]) -> Option<i128> {
    let [(period_a, shift_a), (period_b, shift_b)] =
        velocities.map(|(period, shift)| (i128::from(period), shift));
    let relative = |of_a: i64, of_b: i64| i128::from(of_a) * period_b - i128::from(of_b) * period_a;
    let (east, south) = (relative(shift_a.0, shift_b.0), relative(shift_a.1, shift_b.1));
    let across = overlap(fixed.left - moving.right, fixed.right - moving.left, east, period_a * period_b)?;
    let down = overlap(fixed.top - moving.bottom, fixed.bottom - moving.top, south, period_a * period_b)?;
    Some(across.1.min(down.1)).filter(|&last| across.0.max(down.0) <= last)
}

/// Generations that enclose the time when something moving `distance` each `period` has gone from `near` to `far`.
fn overlap(near: i128, far: i128, distance: i128, period: i128) -> Option<(i128, i128)> {
    if distance == 0 {
        return (near <= 0 && 0 <= far).then_some((i128::MIN, i128::MAX));
    }
    let [a, b] = [near, far].map(|gap| gap.saturating_mul(period) / distance);
    Some((a.min(b).saturating_sub(1), a.max(b).saturating_add(1)))
}
