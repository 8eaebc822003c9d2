//! Searching random soups for the objects that they leave.
//!
//! A [`Soup`] follows from a seed and a number. A worker runs it until it has settled (`settle`), which for nearly
//! all soups is shown from `shapes` that it has met before, and adds its objects to a [`SoupCensus`].

mod census;
mod error;
mod settle;
mod shapes;
mod shared;
mod soup;
mod symmetry;
#[cfg(test)]
mod tests;

pub use census::{SoupCensus, Tally};
pub use error::SearchError;
pub use shared::SoupSearch;
pub use soup::{Soup, Soups};
pub use symmetry::Symmetry;
