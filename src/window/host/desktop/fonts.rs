//! Finding a font of the system for text that the embedded fonts can't show, such as a name that was typed.
//!
//! The system's fonts are not read until a character is missing, and then on another thread.

use std::{
    cell::LazyCell,
    collections::HashSet,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{self, FontData, Shape},
};
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::window::overlay::add_fallback;

/// Tried first, so that kanji have their Japanese forms, as in the embedded font.
const PREFERRED: [&str; 9] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "Noto Sans",
    "DejaVu Sans",
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        report_new_characters.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Sends the search each character beyond ASCII, the first time that it is drawn.
fn report_new_characters(
    egui: Single<(&mut EguiContext, &EguiFullOutput), With<PrimaryEguiContext>>,
    mut seen: Local<HashSet<char>>,
    mut search: Local<Option<Sender<char>>>,
) {
    let (mut context, output) = egui.into_inner();
    let context = context.get_mut();
    // The first frame is drawn without the embedded font.
    if context.cumulative_frame_nr() < 2 {
        return;
    }
    let texts =
        output.0.iter().flat_map(|output| &output.shapes).filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
    for character in texts.flat_map(str::chars).filter(|character| !character.is_ascii()) {
        if seen.insert(character) {
            search.get_or_insert_with(|| start_search(context.clone())).send(character).ok();
        }
    }
}

fn start_search(context: egui::Context) -> Sender<char> {
    let (sender, characters) = mpsc::channel();
    let fonts = context.fonts(|fonts| {
        let definitions = fonts.definitions();
        let names = &definitions.families[&egui::FontFamily::Proportional];
        names.iter().map(|name| definitions.font_data[name].clone()).collect::<Vec<_>>()
    });
    thread::spawn(move || {
        let shown = fonts.iter().flat_map(|font| characters_of(&font.font, font.index)).collect();
        add_fonts_for(characters, shown, &context);
    });
    sender
}

/// `shown` holds the characters that some font in use has.
fn add_fonts_for(characters: Receiver<char>, mut shown: HashSet<char>, context: &egui::Context) {
    let system = LazyCell::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        database
    });
    for character in characters {
        if !shown.contains(&character)
            && let Some((name, font)) = font_with(&system, character)
        {
            shown.extend(characters_of(&font.font, font.index));
            add_fallback(context, name, font);
            context.request_repaint();
        }
    }
}

fn characters_of(font: &[u8], index: u32) -> Vec<char> {
    let Ok(font) = FontRef::from_index(font, index) else { return Vec::new() };
    font.charmap().mappings().filter_map(|(code, _)| char::from_u32(code)).collect()
}

/// The name and the data of the plainest font that has an outline for a character.
fn font_with(database: &Database, character: char) -> Option<(&str, FontData)> {
    let rank = |face: &&FaceInfo| {
        let preferred =
            PREFERRED.iter().position(|name| face.families.iter().any(|family| family.0 == *name));
        (
            preferred.unwrap_or(usize::MAX),
            face.style != Style::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
        )
    };
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(rank);
    faces.into_iter().find_map(|face| {
        let font = database.with_face_data(face.id, |bytes, index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            font.outline_glyphs().get(font.charmap().map(character)?)?;
            Some(FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        });
        Some((face.post_script_name.as_str(), font??))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_that_has_a_character_is_found() {
        let mut database = Database::new();
        database.load_font_data(egui::FontDefinitions::default().font_data["Hack"].font.to_vec());
        database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        let found = ['ゐ', 'Ж', 'ก'].map(|character| font_with(&database, character).map(|(name, _)| name));
        assert_eq!(found, [Some("NotoSansCJKjp-Regular"), Some("Hack-Regular"), None]);
    }
}
