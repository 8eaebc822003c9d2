//! Cell for cell and state for state against `bgolly`: all of Golly's files, and random rules and surfaces.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use base64::Engine;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use rayon::prelude::*;

use crate::{
    golly::{ALGORITHMS, PATTERNS, RULES},
    program::{Folder, last_line},
};

/// Of a world with more cells than this, only their number is compared.
const MOST_LISTED: u128 = 3_000_000;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(folder).expect("the golly package is installed").map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The runs of an RLE file, in one spelling.
fn runs(rle: &str) -> String {
    let body: String = rle.lines().skip_while(|line| !line.starts_with('x')).skip(1).collect();
    body.split('!').next().unwrap().replace('b', ".").replace('o', "A")
}

/// The population at a generation, by the first algorithm that takes the file. Any cells go to `theirs.rle`.
fn bgolly(folder: &Folder, file: &Path, generation: u128, writes: bool) -> Option<u128> {
    ALGORITHMS.into_iter().find_map(|algorithm| {
        let mut command = Command::new("bgolly");
        command.args(["-a", algorithm, "-m", &generation.to_string()]).arg("-s");
        command.arg(if folder.names().iter().any(|name| name.ends_with(".rule")) {
            folder.path("")
        } else {
            RULES.into()
        });
        let output = command
            .args(writes.then(|| ["-o".into(), folder.path("theirs.rle")]).into_iter().flatten())
            .arg(file);
        let printed = String::from_utf8_lossy(&output.output().unwrap().stdout).replace(',', "");
        printed.lines().find_map(|line| line.strip_prefix(&format!("{generation}: "))?.parse().ok())
    })
}

/// What differs after so many ticks. `source` is `file`, or names it within an archive.
fn difference(folder: &Folder, source: &Path, file: &Path, ticks: u32, engine: &str) -> Option<String> {
    let run = |more: &str| {
        let arguments = format!("run --ticks {ticks} --every 1e6 --threads 1 --set engine={engine} {more}");
        crate::program::Outcome::from(folder.command(&arguments).arg(source).output().unwrap())
    };
    let counted = run("");
    if counted.status != Some(0) {
        return Some(counted.stderr);
    }
    let (generation, population) = last_line(&counted.stdout).split_once(',').unwrap();
    let (generation, population): (u128, u128) = (generation.parse().unwrap(), population.parse().unwrap());
    let lists = population <= MOST_LISTED
        && run("--output ours.rle").stderr.lines().all(|line| !line.contains("macrocell"));
    let agrees = match bgolly(folder, file, generation, lists) {
        Some(_) if lists => runs(&folder.text("ours.rle")) == runs(&folder.text("theirs.rle")),
        theirs => theirs == Some(population),
    };
    (!agrees).then(|| format!("{} differs after {ticks} ticks on {engine}", source.display()))
}

fn is_set_aside(refusal: &str) -> bool {
    refusal.contains("von Neumann's rules") || refusal.contains("Lua scripts")
}

/// `bgolly` reads no archive, so it gets each pattern unpacked, with the rules.
fn differences(file: &Path) -> Vec<String> {
    let folder = Folder::new();
    let mut patterns = vec![(file.to_owned(), file.to_owned())];
    if let Ok(mut archive) = zip::ZipArchive::new(fs::File::open(file).unwrap()) {
        archive.extract(folder.path("unpacked")).unwrap();
        let unpacked = files(&folder.path("unpacked"));
        let ends_in = |path: &Path, endings: &[&str]| {
            endings.iter().any(|ending| path.to_string_lossy().ends_with(ending))
        };
        let source =
            |path: &PathBuf| (file.join(path.strip_prefix(folder.path("unpacked")).unwrap()), path.clone());
        let inside: Vec<_> =
            unpacked.iter().filter(|path| ends_in(path, &[".rle", ".mc", ".gz"])).map(source).collect();
        patterns = if inside.is_empty() { patterns } else { inside };
        let rules: Vec<_> = unpacked.into_iter().filter(|path| ends_in(path, &[".rule"])).collect();
        let installed = if rules.is_empty() { Vec::new() } else { files(RULES.as_ref()) };
        for rule in installed.iter().chain(&rules) {
            fs::copy(rule, folder.path(rule.file_name().unwrap().to_str().unwrap())).unwrap();
        }
    }
    // Without vector instructions, which only an optimised build has, a long range takes minutes.
    let is_slow = cfg!(debug_assertions) && file.parent().unwrap().ends_with("Larger-than-Life");
    let first = |(source, file): &(PathBuf, PathBuf)| {
        [16].into_iter()
            .chain((!is_slow).then_some(300))
            .find_map(|ticks| difference(&folder, source, file, ticks, "auto"))
    };
    patterns.iter().filter_map(first).collect()
}

#[test]
#[ignore = "needs the golly package"]
fn every_file_of_golly_agrees_but_for_scripts_and_von_neumanns_rules() {
    let files = files(PATTERNS.as_ref());
    let (set_aside, faults): (Vec<_>, Vec<_>) = files
        .par_iter()
        .map(|file| differences(file))
        .filter(|all| !all.is_empty())
        .partition(|all| all.iter().all(|difference| is_set_aside(difference)));
    assert!(faults.is_empty(), "{faults:#?}");
    println!("{} files, {} set aside: {set_aside:#?}", files.len(), set_aside.len());
    assert!(set_aside.len() < files.len() / 10, "{set_aside:#?}");
}

