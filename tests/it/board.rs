//! The Life board as a library.

use biotope::{Board, BoardError, Shape};

fn picture(rows: &str) -> String {
    rows.split_whitespace().map(|row| format!("{row}\n")).collect()
}

fn with(shape: Shape) -> Board {
    let mut board = Board::new(20, 50).unwrap();
    board.add_at(shape, 5, 5).unwrap();
    board
}

#[test]
fn row_0_column_0_is_the_top_left() {
    let mut board = Board::new(2, 3).unwrap();
    for (row, column, alive) in [(0, 0, true), (1, 2, true), (0, 1, true), (0, 1, false)] {
        board.set(row, column, alive).unwrap();
    }
    assert_eq!(board.to_string(), picture("O.. ..O"));
    assert_eq!((board.rows(), board.columns(), board.live_fraction()), (2, 3, 2.0 / 6.0));
}

#[test]
fn a_board_with_no_cells_or_too_many_is_refused() {
    for (rows, columns) in [(0, 5), (5, 0), (usize::MAX, 1)] {
        assert!(matches!(Board::new(rows, columns), Err(BoardError::OutOfRange(_))));
    }
}

#[test]
fn neighbours_wrap_on_a_torus_and_stop_at_a_wall() {
    let count = |mut board: Board| {
        board.fill_with_density(1.0).unwrap();
        board.live_neighbours(0, 0)
    };
    assert_eq!(count(Board::new(1, 1).unwrap()), 8);
    assert_eq!(count(Board::builder(4, 4).walls().build().unwrap()), 3);
}

#[test]
fn a_shape_wraps_and_needs_its_whole_rectangle_empty() {
    let mut board = Board::new(4, 5).unwrap();
    board.add_at(Shape::Glider, 3, 4).unwrap();
    let wrapped = picture(".O... OO..O ..... O....");
    assert_eq!(board.to_string(), wrapped);
    assert_eq!(board.add_at(Shape::Block, 2, 4), Err(BoardError::Occupied));
    assert_eq!(board.add_at(Shape::Galaxy, 0, 0), Err(BoardError::NoRoom));
    assert_eq!(board.to_string(), wrapped);
    assert!(
        board.is_square_empty(3, 2, 2)
            && !board.is_square_empty(3, 2, 3)
            && !board.is_square_empty(0, 0, usize::MAX)
    );
}

#[test]
fn nothing_is_put_past_a_wall() {
    let mut board = Board::builder(4, 4).walls().build().unwrap();
    assert_eq!(
        (board.add_at(Shape::Block, 3, 0), board.set(0, 4, true)),
        (Err(BoardError::OffBoard), Err(BoardError::OffBoard))
    );
    assert!(board.is_dead());
}

#[test]
fn every_shape_has_its_cells() {
    let populations: Vec<_> = Shape::ALL.iter().map(|&shape| with(shape).population()).collect();
    assert_eq!(populations, [4, 5, 3, 6, 5, 9, 48, 36, 7, 7, 5]);
}

#[test]
fn asking_how_it_has_settled_changes_nothing() {
    let verdicts = |board: Board| {
        let before = board.to_string();
        let verdicts = [board.is_dead(), board.is_stable(), board.is_oscillating()];
        assert_eq!((board.to_string(), board.generation()), (before, 0));
        verdicts
    };
    assert_eq!(verdicts(Board::new(3, 3).unwrap()), [true, true, false]);
    assert_eq!(verdicts(with(Shape::Boat)), [false, true, false]);
    assert_eq!(verdicts(with(Shape::Toad)), [false, false, true]);
    assert_eq!(verdicts(with(Shape::Galaxy)), [false; 3]);
    assert_eq!(verdicts(with(Shape::Glider)), [false; 3]);
}

#[test]
fn a_copy_goes_its_own_way() {
    let mut board = with(Shape::Blinker);
    board.advance().unwrap();
    let copy = board.clone();
    board.advance().unwrap();
    board.clear().unwrap();
    assert_eq!((board.generation(), board.population()), (2, 0));
    assert!(copy.generation() == 1 && copy.is_alive(4, 6));
}

#[test]
fn a_seed_repeats_a_fill_of_about_half() {
    let fill = |seed| {
        let mut board = Board::builder(60, 60).seed(seed).build().unwrap();
        board.fill_at_random().unwrap();
        assert!((board.live_fraction() - 0.5).abs() < 0.04 && board.fill_with_density(f64::NAN).is_err());
        board.to_string()
    };
    assert!(fill(1) == fill(1) && fill(1) != fill(2));
}

#[test]
fn the_zoo_comes_whole_or_not_at_all() {
    let [mut roomy, mut cramped] = [40, 6].map(|side| Board::builder(side, side).seed(1).build().unwrap());
    assert_eq!((roomy.add_zoo(), roomy.population()), (Ok(()), 32));
    assert_eq!((cramped.add_zoo(), cramped.population()), (Err(BoardError::NoRoom), 0));
}

#[test]
fn the_last_free_place_is_found_on_a_large_board() {
    let mut board = Board::builder(40, 2500).seed(1).build().unwrap();
    board.fill_with_density(1.0).unwrap();
    for (row, column) in [(7, 2100), (7, 2101), (8, 2100), (8, 2101)] {
        board.set(row, column, false).unwrap();
    }
    assert_eq!((board.add_at_random(Shape::Block), board.population()), (Ok(()), 100_000));
    assert_eq!(board.add_at_random(Shape::Block), Err(BoardError::NoRoom));
}
