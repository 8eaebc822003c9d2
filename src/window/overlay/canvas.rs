//! The pointer on the world.
//!
//! Only a press inside the canvas, with nothing over it, starts anything: egui may not claim a click
//! on a panel. Events are read one by one, so a quick click or a fast drag loses nothing to a slow frame.

use bevy_egui::egui::{self, CursorIcon, Event, PointerButton, Pos2, Ui};

use super::{GameView, Request, Tool, reef::hunt::Strike};
use crate::{
    grid::{Point, Rect},
    text::tr,
    window::runner::{Brush, Command, Reshape},
};

/// With fewer pixels than this to a square, the brush is refused.
const SMALLEST_DRAWN: f64 = 0.2;
/// Points of scrolling that zoom by a factor of e.
const WHEEL_POINTS: f64 = 180.0;
/// A finger that has moved so many points is dragging.
const TOUCH_SLOP: f32 = 8.0;

#[derive(Default)]
pub struct Canvas {
    drag: Option<(PointerButton, Drag)>,
    hovered: Option<Point>,
    clicked: Option<Point>,
    /// The last click of a hunt.
    pub strike: Option<Strike>,
}

enum Drag {
    /// A finger that has done nothing yet, since a second may follow it to pinch.
    Touch(Pos2),
    Pan(Pos2),
    Select {
        from: Point,
        has_moved: bool,
    },
    /// Of the selection's cells, which stay where they are until the release.
    Move {
        from: Point,
        to: Point,
    },
    Stroke {
        brush: Brush,
        last: Point,
    },
}

impl Canvas {
    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// The square under the pointer, or the last one clicked.
    pub fn pointed(&self) -> Option<Point> {
        self.hovered.or(self.clicked)
    }

    /// How far the selection has been dragged.
    pub fn dragged(&self) -> Option<Point> {
        if let Some((_, Drag::Move { from, to })) = self.drag { Some(to - from) } else { None }
    }

