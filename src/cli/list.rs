//! `biotope list`: what can be opened by name, and what can be set.

use std::io::{self, Write};

use crate::{
    lab::{self, Error},
    models::life::{Patterns, pattern::library},
    sim::{Model, Settings, Suggestion},
};

const NAME_WIDTH: usize = 26;

pub fn list(name: Option<&str>) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    let Some(name) = name else {
        lab::models().into_iter().try_for_each(|model| names(&mut out, model))?;
        return Ok(writeln!(out, "`biotope list MODEL` shows a model's settings too.")?);
    };
    let model = lab::model(name).ok_or_else(|| {
        let names: Vec<_> = lab::models().iter().map(|model| model.name).collect();
        let nearest = Suggestion::among(name, names.clone());
        Error::refused(format!("`{name}` is not one of the models, {}{nearest}", names.join(", ")))
    })?;
    names(&mut out, model)?;
    writeln!(out, "{} settings, for --set, --vary and scenario files", model.title)?;
    let of_world = model.settings.iter().map(|setting| ("", setting));
    for (prefix, setting) in of_world.chain(model.species_settings.iter().map(|setting| ("NAME.", setting))) {
        writeln!(out, "  {:NAME_WIDTH$}  {}", format!("{prefix}{}", setting.key), setting.meaning)?;
        let default = Some(setting.default.to_string()).filter(|text| !text.is_empty());
        writeln!(
            out,
            "  {:NAME_WIDTH$}  {}; by default {}",
            "",
            setting.kind.expected(),
            default.as_deref().unwrap_or("none")
        )?;
    }
    Ok(())
}

fn names(out: &mut impl Write, model: &'static Model) -> io::Result<()> {
    writeln!(out, "{} presets", model.title)?;
    for preset in lab::presets().iter().filter(|preset| preset.model == model.name) {
        writeln!(out, "  {:NAME_WIDTH$}  {}", preset.name, preset.about)?;
    }
    let mut lessons = lab::lesson::built_in()
        .iter()
        .filter(|lesson| lesson.settings(0).model().name == model.name)
        .peekable();
    if lessons.peek().is_some() {
        writeln!(out, "\n{} lessons and challenges", model.title)?;
    }
    for lesson in lessons {
        writeln!(out, "  {:NAME_WIDTH$}  {}", lesson.id, lesson.about.as_ref().unwrap_or(&lesson.title))?;
    }
    if Patterns::of(&Settings::new(model)).is_some() {
        for group in library::all().chunk_by(|a, b| a.category == b.category) {
            writeln!(out, "\n{} patterns: {}", model.title, group[0].category.to_string().to_lowercase())?;
            group
                .iter()
                .try_for_each(|entry| writeln!(out, "  {:NAME_WIDTH$}  {}", entry.name, entry.about))?;
        }
    }
    writeln!(out)
}
