//! The camera and the selection of each tab, and how they keep up with its world.

use std::sync::Arc;

use super::Camera;
use crate::{
    grid::Rect,
    lab::Appearance,
    models::life::{identify::ShipMotion, pattern::Pattern},
    sim::approximate,
    window::runner::Snapshot,
};

/// How one tab's world is being looked at.
#[derive(Clone, Debug)]
pub struct TabView {
    /// The model's place in the list.
    pub index: usize,
    pub camera: Camera,
    /// The camera as it was before slow motion zoomed in.
    overview: Option<Camera>,
    pub appearance: Appearance,
    pub selection: Option<Rect>,
    /// The places of the object that was picked in Identify's list.
    pub highlights: Vec<Rect>,
    /// How the view moves as time passes.
    pub tracking: Option<ShipMotion>,
    /// These two tell this world from another, since a restart keeps both.
    pattern: Arc<Pattern>,
    board: Rect,
}

impl TabView {
    pub fn new(snapshot: &Snapshot) -> Self {
        Self {
            index: snapshot.tab,
            camera: Camera::new(snapshot.board, snapshot.extent),
            overview: None,
            appearance: snapshot.scenario.appearance,
            selection: None,
            highlights: Vec::new(),
            tracking: None,
            pattern: snapshot.scenario.pattern.clone(),
            board: snapshot.board,
        }
    }

    /// Keeps a followed creature in sight. In slow motion, zooms in to it or to the one whose turn it is.
    pub fn follow(&mut self, before: &Snapshot, now: &Snapshot) {
        if now.stage.is_none() {
            self.camera = self.overview.take().unwrap_or(self.camera);
        }
        if let Some(motion) = self.tracking.filter(|_| now.tick != before.tick && now.tab == before.tab) {
            self.camera.drift(motion.over(approximate(&now.tick) - approximate(&before.tick)));
        }
        let has_moved_on = now.tick != before.tick || now.stage != before.stage;
        match now.focus().filter(|_| has_moved_on) {
            Some(at) if now.stage.is_some() && self.overview.is_none() => {
                self.overview = Some(self.camera);
                self.camera.close_up(at);
            }
            Some(at) => self.camera.reveal(at),
            None => {}
        }
    }

    /// Fits a world that has outgrown the view, with room to grow, or that has shrunk to a small part of it.
    pub fn keep_fitted(&mut self, Snapshot { extent, board, .. }: &Snapshot) {
        let (visible, side) = (self.camera.visible(0.0), extent.longer_side());
        if !visible.encloses(*extent) || side < visible.width().min(visible.height()) / 4 {
            self.camera.fit(extent.grown(side / 8).intersection(*board));
        }
    }

    /// Starts afresh for another world, and fits a board that changed size.
    pub fn adapt_to(&mut self, snapshot: &Snapshot) {
        if snapshot.identified.is_none() {
            self.highlights.clear();
        }
        if !Arc::ptr_eq(&self.pattern, &snapshot.scenario.pattern) {
            *self = Self::new(snapshot);
        } else if self.board != snapshot.board {
            *self = Self { appearance: self.appearance, ..Self::new(snapshot) };
        }
    }
}
