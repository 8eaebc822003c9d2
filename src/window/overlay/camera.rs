//! Which part of the world the canvas shows.

use bevy_egui::egui::{self, Pos2, Vec2};

use crate::grid::{Point, Rect};

/// The most points to a square's side.
const CLOSEST: f64 = 160.0;
/// A fitted world's squares are no larger than this many points.
const LARGEST_FITTED: f64 = 44.0;
/// Slow motion zooms in to squares of this many points.
const CLOSE_UP: f64 = 56.0;
/// The points left free around a fitted world.
const FIT_MARGIN: f32 = 10.0;
/// Screen coordinates are kept within this, past which `f32` is too coarse to draw with.
const FAR_OFF: f64 = 1e6;

/// The position is a whole square plus a fraction, so it is as exact at 10^30 as at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The square in the middle of the canvas.
    centre: Point,
    /// How far into that square the middle is.
    fraction: [f64; 2],
    /// Points to a square's side.
    scale: f64,
    /// What to keep fitted as the canvas changes size, until the user moves the view.
    fitting: Option<Rect>,
    /// How far west of the row above each row lies, in squares: a half, for hexagons.
    slant: f64,
    board: Rect,
    canvas: egui::Rect,
    pixels_per_point: f32,
}

impl Camera {
    pub fn new(board: Rect, extent: Rect) -> Self {
        let canvas = egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(100.0));
        let (centre, fraction, fitting) = (Point::ORIGIN, [0.0; 2], Some(extent));
        Self { centre, fraction, scale: 1.0, fitting, slant: 0.0, board, canvas, pixels_per_point: 1.0 }
    }

    pub fn set_hexagonal(&mut self, is_hexagonal: bool) {
        self.slant = if is_hexagonal { 0.5 } else { 0.0 };
    }

    pub fn slant(&self) -> f32 {
        self.slant as f32
    }

    pub fn fit(&mut self, extent: Rect) {
        self.fitting = Some(extent);
    }

    /// Fits a rectangle into what is left of the canvas when so many points of its right are covered.
    pub fn fit_left_of(&mut self, rect: Rect, covered: f32) {
        let (width, height) =
            (f64::from(self.canvas.width().max(1.0)), f64::from(self.canvas.height().max(1.0)));
        let share = (1.0 - f64::from(covered) / width).max(0.4);
        let across = (rect.width() as f64 / share)
            .max(rect.height() as f64 * width / height)
            .max(width / LARGEST_FITTED);
        let left = rect.left - ((across * share - rect.width() as f64) / 2.0) as i128;
        self.fit(Rect { left, right: left + across as i128, ..rect });
    }

    /// Gives the camera this frame's canvas.
    pub fn set_canvas(&mut self, canvas: egui::Rect, pixels_per_point: f32) {
        (self.canvas, self.pixels_per_point) = (canvas, pixels_per_point);
        let Some(rect) = self.fitting else { return };
        let pixels = self.fitted_scale(rect).min(LARGEST_FITTED) * f64::from(pixels_per_point);
        // A whole number of pixels makes even squares, so it is used if it wastes little room.
        let pixels = if pixels.floor() > 0.87 * pixels { pixels.floor() } else { pixels };
        self.scale = pixels / f64::from(pixels_per_point);
        self.centre = rect.centre();
        self.fraction = [rect.width(), rect.height()].map(|side| (side % 2) as f64 / 2.0);
    }

    fn fitted_scale(&self, rect: Rect) -> f64 {
        let room = (self.canvas.size() - Vec2::splat(2.0 * FIT_MARGIN)).max(Vec2::splat(8.0));
        (f64::from(room.x) / (rect.width().max(1) as f64 + self.slant * rect.height() as f64))
            .min(f64::from(room.y) / rect.height().max(1) as f64)
    }

    /// Drags the world by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.fitting = None;
        let [x, y] = [0, 1].map(|axis| self.fraction[axis] - f64::from(by[axis]) / self.scale);
        let x = x + self.slant * y.floor();
        self.fraction = [x - x.floor(), y - y.floor()];
        self.centre = self.on_board(self.centre + Point::new(floor_squares(x), floor_squares(y)));
    }

    /// Moves the view by so many squares, and round to the far side if it leaves the board.
    pub fn drift(&mut self, by: [f64; 2]) {
        let [x, y] = [0, 1].map(|axis| self.fraction[axis] + by[axis]);
        let from_corner = self.centre + Point::new(floor_squares(x), floor_squares(y)) - self.board.corner();
        let wrapped = Point::new(
            from_corner.x.rem_euclid(self.board.width()),
            from_corner.y.rem_euclid(self.board.height()),
        );
        (self.centre, self.fraction, self.fitting) =
            (self.board.corner() + wrapped, [x - x.floor(), y - y.floor()], None);
    }

    /// Zooms, leaving what is under `anchor` where it is.
    pub fn zoom(&mut self, factor: f64, anchor: Pos2) {
        let farthest = (self.fitted_scale(self.board) / 3.0).min(LARGEST_FITTED / 3.0);
        let scale = (self.scale * factor).clamp(farthest.min(self.scale), CLOSEST);
        let drift = (anchor - self.canvas.center()) * (1.0 - scale / self.scale) as f32;
        self.scale = scale;
        self.pan(drift);
    }

    /// Brings a square to the middle, if it or one of its neighbours is out of sight.
    pub fn reveal(&mut self, at: Point) {
        let neighbourhood = self.area(Rect::at(at).grown(1).intersection(self.board));
        if !self.canvas.contains_rect(neighbourhood) {
            self.centre_on(at);
        }
    }

    /// Zooms in to a square.
    pub fn close_up(&mut self, at: Point) {
        self.scale = self.scale.max(CLOSE_UP);
        self.centre_on(at);
    }

    pub fn centre_on(&mut self, at: Point) {
        (self.centre, self.fraction, self.fitting) = (at, [0.5; 2], None);
    }

    fn on_board(&self, at: Point) -> Point {
        Point::new(
            at.x.clamp(self.board.left, self.board.right - 1),
            at.y.clamp(self.board.top, self.board.bottom - 1),
        )
    }

    /// Where the top-left corner of the middle square is, on a whole pixel.
    fn anchor(&self) -> [f64; 2] {
        let (middle, density) = (self.canvas.center(), f64::from(self.pixels_per_point));
        [0, 1].map(|axis| {
            ((f64::from(middle[axis]) - self.fraction[axis] * self.scale) * density).round() / density
        })
    }

    /// Where a square's top-left corner is on screen.
    pub fn corner(&self, at: Point) -> Pos2 {
        let (anchor, offset) = (self.anchor(), at - self.centre);
        let along =
            |axis: usize, squares: f64| (anchor[axis] + squares * self.scale).clamp(-FAR_OFF, FAR_OFF) as f32;
        Pos2::new(along(0, offset.x as f64 - self.slant * offset.y as f64), along(1, offset.y as f64))
    }

    /// The box around some squares.
    pub fn area(&self, Rect { left, top, right, bottom }: Rect) -> egui::Rect {
        let at = |x, y| self.corner(Point::new(x, y));
        egui::Rect::from_x_y_ranges(
            at(left, bottom - 1).x..=at(right, top).x,
            at(left, top).y..=at(left, bottom).y,
        )
    }

    /// The corners of some squares, clockwise, as far as they are near the canvas. Around hexagons it leans.
    pub fn outline(&self, rect: Rect) -> Option<[Pos2; 4]> {
        let near = rect.intersection(self.visible(16.0).grown(2));
        let at =
            |x, y, east: f32| self.corner(Point::new(x, y)) + Vec2::X * east * self.slant() * self.scale();
        let Rect { left, top, right, bottom } = near;
        (!near.is_empty())
            .then(|| [at(left, top, 0.0), at(right, top, 1.0), at(right, bottom, 1.0), at(left, bottom, 0.0)])
    }

    pub fn square(&self, at: Point) -> egui::Rect {
        self.area(Rect::at(at))
    }

    pub fn square_at(&self, position: Pos2) -> Point {
        let anchor = self.anchor();
        let [x, y] = [0, 1].map(|axis| (f64::from(position[axis]) - anchor[axis]) / self.scale);
        self.centre + Point::new(floor_squares(x + self.slant * y.floor()), floor_squares(y))
    }

    /// The squares of the board within `margin` points of the canvas.
    pub fn visible(&self, margin: f32) -> Rect {
        let canvas = self.canvas.expand(margin);
        Rect::at(self.square_at(canvas.min))
            .union(Rect::at(self.square_at(canvas.max)))
            .intersection(self.board)
    }

    pub fn canvas(&self) -> egui::Rect {
        self.canvas
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    /// Points to a square's side.
    pub fn scale(&self) -> f32 {
        self.scale as f32
    }

    /// Pixels to a square's side.
    pub fn pixels(&self) -> f64 {
        self.scale * f64::from(self.pixels_per_point)
    }

    /// The least shrink at which a texel is no smaller than a pixel.
    pub fn shrink(&self) -> u32 {
        (-self.pixels().log2()).ceil().max(0.0) as u32
    }
}

