//! CSV, pictures and charts.

pub mod paint;
