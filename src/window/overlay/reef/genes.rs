//! The genes of one species, small: each as a histogram, and as a picture of how that has changed.

use bevy_egui::egui::{Align2, Button, FontId, Mesh, Rect, Response, Sense, Stroke, Ui, Vec2, pos2, vec2};

use crate::{
    models::reef::{BINS, FoodWeb, Survey},
    render::{in_shade, water_colour},
    text::{self, tr},
    window::overlay::{GameView, Palette, Request, plots::PlotKind, theme::colour, widgets},
};

/// Its place among the genes.
pub const SHADE: usize = 1;
/// The room under a chart for its labels, in points.
const FOOT: f32 = 14.0;

/// Whether any creatures of one species differ in their genes, or can come to.
pub fn vary(web: &FoodWeb) -> bool {
    web.species().iter().any(|species| species.spread > 0 || species.mutation.0 > 0)
}

/// Both genes of the chosen species, within `room` points if it can.
pub fn show(ui: &mut Ui, view: &mut GameView, web: &FoodWeb, survey: &Survey, room: f32) {
    let species = usize::from(view.controls.species).min(survey.genes.len() - 1);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = Vec2::new(3.0, 1.0);
        ui.spacing_mut().item_spacing.x = 3.0;
        for (index, one) in view.snapshot.settings.own_species().iter().enumerate() {
            let button = Button::image(view.art.icon(index, 20.0)).selected(index == species);
            if ui.add(button).on_hover_text(text::say(&one.name)).clicked() {
                view.controls.species = index as u8;
            }
        }
    });
    let size = vec2(widgets::share_of_row(ui, 2), (room / 2.0 - 42.0).clamp(56.0, 120.0));
    for gene in 0..2 {
        caption(ui, survey, species, gene);
        ui.horizontal(|ui| {
            let charts = histogram(ui, view, web, survey, (species, gene), size)
                | through_time(ui, view, survey, (species, gene), size);
            let is_clicked = charts.on_hover_text(tr!("genes.tip")).clicked();
            view.requests.ask_if(is_clicked, Request::Enlarge(PlotKind::Genes(species)));
        });
    }
}

/// A gene's name and its mean.
pub fn caption(ui: &mut Ui, survey: &Survey, species: usize, gene: usize) {
    let counts = &survey.genes[species];
    let mean = (counts.members() > 0).then(|| counts.sums()[gene] as f64 / counts.members() as f64);
    let name = if gene == SHADE { tr!("reef-setting-shade") } else { tr!("reef-setting-speed") };
    widgets::fact(ui, name, tr!("genes-mean", mean = text::reading(mean)));
}

/// Makes room for a chart with a label under each end, and returns its plotting area.
fn frame(ui: &mut Ui, size: Vec2, ends: [String; 2]) -> (Rect, Response) {
    let ((room, response), palette) = (ui.allocate_exact_size(size, Sense::click()), Palette::of(ui));
    let area = room.with_max_y(room.max.y - FOOT);
    ui.painter().rect_filled(area, 3.0, palette.well);
    for (end, corner) in ends.into_iter().zip([Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]) {
        ui.painter().text(corner.pos_in_rect(&room), corner, end, FontId::proportional(11.0), palette.muted);
    }
    (area, response)
}

/// A bar for each few values of a gene. Shades are drawn in their shade, and the water's is marked.
pub fn histogram(
    ui: &mut Ui,
    view: &GameView,
    web: &FoodWeb,
    survey: &Survey,
    (species, gene): (usize, usize),
    size: Vec2,
) -> Response {
    let ends = if gene == SHADE {
        [tr!("genes-end.dark"), tr!("genes-end.light")]
    } else {
        [tr!("genes-end.slow"), tr!("genes-end.fast")]
    };
    let ((area, response), palette) = (frame(ui, size, ends), Palette::of(ui));
    let (bins, own) = (survey.genes[species].bins()[gene], view.art.plot_colour(species));
    let (tallest, width) = (bins.into_iter().fold(1, u32::max), area.width() / BINS as f32);
    let mut mesh = Mesh::default();
    for (bin, count) in bins.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let (left, height) =
            (area.left() + bin as f32 * width, (area.height() - 13.0) * count as f32 / tallest as f32);
        let bar = Rect::from_min_max(
            pos2(left, area.bottom() - height.max(2.0)),
            pos2(left + width - 1.0, area.bottom()),
        );
        mesh.add_colored_rect(bar, own);
        if gene == SHADE {
            let shade = (100 * bin / (BINS - 1)) as u8;
            mesh.add_colored_rect(bar.shrink(1.0), colour(in_shade(own.to_array().into(), shade)));
        }
    }
    ui.painter().add(mesh);
    for water in web.waters().filter(|_| gene == SHADE) {
        let x = area.left() + width / 2.0 + (area.width() - width) * f32::from(water) / 100.0;
        let ink = colour(water_colour(if ui.visuals().dark_mode { 75 } else { 40 }));
        ui.painter().vline(x, area.y_range(), Stroke::new(1.5, ink));
        let (side, anchor) = if water > 50 { (-3.0, Align2::RIGHT_TOP) } else { (3.0, Align2::LEFT_TOP) };
        let font = FontId::proportional(11.0);
        ui.painter().text(pos2(x + side, area.top()), anchor, tr!("genes-water"), font, palette.text);
    }
    response
}

/// A column for each sample of a gene, with its low values at the bottom, stronger where more have them.
pub fn through_time(
    ui: &mut Ui,
    view: &GameView,
    survey: &Survey,
    (species, gene): (usize, usize),
    size: Vec2,
) -> Response {
    let (area, response) = frame(ui, size, [tr!("genes-end.start"), tr!("genes-end.now")]);
    let present = survey.genes[species].shares();
    let samples: Vec<_> = survey.chronicle.by_species[species].samples.iter().chain([&present]).collect();
    let square = area.size() / vec2(samples.len() as f32, BINS as f32);
    let mut mesh = Mesh::default();
    let (palette, own) = (Palette::of(ui), view.art.plot_colour(species));
    let ink = |strength: f64| palette.faded(own, strength as f32);
    for (column, sample) in samples.into_iter().enumerate() {
        let most = f64::from(sample[gene].into_iter().fold(1, u16::max));
        for (bin, share) in sample[gene].into_iter().enumerate().filter(|&(_, share)| share > 0) {
            let corner = area.min + square * vec2(column as f32, (BINS - 1 - bin) as f32);
            mesh.add_colored_rect(Rect::from_min_size(corner, square), ink((f64::from(share) / most).sqrt()));
        }
    }
    ui.painter().add(mesh);
    response
}
