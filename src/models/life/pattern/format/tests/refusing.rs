//! What is ambiguous, unsupported, too large or no pattern at all.

use super::*;

fn assert_refused(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let message = read(text.as_bytes()).map(|pattern| pattern.cells).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn what_is_no_pattern_is_refused() {
    assert_refused(&[
        ("", "the file is empty"),
        ("\u{feff} \n\n", "the file is empty"),
        ("#C only\n#C comments\n", "line 2: the file ends after its comments"),
        ("\nHello, world!\n", "line 2: this is no pattern"),
        ("hello!", "no pattern"),
        ("Wait for it\n...\nnothing", "no pattern"),
        ("tick,population\n0,5\n", "no pattern"),
        ("1 2\n3 4\n", "#Life 1.06"),
        ("\u{89}PNG\r\n\x1a\n\0\0\0\rIHDR", "isn't text"),
        ("3\0o\0!\0", "UTF-16 with no byte-order mark"),
        ("####\n#C a banner", "ends after its comments"),
    ]);
}

#[test]
fn what_is_unsupported_is_named() {
    assert_refused(&[
        ("#MCell 4.20\n#GAME Margolus\n#L 3A", "`Margolus` isn't supported"),
        ("@RULE WireWorld\n@TABLE", "line 2: `n_states` is missing"),
        ("PK\x03\x04", "archive is damaged"),
        ("-- a script\nlocal g = golly()\nlocal glider = [[\nbo$2bo$3o!\n]]", "line 2: Python and Lua"),
        ("#C\nx = 1, y = 1, rule = NoSuchWorld\nA!", "line 2: `NoSuchWorld`"),
        ("x = 1, y = 1, rule = JvN29\no!", "von Neumann"),
        ("#R NoSuchWorld\nx = 1, y = 1\no!", "line 1: `NoSuchWorld`"),
        ("!Rule: NoSuchWorld\nOO", "line 1: `NoSuchWorld`"),
        ("#Life 1.05\n#R 23/9\n**", "line 2: a cell has at most 8"),
        ("xq1_3_03", "more than two states"),
    ]);
}

#[test]
fn damage_is_reported_with_its_line() {
    assert_refused(&[
        ("x = 3, y = three\n3o!", "line 1: the header's `y`"),
        ("x = 3, y = 3\n", "line 1: no runs follow"),
        ("x = 3, y = 3\nbo$\n2bo$\n3?!", "line 4: unexpected `?`"),
        ("x = 3, y = 3\r\nbo$\r\n2b0o$\r\n3o!", "line 3: a count of 0"),
        ("x = 3, y = 3\nbo$2bo$3", "line 2: the file ends in the middle of a run"),
        ("x = 3, y = 3\nbo$\nsee the next page\n2bo$3o!", "line 3: text interrupts the cells"),
        ("x = 3, y = 3\nno cells here!", "line 2: unexpected `n`"),
        ("x = 2, y = 1\nAB!", "line 2: a cell has state 2"),
        ("x = 2, y = 1, rule = /2/3\nAC!", "line 2: a cell has state 3"),
        ("#r B2/S\nx = 1, y = 1, rule = Life\no!", "line 2: the file names two rules"),
        ("bo$2bo$\n#r B36/S23\n3o!", "line 2: the rule comes after"),
        ("Try this: bo$\n2bo$3o!", "line 1: cells and text share"),
        (".O. is the head\n..O\nOOO", "line 1: cells and text share"),
        ("#CXRLE Pos=1.5,2\nx = 1, y = 1\no!", "line 1: `Pos`"),
        ("#CXRLE Gen=-4\nx = 1, y = 1\no!", "line 1: the generation"),
        ("bo$2b?o$\n3o!", "line 1: unexpected `?`"),
        ("!Name: slip\n.X.\n..O\nOOO", "line 2: unexpected `X`"),
        (".O.\n..O\nXXX", "line 3: unexpected `X`"),
        (".O.\nand another\nOOO", "line 2: text interrupts"),
        (" O\n  O\nOOO", "line 2: spaces here"),
        ("#Life 1.05\n#P 1\n*", "line 2: `#P`"),
        ("#Life 1.06\n0 0\n1 two\n", "line 3: a cell is two whole numbers"),
        ("#Life 1.06\n0 0\n1 2 3\n", "line 3: a cell is two whole numbers"),
        ("2.O\n0OO", "line 2: a count of 0"),
        ("xs5_33", "says 5 cells but draws 4"),
        ("xq4_153 or xs4_33", "more than one apgcode"),
    ]);
    let whole = gzipped(GLIDER.as_bytes());
    assert!(read(&whole[..whole.len() - 9]).unwrap_err().to_string().contains("gzip data is damaged"));
}

#[test]
fn a_small_file_cannot_ask_for_vast_memory() {
    assert_refused(&[
        ("x = 1, y = 1\n9999999999999o!", "more than the limit"),
        ("x = 1, y = 1, rule = /2/3\n9999999999999B!", "state above 1"),
        ("x = 1, y = 1\n99999999999999999999999999b!", "2^62"),
        ("x = 1, y = 1\no9999999999999999999$o!", "2^62"),
        ("#Life 1.06\n9223372036854775807 0", "2^62"),
    ]);
    assert_eq!(cells("x = 99999999999, y = 99999999999\no999999999999$999999999999bo!").population(), 2);
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    for (text, format, cause) in [
        ("x = 2, y = 1, rule = /2/3\nAB!", PatternFormat::Plaintext, "dying cells"),
        ("o99999bo!", PatternFormat::Plaintext, "too large for plaintext"),
        ("o999999999$o!", PatternFormat::Plaintext, "too large for plaintext"),
        (&format!("#CXRLE Pos=1{},0\no!", "0".repeat(50)), PatternFormat::Rle, "macrocell"),
    ] {
        assert!(written(&opened(text), format).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn an_error_far_into_the_runs_names_its_line() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (end, width) in [("\n", 5), ("\r\n", 5), ("\r", 5), ("\r\n", 99), ("\n", 300)] {
        let rows = format!("{}${end}", "ob".repeat(width)).repeat(90);
        let text = format!("x = 0, y = 0{end}{rows}0o$!");
        assert_eq!(pool.install(|| read(text.as_bytes())).unwrap_err(), PatternError::ZeroCount.on_line(92));
    }
}
