//! MCell, pictures, archives, and rule files that come with a pattern.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::models::life::pattern::{Blocks, Rule};

const SPARK: &str =
    "@RULE Spark\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,2,0,0,0,1\n";
const SPARKS: &str = "x = 2, y = 1, rule = Spark\nAB!\n";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn picture(format: ImageFormat, background: [u8; 4], ink: [u8; 4]) -> Vec<u8> {
    let (glider, mut bytes) = (cells(GLIDER), Cursor::new(Vec::new()));
    let colour = |x: u32, y: u32| Rgba(if glider.get(x.into(), y.into()) == 1 { ink } else { background });
    RgbaImage::from_fn(5, 4, colour).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn mcell_gives_its_rule_and_its_board() {
    for (lines, rule) in [
        ("#GAME Life\n#RULE 23/36", "B36/S23"),
        ("#GAME Generations\n#RULE 345/2/4\n#BOARD 30x20\n#WRAP 1", "345/2/4:T30,20"),
        ("#GAME Life\n#RULE 23/3\n#BOARD 30x20\n#WRAP 0", "B3/S23:P30,20"),
    ] {
        let pattern = opened(&format!("#MCell 4.20\n{lines}\n#L .A$..A\n#L $3A"));
        assert_eq!((pattern.rule_string(), flat(&pattern).normalised()), (rule.to_owned(), cells(GLIDER)));
    }
}

#[test]
fn every_pixel_that_is_not_the_background_is_a_cell() {
    let (white, black, clear) = ([255; 4], [0, 0, 0, 255], [0; 4]);
    for format in [ImageFormat::Png, ImageFormat::Bmp] {
        for (background, ink) in [(white, black), (black, white), (clear, black), (white, [200, 30, 30, 255])]
        {
            assert_eq!(flat(&read(&picture(format, background, ink)).unwrap()), cells(GLIDER), "{format:?}");
        }
    }
}

#[test]
fn a_picture_that_is_cut_short_or_too_large_is_refused() {
    let mut bytes = picture(ImageFormat::Bmp, [255; 4], [0, 0, 0, 255]);
    assert!(read(&bytes[..bytes.len() - 20]).unwrap_err().to_string().contains("damaged"));
    bytes[18..26].copy_from_slice([30_000_u32; 2].map(u32::to_le_bytes).as_flattened());
    assert!(read(&bytes).unwrap_err().to_string().contains("30000x30000 is past the limit"));
}

#[test]
fn an_archive_opens_its_one_pattern_with_the_rule_beside_it() {
    let files = [
        ("a/sparks.rle", SPARKS),
        ("a/Spark.rule", SPARK),
        ("__MACOSX/a/._sparks.rle", "\0"),
        ("README.txt", "Hello"),
    ];
    let pattern = read(&zipped(&files.map(|(name, text)| (name, text.as_bytes())))).unwrap();
    assert_eq!((pattern.rule_string(), flat(&pattern).population()), ("Spark".to_owned(), 2));
}

#[test]
fn an_archive_of_several_patterns_lists_them_and_opens_the_one_that_is_named() {
    let bytes = zipped(&[("b.rle", GLIDER.as_bytes()), ("a.rle", b"3o!")]);
    assert!(read(&bytes).unwrap_err().to_string().ends_with(": a.rle, b.rle"));
    let chosen = read_with(&bytes, ReadOptions { entry: Some("B.rle"), ..ReadOptions::default() });
    assert_eq!(flat(&chosen.unwrap()), cells(GLIDER));
}

#[test]
fn an_archive_is_refused_for_its_stated_size_and_for_lying_about_it() {
    let bytes = zipped(&[("a.rle", GLIDER.repeat(100).as_bytes())]);
    let stated_at = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    for (size, cause) in [(3_000_000_000_u32, "more than the limit"), (10, "damaged")] {
        let mut bytes = bytes.clone();
        bytes[stated_at..][..4].copy_from_slice(&size.to_le_bytes());
        assert!(read(&bytes).unwrap_err().to_string().contains(cause), "{size}");
    }
}

#[test]
fn a_fault_in_a_rule_is_reported_by_its_own_file_and_line() {
    let broken = SPARK.replace("0,2,", "0,7,");
    let attached = read(format!("{SPARKS}\n{broken}").as_bytes()).unwrap_err().to_string();
    assert!(attached.starts_with("line 9: there is no state 7"), "{attached}");
    let packed = read(&zipped(&[("a.rle", SPARKS.as_bytes()), ("Spark.rule", broken.as_bytes())]))
        .unwrap_err()
        .to_string();
    assert!(packed.contains("Spark.rule: line 6: there is no state 7"), "{packed}");
}

#[test]
fn rle_carries_a_rule_of_ones_own_and_macrocell_says_that_it_cannot() {
    let pattern = opened(&format!("{SPARKS}{SPARK}"));
    assert!(written(&pattern, PatternFormat::Rle).unwrap().ends_with(&format!("AB!\n{SPARK}")));
    let warning = write(&pattern, PatternFormat::Macrocell, &mut Vec::new()).unwrap();
    assert!(warning.unwrap().to_string().contains("keep Spark.rule beside it"));
    assert!(
        !written(&opened("x = 1, y = 1, rule = WireWorld\nC!"), PatternFormat::Rle).unwrap().contains('@')
    );
}

#[test]
fn a_rule_that_is_given_overrides_a_header_that_is_not_understood() {
    let options = ReadOptions { rule: Some("WireWorld"), ..ReadOptions::default() };
    let pattern = read_with(b"x = 3, y = 1, rule = Wires2000:T9,9\nABC!", options).unwrap();
    assert_eq!((pattern.rule_string(), pattern.cells.last_state()), ("WireWorld:T9,9".to_owned(), 3));
    assert!(matches!(pattern.rule, Some(Rule::File(_))));
}

#[test]
fn a_row_end_counted_zero_times_goes_on_to_the_next_row() {
    let pattern = read(b"#MCell 4.00\n#GAME Generations\n#RULE 345/2/4\n#L .C0$.A\n").unwrap();
    assert_eq!(*pattern.cells.to_blocks().unwrap(), Blocks::from_iter([(1, 0, 3), (1, 1, 1)]));
}

#[test]
fn an_mcell_board_is_widened_to_twice_the_range() {
    let text = b"#MCell 3.00\n#GAME Larger than Life\n#RULE R8,C0,M0,S163..223,B74..252,NM\n#BOARD 10x160\n#WRAP 1\n#L A\n";
    assert!(read(text).unwrap().rule_string().ends_with(":T16,160"));
}

#[test]
fn a_zero_byte_in_a_rule_file_is_not_carried_into_patterns() {
    let rule: Rule = format!("Spark\n{SPARK}@NAMES\n1 a\0b\n").parse().unwrap();
    assert!(rule.with_definition(String::new()).ends_with("1 ab"));
}
