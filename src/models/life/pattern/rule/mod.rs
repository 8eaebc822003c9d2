//! Rules of the Life family, and the strings and files that define them.
//!
//! A [`Rule`] is of one of four families: `life_like`, `marks` on top of that, `larger`, or a rule `file`.

mod board;
mod definition;
mod error;
mod file;
mod folders;
mod hensel;
mod larger;
mod life_like;
mod lists;
mod map;
mod marks;
mod names;
mod parse;
mod states;
#[cfg(test)]
mod tests;
mod transition;

pub use definition::{Neighbours, Rule};
pub use error::{RuleError, RuleFamily, RuleFileError};
pub use file::RuleFile;
pub use folders::{Nearby, add_rule_folder, find_in_folder, is_installed};
pub use larger::LargerThanLife;
pub use life_like::LifeLike;
pub use marks::Marks;
pub use transition::{Neighbourhood, Transition};
