//! Small pieces that several panels share.

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, FontId, Frame, Layout, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetText, WidgetType, text::LayoutJob,
};

use super::Palette;
pub use crate::text::sentence;
use crate::{
    grid::{Point, Rect},
    text::tr,
};

/// A small heading over a part of a panel, with room for controls at its right.
pub fn section(ui: &mut Ui, title: impl AsRef<str>, controls: impl FnOnce(&mut Ui)) {
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        caption(ui, title.as_ref());
        at_right(ui, controls);
    });
}

/// A small heading.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text.to_uppercase()).small().weak().extra_letter_spacing(1.2));
}

/// A button that shows only a sign, and has its name for screen readers. Returns whether it was clicked.
pub fn sign_button(ui: &mut Ui, sign: &str, name: &str, tip: &str) -> bool {
    let response = ui.button(sign);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    response.on_hover_text(tip).on_disabled_hover_text(tip).clicked()
}

/// The points that buttons with these labels take in a row.
pub fn width_of_buttons(ui: &Ui, labels: &[String]) -> f32 {
    let (font, spacing) = (egui::TextStyle::Button.resolve(ui.style()), ui.spacing());
    let width =
        |label: &String| ui.painter().layout_no_wrap(label.clone(), font.clone(), Color32::WHITE).size().x;
    labels.iter().map(|label| width(label) + 2.0 * spacing.button_padding.x + spacing.item_spacing.x).sum()
}

/// Lays widgets out from the right end of a row.
pub fn at_right<T>(ui: &mut Ui, widgets: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::right_to_left(Align::Center), widgets).inner
}

/// Lays widgets out from the left of a row of at least this size.
pub fn row<T>(ui: &mut Ui, width: f32, height: f32, widgets: impl FnOnce(&mut Ui) -> T) -> T {
    let size = Vec2::new(width, height);
    let sized = |ui: &mut Ui| {
        ui.set_min_size(size);
        widgets(ui)
    };
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), sized).inner
}

/// A coordinate or a length, in a few characters however large it is.
fn squares(count: i128) -> String {
    if count.unsigned_abs() < 10_000_000 { count.to_string() } else { format!("{:.3e}", count as f64) }
}

pub fn coordinates(Point { x, y }: Point) -> String {
    format!("x {}, y {}", squares(x), squares(y))
}

pub fn dimensions(rect: Rect) -> String {
    format!("{} × {}", squares(rect.width()), squares(rect.height()))
}

/// Text a little smaller than the body's.
pub fn minor(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5)
}

/// A label, and a value at the far right.
pub fn fact(ui: &mut Ui, label: impl AsRef<str>, value: impl Into<WidgetText>) {
    row(ui, ui.available_width(), 16.0, |ui| {
        ui.weak(label.as_ref());
        at_right(ui, |ui| ui.add(egui::Label::new(value).truncate()));
    });
}

/// Text that is cut short after so many rows, and then shows whole in a tooltip. Returns whether it was cut.
pub fn excerpt(ui: &mut Ui, text: String, size: f32, ink: Color32, rows: usize) -> bool {
    let mut job = LayoutJob::simple(text, FontId::proportional(size), ink, ui.available_width());
    job.wrap.max_rows = rows;
    let galley = ui.painter().layout_job(job);
    let is_cut = galley.elided;
    ui.label(galley);
    is_cut
}

/// A button with its tooltip. Returns whether it was clicked.
pub fn button(ui: &mut Ui, label: impl Into<WidgetText>, tip: impl AsRef<str>) -> bool {
    ui.button(label.into()).on_hover_text(tip.as_ref()).on_disabled_hover_text(tip.as_ref()).clicked()
}

pub fn button_if(ui: &mut Ui, is_enabled: bool, label: impl Into<WidgetText>, tip: impl AsRef<str>) -> bool {
    enabled_if(ui, is_enabled, |ui| button(ui, label, tip))
}

/// Shows controls that are dimmed, and do nothing, unless they are enabled.
pub fn enabled_if<T>(ui: &mut Ui, is_enabled: bool, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let dimmed = |ui: &mut Ui| {
        if !is_enabled {
            let palette = Palette::of(ui);
            ui.visuals_mut().override_text_color = Some(palette.faded(palette.muted, 0.5));
        }
        controls(ui)
    };
    ui.add_enabled_ui(is_enabled, dimmed).inner
}

/// The one button of a panel that stands out.
pub fn primary(ui: &mut Ui, label: impl AsRef<str>, width: f32, tip: impl AsRef<str>) -> bool {
    let palette = Palette::of(ui);
    let button = Button::new(RichText::new(label.as_ref()).color(palette.on_accent)).fill(palette.accent);
    let button = button.wrap_mode(egui::TextWrapMode::Extend);
    ui.add_sized([width, ui.spacing().interact_size.y], button).on_hover_text(tip.as_ref()).clicked()
}

