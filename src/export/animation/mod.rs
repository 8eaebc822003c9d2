//! A run as an animated GIF. Frames are written as they are painted, so memory follows one picture.

mod colour_table;
mod encoder;
mod replay;

pub use replay::Animation;
