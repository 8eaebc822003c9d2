//! Rule strings, and what the rules do.

use proptest::prelude::*;

use super::*;
use crate::models::life::pattern::testing::seeded;

fn rule(text: &str) -> Rule {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn life_like(text: &str) -> LifeLike {
    rule(text).life_like().unwrap().clone()
}

#[test]
fn conways_rule_has_many_spellings() {
    for text in [
        "B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", "Life", " life ", "B3_S32", "B3 / S23", "B3/23",
        "23/3/2",
    ] {
        assert_eq!(rule(text), Rule::default(), "{text}");
    }
    assert_eq!(LifeLike::default().transition(false).counts(), Some((0b1000, 0b1100)));
}

#[test]
fn a_rule_has_lists_just_when_its_lists_read_back_as_it() {
    for plain in ["B3/S23", "B2-a/S12", "B2/S34H", "B13/S012V"].map(life_like) {
        let neighbourhood = plain.neighbourhood();
        assert!(plain.has_lists());
        for changed in 0..=u8::MAX {
            let survives =
                |set: u8| plain.transition(false).lives(true, set) != (set & neighbourhood.mask() == changed);
            let rule =
                LifeLike::new(neighbourhood, 2, Transition::from_fn(|alive, set| alive && survives(set)));
            let listed = hensel::read(&hensel::spell(neighbourhood, survives), neighbourhood);
            assert_eq!(rule.has_lists(), listed == Ok(std::array::from_fn(|set| survives(set as u8))));
        }
    }
}

#[test]
fn rules_are_written_canonically() {
    for (text, canonical) in [
        ("/2", "B2/S"),
        ("B234", "B234/S"),
        ("S23", "B/S23"),
        ("day and night", "B3678/S34678"),
        ("Brian’s Brain", "/2/3"),
        ("B2/S/C3", "/2/3"),
        ("B2/S/3", "/2/3"),
        ("g4b2s345", "345/2/4"),
        ("34/2/256v", "34/2/256V"),
        ("b2s34h", "B2/S34H"),
        ("B2nic/S", "B2cin/S"),
        ("B2ceikn/S12", "B2-a/S12"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2aceikn3/S", "B23/S"),
        ("B2-3/S", "B23/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("b3s23history", "LifeHistory"),
        ("HighLifeSuper", "B36/S23Super"),
        ("DryLife", "B37/S23"),
        ("w110", "W110"),
        ("B2/S34/C4H", "34/2/4H"),
        ("B2-a/S12/3", "12/2-a/3"),
        (
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==",
            "B3/S23",
        ),
        ("R2,C2,S5-8,B6-7,NM", "R2,C0,M0,S5..8,B6..7,NM"),
        ("r2, c3, s1,5-8, b6, nn", "R2,C3,S1,5-8,B6,NN"),
        ("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("wireworld", "WireWorld"),
    ] {
        assert_eq!(rule(text).to_string(), canonical, "{text}");
    }
    for (name, text) in Rule::EXAMPLES {
        assert_eq!(rule(name).to_string(), *text);
    }
    for (name, text) in names::all() {
        assert_eq!(rule(name), rule(text), "{name}");
    }
}

#[test]
fn a_faulty_or_foreign_rule_is_refused_by_name() {
    for (text, cause) in [
        ("", "empty"),
        ("23", "one birth list"),
        ("B3/B3", "one birth list"),
        ("B9/S", "at most 8"),
        ("345/2/256v", "at most 4"),
        ("B5/SV", "at most 4"),
        ("B1a/S", "letters of 1 are ce"),
        ("B3/S2?", "unexpected `?`"),
        ("B2a/SH", "Hensel letters with hexagonal"),
        ("B2/S/257", "2 to 256"),
        ("B2S12C3", "could be a Hensel letter"),
        ("B0/S/3", "Generations rules with B0"),
        ("R501,C0,M1,S34..58,B34..45,NM", "limit of 500"),
        ("R2,C0,M1,S8..5,B3..4,NM", "run backwards"),
        ("R2,C0,M1,S5..8,B3..40,NM", "at most 25"),
        ("R2,C2,S5-8,B6-7,NX", "other than NM, NN and NC"),
        ("R2,C2,S5-8", "Larger than Life is written"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuhog/OiAaIDogIAAgAAWaH7oaID", "86, 22 or 6"),
        ("W111", "even number"),
        ("JvN29", "von Neumann's rules"),
        ("Banks-XI", "no Banks-XI.rule in"),
        ("3colours", "`3colours` is no rule that Biotope knows"),
        ("22dax", "`22dax` is no rule"),
        ("B3S23-Symbiosis", "`B3S23-Symbiosis` is no rule"),
        ("B3/S23Investigator", "`B3/S23Investigator` is no rule"),
        ("Élan_2", "`Élan_2` is no rule"),
        ("HighLfe", "did you mean `highlife`?"),
        ("B3/S23aceix", "the letters of 3 are"),
        ("B2o/S2m4opH", "Hensel letters with hexagonal"),
        ("B45/S34L", "triangular"),
        ("b2s12LE", "triangular"),
        ("34/45/3LV", "triangular"),
        ("B2/S13HT", "three hexagonal neighbours"),
        ("Snowball", "`Snowball` is no rule"),
        ("B3/S23|B36/S23", "alternating rules"),
        ("Life|HighLife", "alternating rules"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("345/2/4History", "two states"),
        ("B3/S23:T30+7,20+1", "can't be joined so"),
        ("B3/S23:K4*,3*", "can't be joined so"),
        ("B3/S23:C4,0", "can't be joined so"),
        ("B3/S23:S3,4", "can't be joined so"),
        ("B3/S23:Tx", "a board is written"),
        ("B3/S23:T8", "set apart"),
    ] {
        let message = text.parse::<Rule>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_suffix_gives_the_board() {
    for (text, canonical) in [
        ("Life:T10", "B3/S23:T10,10"),
        ("23/3:p8, 6", "B3/S23:P8,6"),
        ("Life:T0,68", "B3/S23:T0,68"),
        ("Life:P0,0", "B3/S23"),
        ("Life:T30+35,20", "B3/S23:T30+5,20"),
        ("Life:k30,20", "B3/S23:K30,20*"),
        ("Life:K30*+3,20", "B3/S23:K30*+1,20"),
        ("LifeHistory:C30,20", "LifeHistory:C30,20"),
        ("WireWorld:S30,30", "WireWorld:S30"),
    ] {
        let (rule, board) = Rule::parse_with_board(text).unwrap();
        assert_eq!(rule.to_string_with_board(board.unwrap()), canonical);
    }
}

#[test]
fn b0_is_run_as_golly_runs_it() {
    let step = |text| *life_like(text).transition(false);
    assert_eq!(step("AntiLife"), step("Life"));
    assert!(life_like("AntiLife").has_b0() && !rule("AntiLife").alternates());
    for (text, even, odd) in [
        ("B03/S23", "B1245678/S0145678", "B56/S58"),
        ("B0124-k/S1c25", "B34k5678/S01-c34678", "B367c/S4-k678"),
    ] {
        assert!(rule(text).alternates());
        assert_eq!([false, true].map(|odd| *life_like(text).transition(odd)), [step(even), step(odd)]);
    }
    assert!(rule("B01245/S0125").flashes() && !rule("B01245/S0125").alternates());
    assert!(rule("B03/S23").flashes() && !rule("AntiLife").flashes());
    assert_eq!(step("B0123/S0134V"), step("B2/S0V"));
}

#[test]
fn smaller_neighbourhoods_ignore_their_corners() {
    let counted = |text| {
        (0..8)
            .filter(|bit| life_like(text).next(0, 1 << bit, false) == 1)
            .map(|bit| crate::grid::NEIGHBOURS[bit])
            .collect::<Vec<_>>()
    };
    assert_eq!(counted("B1/SV"), [(0, -1), (-1, 0), (1, 0), (0, 1)]);
    assert_eq!(counted("B1/SH"), [(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)]);
    assert_eq!(life_like("B1/SH").transition(false).counts(), None);
}

#[test]
fn a_generations_cell_that_fails_to_survive_ages_and_dies() {
    let wars = life_like("345/2/4");
    assert_eq!([0, 1, 2, 3].map(|state| wars.next(state, 0b11, false)), [1, 2, 3, 0]);
    assert_eq!([0, 1, 2, 3].map(|state| wars.next(state, 0b111, false)), [0, 1, 3, 0]);
    assert_eq!(life_like("/2/256").next(255, 0, false), 0);
}

#[test]
fn every_set_of_neighbours_has_exactly_one_letter() {
    let terms =
        (1..8).flat_map(|count| "aceijknqrtwyz".chars().map(move |letter| format!("B{count}{letter}/S")));
    let rules: Vec<Rule> = terms.filter_map(|text| text.parse().ok()).collect();
    assert_eq!(rules.len(), 49);
    for neighbours in 1..u8::MAX {
        assert_eq!(
            rules.iter().filter(|rule| rule.life_like().unwrap().next(0, neighbours, false) == 1).count(),
            1
        );
    }
}

#[test]
fn history_leaves_a_trail_keeps_marks_and_kills_at_a_barrier() {
    let history = rule("LifeHistory");
    let next = |states: [u8; 8]| {
        [0, 1, 2, 3, 4, 5, 6].map(|state| history.next(state, &Neighbours { states, in_range: 0 }, false))
    };
    assert_eq!(next([1, 2, 4, 0, 0, 0, 0, 0]), [0, 2, 2, 4, 4, 4, 6]);
    assert_eq!(next([1, 3, 0, 0, 0, 0, 0, 0]), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(next([1, 3, 5, 0, 0, 0, 0, 0]), [1, 1, 1, 3, 3, 5, 6]);
    assert_eq!(next([1, 3, 6, 0, 0, 0, 0, 0]), [0, 2, 2, 4, 4, 4, 6]);
}

#[test]
fn the_neighbourhoods_of_larger_than_life_have_their_sizes() {
    for (outline, squares) in [("M", 121), ("N", 61), ("C", 97)] {
        let Rule::Larger(larger) = rule(&format!("R5,C0,M1,S1..2,B1..2,N{outline}")) else { panic!() };
        assert_eq!((larger.squares(), larger.offsets().count()), (squares, squares as usize));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_rule_reads_back_from_its_string(
        text in prop_oneof![
            "B([1-8]|[17]-?[ce]|[2-6]-?[acekin]{1,3}){0,3}/S([0-8]|[2-6]-?[acekin]{1,4}){0,3}(/[2-9])?",
            "B[0-6]{0,3}/S[0-6]{0,3}H(History|Super)?",
            "MAP[A-Za-z0-9+/]{86}|MAP[A-P][A-Za-z0-9+/]{21}/[3-9]|MAP[A-Za-z0-9+/]{6}|W1?[1-9][02468]",
            "R[2-9],C[0-9],(M[01],)?S([0-4]-[5-9],){0,3}[5-9],B[1-9],N[MNC]",
            "[0-4]{0,3}/[1-4]{0,3}/[2-9]V",
        ],
    ) {
        prop_assert_eq!(rule(&rule(&text).to_string()), rule(&text));
    }
}

#[test]
fn a_hexagonal_map_begins_with_the_bottom_row_unless_it_has_marks_or_more_states() {
    // Only the case in which the table's last neighbour is alive gives birth.
    let parent = |suffix: &str| {
        let rule: Rule = format!("MAPQAAAAAAAAAAAAAAAAAAAAA{suffix}").parse().unwrap();
        assert!(rule.to_string().starts_with("MAPQAAA"));
        let alone =
            |place| Neighbours { states: std::array::from_fn(|at| (at == place).into()), in_range: 0 };
        (0..8)
            .find(|&place| rule.next(0, &alone(place), false) == 1)
            .map(|place| crate::grid::NEIGHBOURS[place])
    };
    assert_eq!(["", "/3", "History"].map(parent), [Some((0, -1)), Some((1, 1)), Some((1, 1))]);
}
