//! What each format's files mean.

use std::{fs, path::Path};

use proptest::prelude::*;

use super::*;
use crate::models::life::pattern::oracle::PlainLife;
use crate::{
    grid::{Point, Rect},
    models::life::pattern::{Blocks, Cells, testing::seeded},
};

fn corner(text: &str) -> (i128, i128) {
    let Point { x, y } = opened(text).cells.bounds().unwrap().corner();
    (x, y)
}

fn rule(text: &str) -> Option<String> {
    opened(text).rule.map(|rule| rule.to_string())
}

#[test]
fn files_that_broke_other_readers_give_their_expected_results() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, population, bounds, later, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let pattern = read(&fs::read(folder.join(name)).unwrap()).unwrap();
        let (cells, rule) = (flat(&pattern), pattern.rule.unwrap_or_default());
        let mut life = PlainLife::new(&rule, pattern.board.unwrap_or_default(), false, &cells);
        assert_eq!(life.population().to_string(), population, "{name}");
        let all @ Rect { left, top, .. } = cells.bounds().unwrap();
        assert!(
            bounds.is_empty() || bounds == format!("{}x{}@({left},{top})", all.width(), all.height()),
            "{name}"
        );
        life.advance(10);
        assert_eq!(life.population().to_string(), later, "{name}");
    }
}

#[test]
fn rle_keeps_its_name_author_comments_and_generation() {
    let pattern = opened(
        "#CXRLE Pos=-3,7 Gen=12345678901234567890123\n#N Glider\n#O Guy\n#C one\n#P 9 9\n#R 9 9\nx = 3, y = 3\nbo$2bo$3o! two\nrule = B2/S\n#C three",
    );
    assert_eq!((pattern.name.as_deref(), pattern.author.as_deref()), (Some("Glider"), Some("Guy")));
    assert_eq!(pattern.comments, ["one", "two", "rule = B2/S", "three"]);
    assert_eq!(pattern.generation.to_string(), "12345678901234567890123");
    assert!(pattern.rule.is_none() && pattern.positioned);
    assert_eq!(flat(&pattern), cells(GLIDER).moved(-3, 7));
}

#[test]
fn rle_headers_come_in_any_case_and_spacing() {
    for text in [
        "X=3,Y=3,RULE=b36/s23\nbo$2bo$3o!",
        "x\t= 3 , y = 3 , rule = HighLife, colour = 4\nbo$2bo$3o",
        "x = 3 y = 3 rule = 23/36 bo$2bo$3o!",
        "x = 3, y = 3, rule = B36/S23 bo\n$2bo$3o!",
        "x = 3, y = 3,\nrule = B36/S23\nb o $ 2b o $ 3o !",
        "#r 23/36\nx = 1, y = 99\n.A$2.A$\n#C in between\n3A!",
        "#r23/36\n#Really\nbo$2bo$3o!",
        "#R B36/S23\nbo$2bo$3o!",
        "#Rule B36/S23\n#Rules are made to be kept\nbo$2bo$3o!",
        "# rule = B36/S23\nbo$2bo$3o!",
        "# Rule made by scripts/maker2.py\n# Rule table/tree unlike B3/S23\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
        "!Rule = B36/S23\n.O.\n..O\nOOO",
        "Code: Select all#r 23/36\nbo$2bo$3o!",
        "Rule: B36/S23\nCode: Select all.O.\n..O\nOOO",
        "#Life 1.05\nx = 3, y = 3, rule = B36/S23\nbx$2by$3z!",
        "Code: Select allx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
        "[code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o![/code]",
        "Try this: x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
        "Put it at x = 10, y = 20.\nRule: B36/S23\nbo$2bo$3o!",
    ] {
        assert_eq!((cells(text), rule(text).as_deref()), (cells(GLIDER), Some("B36/S23")), "{text}");
    }
    assert_eq!(rule("x = 1, y = 1, rule = Day & Night o!").unwrap(), "B3678/S34678");
}

#[test]
fn a_pattern_with_no_cells_is_an_empty_world() {
    for text in [
        "x = 0, y = 0\nb!",
        "x = 0, y = 0, rule = B3/S23\n!",
        "b!",
        "!Name: nothing\n.",
        "#Life 1.06",
        "xs0_0",
    ] {
        assert!(cells(text).is_empty(), "{text}");
    }
}

#[test]
fn letters_reach_state_255() {
    let states = cells("x = 6, y = 1, rule = /2/256\nAX2pAy\nO.o!");
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|x| states.get(x, 0)), [1, 24, 25, 25, 255, 0, 1]);
}

