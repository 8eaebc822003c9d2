//! Golly's `.rule` files: a name, a description, a `table` or a `tree` of transitions, and how states are shown.

mod definition;
mod expansion;
mod sections;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use definition::RuleFile;
