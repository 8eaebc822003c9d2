//! The window in each language, and the glyphs that it needs.

use std::{collections::BTreeSet, fs, path::Path};

use bevy_egui::egui::{Event, FontFamily, ImeEvent, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::{text::Language, window::runner::Folders};

/// The text of all files in a folder that have one of these extensions.
fn text_in(path: &Path, extensions: &[&str]) -> String {
    match path.extension() {
        None if path.is_dir() => {
            fs::read_dir(path).unwrap().map(|entry| text_in(&entry.unwrap().path(), extensions)).collect()
        }
        Some(found) if extensions.iter().any(|wanted| found == *wanted) => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    }
}

#[test]
fn the_embedded_fonts_have_every_character_of_the_games_text() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let assets = text_in(&root.join("assets"), &["ftl", "toml", "lesson", "txt", "rle"]);
    let code = text_in(&root.join("src/window/overlay"), &["rs"]);
    let code = code.lines().filter(|line| !line.trim().starts_with("//"));
    let names = Language::ALL.map(Language::name);
    let mut missing: BTreeSet<_> = assets.lines().chain(code).chain(names).flat_map(str::chars).collect();
    // It stands for what is missing, as does the box that egui draws for it.
    missing.remove(&char::REPLACEMENT_CHARACTER);
    missing.extend(('ぁ'..='ゖ').chain('ァ'..='ー'));
    Player::of("paper").0.ctx.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&FontFamily::Proportional);
        // The browser goes without Noto Emoji.
        let is_everywhere = |names: &Vec<String>| names.iter().any(|name| !name.starts_with("NotoEmoji"));
        missing.retain(|character| {
            !character.is_control() && !font.characters().get(character).is_some_and(is_everywhere)
        });
    });
    assert_eq!(String::from_iter(missing), "", "run assets/fonts/cut.sh");
}

#[test]
fn the_menu_changes_the_language_of_the_panels_the_title_and_the_messages_and_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { preferences: Some(home.path().to_owned()), ..Folders::default() };
    let mut player = Player::at_home("soup", folders.clone());
    player.click("🌐");
    player.click("日本語");
    player.reads("スープ");
    assert_eq!(player.game().title(), "Biotope — ライフゲーム — ステップ0");
    player.enters("rule", "B9");
    player.reads("隣は8個まで");
    player.key(Key::F1);
    player.reads("すべてのセルは同時に変わります");
    player.quit();

    assert!(Player::at_home("soup", folders).sees("戻す"));
}

#[test]
fn an_input_method_types_into_a_field() {
    let mut player = Player::of("paper");
    player.click("Library…");
    let composing = ImeEvent::Preedit { text: "ぐらいだー".to_owned(), active_range_chars: None };
    player.send([composing, ImeEvent::Commit("グライダー".to_owned())].map(Event::Ime));
    assert!(player.0.query_all_by_value("グライダー").next().is_some());
    assert_eq!(player.game().snapshot.tick, 0u32.into());
}

#[test]
fn the_endless_plane_and_a_decimal_comma_are_typed_as_the_language_has_them() {
    let mut player = Player::of("paper");
    player.click("🌐");
    player.click("Français");
    player.enters("density", "0,25");
    player.until(|snapshot| snapshot.census[0] > 400u32.into());
    player.press(Modifiers::COMMAND, Key::Z);
    player.enters("size", "infini");
    player.until(|snapshot| snapshot.settings.size().is_none());
}