/// Buttons of equal width across the panel, as label and tooltip. Returns which was clicked.
pub fn button_row(ui: &mut Ui, buttons: &[(impl AsRef<str>, impl AsRef<str>)]) -> Option<usize> {
    let size = [share_of_row(ui, buttons.len()), ui.spacing().interact_size.y];
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for (index, (label, tip)) in buttons.iter().enumerate() {
            if ui
                .add_sized(size, Button::new(label.as_ref()).truncate())
                .on_hover_text(tip.as_ref())
                .clicked()
            {
                clicked = Some(index);
            }
        }
    });
    clicked
}

/// The width of each of so many things that fill a row.
pub fn share_of_row(ui: &Ui, things: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (things - 1) as f32) / things as f32)
        .floor()
        .max(1.0)
}

/// A line of a menu, with its key.
pub fn item(ui: &mut Ui, label: impl AsRef<str>, key: &str, tip: impl AsRef<str>) -> bool {
    ui.add(Button::new(label.as_ref()).shortcut_text(key)).on_hover_text(tip.as_ref()).clicked()
}

/// A button with a picture over its label. `picture` is given the room for it.
pub fn tile(
    ui: &mut Ui,
    size: Vec2,
    label: &str,
    chosen: bool,
    picture: impl FnOnce(&Ui, egui::Rect),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, label));
    if ui.is_rect_visible(rect) {
        let palette = Palette::of(ui);
        let fill = if chosen { palette.chosen } else { ui.style().interact(&response).weak_bg_fill };
        let outline = if chosen { Stroke::new(1.0, palette.accent) } else { Stroke::NONE };
        ui.painter().rect(rect, 6.0, fill, outline, StrokeKind::Inside);
        let (baseline, font) = (rect.center_bottom() - Vec2::Y * 3.0, FontId::proportional(11.0));
        let mut job = LayoutJob::simple_singleline(label.to_owned(), font, palette.text);
        job.wrap = egui::text::TextWrapping::truncate_at_width(size.x + 2.0);
        let galley = ui.painter().layout_job(job);
        ui.painter_at(rect).galley(
            Align2::CENTER_BOTTOM.anchor_size(baseline, galley.size()).min,
            galley,
            palette.text,
        );
        picture(ui, egui::Rect::from_min_max(rect.min + Vec2::splat(4.0), rect.max - Vec2::new(4.0, 17.0)));
    }
    response
}

/// Shows the rows of a grid of tiles that are in view, each tile about `size` and by its index.
pub fn gallery(ui: &mut Ui, count: usize, size: Vec2, mut show: impl FnMut(&mut Ui, usize, Vec2)) {
    let height = (ui.available_height() - 12.0).clamp(size.y, 520.0);
    let area = egui::ScrollArea::vertical().id_salt("gallery").max_height(height).min_scrolled_height(height);
    let columns = ((ui.available_width() / (size.x + ui.spacing().item_spacing.x)) as usize).max(1);
    area.auto_shrink(false).show_rows(ui, size.y, count.div_ceil(columns), |ui, rows| {
        let size = Vec2::new(share_of_row(ui, columns), size.y);
        for row in rows {
            ui.horizontal_top(|ui| {
                (row * columns..count).take(columns).for_each(|index| show(ui, index, size));
            });
        }
    });
}

/// Gives a dialog's field the focus once. Returns whether the dialog stays, which it does until Esc leaves the field.
pub fn hold_focus(ui: &Ui, field: &Response, takes_focus: &mut bool) -> bool {
    // egui measures a new window in a pass in which nothing can have the focus.
    if !ui.is_sizing_pass() && std::mem::take(takes_focus) {
        field.request_focus();
    }
    !(field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape)))
}

/// A box with a coloured outline, over the canvas.
pub fn card<T>(ui: &mut Ui, outline: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    Frame::popup(ui.style()).stroke(Stroke::new(1.0, outline)).show(ui, contents).inner
}

/// The button that closes a card. Returns whether it was clicked.
pub fn dismiss(ui: &mut Ui) -> bool {
    button(ui, RichText::new("✖").small(), tr!("dismiss"))
}

/// A sunken box.
pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui).well).corner_radius(6).inner_margin(8)
}

/// What is wrong, beside the field that it is wrong in.
pub fn problem(ui: &mut Ui, text: &str) {
    ui.label(minor(sentence(text)).color(Palette::of(ui).error));
}

/// A panel that can't be resized, with so many points above and below its contents.
pub fn fixed(panel: egui::Panel, y: i8) -> egui::Panel {
    panel.resizable(false).frame(Frame::new().inner_margin(egui::Margin::symmetric(12, y)))
}
