//! Turning a frame into pixels.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::{
    actors::{Actor, FEATURE_PIXELS, Moment, Tracker},
    ground, hexagons, ink,
    palette::{Look, Palette, mix},
    scenery::{self, Crop, Scenery},
    skins::{Skin, Skins},
    sprites::{Posture, TILT_STEP},
};
use crate::{
    grid::{Point, Rect, View},
    sim::{Drawing, Frame, Settings, Simulation, Species},
};

/// With fewer pixels than this to a square, sprites can't be made out and squares are plain.
const SPRITE_PIXELS: f32 = 5.0;
/// A small world isn't enlarged past this many pixels to a square.
const LARGEST_SQUARE: u32 = 48;
/// The cache of sprites is emptied when it holds more bytes than this.
const SPRITE_BYTES: usize = 8 << 20;

/// Paints the frames of one world under one look.
pub struct Painter {
    drawing: Drawing,
    pub skins: Skins,
    scenery: OnceLock<Scenery>,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    /// The last scenery that was painted under a raster, and the last under sprites.
    scenery: [Option<(Crop, Arc<RgbaImage>)>; 2],
    sprites: FxHashMap<(Skin, Posture), RgbaImage>,
    sprite_bytes: usize,
}

impl Cache {
    fn sprite(&mut self, skins: &Skins, skin: Skin, posture: Posture) -> &RgbaImage {
        if self.sprite_bytes > SPRITE_BYTES {
            (self.sprites, self.sprite_bytes) = Default::default();
        }
        self.sprites.entry((skin, posture)).or_insert_with(|| {
            let sprite = skins.sprite(skin, posture);
            self.sprite_bytes += sprite.len();
            sprite
        })
    }
}

/// A rectangle of a world, painted but for its actors.
#[derive(Default)]
pub struct Still {
    /// The top-left square.
    corner: Point,
    /// Pixels to a square's side.
    side: f32,
    ground: RgbaImage,
    actors: Vec<Actor>,
}

impl Painter {
    pub fn new(settings: &Settings, look: Look) -> Self {
        let drawing = settings.drawing().clone();
        let skins = Skins::new(drawing.kinds.clone(), look);
        Self { drawing, skins, scenery: OnceLock::new(), cache: Mutex::default() }
    }

    /// Whether it paints the worlds of these settings. An edit can change their species.
    pub fn suits(&self, settings: &Settings) -> bool {
        self.drawing == *settings.drawing()
    }

    pub fn species(&self) -> &Arc<[Species]> {
        &self.skins.species
    }

    pub fn shows_ages(&self) -> bool {
        self.skins.look.by_age
    }

    /// The middle colour of the scenery.
    pub fn bare_ground(&self) -> Rgba<u8> {
        scenery::colours(self.drawing.place, self.skins.look, 30)[1]
    }

    /// The colour of grid lines, to be blended over the ground.
    pub fn grid_line(&self) -> Rgba<u8> {
        let look = self.skins.look;
        Rgba(if look.light || look.plain { [0, 0, 0, 36] } else { [255, 255, 255, 20] })
    }

