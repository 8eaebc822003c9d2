//! Edits and changes of setting, on both engines.

use super::*;
use crate::{
    grid::{Point, Rect},
    sim::{Chance, Edit, Energy, Gestation},
};

#[test]
fn edits_keep_the_sea_whole() {
    let seas = (any_sea(10), prop::sample::select(&ENGINES));
    testing::edits_keep_the_world_whole(
        &WATOR,
        seas.prop_map(|(sea, engine)| format!("{sea} engine={engine}")),
    );
}

#[test]
fn the_brush_needs_room_and_erases_only_its_species() {
    for engine in ENGINES {
        let mut sea = sea_with(&format!("engine={engine}"), 0, "tS..");
        let squares: Vec<Point> = (-1..3).map(|x| Point::new(x, 0)).collect();
        sea.0.edit(&Edit::Add { species: 1, squares: squares.clone() }).unwrap();
        assert_eq!(sea.picture(), "tSS.");
        sea.0.edit(&Edit::Remove { species: Some(1), squares: squares.clone() }).unwrap();
        assert_eq!(sea.picture(), "t...");
        sea.0.edit(&Edit::Remove { species: None, squares }).unwrap();
        assert_eq!(sea.picture(), "....");
    }
}

#[test]
fn a_rectangle_is_kept_cleared_or_filled() {
    for engine in ENGINES {
        let mut sea = start(&WATOR, &format!("size=20x20 engine={engine}"), 1);
        let (west, east) = (Rect::new(Point::ORIGIN, 10, 20), Rect::new(Point::new(10, -5), 99, 99));
        sea.edit(&Edit::Clear(west)).unwrap();
        sea.edit(&Edit::Fill { rect: east, density: Chance::HALF }).unwrap();
        assert_eq!(counts(&sea), [60, 20]);
        sea.edit(&Edit::Keep(west)).unwrap();
        assert_eq!(counts(&sea), [0, 0]);
        sea.edit(&Edit::Fill { rect: Rect::EVERYWHERE, density: Chance::HALF }).unwrap();
        assert_eq!(counts(&sea), [120, 40]);
    }
}

#[test]
fn a_lowered_setting_holds_at_once() {
    for engine in ENGINES {
        let mut sea = sea_with(&format!("engine={engine}"), 0, "S.");
        for key in ["shark_energy", "shark_gestation"] {
            sea.0.edit(&Edit::Set { key: key.to_owned(), value: "2".to_owned() }).unwrap();
        }
        let shark = sea.fish(at(0, 0));
        assert_eq!((shark.energy, shark.gestation), (Some(Energy(2)), Gestation(2)));
    }
}
