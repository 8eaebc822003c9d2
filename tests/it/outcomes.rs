//! `biotope sweep` with `--every`, `--until`, `--chart`, listed seeds, and a reef's columns.

use crate::program::{Folder, last_line};

const SEA: &str = "sweep wator --size 8x8 --ticks 60 --runs 3 --vary shark_energy=4..2";
/// Names that a spreadsheet or a chart could take for more than text. The second species soon starves.
const REEF: &str = r#"
model = "reef"
size = "12x12"

[[species]]
name = '=a,"b"'
start = 30
eats = ["plankton"]
spread = 20

[[species]]
name = "@<c>"
start = 5
eats = []
upkeep = 200
"#;

fn column<'a>(csv: &'a str, name: &str) -> Vec<&'a str> {
    let place = csv.lines().next().unwrap().split(',').position(|cell| cell == name).unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(place).unwrap()).collect()
}

#[test]
fn every_gives_the_ticks_and_counts_that_run_does() {
    let folder = Folder::new();
    for more in ["--every 7", "--every 7 --until settled", "--every 1e30"] {
        let world = format!(
            "reef-chain --size 9x9 --set tuna.start=20 --set sharks.start=4 --ticks 40 {more} --seed 3"
        );
        let (swept, alone) =
            (folder.printed(&format!("sweep {world}")), folder.printed(&format!("run {world}")));
        for name in alone.lines().next().unwrap().split(',') {
            assert_eq!(column(&swept, name), column(&alone, name), "{more}: {name}");
        }
    }
}

#[test]
fn until_settled_ends_a_run_there() {
    let row = Folder::new().printed("sweep diehard --ticks 1e15 --until settled");
    assert!(last_line(&row).starts_with("0,0,130,0,") && row.ends_with(",130,dead\n"), "{row}");
}

#[test]
fn listed_seeds_are_used_for_every_combination() {
    let rows = Folder::new().printed("sweep dewdney --ticks 2 --vary shark_energy=3..2 --vary seed=1..3");
    assert_eq!(column(&rows, "seed"), ["1", "2", "3"].repeat(2));
    assert_eq!(column(&rows, "shark_energy"), ["3", "3", "3", "2", "2", "2"]);
}

#[test]
fn shards_of_rows_on_the_way_equal_the_whole() {
    let (folder, sweep) = (Folder::new(), format!("{SEA} --every 9 --until settled --seed 4"));
    let parts: Vec<_> = (1..=2).map(|part| folder.printed(&format!("{sweep} --shard {part}/2"))).collect();
    let mut rows: Vec<_> = parts.iter().flat_map(|part| part.lines().skip(1)).collect();
    rows.sort_by_key(|row| row.split(',').next().unwrap().parse::<u32>().unwrap());
    assert_eq!(rows, folder.printed(&sweep).lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_file_cut_in_the_middle_of_a_run_resumes_to_the_same_file_and_chart() {
    let folder = Folder::new();
    folder.put("reef.toml", REEF);
    for sweep in [
        format!("{SEA} --seed 4 --every 9"),
        format!("{SEA} --seed 4 --every 9 --until settled --shard 2/2 --decimal-comma"),
        format!("{SEA} --seed 4 --until settled --chart extinction-time"),
        "sweep reef.toml --ticks 20 --every 6 --vary seed=2..1 --vary @<c>.start=0,5 --chart period"
            .to_owned(),
        "sweep reef.toml --ticks 20 --every 6 --runs 2 --seed 1 --decimal-comma".to_owned(),
    ] {
        folder.printed(&format!("{sweep} --output whole.csv --output whole.svg"));
        let whole = folder.text("whole.csv");
        for cut in [20].into_iter().chain((1..=5).map(|fifths| whole.len() * fifths / 5)) {
            folder.put("a.csv", &whole[..cut]);
            folder.printed(&format!("{sweep} --resume --output a.csv --output a.svg"));
            assert_eq!(folder.text("a.csv"), whole, "{sweep}: cut at {cut}");
            assert!(folder.text("a.svg") == folder.text("whole.svg"), "{sweep}: cut at {cut}");
        }
    }
}

#[test]
fn even_half_a_run_of_another_sweep_is_refused_and_left_alone() {
    let (folder, sweep) = (Folder::new(), format!("{SEA} --seed 4 --every 2"));
    let whole = folder.printed(&sweep);
    let half_a_run: String = whole.split_inclusive('\n').take(5).collect();
    for (before, other) in [
        (&half_a_run, format!("{sweep} --set shark_gestation=1")),
        (&half_a_run, sweep.replace("--every 2", "--every 3")),
        (&half_a_run, sweep.replace("--every 2", "")),
        (&whole, format!("{sweep} --until settled")),
        (&whole, format!("{sweep} --chart period")),
        (&whole.replacen("\n0,4,4,2,", "\n0,4,4,2,1", 1), sweep.clone()),
    ] {
        folder.put("a.csv", before);
        folder.refuses(&format!("{other} --resume --output a.csv"), 1, "another sweep");
        assert_eq!(folder.text("a.csv"), *before);
    }
}

#[test]
fn a_finished_file_gives_the_chart_of_any_outcome_that_it_holds() {
    let folder = Folder::new();
    let rows = folder.printed(&format!("{SEA} --seed 4 --every 20 --chart period"));
    assert!(rows.lines().next().unwrap().ends_with("settled,extinct_at_tuna,extinct_at_sharks,period"));
    folder.put("a.csv", &rows);
    for (chart, title, bands) in [
        ("course", "shark_energy=2", 6),
        ("mean", "Mean count", 2),
        ("Final:SHARKS", "Final count", 1),
        ("extinction", "Chance of extinction", 2),
        ("extinction_time:sharks", "Tick of extinction", 1),
    ] {
        folder.printed(&format!("{SEA} --every 20 --chart {chart} --resume --output a.csv --output a.svg"));
        let svg = folder.text("a.svg");
        assert!(svg.contains(title) && svg.matches("<polygon").count() == bands, "{chart}");
        assert_eq!(folder.text("a.csv"), rows);
    }
}

#[test]
fn a_reefs_names_stay_text_and_the_genes_of_the_dead_are_empty() {
    let folder = Folder::new();
    folder.put("reef.toml", REEF);
    folder.printed("sweep reef.toml --ticks 20 --seed 1 --vary @<c>.start=0,5 --output a.csv --output a.svg");
    let (text, svg) = (folder.text("a.csv"), folder.text("a.svg"));
    assert!(text.starts_with(r#"run,seed,'@<c>.start,tick,"'=a,""b""",'@<c>,plankton,"#), "{text}");
    let rows: Vec<_> = text.lines().skip(1).collect();
    assert!(rows[0].ends_with(",,,,") && rows[1].ends_with(",50.0000,70.0000,4,'@<c> died out"), "{text}");
    assert!(svg.contains("@&lt;c&gt;") && !svg.contains("<c>"));
}

#[test]
fn what_cannot_be_charted_or_varied_is_refused_before_the_first_run() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("--chart extintion", "did you mean `extinction`?"),
        ("--chart final:shark", "did you mean `sharks`?"),
        ("--chart extinction:plankton", "only tuna and sharks"),
        ("--chart period:tuna", "whole world"),
        ("--chart course", "--every"),
        ("--every 5 --vary tuna.speed=1..65", "at most 64 combinations"),
        ("--vary species=cod", "sharks.start=0,300"),
    ] {
        folder.refuses(&format!("sweep reef-chain --ticks 1e15 --output a.svg {arguments}"), 1, words);
    }
    assert_eq!(folder.names(), [""; 0]);
}
