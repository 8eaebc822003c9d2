//! Sends a glider into a block, and watches until the board has settled.

use biotope::{Board, BoardError, Shape};

fn main() -> Result<(), BoardError> {
    let mut board = Board::new(12, 24)?;
    board.add_at(Shape::Glider, 0, 0)?;
    board.add_at(Shape::Block, 7, 4)?;
    println!("{board}");

    while !board.is_stable() && !board.is_oscillating() && board.generation() < 1000 {
        board.advance()?;
    }
    println!("{board}");
    println!("Generation {}: {:.1}% alive", board.generation(), 100.0 * board.live_fraction());
    Ok(())
}
