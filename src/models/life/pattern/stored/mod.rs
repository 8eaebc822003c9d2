//! Cells as saves hold them. Released saves must go on opening, so the `Stored` types only gain variants.
//!
//! [`Cells`] and [`Blocks`] are serialised only through these types. A rule is stored as its rule string.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Block, Blocks, Cells, Node, Tree, set_bits,
    tree::{NodeList, StateQuadtree, StateSquare},
};
use crate::grid::Point;

#[derive(Serialize, Deserialize)]
enum StoredCells {
    Blocks(StoredBlocks),
    /// Parts come before wholes, and the root last.
    Tree(Vec<StoredNode>),
}

#[derive(Serialize, Deserialize)]
struct StoredBlocks {
    live: Vec<StoredBlock>,
    /// As `(x, y, state)`.
    higher: Vec<(i64, i64, u8)>,
}

/// 64×64 cells without their empty rows.
#[derive(Serialize, Deserialize)]
struct StoredBlock {
    column: i64,
    row: i64,
    /// A bit for each row that is stored, from the top.
    rows: u64,
    /// Little-endian, since a variable-length integer would lengthen a busy row.
    words: Vec<[u8; 8]>,
}

#[derive(Serialize, Deserialize)]
enum StoredNode {
    Leaf(u64),
    /// The level, and the numbers of the quarters.
    Branch(u32, [u32; 4]),
    States(StateSquare),
}

impl StoredBlocks {
    fn of(blocks: &Blocks) -> Self {
        let store = |(column, row, block): (i64, i64, &Block)| StoredBlock {
            column,
            row,
            rows: block.iter().enumerate().map(|(y, &word)| u64::from(word != 0) << y).sum(),
            words: block.iter().filter(|&&word| word != 0).map(|word| word.to_le_bytes()).collect(),
        };
        Self { live: blocks.blocks().map(store).collect(), higher: blocks.higher().collect() }
    }

    /// `None` if they are damaged.
    fn restore(self) -> Option<Blocks> {
        let mut blocks = Blocks::default();
        for StoredBlock { column, row, rows, words } in self.live {
            if !Blocks::RANGE.contains(Blocks::corner(column, row))
                || words.len() != rows.count_ones() as usize
            {
                return None;
            }
            let mut block = [0; 64];
            set_bits(rows).zip(words).for_each(|(y, word)| block[y] = u64::from_le_bytes(word));
            blocks.add_block(column, row, &block);
        }
        for (x, y, state) in self.higher {
            if !Blocks::RANGE.contains(Point::new(x.into(), y.into())) || state < 2 || blocks.get(x, y) != 0 {
                return None;
            }
            blocks.set(x, y, state);
        }
        Some(blocks)
    }
}

/// `None` if the nodes are damaged.
fn restore_tree(stored: Vec<StoredNode>) -> Option<Tree> {
    let mut nodes = NodeList::default();
    for node in stored {
        let node = match node {
            StoredNode::Leaf(bits) => Node::Leaf(bits),
            StoredNode::Branch(level, quarters) => Node::Branch { level, quarters },
            StoredNode::States(states) => {
                nodes.push_states(&states);
                continue;
            }
        };
        nodes.push(node).ok()?;
    }
    Some(nodes.into_tree())
}

impl Serialize for Blocks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredBlocks::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Blocks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredBlocks::deserialize(deserializer)?.restore().ok_or_else(|| D::Error::custom("StoredBlocks"))
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let store = |tree: &Tree, id, node| match node {
            Node::Leaf(bits) => StoredNode::Leaf(bits),
            Node::States { .. } => StoredNode::States(tree.states(id)),
            Node::Branch { level, quarters } => StoredNode::Branch(level, quarters),
        };
        match self {
            Self::Blocks(blocks) => StoredCells::Blocks(StoredBlocks::of(blocks)),
            Self::Tree(tree) => {
                StoredCells::Tree((1..).zip(tree.nodes()).map(|(id, &node)| store(tree, id, node)).collect())
            }
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredCells::deserialize(deserializer)? {
            StoredCells::Blocks(blocks) => blocks.restore().map(Self::Blocks),
            StoredCells::Tree(nodes) => restore_tree(nodes).map(Self::Tree),
        }
        .ok_or_else(|| D::Error::custom("StoredCells"))
    }
}
