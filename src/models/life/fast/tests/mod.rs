//! Every engine against the oracle, through the `LifeEngine` trait alone.

pub mod history;
mod lookahead;

use fearless_simd::Level;
use proptest::prelude::*;

use self::history::{boards, histories, histories_of, larger_worlds, near_rules, rules, twisted_boards};
use super::{Auto, ByteTiles, HashLife, Setup, Tiles};
use crate::models::life::pattern::testing::seeded;

/// Every instruction set that this processor has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels
        .extend([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten());
    levels.sort_by_key(|level| format!("{level:?}"));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tiles_agree_with_the_oracle(history in histories(rules(), boards())) {
        history.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }

    #[test]
    fn hashlife_agrees_on_every_level_and_in_little_memory(
        history in histories(rules().prop_filter("its leaves must be bits", |rule| HashLife::runs(rule) && rule.states() == 2), boards()),
    ) {
        history.check(|setup, cells| {
            let cramped = HashLife::new(&Setup { memory: 120_000, ..setup.clone() }, cells);
            let engines = levels().into_iter().map(|level| HashLife::with_instructions(setup, cells, level));
            engines.chain([cramped]).map(|engine| Box::new(engine.unwrap()) as _).collect()
        });
    }

    #[test]
    fn every_engine_agrees_on_every_family_and_surface(history in histories(near_rules(), prop_oneof![boards(), twisted_boards()])) {
        history.check(|setup, cells| {
            let hashlife = [setup.memory, 1_000_000].map(|memory| HashLife::new(&Setup { memory, ..setup.clone() }, cells));
            assert_eq!(hashlife[0].is_ok(), !setup.rule.alternates());
            let others = [Box::new(ByteTiles::new(setup, cells).unwrap()) as _, Box::new(Auto::new(setup, cells).unwrap()) as _];
            hashlife.into_iter().flatten().map(|engine| Box::new(engine) as _).chain(others).collect()
        });
    }

    #[test]
    fn auto_agrees_with_the_oracle(history in histories(rules(), boards())) {
        history.check(|setup, cells| vec![Box::new(Auto::new(setup, cells).unwrap())]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn larger_than_life_agrees_with_the_oracle(history in histories_of(larger_worlds())) {
        history.check(|setup, cells| vec![Box::new(ByteTiles::new(setup, cells).unwrap())]);
    }
}
