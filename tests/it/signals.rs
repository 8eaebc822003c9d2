//! Commands that are still running when a signal, or a second command, arrives.

use std::{
    io::{BufRead, BufReader, Read, Write},
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{Child, Command},
    thread,
    time::Duration,
};

use crate::program::{Folder, Outcome, last_line, signal};

const SIGNALS: [&str; 3] = ["INT", "TERM", "HUP"];
const ENDLESS_SWEEP: &str = "sweep dewdney --ticks 20 --runs 1e7 --seed 1 --output a.csv";

/// Returns once the sweep has written some rows.
fn start_sweep(folder: &Folder, mut command: Command) -> Child {
    let child = command.spawn().unwrap();
    while !folder.path("a.csv").exists() || folder.text("a.csv").lines().count() < 3 {
        thread::sleep(Duration::from_millis(5));
    }
    child
}

/// Stops [`ENDLESS_SWEEP`], and checks that its file holds the sweep's first rows and no more.
fn stop_sweep(folder: &Folder, child: Child, name: &str) {
    signal(&child, name);
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert!(outcome.status == Some(1) && outcome.stderr.contains("--resume"), "{name}: {outcome:?}");
    let runs = folder.text("a.csv").lines().count() - 1;
    assert_eq!(
        folder.text("a.csv"),
        folder.printed(&format!("sweep dewdney --ticks 20 --runs {runs} --seed 1"))
    );
    assert_eq!(folder.names(), ["a.csv"]);
}

#[test]
fn a_run_writes_its_outputs_for_the_tick_reached() {
    for name in SIGNALS {
        let folder = Folder::new();
        let mut child =
            folder.command("run dewdney --ticks 1e15 --output a.biotope --output a.csv").spawn().unwrap();
        let (mut stdout, mut printed) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        (0..5).for_each(|_| _ = stdout.read_line(&mut printed).unwrap());
        signal(&child, name);
        stdout.read_to_string(&mut printed).unwrap();

        let outcome = Outcome::from(child.wait_with_output().unwrap());
        assert!(outcome.status == Some(1) && outcome.stderr.contains("interrupted"), "{name}: {outcome:?}");
        assert_eq!(folder.text("a.csv"), printed);
        assert_eq!(last_line(&folder.printed("run a.biotope --ticks 0")), last_line(&printed));
        assert_eq!(folder.names(), ["a.biotope", "a.csv"]);
    }
}

#[test]
fn a_run_that_is_made_to_quit_leaves_the_old_file_and_no_temporary_one() {
    let folder = Folder::new();
    folder.put("a.csv", "old");
    // With its standard output full, it can't stop cleanly.
    let (_reader, mut full) = UnixStream::pair().unwrap();
    full.set_nonblocking(true).unwrap();
    while full.write(&[0; 512]).is_ok() {}
    full.set_nonblocking(false).unwrap();
    let mut command = folder.command("run blinker --ticks 1e15 --output a.csv");
    let mut child = command.stdout(OwnedFd::from(full)).spawn().unwrap();
    // The temporary file is there.
    while folder.names().len() < 2 {
        thread::sleep(Duration::from_millis(5));
    }
    thread::sleep(Duration::from_millis(100));
    while child.try_wait().unwrap().is_none() {
        signal(&child, "TERM");
        thread::sleep(Duration::from_millis(100));
    }
    assert_eq!((folder.names(), folder.text("a.csv")), (vec!["a.csv".to_owned()], "old".to_owned()));
}

#[test]
fn a_sweep_keeps_whole_rows_and_says_how_to_go_on() {
    for name in SIGNALS {
        let folder = Folder::new();
        stop_sweep(&folder, start_sweep(&folder, folder.command(ENDLESS_SWEEP)), name);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_sweep_under_nohup_outlives_a_hangup() {
    let folder = Folder::new();
    let mut child = start_sweep(&folder, folder.command_after("trap '' HUP", ENDLESS_SWEEP));
    signal(&child, "HUP");
    let rows = folder.text("a.csv").lines().count();
    while folder.text("a.csv").lines().count() < rows + 200 {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    stop_sweep(&folder, child, "TERM");
}

#[test]
fn nothing_else_writes_to_the_file_of_a_running_sweep() {
    let folder = Folder::new();
    let child = start_sweep(&folder, folder.command(ENDLESS_SWEEP));
    let others = [
        "sweep dewdney --ticks 20 --runs 1 --seed 1 --output a.csv",
        "sweep dewdney --ticks 20 --runs 1 --seed 1 --output ./a.csv --resume",
        "run glider --ticks 1 --output a.csv",
    ];
    let outcomes = others.map(|other| folder.run(other));
    stop_sweep(&folder, child, "INT");
    for outcome in outcomes {
        assert!(outcome.status == Some(1) && outcome.stderr.contains("a running sweep"), "{outcome:?}");
    }
}

#[test]
fn a_search_writes_the_census_of_its_first_soups() {
    let folder = Folder::new();
    let mut child = folder.command("search --soups 1e12 --output a.csv").spawn().unwrap();
    let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut said).unwrap();
    signal(&child, "INT");
    stderr.read_to_string(&mut said).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));

    let number_after = |words| said.split(words).nth(1).unwrap().split([' ', ';']).next().unwrap();
    let again = format!(
        "search --soups {} --seed {}",
        number_after("interrupted after "),
        number_after("drew seed ")
    );
    assert_eq!(folder.text("a.csv"), folder.printed(&again));
}

#[test]
fn a_searchs_shard_that_is_killed_goes_on_from_its_file() {
    let (folder, shard) =
        (Folder::new(), "search --soups 1e12 --shard 2/3 --threads 1 --resume --output a.csv");
    let done = || {
        let text = std::fs::read_to_string(folder.path("a.csv")).unwrap_or_default();
        text.lines().find_map(|line| line.split_once("soups done,")?.1.parse::<u64>().ok())
    };
    let mut child = folder.command(shard).spawn().unwrap();
    while done().is_none() && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(100));
    }
    signal(&child, "KILL");
    child.wait().unwrap();

    let before = done().unwrap();
    let child = folder.command(shard).spawn().unwrap();
    thread::sleep(Duration::from_secs(1));
    signal(&child, "TERM");
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert!(outcome.status == Some(1) && outcome.stderr.contains("--resume does the rest"), "{outcome:?}");
    assert!(done().unwrap() > before);
}
