//! Known answers, hard cases, and soups against a plain run.

use super::{sandbox::Sandbox, *};
use crate::{
    grid::{Edges, Point, Rect, Size, Surface},
    models::life::pattern::{
        self, Blocks, Cells, Rule, library,
        testing::{advanced, cells, flat},
    },
    sim::Stop,
};

fn identified(pattern: &pattern::Pattern, limit: u64) -> Identity {
    let (rule, board) = (pattern.rule.clone().unwrap_or_default(), pattern.board.unwrap_or_default());
    identify(&pattern.cells, &rule, board, limit, &Stop::default()).unwrap()
}

fn of_text(text: &str) -> Identity {
    identified(&pattern::read(text.as_bytes()).unwrap(), 5000)
}

fn of_entry(name: &str, limit: u64) -> Identity {
    identified(&library::find(name).unwrap().pattern, limit)
}

fn on(board: Surface, cells: Blocks) -> Identity {
    identify(&cells.into(), &Rule::default(), board, 5000, &Stop::default()).unwrap()
}

/// Library patterns, each with its corner somewhere.
fn scene(parts: &[(&str, i64, i64)]) -> Blocks {
    let placed =
        |&(name, x, y)| flat(&library::find(name).unwrap().pattern).moved(x, y).iter().collect::<Vec<_>>();
    parts.iter().flat_map(placed).collect()
}

fn census(identity: &Identity) -> String {
    let row =
        |object: &Object| format!("{} {}", object.count(), object.name().unwrap_or(object.apgcode.clone()));
    identity.objects.iter().flatten().map(row).collect::<Vec<_>>().join(", ")
}

#[test]
fn what_repeats_gets_its_period_speed_and_apgcode() {
    for (name, summary) in [
        ("block", "still life: block (xs4_33)"),
        ("toad", "oscillator of period 2: toad (xp2_7e)"),
        ("glider", "spaceship of period 4, moving south-east at c/4: glider (xq4_153)"),
        ("spaceship", "spaceship of period 4, moving east at c/2: lightweight spaceship (xq4_6frc)"),
        ("moon", "spaceship of period 1, moving east at c: xq1_69"),
    ] {
        assert_eq!(of_entry(name, 100).summary(), summary);
    }
    assert_eq!(ShipMotion { east: -2, south: 4, period: 12 }.speed(), "(2,1)c/6");
    assert_eq!(ShipMotion { east: 0, south: -2, period: 7 }.speed(), "2c/7");
}

#[test]
fn every_name_belongs_to_one_canonical_object() {
    let (_, names) =
        include_str!("../../../../assets/text/en/identify.ftl").split_once("object-name =\n").unwrap();
    for (code, name) in
        names.lines().map(|line| line.trim_start_matches([' ', '.']).split_once(" = ").unwrap())
    {
        let identity = of_text(code);
        assert_eq!((identity.apgcode.as_deref(), census(&identity)), (Some(code), format!("1 {name}")));
    }
}

#[test]
fn the_librarys_objects_are_known_by_name() {
    use library::Category::*;
    for entry in
        library::all().iter().filter(|entry| matches!(entry.category, StillLife | Oscillator | Spaceship))
    {
        let identity = of_entry(entry.name, 100);
        assert!(
            identity.name().is_some_and(|name| name.eq_ignore_ascii_case(&entry.title)),
            "{}: {identity:?}",
            entry.name
        );
    }
}

#[test]
fn methuselahs_last_as_long_as_their_lines_say() {
    for entry in library::all().iter().filter(|entry| entry.category == library::Category::Methuselah) {
        let identity = of_entry(entry.name, DEFAULT_LIMIT);
        let (settles_at, about) = (identity.settles_at.unwrap(), entry.about.replace(',', ""));
        assert!(about.contains(&format!(" {settles_at} generations")), "{about} {identity:?}");
        let (rule, stop) = (Rule::default(), Stop::default());
        let left = Sandbox::new(&rule, stop, DEFAULT_LIMIT, 0)
            .after(&flat(&entry.pattern), Surface::PLANE, settles_at)
            .unwrap();
        assert_eq!(identity.behaviour == Behaviour::Dies, left.is_empty());
        assert!(left.is_empty() || about.ends_with(&format!("end as {}.", left.population())), "{about}");
    }
}

