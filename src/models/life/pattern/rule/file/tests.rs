//! What tables and trees mean, and what is said of broken ones.

use super::RuleFile;

/// A table of four states and von Neumann's neighbours, whose own lines start at line 6.
fn table(symmetry: &str, lines: &str) -> String {
    format!("@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:{symmetry}\n{lines}")
}

/// The next state of a cell, whose neighbours are given from the north and clockwise.
fn next(text: &str, [state, north, east, south, west]: [u8; 5]) -> u8 {
    RuleFile::read(text).unwrap().next(state, [0, north, 0, west, east, 0, south, 0])
}

#[test]
fn the_first_line_that_matches_wins_and_a_cell_that_matches_none_stays() {
    let text = table("none", "var a={1,2}\n0,a,0,0,0,3\n0,1,0,0,0,2");
    assert_eq!(
        [[0, 1, 0, 0, 0], [0, 0, 1, 0, 0], [2, 1, 0, 0, 0]].map(|cells| next(&text, cells)),
        [3, 0, 2]
    );
}

#[test]
fn a_variable_that_appears_twice_has_one_value() {
    let text = table("none", "var a={1,2}\nvar b={a}\n0,a,a,0,0,a\n0,a,b,0,0,3");
    assert_eq!(
        [[0, 1, 1, 0, 0], [0, 2, 2, 0, 0], [0, 1, 2, 0, 0]].map(|cells| next(&text, cells)),
        [1, 2, 3]
    );
}

#[test]
fn each_symmetry_adds_its_own_arrangements() {
    let cases = [[0, 1, 2, 0, 0], [0, 0, 1, 2, 0], [0, 1, 0, 0, 2], [0, 2, 1, 0, 0], [0, 1, 0, 2, 0]];
    for (symmetry, expected) in [
        ("none", [3, 0, 0, 0, 0]),
        ("rotate4", [3, 3, 0, 0, 0]),
        ("reflect_horizontal", [3, 0, 3, 0, 0]),
        ("rotate4reflect", [3, 3, 3, 3, 0]),
        ("permute", [3; 5]),
    ] {
        assert_eq!(cases.map(|cells| next(&table(symmetry, "012003"), cells)), expected, "{symmetry}");
    }
}

/// Each cell takes the state of its northern neighbour.
const TREE: &str = "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7";

#[test]
fn a_tree_asks_for_the_north_first() {
    assert_eq!([[0, 1, 0, 0, 0], [1, 0, 1, 1, 1]].map(|cells| next(TREE, cells)), [1, 0]);
}

#[test]
fn colours_and_names_are_read_and_icons_passed_over() {
    let file = RuleFile::read(&table(
        "none",
        "@COLORS\n0 0 0 90 90 90\n2 255 0 1 red\n@ICONS\nXPM\n@NAMES\n1 a spark",
    ))
    .unwrap();
    assert_eq!(file.colours, [None, Some(0), Some(0xFF0001), Some(0x5A5A5A)]);
    assert_eq!(file.names[1].as_deref(), Some("a spark"));
    assert!(!file.text.contains("XPM"));
}

#[test]
fn a_broken_file_is_refused_by_line_and_cause() {
    for (text, cause) in [
        (table("none", "0,1,0,0,0"), "line 6: the line has 5 entries, and needs 6"),
        (table("none", "\n# so far so good\n0,1,0,0,0,4"), "line 8: there is no state 4"),
        (table("none", "0,b,0,0,0,1"), "line 6: `b` is neither"),
        (table("none", "var a={1,2}\n0,1,0,0,0,a"), "line 7: the next state is the variable `a`"),
        (table("none", "var a={}"), "line 6: a variable has a name"),
        (table("none", "0,0,0,0,0,1"), "line 2: the rule gives birth in empty space"),
        (table("rotate8", ""), "line 5: `rotate8` is no symmetry"),
        ("@RULE A\n@TABLE\nn_states:300".into(), "line 3: the number of states"),
        ("@RULE A\n@TABLE\nneighborhood:Margolus".into(), "line 3: `Margolus` is no neighbourhood"),
        ("@RULE A\n@TABLE\n0,1,1".into(), "line 3: `n_states` is missing"),
        ("@RULE A\nonly words".into(), "neither a `@TABLE` nor a `@TREE`"),
        (TREE.replace("5 6 7", "5 6 8"), "line 14: node 8"),
        (TREE.replace("\n5 6 7", ""), "line 13: the tree doesn't end in its root"),
        (TREE.replace("2 1 1", "2 1"), "line 9: a node is 3 numbers"),
    ] {
        let message = RuleFile::read(&text).err().expect(&text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn variables_that_expand_without_bound_are_refused_before_they_are_spelled_out() {
    let states: Vec<_> = (0..256).map(|state| state.to_string()).collect();
    let variables = ["a", "b", "c", "d"].map(|name| format!("var {name}={{{}}}\n", states.join(",")));
    let header = "@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n";
    let message = RuleFile::read(&format!("{header}{}1,a,a,b,b,c,c,d,d,2", variables.concat()))
        .err()
        .unwrap()
        .to_string();
    assert!(message.starts_with("line 10: ") && message.contains("500,000 transitions"), "{message}");
}
