//! Guns, puffers and rakes: an engine that repeats, and what it emits.
//!
//! The world is laid over itself a period later, moved as the engine has. The engine cancels, and so does all of
//! its trail but the far end. What doesn't cancel has to be ash, and the later world's has the emitted objects more.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    ash::Ash,
    clusters::{self, Cluster, Nearness, clusters},
    groups::PeriodicGroup,
    objects,
    sandbox::{Abandoned, Sandbox, Shift},
};
use crate::{
    grid::{Point, Rect, Surface},
    models::life::pattern::Blocks,
};

/// An engine can take so many times longer to repeat than its growth does.
const MULTIPLES: [u64; 4] = [1, 2, 3, 4];
/// The longest period of what is emitted.
const LONGEST_PERIOD: u64 = 240;
/// How many of the likeliest shifts are tried.
const SHIFTS: usize = 3;
/// A shape that is commoner than this says nothing about how the engine has moved.
const TELLING: usize = 8;

/// Roughly the nanoseconds that it takes to put a cell into its islands and compare them.
const CELL_COST: u64 = 1000;

pub struct Growth {
    pub period: u64,
    pub shift: Shift,
    /// The count of each apgcode in one period.
    pub emits: BTreeMap<String, u64>,
}

/// A world that keeps gaining cells.
pub struct GrowingWorld<'a> {
    sandbox: &'a Sandbox,
    cells: Blocks,
    islands: Islands,
}

/// The cells in groups that touch, and in groups that are within two squares. Each is sorted.
type Islands = [FxHashSet<Cluster>; 2];

impl<'a> GrowingWorld<'a> {
    /// It gains the same number of cells in each `period`. Its ships have to have left `start`, the bounds that it
    /// began in, where they might yet hit something.
    pub fn explain(
        sandbox: &'a Sandbox,
        cells: Blocks,
        start: Rect,
        period: u64,
    ) -> Result<Option<Growth>, Abandoned> {
        let world = Self { sandbox, islands: islands(sandbox, &cells)?, cells };
        for period in MULTIPLES.map(|times| times * period) {
            let later = world.after(period)?;
            let mut shifts = likely_shifts(&world.islands[0], &later[0], period);
            shifts.sort_by_cached_key(|&shift| {
                unmatched(&world.islands[0], &later[0], shift).map(|cells| cells.len()).iter().sum::<usize>()
            });
            // Where the trail is larger than the engine, standing still matches best.
            for &shift in shifts.iter().take(2) {
                if let Some((growth, ships)) = world.compare(&later, period, shift)? {
                    let may_yet_hit =
                        ships.iter().any(|(x, y, _)| start.contains(Point::new(x.into(), y.into())));
                    return (!may_yet_hit).then(|| world.shortened(growth)).transpose();
                }
            }
        }
        Ok(None)
    }

    fn after(&self, generations: u64) -> Result<Islands, Abandoned> {
        islands(self.sandbox, &self.sandbox.after(&self.cells, Surface::PLANE, generations)?)
    }

    /// The same growth over the engine's own period, which divides the one that was found.
    fn shortened(&self, mut growth: Growth) -> Result<Growth, Abandoned> {
        for parts in 2..=growth.emits.values().copied().min().unwrap_or(0) {
            while let Some(shorter) = self.divided(&growth, parts)? {
                growth = shorter;
            }
        }
        Ok(growth)
    }

    fn divided(
        &self,
        Growth { period, shift, emits }: &Growth,
        parts: u64,
    ) -> Result<Option<Growth>, Abandoned> {
        let numbers = [*period, shift.0.unsigned_abs(), shift.1.unsigned_abs()];
        if !numbers.iter().chain(emits.values()).all(|number| number.is_multiple_of(parts)) {
            return Ok(None);
        }
        let later = self.after(period / parts)?;
        let shorter =
            self.compare(&later, period / parts, (shift.0 / parts as i64, shift.1 / parts as i64))?;
        let share = emits.iter().map(|(code, count)| (code.clone(), count / parts)).collect();
        Ok(shorter.map(|(shorter, _)| shorter).filter(|shorter| shorter.emits == share))
    }