    /// Whether creatures are sprites, at `side` pixels to a square.
    pub fn has_sprites(&self, side: f32) -> bool {
        side >= SPRITE_PIXELS && !self.skins.look.plain
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All of a frame but the creatures that it lists, at `side` pixels to a square. One that has no list gets
    /// a pixel for each texel. While nothing lies on the scenery, the very same picture comes back.
    pub fn ground(&self, frame: &Frame, side: f32) -> Arc<RgbaImage> {
        let (skins, mut cache, has_sprites) = (&self.skins, self.cache(), frame.creatures.is_some());
        let crop = Crop::of(frame, if has_sprites { side } else { 1.0 });
        let kept = &mut cache.scenery[usize::from(has_sprites)];
        kept.take_if(|(old, _)| *old != crop);
        let scenery = self.scenery.get_or_init(|| Scenery::new(self.drawing.place, skins.look));
        let mut picture = kept.get_or_insert_with(|| (crop, Arc::new(scenery.paint(crop)))).1.clone();
        if !has_sprites {
            ground::paint_texels(Arc::make_mut(&mut picture), frame, skins);
        } else if let Some(wash) = ground::wash(frame, skins, side) {
            let picture = Arc::make_mut(&mut picture);
            ground::paint_wash(picture, &wash, frame.view.width as usize);
            for (skin, posture, centre) in
                ground::food(frame, skins, side).take_while(|_| side >= FEATURE_PIXELS)
            {
                ink::stamp(picture, cache.sprite(skins, skin, posture), centre, 0.75);
            }
        }
        picture
    }

    /// The ground of a view as the window lays it out.
    pub fn laid_out(&self, ground: Arc<RgbaImage>, view: View) -> Arc<RgbaImage> {
        let outside = Palette::converted(self.skins.look.light, |colour| colour).panel;
        if self.drawing.is_hexagonal {
            hexagons::slanted(&ground, view.height, outside).into()
        } else {
            ground
        }
    }

    /// Paints actors on a picture that starts at the square `corner`.
    pub fn add_actors(
        &self,
        picture: &mut RgbaImage,
        actors: &[Actor],
        corner: Point,
        side: f32,
        moment: Moment,
    ) {
        let (mut cache, rows) = (self.cache(), (picture.height() as f32 / side).round());
        for actor in actors {
            let (pose, square) = (actor.pose(moment), actor.at - corner);
            let posture = Posture {
                size: pose.size.map(|length| (length * side).round() as u16),
                tilt: (pose.tilt / TILT_STEP).round() as i8,
                faces_west: pose.faces_west,
                stroke: if side >= FEATURE_PIXELS { pose.stroke } else { 0 },
            };
            let [x, y] = [square.x, square.y].map(|along| along as i64 as f32 + 0.5);
            let x = if self.drawing.is_hexagonal { x + hexagons::indent(y.floor(), rows) } else { x };
            let centre = [(x + pose.offset[0]) * side, (y + pose.offset[1]) * side];
            ink::stamp(picture, cache.sprite(&self.skins, actor.skin, posture), centre, pose.opacity);
        }
    }

    /// A rectangle of a world, as large as fits in about `longest` pixels each way. Any part of it that is
    /// off the board is bare ground.
    pub fn picture(&self, simulation: &Simulation, rect: Rect, longest: u32) -> RgbaImage {
        self.finish(&self.still(simulation, rect, longest, &mut Tracker::default()), Moment::REST)
    }

    /// The first half of [`Self::picture`], whose actors come from those that the tracker last saw.
    pub(super) fn still(
        &self,
        simulation: &Simulation,
        rect: Rect,
        longest: u32,
        tracker: &mut Tracker,
    ) -> Still {
        let slant = if self.drawing.is_hexagonal { rect.height() / 2 } else { 0 };
        let span = (rect.width() + slant).max(rect.height()).max(1);
        let shrink = (0..).find(|&shrink| span >> shrink <= i128::from(longest.max(1))).unwrap_or(0);
        let pixels = (i128::from(longest) / span).clamp(1, LARGEST_SQUARE.into()) as u32;
        let (view, side) = (View::covering(rect, shrink), pixels as f32);
        let frame = simulation.draw(rect, shrink, self.has_sprites(side));
        let mut ground = self.framed(&self.ground(&frame, side), frame.view, view, pixels);
        if self.drawing.is_hexagonal {
            ground = hexagons::slanted(&ground, view.height, self.bare_ground());
        }
        Still { corner: view.corner, side, ground, actors: tracker.follow(&frame, &self.skins, side, true) }
    }

    pub(super) fn finish(&self, still: &Still, moment: Moment) -> RgbaImage {
        let mut picture = still.ground.clone();
        self.add_actors(&mut picture, &still.actors, still.corner, still.side, moment);
        picture
    }

    /// The ground of one view within a wider one, at `side` pixels to a texel, with any grid lines.
    fn framed(&self, ground: &RgbaImage, inner: View, outer: View, side: u32) -> RgbaImage {
        let line = (self.skins.look.grid_lines && side as f32 >= SPRITE_PIXELS).then(|| self.grid_line());
        let enlarged = (inner.width * side).checked_div(ground.width()).unwrap_or(1);
        if inner == outer && enlarged == 1 && line.is_none() {
            return ground.clone();
        }
        let (corner, bare) = (inner.corner - outer.corner, self.bare_ground());
        let [left, top] =
            [corner.x, corner.y].map(|along| ((along >> outer.shrink) as u32).wrapping_mul(side));
        RgbaImage::from_fn(outer.width * side, outer.height * side, |x, y| {
            let on_board =
                ground.get_pixel_checked(x.wrapping_sub(left) / enlarged, y.wrapping_sub(top) / enlarged);
            let line = line.filter(|_| x % side == 0 || y % side == 0);
            on_board.map_or(bare, |&colour| line.map_or(colour, |line| mix(colour, line, line[3])))
        })
    }
}
