//! What the targets in `fuzz/` do with their bytes. It is built only by `cargo fuzz`.
//!
//! Bytes may be refused, but never with a panic; and what is accepted must survive being written and read.

use super::{Pace, Run, Saved, Scenario, save};
use crate::{
    models::life::pattern::{self, Pattern, PatternFormat, Rule, RuleFile},
    sim::Stop,
};

/// Patterns of more squares or cells than this are read but not written, which would slow the search.
const WRITTEN: u32 = 1 << 12;

/// Reads a pattern in any format, and writes it in each.
pub fn pattern(bytes: &[u8]) {
    let Ok(first) = pattern::read(bytes) else { return };
    if first.cells.population() > WRITTEN.into() {
        return;
    }
    let compact = first.cells.bounds().is_none_or(|bounds| bounds.area() <= WRITTEN.into());
    let essence = |pattern: &Pattern| {
        let Pattern { rule, board, generation, cells, .. } = pattern;
        let rule = rule.clone().unwrap_or_default().to_string_with_board(board.unwrap_or_default());
        (
            rule,
            generation.clone(),
            cells.population(),
            cells.bounds(),
            cells.to_blocks().map(|cells| cells.into_owned()),
        )
    };
    for format in [PatternFormat::Rle, PatternFormat::Macrocell]
        .into_iter()
        .chain(compact.then_some(PatternFormat::Plaintext))
    {
        let mut written = Vec::new();
        if pattern::write(&first, format, &mut written).is_ok() {
            assert_eq!(
                essence(&pattern::read(&written).expect("it was just written")),
                essence(&first),
                "{format:?}"
            );
        }
    }
}

/// Reads a rule string, and its canonical form.
pub fn rule(bytes: &[u8]) {
    if let Ok((rule, board)) = Rule::parse_with_board(&String::from_utf8_lossy(bytes)) {
        let canonical = rule.with_definition(rule.to_string_with_board(board.unwrap_or_default()));
        assert_eq!(Rule::parse_with_board(&canonical), Ok((rule, board.filter(|board| !board.is_plane()))));
    }
}

/// Reads a rule file, and asks it about a cell in each state.
pub fn rule_file(bytes: &[u8]) {
    let Ok(file) = RuleFile::from_bytes(bytes, "Fuzzed") else { return };
    for state in 0..file.states {
        let around = std::array::from_fn(|index| ((state + index as u16) % file.states) as u8);
        assert!(u16::from(file.next(state as u8, around)) < file.states);
    }
    assert!(RuleFile::read(&file.text) == Ok(file));
}

/// Reads a scenario file, and what it exports.
pub fn scenario(bytes: &[u8]) {
    if let Ok(written) = Scenario::from_toml(bytes, "title").and_then(|scenario| scenario.to_toml(1)) {
        Scenario::from_toml(written.as_bytes(), "title").expect("it was just written");
    }
}

/// Reads a save. Other bytes are taken as a save's inflated body and given a true checksum, which a
/// fuzzer would never find. The run is then resumed for a tick.
pub fn save(bytes: &[u8]) {
    let sealed = if Saved::is_save(bytes) {
        bytes.to_vec()
    } else {
        save::seal(bytes).expect("memory takes any write")
    };
    if let Ok(saved) = Saved::from_bytes(&sealed)
        && let Ok(mut run) = Run::resume(saved)
    {
        run.advance(&1_u8.into(), Pace::EachTick, &Stop::default()).ok();
    }
}
