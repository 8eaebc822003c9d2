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

    /// The picture with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.pixel(self.width - 1 - x, y))
    }

    /// Lays a sprite, multiplied by `tint`, over this opaque picture.
    pub fn blit(&mut self, sprite: &Self, [left, top]: [u32; 2], tint: Rgba) {
        let rows = self.rgba.as_chunks_mut::<4>().0.chunks_mut(self.width as usize).skip(top as usize);
        for (row, sprite_row) in rows.zip(sprite.rgba.as_chunks::<4>().0.chunks(sprite.width as usize)) {
            for (under, over) in
                row.iter_mut().skip(left as usize).zip(sprite_row).filter(|(_, over)| over[3] > 0)
            {
                let tinted =
                    |channel: usize| (u16::from(over[channel]) * u16::from(tint[channel]) / 255) as u8;
                *under = mix(*under, [tinted(0), tinted(1), tinted(2), 255], tinted(3));
            }
        }
    }
}

/// The colour that is `amount` 255ths of the way from one to another.
#[inline]
pub fn mix(from: Rgba, to: Rgba, amount: u8) -> Rgba {
    let amount = u16::from(amount);
    let channel = |index: usize| {
        ((u16::from(from[index]) * (255 - amount) + u16::from(to[index]) * amount) / 255) as u8
    };
    [channel(0), channel(1), channel(2), channel(3)]
}
