//! Macrocell files, read and written.

use num_bigint::BigUint;
use proptest::prelude::*;

use crate::models::life::pattern::{Blocks, Pattern, PatternFormat, read, testing::seeded, write};

const GLIDER: &str = "[M2] (golly 2.0)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n";

fn open(text: &str) -> Pattern {
    read(text.as_bytes()).unwrap()
}

fn cells(pattern: &Pattern) -> Vec<(i64, i64, u8)> {
    pattern.cells.to_blocks().unwrap().iter().collect()
}

/// A full square of `level`.
fn full(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n{}\n{}", "********$".repeat(8), nodes.collect::<String>())
}

#[test]
fn the_south_east_quarter_starts_one_row_down() {
    assert_eq!(cells(&open(GLIDER)), [(1, 1, 1), (2, 2, 1), (0, 3, 1), (1, 3, 1), (2, 3, 1)]);
}

#[test]
fn a_pasted_file_gives_the_same_cells() {
    let pasted = format!("Try this:\r\n\r\n  {}\r\nFound it in 2019.", GLIDER.replace('\n', " \r\n\r\n  "));
    assert_eq!(cells(&open(&pasted)), cells(&open(GLIDER)));
}

#[test]
fn a_vast_pattern_is_never_expanded() {
    assert_eq!(open(&full(50)).cells.population(), BigUint::from(1_u8) << 100);
}

#[test]
fn cells_outside_the_board_are_dropped_with_a_warning() {
    let pattern = open(&full(40).replace("[M2]", "[M2]\n#R B3/S23:T10,7"));
    assert_eq!(pattern.cells.population(), 70_u8.into());
    assert_eq!(
        pattern.warnings[0].to_string(),
        format!("{} cells lie outside the board and were dropped", (1_u128 << 80) - 70)
    );
}

#[test]
fn life_history_keeps_its_marks() {
    let pattern = open("[M2]\n#R LifeHistory\n1 1 2 3 6\n2 0 0 0 1\n");
    assert_eq!(cells(&pattern), [(0, 1, 1), (1, 1, 2), (0, 2, 3), (1, 2, 6)]);
    assert!(pattern.warnings.is_empty());
}

#[test]
fn a_generations_rule_keeps_its_dying_states() {
    assert_eq!(cells(&open("[M2]\n#R 345/2/4\n1 1 0 0 3\n")), [(-1, 0, 1), (0, 1, 3)]);
    assert_eq!(cells(&open("[M2]\n#R 345/2/4\n1 1 0 0 3\n2 1 0 0 0")), [(-2, -1, 1), (-1, 0, 3)]);
}

#[test]
fn errors_are_told_with_their_line() {
    let cases = [
        ("[M2]\n*$\n4 1 2 0 0", "line 3: node 2 is not defined yet"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3: node 1 has level 3"),
        ("[M2]\n*$\n4 1 0 0", "line 3: a node is five numbers"),
        ("[M2]\n*$\n4 1 x 0 0", "line 3: unexpected `x`"),
        ("[M2]\n........*$", "line 2: a leaf has at most"),
        ("[M2]\n#G soon\n*$", "line 2: the generation"),
        ("[M2]\n#R Unheard-Of\n1 1 0 0 0", "line 2:"),
        ("[M2]\n1 2 0 0 0", "a cell has state 2"),
        ("[M2]\n*$\n4 1 0 0 0\n**$", "cut short"),
        (&full(3000), "past the limit"),
    ];
    for (text, cause) in cases {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn what_is_written_reads_back(
        places in prop::collection::vec((-90..90_i64, -90..90_i64, 0..3_u8), 0..50),
        rule in prop::sample::select(&["B36/S23", "345/2/4"][..]),
        far in 0..61,
    ) {
        let state = |state| if rule.starts_with('B') { 1 } else { state + 1 };
        let blocks: Blocks = places.iter().map(|&(x, y, pick)| (x + (1_i64 << far), y, state(pick))).collect();
        let pattern = Pattern {
            name: Some("A name".into()),
            author: Some("An author".into()),
            comments: vec!["Two lines".into(), "of comment".into()],
            rule: Some(rule.parse().unwrap()),
            generation: BigUint::from(7_u8) << 90,
            cells: blocks.into(),
            ..Pattern::default()
        };
        let mut file = Vec::new();
        write(&pattern, PatternFormat::Macrocell, &mut file).unwrap();
        let back = read(&file).unwrap();
        prop_assert_eq!(cells(&back), cells(&pattern));
        prop_assert_eq!(back.warnings.len(), 0);
        let labels = |pattern: Pattern| (pattern.name, pattern.author, pattern.comments, pattern.rule, pattern.generation);
        prop_assert_eq!(labels(back), labels(pattern));
    }
}
