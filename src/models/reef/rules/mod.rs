//! The rulebook: a file for each stage, and for the water, the start and the order. `docs/reef.md` numbers the rules.
//!
//! After changing a rule, play it with `--set engine=entities` until `fast` has the same change.

pub mod breeding;
pub mod dying;
pub mod feeding;
pub mod fighting;
pub mod founding;
pub mod moving;
pub mod ordering;
mod prelude;
pub mod water;
