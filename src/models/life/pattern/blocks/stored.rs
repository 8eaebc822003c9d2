//! Blocks as saves hold them. Old saves must go on opening, so this layout is fixed.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Block, Blocks, ones};
use crate::grid::Point;

/// A block without its empty rows.
#[derive(Serialize, Deserialize)]
struct StoredBlock {
    column: i64,
    row: i64,
    /// A bit for each row that is stored, from the top.
    rows: u64,
    /// Little-endian, since a variable-length integer would lengthen a busy row.
    words: Vec<[u8; 8]>,
}

/// The live blocks, then the dying cells as `(x, y, state)`.
type Stored = (Vec<StoredBlock>, Vec<(i64, i64, u8)>);

impl Serialize for Blocks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let store = |(column, row, block): (i64, i64, &Block)| StoredBlock {
            column,
            row,
            rows: block.iter().enumerate().map(|(y, &word)| u64::from(word != 0) << y).sum(),
            words: block.iter().filter(|&&word| word != 0).map(|word| word.to_le_bytes()).collect(),
        };
        let stored: Stored = (self.blocks().map(store).collect(), self.dying().collect());
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Blocks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (live, dying) = Stored::deserialize(deserializer)?;
        let mut blocks = Self::default();
        for StoredBlock { column, row, rows, words } in live {
            let corner = Point::new(i128::from(column) * 64, i128::from(row) * 64);
            if !Self::RANGE.contains(corner) || words.len() != rows.count_ones() as usize {
                return Err(D::Error::custom("a block of cells is damaged"));
            }
            let mut block = [0; 64];
            ones(rows).zip(words).for_each(|(y, word)| block[y as usize] = u64::from_le_bytes(word));
            blocks.add_block(column, row, &block);
        }
        for (x, y, state) in dying {
            if !Self::RANGE.contains(Point::new(x.into(), y.into())) || state < 2 || blocks.get(x, y) != 0 {
                return Err(D::Error::custom("a dying cell is damaged"));
            }
            blocks.set(x, y, state);
        }
        Ok(blocks)
    }
}
