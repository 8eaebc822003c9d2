//! Splitting the plane's cells by velocity, and finding when the parts last come near each other.

use std::collections::{BTreeMap, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{
    bench::{Bench, Halt, Shift},
    clusters::{self, Cluster, Nearness, clusters},
};
use crate::{
    grid::{Board, Point, Rect},
    models::life::pattern::Blocks,
};

/// The longest period of a spaceship that is looked for among other things.
const LONGEST_FLIGHT: u64 = 1024;

/// Cells that, alone on the plane, are themselves again after a period. Those at rest are a fleet too.
#[derive(Clone, Debug)]
pub struct Fleet {
    pub cells: Blocks,
    pub period: u64,
    pub shift: Shift,
}

/// Squares that a part of a fleet uses in one period, and that no other part comes near.
pub struct Berth {
    pub rect: Rect,
    /// The part's cells now.
    pub cells: Cluster,
}

impl Fleet {
    /// The cells as a fleet, if they come back within `longest` generations.
    pub fn of(bench: &Bench, cells: Blocks, longest: u64) -> Result<Option<Self>, Halt> {
        Ok(bench.recurrence(&cells, longest)?.map(|(period, shift)| Self { cells, period, shift }))
    }

    /// The fleet so many generations later, or earlier.
    pub fn at(&self, bench: &Bench, generations: i64) -> Result<Self, Halt> {
        let (laps, phase) =
            (generations.div_euclid(self.period as i64), generations.rem_euclid(self.period as i64));
        let cells = bench.after(&self.cells, Board::PLANE, phase as u64)?;
        Ok(Self { cells: cells.moved(laps * self.shift.0, laps * self.shift.1), ..*self })
    }

    /// Visits the cells of each generation of one period.
    pub fn for_each_phase(&self, bench: &Bench, mut visit: impl FnMut(Blocks)) -> Result<(), Halt> {
        let mut trial = bench.trial(&self.cells, Board::PLANE)?;
        (0..self.period).try_for_each(|_| {
            visit(trial.cells());
            trial.advance(1)
        })
    }

    pub fn berths(&self, bench: &Bench) -> Result<Vec<Berth>, Halt> {
        let mut used = Blocks::default();
        let mut mark = |cells: Blocks| {
            cells.blocks().for_each(|(column, row, block)| used.add_block(column, row, block));
            cells.dying().for_each(|(x, y, _)| used.set(x, y, 1));
        };
        self.for_each_phase(bench, &mut mark)?;
        // A ship may drop a block that its tail picks up periods later. Marking the way from each cell to its
        // place a period on keeps such parts in the ship's berth.
        let (east, south) = self.shift;
        let steps = east.abs().max(south.abs());
        (1..=steps).for_each(|step| mark(self.cells.moved(east * step / steps, south * step / steps)));
        let berth = |squares: Cluster| {
            let now = squares.iter().map(|&(x, y, _)| (x, y, self.cells.get(x, y)));
            Berth { rect: clusters::bounds(&squares), cells: now.filter(|cell| cell.2 != 0).collect() }
        };
        Ok(clusters(&used, Nearness::INFLUENCE, Board::PLANE).into_iter().map(berth).collect())
    }
}

/// The cells as fleets of different velocities, if they can be so split. The fleets may yet collide.
pub fn split(bench: &Bench, cells: &Blocks, longest: u64) -> Result<Option<Vec<Fleet>>, Halt> {
    if cells.is_empty() {
        return Ok(Some(Vec::new()));
    } else if let Some(whole) = Fleet::of(bench, cells.clone(), longest)? {
        return Ok(Some(vec![whole]));
    }
    let mut known = FxHashMap::default();
    let mut ships = BTreeMap::<_, Cluster>::new();
    let mut rest = cells.clone();
    // The loneliest ships go first, so that a glider inside an oscillator stays in it.
    for nearness in
        [6, 4, 2].map(|grain| Nearness { grain, reach: 1 }).into_iter().chain([Nearness::INFLUENCE])
    {
        let (mut kept, mut found) = (Vec::new(), false);
        for cluster in clusters(&rest, nearness, Board::PLANE) {
            let recurrence = match known.entry(clusters::shape(&cluster)) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    let shape = entry.key().iter().copied().collect();
                    *entry.insert(bench.recurrence(&shape, longest.min(LONGEST_FLIGHT))?)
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
        if found && let Some((period, shift)) = bench.recurrence(&rest, longest)? {
            ships.entry(velocity(period, shift)).or_default().extend(rest.iter());
            let groups = ships.into_values().filter(|group| !group.is_empty());
            return groups.map(|group| Fleet::of(bench, group.into_iter().collect(), longest)).collect();
        }
    }
    Ok(None)
}

/// A period and its shift, in lowest terms.
pub fn velocity(period: u64, (east, south): Shift) -> (u64, Shift) {
    let divisor = |mut a: u64, mut b: u64| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let common = divisor(divisor(period, east.unsigned_abs()), south.unsigned_abs());
    (period / common, (east / common as i64, south / common as i64))
}

/// A generation, counted from now, after which no two fleets come near each other. `None` if they never did.
pub fn last_encounter(bench: &Bench, fleets: &[Fleet]) -> Result<Option<i128>, Halt> {
    if fleets.len() < 2 {
        return Ok(None);
    }
    // A berth jumps once a period. With its previous place added, it can be taken to glide instead.
    let gliding = |fleet: &Fleet| {
        let back = Point::new((-fleet.shift.0).into(), (-fleet.shift.1).into());
        Ok(fleet
            .berths(bench)?
            .iter()
            .map(|berth| berth.rect.union(berth.rect.moved(back)).grown(1))
            .collect())
    };
    let rects = fleets.iter().map(gliding).collect::<Result<Vec<Vec<Rect>>, Halt>>()?;
    let mut last = None;
    for (a, b) in (0..fleets.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let [(period_a, shift_a), (period_b, shift_b)] =
            [&fleets[a], &fleets[b]].map(|fleet| (i128::from(fleet.period), fleet.shift));
        let relative = |of_a: i64, of_b: i64| i128::from(of_a) * period_b - i128::from(of_b) * period_a;
        let (east, south) = (relative(shift_a.0, shift_b.0), relative(shift_a.1, shift_b.1));
        for (moving, fixed) in rects[a].iter().flat_map(|a| rects[b].iter().map(move |b| (a, b))) {
            let across =
                overlap(fixed.left - moving.right, fixed.right - moving.left, east, period_a * period_b);
            let down =
                || overlap(fixed.top - moving.bottom, fixed.bottom - moving.top, south, period_a * period_b);
            let both =
                across.and_then(|across| down().map(|down| (across.0.max(down.0), across.1.min(down.1))));
            last = last.max(both.filter(|(from, to)| from <= to).map(|(_, to)| to));
        }
    }
    Ok(last)
}

/// Generations that enclose the time when something moving `distance` each `period` has gone from `near` to `far`.
fn overlap(near: i128, far: i128, distance: i128, period: i128) -> Option<(i128, i128)> {
    if distance == 0 {
        return (near <= 0 && 0 <= far).then_some((i128::MIN, i128::MAX));
    }
    let [a, b] = [near, far].map(|gap| gap.saturating_mul(period) / distance);
    Some((a.min(b).saturating_sub(1), a.max(b).saturating_add(1)))
}
