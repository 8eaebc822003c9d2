//! The overlay's palette and proportions.

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle, Theme, Visuals, style::ScrollStyle, vec2,
};

/// The colours that have a meaning, beyond egui's own.
#[derive(Clone, Copy)]
pub struct Palette {
    /// Behind the world.
    pub backdrop: Color32,
    pub panel: Color32,
    /// Cards, plots and text fields.
    pub well: Color32,
    control: Color32,
    hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// Text on the accent.
    pub on_accent: Color32,
    /// Behind what is chosen.
    pub chosen: Color32,
    pub warning: Color32,
    pub error: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    backdrop: rgb(0x07090D),
    panel: rgb(0x161C26),
    well: rgb(0x0F141C),
    control: rgb(0x252E3D),
    hovered: rgb(0x334056),
    line: rgb(0x2A3444),
    text: rgb(0xE9EEF5),
    muted: rgb(0x9DABBE),
    accent: rgb(0x4FE3B5),
    on_accent: rgb(0x04241B),
    chosen: rgb(0x17493F),
    warning: rgb(0xFFC857),
    error: rgb(0xFF8A7A),
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xD5DAE1),
    panel: rgb(0xF2F4F7),
    well: rgb(0xFFFFFF),
    control: rgb(0xE0E5EC),
    hovered: rgb(0xCDD5E0),
    line: rgb(0xCBD2DC),
    text: rgb(0x0D141F),
    muted: rgb(0x47546A),
    accent: rgb(0x087A5B),
    on_accent: rgb(0xFFFFFF),
    chosen: rgb(0xC4EDDF),
    warning: rgb(0x8F5A00),
    error: rgb(0xB8231A),
};

impl Palette {
    pub fn new(light: bool) -> Self {
        if light { LIGHT } else { DARK }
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