#[test]
fn the_r_pentomino_leaves_its_known_objects() {
    let identity = of_entry("r-pentomino", 1103);
    assert_eq!(census(&identity), "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf");
    assert_eq!((identity.behaviour, identity.settles_at), (Behaviour::Settles, Some(1103)));
}

#[test]
fn past_the_limit_the_answer_is_unknown() {
    for (name, limit) in [
        ("r-pentomino", 1102),
        ("diehard", 129),
        ("pentadecathlon", 14),
        ("gosper-gun", 29),
        ("block-layer", 287),
    ] {
        let identity = of_entry(name, limit);
        assert_eq!(
            (identity.behaviour, identity.settles_at, identity.objects),
            (Behaviour::Unknown, None, None),
            "{name}"
        );
    }
}

#[test]
fn pseudo_objects_are_split_and_true_ones_are_not() {
    for (text, objects) in [
        ("2ob2o$2ob2o!", "2 block"),
        ("3o$bo!", "4 blinker"),
        ("2o$2o2$4o$o2bo!", "1 block on table"),
        ("2ob2o$2ob2o2$2ob2o$2ob2o!", "4 block"),
        ("2o$2o2$2o$2o2$4o$o2bo!", "1 block on table, 1 block"),
        ("2o$o2bo$2b2o!", "1 aircraft carrier"),
    ] {
        assert_eq!(census(&of_text(text)), objects, "{text}");
    }
    assert_eq!(of_text("2ob2o$2ob2o!").apgcode.unwrap(), "xs8_rr");
}

#[test]
fn a_glider_settles_nothing_until_it_has_missed_or_hit() {
    let misses = on(Surface::PLANE, scene(&[("glider", 0, 0), ("block", 900, 800)]));
    assert_eq!(
        (misses.behaviour, misses.settles_at, census(&misses).as_str()),
        (Behaviour::Settles, Some(0), "1 glider, 1 block")
    );
    let eaten = on(Surface::PLANE, scene(&[("glider", 0, 0), ("eater", 900, 900)]));
    assert_eq!(census(&eaten), "1 eater");
    assert!(eaten.settles_at > Some(3500));
    assert_eq!(
        on(Surface::PLANE, scene(&[("glider", 0, 0), ("eater", 9000, 9000)])).behaviour,
        Behaviour::Unknown
    );
}

#[test]
fn unlike_objects_repeat_together_or_fly_apart() {
    let both = on(Surface::PLANE, scene(&[("pulsar", 0, 0), ("figure-eight", 30, 0)]));
    assert_eq!(
        (both.behaviour, both.period, census(&both).as_str()),
        (Behaviour::Oscillator, Some(24), "1 pulsar, 1 figure eight")
    );
    let apart =
        on(Surface::PLANE, scene(&[("loafer", 0, 0), ("copperhead", 30, 0), ("queen-bee-shuttle", 30, 30)]));
    assert_eq!(census(&apart), "1 queen bee shuttle, 1 copperhead, 1 loafer");
    assert_eq!(
        on(Surface::PLANE, scene(&[("block", 0, 0), ("block", 1 << 50, 0)])).apgcode.unwrap(),
        "ov_s8"
    );
}

#[test]
fn a_far_pattern_is_identified_where_it_lies() {
    let identity = of_text("#CXRLE Pos=100000000000000000000000,0\n3o!");
    assert_eq!(identity.objects.unwrap()[0].places, [Rect::new(Point::new(10_i128.pow(23), 0), 3, 1)]);
}

