//! A chart as plain data, which the window draws on screen and as a PNG, and `export` as an SVG.

use image::Rgba;

use super::axis::Axis;
use crate::{sim::Message, text::say};

/// An edit's label needs this share of the axis to itself.
const ROOM_FOR_EDIT_LABEL: f64 = 1.0 / 30.0;
/// Edits closer than this share of the axis have one line.
const ROOM_FOR_EDIT_LINE: f64 = 1.0 / 1200.0;

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub title: String,
    pub subtitle: String,
    pub legend: Vec<(String, Rgba<u8>)>,
    pub plots: Vec<Plot>,
}

/// Two axes, each with its title, and what is drawn between them.
#[derive(Clone, Debug)]
pub struct Plot {
    /// Written above it, unless empty.
    pub caption: String,
    pub x: (String, Axis),
    pub y: (String, Axis),
    /// Under the layers.
    pub heat: Option<Heat>,
    pub layers: Vec<Layer>,
    /// Upright lines at these ticks, each with a label that may be empty.
    pub edits: Vec<(f64, String)>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    /// What the pointer reads on it. It may be empty.
    pub name: String,
    /// It may be translucent.
    pub colour: Rgba<u8>,
    pub marks: Marks,
}

#[derive(Clone, Debug)]
pub enum Marks {
    Line(Vec<[f64; 2]>),
    DashedLine(Vec<[f64; 2]>),
    Dots(Vec<[f64; 2]>),
    SmallDots(Vec<[f64; 2]>),
    /// For each x from left to right: x, low and high.
    Band(Vec<[f64; 3]>),
    /// Each rises from 0 to the middle of its top.
    Bars {
        width: f64,
        tops: Vec<[f64; 2]>,
    },
}

/// Rectangles of one size, coloured by their values.
#[derive(Clone, Debug)]
pub struct Heat {
    pub size: [f64; 2],
    /// The middle of each, and its value.
    pub squares: Vec<([f64; 2], f64)>,
    /// Whether each shows its value as a number too.
    pub is_numbered: bool,
}

impl Plot {
    pub fn new(x: (String, Axis), y: (String, Axis)) -> Self {
        Self { caption: String::new(), x, y, heat: None, layers: Vec::new(), edits: Vec::new() }
    }

    pub fn add(&mut self, name: &str, colour: Rgba<u8>, marks: Marks) {
        self.layers.push(Layer { name: name.to_owned(), colour, marks });
    }

    /// Marks those edits that lie on the x axis, and labels those that have room. They are in order of time.
    pub fn mark_edits(&mut self, edits: &[(f64, Message)]) {
        let Axis { low, high, .. } = self.x.1;
        let (mut lined, mut labelled) = (f64::MIN, f64::MIN);
        for (tick, label) in edits.iter().filter(|(tick, _)| (low..=high).contains(tick)) {
            if tick - labelled >= (high - low) * ROOM_FOR_EDIT_LABEL {
                (lined, labelled) = (*tick, *tick);
                self.edits.push((*tick, say(label)));
            } else if tick - lined >= (high - low) * ROOM_FOR_EDIT_LINE {
                lined = *tick;
                self.edits.push((*tick, String::new()));
            }
        }
    }
}

impl Marks {
    /// A band has none.
    pub fn points(&self) -> &[[f64; 2]] {
        match self {
            Self::Line(points) | Self::DashedLine(points) | Self::Dots(points) | Self::SmallDots(points) => {
                points
            }
            Self::Bars { tops, .. } => tops,
            Self::Band(_) => &[],
        }
    }
}

impl Heat {
    /// The least value and the greatest.
    pub fn range(&self) -> [f64; 2] {
        [f64::min, f64::max]
            .map(|pick| self.squares.iter().map(|&(_, value)| value).reduce(pick).unwrap_or(0.0))
    }

    /// Each square's middle and value, and where that lies from the least, 0, to the greatest, 1.
    pub fn shares(&self) -> impl Iterator<Item = ([f64; 2], f64, f64)> {
        let [least, greatest] = self.range();
        let share = move |value| if greatest > least { (value - least) / (greatest - least) } else { 0.5 };
        self.squares.iter().map(move |&(middle, value)| (middle, value, share(value)))
    }

    /// The top left and bottom right corners of a square.
    pub fn corners(&self, [x, y]: [f64; 2]) -> [[f64; 2]; 2] {
        let [across, up] = self.size.map(|side| side / 2.0);
        [[x - across, y + up], [x + across, y - up]]
    }
}

/// A colour at a share of its strength.
pub fn translucent(Rgba([red, green, blue, _]): Rgba<u8>, share: f64) -> Rgba<u8> {
    Rgba([red, green, blue, (share * 255.0).round() as u8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_are_labelled_where_there_is_room_and_left_out_beyond_the_axis() {
        let axis = || (String::new(), Axis::between(100.0, 400.0, 5));
        let mut plot = Plot::new(axis(), axis());
        plot.mark_edits(&[50.0, 100.0, 100.1, 105.0, 110.0, 401.0].map(|tick| (tick, Message::of("edit"))));
        let marked: Vec<_> = plot.edits.iter().map(|(tick, label)| (*tick, label.as_str())).collect();
        assert_eq!(marked, [(100.0, "edit"), (105.0, ""), (110.0, "edit")]);
    }
}
