//! The walled board: which organisms are on which square.

use bevy_ecs::prelude::*;

use super::{neighbours::Neighbours, organism::Colour};
use crate::{
    grid::Size,
    sim::{Position, Squares},
};

/// What a query for a tenant's components expects.
pub const INDEXED: &str = "the land indexes only organisms";

/// The index from squares to organisms. A square has two seats, and the first is filled first.
/// Who sits in which decides nothing.
#[derive(Resource)]
pub struct Land {
    /// Apart from `entities` so that the squares an organism looks at stay in the cache.
    colours: Squares<[Option<Colour>; 2]>,
    /// Stale where a seat is empty.
    entities: Squares<[Entity; 2]>,
    alive: [u64; 5],
}

/// Two organisms on one square.
#[derive(Clone, Copy)]
pub struct Pair {
    pub at: Position,
    pub entities: [Entity; 2],
    pub colours: [Colour; 2],
}

impl Land {
    pub fn new(size: Size) -> Self {
        Self {
            colours: Squares::new(size, [None; 2]),
            entities: Squares::new(size, [Entity::PLACEHOLDER; 2]),
            alive: [0; 5],
        }
    }

    pub fn size(&self) -> Size {
        self.colours.size()
    }

    pub fn contains(&self, at: Position) -> bool {
        self.colours.contains(at)
    }

    pub fn alive(&self, colour: Colour) -> u64 {
        self.alive[colour as usize]
    }

    pub fn population(&self) -> u64 {
        self.alive.iter().sum()
    }

    #[inline]
    pub fn neighbours(&self, at: Position) -> Neighbours {
        Neighbours::of(at, self.size())
    }

    /// Rule 2: without organisms, with food or not.
    #[inline]
    pub fn is_vacant(&self, at: Position) -> bool {
        self.colours[at][0].is_none()
    }

    #[inline]
    pub fn has_room(&self, at: Position) -> bool {
        self.colours[at][1].is_none()
    }

    /// The only organism on a square that is known to have room, or the first on any other.
    #[inline]
    pub fn tenant(&self, at: Position) -> Option<(Entity, Colour)> {
        self.colours[at][0].map(|colour| (self.entities[at][0], colour))
    }

    pub fn tenants(&self, at: Position) -> impl Iterator<Item = (Entity, Colour)> + use<> {
        let seats = self.entities[at].into_iter().zip(self.colours[at]);
        seats.filter_map(|(entity, colour)| Some((entity, colour?)))
    }

    /// Every square with two organisms, in reading order.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.colours.iter().filter_map(|(at, &[first, second])| {
            let second = second?;
            Some(Pair { at, colours: [first?, second], entities: self.entities[at] })
        })
    }

    /// Puts an organism on a square that has room.
    #[inline]
    pub fn admit(&mut self, organism: Entity, colour: Colour, at: Position) {
        let seat = usize::from(!self.is_vacant(at));
        (self.colours[at][seat], self.entities[at][seat]) = (Some(colour), organism);
        self.alive[colour as usize] += 1;
    }

    /// Takes an organism off the square that it is on.
    #[inline]
    pub fn remove(&mut self, organism: Entity, colour: Colour, at: Position) {
        let (colours, entities) = (&mut self.colours[at], &mut self.entities[at]);
        let staying = usize::from(entities[0] == organism);
        (*colours, entities[0]) = ([colours[staying], None], entities[staying]);
        self.alive[colour as usize] -= 1;
    }
}
