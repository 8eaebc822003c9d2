//! The index from squares to entities, which is derived from their [`Position`].

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use super::{Position, Squares};
use crate::grid::Size;

/// Who is on each square of the board.
///
/// An entity enters the index when it gets a [`Position`], and leaves when it is despawned. A change to its
/// `Position` shows from the next stage on, or at once if it is made by [`relocate`](Self::relocate).
#[derive(Resource, Debug)]
pub struct Occupants {
    /// How many are on each square, or [`CROWDED`]. Kept apart, so that looking for empty squares stays in the cache.
    counts: Squares<u8>,
    /// Each square's entities, as far as its count.
    pairs: Squares<[Entity; 2]>,
    /// All the entities of each crowded square.
    crowds: FxHashMap<Position, Vec<Entity>>,
    /// By entity index, the square that lists the entity.
    listed_at: Vec<Option<[u16; 2]>>,
}

/// The count of a square with more than two entities.
const CROWDED: u8 = 3;

impl Occupants {
    /// Adds an empty index to a world, and the observers that keep it up to date.
    pub(super) fn install(world: &mut World, size: Size) {
        world.insert_resource(Self {
            counts: Squares::new(size, 0),
            pairs: Squares::new(size, [Entity::PLACEHOLDER; 2]),
            crowds: FxHashMap::default(),
            listed_at: Vec::new(),
        });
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
        self.counts.size()
    }

    /// Whether a square is on the board.
    #[inline]
    pub fn is_on_board(&self, at: Position) -> bool {
        self.counts.contains(at)
    }

    /// The entities on a square, in no fixed order. There are none off the board.
    #[inline]
    pub fn at(&self, at: Position) -> &[Entity] {
        if !self.is_on_board(at) {
            return &[];
        }
        self.pairs[at].get(..self.counts[at].into()).unwrap_or_else(|| self.crowd(at))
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
        let listed = at.map(|at| [at.x as u16, at.y as u16]);
        if let Some([x, y]) = std::mem::replace(&mut self.listed_at[index], listed) {
            self.leave(entity, Position::new(x.into(), y.into()));
        }
        if let Some(at) = at {
            self.enter(entity, at);
        }
    }

    #[cold]
    fn crowd(&self, at: Position) -> &[Entity] {
        &self.crowds[&at]
    }

    #[inline]
    fn enter(&mut self, entity: Entity, at: Position) {
        let (count, pair) = (&mut self.counts[at], &mut self.pairs[at]);
        match pair.get_mut(usize::from(*count)) {
            Some(free) => *free = entity,
            None => self.crowds.entry(at).or_insert_with(|| pair.to_vec()).push(entity),
        }
        *count = CROWDED.min(*count + 1);
    }

    #[inline]
    fn leave(&mut self, entity: Entity, at: Position) {
        let (count, pair) = (&mut self.counts[at], &mut self.pairs[at]);
        if *count == CROWDED {
            let crowd = self.crowds.entry(at).or_default();
            crowd.retain(|&other| other != entity);
            let [first, second] = crowd[..] else { return };
            *pair = [first, second];
            self.crowds.remove(&at);
        } else if *count == 2 && pair[0] == entity {
            pair[0] = pair[1];
        }
        *count -= 1;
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

    #[test]
    fn squares_fill_and_empty_in_any_order() {
        let (mut world, mut dice) = (World::new(), crate::sim::Dice::new(1));
        Occupants::install(&mut world, Size::new(2, 1));
        let entities = [(); 6].map(|()| world.spawn(Position::default()).id());
        for _ in 0..500 {
            world.entity_mut(entities[dice.below(6)]).insert(Position::new(dice.below(3) as i64, 0));
            for square in [0, 1].map(|x| Position::new(x, 0)) {
                let listed = world.resource::<Occupants>().at(square);
                let there: Vec<_> = entities.iter().filter(|&&one| world.get(one) == Some(&square)).collect();
                assert!(listed.len() == there.len() && there.iter().all(|one| listed.contains(one)));
            }
        }
    }
}
