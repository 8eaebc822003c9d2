//! What is timed, and the command lines that run it.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Outcome, soup::Soup};

pub struct Group {
    pub name: &'static str,
    pub workloads: &'static [Workload],
}

pub const GROUPS: &[Group] = &[
    Group {
        name: "torus",
        workloads: &[
            torus("1024² soup", 1024, 1024, "B3/S23", 1000),
            torus("4096² soup", 4096, 4096, "B3/S23", 200),
            torus("1021×1027 soup", 1021, 1027, "B3/S23", 1000),
            torus("1024² soup, B36/S23", 1024, 1024, "B36/S23", 1000),
            torus("1000² soup, B3678/S34678", 1000, 1000, "B3678/S34678", 1000),
            torus("1024² soup, B3/S2-i34q", 1024, 1024, "B3/S2-i34q", 1000),
        ],
    },
    Group {
        name: "plane",
        workloads: &[
            Workload {
                name: "1024² soup",
                source: Source::Soup(Soup { width: 1024, height: 1024, rule: "B3/S23", torus: false }),
                generations: 10_000,
            },
            methuselah("lidka-predecessor.rle", 30_000),
            methuselah("iwona.rle", 30_000),
            methuselah("justyna.rle", 30_000),
            methuselah("blom.rle", 25_000),
            methuselah("rabbits.lif", 20_000),
        ],
    },
    Group {
        name: "leaps",
        workloads: &[
            leap("gotts-dots.mc", 28),
            leap("metapixel-p216-gun.mc.gz", 19),
            leap("Turing-Machine-3-state.rle", 18),
            leap("unlimited-novelty.mc", 15),
            leap("demonoid-c512-hashlife-friendly.mc.gz", 17),
        ],
    },
    // The rest of Golly's HashLife folder, each to a power of two that takes `bgolly` about a second.
    Group {
        name: "further",
        workloads: &[
            leap("broken-lines.mc", 19),
            leap("catacryst.mc", 18),
            leap("hashlife-oddity1.mc", 13),
            leap("hashlife-oddity2.mc", 13),
            leap("hexadecimal.mc.gz", 11),
            leap("jagged.mc", 19),
            leap("jagged2.mc", 18),
            leap("linear-propagator-p237228340.mc.gz", 20),
            leap("loafer-gun-p8388608-linear.mc.gz", 16),
            leap("logarithmic-width.mc", 23),
            leap("metacatacryst.mc", 19),
            leap("metapixel-galaxy.mc.gz", 14),
            leap("metapixel-parity64.mc.gz", 14),
            leap("mosquito5.mc", 13),
            leap("nick-gotts-1.mc", 16),
            leap("nick-gotts-2.mc", 21),
            leap("puzzle.mc", 13),
            leap("ruler.mc", 34),
            leap("totalperiodic.mc", 18),
            leap("triple-Snark-wick-extruder.rle.gz", 11),
            leap("wedge-grow.mc", 19),
        ],
    },
    Group {
        name: "tables",
        workloads: &[
            table("primes.mc", 1 << 20),
            table("Langtons-Loops.rle", 1 << 18),
            table("Evoloop.rle", 8192),
            table("LangtonsAnt_LLRR.rle", 1 << 18),
            table("CrittersCircle.rle", 300),
        ],
    },
    Group {
        name: "larger",
        workloads: &[torus("1024² soup, Bosco's Rule", 1024, 1024, "R5,C0,M1,S34..58,B34..45,NM", 300)],
    },
];

/// Timed on one thread and on two.
pub const THREADS: Workload = torus("8192² soup", 8192, 8192, "B3/S23", 1000);

pub struct Workload {
    pub name: &'static str,
    source: Source,
    generations: u64,
}

enum Source {
    Soup(Soup),
    /// The file of Golly's that has the workload's name, for QuickLife.
    Methuselah,
    /// The same, for HashLife.
    Leap,
    /// The same, under one of Golly's rule files.
    Table,
}

const fn torus(
    name: &'static str,
    width: u32,
    height: u32,
    rule: &'static str,
    generations: u64,
) -> Workload {
    Workload { name, source: Source::Soup(Soup { width, height, rule, torus: true }), generations }
}

const fn methuselah(name: &'static str, generations: u64) -> Workload {
    Workload { name, source: Source::Methuselah, generations }
}

const fn leap(name: &'static str, power: u32) -> Workload {
    Workload { name, source: Source::Leap, generations: 1 << power }
}

const fn table(name: &'static str, generations: u64) -> Workload {
    Workload { name, source: Source::Table, generations }
}

fn patterns() -> PathBuf {
    env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into()).into()
}

/// It ends in a slash, as `bgolly` needs.
fn rules() -> PathBuf {
    patterns().join("../Rules/")
}

impl Workload {
    pub fn leaps(&self) -> bool {
        matches!(self.source, Source::Leap | Source::Table) && self.generations.is_power_of_two()
    }

    /// The generations, as people write them.
    pub fn length(&self) -> String {
        if self.leaps() { format!("2^{}", self.generations.ilog2()) } else { self.generations.to_string() }
    }

    /// On a torus `bgolly` goes one generation at a time, so both programs print every population.
    fn prints_every_generation(&self) -> bool {
        matches!(self.source, Source::Soup(Soup { torus: true, .. }))
    }

    /// Finds the pattern, or makes it in `folder`.
    pub fn file(&self, folder: &Path) -> Outcome<PathBuf> {
        if let Source::Soup(soup) = &self.source {
            let path = folder.join("soup.rle");
            soup.write(&path)?;
            return Ok(path);
        }
        let patterns = patterns();
        find(&patterns, self.name).ok_or_else(|| {
            format!("{} isn't under {}; install Golly, or set GOLLY_PATTERNS", self.name, patterns.display())
                .into()
        })
    }

    pub fn bgolly(&self, file: &Path) -> Command {
        let (mut command, generations) = (Command::new("bgolly"), self.generations.to_string());
        match &self.source {
            Source::Soup(soup) if soup.rule.starts_with('R') => command.args(["-a", "Larger than Life"]),
            Source::Soup(_) | Source::Methuselah => command.args(["-a", "QuickLife"]),
            Source::Leap => command.args(["-a", "HashLife", "-M", "2000"]),
            Source::Table => command.args(["-a", "RuleLoader", "-M", "2000", "-s"]).arg(rules()),
        };
        command.args(["-m", &generations]);
        if !self.prints_every_generation() {
            command.args(["-i", &generations]);
        }
        command.arg(file);
        command
    }

    pub fn biotope(&self, file: &Path, threads: usize) -> Command {
        let (mut command, generations) =
            (Command::new(env!("CARGO_BIN_EXE_biotope")), self.generations.to_string());
        command.arg("run").arg(file).args(["--ticks", &generations, "--threads", &threads.to_string()]);
        command.args(
            matches!(self.source, Source::Table).then(|| ["--rules".into(), rules()]).into_iter().flatten(),
        );
        if !self.prints_every_generation() {
            command.args(["--every", &generations]);
        }
        command
    }
}

fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    folder
        .read_dir()
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .find_map(|path| if path.is_dir() { find(&path, name) } else { path.ends_with(name).then_some(path) })
}
