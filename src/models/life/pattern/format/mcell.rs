//! MCell (`.mcl`): `#` lines with a game, a rule and a board, and then runs of cells after `#L`.

use super::{
    block_writer::BlockWriter,
    builder::PatternBuilder,
    lines::{Line, Lines},
};
use crate::{
    grid::{Edges, Point, Size, Surface},
    limits::LIFE_SIDE,
    models::life::pattern::{Blocks, Pattern, PatternError, PatternWarning},
};

/// The games whose `#RULE` is a rule string.
const GAMES: [&str; 3] = ["life", "generations", "larger than life"];

/// Rules of the game `Rules table` that have a name here.
const TABLES: [(&str, &str); 2] = [
    ("1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3", "WireWorld"),
    ("1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2", "LifeHistory"),
];

const ALPHABET: &str = ".$ABCDEFGHIJKLMNOPQRSTUVWX0123456789";

/// Reads the lines from `#MCell` on.
pub fn read(lines: Lines, mut builder: PatternBuilder) -> Result<Pattern, PatternError> {
    let fields = |key: &'static str| {
        lines.clone().filter_map(move |line| {
            let (own, text) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
            own.eq_ignore_ascii_case(key).then(|| Line { text: text.trim(), ..line })
        })
    };
    let game = fields("#GAME").next().filter(|game| !GAMES.contains(&&*game.text.to_lowercase()));
    match (fields("#GOLLY").next(), game) {
        (None, Some(game)) => {
            let table: String = fields("#RULE").map(|line| line.text).collect();
            let known = TABLES.iter().find(|known| known.0 == table.trim_end_matches(','));
            let unknown = || PatternError::MCellGame { game: game.text.escape_debug().take(60).collect() };
            builder.rule(known.ok_or_else(|| game.error(unknown()))?.1)?;
        }
        (named, _) => {
            let rule = named.or(fields("#RULE").next());
            rule.map_or(Ok(()), |line| builder.rule(line.text).map_err(|error| line.error(error)))?;
        }
    }
    let size = fields("#BOARD")
        .next()
        .map(|line| size(line.text).ok_or(line.error(PatternError::MCellBoard)))
        .transpose()?;
    let edges = if fields("#WRAP").any(|line| line.text != "0") { Edges::Torus } else { Edges::Walls };
    fields("#D").for_each(|line| builder.comment(line.text));

    let mut runs = RunReader { last_state: builder.last_state()?, ..RunReader::default() };
    for line in fields("#L") {
        line.text.chars().try_for_each(|symbol| runs.symbol(symbol)).map_err(|error| line.error(error))?;
    }
    if runs.count.is_some() || runs.prefix > 0 {
        return Err(PatternError::EndsInRun.on_line(fields("#L").last().map_or(1, |line| line.number)));
    }
    builder.pattern.warnings.extend(runs.unknown_state.map(|state| PatternWarning::StateReplaced { state }));
    let mut cells = runs.writer.finish()?;
    if let Some(size) = size {
        let board = builder.pattern.rule.clone().unwrap_or_default().widened(Surface::bounded(size, edges));
        (builder.pattern.board, cells) = (Some(board), centred(&cells, board));
    }
    builder.finish(cells)
}

fn size(text: &str) -> Option<Size> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LIFE_SIDE).contains(side));
    let (width, height) = text.split_once(['x', 'X'])?;
    Some(Size::new(side(width)?, side(height)?))
}

/// Where MCell puts cells on a board.
fn centred(cells: &Blocks, board: Surface) -> Blocks {
    let (squares, bounds) = (board.rect(), cells.bounds().unwrap_or_default());
    let room = Point::new(squares.width() + 1 - bounds.width(), squares.height() + 1 - bounds.height());
    cells.moved((squares.left + room.x / 2) as i64, (squares.top + room.y / 2) as i64)
}

#[derive(Default)]
struct RunReader {
    writer: BlockWriter,
    last_state: u32,
    count: Option<u64>,
    /// What a letter from `a` to `j` adds to the state that follows it.
    prefix: u32,
    /// The first state that the rule lacks. MCell takes such a cell to be in state 1.
    unknown_state: Option<u32>,
}

impl RunReader {
    fn symbol(&mut self, symbol: char) -> Result<(), PatternError> {
        match symbol {
            'A'..='X' => {
                let state = std::mem::take(&mut self.prefix) + symbol as u32 - u32::from(b'A') + 1;
                self.unknown_state = self.unknown_state.or((state > self.last_state).then_some(state));
                self.writer.run(
                    if state > self.last_state { 1 } else { state as u8 },
                    self.count.take().unwrap_or(1),
                )?;
            }
            _ if symbol.is_whitespace() => {}
            _ if self.prefix > 0 => return Err(PatternError::unexpected(symbol, ALPHABET)),
            'a'..='j' => self.prefix = 24 * (symbol as u32 - u32::from(b'a') + 1),
            '.' => self.writer.run(0, self.count.take().unwrap_or(1))?,
            '$' => self.writer.end_rows(self.count.take().unwrap_or(1))?,
            '0'..='9' => {
                let count = u128::from(self.count.unwrap_or(0)) * 10 + u128::from(symbol as u8 - b'0');
                self.count = Some(count.try_into().map_err(|_| PatternError::TooFar)?);
            }
            _ => return Err(PatternError::unexpected(symbol, ALPHABET)),
        }
        Ok(())
    }
}
