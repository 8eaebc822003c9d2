//! What is alike in the models whose creatures stand on a bounded board: editing, drawing and size.

use bevy_ecs::prelude::*;

use super::{Creature, Edit, Frame, Kind, Model, ModelError, Position, Setting, Settings, Texel, positions};
use crate::{
    grid::{Point, Rect, Size},
    limits::{HABITAT_SIDE, HABITAT_SQUARES},
};

/// A model that is edited one square at a time. Every square and rectangle given is on the board, and
/// every species is one of the model's.
pub trait Habitat: Model {
    /// Puts one of a species on a square, if there is room.
    fn add(&self, world: &mut World, species: u8, at: Position);

    /// Takes a species, or everything, off a square.
    fn remove(&self, world: &mut World, species: Option<u8>, at: Position);

    /// Founds an empty rectangle with its share of what the settings give the whole board.
    fn populate(&self, world: &mut World, rect: Rect);

    /// Performs one of the model's actions.
    fn act(&self, _world: &mut World, _action: u8) -> Result<(), ModelError> {
        Err(ModelError(format!("{} has no such action", self.about().title)))
    }

    /// Does the work of [`Model::edit`].
    fn apply(&self, world: &mut World, edit: &Edit) -> Result<(), ModelError> {
        let (about, board) = (self.about(), self.board(world));
        let clear = |world: &mut World, rect: Rect| {
            positions(rect).for_each(|at| self.remove(world, None, at));
        };
        match *edit {
            Edit::Add { species, .. } | Edit::Remove { species: Some(species), .. }
                if usize::from(species) >= about.species.len() =>
            {
                return Err(ModelError(format!("{} has no species number {species}", about.title)));
            }
            Edit::Add { species, ref squares } => {
                within(board, squares).for_each(|at| self.add(world, species, at));
            }
            Edit::Remove { species, ref squares } => {
                within(board, squares).for_each(|at| self.remove(world, species, at));
            }
            Edit::Clear(rect) => clear(world, clipped(board, rect)),
            Edit::Keep(rect) => positions(board)
                .filter(|&at| !rect.contains(at.into()))
                .for_each(|at| self.remove(world, None, at)),
            Edit::Fill { rect, .. } => {
                clear(world, clipped(board, rect));
                self.populate(world, clipped(board, rect));
            }
            Edit::Act(action) => return self.act(world, action),
            Edit::Stamp { .. } | Edit::Scatter { .. } => {
                return Err(ModelError(format!("shapes belong to Life; in {}, use the brush", about.title)));
            }
            Edit::Set { .. } => unreachable!("a setting is changed by restoring a snapshot"),
        }
        Ok(())
    }
}

fn within(board: Rect, squares: &[Point]) -> impl Iterator<Item = Position> {
    squares.iter().filter(move |&&point| board.contains(point)).filter_map(|&point| Position::of(point))
}

fn clipped(board: Rect, rect: Rect) -> Rect {
    Some(rect.intersection(board)).filter(|rect| !rect.is_empty()).unwrap_or_default()
}

/// The part of `count` that falls to `rect`, when it is spread evenly over a board.
pub fn share(count: u64, rect: Rect, board: Size) -> usize {
    (count.min(board.area()) * rect.area() as u64 / board.area()) as usize
}

/// How far `part` is along `whole`, from 0 to 255.
pub fn level(part: u32, whole: u32) -> u8 {
    (u64::from(part.min(whole)) * 255 / u64::from(whole.max(1))) as u8
}

impl Setting {
    /// The `size` of a [`Habitat`].
    pub const fn habitat_size(meaning: &'static str, default: &'static str) -> Self {
        let kind = Kind::Size { side: HABITAT_SIDE, area: HABITAT_SQUARES, unbounded: false };
        Self { key: "size", label: "Size", meaning, kind, default, live: false }
    }
}

impl Settings {
    /// The `size` of a [`Habitat`].
    pub fn habitat_size(&self) -> Size {
        self.size().expect("a habitat is bounded")
    }
}

impl Frame {
    /// Gives each texel what `look` makes of one of its squares, so the cost follows the view.
    /// `look` is lent the list of creatures, if one is wanted.
    pub fn sample(&mut self, mut look: impl FnMut(Position, Option<&mut Vec<Creature>>) -> Texel) {
        let view = self.view;
        for (y, row) in (0i128..).zip(self.ground.chunks_mut(view.width as usize)) {
            for (x, texel) in (0i128..).zip(row) {
                // A texel's first square is on the board even when its others aren't.
                let Point { x, y } = view.corner + Point::new(x << view.shrink, y << view.shrink);
                *texel = look(Position::new(x as i64, y as i64), self.creatures.as_mut());
            }
        }
    }
}

impl From<Creature> for Texel {
    /// A creature that is too small for a sprite: fainter when it is weak, but always plain to see.
    fn from(creature: Creature) -> Self {
        const FAINTEST: u32 = 150;
        let strength = FAINTEST + u32::from(creature.vigour) * (255 - FAINTEST) / 255;
        Self { species: creature.species, strength: strength as u8, maturity: creature.maturity }
    }
}

/// Refuses a saved world whose serials could clash, or whose tallies no run could have reached.
pub fn check_saved(
    mut serials: Vec<u64>,
    next_serial: u64,
    tallies: impl IntoIterator<Item = u64>,
) -> Result<(), ModelError> {
    /// Leaves room to go on counting, and to add tallies up.
    const UNREACHABLE: u64 = 1 << 60;
    serials.push(next_serial);
    serials.sort_unstable();
    if serials.last() != Some(&next_serial) || serials.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(ModelError::damaged("its creatures are misnumbered"));
    }
    if tallies.into_iter().chain([next_serial]).any(|tally| tally >= UNREACHABLE) {
        return Err(ModelError::damaged("its tallies are out of range"));
    }
    Ok(())
}
