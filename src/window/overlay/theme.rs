//! The overlay's style: the shared palette, fonts and spacing.

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle, Theme, Visuals, style::ScrollStyle, vec2,
};
use image::Rgba;

pub use crate::render::Palette;

pub fn colour(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// A colour that is written `0xRRGGBB`.
pub fn opaque(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette<Color32> {
    pub fn new(light: bool) -> Self {
        Self::converted(light, colour)
    }

    /// A colour at a share of its strength over a well, and opaque.
    pub fn faded(self, colour: Color32, share: f32) -> Color32 {
        self.well.lerp_to_gamma(colour, share)
    }

    pub fn of(ui: &egui::Ui) -> Self {
        Self::new(!ui.visuals().dark_mode)
    }
}

pub fn apply(context: &egui::Context, light: bool, scale: f32) {
    context.set_theme(if light { Theme::Light } else { Theme::Dark });
    context.set_zoom_factor(scale);
    // The scale is a preference, which egui's own shortcuts would bypass.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    // These would be scaled out of the font's texture, which is drawn with no filtering.
    context.tessellation_options_mut(|options| options.prerasterized_discs = false);
    context.global_style_mut(|style| {
        style.visuals = visuals(light);
        style.text_styles.extend([
            (TextStyle::Heading, FontId::proportional(19.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size = vec2(24.0, 23.0);
        style.spacing.window_margin = 14.into();
        style.spacing.menu_margin = 8.into();
        style.spacing.slider_rail_height = 5.0;
        style.spacing.tooltip_width = 320.0;
        style.spacing.combo_height = 420.0;
        style.spacing.scroll = ScrollStyle { bar_width: 5.0, bar_inner_margin: 4.0, ..ScrollStyle::solid() };
        style.spacing.scroll.fade.strength = if light { 0.0 } else { 0.5 };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
    });
}

fn visuals(light: bool) -> Visuals {
    let palette = Palette::new(light);
    let mut visuals = if light { Visuals::light() } else { Visuals::dark() };
    let outline = Stroke::new(1.0, palette.line);
    let shadow = Shadow {
        offset: [0, 6],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(if light { 40 } else { 120 }),
    };
    (visuals.panel_fill, visuals.window_fill) = (palette.panel, palette.panel);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (palette.well, palette.control.gamma_multiply(0.45));
    (visuals.window_stroke, visuals.window_shadow, visuals.popup_shadow) = (outline, shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (10.into(), 8.into());
    (visuals.warn_fg_color, visuals.error_fg_color) = (palette.warning, palette.error);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.chosen;
    visuals.selection.stroke = Stroke::new(1.0, if light { palette.text } else { palette.accent });
    visuals.slider_trailing_fill = true;
    // Bevy blends in linear light, which thins dark text and muddies translucent colours on white.
    visuals.text_options = Visuals::dark().text_options;
    visuals.disabled_alpha = 1.0;
    visuals.window_highlight_topmost = false;
    // A blinking cursor would keep a paused window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.panel),
        (&mut widgets.inactive, palette.control),
        (&mut widgets.hovered, palette.hovered),
        (&mut widgets.active, palette.hovered),
        (&mut widgets.open, palette.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.fg_stroke, widget.bg_stroke) = (Stroke::new(1.3, palette.text), Stroke::NONE);
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(5), 0.0);
    }
    widgets.noninteractive.bg_stroke = outline;
    // An unticked box has to show against a menu.
    widgets.inactive.bg_fill = palette.hovered;
    visuals
}
