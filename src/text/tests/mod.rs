//! Every message has words, and the manual shows the rules that the game shows.

mod translations;

use std::{fs, path::Path};

use fluent_bundle::FluentArgs;

use super::{catalogue::look_up, rules};
use crate::{lab, sim::Settings};

fn sources(folder: &Path) -> Vec<String> {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { vec![fs::read_to_string(path).unwrap()] };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_variant_of_a_tagged_type_has_words() {
    let mut ids = Vec::new();
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for item in source.split("\n#[serde(tag = \"").skip(1) {
            let (tag, body) = item.split("\n}").next().unwrap().split_once('"').unwrap();
            if !body.contains("enum ") {
                ids.push(tag.to_owned());
                continue;
            }
            let mut is_wrapper = false;
            for line in body.lines().filter_map(|line| line.strip_prefix("    ")) {
                is_wrapper |= line.contains("serde(untagged)");
                if line.starts_with(char::is_uppercase) && !std::mem::take(&mut is_wrapper) {
                    ids.push(format!("{tag}.{}", line.split(|c: char| !c.is_alphanumeric()).next().unwrap()));
                }
            }
        }
    }
    assert!(ids.iter().any(|id| id == "IoError.DiskFull"));
    ids.retain(|id| look_up(id, &FluentArgs::new()).is_none());
    assert_eq!(ids, [""; 0]);
}

#[test]
fn the_built_in_models_have_words_for_all_their_labels() {
    for model in lab::models() {
        let settings = model
            .settings
            .iter()
            .chain(&model.species_settings)
            .flat_map(|setting| [&setting.label, &setting.meaning]);
        let actions = model.actions.iter().flat_map(|action| [&action.label, &action.meaning]);
        let species = model.species.iter().map(|species| &species.name);
        for label in settings.chain(actions).chain(species).chain([&model.title]) {
            assert!(
                look_up(label.data()["Label"].as_str().unwrap(), &FluentArgs::new()).is_some(),
                "{label:?}"
            );
        }
    }
}

#[test]
fn the_manual_has_each_numbered_rule_word_for_word() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for model in lab::models() {
        let page =
            fs::read_to_string(format!("{}/docs/{}.md", env!("CARGO_MANIFEST_DIR"), model.name)).unwrap();
        let rules = rules(&Settings::new(model));
        assert!(rules.len() >= 5, "{}", model.name);
        for (number, rule) in (1..).zip(rules) {
            assert!(
                squeezed(&page).contains(&squeezed(&format!("{number}. {rule}"))),
                "{}: {rule}",
                model.name
            );
        }
    }
}
