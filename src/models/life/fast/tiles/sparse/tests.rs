//! Gliders that are lifted out of the tiles.

use proptest::prelude::*;

use super::Sparse;
use crate::models::life::fast::TickEngine;
use crate::models::life::pattern::testing::seeded;
use crate::{
    grid::{Point, Rect, Surface},
    models::life::fast::{
        LifeEngine, Tiles,
        tests::history::{History, HistoryStep, advance, blocks_of, oracle, setup},
        tiles::{lattice::TilePlace, patch::Patch, storage::TileStorage},
    },
    models::life::pattern::{Blocks, Cells},
};

/// A glider on each heading, `distance` out from a block.
fn gliders_leaving_a_block(distance: i64) -> Blocks {
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    let gliders = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
        .into_iter()
        .flat_map(|(east, south)| glider.map(|(x, y)| (east * (distance + x), south * (distance + y), 1)));
    gliders.chain([(0, 0, 1), (1, 0, 1), (0, 1, 1), (1, 1, 1)]).collect()
}

fn sparse(tiles: &mut Tiles) -> &mut Sparse {
    let TileStorage::Sparse(sparse) = &mut tiles.storage else { panic!("so few cells are never dense") };
    sparse
}

#[test]
fn escaped_gliders_fly_on_without_tiles_in_every_rule_that_has_them() {
    for (distance, rule) in [(5, "Life"), (14, "B36/S23"), (31, "B3678/S0235678")] {
        let (setup, cells) = (setup(rule, Surface::PLANE), gliders_leaving_a_block(distance));
        let (mut oracle, mut tiles) =
            (oracle(&setup, &cells), Tiles::new(&setup, &Cells::Blocks(cells)).unwrap());
        for _ in 0..12 {
            advance(&mut tiles, 101);
            oracle.advance(101);
            assert_eq!(blocks_of(&tiles), oracle.blocks());
            assert_eq!(tiles.fingerprint(), Tiles::new(&setup, &tiles.cells()).unwrap().fingerprint());
        }
        assert_eq!((sparse(&mut tiles).flying(), sparse(&mut tiles).activity()), (4, 0));
    }
}

#[test]
fn lifted_gliders_land_before_they_meet_other_cells() {
    let (setup, cells) = (setup("Life", Surface::PLANE), gliders_leaving_a_block(5));
    let (mut oracle, mut tiles) =
        (oracle(&setup, &cells), Tiles::new(&setup, &Cells::Blocks(cells)).unwrap());
    advance(&mut tiles, 1200);
    oracle.advance(1200);

    // Painted past the landing that an edit makes, as if it had grown there.
    let (block, storage) = (Rect::new(Point::ORIGIN, 2, 2), sparse(&mut tiles));
    let id = storage.awake_tile(TilePlace { column: 10, row: 10 }).unwrap();
    storage.paint_tile(id, &Patch::covering(block), 1);
    oracle.stamp(Point::new(320, 320), &oracle.copy(block));
    assert_eq!(storage.flying(), 4);

    advance(&mut tiles, 200);
    oracle.advance(200);
    assert_eq!(blocks_of(&tiles), oracle.blocks());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn soups_that_shed_gliders_agree_with_the_oracle(seed: u64, x in -400..400_i128, y in -400..400_i128) {
        let far = Rect::new(Point::new(x, y), 12, 12);
        let events =
            [HistoryStep::Advance(1203), HistoryStep::Stamp(far, seed), HistoryStep::Advance(902), HistoryStep::Clear(far.grown(200))];
        let history = History {
            setup: setup("Life", Surface::PLANE),
            start: (Rect::new(Point::ORIGIN, 20, 20), seed),
            events: events.into(),
        };
        history.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }
}
