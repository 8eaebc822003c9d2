//! The board that a rule string may end in, such as `:T40,30`, `:K30*,20` or `:S30`.

use super::RuleError;
use crate::{
    grid::{Edges, Surface},
    limits::LIFE_SIDE,
};

/// A side as it is written: `30`, `30*` if its edges are twisted, and `30+5` if they are shifted.
#[derive(Clone, Copy)]
struct Side {
    length: Option<u32>,
    is_twisted: bool,
    shift: i32,
}

impl Side {
    fn read(text: &str) -> Option<Self> {
        let (length, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let is_twisted = length.ends_with('*');
        let length =
            length.strip_suffix('*').unwrap_or(length).parse().ok().filter(|&side| side <= LIFE_SIDE)?;
        let shift =
            if shift.is_empty() { 0 } else { shift.parse::<i64>().ok()?.checked_rem(i64::from(length))? };
        Some(Self { length: (length > 0).then_some(length), is_twisted, shift: shift as i32 })
    }
}

/// Reads what follows the colon.
pub fn read(text: &str) -> Result<Surface, RuleError> {
    let (text, malformed) =
        (text.split_whitespace().collect::<String>(), || RuleError::Board { most: LIFE_SIDE });
    let (letter, sides) = text.split_at_checked(1).ok_or_else(malformed)?;
    let (width, height) =
        sides.split_once(',').map_or((sides, None), |(width, height)| (width, Some(height)));
    let width = Side::read(width).ok_or_else(malformed)?;
    let height = height
        .map_or(Some(Side { is_twisted: false, shift: 0, ..width }), Side::read)
        .ok_or_else(malformed)?;

    let twists_sides = !width.is_twisted;
    let (twisted, straight) = if twists_sides { (height, width) } else { (width, height) };
    let edges = match (&*letter.to_ascii_uppercase(), twisted.is_twisted, width.shift, height.shift) {
        ("T", false, 0, 0) => Edges::Torus,
        ("T", false, east, south) if east == 0 || south == 0 => Edges::Shifted { east, south },
        ("P", false, 0, 0) => Edges::Walls,
        ("C", false, 0, 0) => Edges::CrossSurface,
        ("S", false, 0, 0) if width.length == height.length => Edges::Sphere,
        // A shift only matters on an even side, where all shifts are alike.
        ("K", ..) if !straight.is_twisted && straight.shift == 0 => {
            let is_shifted = twisted.shift != 0 && twisted.length.is_some_and(|length| length % 2 == 0);
            Edges::Klein { twists_sides, is_shifted }
        }
        ("T" | "P" | "C" | "S" | "K", ..) => return Err(RuleError::Joins),
        _ => return Err(malformed()),
    };
    match (Surface { width: width.length, height: height.length, edges }) {
        board if board.size().is_none() && !edges.is_plain() => Err(RuleError::Joins),
        board if board.is_plane() => Ok(Surface::PLANE),
        board => Ok(board),
    }
}

/// What follows the colon.
pub fn spell(board: Surface) -> String {
    let (width, height) = (board.width.unwrap_or(0), board.height.unwrap_or(0));
    let twist = |is_shifted| if is_shifted { "*+1" } else { "*" };
    match board.edges {
        Edges::Torus => format!("T{width},{height}"),
        Edges::Walls => format!("P{width},{height}"),
        Edges::Shifted { east, south: 0 } => format!("T{width}{east:+},{height}"),
        Edges::Shifted { south, .. } => format!("T{width},{height}{south:+}"),
        Edges::Klein { twists_sides: false, is_shifted } => format!("K{width}{},{height}", twist(is_shifted)),
        Edges::Klein { twists_sides: true, is_shifted } => format!("K{width},{height}{}", twist(is_shifted)),
        Edges::CrossSurface => format!("C{width},{height}"),
        Edges::Sphere => format!("S{width}"),
    }
}
