//! What is written reads back the same.

use proptest::prelude::*;

use super::*;
use crate::models::life::pattern::{
    Rule,
    testing::{blocks, seeded},
};

/// Patterns under these rules, with text that could be mistaken for a format's own.
fn patterns(rules: &'static [&'static str]) -> impl Strategy<Value = Pattern> {
    let text = || "(Rule: |Name: |x = 3, y = 3 |!|#|XRLE Pos=1,1 )?[a-zé$!]{1,12}( [A-Z0-9]{1,5})?";
    let words = (prop::option::of(text()), prop::option::of(text()), prop::collection::vec(text(), 0..3));
    (prop::sample::select(rules), words, any::<u128>()).prop_flat_map(
        |(rule, (name, author, comments), generation)| {
            let (rule, board) = Rule::parse_with_board(rule).unwrap();
            let states = rule.states();
            let generation = (generation >> (generation % 128)).into();
            let blank =
                Pattern { name, author, comments, rule: Some(rule), board, generation, ..Pattern::default() };
            blocks(states).prop_map(move |cells| Pattern {
                cells: cells.cropped(board.unwrap_or_default().rect()).into(),
                ..blank.clone()
            })
        },
    )
}

fn assert_reads_back(pattern: Pattern, format: PatternFormat) {
    let back = opened(&written(&pattern, format).unwrap());
    let all =
        |p: Pattern| (flat(&p), p.name, p.author, p.comments, p.rule, p.board, p.generation, p.warnings);
    assert_eq!(all(back), all(pattern));
}

const TWO_STATES: &[&str] = &["B3/S23", "B03/S23", "B2-a/S12:T150,99", "B2/S34H:P0,31"];

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn rle_reads_back(pattern in prop_oneof![patterns(TWO_STATES), patterns(&["345/2/4", "/2/256:T150,99"])]) {
        assert_reads_back(pattern, PatternFormat::Rle);
    }

    #[test]
    fn macrocell_reads_back(pattern in prop_oneof![patterns(TWO_STATES), patterns(&["345/2/4", "/2/256:T150,99"])]) {
        assert_reads_back(pattern, PatternFormat::Macrocell);
    }

    #[test]
    fn plaintext_reads_back(pattern in patterns(TWO_STATES)) {
        assert_reads_back(pattern, PatternFormat::Plaintext);
    }
}

#[test]
fn a_pattern_with_no_place_is_written_plainly() {
    assert_eq!(
        written(&opened(GLIDER), PatternFormat::Rle).unwrap(),
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
    assert_eq!(
        written(&opened("o2$2bo!"), PatternFormat::Plaintext).unwrap(),
        "!Rule: B3/S23\nO..\n...\n..O\n"
    );
}

#[test]
fn rle_lines_are_short_and_a_name_stays_on_one() {
    let pattern = Pattern { name: Some("two\nlines".into()), ..opened(&"2o11b".repeat(99)) };
    let text = written(&pattern, PatternFormat::Rle).unwrap();
    assert!(text.starts_with("#N two lines\n") && text.lines().all(|line| line.len() <= 70));
}

#[test]
fn rle_that_golly_would_misread_is_written_with_a_warning() {
    let warning = |text: &str, format| write(&opened(text), format, &mut std::io::sink()).unwrap();
    for text in [
        "o2147483647bo!",
        "o2147483648$o!",
        "#CXRLE Pos=-2000000000,0\no3000000000bo!",
        "#CXRLE Pos=0,-2147483649\no!",
        "#CXRLE Pos=1000000000000000000000000,0\no!",
    ] {
        assert!(warning(text, PatternFormat::Rle).unwrap().to_string().contains(".mc"), "{text}");
        assert_eq!(warning(text, PatternFormat::Macrocell), None);
    }
    for text in ["b!", "o2147483646bo!", "#CXRLE Pos=-2147483648,2147483647\no!"] {
        assert_eq!(warning(text, PatternFormat::Rle), None, "{text}");
    }
}
