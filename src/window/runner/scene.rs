//! Painting the part of the world that is in view, and a map of all of it.

use std::sync::Arc;

use image::RgbaImage;
use rustc_hash::FxHashSet;

use super::Viewport;
use crate::{
    grid::{Rect, View},
    render::{Actor, FEATURE_PIXELS, Look, Moment, Painter, Skins, Tracker},
    sim::{Count, Happening, Mark, Simulation},
};

/// The ground is painted with no more pixels than this, and enlarged to fill a larger canvas.
const GROUND_PIXELS: f32 = 1.2e6;
/// The most texels to the minimap's longer side.
const MAP_TEXELS: i128 = 160;
/// A creature that is fainter than this is hiding, and no sign points it out.
const HIDDEN: f32 = 0.5;

/// The part of the world in the viewport, painted but for its sprites.
#[derive(Debug, Default)]
pub struct Scene {
    pub view: View,
    /// Covers the view. It shows the creatures too, unless they are listed.
    pub ground: Arc<RgbaImage>,
    /// Whether the ground is a picture with fewer pixels than the screen gives it.
    pub is_enlarged: bool,
    pub actors: Vec<Actor>,
    /// What the actors are drawn with.
    pub skins: Option<Skins>,
    /// What stays marked: all that a stage of slow motion did, or else fights and infections.
    pub marks: Vec<Mark>,
    /// The meals, fights, births and deaths of the last tick, which show briefly.
    pub signs: Vec<Mark>,
    /// The seconds that creatures should take to get here from the last scene.
    pub glide: f32,
    /// Counts the scenes that glide, so that moving the view doesn't show their signs again.
    pub step: u64,
    /// The whole world, while the view doesn't hold all of it.
    pub map: Option<Arc<Map>>,
}

#[derive(Debug)]
pub struct Map {
    pub view: View,
    /// A pixel for each texel.
    pub picture: Arc<RgbaImage>,
}

#[derive(Default)]
pub struct ScenePainter {
    painter: Option<(Look, Painter)>,
    tracker: Tracker,
    /// The revision and the tick of the world that the tracker last saw.
    tracked: (u64, Count),
    scene: Option<(Viewport, Arc<Scene>)>,
    map: Option<Arc<Map>>,
    step: u64,
    glide: f32,
}

impl ScenePainter {
    /// Notes that the world has changed, and how many seconds its creatures are to glide.
    pub fn outdate(&mut self, simulation: &Simulation, revision: u64, glide: f32) {
        let (old_revision, old_tick) =
            std::mem::replace(&mut self.tracked, (revision, simulation.tick().clone()));
        // In another world the same serials are other creatures.
        let is_start = *simulation.tick() == Count::ZERO && !simulation.is_mid_tick();
        if is_start || revision != old_revision && *simulation.tick() != old_tick {
            self.tracker = Tracker::default();
        }
        (self.scene, self.map, self.glide) = (None, None, glide);
        self.step += u64::from(glide > 0.0);
    }

    /// `extent` is the simulation's.
    pub fn scene(&mut self, simulation: &Simulation, extent: Rect, viewport: Viewport) -> Arc<Scene> {
        if let Some((_, scene)) = self.scene.as_ref().filter(|(old, _)| *old == viewport) {
            return scene.clone();
        }
        let (Viewport { rect, shrink, pixels, look, most_sprites, .. }, settings) =
            (viewport, simulation.settings());
        if self.painter.take_if(|(old, painter)| *old != look || !painter.suits(settings)).is_some() {
            self.map = None;
        }
        let (_, painter) = self.painter.get_or_insert_with(|| (look, Painter::new(settings, look)));

        let mut frame = simulation.draw(rect, shrink, painter.has_sprites(pixels));
        let is_crowded = frame.creatures.as_ref().is_some_and(|creatures| creatures.len() > most_sprites);
        let glide = std::mem::take(&mut self.glide);
        let mut actors = self.tracker.follow(&frame, &painter.skins, pixels, glide > 0.0 && !is_crowded);
        let finest = (GROUND_PIXELS / frame.view.texels() as f32).sqrt().max(FEATURE_PIXELS);
        let side = if is_crowded { pixels } else { pixels.min(finest) };
        let mut ground = painter.laid_out(painter.ground(&frame, side), frame.view);

        let (mut marks, mut signs) = (std::mem::take(&mut frame.marks), Vec::new());
        if simulation.last_stage().is_none() {
            if pixels >= FEATURE_PIXELS {
                signs = brief_signs(&marks, &actors);
            }
            marks.retain(|mark| match mark.happening {
                Happening::Fought => pixels >= FEATURE_PIXELS,
                other => other == Happening::Infected,
            });
        }
        if is_crowded {
            let actors = std::mem::take(&mut actors);
            painter.add_actors(Arc::make_mut(&mut ground), &actors, frame.view.corner, side, Moment::REST);
        }
        let map = (rect.intersection(extent) != extent && !extent.is_empty() && !rect.is_empty())
            .then(|| self.map.get_or_insert_with(|| Arc::new(map(simulation, extent, painter))).clone());
        let (view, is_enlarged, step) = (frame.view, frame.creatures.is_some() && side < pixels, self.step);
        let skins = Some(painter.skins.clone());
        let scene = Scene { view, ground, is_enlarged, actors, skins, marks, signs, glide, step, map };
        self.scene.insert((viewport, Arc::new(scene))).1.clone()
    }
}

/// The marks that get a sign. A cell's birth and death are plain without one.
fn brief_signs(marks: &[Mark], actors: &[Actor]) -> Vec<Mark> {
    if !actors.iter().any(Actor::stirs) {
        return Vec::new();
    }
    let is_hiding = |actor: &&Actor| actor.at_rest().opacity > 0.0 && actor.at_rest().opacity < HIDDEN;
    let hiding: FxHashSet<_> = actors.iter().filter(is_hiding).map(|actor| actor.at).collect();
    let is_shown = |mark: &&Mark| mark.happening != Happening::Infected && !hiding.contains(&mark.at.into());
    marks.iter().filter(is_shown).copied().collect()
}

fn map(simulation: &Simulation, extent: Rect, painter: &Painter) -> Map {
    let span = extent.width().max(extent.height());
    let frame =
        simulation.draw(extent, (0..).find(|&shrink| span >> shrink <= MAP_TEXELS).unwrap_or(0), false);
    Map { view: frame.view, picture: painter.ground(&frame, 1.0) }
}
