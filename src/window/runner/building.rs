//! Building with Life: placing the cells in hand, and moving, turning and advancing a selection.
//!
//! Each comes down to clearing some rectangles and stamping some cells, which are undone as one.

use super::{Notification, Placing, Reshape, RunnerMessage, Session, selection::Lifted};
use crate::{
    grid::{Point, Rect, Surface},
    lab::{AnyEdit, Error, lesson::Refusal},
    models::life::{
        LifeError, PatternEdit,
        pattern::{Blocks, PasteMode},
    },
    sim::{Edit, ModelError},
};

pub fn place(session: &mut Session, Placing { cells, rect, mode }: Placing) -> Result<(), Error> {
    if mode == PasteMode::Or {
        return rewrite(session, &[], [(rect.corner(), &*cells)]);
    }
    finish_tick(session)?;
    let laid = mode.laid(&cells, &copy(session, rect)?);
    rewrite(session, &[rect], [(rect.corner(), &laid)])
}

pub fn reshape(session: &mut Session, rect: Rect, reshape: Reshape) -> Result<(), Error> {
    finish_tick(session)?;
    let (life, simulation) = (session.patterns()?, session.run.simulation());
    let (board, bounds, tick) =
        (life.board(), life.bounds(simulation).unwrap_or_default(), simulation.tick().clone());
    if reshape == Reshape::Shrink {
        let near = rect.intersection(bounds);
        let shrunk = if near == bounds {
            Some(near)
        } else {
            copy(session, near)?.bounds().map(|cells| cells.moved(near.corner()))
        };
        session.notify(Notification::Selected(shrunk.filter(|rect| !rect.is_empty())));
        return Ok(());
    } else if reshape == Reshape::AdvanceOutside {
        return advance_outside(session, rect);
    }
    let when = (session.revision, tick);
    let (cells, under) =
        match session.lifted.take().filter(|lifted| lifted.when == when && lifted.rect == rect) {
            Some(lifted) => (lifted.cells, lifted.under),
            None => (copy(session, rect)?, Blocks::default()),
        };
    let (cells, next) = match reshape {
        Reshape::Turn(turn) => (turn.cells(&cells, rect), reshape.rect(rect, board.rect())),
        Reshape::Advance => {
            let cells = session.patterns()?.advanced(cells, Surface::PLANE, &when.1)?;
            let next = cells
                .bounds()
                .map_or(rect, |cells| rect.union(cells.moved(rect.corner())))
                .intersection(board.rect());
            (moved(&cells, rect.corner() - next.corner()).cropped(next.at_origin()), next)
        }
        _ => (cells, reshape.rect(rect, board.rect())),
    };
    if !board.rect().encloses(next) {
        session.notify(Notification::Selected(Some(rect)));
        return Err(RunnerMessage::NoRoomToTurn.into());
    }
    // What will be under it: the world there, with the selection's old place as it was before the selection came.
    let old_place = rect.moved(-next.corner());
    let mut next_under = without(&copy(session, next)?, old_place);
    next_under.add(&moved(&under, old_place.corner()).cropped(next.at_origin()));
    rewrite(session, &[rect], [(rect.corner(), &under), (next.corner(), &cells)])?;
    session.lifted = Some(Lifted { when: (session.revision, when.1), rect: next, cells, under: next_under });
    if reshape == Reshape::Advance {
        session.notify(Notification::Selected(Some(next)));
    }
    Ok(())
}

fn advance_outside(session: &mut Session, rect: Rect) -> Result<(), Error> {
    let (life, all) = (session.patterns()?, session.cells(None)?);
    let all = all.to_blocks().ok_or(ModelError::from(LifeError::SelectionTooLarge))?;
    let mut next = without(&life.advanced(without(&all, rect), life.board(), session.run.tick())?, rect);
    next.add(&all.cropped(rect));
    rewrite(session, &[all.bounds().unwrap_or_default()], [(Point::ORIGIN, &next)])
}

fn finish_tick(session: &mut Session) -> Result<(), ModelError> {
    session.redraw = Some(0.0);
    session.run.finish_tick()
}

fn copy(session: &Session, rect: Rect) -> Result<Blocks, ModelError> {
    session.patterns()?.copy(session.run.simulation(), rect)
}

fn rewrite<'a>(
    session: &mut Session,
    cleared: &[Rect],
    stamps: impl IntoIterator<Item = (Point, &'a Blocks)>,
) -> Result<(), Error> {
    if session.is_supervised() {
        session.tell(Refusal::NotAllowed);
        return Ok(());
    }
    let board = session.patterns()?.board();
    // In halves, since clearing a whole board would count as starting afresh.
    let halves = |(piece, _): (Rect, Point)| {
        [Rect { right: piece.centre().x, ..piece }, Rect { left: piece.centre().x, ..piece }]
    };
    let clears = cleared
        .iter()
        .flat_map(|&rect| board.pieces(rect))
        .flat_map(halves)
        .map(|half| AnyEdit::from(Edit::Clear(half)));
    let stamps = stamps.into_iter().filter(|(_, cells)| !cells.is_empty());
    let stamps = stamps.map(|(at, cells)| PatternEdit::Stamp { at, cells: cells.clone() }.into());
    session.mark_edited();
    Ok(clears.chain(stamps).enumerate().try_for_each(|(index, edit)| session.run.edit(edit, index > 0))?)
}

/// The cells that are not in a rectangle.
pub fn without(cells: &Blocks, rect: Rect) -> Blocks {
    let mut outside = Blocks::default();
    Blocks::RANGE.around(rect).into_iter().for_each(|side| outside.add(&cells.cropped(side)));
    outside
}

pub fn moved(cells: &Blocks, by: Point) -> Blocks {
    let [x, y] = [by.x, by.y].map(|along| along.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
    cells.moved(x, y)
}
