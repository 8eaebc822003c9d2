//! Gliders that are lifted out of the tiles.

use proptest::prelude::*;

use super::*;
use crate::{
    grid::Board,
    models::life::fast::{
        Engine, Tiles,
        tests::{
            oracle::Oracle,
            story::{Event, Story, advance, blocks_of, config, setup},
        },
        tiles::world::World,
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
    let World::Sparse(sparse) = &mut tiles.world else { panic!("the plane is never dense") };
    sparse
}

#[test]
fn escaped_gliders_fly_on_without_tiles_in_every_rule_that_has_them() {
    for (distance, rule) in [(5, "Life"), (14, "B36/S23"), (31, "B3678/S0235678")] {
        let (setup, cells) = (setup(rule, Board::PLANE), gliders_leaving_a_block(distance));
        let (mut oracle, mut tiles) =
            (Oracle::new(&setup, &cells), Tiles::new(&setup, &Cells::Blocks(cells)).unwrap());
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
fn a_fleet_lands_before_it_meets_other_cells() {
    let (setup, cells) = (setup("Life", Board::PLANE), gliders_leaving_a_block(5));
    let (mut oracle, mut tiles) =
        (Oracle::new(&setup, &cells), Tiles::new(&setup, &Cells::Blocks(cells)).unwrap());
    advance(&mut tiles, 1200);
    oracle.advance(1200);

    // Painted past the landing that an edit makes, as if it had grown there.
    let (block, world) = (Rect::new(Point::ORIGIN, 2, 2), sparse(&mut tiles));
    let id = world.awake_tile(Place { column: 10, row: 10 }).unwrap();
    world.paint_tile(id, &Patch::covering(block), 1);
    oracle.stamp(Point::new(320, 320), &oracle.copy(block));
    assert_eq!(world.flying(), 4);

    advance(&mut tiles, 200);
    oracle.advance(200);
    assert_eq!(blocks_of(&tiles), oracle.blocks());
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn soups_that_shed_gliders_agree_with_the_oracle(seed: u64, x in -400..400_i128, y in -400..400_i128) {
        let far = Rect::new(Point::new(x, y), 12, 12);
        let events =
            [Event::Advance(1203), Event::Stamp(far, seed), Event::Advance(902), Event::Clear(far.grown(200))];
        let story = Story {
            setup: setup("Life", Board::PLANE),
            start: (Rect::new(Point::ORIGIN, 20, 20), seed),
            events: events.into(),
        };
        story.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }
}
