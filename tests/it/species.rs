//! Scenarios that invent their species: reading them, refusing them, and their names in every output.

use crate::program::{Folder, last_line};

const CHAIN: &str = r#"model = "reef"
size = "20x20"

[[species]]
name = "tuna"
start = "15%"
eats = ["plankton"]

[[species]]
name = "sharks"
start = 12
eats = ["tuna"]
meal = 1000
"#;

fn with(scenario: &str) -> Folder {
    let folder = Folder::new();
    folder.put("web.toml", scenario);
    folder
}

#[test]
fn the_csv_has_counts_and_then_the_mean_genes_of_the_living() {
    let folder = with(CHAIN);
    let csv = folder.printed("run web.toml --ticks 0 --seed 1 --set sharks.start=0 --set TUNA.speed=7");
    assert!(
        csv.starts_with("tick,tuna,sharks,plankton,tuna_speed,tuna_shade,sharks_speed,sharks_shade\n0,60,0,")
    );
    assert!(csv.ends_with(",7.00,70.00,,\n"), "{csv}");
    let csv = folder.printed("run web.toml --ticks 0 --seed 1 --decimal-comma");
    assert!(csv.ends_with(";50,00;70,00;50,00;70,00\n"), "{csv}");
}

#[test]
fn a_scenario_is_read_as_people_type_it() {
    let run = |scenario: &str| with(scenario).printed("run web.toml --ticks 20 --seed 1");
    for (clean, typed) in [
        (r#"["plankton"]"#, r#""Plankton""#),
        (r#"["tuna"]"#, r#"[" TUNA ", "tuna",]"#),
        ("meal = 1000", "Meal = 1e3\ncolor = \"#A0B0C0\""),
        ("\n", "\r\n"),
    ] {
        assert_eq!(run(&CHAIN.replace(clean, typed)), run(CHAIN), "{typed}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_the_way_out() {
    let seven_more: String = (3..=9).map(|number| format!("[[species]]\nname = \"s{number}\"\n")).collect();
    for (clean, faulty, line, way_out) in [
        (r#"["tuna"]"#, r#"["tunas"]"#, 12, "did you mean `tuna`?"),
        (r#"["tuna"]"#, "[1]", 12, "in quotes"),
        ("meal = 1000\n", &seven_more, 26, "at most 8 species; leave one out"),
        (r#""sharks""#, r#""Tuna""#, 10, "rename one"),
        (r#""sharks""#, r#""tick""#, 10, "choose another name"),
        (r#""sharks""#, r#""plankton""#, 10, "choose another name"),
        (r#""sharks""#, r#""tuna_speed""#, 10, "choose another name"),
        (r#""sharks""#, r#"" ""#, 10, "needs a name"),
        (r#"name = "sharks""#, "", 9, "add a line such as"),
        ("start = 12", "start = 341", 11, "401 founders in all don't fit on the 400 squares"),
        ("meal = 1000", "meals = 1000", 13, "did you mean `meal`?"),
        ("meal = 1000", "speed = 0", 13, "from 1 to 100"),
        ("meal = 1000", "water = 50", 13, "move it above the first [[species]]"),
        (r#"size = "20x20""#, "meal = 5", 2, "put it in a [[species]] table"),
    ] {
        let folder = with(&CHAIN.replace(clean, faulty));
        folder.refuses("run web.toml --ticks 1", 1, &format!("line {line}: "));
        folder.refuses("run web.toml --ticks 1", 1, way_out);
    }
    with("model = \"reef\"").refuses("run web.toml --ticks 1", 1, "add a [[species]] table");
    with(CHAIN).refuses("run web.toml --ticks 1 --set shark.meal=1", 1, "did you mean `sharks`?");
}

#[test]
fn a_name_stays_text_in_every_output() {
    let folder = with(&CHAIN.replace(r#""tuna""#, r#"'=1+1, "<b>"'"#).replace("sharks", "サメ"));
    let csv = folder.printed(
        "run web.toml --ticks 5 --seed 1 --set サメ.meal=9 --output a.svg --output a.toml --output a.biotope",
    );
    assert!(csv.starts_with(r#"tick,"'=1+1, ""<b>""",サメ,plankton,"'=1+1, ""<b>""_speed","#), "{csv}");
    assert!(folder.text("a.svg").contains("&lt;b&gt;") && !folder.text("a.svg").contains("<b>"));
    assert_eq!(folder.printed("run a.toml --ticks 5"), csv);
    assert_eq!(last_line(&folder.printed("run a.biotope --ticks 0")), last_line(&csv));

    let rows =
        folder.printed("sweep web.toml --ticks 5 --runs 1 --seed 1 --vary サメ.fishing=0,1 --output b.svg");
    assert!(rows.starts_with(r#"run,seed,サメ.fishing,tick,"'=1+1, ""<b>""","#), "{rows}");
    assert!(folder.text("b.svg").contains("&lt;b&gt;") && !folder.text("b.svg").contains("<b>"));
}

#[test]
fn a_name_with_an_equals_sign_or_a_dot_can_be_set() {
    let folder = with(&CHAIN.replace("tuna", "=T.rex"));
    let csv = folder.printed("run web.toml --ticks 0 --seed 1 --set =T.rex.start=7 --set sharks.eats==T.rex");
    assert!(last_line(&csv).starts_with("0,7,12,"), "{csv}");
}

#[test]
fn the_record_of_a_save_follows_species_that_come_and_go() {
    let folder = with(CHAIN);
    let before = folder.printed("run web.toml --ticks 2 --seed 1 --output a.biotope");
    folder.printed("run a.biotope --ticks 2 --set species=cod,sharks --set species=cod --output b.biotope");
    folder.printed("run b.biotope --ticks 2 --set species=cod,rays --output c.biotope");
    folder.printed("run c.biotope --ticks 0 --output c.csv --output c.svg --output c.gif --output c.toml");
    let counts = |csv: &str, row: usize| {
        csv.lines().nth(row).unwrap().split(',').map(String::from).collect::<Vec<_>>()
    };
    let (after, early) = (folder.text("c.csv"), counts(&before, 2));
    assert_eq!(counts(&after, 0)[..5], ["tick", "cod", "rays", "sharks", "plankton"]);
    assert_eq!(counts(&after, 2)[..5], ["1", &early[1], "0", &early[2], &early[3]]);
    assert_eq!(counts(&after, 7)[2..4], ["0", "0"]);
    assert!(folder.printed("run c.toml --ticks 0").starts_with("tick,cod,rays,plankton,"));
}
