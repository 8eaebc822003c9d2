//! A sample of each format, saved again in the ways that people and their programs save text.

use super::*;

const SAMPLES: &[&str] = &[
    "#CXRLE Pos=-4,9 Gen=7\n#N Café\nx = 14, y = 3, rule = B36/S23\nbo$2bo$3o1\n0bo!\n",
    "#C Café, with no end\nx = 3, y = 3\nbo$2bo$\n3o\n",
    "#C Café, with no header\nbo$2bo$\n3o!\n",
    "#C Café\nx = 3, y = 2, rule = 345/2/4\n.AB$\n2CA!\n",
    "!Name: Café\n!Rule: B36/S23\n.O\n..O\nOOO\n",
    ".O.\n..O\nOOO\n",
    "#Life 1.05\n#D Café\n#R 23/36\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "#Life 1.06\n#D Café\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "[M2] (golly)\n#R B36/S23\n#G 7\n#N Café\n.*$..*$***$\n4 0 0 0 1\n",
    "! Café\n2k10h@!\n.O\n2.O\n3O\n",
    ".X.\n..X\nXXX\n",
    "xq4_153\n",
    "x = 3, y = 2, rule = LifeHistory:K20*,10\nABC$DEF!\n",
    "x = 3, y = 1, rule = R2,C3,S5-8,B6-7,NM\nABA!\n",
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 20x20\n#WRAP 1\n#D Café\n#L .AB$2C\n#L A\n",
    "[M2] (golly)\n#R WireWorld\n1 0 1 2 3\n2 1 0 0 1\n3 0 2 0 0\n",
    "x = 2, y = 1, rule = Spark\nAB!\n@RULE Spark\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={1,2}\n0,a,0,0,0,a\n@COLORS\n1 9 9 9\n",
];

fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line =
        |before: &str, after: &str| text.lines().flat_map(|line| [before, line, after]).collect::<String>();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let mixed = text.lines().zip(["\r\n", "\n", "\r"].iter().cycle()).flat_map(|(line, end)| [line, end]);
    let mut variants = vec![
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("gzip", gzipped(text.as_bytes())),
        ("gzip of UTF-16", gzipped(&utf16(&marked, u16::to_le_bytes))),
    ];
    let mut texts = vec![
        ("byte-order mark", marked),
        ("CRLF", each_line("", "\r\n")),
        ("CRLF converted twice", each_line("", "\r\r\n")),
        ("CR", each_line("", "\r")),
        ("Unicode line separators", each_line("", "\u{2028}")),
        ("mixed line ends", mixed.collect()),
        ("indented", each_line("  \t", "\n")),
        ("indented by a web page", each_line("\u{a0}\u{a0}", "\n")),
        ("quoted", each_line("> ", "\n")),
        ("trailing spaces", each_line("", " \t\n")),
        ("blank lines around", format!("\n \n{text}\n\n")),
        ("no final newline", text.trim_end().into()),
        ("DOS end of file", format!("{text}\x1a")),
        ("fenced", format!("Look:\n```\n{text}```\n")),
        (
            "in a post",
            format!(
                "Hi all!\n\nI found this on 3 May (it cost me $5):\n\nCode: Select all\n{text}\nbob says it is new.\nThanks!\n"
            ),
        ),
    ];
    if !["OOO", "3O", "XXX"].iter().any(|row| text.contains(row)) {
        texts.push(("double-spaced", each_line("", "\n\n")));
    }
    variants.extend(texts.into_iter().map(|(name, text)| (name, text.into_bytes())));
    variants
}

#[test]
fn every_variant_gives_the_clean_files_result() {
    let essence = |pattern: Pattern| (flat(&pattern), pattern.rule, pattern.generation, pattern.name);
    for sample in SAMPLES {
        for (name, bytes) in variants(sample) {
            let pattern = read(&bytes).unwrap_or_else(|error| panic!("{name} of {sample:?}: {error}"));
            assert_eq!(essence(pattern), essence(opened(sample)), "{name} of {sample:?}");
        }
    }
}
