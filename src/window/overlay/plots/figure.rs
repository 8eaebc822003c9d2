//! Painting a [`Figure`]: its heading, and each plot with its axes.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui, Vec2,
    epaint::TextShape, pos2, text::LayoutJob, vec2,
};

use crate::{
    render::{Axis, Figure, Heat, Layer, Marks, Plot, heat_colour, heat_text_colour, number_label},
    text::tr,
    window::overlay::{Palette, theme::colour},
};

/// The shape that plots are arranged to come near, as width over height.
const ASPECT: f32 = 1.7;
/// The pointer reads a point within so many points of it.
const REACH: f32 = 24.0;

/// Where one of a figure's plots was drawn.
pub struct ShownPlot {
    pub response: Response,
    frame: Rect,
    /// The values at the left and right edges, and at the bottom and top.
    spans: [[f64; 2]; 2],
}

impl ShownPlot {
    pub fn position(&self, point: [f64; 2]) -> Pos2 {
        let [x, y] = [0, 1].map(|axis| {
            let [low, high] = self.spans[axis];
            ((point[axis] - low) / (high - low)).clamp(0.0, 1.0) as f32
        });
        self.frame.lerp_inside(vec2(x, 1.0 - y))
    }

    /// Of some things at points of the plot, the nearest to a position, if that is within reach.
    pub fn nearest<T>(&self, things: impl Iterator<Item = (T, [f64; 2])>, to: Pos2) -> Option<(T, [f64; 2])> {
        let measured = things.map(|thing| (self.position(thing.1).distance(to), thing));
        measured
            .filter(|(distance, _)| *distance < REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, thing)| thing)
    }

    pub fn square(&self, heat: &Heat, middle: [f64; 2]) -> Rect {
        Rect::from_points(&heat.corners(middle).map(|corner| self.position(corner)))
    }
}

/// Fills `size` with a figure, whose labels are `text` points high.
pub fn show_figure(ui: &mut Ui, figure: &Figure, size: Vec2, text: f32) -> Vec<ShownPlot> {
    let (whole, _) = ui.allocate_exact_size(size.max(Vec2::splat(8.0 * text)), Sense::hover());
    let (painter, palette) = (ui.painter_at(whole), Palette::of(ui));
    painter.rect_filled(whole, 6.0, palette.well);
    let pen = Pen { painter, palette, text };
    let room = pen.heading(figure, whole.shrink(0.8 * text));

    let count = figure.plots.len();
    let cell = |columns: usize| room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let fit = |columns: &usize| (cell(*columns).x / ASPECT).min(cell(*columns).y);
    let columns = (1..=count).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
    let show = |(index, plot): (usize, &Plot)| {
        let corner = room.min + cell(columns) * vec2((index % columns) as f32, (index / columns) as f32);
        let frame = pen.frame_within(plot, Rect::from_min_size(corner, cell(columns)));
        let response = ui.interact(frame, ui.id().with(("plot", index)), Sense::click());
        let shown =
            ShownPlot { response, frame, spans: [&plot.x.1, &plot.y.1].map(|axis| [axis.low, axis.high]) };
        pen.plot(plot, &shown);
        pen.readout(plot, &shown);
        shown
    };
    figure.plots.iter().enumerate().map(show).collect()
}

struct Pen {
    painter: Painter,
    palette: Palette<Color32>,
    /// The height of a label. All other sizes follow it.
    text: f32,
}

impl Pen {
    fn width_of(&self, text: &str) -> f32 {
        self.painter
            .layout_no_wrap(text.to_owned(), FontId::proportional(self.text), self.palette.text)
            .size()
            .x
    }

    /// Writes a text that is cut short at `width`, turned about its middle by a quarter turn if `is_upright`.
    fn write(
        &self,
        text: &str,
        (at, anchor): (Pos2, Align2),
        (size, ink): (f32, Color32),
        width: f32,
        is_upright: bool,
    ) -> Rect {
        let mut job = LayoutJob::simple(text.to_owned(), FontId::proportional(size * self.text), ink, width);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        let galley = self.painter.layout_job(job);
        let rect = anchor.anchor_size(at, if is_upright { galley.size().yx() } else { galley.size() });
        let (corner, angle) = if is_upright { (rect.left_bottom(), -FRAC_PI_2) } else { (rect.min, 0.0) };
        self.painter.add(TextShape::new(corner.round(), galley, ink).with_angle(angle));
        rect
    }

    fn label(&self, text: &str, at: Pos2, anchor: Align2, ink: Color32) -> Rect {
        self.write(text, (at, anchor), (1.0, ink), f32::INFINITY, false)
    }

