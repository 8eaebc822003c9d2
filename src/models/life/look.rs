//! Drawing Life, and inspecting and finding its cells.

use bevy_ecs::prelude::*;

use super::{
    entities::{self, ALIVE, Cell, DEAD},
    holder,
    laws::Laws,
};
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    sim::{Age, Card, Clock, Creature, Frame, Seat, Serial, Texel, grouped},
};

/// A board of more squares than this is framed by its pattern, as the plane is.
const FRAMED_WHOLE: u128 = 1 << 28;
/// Accelerators keep no ages, so their cells are drawn as of this one.
const UNKNOWN_AGE: Age = Age(3);

pub fn extent(world: &World) -> Rect {
    let board = world.resource::<Laws>().board.rect();
    if board.area() <= FRAMED_WHOLE {
        return board;
    }
    let pattern =
        holder::bounds(world).filter(|bounds| !bounds.is_empty()).unwrap_or(Rect::at(Point::ORIGIN));
    let margin = 2 + pattern.width().max(pattern.height()) / 32;
    pattern.grown(margin).union(Rect::at(pattern.centre()).grown(16)).intersection(board)
}

pub fn draw(world: &World, frame: &mut Frame) {
    let view = frame.view;
    let states = world.resource::<Laws>().rule.states();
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
                    serial: entities::serial(at),
                    at,
                    species: 0,
                    vigour,
                    maturity,
                    seat: Seat::Alone,
                });
            }
            None => frame.ground[index] = Texel { species: 0, strength: vigour, maturity },
        }
    };

    let Some(engine) = holder::accelerator(world) else {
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
            frame.ground[index] = Texel { species: 0, strength: share.saturating_add(135), maturity: 128 }
        });
    }
}

pub fn inspect(world: &World, at: Point) -> Option<Card> {
    let Laws { rule, board, .. } = world.resource::<Laws>();
    let state =
        |point: Point| holder::copy(world, Rect::at(board.locate(point)?)).ok().map(|cells| cells.get(0, 0));
    let neighbours = NEIGHBOURS.iter().enumerate().fold(0u8, |mask, (direction, &(dx, dy))| {
        mask | u8::from(state(at + Point::new(dx.into(), dy.into())) == Some(ALIVE)) << direction
    });
    let now = state(at)?;
    let next = match (now, rule.next(now, neighbours, world.resource::<Clock>().tick().bit(0))) {
        (DEAD, DEAD) => "stays empty",
        (DEAD, _) => "is born",
        (_, ALIVE) => "survives",
        (_, DEAD) => "dies",
        _ => "fades",
    };

    let title = match now {
        DEAD => "Dead cell".to_owned(),
        ALIVE => "Live cell".to_owned(),
        _ => format!("Dying cell, state {now}"),
    };
    let mut card = Card { title, species: (now != DEAD).then_some(0), ..Card::default() };
    entities::for_each(world, |position, _, Age(age)| {
        if at == position.into() {
            card.serial = Some(entities::serial(at));
            card.facts.push(("Age", grouped(age)));
        }
    });
    card.facts.push(("Live neighbours", (neighbours & rule.neighbourhood_mask()).count_ones().to_string()));
    if !world.resource::<Clock>().is_mid_tick() {
        card.facts.push(("Next tick", next.to_owned()));
    }
    Some(card)
}

pub fn find(world: &World, serial: Serial) -> Option<Point> {
    let mut found = None;
    entities::for_each(world, |position, _, _| {
        if entities::serial(position.into()) == serial {
            found = Some(position.into());
        }
    });
    found
}
