//! Timing a whole process.

use std::{
    fs,
    io::{Read, Seek},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use crate::Outcome;

/// What to keep an eye on while a process runs.
#[derive(Clone, Copy)]
pub enum Watch {
    Nothing,
    /// Its peak memory, where `/proc` tells it.
    Memory,
    /// It is ended if it runs for longer.
    Deadline(Duration),
}

/// The best of some runs that should all reach one population.
pub struct Best {
    pub time: Duration,
    /// In decimal digits.
    pub population: String,
    /// The most resident memory, in KiB.
    pub peak: Option<u64>,
}

impl Default for Best {
    fn default() -> Self {
        Self { time: Duration::MAX, population: String::new(), peak: None }
    }
}

impl Best {
    pub fn run(&mut self, mut command: Command, watch: Watch) -> Outcome<()> {
        let mut output = tempfile::tempfile()?;
        command.stdout(output.try_clone()?).stderr(Stdio::piped());
        let start = Instant::now();
        let mut child =
            command.spawn().map_err(|error| format!("{:?} won't start: {error}", command.get_program()))?;

        // Standard error closes when the process ends, which a thread can wait for while this one watches.
        let (mut errors, (sender, ended)) = (child.stderr.take().expect("it is piped"), mpsc::channel());
        thread::spawn(move || {
            let mut text = Vec::new();
            let _ = errors.read_to_end(&mut text);
            sender.send((start.elapsed(), text))
        });
        let (time, errors) = loop {
            let patience = match watch {
                Watch::Nothing => Duration::MAX,
                Watch::Memory => Duration::from_millis(2),
                Watch::Deadline(deadline) => deadline,
            };
            match (ended.recv_timeout(patience), watch) {
                (Ok(end), _) => break end,
                (Err(_), Watch::Deadline(_)) => child.kill()?,
                (Err(_), _) => self.peak = self.peak.max(peak_memory(&child)),
            }
        };
        if !child.wait()?.success() {
            return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&errors)).into());
        }

        let mut text = String::new();
        output.rewind()?;
        output.read_to_string(&mut text)?;
        let population =
            last_population(&text).ok_or_else(|| format!("{command:?} printed no population"))?;
        // A disagreement is kept, for the caller's comparison to find.
        if self.population.is_empty() {
            self.population = population;
        } else if self.population != population {
            self.population += &format!(" or {population}");
        }
        self.time = self.time.min(time);
        Ok(())
    }
}

fn peak_memory(child: &Child) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}

/// Reads `bgolly`'s `1,000: 44,152` or our `1000,44152`.
fn last_population(output: &str) -> Option<String> {
    let line = output.lines().last()?;
    let population =
        line.split_once(": ").map(|(_, population)| population).or_else(|| line.split(',').nth(1))?;
    Some(population.replace(',', ""))
}