/// Rounds down, to a number that can be added to any coordinate.
fn floor_squares(squares: f64) -> i128 {
    (squares.floor() as i128).clamp(-(1 << 123), 1 << 123)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(extent: Rect) -> Camera {
        let mut camera = Camera::new(Rect::EVERYWHERE, extent);
        camera.set_canvas(egui::Rect::from_min_size(Pos2::new(200.0, 40.0), Vec2::new(820.0, 620.0)), 1.0);
        camera
    }

    #[test]
    fn a_fitted_world_is_wholly_in_view_at_any_size_and_distance() {
        for (corner, side) in [(0, 1), (-50, 101), (1 << 100, 30), (-(1 << 90), 1 << 80)] {
            let extent = Rect::new(Point::new(corner, corner), side, side);
            assert_eq!(fitted(extent).visible(0.0).intersection(extent), extent);
        }
    }

    #[test]
    fn zooming_keeps_the_square_under_the_pointer_however_far_out() {
        let mut camera = fitted(Rect::new(Point::new(1 << 100, -(1 << 100)), 60, 60));
        let pointer = Pos2::new(315.0, 505.0);
        let square = camera.square_at(pointer);
        camera.zoom(3.0, pointer);
        assert_eq!((camera.square_at(pointer), camera.scale()), (square, 30.0));
    }
}
