//! Random patterns, as RLE.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Golly's line length.
const LINE: usize = 70;

/// A rectangle about the origin in which each cell is alive with a chance of one half.
pub struct Soup {
    pub width: u32,
    pub height: u32,
    pub rule: &'static str,
    /// On a torus that it fills, or else on the plane.
    pub torus: bool,
}

impl Soup {
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let Self { width, height, rule, torus } = *self;
        let mut file = BufWriter::new(File::create(path)?);
        let board = if torus { format!(":T{width},{height}") } else { String::new() };
        writeln!(
            file,
            "#CXRLE Pos=-{},-{}\nx = {width}, y = {height}, rule = {rule}{board}",
            width / 2,
            height / 2
        )?;
        let (mut random, mut column) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for y in 1..=height {
            let row: Vec<u8> = (0..width).map(|_| if random.random() { b'o' } else { b'b' }).collect();
            for run in row.chunk_by(u8::eq).chain([if y < height { &b"$"[..] } else { b"!" }]) {
                let count = if run.len() > 1 { run.len().to_string() } else { String::new() };
                column += count.len() + 1;
                if column > LINE {
                    writeln!(file)?;
                    column = count.len() + 1;
                }
                file.write_all(count.as_bytes())?;
                file.write_all(&run[..1])?;
            }
        }
        writeln!(file)?;
        file.flush()
    }
}
