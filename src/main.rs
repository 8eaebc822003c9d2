//! The `biotope` program.

fn main() {}
