//! The stored bytes are those of the first release.

use proptest::prelude::*;

use super::*;
use crate::models::life::pattern::{
    Rule, read,
    testing::{blocks, seeded},
};

fn restored(bytes: &[u8]) -> Option<Blocks> {
    Some(postcard::from_bytes::<Cells>(bytes).ok()?.to_blocks()?.into_owned())
}

#[test]
fn blocks_have_their_released_bytes() {
    let stored = |rows: u8, state: u8| [0, 1, 2, 1, rows, 1, 4, 0, 0, 0, 0, 0, 0, 0, 1, 6, 8, state];
    let cells = Blocks::from_iter([(66, -63, 1), (3, 4, 2)]);
    assert_eq!(postcard::to_stdvec(&cells).unwrap(), stored(0b10, 2)[1..]);
    assert_eq!(postcard::to_stdvec(&Cells::Blocks(cells.clone())).unwrap(), stored(0b10, 2));
    assert_eq!(restored(&stored(0b10, 2)), Some(cells));
    assert_eq!((restored(&stored(0b11, 2)), restored(&stored(0b10, 1))), (None, None));
}

#[test]
fn a_tree_has_its_released_bytes() {
    let cells = read(b"[M2]\n**$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4").unwrap().cells;
    let stored = [1, 5, 0, 3, 1, 4, 1, 0, 0, 0, 1, 5, 2, 0, 0, 0, 1, 6, 3, 0, 0, 0, 1, 7, 0, 0, 0, 4];
    assert_eq!(postcard::to_stdvec(&cells).unwrap(), stored);
    assert_eq!(restored(&stored), Some(Blocks::from_iter([(0, 1, 1), (1, 1, 1)])));
}

#[test]
fn a_damaged_tree_is_refused() {
    let stored = |level, quarter| {
        let nodes = vec![StoredNode::Leaf(1), StoredNode::Branch(level, [quarter, 0, 0, 0])];
        postcard::from_bytes::<Cells>(&postcard::to_stdvec(&StoredCells::Tree(nodes)).unwrap())
    };
    assert!(stored(4, 1).is_ok());
    for (level, quarter) in [(4, 2), (5, 1), (2, 0), (u32::MAX, 0)] {
        assert!(stored(level, quarter).is_err(), "{level} {quarter}");
    }
}

#[test]
fn rules_have_their_released_strings() {
    for text in ["B3/S23", "B2-a/S12:T40,30", "B2/S34H:P0,31", "B013/S012V", "345/2/4", "12/2-a/256:T9,0"] {
        let (rule, board) = Rule::parse_with_board(text).unwrap();
        assert_eq!(rule.to_string_with_board(board.unwrap_or_default()), text);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn stored_cells_come_back(dying in blocks(256), live in blocks(2)) {
        prop_assert_eq!(restored(&postcard::to_stdvec(&Cells::Tree(Tree::from_blocks(&live)))?), Some(live));
        prop_assert_eq!(restored(&postcard::to_stdvec(&Cells::Blocks(dying.clone()))?), Some(dying));
    }
}
