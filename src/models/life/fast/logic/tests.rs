//! Each form of logic against the rule that it stands for.

use fearless_simd::{Level, prelude::*};

use super::{square::lives, *};
use crate::{models::life::pattern::Rule, sim::Dice};

fn life_like(text: &str) -> LifeLike {
    let Ok(Rule::LifeLike(rule)) = text.parse() else { panic!("{text}") };
    rule
}

#[test]
fn a_rule_takes_the_form_that_suits_it() {
    let logic = |text| Logic::new(&life_like(text), false);
    assert!(matches!(logic("B36/S23"), Logic::Counting(Counting::Any(_))));
    assert!(
        matches!(logic("B3/S2-i34q"), Logic::Nearly(Counting::Conway, exceptions) if exceptions.count() == 6)
    );
    assert!(matches!(logic("B2-a/S12"), Logic::Nearly(Counting::Any(_), _)));
    assert!(matches!(logic("B2/S013V"), Logic::Diagram(_)));
    assert!(matches!(logic("B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"), Logic::Table(_)));
}

#[test]
fn every_form_gives_each_square_the_state_that_the_rule_does() {
    use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
    let mut dice = Dice::new(1);
    let mut random_map = || {
        let table: [u8; 64] =
            std::array::from_fn(|byte| dice.word() as u8 & if byte == 0 { 0x7f } else { 0xff });
        format!("MAP{}", STANDARD_NO_PAD.encode(table))
    };
    for text in ["B3/S2-i34q".to_owned(), "B2/S34H".to_owned(), random_map(), random_map(), random_map()] {
        let rule = life_like(&text);
        let transition = rule.transition(false);
        let (counts, exceptions) = Exceptions::of(transition);
        let forms = [
            Logic::Nearly(Counting::new(counts, 2), exceptions),
            Logic::Diagram(Diagram::new(transition)),
            Logic::Table(Box::new(Table::new(transition))),
        ];
        // Eight rounds of 1,024 random squares meet all 512.
        for (logic, level) in
            forms.iter().flat_map(|logic| [[(logic, Level::new()), (logic, Level::baseline())]; 4]).flatten()
        {
            let rows: [[u64; 8]; 6] = std::array::from_fn(|_| std::array::from_fn(|_| dice.word()));
            let next = with_square_circuit!(level, logic, simd, circuit => {
                let triples = rows.map(|row| [0, 1, 2].map(|x| row.map(|cells| (cells >> x) as u32).simd_into(simd)));
                { circuit }.next(simd, &triples).map(|row| *row)
            });
            for (y, lane, x) in (0..4 * 8 * 32).map(|cell| (cell / 256, cell / 32 % 8, cell % 32)) {
                let square = (0..3).map(|row| (rows[y + row][lane] >> x & 7) << (3 * row)).sum::<u64>();
                assert_eq!(
                    next[y][lane] >> x & 1 == 1,
                    lives(transition, square as usize),
                    "{text} {logic:?}"
                );
            }
        }
    }
}
