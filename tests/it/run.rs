//! `biotope run` and `biotope list`.

use std::io::{BufRead, BufReader};

use crate::program::{Folder, Outcome, last_line};

#[test]
fn it_prints_the_first_tick_every_kth_and_the_last() {
    let outcome = Folder::new().run("run gosper-gun --ticks 3e3 --every 1200");
    assert_eq!(outcome.stdout, "tick,population\n0,36\n1200,236\n2400,436\n3000,536\n");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_leap_prints_plain_digits_however_large() {
    let folder = Folder::new();
    assert_eq!(
        last_line(&folder.printed("run gosper-gun --ticks 2^40 --every 2^40")),
        "1099511627776,183251938004"
    );
    assert_eq!(
        last_line(&folder.printed("run glider --ticks 1e30 --every 1e30")),
        format!("1{},5", "0".repeat(30))
    );
}

#[test]
fn each_model_has_its_columns() {
    let folder = Folder::new();
    assert_eq!(folder.printed("run wator --ticks 0"), "tick,tuna,sharks\n0,3000,1000\n");
    assert_eq!(
        folder.printed("run colony --ticks 0"),
        "tick,white,blue,black,red,green,food\n0,20,20,20,20,20,0\n"
    );
    assert_eq!(
        folder.printed("run wator --ticks 0 --size 10x10 --set Tuna=7 --decimal-comma"),
        "tick;tuna;sharks\n0;7;10\n"
    );
}

#[test]
fn a_drawn_seed_is_named_and_repeats_the_run() {
    let folder = Folder::new();
    let first = folder.run("run dewdney --ticks 30");
    let seed: String = first
        .stderr
        .chars()
        .skip_while(|symbol| !symbol.is_ascii_digit())
        .take_while(char::is_ascii_digit)
        .collect();
    assert_eq!(folder.printed(&format!("run dewdney --ticks 30 --seed {seed} --threads 3")), first.stdout);
}

#[test]
fn every_kind_of_source_opens() {
    let folder = Folder::new();
    folder.put("mine.txt", "bo$2bo$3o!");
    folder.put("mine.toml", "model = 'life'\npattern = 'glider'");
    for source in ["glider", "GLIDER", "xq4_153", "mine.txt", "mine.toml", "-"] {
        let outcome = folder.feed(&format!("run {source} --ticks 1"), ".O\n..O\nOOO\n");
        assert_eq!(outcome.stdout, "tick,population\n0,5\n1,5\n", "{source}: {}", outcome.stderr);
    }
}

#[test]
fn a_file_wins_over_a_name_but_a_folder_does_not() {
    let folder = Folder::new();
    folder.put("glider", "3o!");
    std::fs::create_dir(folder.path("block")).unwrap();
    assert_eq!(last_line(&folder.printed("run glider --ticks 0")), "0,3");
    assert_eq!(last_line(&folder.printed("run block --ticks 0")), "0,4");
}

#[test]
fn a_size_bounds_a_pattern_and_counts_what_it_drops() {
    let folder = Folder::new();
    assert_eq!(last_line(&folder.printed("run glider --size 9x9 --ticks 100")), "100,5");
    assert_eq!(last_line(&folder.printed("run glider --size 9x9 --set edges=walls --ticks 100")), "100,4");
    assert!(folder.run("run gosper-gun --size 2x9 --ticks 0").stderr.contains("32 cells lie outside"));
}

#[test]
fn until_settled_stops_on_that_very_tick() {
    let outcome = Folder::new().run("run diehard --ticks 1e9 --every 100 --until settled");
    assert_eq!((outcome.status, last_line(&outcome.stdout)), (Some(0), "130,0"));
    assert_eq!(outcome.stdout.lines().count(), 4);
}

#[test]
fn the_report_goes_to_standard_error_and_misses_no_tick() {
    let outcome = Folder::new().run("run diehard --ticks 200 --every 200 --report");
    assert_eq!(outcome.stdout, "tick,population\n0,7\n200,0\n");
    assert!(
        outcome.stderr.contains("at tick 130") && outcome.stderr.contains("40 at tick"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in ["run blinker --ticks 1e15", "sweep blinker --ticks 1 --runs 1e7"] {
        let folder = Folder::new();
        let mut child = folder.command(arguments).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let outcome = Outcome::from(child.wait_with_output().unwrap());
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn a_run_that_outgrows_its_memory_can_still_be_saved() {
    let folder = Folder::new();
    let seeds = "acorn --set rule=B1/S1 --set engine=tiles --set memory=1";
    let outcome = folder.run(&format!("run {seeds} --ticks 1e9 --every 1e9 --output a.biotope"));
    assert!(outcome.status == Some(1) && outcome.stderr.contains("memory"), "{outcome:?}");
    assert_eq!(last_line(&folder.printed("run a.biotope --ticks 0")), last_line(&outcome.stdout));
}

#[test]
fn the_list_has_the_names_and_for_a_model_its_settings() {
    let folder = Folder::new();
    let (all, wator) = (folder.printed("list"), folder.printed("list Wa-Tor"));
    assert!(["paper", "gosper-gun", "dewdney", "kingdoms"].iter().all(|name| all.contains(name)));
    assert!(wator.contains("shark_energy") && !wator.contains("kingdoms") && !all.contains("shark_energy"));
    assert!(folder.printed("completions bash").contains("--ticks"));
}
