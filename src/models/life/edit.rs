//! Edits, the same on every engine.

use std::borrow::Cow;

use bevy_ecs::prelude::*;

use super::{entities::ALIVE, holder, laws::Laws, placement};
use crate::{
    grid::{Point, Rect},
    limits::SOUP_AREA,
    models::life::pattern::{Blocks, Cells},
    sim::{Chance, Dice, Edit, ModelError, Position, grouped},
};

pub fn apply(world: &mut World, edit: &Edit) -> Result<(), ModelError> {
    let board = world.resource::<Laws>().board.rect();
    let on_board =
        |squares: &[Point]| squares.iter().copied().filter(|&at| board.contains(at)).collect::<Vec<_>>();
    match edit {
        Edit::Add { squares, .. } => {
            let squares = on_board(squares);
            let Some(&first) = squares.first() else { return Ok(()) };
            let near = squares.iter().map(|&at| at - first).filter(|&at| Blocks::RANGE.contains(at));
            holder::stamp(world, first, &near.map(|at| (at.x as i64, at.y as i64, ALIVE)).collect())
        }
        Edit::Remove { squares, .. } => {
            on_board(squares).into_iter().try_for_each(|at| holder::clear(world, Rect::at(at)))
        }
        Edit::Clear(rect) => holder::clear(world, rect.intersection(board)),
        Edit::Keep(rect) => {
            let Rect { left, top, right, bottom } = rect.intersection(board);
            let around = [
                Rect { right: left, ..board },
                Rect { left: right, ..board },
                Rect { bottom: top, ..board },
                Rect { top: bottom, ..board },
            ];
            around.into_iter().try_for_each(|part| holder::clear(world, part.intersection(board)))
        }
        Edit::Fill { rect, density } => fill(world, rect.intersection(board), *density),
        Edit::Stamp { at, cells } => stamp(world, *at, cells),
        Edit::Scatter { shapes, within } => placement::scatter(world, shapes, within.intersection(board)),
        Edit::Act(_) | Edit::Set { .. } => Err(ModelError("Life has no such action".to_owned())),
    }
}

fn fill(world: &mut World, rect: Rect, density: Chance) -> Result<(), ModelError> {
    let soup = soup(rect.moved(Point::ORIGIN - rect.corner()), density, &mut world.resource_mut::<Dice>())?;
    let before = holder::copy(world, rect)?;
    holder::clear(world, rect)?;
    holder::stamp(world, rect.corner(), &soup)
        .or_else(|error| holder::stamp(world, rect.corner(), &before).and(Err(error)))
}

/// Writes cells with their origin at `at`. They wrap on a torus, and stop at a wall.
pub fn stamp(world: &mut World, at: Point, cells: &Blocks) -> Result<(), ModelError> {
    let Laws { board, rule, .. } = world.resource::<Laws>();
    let Some(bounds) = cells.bounds() else { return Ok(()) };
    if cells.dying().any(|(_, _, state)| u16::from(state) >= rule.states()) {
        return Err(ModelError(format!(
            "the pattern has more states than the rule {rule}; change the rule first"
        )));
    }
    if !Rect::EVERYWHERE.contains(at) {
        return Err(ModelError("cells can be placed at most 2^120 squares from the origin".to_owned()));
    }
    let bounds = bounds.moved(at);
    if bounds.intersection(board.rect()) == bounds {
        return holder::stamp(world, at, cells);
    }
    let anchor = Point::new(board.width.map_or(at.x, |_| 0), board.height.map_or(at.y, |_| 0));
    let located = cells.iter().filter_map(|(x, y, state)| {
        let own = Position::of(board.locate(at + Position::new(x, y).into())? - anchor)?;
        Some((own.x, own.y, state))
    });
    holder::stamp(world, anchor, &located.collect())
}

/// A soup takes whole blocks, so a thin one counts for more than its area.
pub fn check_soup(rect: Rect) -> Result<(), ModelError> {
    if rect.grown(31).area() > SOUP_AREA.into() {
        let ([width, height], most) = ([rect.width(), rect.height()].map(grouped), grouped(SOUP_AREA));
        return Err(ModelError(format!(
            "a random fill of {width} by {height} is too large: with 62 squares added to each side, it can \
             cover {most}; choose a smaller area"
        )));
    }
    Ok(())
}

/// Cells that are each alive by chance. Dice are thrown in reading order, within each block in turn.
pub fn soup(rect: Rect, density: Chance, dice: &mut Dice) -> Result<Blocks, ModelError> {
    let mut soup = Blocks::default();
    if rect.is_empty() {
        return Ok(soup);
    }
    check_soup(rect)?;
    let blocks = Rect {
        left: rect.left >> 6,
        top: rect.top >> 6,
        right: (rect.right + 63) >> 6,
        bottom: (rect.bottom + 63) >> 6,
    };
    for Point { x: column, y: row } in blocks.points() {
        let part = Rect::new(Point::new(column << 6, row << 6), 64, 64).intersection(rect);
        let columns = (part.left & 63) as u32..(part.left & 63) as u32 + part.width() as u32;
        let mut block = [0; 64];
        for word in &mut block[(part.top & 63) as usize..][..part.height() as usize] {
            *word = columns.clone().fold(0, |word, x| word | u64::from(dice.happens(density)) << x);
        }
        soup.add_block(column as i64, row as i64, &block);
    }
    Ok(soup)
}

/// A pattern laid over a soup.
pub fn overlay(mut soup: Blocks, pattern: &Cells) -> Result<Cow<'static, Cells>, ModelError> {
    let too_large =
        || ModelError("the pattern is too large to mix with a soup; set `density` to 0".to_owned());
    pattern.to_blocks().ok_or_else(too_large)?.iter().for_each(|(x, y, state)| soup.set(x, y, state));
    Ok(Cow::Owned(Cells::Blocks(soup)))
}
