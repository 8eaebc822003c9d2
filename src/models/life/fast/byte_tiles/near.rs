//! A generation of a rule that looks at the eight neighbours. Only the cells beside a change are worked out.

use rustc_hash::FxHashMap;

use super::{
    changes::{Changes, squares_of},
    store::{ByteStore, CellChange, SIDE, TileKey, column_bits, key_of, keys_in, part_of, rect_of},
};
use crate::{
    grid::{Point, Rect},
    models::life::{
        fast::outcomes::Outcomes,
        pattern::{Block, Rule, set_bits},
    },
};

/// The rough cost of a tile, of each cell that is worked out and of each change, in nanoseconds.
const TILE_COST: u64 = 300;
const CELL_COST: u64 = 4;
const CHANGE_COST: u64 = 2;
/// Room for a tile's row, its two neighbours, and reading four bytes at any of them.
const STRIDE: usize = SIDE + 16;

pub struct NearStepper {
    /// From even and from odd generations.
    outcomes: [Outcomes; 2],
    alternates: bool,
    /// Whether the rule looks at any diagonal neighbour.
    has_corners: bool,
    /// A bit for each cell that may change. It may be off the board.
    awake: FxHashMap<TileKey, Block>,
    changes: Changes,
    /// Room for a tile and the cells around it.
    around: [[u8; STRIDE]; SIDE + 2],
}

