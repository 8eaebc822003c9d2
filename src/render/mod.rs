//! Colours, sprites, pictures and chart axes, which the window and the exports share.

mod actors;
mod axis;
mod figure;
mod ground;
mod hexagons;
mod ink;
mod movie;
mod painter;
mod palette;
mod scenery;
mod shade;
mod skins;
mod sprites;
#[cfg(test)]
mod tests;

pub use actors::{Actor, FEATURE_PIXELS, Moment, Tracker};
pub use axis::{Axis, number_label, short_label, short_mark_label};
pub use figure::{Figure, Heat, Layer, Marks, Plot, translucent};
pub use movie::Movie;
pub use painter::Painter;
pub use palette::{Look, Palette, SIGNS, heat_colour, heat_text_colour};
pub use shade::{in_shade, water_colour};
pub use skins::{Skin, Skins, stroke_area};
pub use sprites::{Colouring, Posture, embedded_png, sprite};
