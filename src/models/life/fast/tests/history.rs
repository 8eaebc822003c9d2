//! Random histories of steps and edits, and the check that engines follow them as the oracle does.

use proptest::{collection::vec, prelude::*, sample::select};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    grid::{Edges, Point, Rect, Surface, View},
    models::life::fast::{Advanced, LifeEngine, Setup},
    models::life::pattern::{Blocks, Cells, Rule, oracle::PlainLife, testing::tables},
    sim::Stop,
};

pub fn setup(rule: &str, board: Surface) -> Setup {
    Setup { rule: rule.parse().unwrap(), board, odd: false, memory: 1 << 30 }
}

pub fn oracle(setup: &Setup, cells: &Blocks) -> PlainLife {
    PlainLife::new(&setup.rule, setup.board, setup.odd, cells)
}

/// Random cells in the part of `rect` that is on the board, some of them in higher states if the rule allows.
pub fn soup(setup: &Setup, rect: Rect, seed: u64) -> Blocks {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (density, last_state) = (random.random_range(0.2..0.6), (setup.rule.states() - 1) as u8);
    let cells = rect.intersection(setup.board.rect()).points().filter_map(|point| {
        let state = if random.random_bool(0.8) { 1 } else { random.random_range(1..=last_state) };
        random.random_bool(density).then_some((point.x as i64, point.y as i64, state))
    });
    cells.collect()
}

/// Advances, and insists on getting all the way.
pub fn advance(engine: &mut dyn LifeEngine, generations: u64) {
    let advanced = engine.advance(&generations.into(), &Stop::default());
    assert_eq!(advanced, Advanced { generations: generations.into(), error: None });
}

pub fn blocks_of(engine: &dyn LifeEngine) -> Blocks {
    engine.cells().to_blocks().unwrap().into_owned()
}

#[derive(Clone, Debug)]
pub enum HistoryStep {
    Advance(u64),
    /// Stamps a soup with this seed.
    Stamp(Rect, u64),
    Clear(Rect),
    Copy(Rect),
    /// Draws at this shrink.
    Draw(Rect, u32),
}

#[derive(Clone, Debug)]
pub struct History {
    pub setup: Setup,
    /// Where the first soup lies, and its seed.
    pub start: (Rect, u64),
    pub events: Vec<HistoryStep>,
}

impl History {
    /// Checks every engine that `build` makes against the oracle, after every event.
    pub fn check(&self, build: impl Fn(&Setup, &Cells) -> Vec<Box<dyn LifeEngine>>) {
        let start = soup(&self.setup, self.start.0, self.start.1);
        let mut oracle = oracle(&self.setup, &start);
        let mut engines = build(&self.setup, &Cells::Blocks(start));
        for event in [&HistoryStep::Advance(0)].into_iter().chain(&self.events) {
            self.play(event, &mut oracle, &mut engines);
            let (cells, bounds) = (oracle.blocks(), oracle.bounds());
            for (index, engine) in engines.iter().enumerate() {
                assert!(blocks_of(&**engine) == cells, "engine {index} has other cells after {event:?}");
                assert_eq!(engine.population(), oracle.population().into());
                let held = oracle.cells.len() as u64;
                assert!(
                    engine.holds_at_most(held)
                        && held.checked_sub(1).is_none_or(|fewer| !engine.holds_at_most(fewer))
                );
                assert_eq!(engine.bounds(), bounds);
            }
        }
    }

    fn play(&self, event: &HistoryStep, oracle: &mut PlainLife, engines: &mut [Box<dyn LifeEngine>]) {
        let engines = engines.iter_mut();
        match *event {
            HistoryStep::Advance(generations) => {
                oracle.advance(generations);
                engines.for_each(|engine| advance(&mut **engine, generations));
            }
            HistoryStep::Stamp(rect, seed) => {
                let cells = self::oracle(&self.setup, &soup(&self.setup, rect, seed)).copy(rect);
                oracle.stamp(rect.corner(), &cells);
                engines.for_each(|engine| engine.stamp(rect.corner(), &cells).unwrap());
            }
            HistoryStep::Clear(rect) => {
                oracle.clear(rect);
                engines.for_each(|engine| engine.clear(rect).unwrap());
            }
            HistoryStep::Copy(rect) => {
                engines.for_each(|engine| assert!(engine.copy(rect).unwrap() == oracle.copy(rect)));
            }
            HistoryStep::Draw(rect, shrink) => {
                engines.for_each(|engine| {
                    check_drawing(&**engine, &self.setup.rule, oracle, View::covering(rect, shrink));
                });
            }
        }
    }
}

