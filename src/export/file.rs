//! Writing a run in the format that a file's extension names.

use std::{
    io::{self, Write},
    path::Path,
};

use flate2::{Compression, write::GzEncoder};

use super::{
    Sheet, animation, chart,
    paint::{Look, Painter},
};
use crate::{
    lab::{Error, Run, check_writable, unwritable, write_atomically},
    models::life,
    models::life::pattern::{self, Blocks, Cells, Pattern},
    sim::{Stop, suggestion},
};

/// The longest side of a PNG, in pixels.
const PICTURE_SIDE: u32 = 2048;

/// What can be written of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Life's cells as they are now.
    Pattern {
        format: pattern::Format,
        gzip: bool,
    },
    Save,
    Scenario,
    Png,
    Gif,
    Svg,
    Csv,
}

/// How exports look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub look: Look,
    /// Semicolons between cells and commas within numbers, as spreadsheets in much of Europe expect.
    pub decimal_comma: bool,
}

impl Format {
    const EXTENSIONS: [(&str, Self); 12] = [
        ("rle", Self::Pattern { format: pattern::Format::Rle, gzip: false }),
        ("cells", Self::Pattern { format: pattern::Format::Plaintext, gzip: false }),
        ("mc", Self::Pattern { format: pattern::Format::Macrocell, gzip: false }),
        ("rle.gz", Self::Pattern { format: pattern::Format::Rle, gzip: true }),
        ("cells.gz", Self::Pattern { format: pattern::Format::Plaintext, gzip: true }),
        ("mc.gz", Self::Pattern { format: pattern::Format::Macrocell, gzip: true }),
        ("biotope", Self::Save),
        ("toml", Self::Scenario),
        ("png", Self::Png),
        ("gif", Self::Gif),
        ("svg", Self::Svg),
        ("csv", Self::Csv),
    ];

    /// The format that a path's extension names, in any case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let named = Self::EXTENSIONS.iter().find(|(extension, _)| name.ends_with(&format!(".{extension}")));
        named.map(|&(_, format)| format).ok_or_else(|| {
            let extensions = Self::EXTENSIONS.map(|(extension, _)| extension);
            let nearest = suggestion(name.rsplit('.').next().unwrap_or_default(), extensions);
            unwritable(
                path,
                Error::refused(format!("its name must end in .{}{nearest}", extensions.join(", ."))),
            )
        })
    }
}

/// Refuses now what [`write`] would refuse after the run, as far as that can be known.
pub fn check(run: &Run, path: &Path) -> Result<Format, Error> {
    let format = Format::of(path)?;
    let fits = match format {
        Format::Pattern { format, .. } => check_states(run, format),
        Format::Scenario => run.scenario().to_toml(run.seed()).map(drop),
        _ => Ok(()),
    };
    fits.map_err(|error| unwritable(path, error))?;
    check_writable(path).map(|()| format)
}

/// Tries the format on one cell of the highest state that the rule has.
fn check_states(run: &Run, format: pattern::Format) -> Result<(), Error> {
    let about = run.simulation().about();
    if !about.has_patterns {
        return Err(Error::refused(format!(
            "{} has no pattern of cells; write a .biotope save instead",
            about.title
        )));
    }
    let state = (run.simulation().settings().rule().0.states() - 1) as u8;
    let cell: Blocks = [(0, 0, state)].into_iter().collect();
    Ok(pattern::write(&pattern_of(run, cell.into()), format, &mut io::sink())?)
}

/// Writes the world as it is now, or the run up to now. A stop abandons a GIF, and writes nothing.
pub fn write(run: &mut Run, path: &Path, options: &Options, stop: &Stop) -> Result<(), Error> {
    let format = Format::of(path)?;
    write_atomically(path, |mut out| match format {
        Format::Pattern { format, gzip } => {
            let pattern = pattern_of(run, run.simulation().cells(None)?);
            if !gzip {
                return Ok(pattern::write(&pattern, format, &mut out)?);
            }
            let mut zipped = io::BufWriter::new(GzEncoder::new(out, Compression::default()));
            pattern::write(&pattern, format, &mut zipped)?;
            zipped.into_inner().map_err(io::Error::from)?.finish()?;
            Ok(())
        }
        Format::Save => Ok(out.write_all(&run.saved()?.to_bytes()?)?),
        Format::Scenario => Ok(out.write_all(run.scenario().to_toml(run.seed())?.as_bytes())?),
        Format::Png => Ok(png(run, options.look, out)?),
        Format::Gif => animation::write(run, options.look, stop, out),
        Format::Svg => Ok(out.write_all(chart::of_run(run)?.as_bytes())?),
        Format::Csv => {
            let mut sheet = Sheet::new(out, options.decimal_comma);
            sheet.census_header(run.simulation().about())?;
            run.record()
                .through(run.tick())
                .rows()
                .try_for_each(|(tick, census)| sheet.census_row(&tick, &census))?;
            Ok(sheet.flush()?)
        }
    })
}

/// The cells, with the credits that the run began with and the rule, board and tick that it has now.
fn pattern_of(run: &Run, cells: Cells) -> Pattern {
    let (first, settings) = (&run.scenario().pattern, run.simulation().settings());
    Pattern {
        name: first.name.clone(),
        author: first.author.clone(),
        comments: first.comments.clone(),
        rule: Some(settings.rule().0.clone()),
        board: Some(life::board(settings)),
        generation: run.tick().clone(),
        cells,
        positioned: first.positioned,
        warnings: Vec::new(),
    }
}

fn png(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let simulation = run.simulation();
    let picture =
        Painter::new(simulation.about(), look).picture(simulation, simulation.extent(), PICTURE_SIDE);
    let rgb: Vec<u8> =
        picture.rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut encoder = png::Encoder::new(out, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
