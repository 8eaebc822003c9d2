//! Showing that a world is ash, and naming its objects, from shapes that were met before.
//!
//! The cells of two generations are grouped by nearness. Each group's cells are run alone once, and what they do is
//! kept. Groups that stay put with a period of one or two can't touch, since they were apart in both generations.
//! For the others, the squares that they will ever use are compared.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    grid::{Point, Rect, Surface},
    models::life::{
        identify::{
            groups::{self, PeriodicGroup},
            objects,
            sandbox::{Abandoned, Sandbox, Shift},
        },
        pattern::Blocks,
    },
};

/// The longest period that a shape is given to repeat.
const LONGEST_PERIOD: u64 = 60;
/// Each time that shapes of so many cells have been learned, those that were not met again meanwhile are forgotten.
const CELLS_A_ROUND: usize = 1 << 15;

/// A square as `(y, x)`, which sorts in reading order.
type Square = (i32, i32);

/// The common objects fit with no allocation.
type Squares = SmallVec<[Square; 8]>;

/// What cells do by themselves, measured from the first of them.
pub struct Shape {
    /// A period and its shift, in lowest terms.
    velocity: (u64, Shift),
    is_resting: bool,
    /// See [`PeriodicGroup::swept`].
    swept: Rect,
    pub apgcodes: Vec<String>,
}

/// Cells in reading order, and their shape.
struct Part {
    cells: Squares,
    shape: Arc<Shape>,
    swept: Rect,
}

#[derive(Default)]
pub struct Shapes {
    /// `None` for cells that don't repeat. Each has whether it was met again in this round.
    known: FxHashMap<Box<[Square]>, (Option<Arc<Shape>>, bool)>,
    learned_cells: usize,
    key: Vec<Square>,
}

impl Shapes {
    /// The shapes that make up a world, if they are sure to leave each other alone. `next` is a generation later.
    pub fn of_ash(
        &mut self,
        sandbox: &Sandbox,
        now: &Blocks,
        next: &Blocks,
    ) -> Result<Option<Vec<Arc<Shape>>>, Abandoned> {
        let mut parts = Vec::new();
        for cells in nearby_cells(now, next, 2 * sandbox.rule.range()) {
            let Some(part) = self.part(sandbox, cells)? else { return Ok(None) };
            parts.push(part);
        }
        let (mut resting, mut stirring): (Vec<_>, Vec<_>) =
            parts.into_iter().partition(|part| part.shape.is_resting);
        while let Some(part) = stirring.pop() {
            let meets = |other: &Part| {
                let velocities = [part.shape.velocity, other.shape.velocity];
                groups::last_overlap([part.swept, other.swept], velocities).is_some_and(|last| last >= 0)
            };
            let met = resting.extract_if(.., |other| meets(other)).next();
            match met.or_else(|| stirring.extract_if(.., |other| meets(other)).next()) {
                None => resting.push(part),
                Some(other) if other.shape.velocity != part.shape.velocity => return Ok(None),
                Some(other) => {
                    let mut cells = Squares::from_iter(part.cells.into_iter().chain(other.cells));
                    cells.sort_unstable();
                    let Some(both) = self.part(sandbox, cells)? else { return Ok(None) };
                    stirring.push(both);
                }
            }
        }
        Ok(Some(resting.into_iter().map(|part| part.shape).collect()))
    }

    fn part(&mut self, sandbox: &Sandbox, cells: Squares) -> Result<Option<Part>, Abandoned> {
        let (top, left) = cells[0];
        self.key.clear();
        self.key.extend(cells.iter().map(|(y, x)| (y - top, x - left)));
        let shape = match self.known.get_mut(&*self.key) {
            Some((shape, was_met)) => {
                *was_met = true;
                shape.clone()
            }
            None => self.learn(sandbox)?,
        };
        let first = Point::new(left.into(), top.into());
        Ok(shape.map(|shape| Part { cells, swept: shape.swept.moved(first), shape }))
    }

    fn learn(&mut self, sandbox: &Sandbox) -> Result<Option<Arc<Shape>>, Abandoned> {
        let describe = |group: PeriodicGroup| {
            let used = group.footprints(sandbox)?.iter().map(|footprint| footprint.rect).reduce(Rect::union);
            let objects = objects::count(sandbox, std::slice::from_ref(&group), Surface::PLANE)?;
            Ok(Arc::new(Shape {
                velocity: groups::velocity(group.period, group.shift),
                is_resting: group.period <= 2 && group.shift == (0, 0),
                swept: group.swept(sandbox, used.unwrap_or_default()),
                apgcodes: objects
                    .iter()
                    .flat_map(|object| vec![object.apgcode.clone(); object.count()])
                    .collect(),
            }))
        };
        let cells = self.key.iter().map(|&(y, x)| (x.into(), y.into(), 1)).collect();
        let shape = PeriodicGroup::of(sandbox, cells, LONGEST_PERIOD)?.map(describe).transpose()?;
        self.learned_cells += self.key.len();
        if self.learned_cells > CELLS_A_ROUND {
            self.known.retain(|_, (_, was_met)| std::mem::take(was_met));
            self.learned_cells = 0;
        }
        self.known.insert(self.key.as_slice().into(), (shape.clone(), false));
        Ok(shape)
    }
}

/// The cells of `now`, in groups. Cells of either generation that are within `reach` of each other join them.
fn nearby_cells(now: &Blocks, next: &Blocks, reach: u32) -> impl Iterator<Item = Squares> {
    let newborn =
        next.iter().filter(|&(x, y, _)| now.get(x, y) == 0).map(|(x, y, _)| ((y as i32, x as i32), false));
    let mut squares: Vec<_> =
        now.iter().map(|(x, y, _)| ((y as i32, x as i32), true)).chain(newborn).collect();
    squares.sort_unstable();
    // Each square points towards the first of its group.
    let mut towards: Vec<_> = (0..squares.len()).collect();
    let first_of = |towards: &[usize], mut index: usize| {
        while towards[index] != index {
            index = towards[index];
        }
        index
    };
    for (index, &((y, x), _)) in squares.iter().enumerate() {
        let earlier = (0..index).rev().take_while(|&other| squares[other].0.0 >= y - reach as i32);
        for other in earlier.filter(|&other| squares[other].0.1.abs_diff(x) <= reach) {
            let (own, others) = (first_of(&towards, index), first_of(&towards, other));
            towards[own.max(others)] = own.min(others);
        }
    }
    let (mut groups, mut group_of) = (Vec::<Squares>::new(), vec![0; squares.len()]);
    for (index, &(square, is_now)) in squares.iter().enumerate() {
        if towards[index] == index {
            group_of[index] = groups.len();
            groups.push(Squares::new());
        } else {
            group_of[index] = group_of[towards[index]];
        }
        if is_now {
            groups[group_of[index]].push(square);
        }
    }
    groups.into_iter().filter(|group| !group.is_empty())
}
