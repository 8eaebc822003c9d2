//! `biotope sweep`.

use crate::program::{Folder, last_line};

const SWEEP: &str =
    "sweep wator --size 12x12 --ticks 30 --runs 3 --vary shark_energy=2..4 --vary tuna=10%,12.5%";

#[test]
fn run_repeats_each_row() {
    let folder = Folder::new();
    let printed = folder.printed(SWEEP);
    let header =
        "run,seed,shark_energy,initial_tuna,tick,tuna,sharks,mean_tuna,mean_sharks,settled_at,settled";
    assert_eq!((printed.lines().next(), printed.lines().count()), (Some(header), 19));
    for (run, line) in printed.lines().skip(1).enumerate().step_by(4) {
        let cells: Vec<_> = line.split(',').collect();
        let (seed, energy, tuna) = (cells[1], cells[2], cells[3]);
        let alone = format!(
            "run wator --size 12x12 --ticks 30 --seed {seed} --set shark_energy={energy} --set tuna={tuna}"
        );
        assert_eq!(
            (cells[0], last_line(&folder.printed(&alone))),
            (&*run.to_string(), &*cells[4..7].join(","))
        );
    }
}

#[test]
fn a_row_says_when_and_how_the_world_settled() {
    let folder = Folder::new();
    assert!(folder.printed("sweep diehard --ticks 140 --runs 1").ends_with(",130,dead\n"));
    assert_eq!(
        last_line(&folder.printed("sweep blinker --ticks 4 --runs 1 --decimal-comma")),
        "0;0;4;3;3,0000;0;oscillating period 2"
    );
}

#[test]
fn rows_do_not_depend_on_the_thread_count() {
    let folder = Folder::new();
    let with = |threads: u32| folder.printed(&format!("{SWEEP} --seed 5 --threads {threads}"));
    assert_eq!(with(1), with(5));
}

#[test]
fn shards_together_equal_the_whole_even_with_no_seed() {
    let folder = Folder::new();
    let parts: Vec<_> = (1..=4).map(|part| folder.printed(&format!("{SWEEP} --shard {part}/4"))).collect();
    let mut rows: Vec<_> = parts.iter().flat_map(|part| part.lines().skip(1)).collect();
    rows.sort_by_key(|row| row.split(',').next().unwrap().parse::<u32>().unwrap());
    assert_eq!(rows, folder.printed(&format!("{SWEEP} --seed 0")).lines().skip(1).collect::<Vec<_>>());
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
        let second_row = whole.match_indices('\n').nth(1).unwrap().0 + 1;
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
    folder.printed(&format!("{SWEEP} --seed 1 --output a.csv"));
    let before = folder.text("a.csv");
    for other in [
        format!("{SWEEP} --seed 2"),
        format!("{SWEEP} --set shark_gestation=2"),
        format!("{SWEEP} --shard 1/2"),
        format!("{SWEEP} --vary order=random"),
        SWEEP.replace("30", "31"),
        SWEEP.replace("2..4", "2..3"),
    ] {
        folder.refuses(&format!("{other} --resume --output a.csv"), 1, "another sweep");
        assert_eq!(folder.text("a.csv"), before);
    }
}

#[test]
#[cfg(unix)]
fn an_interrupted_sweep_keeps_whole_rows_and_says_how_to_go_on() {
    let folder = Folder::new();
    let child =
        folder.command("sweep dewdney --ticks 20 --runs 1e7 --seed 1 --output a.csv").spawn().unwrap();
    while !folder.path("a.csv").exists() || folder.text("a.csv").lines().count() < 3 {
        std::thread::yield_now();
    }
    crate::program::interrupt(&child);
    let outcome = crate::program::Outcome::from(child.wait_with_output().unwrap());
    assert!(outcome.status == Some(1) && outcome.stderr.contains("--resume"), "{outcome:?}");
    let runs = folder.text("a.csv").lines().count() - 1;
    assert_eq!(
        folder.text("a.csv"),
        folder.printed(&format!("sweep dewdney --ticks 20 --runs {runs} --seed 1"))
    );
}

#[test]
fn everything_is_checked_before_the_first_run() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("--vary tuna=10%,95%", "with tuna=95%"),
        ("--vary shark_energy=0..3", "`shark_energy`: `0`"),
        ("--vary shark_energy=1..1000 --vary tuna_gestation=1..1000", "combinations"),
        ("--vary tuna=1 --vary sharks=1 --vary order=random --output a.svg", "one or two"),
        ("--output a.png", "one .csv"),
        ("--output missing/a.svg", "no folder"),
    ] {
        folder.refuses(&format!("sweep wator --ticks 1e15 --runs 2 --output a.csv {arguments}"), 1, words);
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn one_varied_key_gives_bands_and_two_a_heat_map() {
    let folder = Folder::new();
    folder.printed("sweep dewdney --ticks 9 --runs 3 --vary shark_energy=2..4 --output one.svg");
    folder.printed(&format!("{SWEEP} --output two.svg"));
    let (one, two) = (folder.text("one.svg"), folder.text("two.svg"));
    assert!(one.matches("<polygon").count() == 2 && one.contains("shark_energy"));
    assert!(!two.contains("<polygon") && two.contains("12.5%") && two.contains("Sharks, mean count"));
}