/// Unshrunk, a drawing is exact. Shrunk, each texel's share must be found in it or next to it.
fn check_drawing(engine: &dyn LifeEngine, rule: &Rule, oracle: &PlainLife, view: View) {
    let mut raster = vec![0; view.texels()];
    engine.draw(view, &mut raster);
    let side = 1 << view.shrink;
    let texels = Rect::new(Point::ORIGIN, view.width.into(), view.height.into());
    let square =
        |texel: Point| Rect::new(view.corner + Point::new(texel.x * side, texel.y * side), side, side);
    let drawn = |texel: Point| i128::from(raster[view.texel(square(texel).corner()).unwrap()]);
    let count = |rect: Rect| oracle.cells.keys().filter(|&&point| rect.contains(point)).count() as i128;
    let alive = |rect: Rect| {
        oracle.cells.iter().filter(|&(&point, &state)| rect.contains(point) && rule.counts(state)).count()
            as i128
    };
    for texel in texels.points() {
        if view.shrink == 0 {
            assert_eq!(drawn(texel), oracle.cells.get(&square(texel).corner()).copied().unwrap_or(0).into());
        } else if (texel.x + texel.y) % (texels.area() as i128 / 64 + 1) == 0 {
            let around = Rect::at(texel).grown(1);
            assert!((drawn(texel) - 1) * side * side < 255 * count(square(texel).grown(side)));
            if around.intersection(texels) == around {
                assert!(around.points().map(drawn).sum::<i128>() * side * side >= 255 * alive(square(texel)));
            }
        }
    }
}

fn digits(counts: u16) -> String {
    (0..9).filter(|count| counts >> count & 1 == 1).map(|count| count.to_string()).collect()
}

/// Conway's rule, and B/S rules with and without B0.
pub fn counting_rules() -> impl Strategy<Value = Rule> {
    let any = (0..512_u16, 0..512_u16).prop_map(|(b, s)| format!("B{}/S{}", digits(b), digits(s)));
    let calm = select(&["B36/S23", "B3678/S34678", "B3/S012345678", "B0123478/S01234678", "B01245/S0124"]);
    prop_oneof![Just("B3/S23".to_owned()), calm.prop_map(String::from), any]
        .prop_map(|text| text.parse().unwrap())
}

/// Hensel, von Neumann and hexagonal rules.
pub fn shaped_rules() -> impl Strategy<Value = Rule> {
    select(&[
        "B2-a/S12",
        "B3-j6i/S23-c4i",
        "B2ce3aiy/S1e23-q5n",
        "B2/S34H",
        "B13/S012V",
        "B2/S013V",
        "B01/S2V",
    ])
    .prop_map(|text| text.parse().unwrap())
}

/// Generations rules, with few states and with many.
pub fn dying_rules() -> impl Strategy<Value = Rule> {
    (select(&["345/2", "/2", "23/3", "012345678/3", "12/2-a"]), select(&[3, 4, 5, 6, 9, 10, 25, 255, 256]))
        .prop_map(|(rule, states)| format!("{rule}/{states}").parse().unwrap())
}

pub fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof![3 => counting_rules(), 1 => shaped_rules(), 1 => dying_rules()]
}

/// History and Super, on rules of each kind.
pub fn marked_rules() -> impl Strategy<Value = Rule> {
    let plain = prop_oneof![counting_rules(), shaped_rules(), Just("W110".parse().unwrap())];
    (plain, select(&["History", "Super"]))
        .prop_map(|(plain, marks)| format!("{plain}{marks}").parse().unwrap())
}

/// Those that look at the eight neighbours, of every family.
pub fn near_rules() -> impl Strategy<Value = Rule> {
    let files =
        prop_oneof![4 => tables(), 1 => select(&["WireWorld", "Langtons-Ant"]).prop_map(String::from)];
    prop_oneof![rules(), marked_rules(), files.prop_map(|text| text.parse().unwrap())]
}

