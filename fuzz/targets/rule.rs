//! Fuzzes the reading of a rule.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| biotope::fuzzing::rule(bytes));
