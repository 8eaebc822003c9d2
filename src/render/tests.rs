//! What can be told apart in a picture, and which way its creatures face.

use image::{Rgba, RgbaImage};

use super::{
    Actor, Look, Moment, Painter, Skin, Tracker, scenery,
    shade::{in_shade, linear, water_colour},
};
use crate::{
    grid::{Point, Rect, View},
    lab,
    sim::{Creature, Frame, Genes, Habit, Seat, Serial, Simulation, Texel, Water},
};

/// Full colour vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes (2009)
/// model them, in linear light.
const VISIONS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
/// A distance in CIELAB at which two colours are plainly different. About 2 is the least that can be seen.
const PLAINLY_DIFFERENT: f32 = 20.0;

fn times(matrix: [[f32; 3]; 3], vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum::<f32>().max(0.0))
}

fn cielab(light: [f32; 3]) -> [f32; 3] {
    let shares_of_white = times([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]], light);
    let [x, y, z] =
        shares_of_white.map(|share| if share > 0.008_856 { share.cbrt() } else { 7.787 * share + 0.138 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(vision: [[f32; 3]; 3], a: Rgba<u8>, b: Rgba<u8>) -> f32 {
    let [a, b] = [a, b].map(|colour| cielab(times(vision, linear(colour))));
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn world(preset: &str) -> Simulation {
    lab::open_name(preset).unwrap().unwrap().start(1).unwrap()
}

#[test]
fn species_differ_from_each_other_and_from_their_ground_in_every_kind_of_colour_blindness() {
    let mut alike = Vec::new();
    let mut compare = |case: String, colours: Vec<(&str, Rgba<u8>)>| {
        for (index, (name, colour)) in colours.iter().enumerate() {
            for (other_name, other) in &colours[..index] {
                let distances = VISIONS.map(|vision| distance(vision, *colour, *other).round());
                if distances.iter().any(|&distance| distance < PLAINLY_DIFFERENT) {
                    alike.push(format!("{case}: {name} and {other_name} {distances:?}"));
                }
            }
        }
    };
    for preset in ["life", "wator", "colony", "reef-orcas", "reef-rock-paper-scissors"] {
        for light in [false, true] {
            let (world, look) = (world(preset), Look { light, ..Look::default() });
            let painter = Painter::new(world.settings(), look);
            let living = || (0..).zip(painter.species().iter()).filter(|(_, one)| one.habit != Habit::Ground);
            let shade = preset.starts_with("reef").then_some(70);
            let body = |species| painter.skins.colouring(painter.skins.skin(species, 0, shade)).body;
            let ground = ("the ground", scenery::colours(world.model().place, look, 30)[1]);
            let bodies = living().map(|(species, one)| (one.key, body(species))).chain([ground]);
            compare(format!("{preset}, light {light}"), bodies.collect());
            let curves = living().map(|(_, one)| (one.key, look.series_colour(one)));
            compare(format!("plot of {preset}, light {light}"), curves.collect());
        }
    }
    for light in [false, true] {
        let age = |maturity| Look { light, ..Look::default() }.age_colour(maturity);
        compare(format!("ages, light {light}"), vec![("young", age(0)), ("old", age(255))]);
    }
    assert!(alike.is_empty(), "{}", alike.join("\n"));
}

#[test]
fn any_colour_in_a_shade_is_as_light_as_water_of_that_shade() {
    let lightness = |colour| cielab(linear(colour))[0];
    for shade in 0..=100 {
        for colour in [[0, 0, 0, 255], [255; 4], [0, 0, 255, 255], [245, 197, 66, 255]] {
            let difference = lightness(in_shade(Rgba(colour), shade)) - lightness(water_colour(shade));
            assert!(difference.abs() < 1.0, "{colour:?} at {shade}: {difference}");
        }
    }
}

fn creature(serial: u64, x: i128, y: i128) -> Creature {
    let (serial, at) = (Serial(serial), Point::new(x, y));
    Creature { serial, at, species: 0, vigour: 255, maturity: 255, seat: Seat::Alone, genes: None }
}

/// A board of 12 squares each way.
fn frame(creatures: impl IntoIterator<Item = Creature>) -> Frame {
    let (board, creatures) = (Rect::new(Point::ORIGIN, 12, 12), Some(creatures.into_iter().collect()));
    let view = View::covering(board, 0);
    Frame { view, board, ground: vec![Texel::default(); view.texels()], creatures, ..Frame::default() }
}

/// How unlike its water the plainest pixel of a reef's fish is, at so many pixels to a square.
fn conspicuousness(shade: u8, water: Water, column: i128, side: f32) -> f32 {
    let painter = Painter::new(world("reef-chain").settings(), Look::default());
    let fish = Creature { genes: Some(Genes { speed: 50, shade }), ..creature(0, column, 6) };
    let paint = |fish: Option<Creature>| -> RgbaImage {
        let mut frame = Frame { water: Some(water), ..frame(fish) };
        if !painter.has_sprites(side) {
            frame.creatures = None;
            frame.ground[frame.view.texel(Point::new(column, 6)).unwrap()] =
                fish.map(Texel::from).unwrap_or_default();
        }
        let mut picture = (*painter.ground(&frame, side)).clone();
        let actors = Tracker::default().follow(&frame, &painter.skins, side, false);
        painter.add_actors(&mut picture, &actors, Point::ORIGIN, side, Moment::REST);
        picture
    };
    let (with, without) = (paint(Some(fish)), paint(None));
    let changed = with.pixels().zip(without.pixels()).filter(|(a, b)| a != b);
    changed.map(|(&a, &b)| distance(VISIONS[0], a, b)).fold(0.0, f32::max)
}

#[test]
fn a_fish_hides_in_water_of_its_own_shade_and_shows_in_the_other() {
    let water = Water { west: 25, east: 75, east_from: 6 };
    for side in [1.0, 6.0, 24.0] {
        for (shade, home, abroad) in [(25, 2, 9), (75, 9, 2)] {
            let [hidden, seen] = [home, abroad].map(|column| conspicuousness(shade, water, column, side));
            assert!(hidden < 12.0 && seen > 40.0, "shade {shade} at {side} pixels: {hidden} and {seen}");
        }
    }
}

fn actors(tracker: &mut Tracker, preset: &str, frame: &Frame) -> Vec<Actor> {
    tracker.follow(frame, &Painter::new(world(preset).settings(), Look::default()).skins, 20.0, true)
}

#[test]
fn a_faster_fish_is_longer_and_slimmer() {
    let fish = |speed| Creature { genes: Some(Genes { speed, shade: 70 }), ..creature(0, 0, 0) };
    let water = Some(Water { west: 30, east: 30, east_from: 0 });
    let size = |speed| {
        actors(&mut Tracker::default(), "reef-chain", &Frame { water, ..frame([fish(speed)]) })[0]
            .at_rest()
            .size
    };
    let [slow, fast] = [10, 90].map(size);
    assert!(fast[0] > 1.4 * slow[0] && slow[1] > 1.4 * fast[1], "{slow:?} {fast:?}");
}

#[test]
fn a_row_of_new_fish_faces_with_the_current_whatever_their_serials() {
    let row = actors(&mut Tracker::default(), "wator", &frame((0..12).map(|x| creature(x as u64, x, 3))));
    let turns = row.windows(2).filter(|pair| pair[0].at_rest().faces_west != pair[1].at_rest().faces_west);
    assert!(turns.count() <= 1);
}

#[test]
fn a_fish_glides_from_its_last_square_and_faces_the_way_that_it_went() {
    let mut tracker = Tracker::default();
    let mut swim_to = |x, y| actors(&mut tracker, "wator", &frame([creature(7, x, y)]))[0];
    swim_to(5, 5);
    let west = swim_to(4, 5);
    let travelled = west.pose(Moment { progress: 0.0, seconds: 0.0 }).offset[0] - west.at_rest().offset[0];
    assert!(west.at_rest().faces_west && (travelled - 1.0).abs() < 1e-4);
    let (diving, resting) = (swim_to(4, 6).at_rest(), swim_to(4, 6).at_rest());
    assert!(diving.faces_west && diving.tilt > 0.3 && resting.faces_west && resting.tilt == 0.0);
    assert!(!swim_to(5, 6).at_rest().faces_west);
}

#[test]
fn a_creature_that_has_gone_fades_out_once() {
    let mut tracker = Tracker::default();
    actors(&mut tracker, "colony", &frame([creature(1, 2, 2)]));
    let [leaving] = actors(&mut tracker, "colony", &frame([]))[..] else { panic!("one creature has gone") };
    assert_eq!((leaving.skin, leaving.at_rest().opacity), (Skin::of(0), 0.0));
    assert_eq!(actors(&mut tracker, "colony", &frame([])), []);
}

#[test]
fn a_plain_picture_is_only_black_and_white() {
    let world = world("garden");
    let painter = Painter::new(world.settings(), Look { plain: true, by_age: true, ..Look::default() });
    let picture = painter.picture(&world, world.board(), 280);
    let count = |colour: [u8; 4]| picture.pixels().filter(|pixel| pixel.0 == colour).count() as u32;
    assert_eq!(world.census()[0].clone() * 100u32, count([0, 0, 0, 255]).into());
    assert_eq!(count([0, 0, 0, 255]) + count([255; 4]), 280 * 280);
}

#[test]
fn every_world_can_be_pictured_at_any_size_and_partly_off_its_board() {
    for preset in ["garden", "lagoon", "meadow", "reef-drift", "glider"] {
        let world = world(preset);
        let (painter, corner) = (Painter::new(world.settings(), Look::default()), world.extent().corner());
        for (shift, longest, side) in
            [(0, 4, 4), (-3, 8, 8), (0, 24, 24), (-3, 50, 48), (-99, 90, 88), (5, 97, 96)]
        {
            let rect = Rect::new(Point::new((corner.x + shift) & !1, (corner.y + shift) & !1), 8, 8);
            assert_eq!(painter.picture(&world, rect, longest).dimensions(), (side, side), "{preset}");
        }
    }
}
