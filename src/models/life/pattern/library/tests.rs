//! Each pattern does what its line says.

use super::*;
use crate::{
    grid::Surface,
    models::life::pattern::{
        Blocks,
        oracle::PlainLife,
        testing::{advanced, cells, flat},
    },
};

/// What a pattern's line claims.
#[derive(Clone, Copy, Debug)]
enum Claim {
    /// Is first itself again after a period, so far east and south.
    Repeats(u64, i64, i64),
    /// Gains so many cells each period, while its front moves so far east.
    Grows {
        period: u64,
        cells: u64,
        east: i128,
    },
    TestedSeparately,
}

use Claim::*;

const STILL: Claim = Repeats(1, 0, 0);

const CLAIMS: &[(&str, Claim)] = &[
    ("block", STILL),
    ("tub", STILL),
    ("boat", STILL),
    ("ship", STILL),
    ("beehive", STILL),
    ("loaf", STILL),
    ("eater", STILL),
    ("pond", STILL),
    ("blinker", Repeats(2, 0, 0)),
    ("toad", Repeats(2, 0, 0)),
    ("beacon", Repeats(2, 0, 0)),
    ("clock", Repeats(2, 0, 0)),
    ("pulsar", Repeats(3, 0, 0)),
    ("octagon", Repeats(5, 0, 0)),
    ("figure-eight", Repeats(8, 0, 0)),
    ("galaxy", Repeats(8, 0, 0)),
    ("tumbler", Repeats(14, 0, 0)),
    ("pentadecathlon", Repeats(15, 0, 0)),
    ("queen-bee-shuttle", Repeats(30, 0, 0)),
    ("glider", Repeats(4, 1, 1)),
    ("spaceship", Repeats(4, 2, 0)),
    ("middleweight-spaceship", Repeats(4, 2, 0)),
    ("heavyweight-spaceship", Repeats(4, 2, 0)),
    ("loafer", Repeats(7, -1, 0)),
    ("copperhead", Repeats(10, 0, -1)),
    ("weekender", Repeats(7, 0, -2)),
    ("moon", Repeats(1, 1, 0)),
    ("brain-wave", Repeats(1, 1, 0)),
    ("gosper-gun", Grows { period: 30, cells: 5, east: 0 }),
    ("simkin-gun", Grows { period: 120, cells: 5, east: 0 }),
    ("new-gun", Grows { period: 46, cells: 5, east: 0 }),
    ("blinker-puffer", Grows { period: 8, cells: 3, east: -4 }),
    ("space-rake", Grows { period: 20, cells: 5, east: 10 }),
    ("block-layer", Grows { period: 288, cells: 32, east: 0 }),
    ("puffer-train", TestedSeparately),
    ("replicator", TestedSeparately),
    ("bomber", TestedSeparately),
    ("fredkin-copier", TestedSeparately),
    ("doughnut", STILL),
    ("bug", Repeats(12, 8, 0)),
    ("star-fighter", Repeats(2, 2, 0)),
    ("hex-ring", Repeats(3, 0, 0)),
    ("hex-dancer", Repeats(48, 0, 0)),
    ("wire-clock", TestedSeparately),
    ("wire-diodes", TestedSeparately),
    ("ant", TestedSeparately),
    ("glider-trail", TestedSeparately),
    ("marked-gliders", TestedSeparately),
    ("sierpinski", TestedSeparately),
    ("rule-30", TestedSeparately),
    ("traffic-jam", TestedSeparately),
    ("klein-glider", TestedSeparately),
    ("shifted-spaceship", TestedSeparately),
];

fn at(name: &str, generation: u64) -> Blocks {
    let pattern = &find(name).unwrap().pattern;
    let (rule, board) = (pattern.rule.as_ref().unwrap(), pattern.board.unwrap_or(Surface::PLANE));
    let mut life = PlainLife::new(rule, board, false, &flat(pattern));
    life.advance(generation);
    life.blocks()
}

