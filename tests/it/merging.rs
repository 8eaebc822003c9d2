//! `biotope merge`, and resuming the shards of a search.

use std::{fs, path::Path};

use crate::program::Folder;

const SWEEP: &str = "sweep wator --size 12x12 --ticks 30 --runs 5 --vary shark_energy=2..4 --seed 9";
const SEARCH: &str = "search --soups 42 --seed 5";

/// Writes `1.csv`, `2.csv` and so on, and returns their names from the last to the first.
fn shards(folder: &Folder, command: &str, parts: usize) -> String {
    let write = |part| folder.printed(&format!("{command} --shard {part}/{parts} --output {part}.csv"));
    (1..=parts).rev().inspect(|&part| drop(write(part))).map(|part| format!("{part}.csv ")).collect()
}

fn without_line(text: &str, line: usize) -> String {
    text.split_inclusive('\n')
        .enumerate()
        .filter(|&(index, _)| index + 1 != line)
        .map(|line| line.1)
        .collect()
}

/// Checks too that an old output is left as it was.
#[track_caller]
fn refuses(folder: &Folder, files: &str, command: &str, words: &str) {
    folder.put("all.csv", "old");
    folder.refuses(&format!("merge {files} {command} --output all.csv"), 1, words);
    assert_eq!(folder.text("all.csv"), "old");
}

#[test]
fn a_merged_sweep_has_the_rows_and_the_chart_of_an_unbroken_one() {
    for (more, parts) in [
        ("", 1),
        ("--decimal-comma", 4),
        ("--every 7 --until settled", 4),
        ("--chart extinction-time", 9),
        ("--every 20", 17),
    ] {
        let (folder, sweep) = (Folder::new(), format!("{SWEEP} {more}"));
        let files = shards(&folder, &sweep, parts);
        folder.printed(&format!("{sweep} --output whole.csv --output whole.svg"));
        folder.printed(&format!("merge {files} {sweep} --output all.csv --output all.svg"));
        assert_eq!(folder.text("all.csv"), folder.text("whole.csv"), "{more}");
        assert_eq!(folder.text("all.svg"), folder.text("whole.svg"), "{more}");
    }
}

#[test]
fn a_released_shard_merges_with_new_ones_under_the_seed_that_shards_share() {
    let (folder, sweep) = (Folder::new(), "sweep dewdney --ticks 15 --runs 4 --vary shark_gestation=5,10,15");
    let files = shards(&folder, sweep, 3);
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/sweeps/wator-shard.csv");
    folder.put("2.csv", fs::read(released).unwrap());
    assert_eq!(
        folder.printed(&format!("merge {files} {sweep}")),
        folder.printed(&format!("{sweep} --seed 0"))
    );
}

#[test]
fn a_merged_search_has_the_census_and_the_summary_of_an_unbroken_one() {
    for (search, parts) in [
        (SEARCH, 4),
        ("search --soups 3 --seed 1 --rule HighLife --symmetry D2_+1 --decimal-comma", 5),
        ("search --soups 9 --seed 1 --rule B/S", 2),
    ] {
        let folder = Folder::new();
        let files = shards(&folder, search, parts);
        let (merged, whole) = (folder.run(&format!("merge {files} {search}")), folder.run(search));
        assert_eq!((merged.status, merged.stdout, merged.stderr), (Some(0), whole.stdout, whole.stderr));
    }
}

#[test]
fn missing_and_repeated_shards_are_named() {
    for command in [SWEEP, SEARCH] {
        let folder = Folder::new();
        let files = shards(&folder, command, 5);
        refuses(&folder, "1.csv 2.csv 3.csv 4.csv", command, "shard 5 of 5 is missing");
        refuses(&folder, "2.csv", command, "shards 1,3-5 of 5 are missing");
        folder.put("copy.csv", folder.text("3.csv"));
        refuses(&folder, &format!("{files} copy.csv"), command, "given twice, as 3.csv and as copy.csv");
        folder.printed(&format!("{command} --shard 3/4 --output 3.csv"));
        refuses(&folder, &files, command, "3.csv is shard 3/4, but 5.csv is one of 5");
        refuses(&folder, "6.csv", command, "6.csv");
        refuses(&folder, &files, &format!("{command} --shard 1/5"), "leave out --shard");
    }
}

#[test]
fn a_missing_shard_is_named_where_each_has_one_run() {
    let (folder, sweep) = (Folder::new(), "sweep soup --size 8x8 --ticks 5 --runs 3");
    shards(&folder, sweep, 3);
    refuses(&folder, "1.csv 3.csv", sweep, "shard 2 is missing");
    refuses(&folder, "1.csv 2.csv", sweep, "shard 3 is missing");
}