    /// Writes the title, the subtitle and the legend, and returns the room under them.
    fn heading(&self, figure: &Figure, mut room: Rect) -> Rect {
        let (Palette { text: ink, muted, .. }, gap) = (self.palette, 0.3 * self.text);
        for (line, style) in [(&figure.title, (1.5, ink)), (&figure.subtitle, (1.0, muted))] {
            if !line.is_empty() {
                room.min.y =
                    self.write(line, (room.min, Align2::LEFT_TOP), style, room.width(), false).max.y + gap;
            }
        }
        let (mut at, line, swatch) = (room.min, 1.4 * self.text, 1.5 * self.text);
        for (name, key) in &figure.legend {
            if at.x > room.min.x && at.x + swatch + self.width_of(name) > room.max.x {
                at = pos2(room.min.x, at.y + line);
            }
            let middle = at + Vec2::Y * line / 2.0;
            self.painter.hline(
                at.x..=at.x + swatch - gap,
                middle.y,
                Stroke::new(self.text / 4.0, colour(*key)),
            );
            at.x = self.label(name, middle + Vec2::X * swatch, Align2::LEFT_CENTER, ink).max.x + self.text;
            room.min.y = at.y + line;
        }
        room
    }

    /// What is left of a plot's cell inside its labels.
    fn frame_within(&self, plot: &Plot, cell: Rect) -> Rect {
        let widest =
            plot.y.1.marks.iter().map(|(_, label)| self.width_of(label)).fold(2.0 * self.text, f32::max);
        let top = if plot.caption.is_empty() { 0.9 } else { 2.2 };
        let right = if plot.heat.is_some() { 5.5 } else { 1.5 };
        let min = cell.min + vec2(widest + 2.2 * self.text, top * self.text);
        Rect::from_min_max(min, (cell.max - vec2(right, 3.1) * self.text).max(min + Vec2::splat(self.text)))
    }

    fn plot(&self, plot: &Plot, shown: &ShownPlot) {
        self.axes(plot, shown);
        plot.heat.iter().for_each(|heat| self.heat(heat, shown));
        let stroke = Stroke::new(self.text / 12.0, self.palette.muted);
        for (tick, label) in &plot.edits {
            let top = pos2(shown.position([*tick, 0.0]).x, shown.frame.min.y);
            let ends = [top, pos2(top.x, shown.frame.max.y)];
            self.painter.extend(Shape::dashed_line(&ends, stroke, 0.3 * self.text, 0.3 * self.text));
            self.write(
                label,
                (top + Vec2::splat(2.0), Align2::LEFT_TOP),
                (0.85, stroke.color),
                shown.frame.height(),
                true,
            );
        }
        let (bands, others): (Vec<_>, Vec<_>) =
            plot.layers.iter().partition(|layer| matches!(layer.marks, Marks::Band(_)));
        bands.into_iter().chain(others).for_each(|layer| self.layer(layer, shown));
    }

    fn axes(&self, plot: &Plot, shown: &ShownPlot) {
        let (Palette { text: ink, muted, control, .. }, frame, gap) =
            (self.palette, shown.frame, 0.4 * self.text);
        let (grid, ((x_title, x), (y_title, y))) = (Stroke::new(1.0, control), (&plot.x, &plot.y));
        let widest = x.marks.iter().map(|(_, label)| self.width_of(label)).fold(0.0, f32::max);
        for (along, label) in spaced(x, |place| shown.position([place, 0.0]).x, widest + gap) {
            self.painter.vline(along, frame.y_range(), grid);
            self.label(label, pos2(along, frame.max.y + gap), Align2::CENTER_TOP, muted);
        }
        let mut left = frame.min.x - gap - 2.0 * self.text;
        for (up, label) in spaced(y, |place| shown.position([0.0, place]).y, 1.2 * self.text) {
            self.painter.hline(frame.x_range(), up, grid);
            left =
                left.min(self.label(label, pos2(frame.min.x - gap, up), Align2::RIGHT_CENTER, muted).min.x);
        }
        self.painter
            .line(vec![frame.left_top(), frame.left_bottom(), frame.right_bottom()], Stroke::new(1.0, muted));
        let below = (frame.center_bottom() + Vec2::Y * 1.8 * self.text, Align2::CENTER_TOP);
        self.write(x_title, below, (1.05, ink), frame.width() + 3.0 * self.text, false);
        let beside = (pos2(left - gap, frame.center().y), Align2::RIGHT_CENTER);
        self.write(y_title, beside, (1.05, ink), frame.height() + 2.0 * self.text, true);
        let above = (frame.center_top() - Vec2::Y * gap, Align2::CENTER_BOTTOM);
        self.write(&plot.caption, above, (1.1, ink), frame.width() + 8.0 * self.text, false);
    }