/// The squares whose state is such.
fn squares(cells: &Blocks, is_meant: impl Fn(u8) -> bool) -> Vec<(i64, i64)> {
    cells.iter().filter(|cell| is_meant(cell.2)).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn every_file_is_complete_and_has_its_claim_tested() {
    assert_eq!(all().len(), FILES.dirs().flat_map(Dir::files).count());
    for LibraryEntry { name, category, about, pattern, .. } in all() {
        assert!(pattern.name.is_some() && !about.is_empty() && pattern.warnings.is_empty(), "{name}");
        assert_eq!(flat(pattern), flat(pattern).normalised(), "{name}");
        assert_eq!(pattern.rule_string() != "B3/S23", *category == Category::OtherRule, "{name}");
        // The lifespans in the methuselahs' lines are checked by the tests of `life::identify`.
        assert!(*category == Category::Methuselah || CLAIMS.iter().any(|claim| claim.0 == *name), "{name}");
    }
}

#[test]
fn periods_and_speeds_are_as_claimed() {
    for &(name, claim) in CLAIMS {
        let states = |period: u64| {
            assert!(period == 1 || find(name).unwrap().about.contains(&period.to_string()), "{name}");
        };
        match claim {
            Repeats(period, east, south) => {
                states(period);
                assert_eq!(at(name, period), at(name, 0).moved(east, south), "{name}");
                assert!((1..period).all(|sooner| at(name, sooner).normalised() != at(name, 0)), "{name}");
            }
            Grows { period, cells, east } => {
                states(period);
                let [early, late] = [3, 6].map(|periods| at(name, periods * period));
                assert_eq!(late.population(), early.population() + 3 * cells, "{name}");
                let front =
                    |cells: &Blocks| cells.bounds().map(|all| if east > 0 { all.right } else { all.left });
                assert!(east == 0 || front(&late) == front(&early).map(|front| front + 3 * east), "{name}");
            }
            TestedSeparately => {}
        }
    }
}

#[test]
fn the_puffer_train_keeps_its_speed_while_its_trail_widens() {
    let [early, late] = [140, 560].map(|generation| at("puffer-train", generation).bounds().unwrap());
    assert_eq!(late.right - early.right, 210);
    assert!(late.height() > early.height());
}

#[test]
fn the_replicator_and_the_copier_copy_themselves() {
    let copies = |name, places: &[(i64, i64)]| -> Blocks {
        places.iter().flat_map(|&(x, y)| at(name, 0).moved(x, y).iter().collect::<Vec<_>>()).collect()
    };
    assert_eq!(at("replicator", 12), copies("replicator", &[(-2, -2), (2, 2)]));
    let around = crate::grid::NEIGHBOURS.map(|(x, y)| (8 * x, 8 * y));
    assert_eq!(at("fredkin-copier", 8), copies("fredkin-copier", &around));
}

#[test]
fn the_bomber_becomes_a_spaceship() {
    assert_eq!(at("bomber", 96), at("bomber", 48).moved(-8, -8));
}

#[test]
fn the_clock_ticks_and_one_diode_passes_its_electron() {
    assert_eq!(at("wire-clock", 32), at("wire-clock", 24));
    assert_eq!(squares(&at("wire-clock", 27), |state| state == 1).iter().filter(|at| at.0 > 4).count(), 3);
    assert_eq!(squares(&at("wire-diodes", 15), |state| state == 1), [(16, 1)]);
}

#[test]
fn the_ant_ends_up_building_a_road() {
    let (rule, mut world) = ("Langtons-Ant".parse().unwrap(), at("ant", 10_100));
    for _ in 0..3 {
        let later = advanced(&world, &rule, 104);
        assert_eq!(later.population(), world.population() + 12);
        world = later;
    }
}

#[test]
fn marks_stay_behind_a_glider_or_travel_with_it() {
    let trail = at("glider-trail", 80);
    assert_eq!(squares(&trail, |state| state == 6).len(), 8);
    assert!(squares(&trail, |state| state == 2).len() > 50);
    assert!(squares(&trail, |state| state % 2 == 1).iter().all(|&(_, y)| y < 17));
    for state in [9, 11, 13] {
        let [first, later] = [0, 40].map(|tick| squares(&at("marked-gliders", tick), |one| one == state));
        assert_eq!(later, first.iter().map(|(x, y)| (x + 10, y + 10)).collect::<Vec<_>>());
    }
}

#[test]
fn rules_of_one_dimension_give_their_rows() {
    assert_eq!(at("sierpinski", 31).population(), 3_u64.pow(5));
    assert_eq!(at("rule-30", 4).normalised(), cells("4bo$3b3o$2b2o2bo$b2ob4o$2o2bo3bo!"));
    assert_eq!(at("traffic-jam", 3), cells("9obobobo!"));
}

#[test]
fn travellers_come_home_across_joined_edges() {
    for (name, period) in [("klein-glider", 160), ("shifted-spaceship", 192)] {
        assert!(find(name).unwrap().about.contains(&period.to_string()), "{name}");
        assert_eq!(at(name, period), at(name, 0), "{name}");
        assert_ne!(at(name, period / 2), at(name, 0), "{name}");
    }
}

#[test]
fn the_eater_eats_a_glider() {
    let glider = at("glider", 0).moved(-7, -7);
    let both = glider.iter().chain(at("eater", 0).iter()).collect();
    assert_eq!(advanced(&both, &Default::default(), 40), at("eater", 0));
}

#[test]
fn the_shapes_have_their_classic_cells() {
    let runs = [
        "2o$2o!",
        "2o$obo$bo!",
        "3o!",
        "b3o$3o!",
        "bo$2bo$3o!",
        "o2bo$4bo$o3bo$b4o!",
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
        "6bo$2o$bo3b3o!",
        "bo$3bo$2o2b3o!",
        "b2o$2o$bo!",
    ];
    for (name, runs) in SHAPES.into_iter().zip(runs) {
        assert_eq!(at(name, 0), cells(runs), "{name}");
    }
    assert!(find("Glider").is_some() && find("glider.rle").is_none());
}
