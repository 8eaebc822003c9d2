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
