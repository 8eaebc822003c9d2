//! `biotope list`: what can be opened by name, and what can be set.

use std::io::{self, BufWriter, Write};

use crate::{
    lab::{self, Error},
    models::life::{Patterns, pattern::library},
    sim::{Model, Settings, Suggestion},
};

const NAME_WIDTH: usize = 20;

pub fn list(model: Option<&str>) -> Result<(), Error> {
    let chosen = model.map(|name| {
        lab::model(name).ok_or_else(|| {
            let names: Vec<_> = lab::models().iter().map(|model| model.name).collect();
            let nearest = Suggestion::among(name, names.clone());
            Error::refused(format!("`{name}` is not one of the models, {}{nearest}", names.join(", ")))
        })
    });
    let mut out = BufWriter::new(io::stdout().lock());
    match chosen.transpose()? {
        Some(model) => {
            names(&mut out, model)?;
            settings(&mut out, model)?;
        }
        None => {
            lab::models().into_iter().try_for_each(|model| names(&mut out, model))?;
            writeln!(out, "`biotope list MODEL` shows a model's settings too.")?;
        }
    }
    Ok(out.flush()?)
}

fn names(out: &mut impl Write, model: &'static Model) -> io::Result<()> {
    let presets = lab::presets();
    let presets = presets.iter().filter(|preset| preset.model == model.name);
    section(
        out,
        &format!("{} presets", model.title),
        presets.map(|preset| (preset.name, preset.about.as_str())),
    )?;
    if Patterns::of(&Settings::new(model)).is_some() {
        for kind in library::all().chunk_by(|a, b| a.category == b.category) {
            let heading =
                format!("{} patterns: {}", model.title, kind[0].category.to_string().to_lowercase());
            section(out, &heading, kind.iter().map(|entry| (entry.name, entry.about.as_str())))?;
        }
    }
    Ok(())
}

fn settings(out: &mut impl Write, model: &Model) -> io::Result<()> {
    writeln!(out, "{} settings, for --set, --vary and scenario files", model.title)?;
    for setting in &model.settings {
        writeln!(out, "  {:NAME_WIDTH$}  {}", setting.key, setting.meaning)?;
        writeln!(out, "  {:NAME_WIDTH$}  {}; by default {}", "", setting.kind.expected(), setting.default)?;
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
