//! Wa-Tor, the colony and the reef as entities and as arrays, against plain versions of their default rules.
//!
//! All three throw the same dice, so their censuses must agree. The entities run once. The other two
//! alternate, and the best of each counts.
//!
//! Words after `--` keep only the workloads whose names contain one.

mod colony;
mod dice;
mod reef;
mod wator;

use std::time::{Duration, Instant};

use biotope::{Scenario, Simulation};
use colony::Colony;
use reef::Reef;

const SEED: u64 = 1;
/// Each workload gets at least so many rounds, and more until it has had this long.
const ROUNDS: usize = 3;
const LONG_ENOUGH: Duration = Duration::from_secs(3);

/// The time that the ticks took, without the founding, and the census after them.
type Outcome = (Duration, Vec<u64>);

fn main() {
    println!(
        "{:<18}{:>7}{:>12}{:>12}{:>12}{:>14}{:>18}",
        "Workload", "Ticks", "Entities", "Arrays", "Plain", "Arrays/plain", "Entities' ticks/s"
    );
    for (side, ticks) in [(20, 10_000), (100, 1000), (1000, 20)] {
        let size = format!("{side}x{side}");
        let plain = || time(wator::Sea::new(side, SEED), ticks, wator::Sea::tick, wator::Sea::census);
        compare(&format!("wator {size}"), ticks, &scenario("wator", &[("size", &size)]), Some(&plain));
    }
    compare("preset waves", 200, &scenario("waves", &[]), None);

    for (side, founders, ticks) in [(20, 20, 5000), (200, 2000, 200), (1000, 50_000, 20)] {
        let (size, each) = (format!("{side}x{side}"), founders.to_string());
        let colours = ["white", "blue", "black", "red", "green"].map(|colour| (colour, each.as_str()));
        let settings = [&[("size", size.as_str()), ("traits", "none")], &colours[..]].concat();
        let plain = || time(Colony::new(side, founders, SEED), ticks, Colony::tick, Colony::census);
        compare(&format!("colony {size}"), ticks, &scenario("colony", &settings), Some(&plain));
    }
    for preset in ["colony", "kingdoms", "patchwork"] {
        compare(&format!("preset {preset}"), 600, &scenario(preset, &[]), None);
    }

    for (name, preset, is_evolving) in [("reef", "reef-chain", false), ("evolving", "reef-camouflage", true)]
    {
        for (side, ticks) in [(28, 2000), (100, 1000), (1000, 20)] {
            let size = format!("{side}x{side}");
            let settings = [("size", size.as_str()), ("tuna.start", "15%"), ("sharks.start", "3%")];
            let plain = || time(Reef::new(side, is_evolving, SEED), ticks, Reef::tick, Reef::census);
            compare(&format!("{name} {size}"), ticks, &scenario(preset, &settings), Some(&plain));
        }
    }
}

fn scenario(preset: &str, settings: &[(&str, &str)]) -> Scenario {
    let mut scenario = Scenario::open(preset).unwrap();
    settings.iter().for_each(|(key, value)| scenario.set(key, value).unwrap());
    scenario
}

fn time<W>(mut world: W, ticks: u32, tick: fn(&mut W), census: fn(&W) -> Vec<u64>) -> Outcome {
    let start = Instant::now();
    (0..ticks).for_each(|_| tick(&mut world));
    (start.elapsed(), census(&world))
}

fn time_engine(mut scenario: Scenario, engine: &str, ticks: u32) -> Outcome {
    scenario.set("engine", engine).unwrap();
    let census = |world: &Simulation| world.census().into_iter().map(|count| count as u64).collect();
    time(scenario.start(SEED).unwrap(), ticks, |world| world.advance(1).unwrap(), census)
}

/// Prints a workload's row. A preset with rules of its own has no plain version.
fn compare(name: &str, ticks: u32, scenario: &Scenario, plain: Option<&dyn Fn() -> Outcome>) {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if !words.is_empty() && !words.iter().any(|word| name.contains(word)) {
        return;
    }
    let (entities, expected) = time_engine(scenario.clone(), "entities", ticks);
    let (mut best, began) = ([entities.as_secs_f64(), f64::NAN, f64::NAN], Instant::now());
    for _ in (0..).take_while(|&round| round < ROUNDS || began.elapsed() < LONG_ENOUGH) {
        let outcomes = [Some(time_engine(scenario.clone(), "arrays", ticks)), plain.map(|run| run())];
        for (best, (took, census)) in best[1..].iter_mut().zip(outcomes.into_iter().flatten()) {
            assert_eq!(census, expected, "{name}: two versions played different runs");
            *best = best.min(took.as_secs_f64());
        }
    }
    let cell =
        |figure: f64, unit| if figure.is_nan() { "-".to_owned() } else { format!("{figure:.3}{unit}") };
    let ([entities, arrays, plain], ratio) =
        (best.map(|time| cell(time, " s")), cell(best[1] / best[2], "×"));
    let rate = f64::from(ticks) / best[0];
    println!("{name:<18}{ticks:>7}{entities:>12}{arrays:>12}{plain:>12}{ratio:>14}{rate:>18.0}");
}
