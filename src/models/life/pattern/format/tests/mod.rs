//! Reading and writing patterns.

mod other_formats;
mod reading;
mod refusing;
mod resaved;
mod writing;

use std::io::Write;

use super::*;
use crate::models::life::pattern::{
    Pattern, PatternError,
    testing::{cells, flat},
};

const GLIDER: &str = "bo$2bo$3o!";

fn opened(text: &str) -> Pattern {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn written(pattern: &Pattern, format: PatternFormat) -> Result<String, PatternError> {
    let mut bytes = Vec::new();
    write(pattern, format, &mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap())
}

fn warnings(text: &str) -> Vec<String> {
    opened(text).warnings.iter().map(ToString::to_string).collect()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
