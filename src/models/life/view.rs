//! Framing Life's worlds, and inspecting and finding their cells.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::{ALIVE, DEAD, serial},
    drawing::draw,
    engines, entities,
    outlook::Outlook,
    pattern::{Neighbours, Rule},
    report::report,
    settings::LifeSettings,
};
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    sim::{Age, Card, Clock, Inspection, Message, Serial, Settled},
};

pub const INSPECTION: Inspection = Inspection {
    census: |world| vec![engines::population(world)],
    settled,
    board: Some(|world| world.resource::<LifeSettings>().board.rect()),
    extent: Some(extent),
    draw,
    inspect: |world, at| inspect(world, at).into_iter().collect(),
    find,
    report,
};

#[derive(Serialize)]
#[serde(tag = "CellTitle")]
enum CellTitle {
    Dead,
    Alive,
    Dying { state: u8 },
    Named { name: Message, state: u8 },
}

#[derive(Serialize)]
#[serde(tag = "CellFact")]
enum CellFact {
    Age { age: u32 },
    Neighbours { count: u32 },
    NextTick { next: NextState },
}

#[derive(Serialize)]
#[serde(tag = "NextState")]
enum NextState {
    StaysEmpty,
    IsBorn,
    Survives,
    Dies,
    Fades,
    Stays,
    Becomes { state: Message },
}

/// A board of more squares than this is framed by its pattern, as the plane is.
const FRAMED_WHOLE: u128 = 1 << 28;

/// Rule 5. Only the accelerators look ahead, and they don't know rules that a program has changed.
fn settled(world: &mut World) -> Option<Settled> {
    if engines::has_changed_rules(world) {
        return (entities::population(world) == 0).then_some(Settled::Dead);
    }
    world.resource_scope(|world, mut outlook: Mut<Outlook>| outlook.settled(world))
}

fn extent(world: &World) -> Rect {
    let board = world.resource::<LifeSettings>().board.rect();
    if board.area() <= FRAMED_WHOLE {
        return board;
    }
    let pattern =
        engines::bounds(world).filter(|bounds| !bounds.is_empty()).unwrap_or(Rect::at(Point::ORIGIN));
    let margin = 2 + pattern.longer_side() / 32;
    pattern.grown(margin).union(Rect::at(pattern.centre()).grown(16)).intersection(board)
}

fn inspect(world: &World, at: Point) -> Option<Card> {
    let LifeSettings { rule, board, .. } = world.resource::<LifeSettings>();
    let now = state_at(world, board.locate(at)?)?;
    let neighbours = neighbours_of(world, at);
    let next = match (now, rule.next(now, &neighbours, world.resource::<Clock>().tick().bit(0))) {
        (DEAD, DEAD) => NextState::StaysEmpty,
        (_, next) if names_states(rule) && next == now => NextState::Stays,
        (_, next) if names_states(rule) => NextState::Becomes { state: rule.state_name(next) },
        (DEAD, _) => NextState::IsBorn,
        (_, ALIVE) => NextState::Survives,
        (_, DEAD) => NextState::Dies,
        _ => NextState::Fades,
    };
    let title = match now {
        _ if names_states(rule) => CellTitle::Named { name: rule.state_name(now), state: now },
        DEAD => CellTitle::Dead,
        ALIVE => CellTitle::Alive,
        _ => CellTitle::Dying { state: now },
    };
    let mut card = Card { title: Message::of(title), species: now.checked_sub(1), ..Card::default() };
    entities::for_each(world, |position, _, Age(age)| {
        if at == position.into() {
            card.serial = Some(serial(at));
            card.facts.push(Message::of(CellFact::Age { age }));
        }
    });
    if !matches!(rule, Rule::File(_)) {
        card.facts.push(Message::of(CellFact::Neighbours { count: rule.live_neighbours(now, &neighbours) }));
    }
    if !world.resource::<Clock>().is_mid_tick() {
        card.facts.push(Message::of(CellFact::NextTick { next }));
    }
    Some(card)
}

/// Whether its states are more than stages of life and death.
fn names_states(rule: &Rule) -> bool {
    matches!(rule, Rule::Marked(..) | Rule::File(_))
}

fn state_at(world: &World, at: Point) -> Option<u8> {
    engines::copy(world, Rect::at(at)).ok().map(|cells| cells.get(0, 0))
}

fn neighbours_of(world: &World, at: Point) -> Neighbours {
    let LifeSettings { rule, board, .. } = world.resource::<LifeSettings>();
    let beside = |(dx, dy): (i64, i64)| state_at(world, board.locate(at + Point::new(dx.into(), dy.into()))?);
    let mut neighbours =
        Neighbours { states: NEIGHBOURS.map(|offset| beside(offset).unwrap_or(DEAD)), in_range: 0 };
    if let Rule::Larger(rule) = rule {
        for (piece, shift) in board.pieces(Rect::at(at).grown(rule.range.into())) {
            let corner = piece.corner() + shift - at;
            let is_near = |x: i64, y: i64| {
                (corner.x as i64 + x).unsigned_abs()
                    <= rule.reach((corner.y as i64 + y).unsigned_abs() as u32).into()
            };
            let cells = engines::copy(world, piece).unwrap_or_default();
            neighbours.in_range +=
                cells.iter().filter(|&(x, y, state)| state == ALIVE && is_near(x, y)).count() as u32;
        }
    }
    neighbours
}

fn find(world: &World, wanted: Serial) -> Option<Point> {
    let mut found = None;
    entities::for_each(world, |position, _, _| {
        if serial(position.into()) == wanted {
            found = Some(position.into());
        }
    });
    found
}
