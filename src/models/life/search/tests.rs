//! Soups against Identify, which takes no short cuts, and against the known census.

use std::collections::BTreeMap;

use super::{settle::Worker, *};
use crate::{
    grid::Surface,
    models::life::{
        identify::{DEFAULT_LIMIT, identify, sandbox::Sandbox},
        pattern::{self, Blocks},
    },
    sim::Stop,
};

fn soups(rule: &str, symmetry: &str) -> Soups {
    Soups::new(&rule.parse().unwrap(), symmetry.parse().unwrap(), 7).unwrap()
}

fn census(soups: Soups, total: u64, first: u64, stride: u64) -> SoupCensus {
    let mut search = SoupSearch::new(soups, total, first, stride);
    search.work(|| true);
    search.census()
}

#[test]
fn each_soup_leaves_what_identify_finds() {
    for (rule, symmetry, count) in [
        ("B3/S23", "C1", 60),
        ("B3/S23", "D4_+1", 20),
        ("B3678/S34678", "C1", 20),
        ("B2-a/S12", "C2_4", 10),
        ("B2/S34H", "C1", 10),
    ] {
        let (soups, mut worker) = (soups(rule, symmetry), Worker::default());
        for number in 0..count {
            worker.census = SoupCensus::default();
            worker.count(&soups, number);
            let found = worker
                .census
                .objects()
                .into_iter()
                .map(|(code, tally)| (code.to_owned(), tally.count as usize));
            let identity = identify(
                &soups.cells(number).into(),
                &soups.rule,
                Surface::PLANE,
                DEFAULT_LIMIT,
                &Stop::default(),
            );
            let expected = identity
                .unwrap()
                .objects
                .into_iter()
                .flatten()
                .map(|object| (object.apgcode, object.places.len()));
            assert_eq!(found.collect::<BTreeMap<_, _>>(), expected.collect(), "{}", soups.soup(number));
        }
    }
}

#[test]
fn the_commonest_objects_come_as_often_as_in_apgsearch() {
    let census = census(soups("B3/S23", "C1"), 1000, 0, 1);
    let in_1000_soups = [
        ("xs4_33", 6760),
        ("xp2_7", 6280),
        ("xs6_696", 3580),
        ("xq4_153", 1920),
        ("xs7_2596", 1060),
        ("xs5_253", 980),
    ];
    let objects: BTreeMap<_, _> = census.objects().into_iter().collect();
    for (code, expected) in in_1000_soups {
        assert!(objects[code].count.abs_diff(expected) < expected / 7, "{code}: {:?}", objects[code]);
    }
}

#[test]
fn shards_add_up_to_the_whole() {
    let (whole, mut sum) = (census(soups("B3/S23", "C1"), 40, 0, 1), SoupCensus::default());
    (0..3).for_each(|first| sum.absorb(&census(soups("B3/S23", "C1"), 40, first, 3)));
    assert_eq!(
        (sum.soups, sum.objects(), sum.longest_lived[0]),
        (40, whole.objects(), whole.longest_lived[0])
    );
}

#[test]
fn a_soup_has_its_symmetry_is_half_alive_and_opens_by_its_name() {
    for symmetry in Symmetry::all() {
        let soups = soups("B36/S23", symmetry.name());
        let cells = soups.cells(3);
        let images = cells.iter().flat_map(|(x, y, _)| symmetry.images((x, y)));
        assert_eq!(images.map(|(x, y)| (x, y, 1)).collect::<Blocks>(), cells);
        assert_eq!(symmetry.order().to_string(), symmetry.name()[1..2]);
        assert!((96..160).contains(&cells.iter().filter(|&(x, y, _)| x >= 0 && y >= 0).count()));
        let pattern = Soup::named(&soups.soup(3).to_string()).unwrap().unwrap().pattern();
        assert_eq!(
            (pattern.rule.as_ref(), &*pattern.cells.to_blocks().unwrap()),
            (Some(&soups.rule), &cells)
        );
    }
    assert_eq!(soups("LifeHistory", "c1").soup(3).to_string(), "soup:7:3");
    assert!(Soup::named("soup").is_none() && Soup::named("soup:7").unwrap().is_err());
}

#[test]
fn an_explosive_rule_is_given_up_on() {
    let verdict = |rule| {
        let mut search = SoupSearch::new(soups(rule, "C1"), 100, 0, 1);
        std::iter::repeat_with(|| search.try_rule()).find(|verdict| *verdict != Ok(false)).unwrap()
    };
    assert_eq!(verdict("B3/S23"), Ok(true));
    assert!(matches!(verdict("B2/S"), Err(SearchError::Explosive { unsettled: 8, .. })));
}

#[test]
fn under_any_two_state_rule_an_object_repeats_as_its_code_says() {
    let table = "Mine\n@RULE Mine\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n0,1,1,0,1,1\n";
    for rule in ["B0134/S023", "B01237/S0124", "R2,C0,M1,S6..11,B9..10,NM", table] {
        let soups = soups(rule, "C1");
        let census = census(soups.clone(), 3, 0, 1);
        assert!(census.object_count() > 0, "{rule}");
        let sandbox = Sandbox::new(&soups.rule, Stop::default(), DEFAULT_LIMIT, 0);
        for (code, _) in census.objects() {
            let cells = pattern::read(code.as_bytes()).unwrap().cells.to_blocks().unwrap().into_owned();
            let (period, _) = sandbox.recurrence(&cells, 500).unwrap().expect(code);
            assert!(
                period == 1 && code.starts_with("xs") || code[2..].starts_with(&format!("{period}_")),
                "{rule}: {code}"
            );
        }
    }
}
