//! Colours, sprites, pictures and chart axes, which the window and the exports share.

mod axis;
mod figure;
mod painter;
mod palette;
mod sprites;

pub use axis::{Axis, number_label, short_label};
pub use figure::{Figure, Heat, Layer, Marks, Plot, translucent};
pub use painter::{Painter, Pose, SPRITE_PIXELS};
pub use palette::{Look, Palette, heat_colour, heat_text_colour};
pub use sprites::embedded_png;
