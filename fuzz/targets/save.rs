//! Fuzzes the reading of a save.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| biotope::fuzzing::save(bytes));