    fn layer(&self, layer: &Layer, shown: &ShownPlot) {
        let [red, green, blue, opacity] = layer.colour.0;
        // Lines are made opaque, since the window blends in linear light, which muddies faint ones on white.
        let ink = self.palette.faded(Color32::from_rgb(red, green, blue), f32::from(opacity) / 255.0);
        let path =
            |points: &[[f64; 2]]| points.iter().map(|&point| shown.position(point)).collect::<Vec<_>>();
        let dots = |points, radius: f32| {
            path(points).into_iter().map(move |at| Shape::circle_filled(at, radius * self.text, ink))
        };
        let stroke = Stroke::new(self.text / 7.0, ink);
        match &layer.marks {
            Marks::Line(points) => drop(self.painter.line(path(points), stroke)),
            Marks::DashedLine(points) => {
                self.painter.extend(Shape::dashed_line(
                    &path(points),
                    stroke,
                    0.45 * self.text,
                    0.35 * self.text,
                ));
            }
            Marks::Dots(points) => self.painter.extend(dots(points, 0.32)),
            Marks::SmallDots(points) => self.painter.extend(dots(points, 0.2)),
            Marks::Band(band) => {
                let mut mesh = Mesh::default();
                for corner in band.iter().flat_map(|&[x, low, high]| [[x, low], [x, high]]) {
                    mesh.colored_vertex(shown.position(corner), colour(layer.colour));
                }
                (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
                self.painter.add(mesh);
            }
            Marks::Bars { width, tops } => {
                let bar = |&[x, y]: &[f64; 2]| {
                    Rect::from_points(&path(&[[x - width / 2.0, y], [x + width / 2.0, 0.0]]))
                };
                self.painter.extend(tops.iter().map(|top| Shape::rect_filled(bar(top), 0.0, ink)));
            }
        }
    }

    /// The squares, and the key to their colours.
    fn heat(&self, heat: &Heat, shown: &ShownPlot) {
        const KEY_STEPS: u8 = 48;
        let mut mesh = Mesh::default();
        for (middle, _, share) in heat.shares() {
            mesh.add_colored_rect(shown.square(heat, middle), colour(heat_colour(share)));
        }
        let key = Rect::from_min_size(
            shown.frame.right_top() + Vec2::X * 0.7 * self.text,
            vec2(0.8 * self.text, shown.frame.height()),
        );
        for step in 0..KEY_STEPS {
            let share = f32::from(step) / f32::from(KEY_STEPS);
            mesh.add_colored_rect(
                key.with_max_y(key.max.y - share * key.height()),
                colour(heat_colour(share.into())),
            );
        }
        self.painter.add(mesh);
        let ends = [(key.right_bottom(), Align2::LEFT_BOTTOM), (key.right_top(), Align2::LEFT_TOP)];
        for ((at, anchor), value) in ends.into_iter().zip(heat.range()) {
            self.label(&number_label(value), at + Vec2::X * 4.0, anchor, self.palette.muted);
        }
        for (middle, value, share) in heat.shares().filter(|_| heat.is_numbered) {
            let (square, number) = (shown.square(heat, middle), number_label(value));
            if square.height() >= self.text && square.width() >= self.width_of(&number) {
                self.label(&number, square.center(), Align2::CENTER_CENTER, colour(heat_text_colour(share)));
            }
        }
    }

    /// Says what is under the pointer.
    fn readout(&self, plot: &Plot, shown: &ShownPlot) {
        let Some(pointer) = shown.response.hover_pos() else { return };
        let points = plot
            .layers
            .iter()
            .filter(|layer| !layer.name.is_empty())
            .flat_map(|layer| layer.marks.points().iter().map(|&point| (layer.name.as_str(), point)));
        let text = if let Some((name, point)) = shown.nearest(points, pointer) {
            self.painter.circle_stroke(
                shown.position(point),
                0.45 * self.text,
                Stroke::new(1.5, self.palette.text),
            );
            tr!("plot-readout", name = name, value = number_label(point[1]))
        } else {
            let under = |heat: &Heat| {
                heat.squares.iter().find(|square| shown.square(heat, square.0).contains(pointer)).copied()
            };
            let Some((_, value)) = plot.heat.as_ref().and_then(under) else { return };
            number_label(value)
        };
        shown.response.clone().on_hover_text_at_pointer(RichText::new(text).size(self.text));
    }
}

/// An axis's marks at their places on the screen, but for those within `room` of the one before.
fn spaced(axis: &Axis, on_screen: impl Fn(f64) -> f32, room: f32) -> Vec<(f32, &str)> {
    let mut marks: Vec<_> =
        axis.marks.iter().map(|(place, label)| (on_screen(*place), label.as_str())).collect();
    marks.dedup_by(|(place, _), (kept, _)| (*place - *kept).abs() < room);
    marks
}
