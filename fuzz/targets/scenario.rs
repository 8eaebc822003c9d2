//! Fuzzes the reading of a scenario.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| biotope::fuzzing::scenario(bytes));
