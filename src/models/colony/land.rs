//! The walled board: which organisms are on which square.

use bevy_ecs::prelude::*;

use super::{neighbours::Neighbours, organism::Colour};
use crate::{
    grid::Size,
    sim::{Position, Serial, Squares},
};

/// What a query for a tenant's components expects.
pub const INDEXED: &str = "the land indexes only organisms";

/// The index from squares to organisms. A square has two seats, and the first is filled first.
/// Who sits in which decides nothing.
#[derive(Resource)]
pub struct Land {
    /// Apart from `tenants` so that the squares an organism looks at stay in the cache.
    colours: Squares<[Option<Colour>; 2]>,
    /// Stale where a seat is empty.
    tenants: Squares<[Tenant; 2]>,
    alive: [u64; 5],
    /// The entities of those who died in the last tick. The next Breed reuses them, which costs far
    /// less than despawning and spawning, and despawns any that are left.
    pub remains: Vec<Entity>,
}

/// An organism's entity. Its serial never changes, and is copied here to save looking it up.
#[derive(Clone, Copy)]
pub struct Tenant {
    pub entity: Entity,
    pub serial: Serial,
}

/// Two organisms on one square.
#[derive(Clone, Copy)]
pub struct Pair {
    pub at: Position,
    pub tenants: [Tenant; 2],
    pub colours: [Colour; 2],
}

impl Land {
    pub fn new(size: Size) -> Self {
        Self {
            colours: Squares::new(size, [None; 2]),
            tenants: Squares::new(size, [Tenant { entity: Entity::PLACEHOLDER, serial: Serial(0) }; 2]),
            alive: [0; 5],
            remains: Vec::new(),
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
    pub fn vacant_beside(&self, at: Position) -> Neighbours {
        self.neighbours(at).those(|next| self.is_vacant(next))
    }

    #[inline]
    pub fn has_room(&self, at: Position) -> bool {
        self.colours[at][1].is_none()
    }

    /// The colour of the first organism on a square, which is the only one if there is room.
    #[inline]
    pub fn colour_at(&self, at: Position) -> Option<Colour> {
        self.colours[at][0]
    }

    /// The first organism on a square that isn't vacant.
    #[inline]
    pub fn tenant(&self, at: Position) -> Entity {
        self.tenants[at][0].entity
    }

    pub fn tenants(&self, at: Position) -> impl Iterator<Item = (Entity, Colour)> + use<> {
        let seats = self.tenants[at].into_iter().zip(self.colours[at]);
        seats.filter_map(|(tenant, colour)| Some((tenant.entity, colour?)))
    }

    /// Every square with two organisms, in reading order.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.colours.iter().filter_map(|(at, &[first, second])| {
            let second = second?;
            Some(Pair { at, colours: [first?, second], tenants: self.tenants[at] })
        })
    }

    /// Readies a square that an organism may soon leave.
    #[inline]
    pub fn prefetch(&self, at: Position) {
        self.tenants.prefetch(at);
    }

    /// Puts an organism on a square that has room.
    #[inline]
    pub fn admit(&mut self, organism: Tenant, colour: Colour, at: Position) {
        let seat = usize::from(!self.is_vacant(at));
        (self.colours[at][seat], self.tenants[at][seat]) = (Some(colour), organism);
        self.alive[colour as usize] += 1;
    }

    /// Takes an organism off the square that it is on.
    #[inline]
    pub fn remove(&mut self, organism: Entity, colour: Colour, at: Position) {
        let (colours, tenants) = (&mut self.colours[at], &mut self.tenants[at]);
        let staying = usize::from(tenants[0].entity == organism);
        (*colours, tenants[0]) = ([colours[staying], None], tenants[staying]);
        self.alive[colour as usize] -= 1;
    }
}
