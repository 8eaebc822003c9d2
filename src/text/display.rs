//! Lets errors and warnings print as their words.

use std::fmt;

use super::catalogue::say;
use crate::{
    lab,
    models::life::{self, fast, identify, pattern},
    sim,
};

macro_rules! display_as_words {
    ($($type:ty),* $(,)?) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&say(self))
            }
        }
    )*};
}

display_as_words!(sim::Message, sim::IoError, sim::Suggestion, sim::TextWarning, sim::Settled);
display_as_words!(sim::CountError, sim::ModelError, sim::SettingError, lab::Error);
display_as_words!(
    pattern::PatternError,
    pattern::PatternWarning,
    pattern::RuleError,
    pattern::RuleFileError,
    pattern::library::Category
);
display_as_words!(life::LifeError, fast::EngineError, identify::IdentifyError);

impl std::error::Error for sim::CountError {}
impl std::error::Error for lab::Error {}