    pub fn interact(&mut self, ui: &Ui, view: &mut GameView, has_menu: bool) {
        let canvas = view.tab.camera.canvas();
        let is_uncovered = |position: Pos2| {
            let layer = ui.ctx().layer_id_at(position);
            !has_menu
                && canvas.contains(position)
                && layer.is_none_or(|layer| layer.order == egui::Order::Background)
        };
        let (events, time, fingers) =
            ui.input(|input| (input.events.clone(), input.time, input.multi_touch()));
        let is_touch = events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let hunt = view.snapshot.hunt.filter(|hunt| hunt.ticks_left > 0);
        if let Some(fingers) = fingers.filter(|fingers| is_uncovered(fingers.start_pos)) {
            self.drag = None;
            view.tab.camera.pan(fingers.translation_delta);
            view.tab.camera.zoom(fingers.zoom_delta.into(), fingers.center_pos);
            return;
        }
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } if is_uncovered(pos) => match hunt {
                    Some(hunt) if button == PointerButton::Primary => {
                        self.strike = Some(Strike::at(pos, time, view, hunt));
                    }
                    _ if is_touch => self.drag = Some((button, Drag::Touch(pos))),
                    _ => self.press(button, pos, view),
                },
                Event::PointerButton { button, pressed: false, .. } => {
                    if let Some((_, Drag::Touch(position))) = self.drag {
                        self.press(button, position, view);
                    }
                    match self.drag.take_if(|(held, _)| *held == button) {
                        Some((_, Drag::Move { from, to })) if from != to => {
                            view.requests.ask(Request::Reshape(Reshape::Move(to - from)));
                        }
                        Some((_, Drag::Select { has_moved: false, .. } | Drag::Move { .. })) => {
                            view.tab.selection = None;
                        }
                        _ => {}
                    }
                }
                Event::PointerMoved(position) => self.drag_to(position, view),
                _ => {}
            }
        }

        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|&position| is_uncovered(position));
        if let Some(position) = pointer {
            let factor = ui.input(|input| {
                (f64::from(input.smooth_scroll_delta.y) / WHEEL_POINTS).exp() * f64::from(input.zoom_delta())
            });
            if factor != 1.0 {
                view.tab.camera.zoom(factor, position);
            }
            ui.ctx().set_cursor_icon(match (&self.drag, &view.controls.tool) {
                (Some((_, Drag::Pan(_))), _) => CursorIcon::Grabbing,
                (_, Tool::Pan) => CursorIcon::Grab,
                (_, Tool::Select) if can_move(view.tab.camera.square_at(position), view) => CursorIcon::Move,
                (_, Tool::Follow) => CursorIcon::PointingHand,
                _ => CursorIcon::Crosshair,
            });
        }
        self.hovered = pointer
            .map(|position| view.tab.camera.square_at(position))
            // The inspector would give hidden fish away.
            .filter(|&at| view.snapshot.board.contains(at) && hunt.is_none());
    }

    fn press(&mut self, button: PointerButton, position: Pos2, view: &mut GameView) {
        let (camera, controls) = (&view.tab.camera, &*view.controls);
        let at = camera.square_at(position);
        let is_on_board = view.snapshot.board.contains(at);
        let drag = match &controls.tool {
            _ if button != PointerButton::Primary => Some(Drag::Pan(position)),
            Tool::Pan => Some(Drag::Pan(position)),
            Tool::Select if can_move(at, view) => Some(Drag::Move { from: at, to: at }),
            Tool::Select => Some(Drag::Select { from: at, has_moved: false }),
            Tool::Follow => {
                view.requests.ask(Command::Follow(Some(at)));
                None
            }
            Tool::Stamp(shape) => {
                view.requests.ask_if(is_on_board, Command::Place(shape.over(at, controls.paste_mode)));
                None
            }
            Tool::Draw | Tool::Erase if camera.pixels() < SMALLEST_DRAWN => {
                view.requests.ask(Request::Tell(tr!("zoom-in-to-draw")));
                None
            }
            Tool::Draw | Tool::Erase => {
                let erased = controls.erases_one_species.then_some(controls.species);
                let draws = controls.tool == Tool::Draw;
                let brush = if draws { Brush::Draw(controls.species) } else { Brush::Erase(erased) };
                let squares = brush_squares(at, view).points().collect();
                view.requests.ask(Command::Stroke { brush, squares, first: true });
                Some(Drag::Stroke { brush, last: at })
            }
        };
        self.drag = drag.map(|drag| (button, drag));
        if button == PointerButton::Primary {
            self.clicked = is_on_board.then_some(at);
        }
    }

    fn drag_to(&mut self, position: Pos2, view: &mut GameView) {
        if let Some((button, Drag::Touch(start))) = self.drag
            && start.distance(position) > TOUCH_SLOP
        {
            self.press(button, start, view);
        }
        let camera = &mut view.tab.camera;
        let at = camera.square_at(camera.canvas().clamp(position));
        match &mut self.drag {
            Some((_, Drag::Pan(last))) => camera.pan(position - std::mem::replace(last, position)),
            Some((_, Drag::Select { from, has_moved })) if *has_moved || at != *from => {
                *has_moved = true;
                let selection = Rect::at(*from).union(Rect::at(at)).intersection(view.snapshot.board);
                view.tab.selection = (!selection.is_empty()).then_some(selection);
            }
            Some((_, Drag::Move { to, .. })) => *to = at,
            Some((_, Drag::Stroke { brush, last })) if at != *last && camera.pixels() >= SMALLEST_DRAWN => {
                let mut squares = Vec::new();
                for next in line(*last, at) {
                    // Only what the brush newly covers, so that a slow stroke lays no more than a fast one.
                    let behind = brush_squares(std::mem::replace(last, next), view);
                    squares.extend(
                        brush_squares(next, view).points().filter(|&square| !behind.contains(square)),
                    );
                }
                view.requests.ask(Command::Stroke { brush: *brush, squares, first: false });
            }
            _ => {}
        }
    }
}

/// Whether a drag from this square moves the selection's cells.
fn can_move(at: Point, view: &GameView) -> bool {
    view.snapshot.is_life() && view.tab.selection.is_some_and(|selection| selection.contains(at))
}

/// The squares under the brush. Life is drawn cell by cell.
pub fn brush_squares(at: Point, view: &GameView) -> Rect {
    let is_one_cell = view.snapshot.is_life() && view.controls.tool == Tool::Draw;
    let width = if is_one_cell { 1 } else { i128::from(view.controls.brush_width) };
    Rect::new(at - Point::new(width / 2, width / 2), width, width)
}

/// The squares after `from` up to `to`, each touching the one before.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    /// Far more than a screen holds. The view can only jump further by a key pressed in mid-stroke.
    const LONGEST: i128 = 100_000;
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs());
    let along = move |distance: i128, step: i128| (2 * distance * step + steps).div_euclid(2 * steps);
    let between = (1..if steps > LONGEST { 0 } else { steps })
        .map(move |step| from + Point::new(along(span.x, step), along(span.y, step)));
    between.chain([to])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_leaves_no_gaps() {
        let from = Point::new(1 << 100, -3);
        for span in Rect::at(Point::ORIGIN).grown(9).points().filter(|&span| span != Point::ORIGIN) {
            let squares: Vec<_> = [from].into_iter().chain(line(from, from + span)).collect();
            assert!(
                squares
                    .windows(2)
                    .all(|pair| pair[0] != pair[1] && Rect::at(pair[0]).grown(1).contains(pair[1]))
            );
            assert_eq!(squares.last(), Some(&(from + span)));
        }
    }
}
