//! Wa-Tor and the colony as entities in stages, against tight plain-array versions of the same rules.
//!
//! Both sides throw the same dice, so their censuses must agree. Runs alternate, and the best of each
//! side counts. Words after `--` keep only the workloads whose names contain one.

mod colony;
mod dice;
mod wator;

use std::time::{Duration, Instant};

use biotope::{Scenario, Simulation};

const SEED: u64 = 1;
/// Each workload gets at least so many rounds, and more until it has had this long.
const ROUNDS: usize = 3;
const LONG_ENOUGH: Duration = Duration::from_secs(12);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));

    println!("{:<18}{:>7}{:>12}{:>12}{:>8}", "Workload", "Ticks", "Entities", "Arrays", "Ratio");
    for (side, ticks) in [(100, 1000), (1000, 20)] {
        let (name, size) = (format!("wator {side}x{side}"), format!("{side}x{side}"));
        if wanted(&name) {
            let plain = || time(wator::Sea::new(side, SEED), ticks, wator::Sea::tick, wator::Sea::census);
            race(&name, ticks, || found("wator", &[("size", &size)]), plain);
        }
    }
    let (name, ticks) = ("colony 200x200", 200);
    if wanted(name) {
        use colony::Colony;
        let founders = ["white", "blue", "black", "red", "green"].map(|colour| (colour, "2000"));
        let settings = [&[("size", "200x200"), ("traits", "none")], &founders[..]].concat();
        let plain = || time(Colony::new(200, 2000, SEED), ticks, Colony::tick, Colony::census);
        race(name, ticks, || found("colony", &settings), plain);
    }
}

fn found(preset: &str, settings: &[(&str, &str)]) -> Simulation {
    let mut scenario = Scenario::open(preset).unwrap();
    settings.iter().for_each(|(key, value)| scenario.set(key, value).unwrap());
    scenario.start(SEED).unwrap()
}

/// The time that the ticks take, without the founding, and the census after them.
fn time<W>(mut world: W, ticks: u32, tick: fn(&mut W), census: fn(&W) -> Vec<u64>) -> (Duration, Vec<u64>) {
    let start = Instant::now();
    (0..ticks).for_each(|_| tick(&mut world));
    (start.elapsed(), census(&world))
}

fn race(name: &str, ticks: u32, found: impl Fn() -> Simulation, plain: impl Fn() -> (Duration, Vec<u64>)) {
    let tick = |world: &mut Simulation| world.advance(1).unwrap();
    let census = |world: &Simulation| world.census().into_iter().map(|count| count as u64).collect();
    let (mut entities, mut arrays) = (Duration::MAX, Duration::MAX);
    let began = Instant::now();
    for _ in (0..).take_while(|&round| round < ROUNDS || began.elapsed() < LONG_ENOUGH) {
        let (ours, theirs) = (time(found(), ticks, tick, census), plain());
        assert_eq!(ours.1, theirs.1, "{name}: the two versions played different runs");
        (entities, arrays) = (entities.min(ours.0), arrays.min(theirs.0));
    }
    let (entities, arrays) = (entities.as_secs_f64(), arrays.as_secs_f64());
    println!("{name:<18}{ticks:>7}{entities:>10.3} s{arrays:>10.3} s{:>7.2}×", entities / arrays);
}
