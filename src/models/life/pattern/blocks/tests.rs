//! The word-wise operations against the same done cell by cell.

use proptest::prelude::*;

use super::*;
use crate::models::life::pattern::testing::{blocks, seeded};

fn each(cells: &Blocks, place: impl Fn(i64, i64) -> (i64, i64)) -> Blocks {
    cells.iter().map(|(x, y, state)| (place(x, y).0, place(x, y).1, state)).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn moving_shifts_every_cell(cells in blocks(4), dx in -200..200_i64, dy in -200..200_i64) {
        prop_assert_eq!(cells.moved(dx, dy), each(&cells, |x, y| (x + dx, y + dy)));
    }

    #[test]
    fn flips_and_turns_keep_the_corner(cells in blocks(4)) {
        let bounds = cells.bounds().unwrap_or_default();
        let [left, top, right, bottom] = [bounds.left, bounds.top, bounds.right, bounds.bottom].map(|edge| edge as i64);
        prop_assert_eq!(cells.flipped_x(), each(&cells, |x, y| (left + right - 1 - x, y)));
        prop_assert_eq!(cells.flipped_y(), each(&cells, |x, y| (x, top + bottom - 1 - y)));
        prop_assert_eq!(cells.turned(), each(&cells, |x, y| (left + bottom - 1 - y, top + x - left)));
        prop_assert_eq!(cells.normalised(), each(&cells, |x, y| (x - left, y - top)));
    }

    #[test]
    fn cropping_keeps_what_is_inside(cells in blocks(4), [x, y, width, height] in [-99..99_i128, -99..99, 0..200, 0..200]) {
        let rect = Rect::new(Point::new(x, y), width, height);
        let inside = cells.iter().filter(|&(x, y, _)| rect.contains(Point::new(x.into(), y.into())));
        prop_assert_eq!(cells.cropped(rect), inside.collect());
    }

    #[test]
    fn runs_cover_the_cells_in_reading_order(cells in blocks(3)) {
        let mut covered = Vec::new();
        cells.try_for_each_run(|run| {
            prop_assert_ne!(cells.get(run.x + run.length, run.y), run.state);
            covered.extend((run.x..run.x + run.length).map(|x| (x, run.y, run.state)));
            Ok(())
        })?;
        let mut expected: Vec<_> = cells.iter().collect();
        expected.sort_by_key(|&(x, y, _)| (y, x));
        prop_assert_eq!(covered, expected);
    }
}

#[test]
fn cells_moved_out_of_range_are_dropped() {
    let cells = Blocks::from_iter([(0, 0, 1), (1, 0, 1), (2, 0, 2)]);
    assert_eq!(cells.moved((1 << 62) - 1, 0).population(), 1);
    assert!(cells.moved(i64::MAX, i64::MIN).is_empty());
}
