//! Times `biotope run` against Golly's `bgolly`, and prints the ratios as Markdown tables.
//!
//! `cargo bench --no-default-features --bench life [FILTER]...` runs the workloads whose group or name holds
//! a filter. It needs `bgolly` on the path and Golly's patterns, in `GOLLY_PATTERNS` if not where Debian puts
//! them.

mod process;
mod soup;
mod workloads;

use std::{error::Error, path::Path, process::ExitCode, time::Duration};

use process::{Best, Watch};
use workloads::{Group, THREADS, Workload};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each figure is the best of so many rounds, in which the programs take turns.
const ROUNDS: usize = 5;

/// A run of ours that is shorter than this is repeated within its round, since noise matters more to it.
const BRIEF: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    let filters: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let chosen = |group: &str, name: &str| {
        filters.is_empty() || filters.iter().any(|filter| group.contains(filter) || name.contains(filter))
    };
    match bench(chosen) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn bench(chosen: impl Fn(&str, &str) -> bool) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    for group in workloads::GROUPS {
        let workloads: Vec<_> =
            group.workloads.iter().filter(|workload| chosen(group.name, workload.name)).collect();
        if !workloads.is_empty() {
            race_group(group, &workloads, folder.path())?;
        }
    }
    if chosen("threads", THREADS.name) {
        compare_threads(&THREADS, folder.path())?;
    }
    Ok(())
}

fn race_group(group: &Group, workloads: &[&Workload], folder: &Path) -> Outcome<()> {
    println!("\n{}\n", group.name);
    println!(
        "| Workload | Generations | `bgolly` | Biotope | Ratio | `auto` over the better engine | Peak MiB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let ratios = workloads.iter().map(|workload| race(workload, folder)).collect::<Outcome<Vec<_>>>()?;
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("\nGeometric mean: {mean:.1}×");
    Ok(())
}

/// Prints one row, and returns how many times faster than `bgolly` the default engine is.
fn race(workload: &Workload, folder: &Path) -> Outcome<f64> {
    let file = workload.file(folder)?;
    let watch = if workload.leaps() { Watch::Memory } else { Watch::Nothing };
    let (mut theirs, mut ours, mut by_engine) = (Best::default(), Best::default(), Best::default());
    let mut engines = vec!["tiles", "hashlife"];
    for _ in 0..ROUNDS {
        theirs.run(workload.bgolly(&file), watch)?;
        ours.run(workload.biotope(&file, 1), watch)?;
        let repeats = if ours.time < BRIEF { 5 } else { 1 };
        for _ in 1..repeats {
            ours.run(workload.biotope(&file, 1), watch)?;
        }
        // An engine that refuses the workload, or is far behind, is not the better one.
        engines.retain(|engine| {
            let finishes = (0..repeats).filter(|_| {
                let mut command = workload.biotope(&file, 1);
                command.args(["--set", &format!("engine={engine}")]);
                by_engine.run(command, Watch::Deadline(2 * ours.time + BRIEF)).is_ok()
            });
            finishes.count() > 0
        });
    }
    agree(workload, &theirs, &ours)?;
    let choosing = if by_engine.population.is_empty() {
        "neither kept up".to_owned()
    } else {
        agree(workload, &theirs, &by_engine)?;
        format!("{:.2}", ours.time.div_duration_f64(by_engine.time))
    };
    let peaks =
        ours.peak.zip(theirs.peak).map(|(ours, theirs)| format!("{} against {}", ours >> 10, theirs >> 10));
    let ratio = theirs.time.div_duration_f64(ours.time);
    println!(
        "| {} | {} | {} | {} | {ratio:.1}× | {choosing} | {} |",
        workload.name,
        workload.length(),
        milliseconds(theirs.time),
        milliseconds(ours.time),
        peaks.unwrap_or_default(),
    );
    Ok(ratio)
}

fn compare_threads(workload: &Workload, folder: &Path) -> Outcome<()> {
    let file = workload.file(folder)?;
    let (mut one, mut two) = (Best::default(), Best::default());
    for _ in 0..ROUNDS {
        one.run(workload.biotope(&file, 1), Watch::Nothing)?;
        two.run(workload.biotope(&file, 2), Watch::Nothing)?;
    }
    agree(workload, &one, &two)?;
    println!("\nthreads\n\n| Workload | Generations | One thread | Two | Ratio |\n|---|--:|--:|--:|--:|");
    println!(
        "| {} | {} | {} | {} | {:.2}× |",
        workload.name,
        workload.length(),
        milliseconds(one.time),
        milliseconds(two.time),
        one.time.div_duration_f64(two.time),
    );
    Ok(())
}

fn agree(workload: &Workload, a: &Best, b: &Best) -> Outcome<()> {
    if a.population == b.population {
        Ok(())
    } else {
        Err(format!("the populations of {} differ: {} and {}", workload.name, a.population, b.population)
            .into())
    }
}

fn milliseconds(time: Duration) -> String {
    let decimals = usize::from(time < Duration::from_millis(100));
    format!("{:.decimals$} ms", 1000.0 * time.as_secs_f64())
}
