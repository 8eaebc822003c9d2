//! Every engine against the oracle, through the contract alone.

pub mod oracle;
pub mod story;

use fearless_simd::Level;
use proptest::prelude::*;

use self::story::{boards, config, rules, stories};
use super::{Auto, HashLife, Setup, Tiles};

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
    #![proptest_config(config(200))]

    #[test]
    fn tiles_agree_with_the_oracle(story in stories(rules(), boards())) {
        story.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }

    #[test]
    fn hashlife_agrees_on_every_level_and_in_little_memory(
        story in stories(rules().prop_filter("HashLife must run it", HashLife::runs), boards()),
    ) {
        story.check(|setup, cells| {
            let cramped = HashLife::new(&Setup { memory: 120_000, ..setup.clone() }, cells);
            let engines = levels().into_iter().map(|level| HashLife::with_instructions(setup, cells, level));
            engines.chain([cramped]).map(|engine| Box::new(engine.unwrap()) as _).collect()
        });
    }

    #[test]
    fn auto_agrees_with_the_oracle(story in stories(rules(), boards())) {
        story.check(|setup, cells| vec![Box::new(Auto::new(setup, cells).unwrap())]);
    }
}
