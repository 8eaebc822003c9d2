//! Putting a shape on a given place, or on a free one at random.

use bevy_ecs::prelude::*;

use super::{engines, error::LifeError, pattern::Blocks, settings::LifeSettings};
use crate::{
    grid::{Edges, Point, Rect},
    sim::{Dice, ModelError, Position},
};

/// The dead cells that a shape needs all round to behave as itself.
const MARGIN: i128 = 2;
/// Random places tried before every place is examined.
const GUESSES: usize = 200;
/// The most places that are examined one by one, and the side of a patch of them that is examined at once.
const MOST_EXAMINED: u128 = 1 << 27;
const PATCH: i128 = 1 << 10;
/// How far from the middle of an area places are drawn.
const REACH: i128 = 1 << 30;

/// Writes cells with their origin at `at`. They cross a join, and stop at a wall.
pub fn stamp(world: &mut World, at: Point, cells: &Blocks) -> Result<(), ModelError> {
    let LifeSettings { board, rule, .. } = world.resource::<LifeSettings>();
    let Some(bounds) = cells.bounds() else { return Ok(()) };
    if cells.higher().any(|(_, _, state)| u16::from(state) >= rule.states()) {
        return Err(LifeError::TooManyStates { rule: rule.to_string() }.into());
    }
    if !Rect::EVERYWHERE.contains(at) {
        return Err(LifeError::PlacedTooFar.into());
    }
    if board.rect().encloses(bounds.moved(at)) {
        return engines::stamp(world, at, cells);
    }
    let anchor = Point::new(board.width.map_or(at.x, |_| 0), board.height.map_or(at.y, |_| 0));
    let located = cells.iter().filter_map(|(x, y, state)| {
        let own = Position::of(board.locate(at + Position::new(x, y).into())? - anchor)?;
        Some((own.x, own.y, state))
    });
    engines::stamp(world, anchor, &located.collect())
}

/// Whether a rectangle holds no cell. It wraps on a torus, and all is dead past a wall.
pub fn is_free(world: &World, rect: Rect) -> bool {
    let board = world.resource::<LifeSettings>().board;
    board.pieces(rect).all(|(piece, _)| engines::copy(world, piece).is_ok_and(|cells| cells.is_empty()))
}

/// Puts each shape on a random free place, or none of them if one has no room.
pub fn scatter(world: &mut World, shapes: &[Blocks], within: Rect) -> Result<(), ModelError> {
    let board = world.resource::<LifeSettings>().board;
    let within = within.intersection(Rect::at(within.centre()).grown(REACH));
    let mut taken = Vec::new();
    let outcome = shapes.iter().try_for_each(|shape| {
        let Some(bounds) = shape.bounds() else { return Ok(()) };
        let corner = choose_place(world, bounds, within)?.ok_or_else(|| no_place(within))?;
        taken.push(Rect::new(corner, bounds.width(), bounds.height()));
        stamp(world, corner - bounds.corner(), shape)
    });
    if outcome.is_err() {
        // The places were empty before.
        taken
            .into_iter()
            .flat_map(|rect| board.pieces(rect))
            .try_for_each(|(piece, _)| engines::clear(world, piece))?;
    }
    outcome
}

fn no_place(within: Rect) -> ModelError {
    if within.area() > MOST_EXAMINED { LifeError::TooLargeToSearch } else { LifeError::NoRoom }.into()
}

/// A uniformly chosen top-left corner for a shape, from the roomiest kind of place that there is.
fn choose_place(world: &mut World, shape: Rect, within: Rect) -> Result<Option<Point>, ModelError> {
    let board = world.resource::<LifeSettings>().board;
    let (width, height) = (shape.width(), shape.height());
    if width > within.width() || height > within.height() {
        return Ok(None);
    }
    let overhang = |side: Option<u32>, span: i128, shape: i128| {
        let wraps = board.edges == Edges::Torus && side.map(i128::from) == Some(span);
        if wraps { 0 } else { shape - 1 }
    };
    let corners = |area: Rect| Rect {
        right: area.right - overhang(board.width, area.width(), width),
        bottom: area.bottom - overhang(board.height, area.height(), height),
        ..area
    };
    let off_walls =
        if board.edges != Edges::Torus { within.intersection(board.rect().grown(-MARGIN)) } else { within };
    for (area, margin) in [(off_walls, MARGIN), (within, MARGIN), (within, 0)] {
        let needed = shape.at_origin().grown(margin);
        if let Some(corner) = choose_corner(world, corners(area), needed)? {
            return Ok(Some(corner));
        }
    }
    Ok(None)
}

