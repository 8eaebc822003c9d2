//! What the models share.

mod stop;

pub use stop::Stop;
