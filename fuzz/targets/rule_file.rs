//! Fuzzes the reading of a rule file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| biotope::fuzzing::rule_file(bytes));