#[test]
fn a_bounded_board_has_its_own_answers() {
    let board = |width, height, edges| Surface::bounded(Size::new(width, height), edges);
    assert_eq!(
        on(board(1000, 999, Edges::Torus), scene(&[("glider", 0, 0)])).name().as_deref(),
        Some("glider")
    );
    assert_eq!(census(&on(board(20, 20, Edges::Walls), scene(&[("glider", 0, 0)]))), "1 block");
    let circling = on(board(40, 40, Edges::Torus), scene(&[("glider", 0, 0), ("block", 15, -5)]));
    assert_eq!((circling.period, census(&circling).as_str()), (Some(160), "1 glider, 1 block"));
    let across = Blocks::from_iter([(4, 0, 1), (-5, 0, 1), (-4, 0, 1)]);
    assert_eq!(on(board(10, 10, Edges::Torus), across).name().as_deref(), Some("blinker"));
    let stripe = of_text("x = 4, y = 1, rule = Life:T4,2\n4o!");
    assert_eq!((stripe.behaviour, stripe.apgcode, stripe.objects), (Behaviour::StillLife, None, None));
}

#[test]
fn other_rules_get_an_answer_or_a_refusal() {
    assert_eq!(of_entry("bomber", 1000).objects.unwrap()[0].apgcode[..5], *"xq48_");
    let wave = of_entry("brain-wave", 100);
    assert_eq!((wave.behaviour, wave.period, wave.apgcode), (Behaviour::Spaceship, Some(1), None));
    assert_eq!(of_text("x = 3, y = 3, rule = AntiLife\nbo$2bo$3o!").name().as_deref(), Some("glider"));
    let hexagonal = |runs| of_text(&format!("x = 2, y = 2, rule = B/S1H\n{runs}")).apgcode;
    assert_eq!((hexagonal("2o!"), hexagonal("o$bo!")), (Some("xs2_3".into()), Some("xs2_3".into())));
    let flashing =
        identify(&Cells::default(), &"B03/S23".parse().unwrap(), Surface::PLANE, 9, &Stop::default());
    assert!(matches!(flashing, Err(IdentifyError::Flashing { .. })));
}

#[test]
fn nothing_is_still_on_a_flashing_background() {
    for board in ["", ":T12,12"] {
        let block = of_text(&format!("x = 2, y = 2, rule = B01245/S0125{board}\n2o$2o!"));
        assert_eq!((block.behaviour, block.period), (Behaviour::Oscillator, Some(2)));
        assert_eq!(census(&block), "1 xp2_33");
    }
}

#[test]
fn an_identification_goes_in_steps_and_reports_its_progress() {
    let diehard = &library::find("diehard").unwrap().pattern.cells;
    let mut search =
        Identification::new(diehard, &Rule::default(), Surface::PLANE, 200, Stop::default()).unwrap();
    let mut progress = vec![search.progress()];
    while search.step().unwrap().is_none() {
        progress.push(search.progress());
    }
    assert!(progress.len() > 130 / 4 && progress.is_sorted_by(|a, b| a < b) && search.progress() <= 1.0);
}

#[test]
fn a_stop_ends_the_search() {
    let stop = Stop::default();
    stop.request();
    assert_eq!(
        identify(&cells("3o!").into(), &Rule::default(), Surface::PLANE, 9, &stop),
        Err(IdentifyError::Stopped)
    );
}

