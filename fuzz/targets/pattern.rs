//! Fuzzes the reading of a pattern.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| biotope::fuzzing::pattern(bytes));
