//! Pixels in memory.

use std::io::Cursor;

/// Red, green, blue and alpha, in sRGB and not premultiplied.
pub type Rgba = [u8; 4];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Four bytes a pixel, in reading order.
    pub rgba: Vec<u8>,
}

impl Picture {
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Rgba) -> Self {
        let pixels: Vec<_> =
            (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| pixel(x, y)).collect();
        Self { width, height, rgba: pixels.into_flattened() }
    }

    /// Decodes one of our own embedded RGBA files.
    pub fn embedded(png: &[u8]) -> Self {
        let mut reader =
            png::Decoder::new(Cursor::new(png)).read_info().expect("embedded pictures are sound");
        let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut rgba).expect("embedded pictures are sound");
        Self { width: frame.width, height: frame.height, rgba }
    }

    pub fn pixel(&self, x: u32, y: u32) -> Rgba {
        self.rgba.as_chunks().0[(y * self.width + x) as usize]
    }

    /// A square picture at another size, each pixel being the mean of those that it covers.
    pub fn resized(&self, side: u32) -> Self {
        let span = |index: u32| {
            let first = index * self.width / side;
            first..((index + 1) * self.width / side).max(first + 1)
        };
        Self::from_fn(side, side, |x, y| {
            let (mut sums, mut alpha, mut count) = ([0; 3], 0, 0);
            for pixel in span(y).flat_map(|y| span(x).map(move |x| self.pixel(x, y))) {
                // The 1 gives a clear pixel a colour too, which a filtering texture will blend in.
                let weight = u32::from(pixel[3]) + 1;
                (0..3).for_each(|channel| sums[channel] += u32::from(pixel[channel]) * weight);
                (alpha, count) = (alpha + weight, count + 1);
            }
            let [red, green, blue] = sums.map(|sum| (sum / alpha) as u8);
            [red, green, blue, (alpha / count - 1) as u8]
        })
    }

    /// Lays a sprite, multiplied by `tint`, over this opaque picture.
    pub fn blit(&mut self, sprite: &Self, [left, top]: [u32; 2], tint: Rgba, mirrored: bool) {
        let columns = sprite.width.min(self.width.saturating_sub(left));
        for y in 0..sprite.height.min(self.height.saturating_sub(top)) {
            let row = &mut self.rgba.as_chunks_mut::<4>().0[((top + y) * self.width + left) as usize..]
                [..columns as usize];
            for (x, under) in (0..).zip(row) {
                let over = sprite.pixel(if mirrored { sprite.width - 1 - x } else { x }, y);
                let over: Rgba = std::array::from_fn(|channel| {
                    (u32::from(over[channel]) * u32::from(tint[channel]) / 255) as u8
                });
                *under = mix(*under, [over[0], over[1], over[2], 255], over[3]);
            }
        }
    }
}

/// The colour that is `amount` 255ths of the way from one to another.
pub fn mix(from: Rgba, to: Rgba, amount: u8) -> Rgba {
    let amount = u32::from(amount);
    std::array::from_fn(|channel| {
        ((u32::from(from[channel]) * (255 - amount) + u32::from(to[channel]) * amount) / 255) as u8
    })
}
