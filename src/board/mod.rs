//! A Life board for Rust programs: a face on the simulation, in rows and columns.

mod shape;

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use num_traits::{One, ToPrimitive};
pub use shape::Shape;

use crate::{
    grid::{NEIGHBOURS, Point, Rect, Surface},
    lab::{self, AnyEdit, Appearance, Run, Saved, Scenario},
    models::life::{
        self, LifeError, PatternEdit, Patterns,
        pattern::{Pattern, library},
    },
    sim::{Chance, Count, Dice, Edit, ModelError, Settings, Settled, Simulation, Stop},
};

/// Conway's Life on a board of so many rows and columns, with row 0 and column 0 at the top left.
///
/// The board is a torus, on which a position past the last row or column wraps around, unless it is
/// [built with walls](BoardBuilder::walls). A copy is independent, and makes the same random choices.
///
/// ```
/// use biotope::{Board, Shape};
///
/// let mut board = Board::new(5, 5)?;
/// board.add_at(Shape::Blinker, 2, 1)?;
/// assert_eq!(board.live_neighbours(1, 2), 3);
///
/// board.advance()?;
/// assert!(board.is_alive(1, 2) && board.is_oscillating());
/// assert_eq!(board.to_string(), ".....\n..O..\n..O..\n..O..\n.....\n");
/// # Ok::<(), biotope::BoardError>(())
/// ```
pub struct Board {
    /// Locked so that asking whether it has settled, which fills a cache, needs no `&mut`.
    simulation: Mutex<Simulation>,
    squares: Surface,
}

/// The choices for a new [`Board`].
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardBuilder {
    rows: usize,
    columns: usize,
    walls: bool,
    seed: Option<u64>,
}

/// Why a [`Board`] did not do what it was asked. It is then as it was before.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The shape's rectangle holds a live cell.
    #[error("the place is taken; choose an empty one")]
    Occupied,
    /// The cell or the shape would lie past a wall.
    #[error("the place is not all on the board")]
    OffBoard,
    /// No place on the board is large and empty enough.
    #[error("{}", LifeError::NoRoom)]
    NoRoom,
    /// A size or a probability is out of range, or the board would take too much memory.
    #[error("{0}")]
    OutOfRange(String),
}

fn out_of_range(error: impl fmt::Display) -> BoardError {
    BoardError::OutOfRange(error.to_string())
}

fn patterns(life: &Simulation) -> Patterns<'_> {
    Patterns::of(life.settings()).expect("a board is Life")
}

impl BoardBuilder {
    /// Makes everything outside the board dead, in place of wrapping around.
    pub fn walls(self) -> Self {
        Self { walls: true, ..self }
    }

    /// Makes random fills and placements repeat from one run of the program to the next.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// An empty board, which needs at least one row and one column.
    pub fn build(self) -> Result<Board, BoardError> {
        let size = format!("{}x{}", self.columns, self.rows);
        let edges = if self.walls { "walls" } else { "torus" };
        let life = lab::model(life::NAME).expect("Life is built in");
        let settings =
            Settings::with(life, [("size", size.as_str()), ("edges", edges)]).map_err(out_of_range)?;
        let seed = self.seed.unwrap_or_else(Dice::fresh_seed);
        let simulation = Simulation::start(&settings, seed).map_err(out_of_range)?;
        Ok(Board { squares: patterns(&simulation).board(), simulation: simulation.into() })
    }
}

/// Making and changing a board.
impl Board {
    /// An empty torus, with a seed of its own.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        Self::builder(rows, columns).build()
    }

    /// For a board with walls, or with a chosen seed.
    pub fn builder(rows: usize, columns: usize) -> BoardBuilder {
        BoardBuilder { rows, columns, walls: false, seed: None }
    }

    /// Goes on one generation.
    pub fn advance(&mut self) -> Result<(), BoardError> {
        self.simulation().advance(&Count::one(), &Stop::default()).map_err(out_of_range)
    }

    /// Makes a cell alive or dead.
    pub fn set(&mut self, row: usize, column: usize, alive: bool) -> Result<(), BoardError> {
        let squares = vec![self.squares.locate(self.point(row, column)).ok_or(BoardError::OffBoard)?];
        self.edit(if alive {
            Edit::Add { species: 0, squares }
        } else {
            Edit::Remove { species: None, squares }
        })
    }

    /// Kills every cell. The generation number goes on.
    pub fn clear(&mut self) -> Result<(), BoardError> {
        self.edit(Edit::Clear(self.squares.rect()))
    }

    /// Makes each cell alive with a probability of one half, and dead otherwise.
    pub fn fill_at_random(&mut self) -> Result<(), BoardError> {
        self.fill_with_density(0.5)
    }

    /// Makes each cell alive with a probability from 0 to 1, and dead otherwise.
    pub fn fill_with_density(&mut self, probability: f64) -> Result<(), BoardError> {
        if !(0.0..=1.0).contains(&probability) {
            return Err(out_of_range(format!("{probability} is not a probability from 0 to 1")));
        }
        self.edit(Edit::Fill { rect: self.squares.rect(), density: Chance::new(probability) })
    }

    /// Adds a shape with its top-left corner on a cell, provided that its rectangle is empty.
    pub fn add_at(&mut self, shape: Shape, row: usize, column: usize) -> Result<(), BoardError> {
        let (cells, at) = (shape.cells(), self.point(row, column));
        let (rect, whole) = (cells.bounds().unwrap_or_default().moved(at), self.squares.rect());
        if rect.width() > whole.width() || rect.height() > whole.height() {
            Err(BoardError::NoRoom)
        } else if self.squares.locate(Point::new(rect.right - 1, rect.bottom - 1)).is_none() {
            Err(BoardError::OffBoard)
        } else if !self.is_free(rect) {
            Err(BoardError::Occupied)
        } else {
            self.edit(PatternEdit::Stamp { at, cells })
        }
    }

    /// Adds a shape on a random empty place, with two dead cells all round it if there is such a place.
    pub fn add_at_random(&mut self, shape: Shape) -> Result<(), BoardError> {
        self.scatter(&[shape])
    }

    /// Adds a block, a boat, a blinker, a toad, a glider and a spaceship at random: all of them, or none.
    pub fn add_zoo(&mut self) -> Result<(), BoardError> {
        self.scatter(&Shape::ALL[..library::ZOO])
    }

    fn scatter(&mut self, shapes: &[Shape]) -> Result<(), BoardError> {
        let shapes = shapes.iter().map(|shape| shape.cells()).collect();
        self.edit(PatternEdit::Scatter { shapes, within: self.squares.rect() })
    }

    fn edit(&mut self, edit: impl Into<AnyEdit>) -> Result<(), BoardError> {
        let outcome = edit.into().apply(&mut self.simulation());
        outcome.map_err(|error| {
            if error == LifeError::NoRoom.into() { BoardError::NoRoom } else { out_of_range(error) }
        })
    }
}

