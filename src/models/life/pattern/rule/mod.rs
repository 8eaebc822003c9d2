//! Rules of the Life family, and the strings that name them.

mod definition;
mod error;
mod hensel;
mod parse;
#[cfg(test)]
mod tests;
mod transition;

pub use definition::Rule;
pub use error::{RuleError, RuleFamily};
pub use parse::is_life_history;
use transition::Neighbourhood;
pub use transition::Transition;
