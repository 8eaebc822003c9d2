//! egui's usual fonts without Noto Emoji, which would add 0.3 MB to the download.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{FontData, FontDefinitions, FontFamily, FontTweak},
};
use epaint_default_fonts::{EMOJI_ICON, HACK_REGULAR, UBUNTU_LIGHT};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        install.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
    );
}

fn install(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    let icons = FontData::from_static(EMOJI_ICON).tweak(FontTweak { scale: 0.9, ..default() });
    let fonts = [
        ("code", FontData::from_static(HACK_REGULAR)),
        ("text", FontData::from_static(UBUNTU_LIGHT)),
        ("icons", icons),
    ];
    let names = fonts.each_ref().map(|(name, _)| name.to_string());
    context.get_mut().set_fonts(FontDefinitions {
        font_data: fonts.map(|(name, font)| (name.to_owned(), font.into())).into(),
        families: [(FontFamily::Monospace, names.to_vec()), (FontFamily::Proportional, names[1..].to_vec())]
            .into(),
    });
}
