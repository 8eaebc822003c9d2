//! A model's numbered rules: one text for the manual, Help and slow motion.

use super::catalogue::{say, tr, translation};
use crate::sim::{Settings, Stage};

/// The rules under these settings, from rule 1 on.
pub fn rules(settings: &Settings) -> Vec<String> {
    (1..=u8::MAX).map_while(|number| rule(settings, number)).collect()
}

/// One of them. A renamed model has the original's rules, but for those that it gives words of its own.
pub fn rule(settings: &Settings, number: u8) -> Option<String> {
    let written = |model: &str| translation(&format!("{model}-rule-{number}"));
    let model = settings.model();
    let adjusted = settings.checks().rule_text(number).map(say);
    adjusted.or_else(|| written(model.name)).or_else(|| written(model.first_name))
}

/// The name of a stage.
pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Move => tr!("stage.move"),
        Stage::Feed => tr!("stage.feed"),
        Stage::Fight => tr!("stage.fight"),
        Stage::Breed => tr!("stage.breed"),
        Stage::Die => tr!("stage.die"),
    }
}
