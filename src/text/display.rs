//! Lets errors and warnings print as their words.

use std::fmt;

use super::say;
use crate::{
    models::life::{fast, identify, pattern},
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

display_as_words!(sim::Message, sim::IoError, sim::Suggestion, sim::TextWarning);
display_as_words!(
    pattern::PatternError,
    pattern::PatternWarning,
    pattern::RuleError,
    pattern::library::Category
);
display_as_words!(fast::EngineError, identify::IdentifyError);