/// Larger than Life on a board that it can be played on.
pub fn larger_worlds() -> impl Strategy<Value = (Rule, Surface)> {
    let rule = (
        1..5_u32,
        select(&[2, 2, 3, 256]),
        0..2,
        [0..100_u32, 0..100, 0..100, 0..100],
        select(&["M", "N", "C"]),
    );
    let rule = rule.prop_map(|(range, states, itself, shares, outline)| {
        let [s, to_s, b, to_b] = shares.map(|share| share * range * (range + 1) / 100);
        format!("R{range},C{states},M{itself},S{s}..{},B{b}..{},N{outline}", s + to_s, b + to_b)
            .parse::<Rule>()
            .unwrap()
    });
    let is_playable = |(rule, board): &(Rule, Surface)| {
        rule.check_board(*board).is_ok() && (!rule.fills_empty_space() || board.rect().area() < 10_000)
    };
    (rule, boards()).prop_filter("the board must suit the rule", is_playable)
}

/// Shifted tori, Klein bottles, cross-surfaces and spheres.
pub fn twisted_boards() -> impl Strategy<Value = Surface> {
    let side = || prop_oneof![1..4_u32, select(&[64, 127, 128, 129, 130]), 4..60_u32, Just(1_999_999_999)];
    (side(), side(), -9..9, 0..8).prop_map(|(width, height, shift, kind)| {
        let suffix = match kind {
            0 => format!("T{width}{shift:+},{height}"),
            1 => format!("T{width},{height}{shift:+}"),
            2 => format!("K{width}*,{height}"),
            3 => format!("K{width}*+1,{height}"),
            4 => format!("K{width},{height}*"),
            5 => format!("K{width},{height}*+1"),
            6 => format!("C{width},{height}"),
            _ => format!("S{width}"),
        };
        Rule::board_of(&format!(":{suffix}")).unwrap()
    })
}

/// Plain boards, from one square to vast.
pub fn boards() -> impl Strategy<Value = Surface> {
    let side = || {
        let vast = select(&[100_000, 2_000_000_001, u32::MAX]);
        prop::option::weighted(0.8, prop_oneof![1..4_u32, select(&[31, 32, 33, 64, 65]), 4..110_u32, vast])
    };
    (side(), side(), edges()).prop_map(|(width, height, edges)| Surface { width, height, edges })
}

pub fn edges() -> impl Strategy<Value = Edges> {
    select(&[Edges::Torus, Edges::Walls])
}

/// Rectangles about the middle of a board, and on each end of a bounded side.
fn rects(board: Surface) -> impl Strategy<Value = Rect> + Clone {
    let span = |side: Option<u32>| {
        let half = i128::from(side.unwrap_or(0) / 2);
        (select(vec![0, -half, half]), 0..30_i128, 1..30_i128).prop_map(|(at, back, on)| (at - back, at + on))
    };
    (span(board.width), span(board.height)).prop_map(|((left, right), (top, bottom))| Rect {
        left,
        top,
        right,
        bottom,
    })
}

pub fn histories(
    rules: impl Strategy<Value = Rule>,
    boards: impl Strategy<Value = Surface>,
) -> impl Strategy<Value = History> {
    histories_of((rules, boards))
}

pub fn histories_of(worlds: impl Strategy<Value = (Rule, Surface)>) -> impl Strategy<Value = History> {
    (worlds, any::<bool>()).prop_flat_map(|((rule, board), odd)| {
        let (setup, rects) = (Setup { rule, board, odd, memory: 1 << 30 }, rects(board));
        let event = prop_oneof![
            3 => (1..4_u64).prop_map(HistoryStep::Advance),
            3 => (4..24_u64).prop_map(HistoryStep::Advance),
            2 => (rects.clone(), any::<u64>()).prop_map(|(rect, seed)| HistoryStep::Stamp(rect, seed)),
            1 => prop_oneof![8 => rects.clone(), 1 => Just(Rect::EVERYWHERE)].prop_map(HistoryStep::Clear),
            1 => rects.clone().prop_map(HistoryStep::Copy),
            1 => (rects.clone(), 0..8_u32).prop_map(|(rect, shrink)| HistoryStep::Draw(rect.grown(1 << shrink), shrink)),
        ];
        ((rects, any::<u64>()), vec(event, 3..12))
            .prop_map(move |(start, events)| History { setup: setup.clone(), start, events })
    })
}
