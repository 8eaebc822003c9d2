//! The index from squares to entities, which is derived from their [`Position`].

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{Position, Squares};
use crate::grid::Size;

/// Who is on each square of the board.
///
/// An entity enters the index when it gets a [`Position`], and leaves when it is despawned. A change to its
/// `Position` shows from the next stage on, or at once if it is made by [`relocate`](Self::relocate).
#[derive(Resource, Debug)]
pub struct Occupants {
    squares: Squares<SmallVec<[Entity; 2]>>,
    /// By entity index, the square that lists the entity.
    listed_at: Vec<Option<Position>>,
}

impl Occupants {
    /// Adds an empty index to a world, and the observers that keep it up to date.
    pub(super) fn install(world: &mut World, size: Size) {
        world.insert_resource(Self { squares: Squares::new(size, SmallVec::new()), listed_at: Vec::new() });
        world.add_observer(
            |event: On<Insert, Position>, positions: Query<&Position>, mut occupants: ResMut<Self>| {
                occupants.list(event.entity, positions.get(event.entity).ok().copied());
            },
        );
        world.add_observer(|event: On<Remove, Position>, mut occupants: ResMut<Self>| {
            occupants.list(event.entity, None);
        });
    }

    /// The size of the board, whose top-left square is (0, 0).
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// Whether a square is on the board.
    pub fn is_on_board(&self, at: Position) -> bool {
        self.squares.contains(at)
    }

    /// The entities on a square, in no fixed order. There are none off the board.
    #[inline]
    pub fn at(&self, at: Position) -> &[Entity] {
        if self.is_on_board(at) { &self.squares[at] } else { &[] }
    }

    /// Moves an entity, so that the rest of this stage finds it on its new square.
    #[inline]
    pub fn relocate(&mut self, entity: Entity, position: &mut Position, to: Position) {
        *position = to;
        self.list(entity, Some(to));
    }

    /// Lists an entity on one square or on none, in place of where it was.
    #[inline]
    pub(crate) fn list(&mut self, entity: Entity, at: Option<Position>) {
        let (index, at) = (entity.index_u32() as usize, at.filter(|&at| self.is_on_board(at)));
        if index >= self.listed_at.len() {
            self.listed_at.resize(index + 1, None);
        }
        if let Some(before) = std::mem::replace(&mut self.listed_at[index], at) {
            self.squares[before].retain(|other| *other != entity);
        }
        if let Some(at) = at {
            self.squares[at].push(entity);
        }
    }
}

/// Lists the entities whose `Position` a system has written to on their new squares.
pub(super) fn follow_moves(
    moved: Query<(Entity, &Position), Changed<Position>>,
    occupants: Option<ResMut<Occupants>>,
) {
    if let Some(mut occupants) = occupants {
        moved.iter().for_each(|(entity, &at)| occupants.list(entity, Some(at)));
    }
}

#[cfg(test)]
mod tests {
    use bevy_ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn the_index_follows_spawns_moves_and_despawns() {
        let mut world = World::new();
        Occupants::install(&mut world, Size::new(3, 1));
        let counts =
            |world: &World| [0, 1, 2].map(|x| world.resource::<Occupants>().at(Position::new(x, 0)).len());
        let [first, second] = [0, 0].map(|x| world.spawn(Position::new(x, 0)).id());
        assert_eq!(counts(&world), [2, 0, 0]);

        world.entity_mut(first).insert(Position::new(1, 0));
        world.get_mut::<Position>(second).unwrap().x = 2;
        world.run_system_once(follow_moves).unwrap();
        assert_eq!(counts(&world), [0, 1, 1]);

        world.despawn(first);
        world.entity_mut(second).insert(Position::new(9, 9));
        assert_eq!(counts(&world), [0, 0, 0]);
    }
}