#[test]
fn a_sweeps_shard_that_was_cut_anywhere_is_refused_until_it_is_resumed() {
    let (folder, sweep) = (Folder::new(), format!("{SWEEP} --every 10"));
    let files = shards(&folder, &sweep, 3);
    // This shard has the sweep's last run, so its end leaves no gap among the others' rows.
    let last = folder.text("3.csv");
    for (cut, words) in [
        (0, "3.csv has no rows"),
        (last.len() / 2, "shard 3 of 3 is unfinished"),
        (last.trim_end().rfind('\n').unwrap() + 1, "3.csv has 4 of 5 runs"),
        (last.len() - 1, "no line end"),
    ] {
        folder.put("3.csv", &last[..cut]);
        refuses(&folder, &files, &sweep, words);
    }
    folder.printed(&format!("{sweep} --shard 3/3 --resume --output 3.csv"));
    assert_eq!(folder.printed(&format!("merge {files} {sweep}")), folder.printed(&sweep));
}

#[test]
fn a_shard_of_another_sweep_or_search_is_named() {
    for (command, other) in [
        (SWEEP, SWEEP.replace("--seed 9", "--seed 8")),
        (SWEEP, SWEEP.replace("--ticks 30", "--ticks 31")),
        (SWEEP, SWEEP.replace("2..4", "2..5")),
        (SWEEP, format!("{SWEEP} --set shark_gestation=2")),
        (SEARCH, SEARCH.replace("--seed 5", "--seed 6")),
        (SEARCH, SEARCH.replace("42", "44")),
        (SEARCH, format!("{SEARCH} --rule HighLife")),
        (SEARCH, format!("{SEARCH} --symmetry C2_4")),
    ] {
        let folder = Folder::new();
        let files = shards(&folder, command, 2);
        folder.printed(&format!("{other} --shard 1/2 --output 1.csv"));
        refuses(&folder, &files, command, "1.csv");
        refuses(&folder, &files, command, "from another s");
    }
}

#[test]
fn with_no_rerun_a_sweeps_fixed_settings_are_taken_on_trust() {
    let (folder, other) = (Folder::new(), format!("{SWEEP} --set shark_gestation=2"));
    let files = shards(&folder, &other, 2);
    assert_eq!(folder.printed(&format!("merge --no-rerun {files} {SWEEP}")), folder.printed(&other));
}

#[test]
fn shards_that_a_spreadsheet_saved_merge_but_not_without_a_row() {
    for (command, lost_row) in [(SWEEP, "1.csv: line 4"), (SEARCH, "1.csv: its counts add up to")] {
        let folder = Folder::new();
        let files = shards(&folder, command, 2);
        let first = folder.text("1.csv");
        folder.put("1.csv", format!("\u{feff}{}", first.replace(',', ";").replace('\n', "\r\n;;\r\n")));
        assert_eq!(folder.printed(&format!("merge {files} {command}")), folder.printed(command));
        folder.put("1.csv", without_line(&first, 4));
        refuses(&folder, &files, command, lost_row);
    }
}

#[test]
fn an_unfinished_shard_of_a_search_is_named_and_resumed() {
    let folder = Folder::new();
    let files = shards(&folder, SEARCH, 2);
    let finished = folder.text("2.csv");
    let early = folder.printed(&format!("{} --shard 2/2", SEARCH.replace("42", "20")));
    folder.put("2.csv", early.replace("soups in all,20", "soups in all,42"));
    refuses(&folder, &files, SEARCH, "shard 2 of 2 is unfinished: 2.csv has 10 of 21 soups");

    folder.refuses(&format!("{SEARCH} --shard 1/2 --resume --output 2.csv"), 1, "it is shard 2/2, not 1/2");
    for file in ["2.csv", "2.csv", "new.csv"] {
        folder.printed(&format!("{SEARCH} --shard 2/2 --resume --output {file}"));
        assert_eq!(folder.text(file), finished);
    }
}

#[test]
fn a_census_that_is_cut_short_or_no_shards_is_refused() {
    let folder = Folder::new();
    let whole = folder.printed(&format!("{SEARCH} --shard 1/1"));
    for (text, words) in [
        ("", "it is empty"),
        (&whole[..whole.len() - 2], "cut short"),
        (&whole[..whole.trim_end().rfind('\n').unwrap()], "cut short"),
        (&folder.printed(SEARCH), "not what `search --shard` writes"),
    ] {
        folder.put("1.csv", text);
        refuses(&folder, "1.csv", SEARCH, words);
    }
}
