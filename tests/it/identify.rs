//! `biotope identify`.

use assert_cmd::Command;
use serde_json::{Value, json};

fn identify(arguments: &[&str]) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_biotope")).arg("identify").args(arguments).assert()
}

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_slice(&identify(&[arguments, &["--json"]].concat()).success().get_output().stdout)
        .unwrap()
}

#[test]
fn json_gives_the_kind_period_apgcode_settling_and_objects() {
    for (arguments, expected) in [
        (&["block"][..], json!(["still-life", 1, "xs4_33", 0, {"xs4_33": 1}])),
        (&["toad"], json!(["oscillator", 2, "xp2_7e", 0, {"xp2_7e": 1}])),
        (&["xq4_153"], json!(["spaceship", 4, "xq4_153", 0, {"xq4_153": 1}])),
        (&["diehard"], json!(["dies", null, null, 130, {}])),
        (&["b-heptomino"], json!(["settles", null, null, 148, {"xs4_33": 3, "xq4_153": 2, "xs6_356": 1}])),
        (&["acorn", "--limit", "1e3"], json!(["unknown", null, null, null, {}])),
        (&["block", "--set", "rule=B01245/S0125"], json!(["oscillator", 2, "xp2_33", 0, {"xp2_33": 1}])),
        (&["block", "--set", "rule=B/S"], json!(["dies", null, null, 1, {}])),
    ] {
        let answer = answer(arguments);
        let found = ["kind", "period", "apgcode", "settles_at", "objects"].map(|key| answer[key].clone());
        assert_eq!(json!(found), expected, "{arguments:?}");
    }
}

#[test]
fn json_gives_the_name_course_and_note_in_words() {
    let keys =
        |answer: Value| json!(["name", "speed", "direction", "displacement", "note"].map(|key| &answer[key]));
    assert_eq!(keys(answer(&["glider"])), json!(["glider", "c/4", "south-east", [1, 1], null]));
    let note = "it neither settles nor repeats within the limit of 1000 generations";
    assert_eq!(keys(answer(&["acorn", "--limit", "1000"])), json!([null, null, null, null, note]));
}

#[test]
fn people_get_a_line_and_a_table() {
    let table = "settles at generation 148\n      3  block   xs4_33\n      2  glider  xq4_153\n      1  ship    xs6_356\n";
    identify(&["b-heptomino"]).success().stdout(table);
}

#[test]
fn another_model_is_refused() {
    let refusal = identify(&["wator", "--seed", "1"]).code(1).stdout("");
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("only Life patterns"));
}

#[test]
fn json_gives_what_is_emitted_and_the_measures() {
    let keys = |source, keys: &[&str]| {
        json!(keys.iter().map(|key| answer(&[source])[key].clone()).collect::<Vec<_>>())
    };
    assert_eq!(
        keys("space-rake", &["kind", "period", "speed", "emits"]),
        json!(["rake", 20, "c/2", {"xq4_153": 1}])
    );
    assert_eq!(
        keys("blinker", &["heat", "min_population", "max_population", "bounding_box", "period_map"]),
        json!([4.0, 3, 3, [3, 3], [[0, 2, 0], [2, 1, 2], [0, 2, 0]]])
    );
}
