//! The food web: each species with its count, and an arrow from each food to its eater with the meals a tick.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{
    Color32, CursorIcon, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    text::LayoutJob,
};

use crate::{
    models::reef::FoodWeb,
    render::short_label,
    text::{self, tr},
    window::overlay::{GameView, Palette},
};

/// In points.
const RADIUS: f32 = 21.0;
const NAME_WIDTH: f32 = 104.0;

/// Returns the food and the eater of an arrow that has been drawn. A click chooses a species.
pub fn show(ui: &mut Ui, view: &mut GameView, web: &FoodWeb) -> Option<(usize, usize)> {
    let (palette, species) = (Palette::of(ui), view.snapshot.settings.species());
    let height = if species.len() > 5 { 290.0 } else { 225.0 };
    let (room, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), height), Sense::hover());
    let painter = ui.painter_at(room);
    painter.rect_filled(room, 8.0, palette.well);

    // Plankton, which comes last, is at the bottom, and the others follow it round an ellipse.
    let reach = room.size() / 2.0 - Vec2::new(NAME_WIDTH / 2.0 + 2.0, RADIUS + 19.0);
    let turn = |index: usize| FRAC_PI_2 + TAU * (index + 1) as f32 / species.len() as f32;
    let centre = |index: usize| room.center() + Vec2::angled(turn(index)) * reach;
    let flow = |eater, food| view.snapshot.survey.as_ref().map_or(0.0, |survey| survey.flow(eater, food));
    for eater in 0..web.species().len() {
        for food in web.foods(eater) {
            let (colour, meals) = (view.art.plot_colour(food), flow(eater, food));
            let pen = Stroke::new((1.2 + 0.7 * meals.ln_1p()).min(6.0), colour);
            let middle = if food == eater {
                let beside = centre(eater) + Vec2::new(RADIUS + 2.0, -RADIUS + 6.0);
                painter.circle_stroke(beside, 11.0, pen);
                beside + Vec2::X * 24.0
            } else {
                arrow(&painter, centre(food), centre(eater), pen)
            };
            if meals > 0.0 {
                tag(&painter, middle, short_label(meals.into()), palette);
            }
        }
    }

    let mut drawn = None;
    for (index, one) in species.iter().enumerate() {
        let (disc, name) =
            (Rect::from_center_size(centre(index), Vec2::splat(2.0 * RADIUS)), text::say(&one.name));
        let response = ui.interact(disc, ui.id().with(("food web", index)), Sense::click_and_drag());
        let label = tr!("food-web-node", species = name);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        let is_lit = usize::from(view.controls.species) == index || ui.rect_contains_pointer(disc);
        let outline = if is_lit { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
        painter.circle(disc.center(), RADIUS, palette.control, outline);
        view.art.icon(index, 34.0).paint_at(ui, disc.shrink(RADIUS - 17.0));
        // The label is on the outer side, clear of the arrows. A long name is cut short, and never the count.
        let line = format!("{} {name}", text::number(&view.snapshot.census[index]));
        let mut job = LayoutJob::simple(line, FontId::proportional(12.0), palette.text, NAME_WIDTH);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        let (line, outwards) = (painter.layout_job(job), (disc.center().y - room.center().y + 1.0).signum());
        let area = Rect::from_center_size(disc.center() + Vec2::Y * outwards * (RADIUS + 9.0), line.size());
        painter.rect_filled(area, 3.0, palette.well);
        painter.galley(area.min, line, palette.text);

        let pointer = response.interact_pointer_pos().filter(|pointer| !disc.contains(*pointer));
        if let Some(pointer) = pointer.filter(|_| response.dragged()) {
            let tip = pointer + (pointer - disc.center()).normalized() * RADIUS;
            arrow(&painter, disc.center(), tip, Stroke::new(2.0, palette.accent));
        } else if let Some(pointer) = pointer.filter(|_| response.drag_stopped()) {
            let other = (0..species.len()).find(|&other| centre(other).distance(pointer) < 1.5 * RADIUS);
            // Plankton eats nothing, so an arrow to it can only be meant the other way round.
            drawn =
                other.map(|other| if other == web.species().len() { (other, index) } else { (index, other) });
        } else if response.clicked() {
            view.controls.species = index as u8;
        }
        response.on_hover_cursor(CursorIcon::Grab);
    }
    drawn.filter(|&(_, eater)| eater < web.species().len())
}

/// From the rim of one disc to that of another, a little to one side to leave room for the way back.
/// Returns the place for its label.
fn arrow(painter: &Painter, from: Pos2, to: Pos2, pen: Stroke) -> Pos2 {
    let along = (to - from).normalized();
    let (aside, head) = (along.rot90(), 7.0 + 1.5 * pen.width);
    let (tail, tip) = (from + along * RADIUS + aside * 5.0, to - along * (RADIUS + 2.0) + aside * 5.0);
    let base = tip - along * head;
    painter.line_segment([tail, base], pen);
    let corners = vec![tip, base - aside * head * 0.5, base + aside * head * 0.5];
    painter.add(Shape::convex_polygon(corners, pen.color, Stroke::NONE));
    tail.lerp(tip, 0.55) + aside * 8.0
}

fn tag(painter: &Painter, centre: Pos2, text: String, palette: Palette<Color32>) {
    let text = painter.layout_no_wrap(text, FontId::proportional(11.5), palette.text);
    let area = Rect::from_center_size(centre, text.size());
    painter.rect_filled(area.expand2(Vec2::X * 3.0), 5.0, palette.control);
    painter.galley(area.min, text, palette.text);
}
