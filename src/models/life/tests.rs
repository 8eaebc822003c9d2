//! Each rule of Life, and the entities against a plain oracle.

use std::{collections::BTreeSet, sync::LazyLock};

use super::{
    FirstCells, PatternEdit, Patterns,
    pattern::{Blocks, Cells, Pattern, library},
};
use crate::{
    grid::{Point, Rect},
    sim::{Chance, Count, Dice, Edit, Happening, Model, Settings, Settled, Simulation, Stop},
    text,
};

const ENGINES: [&str; 4] = ["entities", "tiles", "hashlife", "auto"];

static LIFE: LazyLock<Model> = LazyLock::new(super::model);

fn start(settings: &[(&str, &str)], cells: &Cells, seed: u64) -> Simulation {
    let settings = Settings::with(&LIFE, settings.iter().copied()).unwrap();
    let first = FirstCells(Pattern { cells: cells.clone(), ..Pattern::default() }.into());
    Simulation::start_with(&settings, seed, &Count::ZERO, |world| world.insert_resource(first)).unwrap()
}

fn cells(life: &Simulation, within: Option<Rect>) -> Cells {
    Patterns::of(life.settings()).unwrap().cells(life, within).unwrap()
}

/// A board of entities, as large as its picture.
fn board(edges: &str, picture: &str) -> Simulation {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let size = format!("{}x{}", rows[0].len(), rows.len());
    let mut life = start(&[("size", &size), ("edges", edges), ("engine", "entities")], &Cells::default(), 0);
    let cells = rows.concat();
    let squares = life.board().points().zip(cells.chars()).filter(|&(_, cell)| cell == 'O');
    life.edit(&Edit::Add { species: 0, squares: squares.map(|(at, _)| at).collect() }).unwrap();
    life
}

fn shape(name: &str) -> Blocks {
    library::find(name).unwrap().pattern.cells.to_blocks().unwrap().normalised()
}

fn on_plane(name: &str, engine: &str) -> Simulation {
    start(&[("engine", engine)], &Cells::Blocks(shape(name)), 0)
}

fn advance(life: &mut Simulation, ticks: u64) {
    life.advance(&ticks.into(), &Stop::default()).unwrap();
}

fn blocks(life: &Simulation) -> Blocks {
    cells(life, None).to_blocks().unwrap().into_owned()
}

