//! Stamps, random places and changes of board.

use super::*;
use crate::{grid::Point, models::life::PatternEdit, sim::Settled};

#[test]
fn cells_can_be_edited_far_past_64_bits() {
    let (mut life, far) = (on_plane("block", "auto"), Point::new(1 << 100, -(1 << 90)));
    life.watch(None).unwrap();
    PatternEdit::Stamp { at: far, cells: shape("glider") }.apply(&mut life).unwrap();
    advance(&mut life, 4);
    let copied = cells(&life, Some(Rect::new(far + Point::new(1, 1), 9, 9)));
    assert_eq!((copied.to_blocks().unwrap().into_owned(), population(&life)), (shape("glider"), 9));
}

#[test]
fn a_stamp_wraps_on_a_torus_and_stops_at_a_wall() {
    for (edges, expected) in [("torus", "O..O .... O..O"), ("walls", ".... .... ...O")] {
        let mut life = board(edges, ".... .... ....");
        PatternEdit::Stamp { at: Point::new(1, 1), cells: shape("block") }.apply(&mut life).unwrap();
        assert_eq!(blocks(&life), blocks(&board(edges, expected)));
    }
}

fn scatter(life: &mut Simulation, names: &[&str]) -> bool {
    PatternEdit::Scatter { shapes: names.iter().map(|name| shape(name)).collect(), within: Rect::EVERYWHERE }
        .apply(life)
        .is_ok()
}

#[test]
fn random_places_keep_shapes_apart_while_there_is_room() {
    for seed in 0..30 {
        let mut life = start(&[("size", "20x20")], &Cells::default(), seed);
        assert!(scatter(&mut life, &["block"; 8]));
        assert_eq!((population(&life), life.settled()), (32, Some(Settled::Stable)));
    }
}

#[test]
fn random_places_are_uniform() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..900 {
        let mut life = start(&[("size", "3x3")], &Cells::default(), seed);
        assert!(scatter(&mut life, &["block"]));
        *counts.entry(blocks(&life).iter().collect::<Vec<_>>()).or_insert(0) += 1;
    }
    assert!(counts.len() == 9 && counts.values().all(|count| (70..130).contains(count)), "{counts:?}");
}

#[test]
fn the_only_free_place_is_found_and_a_full_board_stays_as_it_was() {
    let mut life = start(&[("size", "90x90"), ("density", "1")], &Cells::default(), 0);
    life.edit(&Edit::Clear(Rect::new(Point::new(7, -20), 2, 2))).unwrap();
    let before = life.state().unwrap();
    assert!(!scatter(&mut life, &["block", "block"]));
    assert_eq!(life.state().unwrap(), before);
    assert!(scatter(&mut life, &["block"]));
    assert_eq!(population(&life), 8100);
}

#[test]
fn a_board_in_the_rule_moves_into_size_and_edges_unless_it_is_a_band() {
    for (typed, expected) in [
        ("b3/s23:P30,20", "30x20 walls B3/S23"),
        ("B3/S23:T0,0", "unbounded torus B3/S23"),
        ("B3/S23:T40,0", "unbounded torus B3/S23:T40,0"),
    ] {
        let settings = Settings::with(&LIFE, [("size", "9x9"), ("rule", typed)]).unwrap();
        assert_eq!(["size", "edges", "rule"].map(|key| settings.get(key).to_string()).join(" "), expected);
    }
}

#[test]
fn a_smaller_board_takes_a_distant_pattern_to_its_middle() {
    let mut life = start(&[], &Cells::Blocks(shape("galaxy").moved(5000, -300)), 0);
    life.edit(&Edit::Set { key: "size".into(), value: "9x9".into() }).unwrap();
    assert_eq!(blocks(&life), shape("galaxy").moved(-4, -4));
}
