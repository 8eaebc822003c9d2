//! Each rule of Life, and the entities against a plain oracle.

use std::collections::BTreeSet;

use super::*;
use crate::{
    grid::Point,
    sim::{Chance, Dice, Settled},
};

#[track_caller]
fn becomes(edges: &str, before: &str, after: &str) {
    let mut life = board(edges, before);
    advance(&mut life, 1);
    assert_eq!(blocks(&life), blocks(&board(edges, after)));
}

#[test]
fn rule_1_all_cells_change_at_once() {
    becomes("walls", "... OOO ...", ".O. .O. .O.");
}

#[test]
fn rule_2_three_neighbours_give_birth_and_two_or_three_keep_alive() {
    for ring in 0..=u8::MAX {
        for centre in ['.', 'O'] {
            let cell = |bit: u8| if ring >> bit & 1 == 1 { 'O' } else { '.' };
            let [a, b, c, d, e, f, g, h] = [0, 1, 2, 3, 4, 5, 6, 7].map(cell);
            let mut life = board("walls", &format!("{a}{b}{c} {d}{centre}{e} {f}{g}{h}"));
            advance(&mut life, 1);
            let lives = ring.count_ones() == 3 || ring.count_ones() == 2 && centre == 'O';
            assert_eq!(blocks(&life).get(0, 0) == 1, lives, "{centre} in {ring:08b}");
        }
    }
}

#[test]
fn rule_3_a_torus_wraps_and_walls_do_not() {
    becomes("torus", ".OOO. ..... ..... .....", "..O.. ..O.. ..... ..O..");
    becomes("walls", ".OOO. ..... ..... .....", "..O.. ..O.. ..... .....");
}

#[test]
fn rule_3_each_direction_counts_on_a_narrow_torus() {
    // The cell is its own west and east neighbour, and three times a neighbour of each square beside it.
    becomes("torus", ". . O . .", ". O O O .");
}

#[test]
fn rule_4_a_random_fill_has_the_density_asked_for() {
    for (density, expected) in
        [(Chance::HALF, 4850..5150), (Chance::new(0.1), 900..1100), (Chance::new(1.0), 10_000..10_001)]
    {
        let mut life = start(&[("size", "100x100")], &Cells::default(), 3);
        life.edit(&Edit::Fill { rect: Rect::EVERYWHERE, density }).unwrap();
        assert!(expected.contains(&population(&life)), "{}", population(&life));
    }
}

#[test]
fn rule_5_dead_stable_and_oscillating_are_told_without_changing_the_world() {
    for engine in ENGINES {
        for (name, expected) in [
            ("block", Some(Settled::Stable)),
            ("toad", Some(Settled::Oscillating { period: 2 })),
            ("galaxy", Some(Settled::Oscillating { period: 8 })),
            ("glider", None),
            ("diehard", None),
        ] {
            let mut life = on_plane(name, engine);
            assert_eq!(life.settled(), expected, "{name} on {engine}");
            assert_eq!(blocks(&life), shape(name));
        }
    }
    assert_eq!(board("torus", ".. ..").settled(), Some(Settled::Dead));
}

#[test]
fn rule_5_a_period_of_64_is_found() {
    let mut life = start(&[("size", "16x16")], &Cells::Blocks(shape("glider")), 0);
    assert_eq!(life.settled(), Some(Settled::Oscillating { period: 64 }));
}

#[test]
fn diehard_is_first_settled_when_it_dies_at_130() {
    let mut life = on_plane("diehard", "entities");
    while life.settled().is_none() {
        advance(&mut life, 1);
    }
    assert_eq!((life.tick().clone(), life.settled()), (130u32.into(), Some(Settled::Dead)));
}

#[test]
fn the_shapes_reach_their_published_populations() {
    for engine in ENGINES {
        for (name, tick, expected) in [
            ("gosper-gun", 30, 41),
            ("gosper-gun", 300, 86),
            ("gosper-gun", 3000, 536),
            ("r-pentomino", 1103, 116),
            ("acorn", 5206, 633),
        ] {
            let mut life = on_plane(name, engine);
            advance(&mut life, tick);
            assert_eq!(population(&life), expected, "{name} at {tick} on {engine}");
        }
    }
}

#[test]
fn the_ships_travel_as_they_should() {
    for (name, (east, south)) in [("glider", (1, 1)), ("spaceship", (2, 0))] {
        let mut life = on_plane(name, "entities");
        advance(&mut life, 4);
        assert_eq!(blocks(&life), shape(name).moved(east, south), "{name}");
    }
}

/// Conway's rule, read off the page.
fn oracle(cells: &BTreeSet<(i64, i64)>, board: Rect, wraps: bool) -> BTreeSet<(i64, i64)> {
    let is_alive = |at: Point| {
        let wrapped = Point::new(
            (at.x - board.left).rem_euclid(board.width()),
            (at.y - board.top).rem_euclid(board.height()),
        );
        let at = if wraps { wrapped + board.corner() } else { at };
        cells.contains(&(at.x as i64, at.y as i64))
    };
    let lives = |&at: &Point| {
        let neighbours =
            Rect::at(at).grown(1).points().filter(|&other| other != at && is_alive(other)).count();
        neighbours == 3 || neighbours == 2 && is_alive(at)
    };
    board.points().filter(lives).map(|at| (at.x as i64, at.y as i64)).collect()
}

#[test]
fn the_entities_match_a_naive_oracle() {
    let mut dice = Dice::new(1);
    let set = |life: &Simulation| blocks(life).iter().map(|(x, y, _)| (x, y)).collect::<BTreeSet<_>>();
    for seed in 0..120 {
        let (size, wraps) = (format!("{}x{}", 1 + dice.below(14), 1 + dice.below(14)), seed % 2 == 0);
        let edges = if wraps { "torus" } else { "walls" };
        let mut life = start(
            &[("size", &size), ("edges", edges), ("density", "0.4"), ("engine", "entities")],
            &Cells::default(),
            seed,
        );
        for _ in 0..8 {
            let expected = oracle(&set(&life), life.board(), wraps);
            advance(&mut life, 1);
            assert_eq!(set(&life), expected, "{size} {edges}, seed {seed}");
        }
    }
}

#[test]
fn a_seed_keeps_giving_the_same_soup() {
    for engine in ENGINES {
        let mut life =
            start(&[("size", "70x50"), ("density", "0.5"), ("engine", engine)], &Cells::default(), 1);
        advance(&mut life, 100);
        let cells: Vec<u8> = blocks(&life).iter().flat_map(|(x, y, _)| [x as u8, y as u8]).collect();
        assert_eq!(crc32fast::hash(&cells), 3_857_637_594, "{engine}");
    }
}
