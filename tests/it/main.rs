//! Tests of the program and of the public API.

mod golly;
mod identify;