/// One of the `corners` to which `needed` can be moved and be free.
fn choose_corner(world: &mut World, corners: Rect, needed: Rect) -> Result<Option<Point>, ModelError> {
    if corners.is_empty() {
        return Ok(None);
    }
    for _ in 0..GUESSES {
        let mut dice = world.resource_mut::<Dice>();
        let offset = Point::new(
            dice.below(corners.width() as usize) as i128,
            dice.below(corners.height() as usize) as i128,
        );
        if is_free(world, needed.moved(corners.corner() + offset)) {
            return Ok(Some(corners.corner() + offset));
        }
    }
    if corners.area() > MOST_EXAMINED {
        return Ok(None);
    }
    let mut patches = Vec::new();
    for top in (corners.top..corners.bottom).step_by(PATCH as usize) {
        for left in (corners.left..corners.right).step_by(PATCH as usize) {
            let patch = Rect::new(Point::new(left, top), PATCH, PATCH).intersection(corners);
            patches.push((patch, free_corners(world, patch, needed)?.count()));
        }
    }
    let count = patches.iter().map(|&(_, count)| count).sum();
    if count == 0 {
        return Ok(None);
    }
    let mut chosen = world.resource_mut::<Dice>().below(count);
    for (patch, count) in patches {
        match chosen.checked_sub(count) {
            Some(rest) => chosen = rest,
            None => return Ok(free_corners(world, patch, needed)?.nth(chosen)),
        }
    }
    unreachable!("the choice is below the patches' sum")
}

/// Every one of the `corners` to which `needed` can be moved and be free.
fn free_corners(
    world: &World,
    corners: Rect,
    needed: Rect,
) -> Result<impl Iterator<Item = Point> + use<>, ModelError> {
    let last = Point::new(corners.right - 1, corners.bottom - 1);
    let region = needed.moved(corners.corner()).union(needed.moved(last));
    if region.area() > MOST_EXAMINED {
        return Err(no_place(region));
    }
    let sums = SummedCells::of(world, region)?;
    Ok(corners.points().filter(move |&corner| sums.within(needed.moved(corner)) == 0))
}

/// For each point of a region, how many cells lie above it and to its left.
struct SummedCells {
    corner: Point,
    stride: usize,
    sums: Vec<u32>,
}

impl SummedCells {
    fn of(world: &World, region: Rect) -> Result<Self, ModelError> {
        let stride = region.width() as usize + 1;
        let mut table =
            Self { corner: region.corner(), stride, sums: vec![0; stride * (region.height() as usize + 1)] };
        for (piece, shift) in world.resource::<LifeSettings>().board.pieces(region) {
            for (x, y, _) in engines::copy(world, piece)?.iter() {
                let index = table.index(piece.corner() + shift + Position::new(x + 1, y + 1).into());
                table.sums[index] = 1;
            }
        }
        let sums = &mut table.sums;
        for index in (stride..sums.len()).filter(|index| index % stride != 0) {
            sums[index] += sums[index - 1] + sums[index - stride] - sums[index - stride - 1];
        }
        Ok(table)
    }

    fn index(&self, point: Point) -> usize {
        (point.y - self.corner.y) as usize * self.stride + (point.x - self.corner.x) as usize
    }

    fn within(&self, rect: Rect) -> u32 {
        let sum = |x, y| self.sums[self.index(Point::new(x, y))];
        sum(rect.right, rect.bottom) + sum(rect.left, rect.top)
            - sum(rect.left, rect.bottom)
            - sum(rect.right, rect.top)
    }
}
