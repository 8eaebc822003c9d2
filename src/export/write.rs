//! Writing a run in any of the export formats.

use std::{
    io::{self, Write},
    path::Path,
};

use flate2::{Compression, write::GzEncoder};
use image::{
    ImageFormat, RgbImage, RgbaImage,
    buffer::ConvertBuffer,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use super::{
    animation::{Animation, GifOptions},
    chart::run_svg,
    csv_writer::CsvWriter,
    error::{ExportError, ExportWarning},
    format::ExportFormat,
};
use crate::{
    lab::{AnyEdit, Error, Run, check_writable, unwritable, write_atomically},
    models::life::{
        Patterns,
        pattern::{self, Blocks, Cells, Pattern},
    },
    render::{Look, Painter},
    sim::{Edit, Message, Stop},
};

/// The longest side of a PNG, in pixels.
const PICTURE_SIDE: u32 = 2048;

/// How exports look.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub look: Look,
    /// Semicolons between cells and commas within numbers, as spreadsheets in much of Europe expect.
    pub decimal_comma: bool,
    pub gif: GifOptions,
}

/// An export in progress. Only a GIF has work left once it has started.
pub struct Export {
    animation: Option<Animation>,
    pub warnings: Vec<Message>,
}

impl Export {
    /// Writes the world as it is now, or the run up to now. The run is free to go on afterwards.
    pub fn start(
        run: &mut Run,
        format: ExportFormat,
        options: &Options,
        mut out: &mut dyn Write,
    ) -> Result<Self, Error> {
        let mut export = Self { animation: None, warnings: Vec::new() };
        let simulation = run.simulation();
        match format {
            ExportFormat::Pattern { format, gzip: false } => {
                let pattern = pattern_of(run, patterns(run)?.cells(simulation, None)?)?;
                export.warnings.extend(pattern::write(&pattern, format, &mut out)?.map(Message::of));
            }
            ExportFormat::Pattern { format, gzip: true } => {
                let mut zipped = io::BufWriter::new(GzEncoder::new(out, Compression::default()));
                export =
                    Self::start(run, ExportFormat::Pattern { format, gzip: false }, options, &mut zipped)?;
                zipped.into_inner().map_err(io::Error::from)?.finish()?;
            }
            ExportFormat::Save => out.write_all(&run.saved()?.to_bytes()?)?,
            ExportFormat::Scenario => {
                // Species are invented in the running world, so a scenario of them has the settings in force.
                let has_own_species = !simulation.settings().own_species().is_empty();
                let settings = if has_own_species { simulation.settings() } else { &run.scenario().settings };
                out.write_all(run.scenario().with_settings(settings)?.to_toml(run.seed())?.as_bytes())?;
                let is_written =
                    |edit: &AnyEdit| has_own_species && matches!(edit, AnyEdit::Common(Edit::Set { .. }));
                let warning =
                    run.edits().find(|(_, edit)| !is_written(edit)).map(|_| ExportWarning::EditsLeftOut);
                export.warnings.extend(warning.map(Message::of));
            }
            ExportFormat::Png => {
                let painter = Painter::new(simulation.settings(), options.look);
                let picture: RgbImage =
                    painter.picture(simulation, simulation.extent(), PICTURE_SIDE).convert();
                // The encoder would hide an error in writing the file's last bytes.
                let mut png = Vec::new();
                let encoder =
                    PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
                picture.write_with_encoder(encoder).map_err(io::Error::other)?;
                out.write_all(&png)?;
            }
            ExportFormat::Gif => export.animation = Some(Animation::new(run, options.look, &options.gif)?),
            ExportFormat::Svg => out.write_all(run_svg(run).as_bytes())?,
            ExportFormat::Csv => {
                let mut csv = CsvWriter::new(out, options.decimal_comma);
                csv.begin_census(run.record(), run.record().through(run.tick()).rows())?;
                csv.flush()?;
            }
        }
        Ok(export)
    }

    /// Writes at most one frame, and returns whether the export is complete. It can go on after a stop.
    pub fn step(&mut self, stop: &Stop, out: &mut dyn Write) -> Result<bool, Error> {
        if let Some(animation) = &mut self.animation
            && animation.step(stop, out)?
        {
            self.animation = None;
        }
        Ok(self.animation.is_none())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.animation.as_ref().map_or(1.0, Animation::progress)
    }
}

/// Refuses now what [`write`] would refuse after the run, as far as that can be known.
pub fn check(run: &Run, path: &Path) -> Result<ExportFormat, Error> {
    let format = ExportFormat::of(path)?;
    let fits = match format {
        ExportFormat::Pattern { format, .. } => check_states(run, format),
        ExportFormat::Scenario => run.scenario().to_toml(run.seed()).map(drop),
        _ => Ok(()),
    };
    fits.map_err(|error| unwritable(path, error))?;
    check_writable(path).map(|()| format)
}

/// Tries the format on one cell of the highest state that the rule has.
fn check_states(run: &Run, format: pattern::PatternFormat) -> Result<(), Error> {
    let state = (patterns(run)?.rule().states() - 1) as u8;
    let cell: Blocks = [(0, 0, state)].into_iter().collect();
    Ok(pattern::write(&pattern_of(run, cell.into())?, format, &mut io::sink()).map(drop)?)
}

/// Does a whole export in the format that the extension names, and returns its warnings.
pub fn write(run: &mut Run, path: &Path, options: &Options) -> Result<Vec<Message>, Error> {
    let format = ExportFormat::of(path)?;
    write_atomically(path, |out| {
        let mut export = Export::start(run, format, options, out)?;
        while !export.step(&Stop::default(), out)? {}
        Ok(export.warnings)
    })
}

/// A picture as the bytes of a PNG file.
pub fn png(picture: &RgbaImage) -> io::Result<Vec<u8>> {
    let mut png = io::Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}

/// The cells, with the credits that the run began with and the rule, board and tick that it has now.
fn pattern_of(run: &Run, cells: Cells) -> Result<Pattern, Error> {
    let (blank, patterns) = (Pattern::default(), patterns(run)?);
    let first = if run.has_lost_credits() { &blank } else { &run.scenario().pattern };
    Ok(Pattern {
        name: first.name.clone(),
        author: first.author.clone(),
        comments: first.comments.clone(),
        generation: run.tick().clone(),
        positioned: first.positioned,
        ..patterns.pattern(cells)
    })
}

fn patterns(run: &Run) -> Result<Patterns<'_>, ExportError> {
    let settings = run.simulation().settings();
    Patterns::of(settings).ok_or_else(|| ExportError::NoCells { model: settings.model().title.clone() })
}