/// Looking at a board, which changes nothing.
impl Board {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.squares.rect().height() as usize
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.squares.rect().width() as usize
    }

    /// How many times the board has advanced.
    pub fn generation(&self) -> u64 {
        self.simulation().tick().to_u64().unwrap_or(u64::MAX)
    }

    /// Whether a cell is alive. Past a wall, none is.
    pub fn is_alive(&self, row: usize, column: usize) -> bool {
        self.is_square_taken(self.point(row, column))
    }

    /// How many of a cell's eight neighbours are alive. On a narrow torus, one cell may be several of them.
    pub fn live_neighbours(&self, row: usize, column: usize) -> usize {
        let neighbour = |&(dx, dy): &(i64, i64)| self.point(row, column) + Point::new(dx.into(), dy.into());
        NEIGHBOURS.iter().map(neighbour).filter(|&at| self.is_square_taken(at)).count()
    }

    /// Whether there is no live cell in the square with this top-left corner and this side.
    pub fn is_square_empty(&self, row: usize, column: usize, side: usize) -> bool {
        let [width, height] = [self.columns(), self.rows()].map(|most| side.min(most) as i128);
        self.is_free(Rect::new(self.point(row, column), width, height))
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.simulation().census()[0].to_u64().unwrap_or(u64::MAX)
    }

    /// The share of cells that are alive, from 0 to 1.
    pub fn live_fraction(&self) -> f64 {
        self.population() as f64 / self.squares.rect().area() as f64
    }

    /// Whether no cell is alive.
    pub fn is_dead(&self) -> bool {
        self.population() == 0
    }

    /// Whether the next generation is the same as this one, as it is on a dead board.
    pub fn is_stable(&self) -> bool {
        matches!(self.simulation().settled(), Some(Settled::Dead | Settled::Stable))
    }

    /// Whether the board isn't stable, but the generation after next is the same as this one.
    pub fn is_oscillating(&self) -> bool {
        self.simulation().settled() == Some(Settled::Oscillating { period: 2 })
    }

    /// A save that shows the cells in black on white, and counts on from `tick`.
    pub(crate) fn saved(&self, tick: u64) -> Result<Saved, lab::Error> {
        let simulation = self.simulation();
        let pattern = Pattern {
            cells: patterns(&simulation).cells(&simulation, None)?,
            generation: tick.into(),
            positioned: true,
            ..Pattern::default()
        };
        let appearance = Appearance { plain: true, ..Appearance::default() };
        let scenario = Scenario {
            pattern: Arc::new(pattern),
            appearance,
            ..Scenario::new(simulation.settings().clone())
        };
        Ok(Run::start(scenario, 0)?.saved()?)
    }

    fn point(&self, row: usize, column: usize) -> Point {
        self.squares.rect().corner() + Point::new(column as i128, row as i128)
    }

    fn is_square_taken(&self, at: Point) -> bool {
        !self.is_free(Rect::at(at))
    }

    fn is_free(&self, rect: Rect) -> bool {
        let simulation = self.simulation();
        patterns(&simulation).is_free(&simulation, rect)
    }

    fn simulation(&self) -> MutexGuard<'_, Simulation> {
        self.simulation.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let copy: Result<_, ModelError> =
            self.simulation().state().and_then(|state| Simulation::restore(&state));
        Self {
            simulation: copy.expect("a world can be restored from its own state").into(),
            squares: self.squares,
        }
    }
}

/// A line for each row, with `O` for a live cell and `.` for a dead one.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows()).try_for_each(|row| {
            let line: String = (0..self.columns())
                .map(|column| if self.is_alive(row, column) { 'O' } else { '.' })
                .collect();
            writeln!(f, "{line}")
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("rows", &self.rows())
            .field("columns", &self.columns())
            .field("generation", &self.generation())
            .field("population", &self.population())
            .finish_non_exhaustive()
    }
}
