//! Every engine against the oracle, through the `LifeEngine` trait alone.

pub mod history;
mod lookahead;
pub mod oracle;

use fearless_simd::Level;
use proptest::prelude::*;

use self::history::{boards, histories, rules};
use super::{Auto, HashLife, Setup, Tiles};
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
        history in histories(rules().prop_filter("HashLife must run it", HashLife::runs), boards()),
    ) {
        history.check(|setup, cells| {
            let cramped = HashLife::new(&Setup { memory: 120_000, ..setup.clone() }, cells);
            let engines = levels().into_iter().map(|level| HashLife::with_instructions(setup, cells, level));
            engines.chain([cramped]).map(|engine| Box::new(engine.unwrap()) as _).collect()
        });
    }

    #[test]
    fn auto_agrees_with_the_oracle(history in histories(rules(), boards())) {
        history.check(|setup, cells| vec![Box::new(Auto::new(setup, cells).unwrap())]);
    }
}
