//! Rules beyond Conway's from the command line: where their files are found, and what carries them.

use std::fs;

use crate::program::{Folder, last_line};

/// Each cell gets `more` cells to its east a tick, by a rule that has the same name whatever `more` is.
fn grow(more: u8) -> String {
    format!(
        "@RULE Grow\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,2,0,{}\n",
        2 * more
    )
}

const SEED: &str = "x = 1, y = 1, rule = Grow\nB!\n";

fn population(folder: &Folder, arguments: &str) -> String {
    last_line(&folder.printed(&format!("run {arguments}"))).split_once(',').unwrap().1.to_owned()
}

#[test]
fn a_rule_file_is_sought_in_the_text_then_beside_the_pattern_then_in_the_named_folders() {
    let folder = Folder::new();
    fs::create_dir(folder.path("rules")).unwrap();
    folder.put("seed.rle", SEED);
    folder.refuses("run seed.rle --ticks 5 --rules rules", 1, "no Grow.rule in");
    folder.put("rules/Grow.rule", grow(1));
    assert_eq!(population(&folder, "seed.rle --ticks 5 --rules rules"), "6");
    folder.put("grow.rule", grow(0));
    assert_eq!(population(&folder, "seed.rle --ticks 5 --rules rules"), "1");
    folder.put("seed.rle", SEED.to_owned() + &grow(1));
    assert_eq!(population(&folder, "seed.rle --ticks 5 --rules rules"), "6");
}

#[test]
fn a_broken_rule_file_is_named_with_its_line() {
    let folder = Folder::new();
    folder.put("seed.rle", SEED);
    folder.put("Grow.rule", grow(2));
    folder.refuses("run seed.rle --ticks 5", 1, "Grow.rule: line 6: there is no state 4");
}

#[test]
fn saves_scenarios_and_rle_carry_their_rule() {
    let folder = Folder::new();
    folder.put("seed.rle", SEED);
    folder.put("Grow.rule", grow(1));
    folder.printed("run seed.rle --ticks 2 --output a.biotope --output a.toml --output a.rle");
    folder.put("wire.rle", "x = 1, y = 1, rule = WireWorld\nB!");
    folder.printed("run wire.rle --ticks 0 --output wire.biotope");
    folder.printed("run wire.biotope --ticks 2 --set rule=Grow --output changed.biotope");
    folder.put("Grow.rule", grow(0));
    for (file, cells) in [("a.biotope", "8"), ("a.toml", "6"), ("a.rle", "8"), ("changed.biotope", "8")] {
        assert_eq!(population(&folder, &format!("{file} --ticks 5")), cells, "{file}");
    }
    // A GIF replays the run, edit and all.
    folder.printed("run changed.biotope --ticks 1 --output a.gif --output a.png");
}

#[test]
fn a_set_rule_overrides_a_header_that_is_not_understood() {
    let folder = Folder::new();
    folder.put("a.rle", "x = 3, y = 1, rule = Unheard-Of\n3o!");
    folder.refuses("run a.rle --ticks 1", 1, "`Unheard-Of` is no rule");
    assert_eq!(population(&folder, "a.rle --ticks 1 --set rule=Seeds"), "4");
}

#[test]
fn history_keeps_its_marks_and_going_back_keeps_the_live_cells() {
    let folder = Folder::new();
    folder.printed("run glider --ticks 8 --set rule=LifeHistory --output a.rle --output a.biotope");
    assert!(folder.text("a.rle").contains('B'));
    folder.put("b.rle", "x = 5, y = 1, rule = LifeHistory\nACEDF!");
    folder.printed("run b.rle --ticks 0 --output b.biotope");
    for (file, cells) in [("a.rle", "5"), ("a.biotope", "5"), ("b.rle", "3"), ("b.biotope", "3")] {
        assert_eq!(population(&folder, &format!("{file} --ticks 0")), cells, "{file}");
        assert_eq!(population(&folder, &format!("{file} --ticks 0 --set rule=Life")), cells, "{file}");
    }
}

#[test]
fn every_surface_outlasts_a_save_and_a_scenario() {
    let folder = Folder::new();
    for board in ["T30+5,20", "K30*,20", "K30,20*+1", "C30,20", "S30"] {
        folder.printed(&format!(
            "run glider --ticks 9 --set rule=Life:{board} --output a.biotope --output a.toml"
        ));
        for file in ["a.biotope", "a.toml"] {
            folder.printed(&format!("run {file} --ticks 1 --output a.rle"));
            assert!(folder.text("a.rle").contains(&format!("rule = B3/S23:{board}\n")), "{board} in {file}");
        }
    }
    folder.refuses("run glider --ticks 1 --size 30x20 --set edges=sphere", 1, "square");
}

#[test]
fn a_sweep_varies_rules_that_hold_commas() {
    let rules = "R2,C0,M0,S5..8,B6..7,NM,R2,C2,S1,5-8,B2,NN:T20,20,Life:K30*,20,WireWorld";
    let rows = Folder::new().printed(&format!("sweep glider --ticks 3 --seed 1 --vary rule={rules}"));
    assert_eq!(rows.lines().count(), 5, "{rows}");
    assert!(rows.contains("\"R2,C2,S1,5-8,B2,NN:T20,20\""), "{rows}");
}

#[test]
fn identify_sees_through_marks_and_follows_other_rules_as_a_whole() {
    let folder = Folder::new();
    for (source, answer) in [
        ("glider --set rule=LifeSuper", "glider (xq4_153)"),
        ("glider --set rule=Life:K20*,20", "oscillator of period 160"),
        ("wire-clock", "settles at generation 15"),
        ("bug", "spaceship"),
    ] {
        let printed = folder.printed(&format!("identify {source}"));
        assert!(printed.contains(answer), "{source}: {printed}");
    }
}
