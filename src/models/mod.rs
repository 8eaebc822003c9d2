//! The worlds that come with Biotope. None imports another.

pub mod colony;
pub mod life;
pub mod reef;
pub mod wator;