fn digits(random: &mut Random, counts: std::ops::RangeInclusive<u32>) -> String {
    counts.filter(|_| random.random_bool(0.35)).map(|count| count.to_string()).collect()
}

fn surface(random: &mut Random) -> String {
    let (width, height, shift) =
        (random.random_range(16..80), random.random_range(16..80), random.random_range(-9..9));
    let all = [
        String::new(),
        format!(":T{width},{height}"),
        format!(":P{width},{height}"),
        format!(":T{width}{shift:+},{height}"),
        format!(":T{width},{height}{shift:+}"),
        format!(":K{width}*,{height}"),
        format!(":K{width},{height}*"),
        format!(":K{width}*+1,{height}"),
        format!(":K{width},{height}*+1"),
        format!(":C{width},{height}"),
        format!(":S{width}"),
    ];
    all.choose(random).unwrap().clone()
}

/// A table with bound and free variables, in any neighbourhood and symmetry.
fn table(random: &mut Random, states: u32) -> String {
    let kinds = [
        ("Moore", 8, "none rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect permute"),
        ("vonNeumann", 4, "none rotate4 reflect_horizontal rotate4reflect permute"),
        ("hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"),
        ("oneDimensional", 2, "none reflect permute"),
    ];
    let &(neighbourhood, neighbours, symmetries) = kinds.choose(random).unwrap();
    let symmetry = *symmetries.split(' ').collect::<Vec<_>>().choose(random).unwrap();
    let mut text = format!(
        "@RULE Random\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n"
    );
    for name in 0..12 {
        let some = (0..states).filter(|&state| state == name % states || random.random_bool(0.8));
        text += &format!(
            "var v{name}={{{}}}\n",
            some.map(|state| state.to_string()).collect::<Vec<_>>().join(",")
        );
    }
    text += &format!("{}0\n", "0,".repeat(neighbours + 1));
    for _ in 0..12 {
        let entry = |_| match random.random_bool(0.3) {
            true => random.random_range(0..states).to_string(),
            false => format!("v{}", random.random_range(0..12)),
        };
        let inputs: Vec<_> = (0..=neighbours).map(entry).collect();
        text += &format!("{},{}\n", inputs.join(","), inputs.choose(random).unwrap());
    }
    text
}

/// A rule string with its board, and its number of states. Any rule file goes in `folder`.
fn rule(random: &mut Random, folder: &Folder) -> (String, u32) {
    let (states, board) = (random.random_range(3..6), surface(random));
    let (letter, most) = *[("", 8), ("H", 6), ("V", 4)].choose(random).unwrap();
    let (birth, survival) = (digits(random, 1..=most), digits(random, 0..=most));
    let mut bits: Vec<u8> = (0..(2 << most) / 8).map(|_| random.random::<u8>()).collect();
    bits[0] &= 0x7f;
    let map = base64::engine::general_purpose::STANDARD_NO_PAD.encode(bits);
    match random.random_range(0..12) {
        0 => (format!("B{birth}/S{survival}{letter}{board}"), 2),
        1 => (format!("B0{birth}/S{survival}{letter}{board}"), 2),
        2 => (format!("{survival}/{birth}/{states}{letter}{board}"), states),
        3 => (format!("MAP{map}{board}"), 2),
        4 => (format!("MAP{map}/{states}{board}"), states),
        5 => (format!("W{}{board}", 2 * random.random_range(0..128)), 2),
        6 => (format!("LifeHistory{board}"), 7),
        7 | 8 => {
            let (range, outline) = (random.random_range(1..8), *["M", "N", "C"].choose(random).unwrap());
            let [s, more_s, b, more_b] = [(); 4].map(|()| random.random_range(0..=range * (range + 1) / 2));
            let (itself, states) = (random.random_range(0..2), states - 1);
            let board = ["", ":T40,30", ":P70,66"].choose(random).unwrap();
            let b = b.max(board.is_empty().into());
            (
                format!(
                    "R{range},C{states},M{itself},S{s}..{},B{b}..{},N{outline}{board}",
                    s + more_s,
                    b + more_b
                ),
                states,
            )
        }
        _ => {
            folder.put("Random.rule", table(random, states));
            (format!("Random{board}"), states)
        }
    }
}

#[test]
#[ignore = "needs the golly package"]
fn random_rules_tables_and_surfaces_agree_on_every_engine() {
    let differences = |seed: u64| {
        let (folder, mut random) = (Folder::new(), Random::seed_from_u64(seed));
        let (rule, states) = rule(&mut random, &folder);
        let mut cell = |_| match (random.random_bool(0.5), states) {
            (false, _) => '.',
            _ => char::from(b'A' + random.random_range(0..states - 1) as u8),
        };
        let rows: Vec<String> = (0..16).map(|_| (0..16).map(&mut cell).collect()).collect();
        let rows =
            if states == 2 { rows.join("$").replace('.', "b").replace('A', "o") } else { rows.join("$") };
        folder.put("soup.rle", format!("x = 16, y = 16, rule = {rule}\n{rows}!\n"));
        let (file, engine) = (folder.path("soup.rle"), ["entities", "tiles", "hashlife"][seed as usize % 3]);
        // A rule of long range can fill the plane faster than entities follow it.
        let difference = difference(&folder, &file, &file, if engine == "entities" { 8 } else { 40 }, engine);
        difference
            .filter(|said| !said.contains("HashLife runs neither"))
            .map(|said| format!("seed {seed}, {rule}: {said}"))
    };
    let faults: Vec<_> = (0..600).into_par_iter().filter_map(differences).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
