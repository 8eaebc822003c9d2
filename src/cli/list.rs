//! `biotope list`: what can be opened by name, and what can be set.

use std::io::{self, BufWriter, Write};

use crate::{
    lab::{self, Error, MODELS},
    models::life::pattern::library,
    sim::{About, suggestion},
};

const NAME_WIDTH: usize = 20;

pub fn list(model: Option<&str>) -> Result<(), Error> {
    let all = || MODELS.iter().map(|model| model.about());
    let chosen = model.map(|name| {
        lab::model(name).map(|model| model.about()).ok_or_else(|| {
            let names: Vec<_> = all().map(|about| about.name).collect();
            Error::refused(format!(
                "`{name}` is not one of the models, {}{}",
                names.join(", "),
                suggestion(name, names.clone())
            ))
        })
    });
    let mut out = BufWriter::new(io::stdout().lock());
    match chosen.transpose()? {
        Some(about) => {
            names(&mut out, about)?;
            settings(&mut out, about)?;
        }
        None => {
            all().try_for_each(|about| names(&mut out, about))?;
            writeln!(out, "`biotope list MODEL` shows a model's settings too.")?;
        }
    }
    Ok(out.flush()?)
}

fn names(out: &mut impl Write, about: &About) -> io::Result<()> {
    let presets = lab::presets().iter().filter(|preset| preset.model == about.name);
    section(
        out,
        &format!("{} presets", about.title),
        presets.map(|preset| (preset.name, preset.about.as_str())),
    )?;
    if about.has_patterns {
        for kind in library::all().chunk_by(|a, b| a.category == b.category) {
            let heading =
                format!("{} patterns: {}", about.title, kind[0].category.to_string().to_lowercase());
            section(out, &heading, kind.iter().map(|entry| (entry.name, entry.about.as_str())))?;
        }
    }
    Ok(())
}

fn settings(out: &mut impl Write, about: &About) -> io::Result<()> {
    writeln!(out, "{} settings, for --set, --vary and scenario files", about.title)?;
    for setting in about.settings {
        writeln!(out, "  {:NAME_WIDTH$}  {}", setting.key, setting.meaning)?;
        writeln!(out, "  {:NAME_WIDTH$}  {}; by default {}", "", setting.kind, setting.default)?;
    }
    Ok(())
}

fn section<'a>(
    out: &mut impl Write,
    heading: &str,
    entries: impl Iterator<Item = (&'a str, &'a str)>,
) -> io::Result<()> {
    writeln!(out, "{heading}")?;
    for (name, about) in entries {
        writeln!(out, "  {name:NAME_WIDTH$}  {about}")?;
    }
    writeln!(out)
}
