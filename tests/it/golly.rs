//! Against Debian's `golly` package: its pattern files, and `bgolly` as the oracle.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const PATTERNS: &str = "/usr/share/golly/Patterns";
pub const RULES: &str = "/usr/share/golly/Rules/";
pub const ALGORITHMS: [&str; 5] = ["QuickLife", "HashLife", "Generations", "Larger than Life", "RuleLoader"];

/// The populations at the start and after `ticks`, or else the refusal; and all that was said besides.
fn biotope(file: &Path, ticks: &str, more: &[&str]) -> (Option<Vec<String>>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_biotope"));
    let output =
        command.arg("run").arg(file).args(["--ticks", ticks, "--every", "1000"]).args(more).output().unwrap();
    let (rows, said) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {said}", file.display());
    let populations = rows.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().to_owned());
    (output.status.success().then(|| populations.collect()), said)
}

/// The populations as loaded and 16 generations on, by the first algorithm that takes the file.
fn bgolly(file: &Path) -> Option<Vec<String>> {
    ALGORITHMS.into_iter().find_map(|algorithm| {
        // Its limit is the generation to reach, which a file that starts late is already past.
        let populations = |limit: u128| {
            let mut command = Command::new("bgolly");
            command.args(["-s", RULES, "-a", algorithm, "-i", "1", "-m", &limit.to_string()]).arg(file);
            let printed = String::from_utf8_lossy(&command.output().unwrap().stdout).replace(',', "");
            let row = |line: &str| {
                line.split_once(": ")
                    .and_then(|(at, count)| Some((at.parse::<u128>().ok()?, count.to_owned())))
            };
            printed.lines().filter_map(row).collect::<Vec<_>>()
        };
        let mut rows = populations(16);
        let start = rows.first()?.0;
        if start > 0 {
            rows = populations(start + 16);
        }
        Some(vec![rows[0].1.clone(), rows.get(16)?.1.clone()])
    })
}

#[test]
#[ignore = "needs the golly package"]
fn identify_agrees_with_the_known_facts_of_gollys_patterns() {
    let identify = |file: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_biotope"));
        let output = command
            .args(["identify", "--json"])
            .arg(Path::new(PATTERNS).join("Life").join(file))
            .output()
            .unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    for (file, lifespan) in
        [("lidka-predecessor", 29_055), ("blom", 23_314), ("iwona", 28_786), ("justyna", 26_458)]
    {
        assert_eq!(identify(&format!("Methuselahs/{file}.rle"))["settles_at"], lifespan, "{file}");
    }
    // The blocks that a Cordership drops and picks up again are no objects of their own.
    let fleet = identify("Spaceships/corderships.rle");
    assert!(
        fleet["objects"]
            .as_object()
            .unwrap()
            .keys()
            .all(|code| code.starts_with("xq") && !code.ends_with('_')),
        "{fleet}"
    );
}

/// A 16×16 soup under `rule`, away from the origin and at an odd generation.
fn soup(folder: &Path, rule: &str) -> PathBuf {
    let cell =
        |at: u32| if (at + 7).wrapping_mul(2_654_435_761).wrapping_pow(3) >> 31 == 1 { 'o' } else { 'b' };
    let rows: Vec<String> = (0..16).map(|y| (0..16).map(|x| cell(16 * y + x)).collect()).collect();
    let file = folder.join("soup.rle");
    fs::write(
        &file,
        format!(
            "#CXRLE Pos=-11,-5 Gen=3\n#N Soup\n#C Two\n#C lines\nx = 16, y = 16, rule = {rule}\n{}!\n",
            rows.join("$")
        ),
    )
    .unwrap();
    file
}

#[test]
#[ignore = "needs the golly package"]
fn golly_agrees_on_every_hensel_letter() {
    let folder = tempfile::tempdir().unwrap();
    let letters = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"];
    for (count, letters) in (1..).zip(letters) {
        for letter in letters.chars() {
            let file = soup(folder.path(), &format!("B{count}{letter}/S0123"));
            assert_eq!(biotope(&file, "16", &[]).0.unwrap(), bgolly(&file).unwrap(), "{count}{letter}");
        }
    }
}

#[test]
#[ignore = "needs the golly package"]
fn golly_reads_back_what_we_write() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(&str, &[&str]); 14] = [
        ("B3/S23", &["rle", "cells", "mc", "rle.gz", "mc.gz"]),
        ("B2-a/S12", &["rle", "mc"]),
        ("B2/S34H", &["rle", "mc"]),
        ("B13/S012V", &["rle", "mc"]),
        ("B36/S23:T25,30", &["rle", "mc"]),
        ("B3/S23:P24,0", &["rle"]),
        ("B03/S23", &["rle"]),
        ("345/2/4", &["rle", "mc"]),
        ("12/2/200", &["rle"]),
        ("WireWorld", &["rle", "mc"]),
        ("R3,C4,M1,S8..20,B9..14,NC", &["rle"]),
        ("W30", &["rle", "mc"]),
        ("B3/S23:K24*+1,20", &["rle"]),
        ("B3/S23:T24,20-3", &["rle"]),
    ];
    for (rule, extensions) in cases {
        let source = soup(folder.path(), rule);
        let mut expected = biotope(&source, "40", &[]).0.unwrap().split_off(1);
        expected.extend(biotope(&source, "56", &[]).0.unwrap().pop());
        for extension in extensions {
            let written = folder.path().join(format!("written.{extension}"));
            biotope(&source, "40", &["--output", written.to_str().unwrap()]).0.unwrap();
            assert_eq!(bgolly(&written).unwrap(), expected, "{rule} as .{extension}");
        }
    }
}

#[test]
#[ignore = "needs the golly package"]
fn golly_agrees_on_dblife_and_on_pictures_of_other_symbols() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["! counts\n5k10h@!\n12.2O\n11.2O7.3O\n12.O\n.\n.\n.\n9.10O\n", ".XX\nXX.\n.X.\n...\n..XXX\n"]
    {
        let file = folder.path().join("picture.txt");
        fs::write(&file, text).unwrap();
        assert_eq!(biotope(&file, "16", &[]).0.unwrap(), bgolly(&file).unwrap(), "{text}");
    }
}
