//! Lets errors and warnings print as their words.

use std::fmt;

use super::say;
use crate::sim;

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
