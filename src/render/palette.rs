//! Every colour that doesn't come from a model: text, panels, ages and heat maps.

use image::{Pixel, Rgba};

use crate::{
    lab::Appearance,
    sim::{Happening, Shades, Species},
};

pub const WHITE: Rgba<u8> = Rgba([255; 4]);
pub const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

/// A cell's colour from birth to old age.
const AGES: [Shades; 3] = [
    Shades { dark: 0xFFF0A8, light: 0xE88A00 },
    Shades { dark: 0x4FE3B5, light: 0x0B9C74 },
    Shades { dark: 0x4A8DF0, light: 0x23459E },
];
/// The mask and the colour of each sign. Its shape alone tells it from the others.
pub const SIGNS: [(Happening, &str, u32); 5] = [
    (Happening::Infected, "infected", 0xC56BFF),
    (Happening::Ate, "ate", 0xFFD98A),
    (Happening::Born, "born", 0xC9FFF0),
    (Happening::Died, "died", 0xF1ECE2),
    (Happening::Fought, "fought", 0xFF9A2B),
];
/// From dark violet through teal to yellow. It brightens all the way, so it can be read in grey too.
const HEAT: [u32; 5] = [0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725];
/// A curve whose brightness is nearer than this to its background's, of 255, is hard to see.
const LEAST_CONTRAST: u8 = 31;

/// How a world is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub light: bool,
    pub grid_lines: bool,
    /// Cells in black on white.
    pub plain: bool,
    /// Cells coloured by age.
    pub by_age: bool,
}

impl From<Appearance> for Look {
    fn from(appearance: Appearance) -> Self {
        Self { grid_lines: appearance.grid_lines, plain: appearance.plain, ..Self::default() }
    }
}

impl Look {
    /// That of a chart on paper.
    pub fn print() -> Self {
        Self { light: true, ..Self::default() }
    }

    /// The colour for this look's theme.
    pub fn shade(self, shades: Shades) -> Rgba<u8> {
        opaque(if self.light { shades.light } else { shades.dark })
    }

    pub fn age_colour(self, maturity: u8) -> Rgba<u8> {
        gradient(&AGES.map(|shades| self.shade(shades)), f64::from(maturity) / 255.0)
    }

    /// A species' colour in charts: its body's, or grey if that is too like the background.
    pub fn series_colour(self, species: &Species) -> Rgba<u8> {
        let (body, background) = (self.shade(species.body), Palette::converted(self.light, |rgba| rgba).well);
        let is_visible = body.to_luma()[0].abs_diff(background.to_luma()[0]) >= LEAST_CONTRAST;
        if is_visible { body } else { self.shade(Shades { dark: 0x7D7D7D, light: 0xA5A5A5 }) }
    }
}

/// The colours of a theme, in the colour type `C` of the library that draws with them.
#[derive(Clone, Copy)]
pub struct Palette<C> {
    pub panel: C,
    /// Around the board.
    pub rim: C,
    /// Behind charts, cards and text fields.
    pub well: C,
    pub control: C,
    pub hovered: C,
    pub line: C,
    pub text: C,
    pub muted: C,
    pub accent: C,
    /// Text on the accent.
    pub on_accent: C,
    /// Behind what is chosen.
    pub chosen: C,
    pub warning: C,
    pub error: C,
}

impl<C> Palette<C> {
    pub fn converted(light: bool, convert: impl Fn(Rgba<u8>) -> C) -> Self {
        let pick = |in_dark, in_light| convert(opaque(if light { in_light } else { in_dark }));
        Self {
            panel: pick(0x121E2B, 0xF6F3EA),
            rim: pick(0x2B4459, 0x37505C),
            well: pick(0x0B1520, 0xFFFFFF),
            control: pick(0x213549, 0xE2DDCD),
            hovered: pick(0x304C68, 0xCEC7B1),
            line: pick(0x253A4F, 0xC4BDA8),
            text: pick(0xECF3F8, 0x10191F),
            muted: pick(0x9FB4C7, 0x414D55),
            accent: pick(0x4FE3B5, 0x06745A),
            on_accent: pick(0x04241B, 0xFFFFFF),
            chosen: pick(0x14514A, 0xA5E6CD),
            warning: pick(0xFFC857, 0x8F5A00),
            error: pick(0xFF8A7A, 0xB8231A),
        }
    }
}

/// The colour of a heat map's square, from 0 for the least value to 1 for the greatest.
pub fn heat_colour(share: f64) -> Rgba<u8> {
    gradient(&HEAT.map(opaque), share)
}

/// The colour of a number that is written on [`heat_colour`].
pub fn heat_text_colour(share: f64) -> Rgba<u8> {
    if share < 0.6 { WHITE } else { BLACK }
}

/// The opaque colour that is `amount` 255ths of the way from one to another.
pub fn mix(mut from: Rgba<u8>, Rgba([red, green, blue, _]): Rgba<u8>, amount: u8) -> Rgba<u8> {
    from.blend(&Rgba([red, green, blue, amount]));
    from.to_rgb().to_rgba()
}

/// The colour at a share of the way along evenly spaced stops.
pub fn gradient(stops: &[Rgba<u8>], share: f64) -> Rgba<u8> {
    let place = share * (stops.len() - 1) as f64;
    let below = (place as usize).min(stops.len() - 2);
    mix(stops[below], stops[below + 1], ((place - below as f64) * 255.0) as u8)
}

pub fn opaque(rgb: u32) -> Rgba<u8> {
    Rgba((rgb << 8 | 0xFF).to_be_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heat_map_brightens_from_its_first_colour_to_its_last() {
        let colours: Vec<_> = (0..=20).map(|step| heat_colour(f64::from(step) / 20.0)).collect();
        assert_eq!((colours[0], colours[20]), (opaque(HEAT[0]), opaque(HEAT[4])));
        assert!(colours.is_sorted_by(|a, b| a.to_luma()[0] < b.to_luma()[0]));
    }
}