#[test]
fn life_history_keeps_its_marks() {
    let pattern = opened("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
    assert_eq!(flat(&pattern).iter().map(|cell| cell.2).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    assert!(pattern.warnings.is_empty());
}

#[test]
fn a_pattern_lands_as_golly_puts_it() {
    assert_eq!(corner("x = 3, y = 3\n3o!"), (0, 0));
    assert_eq!(corner("x = 5, y = 3, rule = Life:T20,10\n3o!"), (-2, -1));
    assert_eq!(corner("x = 5, y = 3, rule = Life:T0,10\n3o!"), (-2, -1));
    assert_eq!(corner("x = 0, y = 0, rule = Life:T21,10\n3o!"), (-10, -5));
    assert_eq!(corner("x = 5, y = 11, rule = Life:P0,10\n3o!"), (0, -5));
    assert_eq!(corner("#CXRLE Pos=2,3\nx = 5, y = 3, rule = Life:T20,10\n3o!"), (2, 3));
    assert_eq!(corner("!Rule: Life:T20,10\nOOOO\nO\n"), (-2, -1));
    assert!(!opened(GLIDER).positioned);
}

#[test]
fn cells_off_the_board_are_dropped_and_counted() {
    let text = "x = 11, y = 2, rule = B3/S23:T8,6\n11o$o!";
    assert_eq!(warnings(text), ["3 cells lie outside the board and were dropped"]);
}

#[test]
fn what_might_be_lost_is_warned_of() {
    for (text, warning) in [
        ("x = 3, y = 3\nbo$2bo", "row 2 of 3"),
        ("x = 3, y = 3\nbo$2bo$3o\nthanks!", "from line 3 on"),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "another pattern starts at line 3"),
        ("First:\nb2o$2o$bo!\nand a second one:\n3o!", "another pattern starts at line 4"),
        ("bo$2bo$3o! 3o!", "another pattern starts at line 1"),
        ("bo$2bo$3o!\nor try 2o$2o! instead", "another pattern starts at line 2"),
        ("bo$2bo$3o!\n\n.O.\nOOO", "another pattern starts at line 3"),
        ("x = 1, y = 1\no!\n#Life 1.06\n0 0", "another pattern starts at line 3"),
        ("bo$2bo$3o!\n[M2]\n**$", "another pattern starts at line 1"),
        ("3o!\nx = 3, y = 3\nbo$2bo$3o!", "another pattern starts at line 1"),
        (".O.\nOOO\n\nor else\nbo$2bo$3o!", "another pattern starts at line 1"),
        ("!Name: one\nOOO\n!Name: two\nOO\nOO", "another pattern starts at line 3"),
        ("#Life 1.06\n0 0\n#Life 1.06\n5 5", "another pattern starts at line 3"),
        ("3o!\n#C [[ RLE gl bo$2bo$3o! PASTET 4 PASTE gl 20 20 ]]", "script's PASTE"),
        ("#C [[ ZOOM 4\n#C randomize ]]\n3o!", "script's RANDOMIZE"),
        ("! [[ RANDOMIZE ]]\n.O.\nOOO", "script's RANDOMIZE"),
    ] {
        assert!(matches!(&*warnings(text), [only] if only.contains(warning)), "{text}: {:?}", warnings(text));
    }
}

#[test]
fn what_changes_no_cell_is_not_warned_of() {
    for text in [
        "#C [[ ZOOM 4 PASTEMODE OR ]] paste this into Golly\nbo$2bo$3o!",
        "Hello!\n*****\nbo$2bo$3o!\n*****\nIt cost $5! Wait...\n1.\n2019\nIt is xq4_153.",
        "#C like 3o! but it moves\nbo$2bo$3o!\n#C unlike 2o$2o!",
    ] {
        assert_eq!((cells(text), warnings(text)), (cells(GLIDER), vec![]), "{text}");
    }
}

#[test]
fn a_negative_size_says_nothing() {
    assert_eq!(cells("x = -4, y = -2, rule = B3/S23\nbo$2bo$3o!"), cells(GLIDER));
    assert_eq!(corner("x = -4, y = 3, rule = Life:T20,10\n3o!"), (-10, -5));
}

#[test]
fn a_picture_may_draw_its_live_cells_in_other_symbols() {
    for live in ["O", "o", "*", "X", "x", "#", "1"] {
        for picture in
            [".O.\n..O\nOOO", "!Name: blank row\nOO.\n...\n.OO", "OO\nOO", "Look:\n\nO.O\n.O.\n\nBye"]
        {
            let text = picture.replace('O', live);
            assert_eq!(cells(&text), cells(picture), "{text}");
        }
    }
    assert_eq!(cells("Look:\n.X.\nXXX\nNice!"), cells("bo$3o!"));
    assert_eq!(cells("Posts:\n10\nxs4_33"), cells("2o$2o!"));
    assert_eq!(cells("010\n001\n111"), cells(GLIDER));
    assert_eq!(cells("#####\n#C A banner\n#####\nOOO"), cells("3o!"));
}

#[test]
fn dblife_repeats_by_counts_and_moves_by_its_offset() {
    assert_eq!(cells("! two\n2k10h@!\n12.3O10.3O\n.\n40.O"), cells("12b3o10b3o2$40bo!").moved(-10, -2));
    assert_eq!(cells("! no offset\n.O\n2.O\n3O"), cells(GLIDER));
    assert_eq!(cells("! no counts\n3jl@! a glider\n.O\n..O\nOOO"), cells(GLIDER).moved(1, 3));
    assert_eq!(cells(&format!("{}20.O", "O.O\n".repeat(500))).population(), 1001);
    assert_eq!(cells("! stars\n.*\n2.*\n3*"), cells(GLIDER));
    assert_eq!(cells("3O\n4\n3O"), cells("3o5$3o!"));
}

#[test]
fn a_unicode_line_break_ends_no_title() {
    for text in ["#N one|two\n#O three|four\nbo$2bo$3o!", "!Name: one|two\n!Author: three|four\n.O\n..O\nOOO"]
    {
        for separator in ["\u{2028}", "\u{2029}", "\u{85}", "\x0b", "\x0c"] {
            let pattern = opened(&text.replace('|', separator));
            assert_eq!(flat(&pattern), cells(GLIDER));
            assert_eq!([pattern.name.unwrap(), pattern.author.unwrap()], ["one two", "three four"]);
        }
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_replaced_with_a_warning() {
    let pattern = read(b"#N Caf\xe9\nbo$2bo$3o!").unwrap();
    assert_eq!((flat(&pattern), pattern.name.as_deref()), (cells(GLIDER), Some("Caf\u{fffd}")));
    assert!(pattern.warnings[0].to_string().contains("not UTF-8"));
}

#[test]
fn a_far_position_makes_a_tree_and_is_written_back() {
    let text = "#CXRLE Pos=-1000000000000000000000000,5\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    assert!(matches!(opened(text).cells, Cells::Tree(_)));
    assert_eq!(corner(text), (-10_i128.pow(24), 5));
    assert_eq!(written(&opened(text), PatternFormat::Rle).unwrap(), text);
}

#[test]
fn plaintext_is_ragged_and_a_blank_line_is_a_row() {
    let pattern = opened("!Name: Two\n!Author: Me\n! Hello\n.O\n\no.*..\n");
    assert_eq!(flat(&pattern), cells("bo2$obo!"));
    assert_eq!(
        (pattern.name.unwrap(), pattern.author.unwrap(), pattern.comments),
        ("Two".into(), "Me".into(), vec!["Hello".into()])
    );
}

#[test]
fn life_105_places_its_pictures() {
    let text = "#Life 1.05\n#D Two\n#R 23/36\n#P\n.*\n\n*\n#P -70 64\n**\n";
    assert_eq!(cells(text), Blocks::from_iter([(1, 0, 1), (0, 1, 1), (-70, 64, 1), (-69, 64, 1)]));
    assert_eq!(rule(text).unwrap(), "B36/S23");
    assert_eq!(rule("#Life 1.05\n#N\n*").unwrap(), "B3/S23");
    assert_eq!(cells("#P 2 1\n*\n#P 0 0\n*"), cells("o$2bo!"));
}

#[test]
fn apgcodes_are_drawn_and_spelled() {
    assert_eq!(cells("xq4_153"), cells("3o$2bo$bo!"));
    assert_eq!(cells("xs4_1w1x1y11"), cells("o2bo3bo5bo!"));
    assert_eq!(cells("XP2_1Z2"), cells("o6$o!"));
    assert_eq!(rule("see https://catagolue.hatsya.com/object/xs4_33/b36s23.").unwrap(), "B36/S23");
    let spelled = |text: &str| apgcode::canonical(&[cells(text)], &Default::default());
    assert_eq!(spelled("2o$obo$2bo$2b2o!"), "178c");
    assert_eq!(spelled("o99bo100$o!"), spelled(&format!("xp1_{}", spelled("o99bo100$o!"))));
    assert!(apgcode::is_code("https://catagolue.hatsya.com/object/xs4_33/b3s23"));
    assert!(apgcode::is_code("xp2_7e") && !apgcode::is_code("xp2_7e.rle") && !apgcode::is_code("glider"));
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A space sends its line down the path that takes a symbol at a time.
    #[test]
    fn runs_read_by_vectors_match_those_read_singly(runs in "((([1-9]?[bo]){1,150}|(9[bo]){1,500})([1-9][0-9]?(\n|\r\n)?[bo$]|\\$|\n)){1,12}", left in -70..70) {
        let head = format!("#CXRLE Pos={left},-3\nx = 0, y = 0\n");
        let spaced: String = runs.chars().flat_map(|symbol| [symbol, ' ']).collect();
        prop_assert_eq!(cells(&format!("{head}{runs}!")), cells(&format!("{head}{spaced}!")));
    }

    #[test]
    fn threads_read_the_same_cells_and_find_the_same_errors(runs in "(([1-9]?[bo]){0,90}([1-9]\n?[0-9]?(\n|\r\n)?)?\\$){20,40}(0o|9{20}\\$|9{18}o)?([1-9]?[bo$]){0,400}", top in -70..70) {
        let text = format!("#CXRLE Pos=-9,{top}\nx = 0, y = 0\n{runs}!");
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| read(text.as_bytes()).map(|pattern| pattern.cells.to_blocks().unwrap().into_owned()))
        };
        prop_assert_eq!(on(3), on(1));
    }
}