fn population(life: &Simulation) -> u64 {
    (&life.census()[0]).try_into().unwrap()
}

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
fn a_watched_world_plays_as_entities_and_leaps_on_an_accelerator() {
    let mut life = on_plane("gosper-gun", "auto");
    life.watch(None).unwrap();
    advance(&mut life, 30);
    assert_eq!(life.accelerator(), None);
    advance(&mut life, 2970);
    assert_ne!(life.accelerator(), None);
    advance(&mut life, 1);
    assert_eq!(life.accelerator(), None);
    advance(&mut life, (1 << 40) - 3001);
    assert_eq!((population(&life), life.accelerator()), (183_251_938_004, Some("hashlife")));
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
fn every_engine_agrees_with_the_entities_through_steps_and_edits() {
    let rules =
        ["B3/S23", "B36/S125", "B2-a/S12", "B2/S34H", "B13/S012V", "345/2/4", "B03/S23", "B0123478/S34678"];
    for (seed, rule) in (0..48).zip(rules.into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let size = if seed % 3 == 0 {
            "unbounded".to_owned()
        } else {
            format!("{}x{}", 1 + dice.below(70), 1 + dice.below(20))
        };
        let edges = ["torus", "walls"][dice.below(2)];
        let has_hashlife = !rule.starts_with("B0") && rule != "345/2/4";
        let engines = ENGINES.into_iter().filter(|&engine| has_hashlife || engine != "hashlife");
        let mut worlds: Vec<_> = engines
            .map(|engine| {
                start(
                    &[("size", &size), ("edges", edges), ("rule", rule), ("engine", engine)],
                    &Cells::default(),
                    seed,
                )
            })
            .collect();
        worlds.last_mut().unwrap().watch(None).unwrap();

        for round in 0..8 {
            let at = Point::new(dice.below(20) as i128 - 15, dice.below(20) as i128 - 15);
            let rect = Rect::new(at, 1 + dice.below(24) as i128, 1 + dice.below(24) as i128);
            let (kind, ticks) = (if round == 0 { 0 } else { dice.below(7) }, dice.below(5) as u64);
            let edit = |life: &mut Simulation| match kind {
                0 | 1 => life.edit(&Edit::Fill { rect, density: Chance::HALF }),
                2 => life.edit(&Edit::Clear(rect)),
                3 => life.edit(&Edit::Keep(rect)),
                4 => PatternEdit::Stamp { at, cells: shape("galaxy") }.apply(life),
                5 => PatternEdit::Scatter {
                    shapes: vec![shape("glider"), shape("toad")],
                    within: rect.grown(9),
                }
                .apply(life),
                _ => life.edit(&Edit::Remove { species: None, squares: rect.points().step_by(3).collect() }),
            };
            let play = |life: &mut Simulation| (edit(life), advance(life, ticks), blocks(life));
            let outcomes: Vec<_> = worlds.iter_mut().map(play).collect();
            assert!(
                outcomes.iter().all(|outcome| *outcome == outcomes[0]),
                "{rule} on {size} {edges}, seed {seed}, round {round}"
            );
        }
    }
}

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
fn births_come_in_breed_and_deaths_in_die() {
    let mut life = board("walls", "... OOO ...");
    let stages = [(); 5].map(|()| {
        life.step_stage().unwrap();
        let marks: Vec<_> =
            life.draw(life.board(), 0, false).marks.iter().map(|mark| mark.happening).collect();
        (population(&life), marks)
    });
    assert_eq!(stages[..3], [(3, vec![]), (3, vec![]), (3, vec![])]);
    assert_eq!(stages[3..], [(5, vec![Happening::Born; 2]), (3, vec![Happening::Died; 2])]);
    assert_eq!(*life.tick(), 1u32.into());
}

#[test]
fn the_inspector_gives_true_ages_and_the_cause_of_death() {
    let mut life = board("walls", "... OOO ...");
    advance(&mut life, 6);
    let facts = |life: &Simulation, x| {
        life.inspect(Point::new(x, 0))[0].facts.iter().map(|fact| text::fact(fact).1).collect::<Vec<_>>()
    };
    assert_eq!([facts(&life, 0), facts(&life, 1)], [["6", "2", "survives"], ["0", "1", "dies"]]);
    life.watch(life.inspect(Point::new(1, 0))[0].serial).unwrap();
    advance(&mut life, 1);
    assert_eq!(life.journal().cause_of_death().unwrap().to_string(), "It died of loneliness.");
}

#[test]
fn the_cause_of_death_follows_the_rule_in_force() {
    // The middle cell has two neighbours.
    for (rule, cause) in [
        ("B3/S45", "loneliness"),
        ("B3/S01", "overcrowding"),
        ("B3/S13", "wrong neighbours"),
        ("B2/S", "No cell"),
    ] {
        let mut life = board("walls", "... OOO ...");
        life.edit(&Edit::Set { key: "rule".into(), value: rule.into() }).unwrap();
        life.watch(life.inspect(Point::ORIGIN)[0].serial).unwrap();
        advance(&mut life, 1);
        assert!(life.journal().cause_of_death().unwrap().to_string().contains(cause), "{rule}");
    }
}

#[test]
fn the_numbered_rules_tell_of_the_rule_in_force() {
    let rules = |rule| text::rules(&Settings::with(&LIFE, [("rule", rule)]).unwrap()).join(" ");
    assert!(rules("B3/S23").contains("exactly three"));
    for (rule, expected) in [
        ("HighLife", "born if it has 3 or 6 live"),
        ("Seeds", "No live cell"),
        ("B2/S34H", "has 6 neighbours"),
        ("tlife", "letters"),
        ("Star Wars", "2 dying states"),
        ("AntiLife", "differ from"),
    ] {
        assert!(rules(rule).contains(expected) && !rules(rule).contains("exactly three"), "{}", rules(rule));
    }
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
fn slow_motion_plays_the_entities_under_any_engine() {
    let mut life = on_plane("glider", "hashlife");
    (0..5).for_each(|_| life.step_stage().unwrap());
    assert_eq!(life.entities(), Some(5));
    advance(&mut life, 3);
    assert_eq!((life.accelerator(), blocks(&life)), (Some("hashlife"), shape("glider").moved(1, 1)));
}

#[test]
fn a_smaller_board_takes_a_distant_pattern_to_its_middle() {
    let mut life = start(&[], &Cells::Blocks(shape("galaxy").moved(5000, -300)), 0);
    life.edit(&Edit::Set { key: "size".into(), value: "9x9".into() }).unwrap();
    assert_eq!(blocks(&life), shape("galaxy").moved(-4, -4));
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
