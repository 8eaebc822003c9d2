//! The list of models. A new one is added here.

use crate::{life::Life, sim::Model};

/// In the order of the window's tabs.
pub const MODELS: &[&dyn Model] = &[&Life];
