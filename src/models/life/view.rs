//! Drawing Life, and inspecting and finding its cells.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::{ALIVE, Cell, DEAD, serial},
    engines, entities,
    outlook::Outlook,
    report::report,
    settings::LifeSettings,
};
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    sim::{Age, Card, Clock, Creature, Frame, Inspection, Message, Seat, Serial, Settled, Texel},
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
}

/// A board of more squares than this is framed by its pattern, as the plane is.
const FRAMED_WHOLE: u128 = 1 << 28;
/// Accelerators keep no ages, so their cells are drawn as of this one.
const UNKNOWN_AGE: Age = Age(3);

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
    let margin = 2 + pattern.width().max(pattern.height()) / 32;
    pattern.grown(margin).union(Rect::at(pattern.centre()).grown(16)).intersection(board)
}

fn draw(world: &World, frame: &mut Frame) {
    let view = frame.view;
    let states = world.resource::<LifeSettings>().rule.states();
    let mut show = |index: usize, state: u8, Age(age)| {
        let vigour = if state <= ALIVE {
            255
        } else {
            (150 * (states - u16::from(state)) / (states - 1)).max(20) as u8
        };
        let maturity = (255 - 255 * 3 / (age.min(1000) + 3)) as u8;
        match &mut frame.creatures {
            Some(creatures) => {
                let at = view.corner
                    + Point::new(
                        (index % view.width as usize) as i128,
                        (index / view.width as usize) as i128,
                    );
                creatures.push(Creature {
                    serial: serial(at),
                    at,
                    species: 0,
                    vigour,
                    maturity,
                    seat: Seat::Alone,
                    genes: None,
                });
            }
            None => frame.ground[index] = Texel { species: 0, strength: vigour, maturity, shade: None },
        }
    };

    let Some(engine) = engines::accelerator(world) else {
        return entities::for_each(world, |position, Cell(state), age| {
            if let Some(index) = view.texel(position.into()) {
                show(index, state, age);
            }
        });
    };
    let mut raster = vec![0; view.texels()];
    engine.draw(view, &mut raster);
    let occupied = raster.iter().enumerate().filter(|&(_, &value)| value != 0);
    if view.shrink == 0 {
        occupied.for_each(|(index, &state)| show(index, state, UNKNOWN_AGE));
    } else {
        // Even one cell in a vast square has to be seen.
        occupied.for_each(|(index, &share)| {
            frame.ground[index] =
                Texel { species: 0, strength: share.saturating_add(135), maturity: 128, shade: None }
        });
    }
}

fn inspect(world: &World, at: Point) -> Option<Card> {
    let LifeSettings { rule, board, .. } = world.resource::<LifeSettings>();
    let state =
        |point: Point| engines::copy(world, Rect::at(board.locate(point)?)).ok().map(|cells| cells.get(0, 0));
    let neighbours = NEIGHBOURS.iter().enumerate().fold(0u8, |mask, (direction, &(dx, dy))| {
        mask | u8::from(state(at + Point::new(dx.into(), dy.into())) == Some(ALIVE)) << direction
    });
    let now = state(at)?;
    let next = match (now, rule.next(now, neighbours, world.resource::<Clock>().tick().bit(0))) {
        (DEAD, DEAD) => NextState::StaysEmpty,
        (DEAD, _) => NextState::IsBorn,
        (_, ALIVE) => NextState::Survives,
        (_, DEAD) => NextState::Dies,
        _ => NextState::Fades,
    };

    let title = match now {
        DEAD => CellTitle::Dead,
        ALIVE => CellTitle::Alive,
        _ => CellTitle::Dying { state: now },
    };
    let mut card = Card { title: Message::of(title), species: (now != DEAD).then_some(0), ..Card::default() };
    entities::for_each(world, |position, _, Age(age)| {
        if at == position.into() {
            card.serial = Some(serial(at));
            card.facts.push(Message::of(CellFact::Age { age }));
        }
    });
    let count = (neighbours & rule.neighbourhood_mask()).count_ones();
    card.facts.push(Message::of(CellFact::Neighbours { count }));
    if !world.resource::<Clock>().is_mid_tick() {
        card.facts.push(Message::of(CellFact::NextTick { next }));
    }
    Some(card)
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
