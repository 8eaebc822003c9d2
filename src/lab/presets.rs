//! The scenarios that come with Biotope: the files of `assets/presets/`.

use std::sync::{LazyLock, Mutex, PoisonError};

use include_dir::{Dir, include_dir};

use super::{Scenario, models};
use crate::sim::{Message, Model, Settings};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/presets");

/// Presets whose boards are small enough for every creature to be seen.
const SHOWCASES: [(&str, &str); 3] = [("life", "garden"), ("wator", "lagoon"), ("colony", "meadow")];

/// What a menu says of a preset. [`open`](super::open) starts from its name.
#[derive(Clone, Debug)]
pub struct Preset {
    pub name: &'static str,
    /// The model's name.
    pub model: &'static str,
    pub title: String,
    pub about: String,
}

/// Every preset, in the order of the models, each model's namesake first.
pub fn presets() -> Vec<&'static Preset> {
    // A model's list is made once, and lives as long as the model does.
    static OF_MODELS: Mutex<Vec<&[Preset]>> = Mutex::new(Vec::new());
    let mut lists = OF_MODELS.lock().unwrap_or_else(PoisonError::into_inner);
    let known = lists.len();
    lists.extend(models().into_iter().skip(known).map(|model| &*presets_of(model).leak()));
    lists.iter().copied().flatten().collect()
}

fn presets_of(model: &'static Model) -> Vec<Preset> {
    static BUILT_IN: LazyLock<Vec<Preset>> =
        LazyLock::new(|| files().map(|(name, text)| describe(name, read(name, text))).collect());
    let mut presets: Vec<_> = BUILT_IN.iter().filter(|preset| preset.model == model.name).cloned().collect();
    presets.sort_by_key(|preset| (preset.name != model.name, preset.name));
    if presets.is_empty() { vec![describe(model.name, defaults(model))] } else { presets }
}

/// The preset of this name, in any case, and its own spelling. No other preset is read.
pub fn preset(name: &str) -> Option<(&'static str, Scenario)> {
    let file = files().find(|(stem, _)| stem.eq_ignore_ascii_case(name));
    let added = || models().into_iter().find(|model| model.name.eq_ignore_ascii_case(name));
    file.map(|(name, text)| (name, read(name, text)))
        .or_else(|| added().map(|model| (model.name, defaults(model))))
}

/// The name of the preset that shows a model to a newcomer.
pub fn showcase(model: &Model) -> &'static str {
    SHOWCASES.iter().find(|(name, _)| *name == model.name).map_or(model.name, |&(_, preset)| preset)
}

/// The preset of a model that a program added.
fn defaults(model: &'static Model) -> Scenario {
    let about = Message::label(format!("{}.about", model.name), "").to_string();
    Scenario { title: model.title.to_string(), about, ..Scenario::new(Settings::new(model)) }
}

fn describe(name: &'static str, scenario: Scenario) -> Preset {
    Preset { name, model: scenario.model().name, title: scenario.title, about: scenario.about }
}

fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES
        .files()
        .filter_map(|file| Some((file.path().to_str()?.strip_suffix(".toml")?, file.contents_utf8()?)))
}

fn read(name: &str, text: &str) -> Scenario {
    Scenario::from_toml(text.as_bytes(), name).unwrap_or_else(|error| panic!("preset `{name}`: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        models::life::pattern::library,
        sim::{Simulation, Texel, testing},
    };

    #[test]
    fn every_preset_starts_without_a_warning_and_hides_no_pattern() {
        for Preset { name, about, .. } in presets() {
            let (_, scenario) = preset(name).unwrap();
            let hint = scenario.start(1).unwrap().settings().checks().hint();
            assert!(hint.is_none(), "{name}");
            assert!(scenario.losses().is_empty(), "{name}");
            assert!(!about.is_empty() && library::find(name).is_none(), "{name}");
        }
    }

    #[test]
    fn the_classic_presets_keep_their_values() {
        const COLOURS: &str = "size=96x64 white=150 blue=150 black=150 red=150 green=150";
        for (name, changes) in [
            ("wator", String::new()),
            ("colony", String::new()),
            (
                "dewdney",
                "size=32x14 tuna=200 sharks=20 tuna_gestation=3 shark_energy=3 shark_gestation=10".to_owned(),
            ),
            ("kingdoms", format!("{COLOURS} traits=combat cluster=10 epidemic=0.25 lethality=0.7")),
            ("patchwork", format!("{COLOURS} traits=none food=0.1 epidemic=0.3 lethality=1 radius=12")),
            ("paper", "size=50x50 edges=walls".to_owned()),
            ("soup", "size=128x96 density=0.5".to_owned()),
        ] {
            let settings = preset(name).unwrap().1.start(1).unwrap().settings().clone();
            assert_eq!(settings, testing::settings(settings.model(), &changes), "{name}");
        }
    }

    #[test]
    fn the_garden_never_wrecks_itself() {
        let mut garden = preset("garden").unwrap().1.start(1).unwrap();
        let cells = |garden: &Simulation| garden.draw(garden.board(), 0, false).ground;
        let is_alive = |texels: Vec<Texel>| texels.iter().map(|texel| texel.strength > 0).collect::<Vec<_>>();
        let first = is_alive(cells(&garden));
        testing::run(&mut garden, 168);
        assert_eq!(is_alive(cells(&garden)), first);
    }

    #[test]
    fn each_model_leads_with_its_namesake() {
        let leaders: Vec<_> =
            presets().chunk_by(|a, b| a.model == b.model).map(|group| group[0].name).collect();
        assert_eq!(leaders, models().iter().map(|model| model.name).collect::<Vec<_>>());
    }
}
