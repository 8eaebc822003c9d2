//! The embedded font for Japanese and Korean, which `assets/fonts/cut.sh` makes.

use bevy_egui::egui::{
    Context, FontData, FontFamily,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

static CJK: &[u8] = include_bytes!("../../../assets/fonts/noto-sans-cjk-subset.otf");

/// It takes effect at the next frame.
pub fn install(context: &Context) {
    add_fallback(context, "Noto Sans CJK subset", FontData::from_static(CJK));
}

/// Adds a font for the characters that all earlier ones lack.
pub fn add_fallback(context: &Context, name: &str, font: FontData) {
    let families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(name, font, families.into()));
}
