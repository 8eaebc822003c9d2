//! Links: a run or a lesson in the fragment of a page's address. `docs/browser.md` gives their form.

mod error;
mod packed;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Link, Linked};
