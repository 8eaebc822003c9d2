//! `biotope sweep --resume`, and the files that released versions wrote.

use std::{fs, path::Path};

use crate::program::Folder;

const SWEEP: &str =
    "sweep wator --size 12x12 --ticks 30 --runs 3 --vary shark_energy=2..4 --vary tuna=10%,12.5%";

/// A file that version 0.1.0 wrote.
fn released(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/sweeps").join(name))
        .unwrap()
}

fn released_command(name: &str) -> String {
    let commands = released("commands.tsv");
    commands.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')).unwrap().to_owned()
}

fn first_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

#[test]
fn released_sweeps_give_the_same_rows_and_resume() {
    let folder = Folder::new();
    for (name, command) in released("commands.tsv").lines().map(|line| line.split_once('\t').unwrap()) {
        let whole = released(&format!("{name}.csv"));
        assert_eq!(folder.printed(command), whole, "{name}");
        folder.put("a.csv", &whole[..whole.len() * 3 / 4]);
        folder.printed(&format!("{command} --resume --output a.csv"));
        assert_eq!(folder.text("a.csv"), whole, "{name}");
    }
}

#[test]
fn a_released_file_with_a_drawn_seed_and_half_a_last_line_is_completed() {
    let folder = Folder::new();
    folder.put("a.csv", released("unfinished.csv"));
    folder.printed(&format!("{} --resume --output a.csv", released_command("wator").replace("--seed 1", "")));
    assert_eq!(folder.text("a.csv"), released("finished.csv"));
}

#[test]
fn the_chart_of_a_released_file_has_the_released_words_and_numbers() {
    let texts = |svg: &str| -> Vec<String> {
        svg.lines().filter(|line| !line.starts_with('<')).map(String::from).collect()
    };
    let folder = Folder::new();
    folder.put("a.csv", released("wator-map.csv"));
    folder.printed(&format!("{} --resume --output a.csv --output a.svg", released_command("wator-map")));
    assert_eq!(texts(&folder.text("a.svg")), texts(&released("wator-map.svg")));
}

#[test]
fn resuming_from_any_cut_gives_the_same_file_and_chart() {
    let folder = Folder::new();
    for more in ["", "--shard 2/3 --decimal-comma"] {
        assert_eq!(
            folder.printed(&format!("{SWEEP} {more} --seed 77 --output whole.csv --output whole.svg")),
            ""
        );
        let whole = folder.text("whole.csv");
        let second_row = first_lines(&whole, 2).len();
        for cut in [0, 10, second_row - 3, second_row, whole.len() / 2, whole.len() - 1, whole.len()] {
            folder.put("a.csv", &whole[..cut]);
            let seed = if cut < second_row { "--seed 77" } else { "" };
            folder.printed(&format!("{SWEEP} {more} {seed} --resume --output a.csv --output a.svg"));
            assert_eq!(folder.text("a.csv"), whole, "cut at {cut}");
            assert!(folder.text("a.svg") == folder.text("whole.svg"), "cut at {cut}");
        }
    }
}

#[test]
fn the_file_of_another_sweep_is_refused_and_left_alone() {
    let folder = Folder::new();
    let before = folder.printed(&format!("{SWEEP} --seed 1"));
    folder.put("a.csv", &before);
    for other in [
        format!("{SWEEP} --seed 2"),
        format!("{SWEEP} --set shark_gestation=2"),
        format!("{SWEEP} --shard 1/2"),
        format!("{SWEEP} --vary order=random"),
        SWEEP.replace("30", "31"),
        SWEEP.replace("12x12", "12x13"),
        SWEEP.replace("wator", "dewdney"),
        SWEEP.replace("--runs 3", "--runs 4"),
        SWEEP.replace("2..4", "2..3"),
    ] {
        folder.refuses(&format!("{other} --resume --output a.csv"), 1, "another sweep");
        assert_eq!(folder.text("a.csv"), before);
    }
}

#[test]
fn a_setting_that_matters_to_only_some_of_the_rows_is_noticed() {
    let folder = Folder::new();
    for (sweep, rows, change) in [
        ("wator --size 20x20 --ticks 200 --runs 2 --vary sharks=40,0,20", 4, "shark_energy=4"),
        ("wator --size 9x9 --ticks 9 --runs 9 --vary sharks=0,9 --vary tuna=0,1", 30, "shark_gestation=1"),
        ("colony --ticks 9 --runs 9 --vary epidemic=0.5,0,1", 18, "lethality=0.9"),
        ("glider --ticks 30 --runs 9 --vary size=99x99,6x6,90x90,80x80", 30, "edges=walls"),
    ] {
        let before = first_lines(&folder.printed(&format!("sweep {sweep} --seed 1")), 1 + rows);
        folder.put("a.csv", &before);
        folder.refuses(&format!("sweep {sweep} --set {change} --resume --output a.csv"), 1, "another sweep");
        assert_eq!(folder.text("a.csv"), before);
    }
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_is_completed() {
    let folder = Folder::new();
    let whole = folder.printed(&format!("{SWEEP} --seed 1"));
    let part = first_lines(&whole, 12);
    let quoted: String = part.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\""))).collect();
    let utf16 =
        format!("\u{feff}{}", part.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{quoted},,,,,,,,,,\r\n"),
        part.replace('\n', "\r"),
        part.replace('\n', "\n\n"),
        format!("sep=;\n{}", part.replace(',', ";").replace('.', ",")),
        part.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n").collect(),
        part.replace(",,\n", "\n").replace(".0000", ""),
        part.replace('\n', ",,\n").replace(',', " , "),
        part.replace("12.5%", "0.125").replace("10%", "10.00%").replace(",30,", ",30.0,"),
        part.to_uppercase().lines().take(1).chain(part.lines().skip(1)).collect::<Vec<_>>().join("\n"),
    ];
    for (index, saved) in texts.map(String::into_bytes).into_iter().chain([utf16]).enumerate() {
        folder.put("a.csv", saved);
        folder.printed(&format!("{SWEEP} --resume --output a.csv"));
        assert_eq!(folder.text("a.csv"), whole, "form {index}");
    }
    assert_eq!(folder.names(), ["a.csv"]);
}

#[test]
fn a_file_that_was_changed_is_refused_with_the_place() {
    let folder = Folder::new();
    let whole = folder.printed(&format!("{SWEEP} --seed 1")).replace('\n', "\r\n");
    for (changed, words) in [
        (
            whole.replacen("\n1,2,", "\n1,1.23457E+19,", 1),
            "`seed` is `1.23457E+19` where this command has `2`",
        ),
        (whole.replacen("\n2,3,", "\n7,3,", 1), "line 4: this is from another sweep, or was sorted"),
        (whole.replacen("\r\n1,", ",my note\r\n1,", 1), "line 2: `my note`"),
        (format!("My results\r\n{whole}"), "first row is not this sweep's header, `run,seed,"),
        (whole.replacen("settled\r", "settled,notes\r", 1), "no column `notes`"),
        (whole.replacen("mean_tuna", "average", 1), "no column `mean_tuna`"),
        ("not a sweep".to_owned(), "first row is not"),
    ] {
        folder.put("a.csv", &changed);
        folder.refuses(&format!("{SWEEP} --resume --output a.csv"), 1, words);
        assert_eq!(folder.text("a.csv"), changed);
    }
}