#[test]
fn soups_settle_into_their_objects_and_no_sooner() {
    let (rule, mut checked) = (Rule::default(), 0);
    for seed in 1..=24_u64 {
        let bits =
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let soup: Blocks = (0..64).map(|bit| (bit % 8, bit / 8, (bits >> bit & 1) as u8)).collect();
        let identity = on(Surface::PLANE, soup.clone());
        let Some(settles_at @ 1..1500) = identity.settles_at else { continue };
        let before = advanced(&soup, &rule, settles_at - 1);
        let settled = advanced(&before, &rule, 1);
        // Each object, run by itself from where the census puts it, must make up the world for good.
        let alone = |generations| -> Blocks {
            let places = identity.objects.iter().flatten().flat_map(|object| &object.places);
            places
                .flat_map(|&place| {
                    advanced(&settled.cropped(place), &rule, generations).iter().collect::<Vec<_>>()
                })
                .collect()
        };
        assert_eq!(alone(301), advanced(&settled, &rule, 301), "seed {seed}");
        // Sixty generations bring round every common object, and move a glider without changing its count.
        let resting = |cells: &Blocks| (cells.population(), cells.cropped(before.bounds().unwrap()));
        assert_ne!(resting(&before), resting(&advanced(&before, &rule, 60)), "seed {seed}");
        checked += 1;
    }
    assert!(checked >= 16, "{checked}");
}

#[test]
fn what_grows_has_the_period_and_the_output_of_its_engine() {
    use Behaviour::*;
    for (name, behaviour, period, shift, emits) in [
        ("gosper-gun", Gun, 30, None, ("xq4_153", 1)),
        ("new-gun", Gun, 46, None, ("xq4_153", 1)),
        ("simkin-gun", Gun, 120, None, ("xq4_153", 1)),
        ("blinker-puffer", Puffer, 8, Some(4), ("xp2_7", 1)),
        ("block-layer", Puffer, 288, Some(24), ("xs4_33", 8)),
        ("space-rake", Rake, 20, Some(10), ("xq4_153", 1)),
    ] {
        let identity = of_entry(name, DEFAULT_LIMIT);
        let distance = identity.motion.map(|motion| motion.east.abs().max(motion.south.abs()));
        assert_eq!(
            (identity.behaviour, identity.period, distance),
            (behaviour, Some(period), shift),
            "{name}"
        );
        assert_eq!(identity.emits, [(emits.0.to_owned(), emits.1)].into(), "{name}");
    }
}

#[test]
fn a_gun_whose_gliders_are_eaten_far_away_is_no_gun() {
    let with_eater = |x| on(Surface::PLANE, scene(&[("gosper-gun", 0, 0), ("eater", x, 200)]));
    assert_eq!((with_eater(214).behaviour, with_eater(214).period), (Behaviour::Settles, None));
    assert_eq!(with_eater(300).behaviour, Behaviour::Gun);
}

#[test]
fn what_repeats_is_measured_over_a_period() {
    let measured = |name| {
        let measures = of_entry(name, 100).measures.unwrap();
        (
            format!("{:.1}", measures.heat),
            measures.least_population,
            measures.most_population,
            measures.bounding_box,
        )
    };
    assert_eq!(measured("block"), ("0.0".into(), 4, 4, [2, 2]));
    assert_eq!(measured("glider"), ("4.0".into(), 5, 5, [3, 3]));
    assert_eq!(measured("pulsar"), ("42.7".into(), 48, 72, [15, 15]));
    let marked = of_text("x = 3, y = 1, rule = LifeHistory\nACA$2B!").measures.unwrap();
    assert_eq!(marked.period_map.unwrap(), [[0, 2, 0], [2, 1, 2], [0, 2, 0]]);
    let both = on(Surface::PLANE, scene(&[("blinker", 0, 0), ("pulsar", 9, 0)])).measures.unwrap();
    assert_eq!(both.period_map.unwrap().into_iter().flatten().max(), Some(3));
}

#[test]
fn a_sample_of_the_common_names_belong_to_canonical_codes() {
    assert!(names::NAMES.len() > 500);
    for (&code, &name) in names::NAMES.iter().filter(|(code, _)| code.len() < 14) {
        let identity = of_text(code);
        assert_eq!((identity.apgcode.as_deref(), identity.name().as_deref()), (Some(code), Some(name)));
    }
}