    /// The growth, if there is such, and the cells of the ships at the far end of the trail.
    fn compare(
        &self,
        later: &Islands,
        period: u64,
        shift: Shift,
    ) -> Result<Option<(Growth, Blocks)>, Abandoned> {
        for (before, after) in self.islands.iter().zip(later) {
            let [lost, gained] = unmatched(before, after, shift);
            let Some(gained) = self.as_ash(gained)? else { continue };
            let Some(lost) = self.as_ash(lost)? else { continue };
            let (mut emits, lost) = (self.objects(&gained)?, self.objects(&lost)?);
            if lost.iter().all(|(code, count)| emits.get(code) >= Some(count)) {
                emits.iter_mut().for_each(|(code, count)| *count -= lost.get(code).unwrap_or(&0));
                emits.retain(|_, count| *count > 0);
                let ships =
                    gained.iter().filter(|group| group.shift != (0, 0)).flat_map(|group| group.cells.iter());
                return Ok((!emits.is_empty()).then(|| (Growth { period, shift, emits }, ships.collect())));
            }
        }
        Ok(None)
    }

    fn as_ash(&self, cells: Cluster) -> Result<Option<Vec<PeriodicGroup>>, Abandoned> {
        self.sandbox.spend(CELL_COST * cells.len() as u64)?;
        Ash::groups(self.sandbox, &cells.into_iter().collect(), LONGEST_PERIOD)
    }

    /// The count of each apgcode.
    fn objects(&self, groups: &[PeriodicGroup]) -> Result<BTreeMap<String, u64>, Abandoned> {
        let objects = objects::count(self.sandbox, groups, Surface::PLANE)?;
        Ok(objects.into_iter().map(|object| (object.apgcode, object.places.len() as u64)).collect())
    }
}

/// The cells of the islands that only the earlier world has once it is shifted, and of those that only the later has.
fn unmatched(earlier: &FxHashSet<Cluster>, later: &FxHashSet<Cluster>, (east, south): Shift) -> [Cluster; 2] {
    let moved = |island: &Cluster| island.iter().map(|&(x, y, state)| (x + east, y + south, state)).collect();
    let earlier: FxHashSet<Cluster> = earlier.iter().map(moved).collect();
    [earlier.difference(later), later.difference(&earlier)]
        .map(|islands| islands.flatten().copied().collect())
}

fn islands(sandbox: &Sandbox, cells: &Blocks) -> Result<Islands, Abandoned> {
    sandbox.spend(CELL_COST * cells.population())?;
    Ok([1, 2].map(|reach| {
        let mut islands = clusters(cells, Nearness { grain: 0, reach }, Surface::PLANE);
        islands.iter_mut().for_each(|island| island.sort_unstable());
        islands.into_iter().collect()
    }))
}

/// No shift, and then those that take the most cells of rare shapes to their like.
fn likely_shifts(earlier: &FxHashSet<Cluster>, later: &FxHashSet<Cluster>, period: u64) -> Vec<Shift> {
    let mut places = FxHashMap::<Cluster, [Vec<Shift>; 2]>::default();
    for (when, islands) in [earlier, later].into_iter().enumerate() {
        for island in islands {
            places.entry(clusters::shape(island)).or_default()[when].push((island[0].0, island[0].1));
        }
    }
    let mut votes = BTreeMap::<Shift, usize>::new();
    for (shape, [from, to]) in places.iter().filter(|(_, [_, to])| to.len() <= TELLING) {
        for (from, to) in from.iter().flat_map(|from| to.iter().map(move |to| (from, to))) {
            *votes.entry((to.0 - from.0, to.1 - from.1)).or_default() += shape.len();
        }
    }
    votes.retain(|&(east, south), _| (1..=period).contains(&east.unsigned_abs().max(south.unsigned_abs())));
    let mut shifts: Vec<_> = votes.keys().copied().collect();
    shifts.sort_by_key(|shift| Reverse(votes[shift]));
    [(0, 0)].into_iter().chain(shifts.into_iter().take(SHIFTS)).collect()
}
