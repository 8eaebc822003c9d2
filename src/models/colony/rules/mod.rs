//! The rulebook: a file for each stage, and for the start and the traits. `docs/colony.md` numbers the rules.
//!
//! Rule 5 has organisms act in birth order, so a system sorts them by `Serial` wherever the order matters.
//! After changing a rule, play it with `--set engine=entities` until `fast` has the same change.

mod board;
pub mod breeding;
pub mod dying;
pub mod feeding;
pub mod fighting;
pub mod founding;
pub mod moving;
mod prelude;
pub mod traits;
