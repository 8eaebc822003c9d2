//! A save goes on as its run would have, and a damaged one is refused.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    body,
    file::{MAGIC, seal},
    numbers::Numbers,
};
use crate::{
    grid::{Point, Rect},
    lab::{AnyEdit, Pace, Run, Saved, models, open_name},
    models::life::{PatternEdit, Patterns, pattern::Blocks},
    sim::{Count, Edit, Stop},
};

fn advance(run: &mut Run, ticks: u32) {
    run.advance(&ticks.into(), Pace::EachTick, &Stop::default()).unwrap();
}

/// A small world of one of the models, with edits of most kinds behind it.
fn edited_run(model: usize, seed: u64, ticks: u32) -> Run {
    let mut scenario = open_name(models()[model % models().len()].name).unwrap().unwrap();
    scenario.set("size", "24x20").unwrap();
    let mut run = Run::start(scenario, seed).unwrap();
    let blinker: Blocks = [(0, 0, 1), (1, 0, 1), (2, 0, 1)].into_iter().collect();
    let mut edits: Vec<AnyEdit> = vec![
        Edit::Clear(Rect::new(Point::ORIGIN, 8, 8)).into(),
        Edit::Add { species: 0, squares: vec![Point::new(1, 1), Point::new(2, 1)] }.into(),
    ];
    if Patterns::of(run.simulation().settings()).is_some() {
        edits.push(PatternEdit::Stamp { at: Point::new(-9, -9), cells: blinker.clone() }.into());
        edits.push(PatternEdit::Scatter { shapes: vec![blinker], within: run.simulation().board() }.into());
        edits.push(Edit::Set { key: "rule".into(), value: "HighLife".into() }.into());
    }
    for edit in edits {
        advance(&mut run, ticks);
        run.edit(edit, false).unwrap();
    }
    run
}

fn refusal(bytes: &[u8]) -> String {
    Saved::from_bytes(bytes).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_resumed_run_has_the_future_and_the_past_of_an_unbroken_one(model in 0..9usize, seed: u64, ticks in 0..6u32) {
        let mut unbroken = edited_run(model, seed, ticks);
        let bytes = unbroken.saved().unwrap().to_bytes().unwrap();
        let mut resumed = Run::resume(Saved::from_bytes(&bytes).unwrap()).unwrap();
        for tick in [40, ticks + 1] {
            let [unbroken, resumed] = [&mut unbroken, &mut resumed].map(|run| {
                run.seek(&tick.into(), &Stop::default()).unwrap();
                run.saved().unwrap()
            });
            prop_assert_eq!((&unbroken.state, &unbroken.edits), (&resumed.state, &resumed.edits));
            prop_assert!(unbroken.record.rows().eq(resumed.record.rows()));
        }
    }

    #[test]
    fn numbers_of_any_size_are_read_back(numbers: Vec<(u64, u8)>) {
        let counts: Vec<Count> = numbers.into_iter().map(|(number, shift)| Count::from(number) << shift >> 100).collect();
        let mut packed = Numbers::default();
        counts.iter().for_each(|count| packed.push(count));
        prop_assert_eq!(packed.iter().map(Result::unwrap).collect::<Vec<_>>(), counts);
    }
}

#[test]
fn a_save_keeps_how_its_scenario_is_shown_and_named() {
    let mut run = Run::start(open_name("paper").unwrap().unwrap(), 1).unwrap();
    let resumed = Run::resume(Saved::from_bytes(&run.saved().unwrap().to_bytes().unwrap()).unwrap()).unwrap();
    assert_eq!(
        (&resumed.scenario().title, resumed.scenario().appearance),
        (&run.scenario().title, run.scenario().appearance)
    );
    assert_eq!(resumed.command().unwrap(), "biotope run paper --ticks 0");
}

#[test]
fn a_save_keeps_the_what_if_curve() {
    let mut run = edited_run(0, 1, 5);
    run.seek(&3u32.into(), &Stop::default()).unwrap();
    run.edit(Edit::Clear(Rect::EVERYWHERE), false).unwrap();
    let resumed = Run::resume(Saved::from_bytes(&run.saved().unwrap().to_bytes().unwrap()).unwrap()).unwrap();
    assert_eq!(run.what_if().unwrap().len(), 26);
    assert!(resumed.what_if().unwrap().rows().eq(run.what_if().unwrap().rows()));
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let bytes = edited_run(0, 1, 2).saved().unwrap().to_bytes().unwrap();
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        assert!(Saved::from_bytes(&changed).is_err(), "byte {index}");
        assert!(index < MAGIC.len() || refusal(&bytes[..index]).contains("cut short"), "cut at {index}");
    }
}

#[test]
fn a_newer_format_is_told_from_damage() {
    assert!(refusal(b"\x89BIOTOPE\x02\0\0\0whatever comes next").contains("format 2, which is newer"));
}

#[test]
fn a_body_unpacks_no_further_than_its_header_says() {
    for (claimed, expected) in [(10, "not as long"), (u64::MAX, "more than")] {
        let mut bytes = seal(&[0; 1 << 20]).unwrap();
        bytes[24..32].copy_from_slice(&claimed.to_le_bytes());
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
        assert!(refusal(&bytes).contains(expected));
    }
}

#[test]
fn a_garbled_body_with_a_good_checksum_never_panics() {
    for model in 0..models().len() {
        let body = body::pack(&edited_run(model, 1, 1).saved().unwrap());
        let mut refused = 0;
        for index in (0..body.len()).step_by(body.len() / 400 + 1) {
            let mut garbled = body.clone();
            garbled[index] ^= 0x55;
            let resumed = body::unpack(&garbled).and_then(|saved| Ok(Run::resume(saved)?));
            let ran = resumed
                .and_then(|mut run| Ok(run.advance(&2u32.into(), Pace::EachTick, &Stop::default())?));
            refused += usize::from(ran.is_err());
        }
        assert!(refused > 0);
    }
}

/// These files were written by the first release. They are never to be written again.
#[test]
fn the_saves_of_format_1_replay_their_own_past() {
    for name in ["life", "wator", "colony"] {
        let path = format!("{}/tests/saves/{name}.biotope", env!("CARGO_MANIFEST_DIR"));
        let saved = Saved::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        let mut run = Run::resume(saved.clone()).unwrap();
        for (tick, census) in saved.record.rows() {
            run.seek(&tick, &Stop::default()).unwrap();
            assert_eq!(run.simulation().census(), census, "{name} at tick {tick}");
        }
        assert!(saved.edits.len() >= 2 && saved.record.len() > 20);
    }
}