impl NearStepper {
    pub fn new(rule: &Rule) -> Self {
        Self {
            outcomes: [false, true].map(|odd| Outcomes::new(rule, odd)),
            alternates: rule.alternates(),
            has_corners: rule.neighbourhood().mask() & 0b1010_0101 != 0,
            awake: FxHashMap::default(),
            changes: Changes::default(),
            around: [[0; STRIDE]; SIDE + 2],
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    /// Lists what changes in the next generation, and says how much work that was.
    pub fn find_changes(&mut self, store: &ByteStore, odd: bool) -> u64 {
        self.changes.clear();
        let outcomes = &mut self.outcomes[usize::from(odd && self.alternates)];
        let (mut work, around, board) = (0, &mut self.around, store.board.rect());
        for (&key, awake) in &self.awake {
            let [columns, lines] = part_of(key, board);
            let on_board = column_bits(&columns);
            let is_awake = |&y: &usize| awake[y] & on_board != 0;
            let Some((top, bottom)) = lines.clone().find(is_awake).zip(lines.clone().rfind(is_awake)) else {
                continue;
            };
            let used = awake[top..=bottom].iter().fold(0, |all, row| all | row) & on_board;
            let left = columns.start as i128 - i128::from(used >> columns.start & 1);
            let right = columns.end as i128 + i128::from(used >> (columns.end - 1) & 1);
            let needed = Rect { left, top: top as i128 - 1, right, bottom: bottom as i128 + 2 };
            let rows = around[top..bottom + 3].as_flattened_mut();
            rows.fill(0);
            store.read_around(needed.moved(rect_of(key).corner()), &mut rows[(left + 1) as usize..], STRIDE);
            self.changes.add_tile(key, |found| {
                let mut count = 0;
                for y in top..=bottom {
                    let rows = [&around[y], &around[y + 1], &around[y + 2]];
                    work += CELL_COST * u64::from((awake[y] & on_board).count_ones());
                    for x in set_bits(awake[y] & on_board) {
                        let square = rows.map(|row| {
                            u32::from_le_bytes(*row[x % SIDE..].first_chunk().expect("a row has room"))
                        });
                        let state = outcomes.next(square);
                        found[count % found.len()] = CellChange { x: x as u8, y: y as u8, state };
                        count += usize::from(state != (square[1] >> 8) as u8);
                    }
                }
                count
            });
            work += TILE_COST;
        }
        work + CHANGE_COST * self.changes.len() as u64
    }

    /// The tiles in which changes were found.
    pub fn changing(&self) -> impl Iterator<Item = TileKey> {
        self.changes.iter().map(|(key, _)| key)
    }

    /// Makes the changes that were found, after which only the cells beside them are awake.
    pub fn make_changes(&mut self, store: &mut ByteStore) {
        self.fall_asleep(store);
        let changes = std::mem::take(&mut self.changes);
        for (key, cells) in changes.iter() {
            store.write(key, cells);
            self.wake_around(store, key, &squares_of(cells));
        }
        self.changes = changes;
    }

    /// Lets every cell rest. Under a rule that alternates, only those in empty space can.
    fn fall_asleep(&mut self, store: &ByteStore) {
        self.awake.clear();
        if self.alternates {
            for (&key, tile) in &store.tiles {
                let bits =
                    |row: &[u8; SIDE]| row.iter().rfold(0, |bits, &state| bits << 1 | u64::from(state != 0));
                self.wake_around(store, key, &tile.cells.each_ref().map(bits));
            }
        }
    }

    /// Wakes the cells that can see these of a tile.
    pub fn wake_around(&mut self, store: &ByteStore, key @ (column, row): TileKey, changed: &Block) {
        // Each row with a cell to spare at both ends, and a row to spare above and below.
        let mut woken = [0_u128; SIDE + 2];
        let mut all = 0;
        for (y, &cells) in changed.iter().enumerate().filter(|&(_, &cells)| cells != 0) {
            let cells = u128::from(cells) << 1;
            let wide = cells | cells << 1 | cells >> 1;
            let beyond = if self.has_corners { wide } else { cells };
            (woken[y], woken[y + 1], woken[y + 2]) =
                (woken[y] | beyond, woken[y + 1] | wide, woken[y + 2] | beyond);
            all |= wide;
        }
        let mut wake = |east: i64, part: fn(u128) -> u64| {
            for (south, first, rows) in
                [(-1, SIDE - 1, &woken[..1]), (0, 0, &woken[1..=SIDE]), (1, 0, &woken[SIDE + 1..])]
            {
                if part(if south == 0 { all } else { rows[0] }) != 0 {
                    let awake = self.awake.entry((column + east, row + south)).or_insert([0; SIDE]);
                    awake[first..].iter_mut().zip(rows).for_each(|(awake, &row)| *awake |= part(row));
                }
            }
        };
        wake(-1, |row| (row as u64) << 63);
        wake(0, |row| (row >> 1) as u64);
        wake(1, |row| (row >> 65) as u64);
        self.wake_across_joins(store, key, changed);
    }

    fn wake_across_joins(&mut self, store: &ByteStore, key: TileKey, changed: &Block) {
        let (square, inner) = (rect_of(key), store.board.rect().grown(-1));
        if square.intersection(inner) == square {
            return;
        }
        if store.board.edges.is_plain() {
            return self.wake_round_edges(store, key, changed);
        }
        let [columns, lines] = part_of(key, inner);
        let inside = column_bits(&columns);
        for (y, &cells) in changed.iter().enumerate() {
            let at_edge = set_bits(if lines.contains(&y) { cells & !inside } else { cells });
            let images =
                at_edge.flat_map(|x| store.board.images(square.corner() + Point::new(x as i128, y as i128)));
            for at in
                images.flat_map(|image| Rect::at(image).grown(1).intersection(store.board.rect()).points())
            {
                self.awake.entry(key_of(at)).or_insert([0; SIDE])[(at.y & 63) as usize] |= 1 << (at.x & 63);
            }
        }
    }

    /// Wakes all that can see the tile's share of a board's edge, if any cell there has changed.
    fn wake_round_edges(&mut self, store: &ByteStore, key: TileKey, changed: &Block) {
        let board = store.board.rect();
        for edge in rect_of(key)
            .intersection(board)
            .around(board.grown(-1))
            .into_iter()
            .filter(|edge| !edge.is_empty())
        {
            let [columns, lines] = part_of(key, edge);
            if changed[lines].iter().fold(0, |all, row| all | row) & column_bits(&columns) == 0 {
                continue;
            }
            for (piece, _) in store.board.pieces(edge.grown(1)).filter(|&(_, shift)| shift != Point::ORIGIN) {
                for key in keys_in(piece) {
                    let [columns, lines] = part_of(key, piece);
                    let awake = &mut self.awake.entry(key).or_insert([0; SIDE])[lines];
                    awake.iter_mut().for_each(|row| *row |= column_bits(&columns));
                }
            }
        }
    }
}
